/* Rewrites three ways to lay boards out as ordinary ones. Every line keeps its number. */

#include "text/read/nq-source.h"

/* Row labels and a frame. */
#define MARGIN "0123456789| "

typedef struct
{
  const char *start;
  const char *first, *last; /* of its marks, which stand between its margins; @last is past them */
  const char *next;         /* line */
} Row;

/* Lines of nothing but spaces, queens and one other symbol. */
typedef struct
{
  Row rows[NQ_MAX_SIZE];
  int height;
  char empty; /* 0 if every empty square is blank */
} Block;

/* Where on a line the columns are. */
typedef struct
{
  int origin;
  int pitch;
  gboolean has_bare_queens; /* some board has no other mark */
} Lattice;

static const char *
skip_line (const char *line)
{
  const char *end = strchrnul (line, '\n');

  return end + (*end != '\0');
}

static gboolean
take_row (Block *block, const char *line)
{
  Row row = { line, line + strspn (line, MARGIN), .next = skip_line (line) };
  char empty = block->empty;

  for (row.last = row.next; row.last > row.first && strchr (MARGIN "\n", row.last[-1]) != NULL;)
    row.last--;
  for (const char *mark = row.first; mark < row.last; mark++)
    {
      if (empty == 0 && (strchr ("._-*#+xXoO", *mark) != NULL || (guint8) *mark > NQ_ELLIPSIS))
        empty = *mark;
      if (*mark != ' ' && *mark != 'Q' && (*mark != empty || mark[1] == empty))
        return FALSE;
    }
  if (row.first == row.last || block->height == NQ_MAX_SIZE)
    return FALSE;
  block->empty = empty;
  block->rows[block->height++] = row;
  return TRUE;
}

/* Moves @line past the block that starts there, or else past that one line. */
static void
take_block (Block *block, const char **line)
{
  block->height = 0;
  block->empty = 0;
  while (take_row (block, *line))
    *line = block->rows[block->height - 1].next;
  if (block->height == 0)
    *line = skip_line (*line);
}

/* The widest one on which every mark of the text lies. */
static Lattice
find_lattice (const char *text)
{
  Lattice lattice = { -1 };
  Block block;

  for (const char *line = text; *line != '\0';)
    {
      take_block (&block, &line);
      lattice.has_bare_queens |= block.height >= NQ_CONVINCING && block.empty == 0;
      for (int i = 0; i < block.height && block.height >= NQ_CONVINCING; i++)
        for (const char *mark = block.rows[i].first; mark < block.rows[i].last;
             mark += 1 + strspn (mark + 1, " "))
          {
            int offset = (int) (mark - block.rows[i].start);
            int rest = lattice.origin < 0 ? 0 : abs (offset - lattice.origin);

            for (int divisor; rest > 0; lattice.pitch = divisor)
              rest = lattice.pitch % (divisor = rest);
            lattice.origin = lattice.origin < 0 ? offset : MIN (lattice.origin, offset);
          }
    }
  return lattice;
}

static char
get_square (const Row *row, Lattice lattice, int column)
{
  gssize offset = lattice.origin + (gssize) column * lattice.pitch;

  return offset >= row->first - row->start && offset < row->last - row->start ? row->start[offset]
                                                                              : ' ';
}

/* How wide a block is whose empty squares are blank, all of them or just those of one colour.
 * It is 0 for any other, in which a blank is a gap or a slip. */
static int
measure_blank_board (const Block *block, Lattice lattice)
{
  int width = MAX (block->height, NQ_CONVINCING);
  guint blank_colors = 0;
  guint marked_colors = 0;

  if (lattice.pitch == 0)
    return 0;
  for (int row = 0; row < block->height; row++)
    {
      gssize reach = block->rows[row].last - block->rows[row].start - 1 - lattice.origin;

      width = (int) CLAMP (reach / lattice.pitch + 1, width, NQ_MAX_SIZE + 1);
      for (int column = 0; column < block->height; column++)
        {
          char square = get_square (&block->rows[row], lattice, column);

          blank_colors |= (square == ' ') << (row + column) % 2;
          marked_colors |= (square != ' ' && square != 'Q') << (row + column) % 2;
        }
    }
  if (block->empty == 0)
    return lattice.has_bare_queens ? width : 0;
  return width == block->height && (blank_colors ^ marked_colors) == 3 ? width : 0;
}

/* In a row with gaps between its squares, a queen that touches her neighbour gets one too. */
static void
append_row (GString *text, const Row *row)
{
  gboolean has_gaps = memchr (row->first, ' ', row->last - row->first) != NULL;

  for (const char *next = row->start; next < row->next; next++)
    {
      if (has_gaps && next > row->first && next < row->last && *next != ' ' && next[-1] != ' ')
        g_string_append_c (text, ' ');
      g_string_append_c (text, *next);
    }
}

static void
space_out_squares (NqSource *self)
{
  Lattice lattice = find_lattice (self->text->str);
  g_autoptr (GString) text = g_string_sized_new (self->text->len);
  Block block;

  for (const char *line = self->text->str, *start = line; *line != '\0'; start = line)
    {
      int width;

      take_block (&block, &line);
      width = measure_blank_board (&block, lattice);
      if (block.height == 0)
        g_string_append_len (text, start, line - start);
      for (int row = 0; row < block.height; row++)
        if (width > 0)
          for (int column = 0; column < width; column++)
            g_string_append_printf (
                text, "%c%c", get_square (&block.rows[row], lattice, column) == 'Q' ? 'Q' : '.',
                column + 1 < width ? ' ' : '\n');
        else
          append_row (text, &block.rows[row]);
    }
  g_string_assign (self->text, text->str);
}

/* Past its title, a list has several digits and no word. */
static gboolean
is_list (const char *start, const char *end)
{
  int n_digits = 0;

  for (const char *next = start; next < end; next++)
    {
      if (g_ascii_isalpha (next[0]) && g_ascii_isalpha (next[1]))
        return FALSE;
      n_digits += g_ascii_isdigit (*next);
    }
  return n_digits >= NQ_CONVINCING;
}

/* A full stop that ends every list is no empty row, as it is in the one list “1 3 0 2 .”. */
static void
drop_full_stops (NqSource *self)
{
  g_autoptr (GPtrArray) stops = g_ptr_array_new ();
  int n_signs = 0;

  for (const char *line = self->text->str; *line != '\0'; line = skip_line (line))
    {
      const char *end = strchrnul (line, '\n');
      const char *colon = memrchr (line, ':', end - line);
      const char *start = colon != NULL ? colon + 1 : line;
      char *stop = memchr (start, '.', end - start);
      gboolean has_stop = stop != NULL && stop + 1 + strspn (stop + 1, " ") == end;

      if (has_stop)
        g_ptr_array_add (stops, stop);
      if (!is_list (start, end))
        continue;
      if (!has_stop)
        return;
      n_signs +=
          1 + (start + strspn (start, "0123456789, \t") < stop || g_ascii_isdigit (stop[-1]));
    }
  for (guint i = 0; i < stops->len && n_signs > 1; i++)
    *(char *) stops->pdata[i] = ' ';
}

void
nq_source_tidy (NqSource *self)
{
  if (strstr (self->text->str, " Q") != NULL || strstr (self->text->str, "Q ") != NULL)
    space_out_squares (self);
  drop_full_stops (self);
}
