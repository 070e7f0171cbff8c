#include "config.h"

#include "text/nq-describe.h"

#include "text/nq-coordinates.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

char *
nq_describe_solution (const NqSolution *solution, guint64 number)
{
  g_autofree char *columns = nq_coordinates_name_queens (NQ_COORDINATES_FROM_0, solution, ", ");

  return g_strdup_printf (
      _ ("Solution %s of the %d-queens puzzle. From the top row down, the queens are in columns %s."),
      nq_number (number).text, solution->rows, columns);
}

char *
nq_describe_position (const NqPosition *position)
{
  g_autoptr (GString) squares = g_string_new (NULL);
  int size = position->size;

  for (int row = 0; row < size; row++)
    for (guint32 rest = position->queens[row]; rest != 0; rest &= rest - 1)
      g_string_append_printf (squares, "%s(%d, %d)", squares->len > 0 ? ", " : "", row,
                              nq_first_column (rest));

  if (squares->len == 0)
    return g_strdup_printf (_ ("%d × %d board with no queen."), size, size);
  /* Translators: %s is a list of squares, such as “(0, 1), (1, 3)”. */
  return g_strdup_printf (_ ("%d × %d board with queens on %s."), size, size, squares->str);
}
