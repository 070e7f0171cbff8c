#include "config.h"

#include "lesson/nq-pruning-sentences.h"

#include <glib/gi18n.h>

static char *
describe_prune (const NqStep *step)
{
  int row = nq_step_get_row (step, step->path.rows);
  int n_left = nq_count_columns (step->domains.left[row]);
  int n_struck = step->domains.n_struck;
  g_autofree char *struck = g_strdup_printf (
      ngettext ("She crosses out %d square.", "She crosses out %d squares.", n_struck), n_struck);

  /* Translators: %s is the sentence that says how many squares the queen crosses out. */
  return g_strdup_printf (step->program.method->picks_rows
                              ? _ ("%s Row %d has the fewest left, %d, so it is filled next.")
                              : _ ("%s Next is row %d, with %d left."),
                          struck, row, n_left);
}

char *
nq_pruning_describe (const NqStep *step)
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
    case NQ_STEP_PRUNE:
      return describe_prune (step);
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
