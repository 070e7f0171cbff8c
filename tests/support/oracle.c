#include "support/oracle.h"

#include <stdlib.h>

const guint64 oracle_totals[21] = { 0,         1,          0,          0,       2,        10,
                                    4,         40,         92,         352,     724,      2680,
                                    14200,     73712,      365596,     2279184, 14772512, 95815104,
                                    666090624, 4968057848, 39029188884 };
const guint64 oracle_classes[14] = { 0, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233 };

const OracleLandmark oracle_landmarks[] = {
  { 12, 7000, "5,10,8,11,2,4,1,9,0,6,3,7" },
  { 14, 123456, "5,7,9,0,12,1,4,2,10,8,13,11,3,6" },
  { 15, 1000000, "6,12,7,5,3,0,10,14,9,2,13,11,8,1,4" },
  { 16, 5000000, "6,2,9,15,4,14,10,5,13,0,7,3,1,12,8,11" },
  { 16, 7386257, "8,0,2,4,1,7,11,13,15,12,14,3,6,9,5,10" },
  { 17, 40000000, "7,10,0,3,9,16,12,8,1,13,6,14,11,15,5,2,4" },
  { 18, 54000000, "2,10,12,4,1,8,13,11,16,14,5,17,0,7,3,6,15,9" },
  { 20, 1, "0,2,4,1,3,12,14,11,17,19,16,8,15,18,7,9,6,13,5,10" },
  { 24, 1, "0,2,4,1,3,8,10,13,17,21,18,22,19,23,9,20,5,7,11,15,12,6,16,14" },
  { 30, 1, "0,2,4,1,3,8,10,12,14,6,22,25,27,24,21,23,29,26,28,15,11,9,7,5,17,19,16,13,20,18" },
  { 32, 1,
    "0,2,4,1,3,8,10,12,14,5,17,23,25,29,24,30,27,31,26,28,15,18,9,7,16,11,20,6,13,22,19,21" },
  { 0 },
};

NqSolution
oracle_transform (NqSolution solution, int turns, gboolean flip)
{
  int last = solution.rows - 1;

  for (; turns > 0; turns--)
    {
      NqSolution before = solution;

      for (int row = 0; row <= last; row++)
        solution.columns[before.columns[row]] = last - row;
    }
  for (int row = 0; flip && row <= last; row++)
    solution.columns[row] = last - solution.columns[row];
  return solution;
}

static gboolean
is_allowed (const NqPuzzle *puzzle, int row, int column)
{
  return (puzzle->allowed[row] >> column & 1) != 0;
}

static gboolean
has_earlier_image (const NqPuzzle *puzzle, const NqSolution *board)
{
  for (int i = 1; i < 8; i++)
    {
      NqSolution image = oracle_transform (*board, i % 4, i >= 4);
      gboolean fits = TRUE;

      for (int row = 0; row < puzzle->size; row++)
        fits &= is_allowed (puzzle, row, image.columns[row]);
      if (fits && memcmp (image.columns, board->columns, puzzle->size) < 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
clashes (int row, int column, int other_row, int other_column)
{
  return column == other_column || abs (column - other_column) == abs (row - other_row);
}

static gboolean
is_safe (const NqPuzzle *puzzle, const NqSolution *board, int row, int column)
{
  for (int above = 0; above < row; above++)
    if (clashes (row, column, above, board->columns[above]))
      return FALSE;

  /* Minding the pins below keeps large, mostly pinned boards quick. */
  for (int below = row + 1; below < puzzle->size; below++)
    if (__builtin_popcount (puzzle->allowed[below]) == 1 &&
        clashes (row, column, below, __builtin_ctz (puzzle->allowed[below])))
      return FALSE;
  return TRUE;
}

static void
place (const NqPuzzle *puzzle, gboolean unique, NqSolution *board, int row, GArray *found)
{
  if (row == puzzle->size && !(unique && has_earlier_image (puzzle, board)))
    g_array_append_val (found, *board);

  for (int column = 0; row < puzzle->size && column < puzzle->size; column++)
    if (is_allowed (puzzle, row, column) && is_safe (puzzle, board, row, column))
      {
        board->columns[row] = column;
        place (puzzle, unique, board, row + 1, found);
      }
}

GArray *
oracle_solve (const NqPuzzle *puzzle, gboolean unique)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (NqSolution));
  NqSolution board = { .rows = puzzle->size };

  place (puzzle, unique, &board, 0, found);
  return found;
}

static NqPuzzle
open_board (int size)
{
  NqPuzzle puzzle = { size };

  for (int row = 0; row < size; row++)
    puzzle.allowed[row] = G_MAXUINT32 >> (32 - size);
  return puzzle;
}

GArray *
oracle_solve_size (int size)
{
  NqPuzzle puzzle = open_board (size);

  return oracle_solve (&puzzle, FALSE);
}

NqSolution
oracle_parse (const char *columns)
{
  g_auto (GStrv) numbers = g_strsplit (columns, ",", -1);
  NqSolution solution = { .rows = g_strv_length (numbers) };

  for (int row = 0; row < solution.rows; row++)
    solution.columns[row] = g_ascii_strtoull (numbers[row], NULL, 10);
  return solution;
}

char *
oracle_leetcode (const NqSolution *solution)
{
  GString *text = g_string_new ("[");

  for (int row = 0; row < solution->rows; row++)
    {
      g_string_append (text, row > 0 ? ",\"" : "\"");
      for (int column = 0; column < solution->rows; column++)
        g_string_append (text, column == solution->columns[row] ? "Q" : ".");
      g_string_append (text, "\"");
    }
  return g_string_free (g_string_append (text, "]"), FALSE);
}

char *
oracle_leetcode_all (int size)
{
  g_autoptr (GArray) all = oracle_solve_size (size);
  GString *text = g_string_new ("[");

  for (guint i = 0; i < all->len; i++)
    {
      g_autofree char *board = oracle_leetcode (&g_array_index (all, NqSolution, i));

      g_string_append_printf (text, "%s%s", i > 0 ? "," : "", board);
    }
  return g_string_free (g_string_append (text, "]"), FALSE);
}

NqPuzzle
oracle_random_puzzle (GRand *rand, int max_size)
{
  int size = g_rand_int_range (rand, g_rand_boolean (rand) ? 1 : max_size - 3, max_size + 1);
  gboolean mirrored = g_rand_int_range (rand, 0, 3) == 0;
  NqPuzzle puzzle = open_board (size);

  for (int blocks = g_rand_int_range (rand, 0, 2 * size); blocks > 0; blocks--)
    {
      int row = g_rand_int_range (rand, 0, size);
      int column = g_rand_int_range (rand, 0, size);

      puzzle.allowed[row] &= ~(1U << column | (mirrored ? 1U << (size - 1 - column) : 0));
    }
  for (int pins = mirrored ? 0 : g_rand_int_range (rand, -1, 3); pins > 0; pins--)
    {
      int row = g_rand_int_range (rand, 0, size);

      puzzle.allowed[row] &= 1U << g_rand_int_range (rand, 0, size);
    }
  return puzzle;
}

NqPuzzle
oracle_random_large_puzzle (GRand *rand, int n_open)
{
  int size = g_rand_int_range (rand, 30, 33);
  NqSolution board = oracle_parse (oracle_landmarks[size == 30 ? 9 : 10].columns);
  NqPuzzle puzzle = open_board (size);

  /* The first solution of 32 has a queen in the corner, and the rest are one of 31. */
  for (int row = 0; size == 31 && row < size; row++)
    board.columns[row] = board.columns[row + 1] - 1;
  board.rows = size;
  board = oracle_transform (board, g_rand_int_range (rand, 0, 4), g_rand_boolean (rand));

  for (int row = 0; row < size; row++)
    if (g_rand_int_range (rand, 0, size - row) < n_open)
      n_open--;
    else
      puzzle.allowed[row] = 1U << board.columns[row];
  return puzzle;
}

/* By trying every square of each row. */
static gboolean
can_place (const NqPuzzle *puzzle, const int *rows, int length, int *columns, int depth)
{
  for (int column = 0; depth < length && column < puzzle->size; column++)
    {
      gboolean fits = puzzle->allowed[rows[depth]] >> column & 1;

      for (int i = 0; i < depth; i++)
        fits &= columns[i] != column && ABS (columns[i] - column) != ABS (rows[i] - rows[depth]);
      columns[depth] = column;
      if (fits && can_place (puzzle, rows, length, columns, depth + 1))
        return TRUE;
    }
  return depth == length;
}

NqPuzzle
oracle_random_tight_puzzle (GRand *rand, int size, gboolean solvable, gboolean decoys)
{
  guint32 full = G_MAXUINT32 >> (32 - size);

  for (;;)
    {
      NqPuzzle puzzle = { size };
      int length = g_rand_int_range (rand, 3, 5);
      int gap = g_rand_boolean (rand) ? 1 : g_rand_int_range (rand, 1, size / 4 + 1);
      int top = g_rand_int_range (rand, 0, size - 3 * gap);
      int left = g_rand_int_range (rand, 0, size - 3);
      int rows[4], columns[4];
      gboolean has_choices = TRUE;

      for (int row = 0; row < size; row++)
        {
          guint32 some = g_rand_int (rand);

          some &= g_rand_int (rand);
          puzzle.allowed[row] = decoys ? (some | 1U << row | 1U << (size - 1 - row)) & full : full;
        }
      for (int i = 0; i < length; i++)
        {
          rows[i] = top + i * gap;
          puzzle.allowed[rows[i]] = (guint32) g_rand_int_range (rand, 0, 32) << left & full;
          has_choices &= __builtin_popcount (puzzle.allowed[rows[i]]) > 1;
        }
      if (has_choices && (solvable || !can_place (&puzzle, rows, length, columns, 0)))
        return puzzle;
    }
}

NqPuzzle
oracle_orient (const NqPuzzle *puzzle, int orientation)
{
  NqPuzzle image = { puzzle->size };
  int last = puzzle->size - 1;

  for (int row = 0; row <= last; row++)
    for (int column = 0; column <= last; column++)
      {
        int down = orientation & 1 ? last - row : row;
        int across = orientation & 2 ? last - column : column;

        if (puzzle->allowed[row] >> column & 1)
          image.allowed[orientation & 4 ? across : down] |= 1U << (orientation & 4 ? down : across);
      }
  return image;
}

GRand *
oracle_rand (void)
{
  const char *seed = g_getenv ("NQ_TEST_SEED");

  return g_rand_new_with_seed (seed != NULL ? g_ascii_strtoull (seed, NULL, 10) : 51);
}

void
oracle_assert_same (const NqSolution *actual, const NqSolution *expected)
{
  g_assert_nonnull (actual);
  g_assert_cmpmem (actual->columns, actual->rows, expected->columns, expected->rows);
}

void
oracle_assert_slice (GArray *actual, GArray *expected, guint64 first, guint64 limit)
{
  g_assert_cmpuint (actual->len, ==,
                    first > expected->len ? 0 : MIN (limit, expected->len - first + 1));
  for (guint i = 0; i < actual->len; i++)
    oracle_assert_same (&g_array_index (actual, NqSolution, i),
                        &g_array_index (expected, NqSolution, first - 1 + i));
}

NqPuzzle
oracle_draw_puzzle (OracleShape shape, int size, int width)
{
  NqPuzzle puzzle = { size };

  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      {
        gboolean is_open[] = { [ORACLE_BAND] = abs (row - column) <= width,
                               [ORACLE_COLOR] = (row + column) % 2 == 0,
                               [ORACLE_QUARTER] = row >= size / 2 || column >= size / 2,
                               [ORACLE_FRAME] =
                                   MIN (MIN (row, column), size - 1 - MAX (row, column)) < width };

        puzzle.allowed[row] |= (guint32) is_open[shape] << column;
      }
  return puzzle;
}
