#include "core/nq-solve.h"
#include "support/oracle.h"

static gboolean
share_a_line (const int *columns, int a, int b)
{
  return columns[a] == columns[b] || abs (columns[a] - columns[b]) == abs (a - b);
}

/* Compares every pair. Returns the size if no queen attacks another. */
static int
find_top_attacker (const NqLongBoard *board)
{
  for (int a = 0; a < board->size; a++)
    for (int b = a + 1; b < board->size; b++)
      if (share_a_line (board->columns, a, b))
        return a;
  return board->size;
}

typedef struct
{
  NqSolveState last;
  int restarts;
  int size;
  GCancellable *to_cancel;
} Audience;

static void
watch (const NqSolveState *state, gpointer data)
{
  Audience *audience = data;

  g_assert_cmpint (state->attacked, !=, 1);
  if (state->moves > 0)
    {
      g_assert_cmpint (state->placed, ==, audience->size);
      g_assert_cmpint (state->moves, ==, audience->last.moves + 1);
      g_assert_cmpint (audience->last.attacked, >, 0);
    }
  if (state->placed < audience->last.placed)
    {
      g_assert_cmpint (audience->last.moves, ==, 1000);
      audience->restarts++;
    }
  audience->last = *state;
  if (state->placed > 0)
    g_cancellable_cancel (audience->to_cancel);
}

static Audience
solve (int size, guint64 seed, NqLongBoard *board)
{
  Audience audience = { .size = size };

  g_assert_true (nq_solve (size, seed, watch, &audience, board, &(NqJob){ 0 }, NULL));
  g_assert_cmpint (audience.last.attacked, ==, 0);
  return audience;
}

static void
test_any_size_and_seed_give_a_solution (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  int restarts = 0;

  for (int round = 0; round < 1000; round++)
    {
      int size = round < 600 ? 1 + round % 12 : g_rand_int_range (rand, 13, 600);
      g_auto (NqLongBoard) board = { 0 };

      restarts += solve (size, g_rand_int (rand), &board).restarts;
      g_assert_cmpint (board.size, ==, size == 2 || size == 3 ? 0 : size);
      g_assert_cmpint (find_top_attacker (&board), ==, board.size);
      for (int row = 0; row < board.size; row++)
        g_assert_true (board.columns[row] >= 0 && board.columns[row] < size);
    }
  g_assert_cmpint (restarts, >, 0);
}

/* Russell and Norvig give about 50, whatever the size. */
static void
test_the_moves_do_not_grow_with_the_size (void)
{
  for (int size = 1000; size <= 100000; size *= 100)
    {
      int moves = 0;

      for (int seed = 1; seed <= 20; seed++)
        {
          g_auto (NqLongBoard) board = { 0 };

          moves += solve (size, seed, &board).last.moves;
        }
      g_test_message ("n = %d: %d moves", size, moves / 20);
      g_assert_cmpint (moves / 20, >, 25);
      g_assert_cmpint (moves / 20, <, 100);
    }
}

static void
test_it_can_be_stopped (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Audience audience = { .to_cancel = cancellable };
  NqLongBoard board;

  g_assert_false (nq_solve (1000000, 1, watch, &audience, &board, &(NqJob){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (audience.last.placed, <, 100000);
  g_assert_null (board.columns);
}

static void
test_the_first_clash_is_the_top_queens (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 500; round++)
    {
      int size = g_rand_int_range (rand, 4, 200);
      g_auto (NqLongBoard) board = { 0 };
      NqClash clash;

      solve (size, round, &board);
      for (int i = 0; i < round % 4; i++)
        {
          int row = g_rand_int_range (rand, 0, size);

          board.columns[row] = g_rand_int_range (rand, 0, size);
        }
      if (!nq_long_board_find_clash (&board, &clash))
        {
          g_assert_cmpint (find_top_attacker (&board), ==, size);
          continue;
        }
      g_assert_cmpint (clash.first.row, ==, find_top_attacker (&board));
      g_assert_cmpint (clash.second.row, >, clash.first.row);
      g_assert_true (share_a_line (board.columns, clash.first.row, clash.second.row));
      g_assert_cmpint (clash.kind, ==,
                       clash.second.column == clash.first.column  ? NQ_CLASH_COLUMN
                       : clash.second.column > clash.first.column ? NQ_CLASH_FALLING
                                                                  : NQ_CLASH_RISING);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solve/any-size-and-seed-give-a-solution",
                   test_any_size_and_seed_give_a_solution);
  g_test_add_func ("/solve/the-moves-do-not-grow-with-the-size",
                   test_the_moves_do_not_grow_with_the_size);
  g_test_add_func ("/solve/it-can-be-stopped", test_it_can_be_stopped);
  g_test_add_func ("/solve/the-first-clash-is-the-top-queens",
                   test_the_first_clash_is_the_top_queens);
  return g_test_run ();
}
