#include "text/nq-describe.h"

#include "text/nq-number.h"

#include <glib/gi18n.h>

#define FIRST_CONTROL_PICTURE 0x2400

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
  return nq_describe_position_from (position, (NqSquare){ 0, 0 });
}

char *
nq_describe_position_from (const NqPosition *position, NqSquare first)
{
  g_autoptr (GString) squares = g_string_new (NULL);
  int size = position->size;

  NQ_FOR_EACH_SQUARE (queen, position->queens, size)
    g_string_append_printf (squares, "%s(%d, %d)", squares->len > 0 ? ", " : "",
                            queen.row + first.row, queen.column + first.column);

  if (squares->len == 0)
    return g_strdup_printf (_ ("%d × %d board with no queen."), size, size);
  /* Translators: %s is a list of squares, such as “(0, 1), (1, 3)”. */
  return g_strdup_printf (_ ("%d × %d board with queens on %s."), size, size, squares->str);
}

char *
nq_describe_clash (const NqClash *clash, NqCoordinates coordinates, int size)
{
  NqLabel first = nq_coordinates_name_square (coordinates, size, clash->first);
  NqLabel second = nq_coordinates_name_square (coordinates, size, clash->second);

  return g_strdup_printf (clash->kind == NQ_CLASH_ROW ? _ ("The queens on %s and %s share a row.")
                          : clash->kind == NQ_CLASH_COLUMN
                              ? _ ("The queens on %s and %s share a column.")
                          : clash->kind == NQ_CLASH_FALLING
                              ? _ ("The queens on %s and %s share a falling diagonal (↘).")
                              : _ ("The queens on %s and %s share a rising diagonal (↗)."),
                          first.text, second.text);
}

const char *
nq_describe_symmetry (NqSymmetry symmetry)
{
  static const char *const names[] = {
    [NQ_SYMMETRY_IDENTITY] = N_ ("As It Is"),
    [NQ_SYMMETRY_TURN_RIGHT] = N_ ("Turned Right"),
    [NQ_SYMMETRY_HALF_TURN] = N_ ("Turned Half Round"),
    [NQ_SYMMETRY_TURN_LEFT] = N_ ("Turned Left"),
    [NQ_SYMMETRY_FLIP_SIDEWAYS] = N_ ("Flipped Sideways"),
    [NQ_SYMMETRY_FLIP_UPSIDE_DOWN] = N_ ("Flipped Upside Down"),
    [NQ_SYMMETRY_FLIP_FALLING] = N_ ("Flipped About ↘"),
    [NQ_SYMMETRY_FLIP_RISING] = N_ ("Flipped About ↗"),
  };

  return _ (names[symmetry]);
}

char *
nq_describe_name (const char *name)
{
  GString *text = g_string_new (NULL);

  for (; *name != '\0'; name++)
    if ((guint8) *name < ' ')
      g_string_append_unichar (text, FIRST_CONTROL_PICTURE + *name);
    else
      g_string_append_c (text, *name);
  return g_string_free (text, FALSE);
}
