#include "text/nq-long-format.h"

#include "text/nq-coordinates.h"
#include "text/nq-tikz.h"

/* Ten million of these would keep printf() busy for longer than the search. */
static void
append_number (GString *text, int number)
{
  if (number >= 10)
    append_number (text, number / 10);
  g_string_append_c (text, '0' + number % 10);
}

static void
append_squares (GString *text, const NqLongBoard *board, int row)
{
  for (int column = 0; column < board->size; column++)
    g_string_append_c (text, column == board->columns[row] ? 'Q' : '.');
}

static void
append_column (GString *text, const NqLongBoard *board, int row)
{
  append_number (text, board->columns[row]);
}

static void
append_fen (GString *text, const NqLongBoard *board, int row)
{
  int before = board->columns[row];
  int after = board->size - 1 - before;

  if (before > 0)
    append_number (text, before);
  g_string_append_c (text, 'Q');
  if (after > 0)
    append_number (text, after);
}

static void
append_algebraic (GString *text, const NqLongBoard *board, int row)
{
  NqSquare queen = { row, board->columns[row] };

  g_string_append (text,
                   nq_coordinates_name_square (NQ_COORDINATES_ALGEBRAIC, board->size, queen).text);
}

static const struct
{
  const char *start;
  void (*append_row) (GString *text, const NqLongBoard *board, int row);
  const char *separator;
  const char *end;
} layouts[] = {
  [NQ_FORMAT_LEETCODE] = { "[[\"", append_squares, "\",\"", "\"]]\n" },
  [NQ_FORMAT_COLUMNS] = { "", append_column, ",", "\n" },
  [NQ_FORMAT_GRID] = { "", append_squares, "\n", "\n" },
  [NQ_FORMAT_FEN] = { "", append_fen, "/", "\n" },
  [NQ_FORMAT_ALGEBRAIC] = { "", append_algebraic, " ", "\n" },
};

gboolean
nq_long_format_write (const NqLongBoard *board, NqFormat format, NqOutput *output, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (format == NQ_FORMAT_TIKZ)
    {
      nq_tikz_append_long (text, board);
      g_string_append_c (text, '\n');
      return nq_output_drain (output, text, TRUE, error);
    }

  g_string_append (text, layouts[format].start);
  for (int row = 0; row < board->size; row++)
    {
      gboolean is_last = row + 1 == board->size;

      layouts[format].append_row (text, board, row);
      g_string_append (text, is_last ? layouts[format].end : layouts[format].separator);
      if (!nq_output_drain (output, text, is_last, error))
        return FALSE;
    }
  return TRUE;
}
