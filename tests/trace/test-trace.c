#include "support/oracle.h"
#include "support/programs.h"
#include "trace/nq-bug.h"
#include "trace/nq-methods.h"
#include "trace/nq-overview.h"
#include "trace/nq-timeline.h"

static void
assert_same_memory (const NqStep *a, const NqStep *b)
{
  if (a->program.method == &nq_method_bits)
    g_assert_cmpmem (a->words, (a->path.rows + 1) * sizeof (NqWords), b->words,
                     (a->path.rows + 1) * sizeof (NqWords));
  if (a->program.method == &nq_method_arrays)
    g_assert_cmpmem (a->flags.cells, sizeof a->flags.cells, b->flags.cells, sizeof b->flags.cells);
}

static void
assert_same_step (const NqStep *a, const NqStep *b)
{
  gsize calls = (a->path.rows + 1) * sizeof (NqCall);

  g_assert_cmpuint (a->number, ==, b->number);
  g_assert_cmpint (a->kind, ==, b->kind);
  g_assert_cmpint (a->parts, ==, b->parts);
  g_assert_true (nq_square_equal (a->square, b->square));
  g_assert_true (a->is_last == b->is_last && a->is_dead_end == b->is_dead_end);
  g_assert_true (a->test.result == b->test.result && a->test.n_reads == b->test.n_reads);
  oracle_assert_same (&a->path, &b->path);
  g_assert_cmpmem (&a->board, sizeof a->board, &b->board, sizeof b->board);
  g_assert_cmpmem (&a->costs, sizeof a->costs, &b->costs, sizeof b->costs);
  g_assert_cmpmem (a->calls, calls, b->calls, calls);
  assert_same_memory (a, b);
}

static const NqStep *
seek (NqTimeline *timeline, NqGoal goal)
{
  g_assert_true (nq_timeline_seek (timeline, goal, &(NqJob){ 0 }, NULL));
  return nq_timeline_get_step (timeline);
}

static NqStep
find (NqProgram program, NqGoal goal)
{
  g_autoptr (NqTimeline) timeline = nq_timeline_new (program);

  return *seek (timeline, goal);
}

/* Every step of a search, with no timeline. */
static GArray *
record (NqProgram program)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (NqStep));
  NqStep step = nq_step_start (program);

  do
    g_array_append_val (steps, step);
  while (nq_step_advance (&step));
  return steps;
}

static void
test_totals_are_those_of_a_plain_search (void)
{
  static const NqMethod *const methods[] = { &nq_method_scan, &nq_method_arrays,
                                             &nq_method_columns };
  static const struct
  {
    int size;
    guint64 steps, tests, placements, to_first, reads[3];
  } cases[] = {
    { 4, 94, 60, 16, 8, { 148, 115, 84 } },
    { 6, 1202, 894, 152, 31, { 3874, 1485, 2016 } },
    { 8, 19924, 15720, 2056, 113, { 91812, 24648, 46752 } },
    { 10, 419950, 348150, 35538, 102, { 2543102, 523217, 1297558 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (gsize k = 0; k < G_N_ELEMENTS (methods); k++)
      {
        NqStep end = find ((NqProgram){ cases[i].size, methods[k] }, NQ_GOAL_END);
        NqStep first =
            find ((NqProgram){ cases[i].size, methods[k], .stops_at_first = TRUE }, NQ_GOAL_END);

        g_assert_cmpuint (end.number, ==, cases[i].steps);
        g_assert_cmpuint (end.costs.tests, ==, cases[i].tests);
        g_assert_cmpuint (end.costs.reads, ==, cases[i].reads[k]);
        g_assert_cmpuint (end.costs.placements, ==, cases[i].placements);
        g_assert_cmpuint (end.costs.solutions, ==, oracle_totals[cases[i].size]);
        g_assert_cmpuint (first.costs.placements, ==, cases[i].to_first);
        g_assert_cmpint (first.kind, ==, NQ_STEP_SOLUTION);
      }
}

static void
test_bugs_count_as_plain_broken_programs_do (void)
{
  /* Tests, placements and boards reported, for n = 4 and n = 6. */
  static const guint64 counts[NQ_N_BUGS][2][3] = {
    [NQ_BUG_NONE] = { { 60, 16, 2 }, { 894, 152, 4 } },
    [NQ_BUG_NO_COLUMN_TEST] = { { 132, 56, 24 }, { 4902, 1612, 796 } },
    [NQ_BUG_NO_RISING_TEST] = { { 104, 32, 7 }, { 2418, 485, 83 } },
    [NQ_BUG_NO_FALLING_TEST] = { { 104, 32, 7 }, { 2418, 485, 83 } },
    [NQ_BUG_NO_DIAGONAL_TEST] = { { 164, 64, 24 }, { 7422, 1956, 720 } },
    [NQ_BUG_FLAG_NEVER_CLEARED] = { { 16, 3, 0 }, { 42, 6, 0 } },
    [NQ_BUG_ABSOLUTE_INDEX] = { { 52, 12, 0 }, { 534, 88, 0 } },
    [NQ_BUG_NEGATIVE_INDEX] = { { 4, 1, 0 }, { 4, 1, 0 } },
    [NQ_BUG_NOT_COPIED] = { { 60, 16, 2 }, { 894, 152, 4 } },
    [NQ_BUG_NEVER_REMOVED] = { { 32, 7, 0 }, { 138, 22, 0 } },
    [NQ_BUG_NEIGHBOURS_ONLY] = { { 60, 16, 2 }, { 1734, 378, 90 } },
  };

  for (NqBug bug = 0; bug < NQ_N_BUGS; bug++)
    for (int i = 0; i < 2; i++)
      {
        NqProgram program = nq_bug_get_program (bug, 4 + 2 * i);
        g_autoptr (NqOverview) overview = NULL;
        NqStep end = find (program, NQ_GOAL_END);

        g_assert_cmpuint (end.costs.tests, ==, counts[bug][i][0]);
        g_assert_cmpuint (end.costs.placements, ==, counts[bug][i][1]);
        g_assert_cmpuint (end.costs.solutions, ==, counts[bug][i][2]);
        g_assert_true (nq_overview_make (program, &overview, &(NqJob){ 0 }, NULL));
        g_assert_cmpuint (nq_overview_get_last_step (overview, program.method), ==, end.number);
      }
}

/* OEIS A140450 and A319283. */
static void
test_published_values_hold (void)
{
  static const guint64 tests_to_first[] = { 26, 15, 171, 42, 876, 333, 975, 517, 3066 };
  static const guint64 nodes[] = { 17, 54, 153, 552, 2057, 8394, 35539, 166926, 856189 };

  for (int size = 4; size <= 12; size++)
    {
      g_autoptr (NqOverview) overview = NULL;
      NqStep first = find ((NqProgram){ size, &nq_method_arrays }, (NqGoal){ NQ_GOAL_SOLUTION, 1 });

      g_assert_true (nq_overview_make (first.program, &overview, &(NqJob){ 0 }, NULL));
      g_assert_cmpuint (first.costs.tests, ==, tests_to_first[size - 4]);
      g_assert_cmpuint (overview->costs.placements + 1, ==, nodes[size - 4]);
      g_assert_cmpuint (overview->solutions->len, ==, oracle_totals[size]);
      g_assert_cmpuint (nq_overview_get_solution_step (overview, &nq_method_arrays, 0), ==,
                        first.number);
    }
  g_assert_cmpuint (
      find ((NqProgram){ 22, &nq_method_scan }, (NqGoal){ NQ_GOAL_SOLUTION, 1 }).costs.tests, ==,
      38217905);
}

static void
test_a_step_back_restores_the_state (void)
{
  for (int round = 0; round < 5 * N_PROGRAMS; round++)
    {
      NqProgram program = get_program (round % N_PROGRAMS, round / N_PROGRAMS + 1);
      g_autoptr (GArray) steps = record (program);
      g_autoptr (NqTimeline) timeline = nq_timeline_new (program);
      const NqStep *now = seek (timeline, NQ_GOAL_END);

      for (guint number = steps->len; number-- > 0;)
        {
          assert_same_step (now, &g_array_index (steps, NqStep, number));
          g_assert_cmpint (nq_timeline_back (timeline, NQ_BY_STEP), ==, number > 0);
        }
    }
}

static void
check_seeks (NqTimeline *timeline, const NqStep *all, guint last, GRand *rand)
{
  guint from = g_rand_int_range (rand, 0, (int) last + 1);
  guint to = g_rand_int_range (rand, 0, (int) last + 1);

  assert_same_step (seek (timeline, (NqGoal){ NQ_GOAL_STEP, to }), &all[to]);
  if (nq_timeline_back (timeline, NQ_BY_QUEEN))
    while (all[--to].kind == NQ_STEP_TEST)
      ;
  assert_same_step (nq_timeline_get_step (timeline), &all[to]);

  to = from;
  while (to > 0 && all[to].kind != NQ_STEP_PLACE && all[to].test.result == NQ_TEST_FREE)
    to--;
  assert_same_step (seek (timeline, (NqGoal){ NQ_GOAL_NODE, .node = nq_step_get_node (&all[to]) }),
                    &all[to]);

  while (all[to].kind != NQ_STEP_SOLUTION && to > 0)
    to--;
  assert_same_step (seek (timeline, (NqGoal){ NQ_GOAL_SOLUTION, all[to].costs.solutions }),
                    &all[to]);

  for (to = from; to < last && all[to].path.rows >= all[from].path.rows;)
    to++;
  seek (timeline, (NqGoal){ NQ_GOAL_STEP, from });
  assert_same_step (seek (timeline, (NqGoal){ NQ_GOAL_DEPTH, all[from].path.rows }), &all[to]);

  for (to = from; to < last && (to == from || !all[to].is_dead_end);)
    to++;
  seek (timeline, (NqGoal){ NQ_GOAL_STEP, from });
  assert_same_step (seek (timeline, (NqGoal){ NQ_GOAL_DEAD_END, from }), &all[to]);
}

static void
test_a_seek_equals_stepping (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int index = 0; index < N_PROGRAMS; index++)
    for (int size = 1; size <= (index < 4 ? 8 : 6); size++)
      {
        g_autoptr (GArray) steps = record (get_program (index, size));
        g_autoptr (NqTimeline) timeline = nq_timeline_new (get_program (index, size));

        for (int jump = 0; jump < 40; jump++)
          check_seeks (timeline, (const NqStep *) steps->data, steps->len - 1, rand);
      }
}

static void
test_another_method_keeps_the_place (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  g_autoptr (NqTimeline) timeline = nq_timeline_new ((NqProgram){ 7, &nq_method_arrays });
  const NqStep *now = nq_timeline_get_step (timeline);

  for (int round = 0; round < 200; round++)
    {
      const NqMethod *method =
          nq_teachings[g_rand_int_range (rand, 0, count_textbook_methods ())]->method;
      NqStep old = *seek (timeline, (NqGoal){ NQ_GOAL_STEP, g_rand_int_range (rand, 0, 1200) });
      NqStep stepped = nq_step_start ((NqProgram){ 7, method });

      seek (timeline,
            nq_timeline_switch (
                timeline, (NqProgram){ nq_timeline_get_step (timeline)->program.size, method }));
      while (stepped.number < now->number)
        nq_step_advance (&stepped);
      assert_same_step (now, &stepped);
      oracle_assert_same (&now->path, &old.path);
      g_assert_cmpuint (now->costs.placements, ==, old.costs.placements);
      g_assert_true (now->kind == old.kind || (old.kind == NQ_STEP_TEST && method->test == NULL));
    }
}

/* Far enough for the checkpoints to be thinned more than once. */
static void
test_the_largest_board_goes_back_and_stops (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (int index = 0; index < 2; index++)
    {
      g_autoptr (NqTimeline) timeline = nq_timeline_new (get_program (index, 32));
      NqStep stepped = nq_step_start (get_program (index, 32));

      while (stepped.number < 100000)
        nq_step_advance (&stepped);
      seek (timeline, (NqGoal){ NQ_GOAL_STEP, 9000000 });
      seek (timeline, (NqGoal){ NQ_GOAL_STEP, 100001 });
      nq_timeline_back (timeline, NQ_BY_STEP);
      assert_same_step (nq_timeline_get_step (timeline), &stepped);
      g_assert_false (nq_timeline_seek (timeline, NQ_GOAL_END, &(NqJob){ cancellable }, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/totals-are-those-of-a-plain-search",
                   test_totals_are_those_of_a_plain_search);
  g_test_add_func ("/trace/bugs-count-as-plain-broken-programs-do",
                   test_bugs_count_as_plain_broken_programs_do);
  g_test_add_func ("/trace/published-values-hold", test_published_values_hold);
  g_test_add_func ("/trace/a-step-back-restores-the-state", test_a_step_back_restores_the_state);
  g_test_add_func ("/trace/a-seek-equals-stepping", test_a_seek_equals_stepping);
  g_test_add_func ("/trace/another-method-keeps-the-place", test_another_method_keeps_the_place);
  g_test_add_func ("/trace/the-largest-board-goes-back-and-stops",
                   test_the_largest_board_goes_back_and_stops);
  return g_test_run ();
}
