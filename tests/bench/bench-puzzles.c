/* Puzzles that a few rows or columns make hard, in all eight orientations. */

#include "core/nq-catalog.h"
#include "core/nq-shortage.h"
#include "lesson/nq-exercise.h"
#include "lesson/nq-ways.h"
#include "report.h"
#include "support/oracle.h"
#include "support/scratch.h"

#include <math.h>

#define N_PUZZLES 50
#define MAX_MILLISECONDS 100

typedef void (*Answer) (const NqPosition *position, Scratch *scratch);

static void
run_command (const char *command, Scratch *scratch)
{
  g_autofree char *line = g_strdup_printf ("exec \"$NQUEENS_CLI\" %s --board %s", command,
                                           scratch_path (scratch, "puzzle"));

  report_run (line);
}

static void
count (const NqPosition *position, Scratch *scratch)
{
  run_command ("count", scratch);
}

static void
list (const NqPosition *position, Scratch *scratch)
{
  run_command ("list --limit 1", scratch);
}

static void
catalog (const NqPosition *position, Scratch *scratch)
{
  g_autoptr (NqCatalog) catalog = nq_catalog_new (&(NqQuery){ nq_puzzle_from_position (position) });

  g_assert_true (nq_catalog_extend (catalog, 1, &(NqJob){ 0 }, NULL));
}

static void
count_ways (const NqPosition *position, Scratch *scratch)
{
  NqWays ways;

  nq_ways_init (&ways, position, TRUE);
  g_assert_true (nq_ways_refine (&ways, &(NqJob){ 0 }, NULL));
}

static void
hint (const NqPosition *position, Scratch *scratch)
{
  NqHint hint;

  g_assert_true (nq_exercise_find_hint (&(NqExercise){ *position }, &hint, &(NqJob){ 0 }, NULL));
}

/* Its blocked squares as a position, and as a file. */
static NqPosition
write_puzzle (const NqPuzzle *puzzle, Scratch *scratch)
{
  NqPosition position = { puzzle->size };
  g_autoptr (GString) grid = g_string_new (NULL);

  for (int row = 0; row < puzzle->size; row++)
    {
      position.blocks[row] = nq_full_row (puzzle->size) & ~puzzle->allowed[row];
      for (int column = 0; column < puzzle->size; column++)
        g_string_append_c (grid, position.blocks[row] & nq_bit (column) ? '*' : '.');
      g_string_append_c (grid, '\n');
    }
  g_assert_true (g_file_set_contents (scratch_path (scratch, "puzzle"), grid->str, -1, NULL));
  return position;
}

static double
time_worst (Answer answer, gboolean solvable)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GRand) rand = oracle_rand ();
  double worst = 0;

  for (int i = 0; i < N_PUZZLES; i++)
    {
      NqPuzzle made = oracle_random_tight_puzzle (rand, NQ_MAX_SIZE - i % 13, solvable,
                                                  !solvable && i % 3 == 0);

      for (int orientation = 0; orientation < 8; orientation++)
        {
          NqPuzzle puzzle = oracle_orient (&made, orientation);
          NqPosition position = write_puzzle (&puzzle, scratch);
          gint64 start = g_get_monotonic_time ();
          double milliseconds;

          answer (&position, scratch);
          milliseconds = report_milliseconds_since (start);
          worst = MAX (worst, milliseconds);
        }
    }
  return worst;
}

/* Bands, colours, quarters and frames; of each size's widths, the widest that counting rules out.
 */
static double
time_drawn (Answer answer)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  double worst = 0;

  for (int i = 0; i < ORACLE_N_SHAPES * (NQ_MAX_SIZE - 7); i++)
    for (int size = 8 + i / ORACLE_N_SHAPES, width = size / 2; width > 0; width--)
      {
        NqPuzzle made = oracle_draw_puzzle (i % ORACLE_N_SHAPES, size, width);
        NqShortage shortage;

        if (!nq_shortage_find (&made, &shortage))
          continue;
        for (int orientation = 0; orientation < 8; orientation++)
          {
            NqPuzzle puzzle = oracle_orient (&made, orientation);
            NqPosition position = write_puzzle (&puzzle, scratch);
            gint64 start = g_get_monotonic_time ();

            answer (&position, scratch);
            worst = fmax (worst, report_milliseconds_since (start));
          }
        break;
      }
  return worst;
}

int
main (void)
{
  g_print ("The slowest of %d impossible puzzles, n = 20 to 32\n", 8 * N_PUZZLES);
  report_at_most ("  count", time_worst (count, FALSE), "ms", MAX_MILLISECONDS);
  report_at_most ("  list", time_worst (list, FALSE), "ms", MAX_MILLISECONDS);
  report_at_most ("  the window's list", time_worst (catalog, FALSE), "ms", MAX_MILLISECONDS);
  report_at_most ("  Practice's ways to finish", time_worst (count_ways, FALSE), "ms",
                  MAX_MILLISECONDS);
  report_at_most ("  Practice's hint", time_worst (hint, FALSE), "ms", MAX_MILLISECONDS);

  g_print ("The slowest band, colour, quarter or frame that counting rules out, n = 8 to 32\n");
  report_at_most ("  count", time_drawn (count), "ms", MAX_MILLISECONDS);
  report_at_most ("  list", time_drawn (list), "ms", MAX_MILLISECONDS);
  report_at_most ("  the window's list", time_drawn (catalog), "ms", MAX_MILLISECONDS);
  report_at_most ("  Practice's hint", time_drawn (hint), "ms", MAX_MILLISECONDS);

  g_print ("The slowest of %d that may have solutions\n", 8 * N_PUZZLES);
  report_at_most ("  list, to the first", time_worst (list, TRUE), "ms", 3000);
  report_at_most ("  Practice's hint", time_worst (hint, TRUE), "ms", MAX_MILLISECONDS);
  return report_exit_status ();
}
