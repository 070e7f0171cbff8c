#include "lesson/nq-tours.h"
#include "support/scratch.h"
#include "teach/nq-bug-effect.h"
#include "trace/nq-bug.h"

static void
test_every_number_is_computed (void)
{
  for (const NqTour *const *tour = nq_tours; *tour != NULL; tour++)
    for (guint i = 0; i < (*tour)->n_screens; i++)
      {
        NqSlide slide = nq_tour_get_slide (*tour, i);
        g_autoptr (GString) own = g_string_new (slide.screen->text);
        g_autofree char *text = nq_slide_write_text (&slide);

        g_string_replace (own, "n - 1", "", 0);
        g_string_replace (own, "{n-1}", "", 0);
        g_assert_null (strpbrk (own->str, "0123456789"));
        g_assert_null (strpbrk (text, "{}"));
        g_assert_cmpint (nq_goal_compare (&slide.screen->goal, &slide.step), ==, 0);
      }
}

/* 4⁴, 8⁶, 8⁸, and OEIS A140450, A000170 and A319283. */
static void
test_the_numbers_are_right (void)
{
  static const struct
  {
    const NqTour *tour;
    guint index;
    const char *part;
  } cases[] = {
    { &nq_tour_backtracking, 3, "Only the 6 plain ones" },
    { &nq_tour_backtracking, 4, "256 boards" },
    { &nq_tour_backtracking, 12, "after 26 tests. If it goes on, it finds all 2 " },
    { &nq_tour_backtracking, 13, "rules out 262144 boards" },
    { &nq_tour_backtracking, 14,
      "16777216 boards to try. Backtracking finds all 92 solutions in only 15720 tests" },
    { &nq_tour_arrays, 6, "goes down to -3" },
    { &nq_tour_arrays, 7, "runs from 0 to 6" },
    { &nq_tour_arrays, 14, "takes 3 reads, not 14" },
    { &nq_tour_bits, 12, "the same 2056 placements" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      NqSlide slide = nq_tour_get_slide (cases[i].tour, cases[i].index);
      g_autofree char *text = nq_slide_write_text (&slide);

      assert_contains (text, cases[i].part);
    }
}

/* What the words say of a step must be true of it. */
static void
test_screens_show_what_they_speak_of (void)
{
  for (const NqTour *const *tour = nq_tours; *tour != NULL; tour++)
    for (guint i = 0; i < (*tour)->n_screens; i++)
      {
        NqSlide slide = nq_tour_get_slide (*tour, i);

        if (strstr (slide.screen->text, "dead end") != NULL)
          g_assert_true (slide.step.is_dead_end);
        if (g_regex_match_simple ("undo|Taking a queen off", slide.screen->text, 0, 0))
          g_assert_cmpint (slide.step.kind, ==, NQ_STEP_REMOVE);
        if (g_regex_match_simple ("rejected|so the square is attacked", slide.screen->text, 0, 0))
          g_assert_cmpint (slide.step.test.result, ==, NQ_TEST_ATTACKED);
      }
}

static void
test_questions_have_right_and_wrong_answers (void)
{
  /* How many squares answer each, in the order of the tours, worked out on paper. */
  static const int expected[] = { 6, 1, 1, 3, 2, 3, 1, 1, 1, 1, 8 };
  gsize n_questions = 0;

  for (const NqTour *const *tour = nq_tours; *tour != NULL; tour++)
    for (guint i = 0; i < (*tour)->n_screens; i++)
      {
        NqSlide slide = nq_tour_get_slide (*tour, i);
        int size = slide.screen->size;
        int n_right = 0;

        if (slide.screen->ask == NQ_ASK_NOTHING)
          continue;
        g_assert_cmpuint (i + 1, <, (*tour)->n_screens);
        for (int k = 0; k < size * size; k++)
          {
            g_autofree char *objection = nq_slide_judge (&slide, (NqSquare){ k / size, k % size });

            n_right += objection == NULL;
          }
        g_assert_cmpuint (n_questions, <, G_N_ELEMENTS (expected));
        g_assert_cmpint (n_right, ==, expected[n_questions++]);
      }
  g_assert_cmpuint (n_questions, ==, G_N_ELEMENTS (expected));
}

static void
test_every_bug_parts_from_the_right_search (void)
{
  static const struct
  {
    int size;
    const char *explanation;
    const char *returned;
  } cases[NQ_N_BUGS] = {
    [NQ_BUG_NO_COLUMN_TEST] = { 4, "(0, 0) attacks (1, 0), and columns[0] is true",
                                "24 boards, 22 wrong" },
    [NQ_BUG_NO_RISING_TEST] = { 4, "(1, 2) attacks (2, 1), and rising[3] is true",
                                "7 boards, 5 wrong" },
    [NQ_BUG_NO_FALLING_TEST] = { 4, "(0, 0) attacks (1, 1), and falling[3] is true",
                                 "7 boards, 5 wrong" },
    [NQ_BUG_NO_DIAGONAL_TEST] = { 4, "(0, 0) attacks (1, 1)", "24 boards, 22 wrong" },
    [NQ_BUG_FLAG_NEVER_CLEARED] = { 4, "the queen on (1, 2) has gone", "no board" },
    [NQ_BUG_ABSOLUTE_INDEX] = { 4, "(2, 0) is safe", "no board" },
    [NQ_BUG_NEGATIVE_INDEX] = { 4, "(1, 2) has r - c = -1", "nothing: it crashes" },
    [NQ_BUG_NOT_COPIED] = { 4, "off (3, 2)", "2 boards, 2 wrong" },
    [NQ_BUG_NEVER_REMOVED] = { 4, "stays on (1, 2)", "no board" },
    [NQ_BUG_NEIGHBOURS_ONLY] = { 5, "rows up", "14 boards, 4 wrong" }, /* OEIS A002464 */
  };

  for (NqBug bug = NQ_BUG_NONE + 1; bug < NQ_N_BUGS; bug++)
    {
      g_autofree char *explanation = NULL;
      g_autofree char *returned = NULL;
      NqBugEffect effect;

      g_assert_cmpint (nq_bug_choose_size (bug, 1), ==, cases[bug].size);
      g_assert_true (nq_bug_effect_study (&effect, nq_bug_get_program (bug, cases[bug].size),
                                          &(NqJob){ 0 }, NULL));
      g_assert_true (effect.parts);
      explanation = nq_bug_effect_explain (&effect);
      returned = nq_returned_describe (&effect.broken);
      assert_contains (explanation, cases[bug].explanation);
      g_assert_cmpstr (returned, ==, cases[bug].returned);
      g_assert_cmpuint (effect.right.count, ==, cases[bug].size == 4 ? 2 : 10);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tours/every-number-is-computed", test_every_number_is_computed);
  g_test_add_func ("/tours/the-numbers-are-right", test_the_numbers_are_right);
  g_test_add_func ("/tours/screens-show-what-they-speak-of", test_screens_show_what_they_speak_of);
  g_test_add_func ("/tours/questions-have-right-and-wrong-answers",
                   test_questions_have_right_and_wrong_answers);
  g_test_add_func ("/tours/every-bug-parts-from-the-right-search",
                   test_every_bug_parts_from_the_right_search);
  return g_test_run ();
}
