#include "draw/nq-step-scene.h"

#include "lesson/nq-formula.h"
#include "trace/methods/nq-arrays.h"
#include "trace/nq-local.h"

/* On a larger board, numbers along a line could not be read. */
#define MAX_NUMBERED_SIZE 16

const char *const nq_sums_names[] = { "none", "rising", "falling", NULL };

void
nq_step_scene_write_indexes (NqScene *scene, const NqProgram *program, NqLine line)
{
  for (int i = 0; i < program->size * program->size; i++)
    {
      NqSquare square = { i / program->size, i % program->size };

      nq_scene_write_number (scene, square, nq_arrays_get_index (program, line, square));
    }
}

static void
add_badge (NqScene *scene, NqSquare square, NqLine line, int number)
{
  if (scene->position.size > MAX_NUMBERED_SIZE)
    return;
  nq_scene_write_number (scene, square, number);
  nq_scene_mark (scene, NQ_MARK_BADGE + line, square);
}

void
nq_step_scene_show_index (NqScene *scene, const NqProgram *program, NqLine line, int index)
{
  NqProgram right = { program->size };
  guint64 drawn = 0;

  for (int i = 0; i < program->size * program->size; i++)
    {
      NqSquare square = { i / program->size, i % program->size };
      guint64 true_line = G_GUINT64_CONSTANT (1) << nq_arrays_get_index (&right, line, square);

      if (nq_arrays_get_index (program, line, square) != index)
        continue;
      add_badge (scene, square, line, index);
      if ((drawn & true_line) == 0)
        nq_scene_add_line (scene, line, square, FALSE);
      drawn |= true_line;
    }
}

static void
mark_test (NqScene *scene, const NqStep *step, NqSums sums)
{
  const NqTest *test = &step->test;
  NqMemoryKind memory = step->program.method->memory;
  gboolean is_free = test->result == NQ_TEST_FREE;

  /* Numbers on every square would be mistaken for those along a line. */
  gboolean shows_index =
      memory == NQ_MEMORY_FLAGS && (sums == NQ_SUMS_NONE || (int) sums == (int) test->line);

  nq_scene_mark (scene, is_free ? NQ_MARK_TICK : NQ_MARK_CROSS, step->square);
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    if (is_free || line != test->line)
      nq_scene_add_line (scene, line, step->square, TRUE);
  if (!is_free && shows_index)
    nq_step_scene_show_index (scene, &step->program, test->line, step->flags.indexes[test->line]);
  else if (!is_free)
    nq_scene_add_line (scene, test->line, step->square, FALSE);

  for (int i = 0; memory == NQ_MEMORY_MATRIX && sums == NQ_SUMS_NONE && i < test->n_reads; i++)
    add_badge (scene, nq_square_unpack (test->reads[i]),
               nq_formula_find_line (nq_square_unpack (test->reads[i]), step->square), i + 1);
  if (test->result == NQ_TEST_ATTACKED && !nq_position_has_queen (&step->board, test->attacker))
    nq_scene_mark (scene, NQ_MARK_GHOST, test->attacker);
}

static void
mark_move (NqScene *scene, const NqStep *step)
{
  gboolean is_removal = step->kind == NQ_STEP_REMOVE;
  NqMemoryKind memory = step->program.method->memory;

  nq_scene_mark (scene, is_removal ? NQ_MARK_GHOST : NQ_MARK_ARRIVING, step->square);
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    if (memory == NQ_MEMORY_FLAGS || (memory == NQ_MEMORY_WORDS && !is_removal))
      nq_scene_add_line (scene, line, step->square, is_removal || memory == NQ_MEMORY_WORDS);
}

/* The words say how each square of the next row is attacked. */
static void
mark_words (NqScene *scene, const NqStep *step)
{
  int row = step->path.rows;

  if (row == step->program.size)
    return;
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    scene->marks[NQ_MARK_STROKE + line][row] = step->words[row].lines[line];
  scene->marks[NQ_MARK_TICK][row] = step->calls[row].untried;
}

static void
mark_domains (NqScene *scene, const NqStep *step)
{
  const NqDomains *domains = &step->domains;
  gboolean strikes = step->kind == NQ_STEP_PRUNE || step->kind == NQ_STEP_WIPEOUT;

  for (int row = 0; row < step->program.size; row++)
    if (step->board.queens[row] == 0)
      {
        scene->marks[NQ_MARK_ATTACKED][row] =
            nq_full_row (step->program.size) & ~domains->left[row];
        scene->marks[NQ_MARK_REJECTED][row] = strikes ? domains->struck[row] : 0;
      }
  for (NqLine line = 0; line < NQ_N_LINES && strikes; line++)
    nq_scene_add_line (scene, line, step->square, TRUE);
  if (step->kind == NQ_STEP_WIPEOUT)
    scene->marks[NQ_MARK_CROSS][domains->wiped_row] = nq_full_row (step->program.size);
  if (step->kind == NQ_STEP_PRUNE)
    scene->marks[NQ_MARK_TICK][nq_step_get_row (step, step->path.rows)] =
        step->calls[step->path.rows].untried;
}

static void
mark_counts (NqScene *scene, const NqStep *step)
{
  const NqCounts *counts = &step->counts;
  int size = step->program.size;
  gboolean has_moved = step->kind == NQ_STEP_MOVE;

  nq_scene_show_clashes (scene);
  scene->has_faint_links = !step->program.method->picks_rows;
  if (has_moved)
    nq_scene_mark (scene, NQ_MARK_FRAME, step->square);
  if (has_moved && counts->from != step->square.column && step->program.method->picks_rows)
    nq_scene_mark (scene, NQ_MARK_GHOST, (NqSquare){ step->square.row, counts->from });

  for (int i = 0; i < size * size; i++)
    {
      NqSquare square = { i / size, i % size };

      if (step->program.method->picks_rows && has_moved && square.row == step->square.row)
        nq_scene_write_number (scene, square, nq_local_count_conflicts (step, square));
      if (step->program.method->picks_rows || counts->h == 0 ||
          nq_position_has_queen (&step->board, square))
        continue;
      nq_scene_write_number (scene, square, nq_local_score (step, square));
      if (nq_local_score (step, square) == counts->best && counts->best <= counts->h)
        nq_scene_mark (scene, NQ_MARK_BADGE + NQ_LINE_FALLING, square);
    }
}

void
nq_step_scene_fill (NqScene *scene, const NqStep *step, NqSums sums, gboolean spoils_nothing)
{
  gboolean has_words = step->program.method->memory == NQ_MEMORY_WORDS;
  NqSquare square = step->square;

  *scene = (NqScene){ .position = step->board, .is_lesson = TRUE, .counts_from_0 = TRUE };
  nq_memory_fill (&scene->memory, step);
  if (sums != NQ_SUMS_NONE && step->program.method->family != NQ_FAMILY_LOCAL)
    nq_step_scene_write_indexes (scene, &step->program,
                                 sums == NQ_SUMS_RISING ? NQ_LINE_RISING : NQ_LINE_FALLING);

  if (has_words && spoils_nothing)
    scene->memory.grids[NQ_N_LINES].is_hidden = TRUE;
  else if (has_words)
    mark_words (scene, step);

  if (step->kind == NQ_STEP_START)
    return;
  if (step->kind == NQ_STEP_SOLUTION)
    {
      /* This judges the board that was reported, which a bug may have made wrong. */
      memcpy (scene->marks[NQ_MARK_FRAME], step->board.queens, sizeof step->board.queens);
      nq_scene_show_clashes (scene);
      return;
    }

  if (step->program.method->memory == NQ_MEMORY_COUNTS)
    {
      mark_counts (scene, step);
      return;
    }

  nq_scene_mark (scene, NQ_MARK_FRAME, square);
  scene->marks[NQ_MARK_REJECTED][square.row] =
      step->calls[square.row].rejected & ~nq_bit (square.column);
  if (step->kind == NQ_STEP_TEST)
    mark_test (scene, step, sums);
  else if (step->kind == NQ_STEP_PLACE || step->kind == NQ_STEP_REMOVE)
    mark_move (scene, step);
  if (step->program.method->memory == NQ_MEMORY_DOMAINS)
    mark_domains (scene, step);
  if (spoils_nothing && step->kind == NQ_STEP_PRUNE)
    memset (scene->marks[NQ_MARK_TICK], 0, sizeof scene->marks[NQ_MARK_TICK]);
}

void
nq_step_scene_show_missed_attack (NqScene *scene, const NqStep *right)
{
  if (right->test.result == NQ_TEST_ATTACKED)
    scene->links[scene->n_links++] = (NqLink){ right->test.attacker, right->square };
}

static void
forget_step (NqScene *scene)
{
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    NQ_FOR_EACH_SQUARE (square, scene->marks[NQ_MARK_BADGE + line], scene->position.size)
      scene->labels[square.row][square.column][0] = '\0';
  memset (scene->marks, 0, sizeof scene->marks);
  scene->n_lines = 0;
  nq_memory_forget_step (&scene->memory);
}

void
nq_step_scene_point_at_square (NqScene *scene, NqSquare square)
{
  forget_step (scene);
  nq_scene_mark (scene, NQ_MARK_LIT, square);
  nq_memory_point_at_square (&scene->memory, square);
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    nq_scene_add_line (scene, line, square, FALSE);
}

void
nq_step_scene_point_at_cell (NqScene *scene, NqLine line, int index)
{
  forget_step (scene);
  nq_memory_point_at_cell (&scene->memory, line, index);
  nq_step_scene_show_index (scene, &scene->memory.program, line, index);
}
