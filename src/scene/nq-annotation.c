#include "scene/nq-annotation.h"

#include "core/nq-refuse.h"

#include <glib/gi18n.h>

#define SQUARE "\\s+\\(?(-?[0-9]{1,9})\\s*[,，]\\s*(-?[0-9]{1,9})\\)?"
#define PEN "(?:\\s+(\\pL+))?"

/* The groups are the kind, the square, an arrow's second square, and the colour or the text. */
#define ANNOTATION                                                                                 \
  "^\\s*(?|(arrow)" SQUARE SQUARE PEN "|(ring|cross|shade)" SQUARE "()()" PEN "|(label)" SQUARE    \
  "()()\\s+(\\S.*?))\\s*$"

const char *const nq_annotation_names[] = { "arrow", "ring", "cross", "shade", "label", NULL };
const char *const nq_pen_names[] = { "blue", "red", "green", "yellow", NULL };

gboolean
nq_annotation_set_text (NqAnnotation *self, const char *text, GError **error)
{
  g_autofree char *bare = g_strstrip (g_strdelimit (g_strdup (text), "\t\r\n", ' '));

  if (g_utf8_strlen (bare, -1) > NQ_MAX_LABEL)
    return nq_refuse (error, _ ("A label has at most %d characters, and “%s” has more"),
                      NQ_MAX_LABEL, bare);
  g_strlcpy (self->text, bare, sizeof self->text);
  return TRUE;
}

static int
find_name (const char *const *names, const char *name)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp (names[i], name) == 0)
      return i;
  return -1;
}

static gboolean
read_square (char **numbers, int size, NqSquare *square, GError **error)
{
  *square = (NqSquare){ (int) g_ascii_strtoll (numbers[0], NULL, 10),
                        (int) g_ascii_strtoll (numbers[1], NULL, 10) };
  return nq_square_on_board (*square, size) ||
         nq_refuse (error, _ ("%d,%d is off the board: its rows and columns run from 0 to %d"),
                    square->row, square->column, size - 1);
}

gboolean
nq_square_parse (NqSquare *square, const char *text, int size, GError **error)
{
  static GRegex *regex;
  g_autofree char *spaced = g_strconcat (" ", text, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) words = NULL;

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new ("^" SQUARE "$", 0, 0, NULL));
  if (!g_regex_match (regex, spaced, 0, &match))
    return nq_refuse (
        error,
        _ ("“%s” is no square. Write a row and a column like 2,3, with a semicolon between squares"),
        text);
  words = g_match_info_fetch_all (match);
  return read_square (words + 1, size, square, error);
}

gboolean
nq_annotation_parse (NqAnnotation *self, const char *text, int size, GError **error)
{
  static GRegex *regex;
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) words = NULL;
  const char *rest;
  int pen;

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new (ANNOTATION, G_REGEX_CASELESS, 0, NULL));
  if (!g_regex_match (regex, valid, 0, &match))
    return nq_refuse (
        error,
        _ ("“%s” is no annotation. Write one like “arrow 0,0 3,3 red”, “ring 1,2”, “cross 1,2”, “shade 1,2” or “label 1,2 safe”"),
        valid);

  words = g_match_info_fetch_all (match);
  rest = g_strv_length (words) > 6 ? words[6] : nq_pen_names[0];
  *self = (NqAnnotation){ MAX (find_name (nq_annotation_names, words[1]), 0) };
  if (!read_square (words + 2, size, &self->square, error) ||
      (self->kind == NQ_ANNOTATION_ARROW && !read_square (words + 4, size, &self->to, error)))
    return FALSE;
  if (self->kind == NQ_ANNOTATION_LABEL)
    return nq_annotation_set_text (self, rest, error);
  if (self->kind == NQ_ANNOTATION_ARROW && nq_square_equal (self->square, self->to))
    return nq_refuse (error, _ ("An arrow needs two different squares"));

  pen = find_name (nq_pen_names, rest);
  self->pen = MAX (pen, 0);
  return pen >= 0 ||
         nq_refuse (error, _ ("The colours are blue, red, green and yellow, not “%s”"), rest);
}

char *
nq_annotation_format (const NqAnnotation *self)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %d,%d", nq_annotation_names[self->kind], self->square.row,
                   self->square.column);
  if (self->kind == NQ_ANNOTATION_ARROW)
    g_string_append_printf (text, " %d,%d", self->to.row, self->to.column);
  if (self->kind == NQ_ANNOTATION_LABEL)
    g_string_append_printf (text, " %s", self->text);
  else if (self->pen != NQ_PEN_BLUE)
    g_string_append_printf (text, " %s", nq_pen_names[self->pen]);
  return g_string_free (text, FALSE);
}

/* The place of the one of the same kind on the same squares, or else the length. */
static int
find_place (const NqAnnotations *self, const NqAnnotation *like)
{
  int place = self->n_fixed;

  for (const NqAnnotation *item = self->items + place; place < self->length; place++, item++)
    if (item->kind == like->kind && nq_square_equal (item->square, like->square) &&
        (item->kind != NQ_ANNOTATION_ARROW || nq_square_equal (item->to, like->to)))
      break;
  return place;
}

const NqAnnotation *
nq_annotations_find (const NqAnnotations *self, NqAnnotationKind kind, NqSquare square)
{
  int place = find_place (self, &(NqAnnotation){ kind, .square = square });

  return place < self->length ? &self->items[place] : NULL;
}

gboolean
nq_annotations_add (NqAnnotations *self, NqAnnotation annotation, GError **error)
{
  int place = find_place (self, &annotation);

  if (place == NQ_MAX_ANNOTATIONS)
    return nq_refuse (error, _ ("A board holds at most 1,024 annotations"));
  self->items[place] = annotation;
  self->length = MAX (self->length, place + 1);
  return TRUE;
}

gboolean
nq_annotations_toggle (NqAnnotations *self, NqAnnotation annotation, GError **error)
{
  int place = find_place (self, &annotation);
  NqAnnotation *old = place < self->length ? &self->items[place] : NULL;
  gboolean is_label = annotation.kind == NQ_ANNOTATION_LABEL;
  gboolean is_same = old != NULL && (is_label ? g_str_equal (old->text, annotation.text)
                                              : old->pen == annotation.pen);

  if (!is_same && !(is_label && *annotation.text == '\0'))
    return nq_annotations_add (self, annotation, error);
  if (old != NULL)
    memmove (old, old + 1, (--self->length - place) * sizeof *old);
  return TRUE;
}

void
nq_annotations_turn (NqAnnotations *self, NqSymmetry symmetry, int size)
{
  for (NqAnnotation *item = self->items; item < self->items + self->length; item++)
    {
      item->square = nq_symmetry_map_square (symmetry, size, item->square);
      if (item->kind == NQ_ANNOTATION_ARROW)
        item->to = nq_symmetry_map_square (symmetry, size, item->to);
    }
}

gboolean
nq_annotations_explain (NqAnnotations *self,
                        const NqPosition *position,
                        int row,
                        guint32 columns,
                        GError **error)
{
  gboolean is_attacked = FALSE;

  for (guint32 rest = columns & nq_full_row (position->size); rest != 0; rest &= rest - 1)
    {
      NqSquare square = { row, nq_first_column (rest) };
      NqSquare attacker = nq_position_find_attacker (position, square);

      if (attacker.row < 0)
        continue;
      is_attacked = TRUE;
      if (!nq_annotations_add (
              self, (NqAnnotation){ NQ_ANNOTATION_ARROW, NQ_PEN_RED, attacker, square }, error))
        return FALSE;
    }
  return is_attacked ||
         nq_refuse (error, "%s",
                    nq_count_columns (columns) == 1 ? _ ("No queen attacks this square")
                                                    : _ ("No queen attacks this row"));
}

static char *
describe (const NqAnnotation *self, NqSquare first)
{
  static const char *const pens[] = { NC_ ("pen", "blue"), NC_ ("pen", "red"), NC_ ("pen", "green"),
                                      NC_ ("pen", "yellow") };
  const char *pen = g_dpgettext2 (NULL, "pen", pens[self->pen]);
  NqSquare at = { self->square.row + first.row, self->square.column + first.column };

  if (self->kind == NQ_ANNOTATION_LABEL)
    return g_strdup_printf (_ ("The label “%s” on (%d, %d)."), self->text, at.row, at.column);
  if (self->kind == NQ_ANNOTATION_ARROW)
    /* Translators: %s is a colour. */
    return g_strdup_printf (_ ("A %s arrow from (%d, %d) to (%d, %d)."), pen, at.row, at.column,
                            self->to.row + first.row, self->to.column + first.column);
  return g_strdup_printf (self->kind == NQ_ANNOTATION_RING    ? _ ("A %s ring on (%d, %d).")
                          : self->kind == NQ_ANNOTATION_CROSS ? _ ("A %s cross on (%d, %d).")
                                                              : _ ("A %s shade on (%d, %d)."),
                          pen, at.row, at.column);
}

static char *
describe_some (const NqAnnotations *self, const NqSquare *square, NqSquare first)
{
  GString *text = g_string_new (NULL);

  for (const NqAnnotation *item = self->items; item < self->items + self->length; item++)
    if (square == NULL || nq_square_equal (item->square, *square) ||
        (item->kind == NQ_ANNOTATION_ARROW && nq_square_equal (item->to, *square)))
      {
        g_autofree char *sentence = describe (item, first);

        g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
      }
  return g_string_free (text, FALSE);
}

char *
nq_annotations_describe (const NqAnnotations *self, NqSquare first)
{
  return describe_some (self, NULL, first);
}

char *
nq_annotations_describe_square (const NqAnnotations *self, NqSquare square, NqSquare first)
{
  return describe_some (self, &square, first);
}
