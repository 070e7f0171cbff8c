/* Forward Checking and Fewest Squares First: the squares that are left to each row. */
#include "config.h"

#include "teach/methods/nq-teach-backtracking.h"
#include "trace/nq-methods.h"

#include <glib/gi18n.h>

/* For any step but a prune. */
static char *
describe (const NqStep *step)
{
  NqSquare square = step->square;

  switch (step->kind)
    {
    case NQ_STEP_START:
      return g_strdup (_ (
          "The board is empty, so every row still has all of its squares. The search starts with row 0."));
    case NQ_STEP_PLACE:
      return g_strdup_printf (
          _ ("Place a queen on (%d, %d), the first square left to try in her row. It needs no test."),
          square.row, square.column);
    case NQ_STEP_SOLUTION:
      return nq_backtracking_say_solution (step);
    case NQ_STEP_WIPEOUT:
      return g_strdup_printf (
          _ ("The queen on (%d, %d) leaves row %d with no square. It is wiped out, so this is a dead end."),
          square.row, square.column, step->domains.wiped_row);
    default:
      return g_strdup_printf (
          step->domains.n_struck > 0
              ? _ ("Back up, and take the queen off (%d, %d). The squares that she crossed out come back.")
              : _ ("Back up, and take the queen off (%d, %d)."),
          square.row, square.column);
    }
}

static char *
say_struck (const NqStep *step)
{
  int n_struck = step->domains.n_struck;

  return g_strdup_printf (
      ngettext ("She crosses out %d square.", "She crosses out %d squares.", n_struck), n_struck);
}

static char *
describe_in_order (const NqStep *step)
{
  int row = nq_step_get_row (step, step->path.rows);
  g_autofree char *struck = NULL;

  if (step->kind != NQ_STEP_PRUNE)
    return describe (step);
  struck = say_struck (step);
  /* Translators: %s is the sentence that says how many squares the queen crosses out. */
  return g_strdup_printf (_ ("%s Next is row %d, with %d left."), struck, row,
                          nq_count_columns (step->domains.left[row]));
}

static char *
describe_fewest_first (const NqStep *step)
{
  int row = nq_step_get_row (step, step->path.rows);
  int n_empty = step->program.size - step->path.rows;
  int n_tied = 0;
  int fewest;
  g_autofree char *struck = NULL;

  if (step->kind != NQ_STEP_PRUNE || n_empty == 1)
    return describe_in_order (step);
  fewest = nq_count_columns (step->domains.left[row]);
  for (int other = 0; other < step->program.size; other++)
    n_tied +=
        step->board.queens[other] == 0 && nq_count_columns (step->domains.left[other]) == fewest;
  struck = say_struck (step);
  if (n_tied == n_empty)
    /* Translators: %s is the sentence that says how many squares the queen crosses out. */
    return g_strdup_printf (_ ("%s Every empty row has %d left, so the top one, row %d, is next."),
                            struck, fewest, row);
  if (n_tied > 1)
    /* Translators: %s is the sentence that says how many squares the queen crosses out. */
    return g_strdup_printf (
        _ ("%s %d rows tie for the fewest left, %d, so the top one, row %d, is next."), struck,
        n_tied, fewest, row);
  /* Translators: %s is the sentence that says how many squares the queen crosses out. */
  return g_strdup_printf (_ ("%s Row %d has the fewest left, %d, so it is filled next."), struck,
                          row, fewest);
}

static char *
describe_for_guessing (const NqStep *step)
{
  if (step->kind == NQ_STEP_START)
    return g_strdup (_ ("The board is empty, so every row still has all of its squares."));
  return step->kind == NQ_STEP_PRUNE || step->kind == NQ_STEP_WIPEOUT ? say_struck (step)
                                                                      : describe (step);
}

/* It calls again only once it has crossed out. */
static char *
describe_call (const NqStep *step, int depth)
{
  NqPrefix node = nq_step_get_node (step);
  int row = nq_step_get_row (step, depth);

  if (depth < node.rows)
    return g_strdup_printf ("solve(left)  r = %d  c = %d", row, node.columns[depth]);
  if (step->kind == NQ_STEP_PLACE || step->kind == NQ_STEP_WIPEOUT)
    return NULL;
  return g_strdup_printf (step->calls[depth].untried != 0 ? "solve(left)  r = %d" : "solve(left)",
                          row);
}

static void
fill_memory (NqMemory *memory, const NqStep *step)
{
  const NqDomains *domains = &step->domains;
  int size = step->program.size;
  int row = step->square.row;
  NqGrid *grid = nq_memory_add_grid (memory, NQ_NO_LINE, 1, size);

  if (step->kind == NQ_STEP_WIPEOUT || step->kind == NQ_STEP_PRUNE)
    row = step->kind == NQ_STEP_WIPEOUT ? domains->wiped_row
                                        : nq_step_get_row (step, step->path.rows);
  NQ_PRINT (grid->name, "%s", _ ("Squares left in each row"));
  grid->center.column = row;
  for (int i = 0; i < size; i++)
    {
      NqGridCell *cell = nq_memory_get_cell (memory, grid, 0, i);

      cell->is_on = step->board.queens[i] != 0;
      NQ_PRINT (cell->text, cell->is_on ? "Q" : "%d", nq_count_columns (domains->left[i]));
    }
  nq_memory_get_cell (memory, grid, 0, row)->ring =
      step->kind == NQ_STEP_WIPEOUT ? NQ_RING_WRONG : NQ_RING_FOCUS;

  grid = nq_memory_add_grid (memory, NQ_LINE_FALLING, 1, size);
  grid->has_indexes = FALSE;
  grid->center.column = step->square.column;
  NQ_PRINT (grid->name, _ ("Columns left in row %d"), row);
  for (int i = 0; i < size; i++)
    {
      NqGridCell *cell = nq_memory_get_cell (memory, grid, 0, i);

      cell->is_on = domains->left[row] >> i & 1;
      cell->is_new = domains->struck[row] >> i & 1;
      NQ_PRINT (cell->text, cell->is_on ? "%d" : "×", i);
    }
}

/* The class gets each row's count, but not which row matters, nor that row's columns. */
static void
hide_next_row (NqMemory *memory, const NqStep *step)
{
  NqGrid *counts = &memory->grids[0];

  counts->center.column = step->square.row;
  for (int row = 0; row < step->program.size; row++)
    nq_memory_get_cell (memory, counts, 0, row)->ring = NQ_RING_NONE;
  memory->grids[1].is_hidden = TRUE;
}

static void
mark (NqScene *scene, const NqStep *step, NqStepView view)
{
  const NqDomains *domains = &step->domains;
  gboolean strikes = step->kind == NQ_STEP_PRUNE || step->kind == NQ_STEP_WIPEOUT;

  nq_backtracking_mark (scene, step, view);
  for (int row = 0; row < step->program.size; row++)
    if (step->board.queens[row] == 0)
      {
        scene->marks[NQ_MARK_ATTACKED][row] =
            nq_full_row (step->program.size) & ~domains->left[row];
        scene->marks[NQ_MARK_REJECTED][row] = strikes ? domains->struck[row] : 0;
      }
  for (NqLine line = 0; line < NQ_N_LINES && strikes; line++)
    nq_scene_add_line (scene, line, step->square, TRUE);
  if (view.spoils_nothing)
    hide_next_row (&scene->memory, step);
  else if (step->kind == NQ_STEP_WIPEOUT)
    scene->marks[NQ_MARK_CROSS][domains->wiped_row] = nq_full_row (step->program.size);
  else if (step->kind == NQ_STEP_PRUNE)
    scene->marks[NQ_MARK_TICK][nq_step_get_row (step, step->path.rows)] =
        step->calls[step->path.rows].untried;
}

#define LIKE_LOOKING_AHEAD                                                                         \
  .group = N_ ("Looking Ahead"), .color = NQ_LINE_FALLING, .fill_memory = fill_memory,             \
  .describe_for_guessing = describe_for_guessing, .mark = mark, .describe_call = describe_call,    \
  .has_tree = TRUE, .finds_all = TRUE, .is_only_python = TRUE,                                     \
  .totals = 1 << NQ_COST_CHECKS | 1 << NQ_COST_PLACEMENTS, .has_slow_steps = TRUE

const NqTeaching nq_teach_forward_checking = {
  &nq_method_forward_checking,   N_ ("Forward Checking"),      LIKE_LOOKING_AHEAD,
  .describe = describe_in_order, .row_rule = NQ_ROWS_IN_ORDER,
};

const NqTeaching nq_teach_mrv = {
  &nq_method_mrv,
  N_ ("Fewest Squares First"),
  LIKE_LOOKING_AHEAD,
  .describe = describe_fewest_first,
  .picks_rows = TRUE,
  .row_rule =
      N_ ("Of the rows with the fewest squares left, the search takes the top one: row %d."),
};
