#include "core/nq-clash.h"
#include "core/nq-completion.h"
#include "core/nq-total.h"
#include "lesson/nq-exercise.h"
#include "lesson/nq-generator.h"
#include "lesson/nq-ways.h"
#include "support/oracle.h"

static const NqJob job;

static GArray *
solve (const NqPosition *position)
{
  NqPuzzle puzzle = { position->size };

  for (int row = 0; row < position->size; row++)
    {
      guint32 queens = position->queens[row];
      guint32 open = queens == 0 ? G_MAXUINT32 >> (32 - position->size) : queens;

      puzzle.allowed[row] = __builtin_popcount (queens) > 1 ? 0 : open & ~position->blocks[row];
    }
  return oracle_solve (&puzzle, FALSE);
}

static guint
count_ways (const NqPosition *position)
{
  g_autoptr (GArray) ways = solve (position);

  return ways->len;
}

static NqPosition
random_position (GRand *rand)
{
  NqExercise exercise = { { g_rand_int_range (rand, 1, 9) } };
  int size = exercise.position.size;

  for (int i = g_rand_int_range (rand, 0, 7); i > 0; i--)
    (g_rand_boolean (rand) ? nq_exercise_put_queen : nq_exercise_put_block) (
        &exercise,
        (NqSquare){ g_rand_int_range (rand, 0, size), g_rand_int_range (rand, 0, size) });
  return exercise.position;
}

static void
test_clashes_are_the_pairs_that_attack (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 1000; round++)
    {
      NqPosition position = random_position (rand);
      NqClash clashes[16];
      guint expected = 0;
      guint found = 0;

      NQ_FOR_EACH_SQUARE (a, position.queens, position.size)
        NQ_FOR_EACH_SQUARE (b, position.queens, position.size)
          if (!nq_square_equal (a, b))
            expected |= (a.row == b.row) << NQ_CLASH_ROW |
                        (a.column == b.column) << NQ_CLASH_COLUMN |
                        (a.row - a.column == b.row - b.column) << NQ_CLASH_FALLING |
                        (a.row + a.column == b.row + b.column) << NQ_CLASH_RISING;
      for (int i = nq_clashes_find (&position, clashes, 16); i-- > 0;)
        found |= 1U << clashes[i].kind;

      g_assert_cmphex (found, ==, expected);
      g_assert_cmphex (nq_clashes_get_kinds (&position), ==, expected);
    }
}

static void
test_a_completion_is_found_where_there_is_one (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 400; round++)
    {
      NqPuzzle puzzle =
          round % 20 == 0 ? oracle_random_large_puzzle (rand, 10) : oracle_random_puzzle (rand, 8);
      g_autoptr (GArray) expected = oracle_solve (&puzzle, FALSE);
      NqSolution found;
      guint matches = 0;

      g_assert_true (nq_completion_find (&puzzle, rand, &found, &job, NULL));
      for (guint i = 0; i < expected->len; i++)
        matches += memcmp (found.columns, g_array_index (expected, NqSolution, i).columns,
                           puzzle.size) == 0;
      g_assert_cmpint (found.rows, ==, expected->len > 0 ? puzzle.size : 0);
      g_assert_cmpuint (matches, ==, expected->len > 0);
    }
}

static void
test_following_the_hints_solves_any_board (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 300; round++)
    {
      NqExercise exercise = { random_position (rand) };
      NqPosition bare = nq_exercise_get_start (&exercise);
      NqHint hint;

      for (int moves = 0;; moves++)
        {
          g_assert_cmpint (moves, <, 20);
          g_assert_true (nq_exercise_find_hint (&exercise, &hint, &job, NULL));
          if (hint.kind == NQ_HINT_NONE || hint.kind == NQ_HINT_HOPELESS)
            break;
          g_assert_cmpint (hint.kind == NQ_HINT_TAKE_BACK, ==,
                           count_ways (&exercise.position) == 0);
          (hint.kind == NQ_HINT_PLACE ? nq_exercise_put_queen
                                      : nq_exercise_clear_square) (&exercise, hint.square);
          g_assert_true (hint.kind == NQ_HINT_TAKE_BACK || count_ways (&exercise.position) > 0);
        }
      g_assert_cmpint (hint.kind == NQ_HINT_HOPELESS, ==, count_ways (&bare) == 0);
      g_assert_cmpint (nq_exercise_is_solved (&exercise), ==, hint.kind == NQ_HINT_NONE);
    }
}

static NqWays *
work_out (const NqPosition *position)
{
  NqWays *ways = g_new (NqWays, 1);

  nq_ways_init (ways, position, TRUE);
  while (!ways->finished)
    g_assert_true (nq_ways_refine (ways, &job, NULL));
  return ways;
}

static void
test_the_map_counts_the_ways_through_each_square (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 200; round++)
    {
      NqPosition position = random_position (rand);
      g_autoptr (GArray) all = solve (&position);
      g_autofree NqWays *ways = work_out (&position);
      guint64 expected[NQ_MAX_SIZE][NQ_MAX_SIZE] = { 0 };

      for (guint i = 0; i < all->len; i++)
        for (int row = 0; row < position.size; row++)
          expected[row][g_array_index (all, NqSolution, i).columns[row]]++;
      g_assert_cmpuint (ways->total, ==, all->len);
      g_assert_cmpmem (ways->through, sizeof expected, expected, sizeof expected);
    }
}

static void
test_a_large_map_says_only_what_it_knows (void)
{
  g_autofree NqWays *ways = work_out (&(NqPosition){ 26 });
  g_autofree char *text = nq_ways_describe (ways);
  char label[12];

  nq_ways_label_square (ways, (NqSquare){ 3, 4 }, label, sizeof label);
  g_assert_cmpstr (label, ==, "≥1");
  g_assert_true (g_str_has_prefix (text, "At least one way"));
}

static void
test_exercises_differ_and_have_one_completion (void)
{
  static const int sizes[] = { 5, 7, 8, 9, 10 };

  for (gsize s = 0; s < G_N_ELEMENTS (sizes); s++)
    {
      g_autoptr (GArray) exercises =
          nq_exercises_generate (sizes[s], NQ_LEVEL_ANY, 10, s, &job, NULL);
      NqPosition positions[10];

      g_assert_cmpuint (exercises->len, ==, 10);
      for (guint i = 0; i < exercises->len; i++)
        {
          const NqExercise *exercise = &g_array_index (exercises, NqExercise, i);
          NqSolution answer;
          g_autoptr (GArray) ways = NULL;

          positions[i] = nq_exercise_get_start (exercise);
          ways = solve (&positions[i]);
          g_assert_cmpuint (ways->len, ==, 1);
          g_assert_true (nq_position_to_columns (&exercise->position, &answer));
          oracle_assert_same (&answer, &g_array_index (ways, NqSolution, 0));
          for (guint earlier = 0; earlier < i; earlier++)
            g_assert_cmpint (memcmp (&positions[earlier], &positions[i], sizeof *positions), !=, 0);
        }
    }
}

static void
test_classes_match_the_published_counts (void)
{
  for (int size = 1; size < (int) G_N_ELEMENTS (oracle_classes); size++)
    {
      guint64 classes;

      g_assert_true (
          nq_total_count (&(NqQuery){ nq_puzzle_new (size), TRUE }, &classes, &job, NULL));
      g_assert_cmpuint (classes, ==, oracle_classes[size]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/practice/clashes-are-the-pairs-that-attack",
                   test_clashes_are_the_pairs_that_attack);
  g_test_add_func ("/practice/a-completion-is-found-where-there-is-one",
                   test_a_completion_is_found_where_there_is_one);
  g_test_add_func ("/practice/following-the-hints-solves-any-board",
                   test_following_the_hints_solves_any_board);
  g_test_add_func ("/practice/the-map-counts-the-ways-through-each-square",
                   test_the_map_counts_the_ways_through_each_square);
  g_test_add_func ("/practice/a-large-map-says-only-what-it-knows",
                   test_a_large_map_says_only_what_it_knows);
  g_test_add_func ("/practice/exercises-differ-and-have-one-completion",
                   test_exercises_differ_and_have_one_completion);
  g_test_add_func ("/practice/classes-match-the-published-counts",
                   test_classes_match_the_published_counts);
  return g_test_run ();
}
