/* The expectations are the rule itself: Kirkpatrick's chance, and a plain count of the pairs. */
#include "support/oracle.h"
#include "support/scratch.h"
#include "teach/nq-listing.h"
#include "teach/nq-narration.h"
#include "teach/nq-step-scene.h"
#include "teach/nq-teachings.h"

#include <math.h>

static NqStep
start (int size, guint32 seed, double temperature, double cooling)
{
  return nq_step_start ((NqProgram){ size, nq_teachings_find ("annealing")->method, .seed = seed,
                                     .parameters = { temperature, cooling } });
}

static gboolean
has_move (const NqStep *step)
{
  return step->kind == NQ_STEP_MOVE || step->kind == NQ_STEP_REFUSE;
}

static int
count_pairs_after (const NqStep *step, NqSquare square)
{
  NqSolution board = { step->program.size };
  int count = 0;

  memcpy (board.columns, step->counts.columns, sizeof board.columns);
  board.columns[square.row] = square.column;
  for (int row = 0; row < board.rows; row++)
    for (int above = 0; above < row; above++)
      count += board.columns[row] == board.columns[above] ||
               ABS (board.columns[row] - board.columns[above]) == row - above;
  return count;
}

static void
test_worse_moves_are_taken_as_often_as_their_chance (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  double expected = 0;
  double variance = 0;
  int n_taken = 0;

  for (int round = 0; round < 60; round++)
    {
      double temperature = round % 4;
      NqStep step = start (g_rand_int_range (rand, 2, 11), g_rand_int (rand), temperature, 0.998);

      for (NqStep before = step; nq_step_advance (&step); before = step)
        if (has_move (&step))
          {
            int rise = count_pairs_after (&before, step.square) - before.counts.h;
            double chance = rise <= 0 ? 1 : temperature > 0 ? exp (-rise / temperature) : 0;

            g_assert_cmpint (step.square.column, !=, before.counts.columns[step.square.row]);
            g_assert_cmpint (step.counts.offered, ==, before.counts.h + rise);
            g_assert_cmpint (step.counts.h, ==,
                             before.counts.h + (step.kind == NQ_STEP_MOVE ? rise : 0));
            g_assert_cmpfloat_with_epsilon (step.counts.chance, chance, 1e-9);
            g_assert_true (step.kind == NQ_STEP_MOVE ? chance > 0 : chance < 1);
            n_taken += step.kind == NQ_STEP_MOVE;
            expected += chance;
            variance += chance * (1 - chance);
            temperature *= 0.998;
          }
      g_assert_true (step.kind == NQ_STEP_SOLUTION ? step.counts.h == 0 : step.costs.moves == 5000);
    }
  g_assert_cmpfloat_with_epsilon (n_taken, expected, 5 * sqrt (variance));
}

/* The listing is given the trace's choices, and a draw just on the right side of its chance. */
static void
test_the_listing_makes_the_same_run (void)
{
  for (int size = 3; size <= 8; size++)
    {
      NqStep step = start (size, size, 1, 0.998);
      g_autoptr (Scratch) scratch = scratch_new ();
      g_autofree char *listing = nq_listing_get_text (&step.program, NQ_LANGUAGE_PYTHON);
      g_autoptr (GString) source = g_string_new (listing);

      g_string_append (source,
                       "def choice(offer):\n  assert script[0] in offer\n  return script.pop(0)\n"
                       "def random():\n  return script.pop(0)\nscript = [");
      for (int h = 0; nq_step_advance (&step); h = step.counts.h)
        {
          for (int row = 0; step.kind == NQ_STEP_SET_OUT && row < size; row++)
            g_string_append_printf (source, "%d, ", step.counts.columns[row]);
          if (has_move (&step))
            g_string_append_printf (source, "%d, %d, ", step.square.row, step.square.column);
          if (has_move (&step) && step.counts.offered > h)
            g_string_append_printf (source, "%.17g, ",
                                    step.counts.chance *
                                        (step.kind == NQ_STEP_MOVE ? 0.999 : 1.001));
        }
      g_string_append_printf (source, "]\nprint(solve(%d) is not None, script)", size);
      scratch_write (scratch, "main.py", source->str);
      scratch_expect (scratch, "python3 main.py",
                      step.kind == NQ_STEP_SOLUTION ? "True []\n" : "False []\n");
    }
}

static void
test_a_refusal_shows_its_chance_and_the_run_so_far (void)
{
  NqStep step = start (3, 1, 1, 1);
  g_autofree NqScene *scene = g_new (NqScene, 1);
  g_autofree char *sentence = NULL;

  while (step.kind != NQ_STEP_REFUSE || step.counts.offered != step.counts.h + 1)
    g_assert_true (nq_step_advance (&step));
  sentence = nq_narrate_step (&step);
  assert_contains (sentence, "its chance is 37%, and it is refused");
  nq_step_scene_fill (scene, &step, (NqStepView){ 0 });
  g_assert_cmpstr (scene->memory.grids[1].sum, ==, "t = 1.00");
  g_assert_true (nq_scene_has_mark (scene, NQ_MARK_CROSS, step.square));

  while (nq_step_advance (&step))
    ;
  nq_step_scene_fill (scene, &step, (NqStepView){ 0 });
  g_assert_cmpint ((scene->memory.chart.series->length - 1) * scene->memory.chart.x_step, ==, 5000);
}

static void
test_the_command_line_takes_its_options (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (
      scratch,
      "cli trace 8 --method annealing --limit 300 | cut -f2 | sed 's/[0-9,]\\+/N/g' | sort -u",
      "move N h N\nrefuse N h N\nstart N h N\n");
  scratch_expect (scratch, "cli trace 3 --method annealing --temperature 0.5 --cooling 1 --runs 2",
                  "runs: 2\nsolved: 0\nmoves-when-solved: none\nmoves-when-stuck: 5000.00\n");
  scratch_expect_refusal (scratch, "cli trace 8 --method annealing --cooling 2", "from 0 to 1");
  scratch_expect_refusal (scratch, "cli trace 8 --method annealing --temperature nan", "from 0 to");
  scratch_expect_refusal (scratch, "cli trace 8 --temperature 2", "--method annealing");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/annealing/worse-moves-are-taken-as-often-as-their-chance",
                   test_worse_moves_are_taken_as_often_as_their_chance);
  g_test_add_func ("/annealing/the-listing-makes-the-same-run",
                   test_the_listing_makes_the_same_run);
  g_test_add_func ("/annealing/a-refusal-shows-its-chance-and-the-run-so-far",
                   test_a_refusal_shows_its_chance_and_the_run_so_far);
  g_test_add_func ("/annealing/the-command-line-takes-its-options",
                   test_the_command_line_takes_its_options);
  return g_test_run ();
}
