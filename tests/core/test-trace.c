#include "core/nq-seek.h"
#include "support/oracle.h"

static void
assert_same_trace (const NqTrace *a, const NqTrace *b)
{
  g_assert_cmpuint (nq_trace_get_step (a), ==, nq_trace_get_step (b));
  g_assert_cmpint (a->kind, ==, b->kind);
  g_assert_true (nq_square_equal (a->square, b->square));
  oracle_assert_same (&a->queens, &b->queens);
  g_assert_cmpmem (&a->costs, sizeof a->costs, &b->costs, sizeof b->costs);
}

static NqTrace
seek (NqTrace trace, NqGoal goal)
{
  g_assert_true (nq_trace_seek (&trace, goal, &(NqJob){ 0 }, NULL));
  return trace;
}

/* Every state of a search, by plain stepping. */
static GArray *
record (int size, NqMethod method)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (NqTrace));
  NqTrace trace = nq_trace_new (size, method);

  do
    g_array_append_val (steps, trace);
  while (nq_trace_forward (&trace));
  return steps;
}

static void
test_totals_are_those_of_a_plain_search (void)
{
  static const struct
  {
    int size;
    guint64 steps, tests, placements, to_first, reads[2];
  } cases[] = {
    { 4, 94, 60, 16, 8, { 148, 115 } },
    { 6, 1202, 894, 152, 31, { 3874, 1485 } },
    { 8, 19924, 15720, 2056, 113, { 91812, 24648 } },
    { 10, 419950, 348150, 35538, 102, { 2543102, 523217 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (NqMethod method = NQ_METHOD_SCAN; method <= NQ_METHOD_ARRAYS; method++)
      {
        NqTrace start = nq_trace_new (cases[i].size, method);
        NqTrace end = seek (start, (NqGoal){ NQ_GOAL_STEP, G_MAXUINT64 });

        g_assert_cmpuint (nq_trace_get_step (&end), ==, cases[i].steps);
        g_assert_cmpuint (nq_trace_get_tests (&end), ==, cases[i].tests);
        g_assert_cmpuint (nq_trace_get_reads (&end), ==, cases[i].reads[method]);
        g_assert_cmpuint (end.costs.placements, ==, cases[i].placements);
        g_assert_cmpuint (end.costs.solutions, ==, oracle_totals[cases[i].size]);
        g_assert_cmpuint (seek (start, (NqGoal){ NQ_GOAL_SOLUTION, 1 }).costs.placements, ==,
                          cases[i].to_first);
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
      g_autoptr (NqSurvey) survey = nq_survey_new (size, &(NqJob){ 0 }, NULL);
      NqTrace first = seek (nq_trace_new (size, NQ_METHOD_ARRAYS), (NqGoal){ NQ_GOAL_SOLUTION, 1 });

      g_assert_cmpuint (first.costs.tests, ==, tests_to_first[size - 4]);
      g_assert_cmpuint (survey->end.costs.placements + 1, ==, nodes[size - 4]);
      g_assert_cmpuint (survey->solution_steps[0]->len, ==, oracle_totals[size]);
      g_assert_cmpuint (g_array_index (survey->solution_steps[0], guint64, 0), ==,
                        nq_trace_get_step (&first));
    }
  g_assert_cmpuint (
      seek (nq_trace_new (22, NQ_METHOD_SCAN), (NqGoal){ NQ_GOAL_SOLUTION, 1 }).costs.tests, ==,
      38217905);
}

static void
test_a_step_back_restores_the_state (void)
{
  for (int size = 1; size <= 6; size++)
    for (NqMethod method = NQ_METHOD_SCAN; method <= NQ_METHOD_BITS; method++)
      {
        g_autoptr (GArray) steps = record (size, method);
        NqTrace trace = g_array_index (steps, NqTrace, steps->len - 1);

        for (guint step = steps->len; step-- > 0;)
          {
            g_assert_cmpuint (nq_trace_get_step (&trace), ==, step);
            assert_same_trace (&trace, &g_array_index (steps, NqTrace, step));
            g_assert_cmpint (nq_trace_back (&trace), ==, step > 0);
          }
      }
}

static void
test_a_seek_equals_stepping (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 24; round++)
    {
      g_autoptr (GArray) steps = record (round / 3 + 1, round % 3);
      const NqTrace *all = (const NqTrace *) steps->data;

      for (int jump = 0; jump < 60; jump++)
        {
          guint from = g_rand_int_range (rand, 0, (int) steps->len);
          guint to = g_rand_int_range (rand, 0, (int) steps->len);
          NqTrace arrived = seek (all[from], (NqGoal){ NQ_GOAL_STEP, to });

          assert_same_trace (&arrived, &all[to]);

          while (all[to].kind != NQ_STEP_PLACE && to > 0)
            to--;
          arrived = seek (all[from], (NqGoal){ NQ_GOAL_NODE, .node = all[to].queens });
          assert_same_trace (&arrived, &all[to]);

          while (all[to].kind != NQ_STEP_SOLUTION && to > 0)
            to--;
          arrived = seek (all[from], (NqGoal){ NQ_GOAL_SOLUTION, all[to].costs.solutions });
          assert_same_trace (&arrived, &all[to]);

          for (to = from; to < steps->len - 1 && all[to].queens.rows >= all[from].queens.rows;)
            to++;
          arrived = seek (all[from], (NqGoal){ NQ_GOAL_SUBTREE_END });
          assert_same_trace (&arrived, &all[to]);

          for (to = from;
               to < steps->len - 1 && (to == from || !nq_trace_is_at_dead_end (&all[to]));)
            to++;
          arrived = seek (all[from], (NqGoal){ NQ_GOAL_DEAD_END });
          assert_same_trace (&arrived, &all[to]);
        }
    }
}

static void
test_the_largest_board_seeks_and_stops (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  NqTrace stepped = nq_trace_new (32, NQ_METHOD_SCAN);
  NqTrace sought = seek (stepped, (NqGoal){ NQ_GOAL_STEP, 100000 });

  for (int i = 0; i < 100000; i++)
    nq_trace_forward (&stepped);
  g_cancellable_cancel (cancellable);
  g_assert_false (nq_trace_seek (&sought, (NqGoal){ NQ_GOAL_STEP, G_MAXUINT64 },
                                 &(NqJob){ cancellable }, NULL));
  assert_same_trace (&sought, &stepped);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/totals-are-those-of-a-plain-search",
                   test_totals_are_those_of_a_plain_search);
  g_test_add_func ("/trace/published-values-hold", test_published_values_hold);
  g_test_add_func ("/trace/a-step-back-restores-the-state", test_a_step_back_restores_the_state);
  g_test_add_func ("/trace/a-seek-equals-stepping", test_a_seek_equals_stepping);
  g_test_add_func ("/trace/the-largest-board-seeks-and-stops",
                   test_the_largest_board_seeks_and_stops);

  return g_test_run ();
}
