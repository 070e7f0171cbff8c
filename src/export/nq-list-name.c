#include "config.h"

#include "export/nq-list-name.h"

#include "text/nq-number.h"

#include <glib/gi18n.h>

/* More pins than this are only counted, and so are more blocks. */
#define MAX_NAMED_SQUARES 3

/* NULL for the whole list. */
static const char *
get_adjective (NqListName self)
{
  static const char *const adjectives[] = {
    NULL,
    /* Translators: these seven go before “solution 2” or “solutions 1 to 12”. */
    NC_ ("solution", "Symmetric"),
    NC_ ("solution", "Fundamental"),
    NC_ ("solution", "Fundamental symmetric"),
    NC_ ("solution", "Matching"),
    NC_ ("solution", "Matching symmetric"),
    NC_ ("solution", "Matching fundamental"),
    NC_ ("solution", "Matching fundamental symmetric"),
  };
  const char *adjective =
      adjectives[(nq_position_is_empty (self.squares) ? 0 : 4) + (self.query->unique ? 2 : 0) +
                 (self.query->symmetric ? 1 : 0)];

  return adjective != NULL ? g_dpgettext2 (NULL, "solution", adjective) : NULL;
}

gboolean
nq_list_name_is_narrowed (NqListName self)
{
  return get_adjective (self) != NULL;
}

static void
append_to_stem (GString *stem, const char *word, const guint32 *rows, int size)
{
  if (nq_count_squares (rows, size) > MAX_NAMED_SQUARES)
    g_string_append_printf (stem, "-%d-%ss", nq_count_squares (rows, size), word);
  else
    NQ_FOR_EACH_SQUARE (square, rows, size)
      g_string_append_printf (stem, "-%s-r%dc%d", word, square.row, square.column);
}

char *
nq_list_name_get_stem (NqListName self)
{
  GString *stem = g_string_new (NULL);

  g_string_printf (stem, "queens-%d%s%s", self.squares->size,
                   self.query->unique ? "-fundamental" : "",
                   self.query->symmetric ? "-symmetric" : "");
  append_to_stem (stem, "pin", self.squares->queens, self.squares->size);
  append_to_stem (stem, "block", self.squares->blocks, self.squares->size);
  return g_string_free (stem, FALSE);
}

static char *
name_solution (const char *adjective, guint64 number)
{
  if (adjective == NULL)
    return g_strdup_printf (_ ("Solution %s"), nq_number (number).text);
  /* Translators: as in “Fundamental solution 2”. */
  return g_strdup_printf (_ ("%s solution %s"), adjective, nq_number (number).text);
}

/* Under a board there is room for “Matching”, but not for the filter too. */
char *
nq_list_name_get_caption (NqListName self, guint64 number)
{
  const NqQuery unfiltered = { self.query->puzzle };

  if (!nq_position_is_empty (self.squares))
    self.query = &unfiltered;
  return name_solution (get_adjective (self), number);
}

static char *
name_range (NqListName self, NqRange range)
{
  const char *adjective = get_adjective (self);
  NqNumber first = nq_number (range.first);
  NqNumber last = nq_number (range.first + range.limit - 1);

  if (range.limit == 1)
    return name_solution (adjective, range.first);
  if (adjective == NULL)
    return range.limit == 0 ? g_strdup (_ ("Some solutions"))
                            : g_strdup_printf (_ ("Solutions %s to %s"), first.text, last.text);
  if (range.limit == 0)
    /* Translators: as in “Fundamental solutions (a selection)”. */
    return g_strdup_printf (_ ("%s solutions (a selection)"), adjective);
  /* Translators: as in “Fundamental solutions 1 to 12”. */
  return g_strdup_printf (_ ("%s solutions %s to %s"), adjective, first.text, last.text);
}

/* NULL if there are none. */
static char *
name_squares (const guint32 *rows, int size, NqCoordinates coordinates)
{
  int count = nq_count_squares (rows, size);
  g_autoptr (GString) names = g_string_new (NULL);

  if (count > MAX_NAMED_SQUARES)
    return g_strdup_printf (ngettext ("%d chosen square", "%d chosen squares", count), count);
  NQ_FOR_EACH_SQUARE (square, rows, size)
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                            nq_coordinates_name_square (coordinates, size, square).text);
  return count > 0 ? g_strdup (names->str) : NULL;
}

char *
nq_list_name_get_title (NqListName self, NqRange range, NqCoordinates coordinates)
{
  int size = self.squares->size;
  g_autofree char *which = name_range (self, range);
  g_autofree char *pins = name_squares (self.squares->queens, size, coordinates);
  g_autofree char *blocks = name_squares (self.squares->blocks, size, coordinates);
  GString *title = g_string_new (NULL);

  /* Translators: %s is such as “Solutions 1 to 12”. The next three may follow this. */
  g_string_printf (title, _ ("%s of the %d-queens puzzle"), which, size);
  if (pins != NULL)
    g_string_append_printf (title,
                            ngettext (", with a queen on %s", ", with queens on %s",
                                      nq_position_count_queens (self.squares)),
                            pins);
  if (blocks != NULL)
    g_string_append_printf (
        title, pins != NULL ? _ (" and none on %s") : _ (", with no queen on %s"), blocks);
  return g_string_free (title, FALSE);
}
