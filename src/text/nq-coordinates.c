#include "config.h"

#include "text/nq-coordinates.h"

#include <glib/gi18n.h>

#define LETTERS 26

const char *const nq_coordinates_names[] = { "none", "zero", "one", "algebraic", NULL };

static NqLabel
name_number (int number)
{
  NqLabel label;

  g_snprintf (label.text, sizeof label.text, "%d", number);
  return label;
}

NqLabel
nq_coordinates_name_row (NqCoordinates coordinates, int size, int row)
{
  if (coordinates == NQ_COORDINATES_ALGEBRAIC)
    return name_number (size - row);
  return name_number (row + (coordinates == NQ_COORDINATES_FROM_1));
}

NqLabel
nq_coordinates_name_column (NqCoordinates coordinates, int column)
{
  NqLabel label = { 0 };

  if (coordinates != NQ_COORDINATES_ALGEBRAIC)
    return name_number (column + (coordinates == NQ_COORDINATES_FROM_1));

  /* The files run as a spreadsheet's columns do: z, aa, ab … zz, aaa. */
  for (int length = 0; column >= 0; column = column / LETTERS - 1)
    label.text[length++] = (char) ('a' + column % LETTERS);
  g_strreverse (label.text);
  return label;
}

NqLabel
nq_coordinates_name_square (NqCoordinates coordinates, int size, NqSquare square)
{
  NqLabel row = nq_coordinates_name_row (coordinates, size, square.row);
  NqLabel column = nq_coordinates_name_column (coordinates, square.column);
  NqLabel label;

  if (coordinates == NQ_COORDINATES_ALGEBRAIC)
    g_snprintf (label.text, sizeof label.text, "%s%s", column.text, row.text);
  else
    g_snprintf (label.text, sizeof label.text, "(%s,\u00a0%s)", row.text, column.text);
  return label;
}

char *
nq_coordinates_name_line (NqCoordinates coordinates, int size, gboolean is_row, int line)
{
  return is_row ? g_strdup_printf (_ ("row %s"),
                                   nq_coordinates_name_row (coordinates, size, line).text)
                : g_strdup_printf (_ ("column %s"),
                                   nq_coordinates_name_column (coordinates, line).text);
}

char *
nq_coordinates_name_queens (NqCoordinates coordinates,
                            const NqSolution *solution,
                            const char *separator)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < solution->rows; row++)
    {
      NqLabel column = nq_coordinates_name_column (coordinates, solution->columns[row]);

      g_string_append_printf (text, "%s%s", row > 0 ? separator : "", column.text);
    }
  return g_string_free (text, FALSE);
}
