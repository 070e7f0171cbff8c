#include "text/read/nq-doubts.h"

#include "text/read/nq-lines.h"

#include <glib/gi18n.h>

gboolean
nq_source_has_one_list (const NqSource *self, const NqReading *reading)
{
  guint n_boards = nq_read_boards_get_length (reading->boards);
  guint first = n_boards > 0 ? nq_read_boards_get_shape (reading->boards, 0)->line : 0;
  guint last = n_boards > 0 ? nq_read_boards_get_shape (reading->boards, n_boards - 1)->line : 0;
  guint line = self->n_lines_above + 1;
  guint opened = 0;
  int depth = 0;

  for (const char *next = self->text->str; *next != '\0'; line += *next++ == '\n')
    if ((*next == '[' || *next == '{') && depth++ == 0)
      {
        if (opened > 0 && line <= last && line >= first && strchr ("[{", next[1]) != NULL)
          return FALSE;
        opened = line <= first ? line : opened;
      }
    else if ((*next == ']' || *next == '}') && depth > 0 && --depth == 0 && line < last)
      opened = 0;
  return opened > 0 && (first < last || depth > 0 || reading->is_nested ||
                        strstr (self->text->str, "[[") != NULL);
}

/* The size that the board is a solution for, or 0. Squares do not show the size of their board, so
 * those of a smaller one are read into a corner. */
static int
find_solved_size (const NqReading *reading, guint index)
{
  NqReadBoard board = nq_read_boards_get (reading->boards, index);
  int size = nq_position_count_queens (&board.position);
  int top = reading->notation == NQ_NOTATION_ALGEBRAIC ? reading->size - size : 0;
  NqReadBoard corner = { { 0, size, size, board.shape.fault }, { size } };

  if (reading->notation != NQ_NOTATION_PAIRS && reading->notation != NQ_NOTATION_ALGEBRAIC)
    return nq_read_board_is_solution (&board) ? board.shape.height : 0;
  if (size < NQ_CONVINCING || size > reading->size)
    return 0;
  for (int row = 0; row < size; row++)
    corner.position.queens[row] = board.position.queens[top + row] & nq_full_row (size);
  return nq_read_board_is_solution (&corner) ? size : 0;
}

/* The first line that is [] and nothing else, or 0. */
static guint
find_empty_answer (const NqSource *self)
{
  const char *text = self->text->str;
  guint line = self->n_lines_above + 1;

  for (const char *next = text; *next != '\0'; line += *next++ == '\n')
    if (next[0] == '[' && next[1] == ']' && (next == text || next[-1] == '\n') &&
        (next[2] == '\n' || next[2] == '\0'))
      return line;
  return 0;
}

gboolean
nq_source_check_one_size (const NqSource *self,
                          const NqReading *reading,
                          NqLeftOvers left_overs,
                          GError **error)
{
  gboolean shows_size = reading->notation < NQ_NOTATION_PAIRS;
  guint empty_line = find_empty_answer (self);
  guint own_line = 0;
  guint other_line = 0;
  int other_size = 0;

  for (guint i = 0; i < nq_read_boards_get_length (reading->boards); i++)
    {
      const NqShape *shape = nq_read_boards_get_shape (reading->boards, i);
      int size = shows_size && shape->height == reading->size ? 0 : find_solved_size (reading, i);

      if (size == reading->size || (size == 0 && shape->height == reading->size))
        own_line = own_line > 0 ? own_line : shape->line;
      else if (size > 0 && other_line == 0 && (left_overs.sizes >> size & 1) == 0 &&
               !(own_line == 0 && left_overs.from_line > 0 && shape->line >= left_overs.from_line))
        {
          other_line = shape->line;
          other_size = size;
        }
    }
  if (own_line > 0 && empty_line > 0)
    return nq_source_fail (
        self, empty_line, NQ_READ_ERROR_NEEDS_SIZE, error,
        _ ("This is an empty answer, but line %u has a board, and no heading such as “n = %d” parts them"),
        own_line, reading->size);
  if (own_line == 0 || other_line == 0 || nq_source_has_one_list (self, reading))
    return TRUE;
  return nq_source_fail (
      self, other_line, NQ_READ_ERROR_NEEDS_SIZE, error,
      _ ("This is a solution for n = %d, but the board on line %u is for n = %d, and no heading such as “n = %d” parts them"),
      other_size, own_line, reading->size, other_size);
}

/* How many queens @board has that @other has not. */
static int
count_new (const NqPosition *board, const NqPosition *other)
{
  int count = 0;

  for (int row = 0; row < NQ_MAX_SIZE; row++)
    count += nq_count_columns (board->queens[row] & ~other->queens[row]);
  return count;
}

static gboolean
check_not_steps (const NqSource *self, const NqReading *reading, GError **error)
{
  guint n_boards = nq_read_boards_get_length (reading->boards);
  guint line = 0; /* of the first board that the next one adds to */

  /* A search starts with an unfinished board. After one, it adds queens, or takes some back and
   * places one. */
  for (guint i = 0; i + 1 < n_boards; i++)
    {
      NqReadBoard board = nq_read_boards_get (reading->boards, i);
      NqReadBoard next;

      if (nq_position_count_queens (&board.position) >= reading->size)
        {
          if (i == 0)
            return TRUE;
          continue;
        }
      next = nq_read_boards_get (reading->boards, i + 1);
      if (board.shape.fault != NQ_SHAPE_FAULT_NONE || board.shape.height > reading->size ||
          (board.shape.height < reading->size && reading->notation != NQ_NOTATION_COLUMNS))
        return TRUE;
      if (count_new (&next.position, &board.position) > 1 &&
          !nq_position_is_empty (&board.position))
        return TRUE;
      if (line == 0 && count_new (&board.position, &next.position) == 0 &&
          count_new (&next.position, &board.position) > 0)
        line = board.shape.line;
    }
  return line == 0 || nq_source_has_one_list (self, reading) ||
         nq_source_fail (
             self, line, NQ_READ_ERROR_FAILED, error,
             _ ("From here on the boards show a search on its way, so it is not clear which are the answer. Print only the finished boards."));
}

/* How far the board at @index is from the one before it, in lines. Those with words count twice. */
static guint
measure_gap (const NqSource *self, const NqReading *reading, guint index)
{
  guint first = nq_read_boards_get_shape (reading->boards, index - 1)->line;
  guint last = nq_read_boards_get_shape (reading->boards, index)->line;
  guint gap = last - first;

  for (NqTextLine line = { 0 }; nq_source_next_line (self, &line) && line.number < last;)
    gap += line.number > first;
  return gap;
}

/* A second run starts with the first board again, after a wider gap than the boards have. */
static gboolean
check_not_rerun (const NqSource *self, const NqReading *reading, GError **error)
{
  guint n_boards = nq_read_boards_get_length (reading->boards);

  for (guint i = 1; 2 * i <= n_boards; i++)
    if (n_boards % i == 0)
      {
        NqReadBoard first = nq_read_boards_get (reading->boards, 0);
        NqReadBoard board = nq_read_boards_get (reading->boards, i);

        if (memcmp (board.position.queens, first.position.queens, sizeof first.position.queens) ==
            0)
          return measure_gap (self, reading, i) <= measure_gap (self, reading, 1) ||
                 nq_source_has_one_list (self, reading) ||
                 nq_source_fail (
                     self, board.shape.line, NQ_READ_ERROR_FAILED, error,
                     _ ("The boards from line %u start again here, so this may be a second run. Check one run at a time."),
                     first.shape.line);
      }
  return TRUE;
}

gboolean
nq_source_check_one_run (const NqSource *self, const NqReading *reading, GError **error)
{
  return check_not_steps (self, reading, error) && check_not_rerun (self, reading, error);
}
