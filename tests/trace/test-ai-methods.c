/* The figures are those of Russell and Norvig's textbook, and of a separate plain search. */
#include "support/oracle.h"
#include "teach/nq-teachings.h"
#include "trace/nq-local.h"
#include "trace/nq-methods.h"
#include "trace/nq-timeline.h"

static NqStep
run (NqProgram program)
{
  NqStep step = nq_step_start (program);

  while (nq_step_advance (&step))
    ;
  return step;
}

static void
test_looking_ahead_does_the_known_work (void)
{
  static const struct
  {
    int size;
    gboolean first;
    guint64 work[2][2];
  } cases[] = {
    { 4, FALSE, { { 16, 76 }, { 16, 76 } } },
    { 6, FALSE, { { 130, 964 }, { 118, 956 } } },
    { 8, FALSE, { { 1724, 13024 }, { 1360, 12066 } } },
    { 10, FALSE, { { 27832, 242174 }, { 19744, 204954 } } },
    { 8, TRUE, { { 88, 803 }, { 75, 777 } } },
    { 20, TRUE, { { 145151, 2398022 }, { 145, 4144 } } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int k = 0; k < 2; k++)
      {
        NqStep end =
            run ((NqProgram){ cases[i].size, k == 0 ? &nq_method_forward_checking : &nq_method_mrv,
                              .stops_at_first = cases[i].first });

        g_assert_cmpuint (end.costs.placements, ==, cases[i].work[k][0]);
        g_assert_cmpuint (end.costs.checks, ==, cases[i].work[k][1]);
        g_assert_cmpuint (end.costs.solutions, ==,
                          cases[i].first ? 1 : oracle_totals[cases[i].size]);
      }
}

static int
count_pairs (const guint8 *columns, int size)
{
  int count = 0;

  for (int row = 0; row < size; row++)
    for (int above = 0; above < row; above++)
      count += columns[row] == columns[above] || ABS (columns[row] - columns[above]) == row - above;
  return count;
}

static int
count_pairs_after (const NqStep *step, NqSquare square)
{
  guint8 columns[NQ_MAX_SIZE];

  memcpy (columns, step->counts.columns, sizeof columns);
  columns[square.row] = square.column;
  return count_pairs (columns, step->program.size);
}

static void
assert_move_is_best (const NqStep *before, const NqStep *step)
{
  int size = step->program.size;

  g_assert_cmpint (step->counts.h, ==, count_pairs_after (before, step->square));
  for (int i = 0; i < size * size; i++)
    {
      NqSquare square = { i / size, i % size };

      g_assert_cmpint (nq_local_score (before, square), ==, count_pairs_after (before, square));
      if (step->program.method == &nq_method_hill_climbing || square.row == step->square.row)
        g_assert_cmpint (count_pairs_after (before, square), >=, step->counts.h);
    }
}

static void
test_every_move_is_a_best_one (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 60; round++)
    {
      NqStep step = nq_step_start (
          (NqProgram){ round < 2 ? 32 : g_rand_int_range (rand, 1, 11),
                       round % 2 == 0 ? &nq_method_hill_climbing : &nq_method_min_conflicts,
                       .seed = g_rand_int (rand), .parameters[NQ_SIDEWAYS] = round % 3 });

      for (NqStep before = step; nq_step_advance (&step); before = step)
        {
          g_assert_cmpint (step.counts.h, ==, count_pairs (step.counts.columns, step.program.size));
          if (step.kind == NQ_STEP_MOVE && step.number < 30)
            assert_move_is_best (&before, &step);
        }
      g_assert_cmpint (step.kind, ==, step.counts.h == 0 ? NQ_STEP_SOLUTION : NQ_STEP_STUCK);
      if (step.kind == NQ_STEP_STUCK && round % 2 == 1)
        g_assert_cmpuint (step.costs.moves, ==, 1000);
    }
}

static void
test_hill_climbing_matches_the_textbook (void)
{
  static const int first_row[] = { 18, 14, 14, 15, 17, 17, 18, 14 };
  NqProgram program = { 8, &nq_method_hill_climbing, .start = nq_local_textbook_start };
  NqStep step = nq_step_start (program);
  NqRuns runs;

  nq_step_advance (&step);
  g_assert_cmpint (step.counts.best, ==, 12);
  for (int column = 0; column < 8; column++)
    g_assert_cmpint (nq_local_score (&step, (NqSquare){ 0, column }), ==, first_row[column]);

  program.start.rows = 0;
  g_assert_true (nq_local_run (program, 10000, &runs, &(NqJob){ 0 }, NULL));
  g_assert_cmpfloat_with_epsilon ((double) runs.solved / 10000, 0.14, 0.012);
  g_assert_cmpfloat_with_epsilon ((double) runs.moves_when_solved / (double) runs.solved, 4, 0.2);
  g_assert_cmpfloat_with_epsilon ((double) runs.moves_when_stuck / (double) (10000 - runs.solved),
                                  3, 0.2);
  program.parameters[NQ_SIDEWAYS] = 100;
  g_assert_true (nq_local_run (program, 3000, &runs, &(NqJob){ 0 }, NULL));
  g_assert_cmpfloat_with_epsilon ((double) runs.solved / 3000, 0.94, 0.015);
}

static void
test_they_step_both_ways (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  NQ_FOR_EACH_TEACHING (teaching)
    for (int round = 0; round < 6; round++)
      {
        NqProgram program = nq_teaching_make_program (teaching, g_rand_int_range (rand, 2, 9));
        g_autoptr (NqTimeline) timeline = nq_timeline_new (program);
        const NqStep *step = nq_timeline_get_step (timeline);
        NqStep plain = nq_step_start (program);

        g_assert_true (nq_timeline_seek (timeline,
                                         (NqGoal){ NQ_GOAL_STEP, g_rand_int_range (rand, 1, 6000) },
                                         &(NqJob){ 0 }, NULL));
        g_assert_true (nq_timeline_back (timeline, NQ_BY_STEP));
        while (plain.number < step->number)
          nq_step_advance (&plain);
        g_assert_cmpint (step->kind, ==, plain.kind);
        g_assert_cmpmem (&step->board, sizeof step->board, &plain.board, sizeof plain.board);
        g_assert_cmpmem (&step->costs, sizeof step->costs, &plain.costs, sizeof plain.costs);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ai-methods/looking-ahead-does-the-known-work",
                   test_looking_ahead_does_the_known_work);
  g_test_add_func ("/ai-methods/every-move-is-a-best-one", test_every_move_is_a_best_one);
  g_test_add_func ("/ai-methods/hill-climbing-matches-the-textbook",
                   test_hill_climbing_matches_the_textbook);
  g_test_add_func ("/ai-methods/they-step-both-ways", test_they_step_both_ways);
  return g_test_run ();
}
