/* Notations that name a board's parts: our own TikZ pictures, and CSPLib's parameter files. */

#include "text/read/nq-interpret.h"

#include <glib/gi18n.h>

typedef enum
{
  SIZE,
  QUEENS,
  BLOCKS,
  N_PARTS
} Part;

typedef struct
{
  NqNotation notation;
  const char *keyword; /* starts every statement */
  const char *names[N_PARTS];
  const char *filler; /* may stand between a statement's numbers */
  int block_base;
} Dialect;

static const Dialect dialects[] = {
  { NQ_NOTATION_TIKZ, "\\def\\", { "boardsize", "queens", "blocks" }, "{/, \t\n", 0 },
  { NQ_NOTATION_CSPLIB, "letting ", { "n", "init", "blocks" }, "=be[](), \t\n", 1 },
};

/* Finds the next statement, moves @next past its name, and counts the lines on the way. */
static gboolean
find_part (const Dialect *dialect, const char **next, guint *line, Part *part)
{
  for (; **next != '\0'; *line += *(*next)++ == '\n')
    {
      const char *name = *next;

      if (*name != *dialect->keyword ||
          strncmp (name, dialect->keyword, strlen (dialect->keyword)) != 0)
        continue;
      name += strlen (dialect->keyword);
      name += strspn (name, " ");
      for (*part = 0; *part < N_PARTS; ++*part)
        {
          gsize length = strlen (dialect->names[*part]);

          if (strncmp (name, dialect->names[*part], length) == 0 && !g_ascii_isalpha (name[length]))
            {
              *next = name + length;
              return TRUE;
            }
        }
    }
  return FALSE;
}

static const Dialect *
find_dialect (const NqSource *source)
{
  for (gsize i = 0; i < G_N_ELEMENTS (dialects); i++)
    {
      const char *next = strstr (source->text->str, dialects[i].keyword);
      guint line = 0;
      Part part;

      if (next != NULL && find_part (&dialects[i], &next, &line, &part))
        return &dialects[i];
    }
  return NULL;
}

gboolean
nq_source_has_names (const NqSource *source)
{
  return find_dialect (source) != NULL;
}

static gboolean
take_number (const Dialect *dialect, const char **next, int *number)
{
  const char *start = *next + strspn (*next, dialect->filler);
  gint64 value;

  if (!g_ascii_isdigit (start[*start == '-']))
    return FALSE;
  value = g_ascii_strtoll (start, (char **) next, 10);
  *number = (int) CLAMP (value, -NQ_MAX_NUMBER, NQ_MAX_NUMBER);
  return TRUE;
}

/* Whether the list at @start is over where its numbers @end. CSPLib may add “; int(…)” to one. */
static gboolean
is_closed (const Dialect *dialect, const char *start, const char *end)
{
  int depth = 0;

  end += strspn (end, dialect->filler);
  for (const char *next = start; next < end; next++)
    depth += (strchr ("([{", *next) != NULL) - (strchr (")]", *next) != NULL);
  return depth <= 0 || *end == '}' || *end == ';';
}

static gboolean
take_squares (NqSource *source,
              const Dialect *dialect,
              const char *next,
              guint line,
              int size,
              int base,
              guint32 *masks,
              GError **error)
{
  const char *start = next;
  int row;
  int column;

  while (take_number (dialect, &next, &row))
    {
      if (!take_number (dialect, &next, &column))
        return nq_source_fail (source, line, NQ_READ_ERROR_FAILED, error,
                               _ ("The last square of this list has a row but no column"));
      if (!nq_square_on_board ((NqSquare){ row - base, column - base }, size))
        return nq_source_fail (
            source, line, NQ_READ_ERROR_FAILED, error,
            _ ("(%d, %d) is off the board: here rows and columns run from %d to %d"), row, column,
            base, size - 1 + base);
      masks[row - base] |= nq_bit (column - base);
    }
  return is_closed (dialect, start, next) ||
         nq_source_fail (source, line, NQ_READ_ERROR_FAILED, error,
                         _ ("This list of squares has something in it that is not a number"));
}

/* The first size that the text states, which may come after its lists. */
static int
find_size (const NqSource *source, const Dialect *dialect)
{
  const char *next = source->text->str;
  guint line = source->n_lines_above + 1;
  int size;

  for (Part part; find_part (dialect, &next, &line, &part);)
    if (part == SIZE && take_number (dialect, &next, &size))
      return size;
  return source->options.size;
}

gboolean
nq_read_named (NqSource *source, NqReading *reading, GError **error)
{
  const Dialect *dialect = find_dialect (source);
  const char *next = source->text->str;
  int size = find_size (source, dialect);
  gboolean has_size = FALSE;
  NqReadBoard board = { { 1 } };
  guint line = source->n_lines_above + 1;

  if (size == 0)
    return nq_source_fail (source, 0, NQ_READ_ERROR_NEEDS_SIZE, error,
                           _ ("These squares do not show how large the board is"));

  for (Part part; find_part (dialect, &next, &line, &part);)
    {
      const char *numbers = next;

      /* Each size after the first starts another board. */
      if (part == SIZE && has_size)
        {
          nq_read_boards_add (reading->boards, &board);
          board = (NqReadBoard){ { line } };
          take_number (dialect, &numbers, &size);
        }
      has_size |= part == SIZE;
      board.shape.width = board.shape.height = size;

      if (!nq_job_advance (source->job,
                           (double) (next - source->text->str) / (double) source->text->len,
                           error) ||
          !nq_source_check_size (source, line, size, error) ||
          (part == QUEENS &&
           !take_squares (source, dialect, next, line, size, 0, board.position.queens, error)) ||
          (part == BLOCKS && !take_squares (source, dialect, next, line, size, dialect->block_base,
                                            board.position.blocks, error)))
        return FALSE;
    }

  nq_read_boards_add (reading->boards, &board);
  reading->notation = dialect->notation;
  reading->size = size;
  return TRUE;
}
