#include "text/nq-format.h"

#include "text/nq-coordinates.h"
#include "text/nq-tikz.h"

#include <string.h>

const char *const nq_format_names[] = { "leetcode",  "columns", "grid", "fen",
                                        "algebraic", "tikz",    NULL };

/* Whole answers run to gigabytes, so the busy writers fill space that they reserve first. */
static char *
reserve (GString *text, gsize length)
{
  gsize start = text->len;

  g_string_set_size (text, start + length);
  return text->str + start;
}

static void
append_squares (GString *text, int size, guint32 queens, guint32 blocks)
{
  char *squares = memset (reserve (text, size), '.', size);

  for (; blocks != 0; blocks &= blocks - 1)
    squares[nq_first_column (blocks)] = '*';
  for (; queens != 0; queens &= queens - 1)
    squares[nq_first_column (queens)] = 'Q';
}

static void
append_leetcode (GString *text, const NqPosition *position)
{
  for (int row = 0; row < position->size; row++)
    {
      g_string_append_c (text, row == 0 ? '[' : ',');
      g_string_append_c (text, '"');
      append_squares (text, position->size, position->queens[row], 0);
      g_string_append_c (text, '"');
    }
  g_string_append_c (text, ']');
}

static void
append_grid (GString *text, const NqPosition *position)
{
  for (int row = 0; row < position->size; row++)
    {
      if (row > 0)
        g_string_append_c (text, '\n');
      append_squares (text, position->size, position->queens[row], position->blocks[row]);
    }
}

/* Appends a number below 100. */
static void
append_number (GString *text, int number)
{
  if (number >= 10)
    g_string_append_c (text, '0' + number / 10);
  g_string_append_c (text, '0' + number % 10);
}

static void
append_columns (GString *text, const NqPosition *position)
{
  for (int row = 0; row < position->size; row++)
    {
      if (row > 0)
        g_string_append_c (text, ',');
      if (position->queens[row] != 0)
        append_number (text, nq_first_column (position->queens[row]));
    }
}

static void
append_fen (GString *text, const NqPosition *position)
{
  for (int row = 0; row < position->size; row++)
    {
      int next = 0;

      if (row > 0)
        g_string_append_c (text, '/');
      for (guint32 rest = position->queens[row]; rest != 0; rest &= rest - 1)
        {
          int column = nq_first_column (rest);

          if (column > next)
            append_number (text, column - next);
          g_string_append_c (text, 'Q');
          next = column + 1;
        }
      if (position->size > next)
        append_number (text, position->size - next);
    }
}

static void
append_algebraic (GString *text, const NqPosition *position)
{
  gsize start = text->len;

  for (int row = 0; row < position->size; row++)
    for (guint32 rest = position->queens[row]; rest != 0; rest &= rest - 1)
      {
        NqLabel file =
            nq_coordinates_name_column (NQ_COORDINATES_ALGEBRAIC, nq_first_column (rest));

        if (text->len > start)
          g_string_append_c (text, ' ');
        g_string_append (text, file.text);
        append_number (text, position->size - row);
      }
}

static void (*const writers[]) (GString *text, const NqPosition *position) = {
  [NQ_FORMAT_LEETCODE] = append_leetcode,   [NQ_FORMAT_COLUMNS] = append_columns,
  [NQ_FORMAT_GRID] = append_grid,           [NQ_FORMAT_FEN] = append_fen,
  [NQ_FORMAT_ALGEBRAIC] = append_algebraic, [NQ_FORMAT_TIKZ] = nq_tikz_append,
};

char *
nq_format_position (NqFormat format, const NqPosition *position)
{
  GString *text = g_string_new (NULL);

  writers[format](text, position);
  return g_string_free (text, FALSE);
}

/* Two columns, each with a comma after it. */
typedef struct
{
  char text[7];
  guint8 length;
} Pair;

static const Pair *
get_pairs (void)
{
  static Pair pairs[NQ_MAX_SIZE * NQ_MAX_SIZE];
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
        pairs[i].length = g_snprintf (pairs[i].text, sizeof pairs[i].text, "%u,%u,",
                                      i / NQ_MAX_SIZE, i % NQ_MAX_SIZE);
      g_once_init_leave (&ready, 1);
    }
  return pairs;
}

/* The format of the longest lists, so it goes by a table. */
static void
append_solution_columns (GString *text, const NqSolution *solution)
{
  const Pair *table = get_pairs ();
  int n_pairs = solution->rows / 2;
  char *end = reserve (text, (n_pairs + 1) * sizeof (Pair));

  for (int i = 0; i < n_pairs; i++)
    {
      Pair pair = table[solution->columns[2 * i] * NQ_MAX_SIZE + solution->columns[2 * i + 1]];

      memcpy (end, &pair, sizeof pair);
      end += pair.length;
    }

  g_string_truncate (text, end - text->str - (solution->rows % 2 == 0));
  if (solution->rows % 2 == 1)
    append_number (text, solution->columns[solution->rows - 1]);
}

void
nq_format_append_solution (GString *text, NqFormat format, const NqSolution *solution)
{
  if (format == NQ_FORMAT_COLUMNS)
    append_solution_columns (text, solution);
  else
    {
      NqPosition position = nq_position_from_solution (solution);

      writers[format](text, &position);
    }
}
