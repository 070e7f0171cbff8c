#include "lesson/nq-screen-words.h"
#include "lesson/nq-tours.h"
#include "support/scratch.h"
#include "teach/nq-bug-effect.h"
#include "trace/nq-bug.h"

static NqLesson *
read_tour (const char *name)
{
  g_autoptr (GError) error = NULL;
  NqLesson *tour = nq_tour_read (name, &(NqJob){ 0 }, &error);

  g_assert_no_error (error);
  return tour;
}

static void
test_every_name_is_filled_in (void)
{
  for (const char *const *name = nq_tour_names; *name != NULL; name++)
    {
      g_autoptr (NqLesson) tour = read_tour (*name);

      for (guint i = 0; i < tour->screens->len; i++)
        {
          const NqScreen *screen = nq_lesson_get_screen (tour, i);
          g_autofree char *text = nq_screen_fill_in (screen, screen->text);

          g_assert_null (strpbrk (text, "{}"));
        }
    }
}

/* 4⁴, 8⁶, 8⁸, and OEIS A140450, A000170 and A319283. */
static void
test_the_numbers_are_right (void)
{
  static const struct
  {
    const char *tour;
    guint index;
    const char *part;
  } cases[] = {
    { "backtracking", 4, "256 boards" },
    { "backtracking", 12, "after 26 tests. If it goes on, it finds all 2 " },
    { "backtracking", 13, "rules out 262144 boards" },
    { "backtracking", 14,
      "16777216 boards to try. Backtracking finds all 92 solutions in only 15720 tests" },
    { "arrays", 0, "14 reads" },
    { "arrays", 6, "goes down to -3" },
    { "arrays", 14, "takes 3 reads" },
    { "bits", 12, "the same 2056 placements" },
    { "looking-ahead", 2, "crosses out 10" },
    { "looking-ahead", 5, "wipes out row 5" },
    { "looking-ahead", 7, "1724 placements, where plain backtracking makes 2056" },
    { "looking-ahead", 11, "down to 1360" },
    { "local-search", 1, "h = 17" },
    { "local-search", 5, "only 14 runs" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NqLesson) tour = read_tour (cases[i].tour);
      const NqScreen *screen = nq_lesson_get_screen (tour, cases[i].index);
      g_autofree char *text = nq_screen_fill_in (screen, screen->text);

      assert_contains (text, cases[i].part);
    }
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
  g_test_add_func ("/tours/every-name-is-filled-in", test_every_name_is_filled_in);
  g_test_add_func ("/tours/the-numbers-are-right", test_the_numbers_are_right);
  g_test_add_func ("/tours/every-bug-parts-from-the-right-search",
                   test_every_bug_parts_from_the_right_search);
  return g_test_run ();
}
