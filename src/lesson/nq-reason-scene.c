#include "lesson/nq-reason-scene.h"

#include "core/nq-clash.h"

#include <glib/gi18n.h>

static char *
count_lines (NqFamily family, guint64 lines)
{
  int count = __builtin_popcountll (lines);

  switch (family)
    {
    case NQ_ROWS:
      return g_strdup_printf (ngettext ("%d row", "%d rows", count), count);
    case NQ_COLUMNS:
      return g_strdup_printf (ngettext ("%d column", "%d columns", count), count);
    case NQ_RISING_DIAGONALS:
      return g_strdup_printf (ngettext ("%d rising diagonal", "%d rising diagonals", count), count);
    default:
      return g_strdup_printf (ngettext ("%d falling diagonal", "%d falling diagonals", count),
                              count);
    }
}

char *
nq_reasons_describe (const NqReasons *reasons, int index, int size, NqCoordinates coordinates)
{
  const NqReason *reason = &reasons->items[index];
  NqLabel square = nq_coordinates_name_square (coordinates, size, reason->square);
  g_autofree char *line = nq_coordinates_name_line (coordinates, size, reason->family == NQ_ROWS,
                                                    nq_first_column (reason->lines));
  g_autofree char *lines = count_lines (reason->family, reason->lines);
  g_autofree char *across =
      count_lines (reason->family == NQ_ROWS ? NQ_COLUMNS : NQ_ROWS, reason->across);

  if (reason->kind == NQ_REASON_LAST_SQUARE)
    /* Translators: %s is such as “row 2”. */
    return g_strdup_printf (index > 0 ? _ ("That leaves %s one safe square.")
                                      : _ ("Only one safe square is left in %s."),
                            line);
  if (reason->kind == NQ_REASON_EMPTIES_LINE)
    /* Translators: a square, and a line such as “row 2”. */
    return g_strdup_printf (_ ("A queen on %s would leave %s no safe square."), square.text, line);
  /* Translators: a square, and then such as “3 rows” and “2 columns”. */
  return g_strdup_printf (_ ("With a queen on %s, these %s would have only %s between them."),
                          square.text, lines, across);
}

static void
annotate (NqScene *scene, NqAnnotationKind kind, NqPenColor pen, NqSquare square, NqSquare to)
{
  nq_annotations_add (&scene->annotations, (NqAnnotation){ kind, pen, square, to }, NULL);
  scene->annotations.n_fixed = scene->annotations.length;
}

static gboolean
is_on (NqFamily family, guint64 lines, NqSquare square)
{
  return (lines >> nq_family_find_line (family, square) & 1) != 0;
}

void
nq_reasons_draw (const NqReasons *reasons, int index, NqScene *scene)
{
  const NqReason *reason = &reasons->items[index];
  NqPuzzle whole = nq_puzzle_new (scene->position.size);
  NqPuzzle open = nq_puzzle_from_position (&scene->position);
  NqPuzzle after;

  for (int i = 0; i < index; i++)
    {
      nq_puzzle_block (&open, reasons->items[i].square);
      annotate (scene, NQ_ANNOTATION_CROSS, NQ_PEN_RED, reasons->items[i].square, NQ_NO_SQUARE);
    }
  after = open;
  if (reason->kind != NQ_REASON_LAST_SQUARE)
    {
      nq_puzzle_pin (&after, reason->square);
      nq_scene_mark (scene, NQ_MARK_GHOST, reason->square);
    }

  NQ_FOR_EACH_SQUARE (square, whole.allowed, whole.size)
    if (is_on (reason->family, reason->lines, square))
      {
        gboolean stays = (after.allowed[square.row] & nq_bit (square.column)) != 0;

        annotate (scene, NQ_ANNOTATION_SHADE,
                  stays && reason->kind == NQ_REASON_TOO_FEW ? NQ_PEN_GREEN : NQ_PEN_YELLOW, square,
                  NQ_NO_SQUARE);
        if (!stays && (open.allowed[square.row] & nq_bit (square.column)) != 0)
          annotate (scene, NQ_ANNOTATION_ARROW, NQ_PEN_RED, reason->square, square);
      }
  nq_scene_show_attacked (scene);
}

static gboolean
find_shortage (const NqPosition *position, NqPuzzle *puzzle, NqShortage *shortage)
{
  *puzzle = nq_puzzle_from_position (position);
  return nq_clashes_get_kinds (position) == 0 && nq_shortage_find (puzzle, shortage);
}

static char *
count_shortage (const NqShortage *shortage)
{
  int size = shortage->left.size;
  int count = __builtin_popcountll (shortage->lines[0]);
  g_autofree char *first = count_lines (shortage->families[0], shortage->lines[0]);
  g_autofree char *second = count_lines (shortage->families[1], shortage->lines[1]);

  if (shortage->families[0] > NQ_COLUMNS)
    return g_strdup_printf (
        _ ("All the safe squares lie on %d diagonals, and each of those takes only one of the %d queens."),
        count + __builtin_popcountll (shortage->lines[1]), size);
  if (count == size && size > 1)
    /* Translators: %s is such as “23 falling diagonals”. */
    return g_strdup_printf (_ ("These %d queens have only %s between them."), size, second);
  if (count > 1)
    /* Translators: such as “3 rows” and “2 columns”. */
    return g_strdup_printf (_ ("These %s have only %s between them."), first, second);
  return g_strdup (shortage->families[0] == NQ_ROWS
                       ? _ ("The yellow row has no safe square left.")
                       : _ ("The yellow column has no safe square left."));
}

char *
nq_shortage_describe (const NqPosition *position)
{
  NqShortage shortage;
  NqPuzzle puzzle;
  g_autofree char *count =
      find_shortage (position, &puzzle, &shortage) ? count_shortage (&shortage) : NULL;

  if (count == NULL || memcmp (&puzzle, &shortage.left, sizeof puzzle) == 0)
    return g_steal_pointer (&count);
  /* Translators: %s is a sentence such as “These 3 rows have only 2 columns between them.” */
  return g_strdup_printf (
      _ ("A queen on a red square would leave the others too few lines, so leave those out. %s"),
      count);
}

/* An arrow along each line that is counted, through the squares that count. */
static void
draw_lines (NqScene *scene, const NqPuzzle *squares, NqFamily family, guint64 lines)
{
  for (; lines != 0; lines &= lines - 1)
    {
      NqSquare first = NQ_NO_SQUARE;
      NqSquare last = NQ_NO_SQUARE;

      NQ_FOR_EACH_SQUARE (square, squares->allowed, squares->size)
        if (is_on (family, lines & -lines, square))
          {
            first = first.row < 0 ? square : first;
            last = square;
          }
      annotate (scene, nq_square_equal (first, last) ? NQ_ANNOTATION_RING : NQ_ANNOTATION_ARROW,
                NQ_PEN_BLUE, first, last);
    }
}

void
nq_shortage_draw (NqScene *scene)
{
  NqPuzzle whole = nq_puzzle_new (scene->position.size);
  NqShortage shortage;
  NqPuzzle puzzle;
  NqPuzzle counted;
  gboolean is_cover;

  if (!find_shortage (&scene->position, &puzzle, &shortage))
    return;
  is_cover = shortage.families[0] > NQ_COLUMNS;
  counted = shortage.left;
  NQ_FOR_EACH_SQUARE (square, whole.allowed, whole.size)
    if (!is_cover && !is_on (shortage.families[0], shortage.lines[0], square))
      nq_puzzle_block (&counted, square);
  draw_lines (scene, &counted, shortage.families[1], shortage.lines[1]);
  draw_lines (scene, &counted, shortage.families[0], is_cover ? shortage.lines[0] : 0);

  NQ_FOR_EACH_SQUARE (square, whole.allowed, whole.size)
    if ((puzzle.allowed[square.row] & ~shortage.left.allowed[square.row] &
         nq_bit (square.column)) != 0)
      annotate (scene, NQ_ANNOTATION_SHADE, NQ_PEN_RED, square, NQ_NO_SQUARE);
    else if (!is_cover && __builtin_popcountll (shortage.lines[0]) < MAX (whole.size, 2) &&
             is_on (shortage.families[0], shortage.lines[0], square))
      annotate (scene, NQ_ANNOTATION_SHADE, NQ_PEN_YELLOW, square, NQ_NO_SQUARE);
  nq_scene_show_attacked (scene);
}
