/* Runs the listings of the methods of an AI course against their traces, and reads their words. */
#include "support/contains.h"
#include "support/oracle.h"
#include "support/scratch.h"
#include "teach/nq-listing.h"
#include "teach/nq-narration.h"
#include "teach/nq-step-scene.h"
#include "teach/nq-teachings.h"
#include "trace/nq-methods.h"

static void
assert_prints (NqProgram program,
               const char *old,
               const char *new,
               const char *driver,
               const char *expected)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *listing = nq_listing_get_text (&program, NQ_LANGUAGE_PYTHON);
  g_autoptr (GString) source = g_string_new (listing);

  g_assert_cmpuint (g_string_replace (source, old, new, 0), ==, 1);
  scratch_write (scratch, "main.py", g_string_append (source, driver)->str);
  scratch_expect (scratch, "python3 main.py", expected);
}

static void
test_the_listings_that_look_ahead_place_the_same_queens (void)
{
  for (int i = 0; i < 4; i++)
    {
      NqStep step = nq_step_start (
          (NqProgram){ 6 + i / 2, i % 2 == 0 ? &nq_method_forward_checking : &nq_method_mrv });
      g_autoptr (GString) expected = g_string_new (NULL);
      g_autofree char *answer = oracle_leetcode_all (step.program.size);
      g_autofree char *driver = g_strdup_printf (
          "print(sorted(Solution().solveNQueens(%d)) == sorted(%s))", step.program.size, answer);

      while (nq_step_advance (&step))
        if (step.kind == NQ_STEP_PLACE)
          g_string_append_printf (expected, "%d %d\n", step.square.row, step.square.column);
      assert_prints (step.program, "queens[r] = c", "queens[r] = c; print(r, c)", driver,
                     g_string_append (expected, "True\n")->str);
    }
}

/* Where the listing would choose at random, it is given the trace's choice, which must be on offer.
 */
static void
test_the_local_listings_allow_the_same_runs (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 12; round++)
    {
      gboolean climbs = round % 3 != 0;
      NqStep step = nq_step_start ((NqProgram){
          g_rand_int_range (rand, 3, 9),
          climbs ? &nq_method_hill_climbing : &nq_method_min_conflicts, .seed = g_rand_int (rand),
          .parameters[NQ_SIDEWAYS] = round % 3 == 2 ? 5 : 0 });
      g_autoptr (GString) driver = g_string_new ("script = [");

      while (nq_step_advance (&step))
        if (step.kind == NQ_STEP_MOVE)
          g_string_append_printf (driver, climbs ? "(%d, %d), " : "%d, %d, ", step.square.row,
                                  step.square.column);
        else
          for (int row = 0; step.kind == NQ_STEP_SET_OUT && row < step.program.size; row++)
            g_string_append_printf (driver, "%d, ", step.counts.columns[row]);
      g_string_append_printf (driver, "]\nprint(solve(%d%s) is not None, script)",
                              step.program.size,
                              step.program.parameters[NQ_SIDEWAYS] > 0 ? ", 5" : "");
      assert_prints (step.program, "from random import choice",
                     "def choice(offer):\n  assert script[0] in offer\n  return script.pop(0)",
                     driver->str, step.kind == NQ_STEP_SOLUTION ? "True []\n" : "False []\n");
    }
}

static void
test_every_step_has_a_line_and_a_sentence (void)
{
  NQ_FOR_EACH_TEACHING (teaching)
    for (int size = 1; size <= 6; size++)
      {
        NqStep step = nq_step_start (nq_teaching_make_program (teaching, size));
        g_autoptr (GArray) lines = nq_listing_load (&step.program, NQ_LANGUAGE_JAVA);

        do
          {
            g_autofree char *sentence = nq_narrate_step (&step);
            g_auto (GStrv) stack = nq_narrate_stack (&step);
            int n_running = 0;

            for (guint k = 0; k < lines->len; k++)
              n_running += nq_listing_line_runs (&g_array_index (lines, NqListingLine, k), &step);
            g_assert_cmpint (n_running, >, 0);
            g_assert_true (g_str_has_suffix (sentence, "."));
            g_assert_cmpint (stack[0] != NULL, ==, teaching->has_tree);
          }
        while (nq_step_advance (&step));
      }
}

static void
test_looking_ahead_gives_no_guess_away (void)
{
  g_autofree NqScene *scene = g_new0 (NqScene, 1);

  for (int picks_rows = 0; picks_rows <= 1; picks_rows++)
    {
      NqStep step = nq_step_start (nq_teaching_make_program (
          nq_teachings_find (picks_rows ? "mrv" : "forward-checking"), 6));

      do
        {
          g_autofree char *sentence = nq_narrate_step_for_guessing (&step);

          g_assert_false (g_regex_match_simple ("[Rr]ow \\d|dead end", sentence, 0, 0));
          nq_step_scene_fill (scene, &step, (NqStepView){ .spoils_nothing = TRUE });
          g_assert_true (scene->memory.grids[1].is_hidden);
          for (int row = 0; row < 6; row++)
            {
              g_assert_cmpint (
                  nq_memory_get_cell (&scene->memory, &scene->memory.grids[0], 0, row)->ring, ==,
                  NQ_RING_NONE);
              g_assert_cmpuint (scene->marks[NQ_MARK_TICK][row], ==, 0);
              g_assert_cmpuint (scene->marks[NQ_MARK_CROSS][row], ==, 0);
            }
        }
      while (nq_step_advance (&step));
    }
}

static void
test_a_tie_for_the_fewest_is_called_one (void)
{
  static const struct
  {
    int size;
    guint64 step;
    const char *words;
  } cases[] = {
    /* A queen in the corner takes two squares of every other row. */
    { 8, 2, "Every empty row has 6 left, so the top one, row 1, is next." },
    /* With another on (1, 2), rows 2 to 7 have 4, 4, 4, 4, 4 and 5. */
    { 8, 4, "5 rows tie for the fewest left, 4, so the top one, row 2, is next." },
    /* With a third on (2, 4), rows 3 to 7 have 3, 3, 1, 3 and 4. */
    { 8, 6, "Row 5 has the fewest left, 1," },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      NqStep step =
          nq_step_start (nq_teaching_make_program (nq_teachings_find ("mrv"), cases[i].size));
      g_autofree char *sentence = NULL;

      while (step.number < cases[i].step)
        nq_step_advance (&step);
      sentence = nq_narrate_step (&step);
      assert_contains (sentence, cases[i].words);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ai-teaching/the-listings-that-look-ahead-place-the-same-queens",
                   test_the_listings_that_look_ahead_place_the_same_queens);
  g_test_add_func ("/ai-teaching/the-local-listings-allow-the-same-runs",
                   test_the_local_listings_allow_the_same_runs);
  g_test_add_func ("/ai-teaching/every-step-has-a-line-and-a-sentence",
                   test_every_step_has_a_line_and_a_sentence);
  g_test_add_func ("/ai-teaching/looking-ahead-gives-no-guess-away",
                   test_looking_ahead_gives_no_guess_away);
  g_test_add_func ("/ai-teaching/a-tie-for-the-fewest-is-called-one",
                   test_a_tie_for_the_fewest_is_called_one);
  return g_test_run ();
}
