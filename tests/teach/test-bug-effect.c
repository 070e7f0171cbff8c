#include "support/contains.h"
#include "teach/nq-bug-effect.h"
#include "trace/nq-bug.h"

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
      g_assert_true (effect.has_parted);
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
  g_test_add_func ("/bug-effect/every-bug-parts-from-the-right-search",
                   test_every_bug_parts_from_the_right_search);
  return g_test_run ();
}
