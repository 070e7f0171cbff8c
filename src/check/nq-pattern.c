#include "check/nq-pattern.h"

#include "check/nq-fault.h"
#include "core/nq-clash.h"

#include <glib/gi18n.h>

#define DIAGONALS (1 << NQ_CLASH_FALLING | 1 << NQ_CLASH_RISING)

static NqPatternKind
compare_neighbours (const NqReadBoards *boards, int size)
{
  NqPosition before = nq_read_boards_get (boards, 0).position;
  gboolean has_grown = FALSE;

  for (guint i = 1; i < nq_read_boards_get_length (boards); i++)
    {
      NqPosition after = nq_read_boards_get (boards, i).position;

      for (int row = 0; row < MAX (before.size, after.size); row++)
        {
          if (before.queens[row] & ~after.queens[row])
            return NQ_PATTERN_NONE;
          has_grown |= before.queens[row] != after.queens[row];
        }
      before = after;
    }
  if (!has_grown)
    return NQ_PATTERN_SAME;
  return nq_position_count_queens (&before) > size ? NQ_PATTERN_PILE : NQ_PATTERN_NONE;
}

static void
add_clashes (NqPattern *self, const NqPosition *board)
{
  NqClash clashes[NQ_N_CLASH_KINDS * NQ_MAX_SIZE];
  int count = nq_clashes_find (board, clashes, G_N_ELEMENTS (clashes));

  for (const NqClash *clash = clashes; clash < clashes + count; clash++)
    {
      self->lines |= 1 << clash->kind;
      self->rows &= nq_bit (clash->first.row) | nq_bit (clash->second.row);
      self->columns &= nq_bit (clash->first.column) | nq_bit (clash->second.column);
      self->distances |= nq_bit (clash->second.row - clash->first.row);
    }
}

NqPattern
nq_pattern_find (const NqReadBoards *boards, const GArray *wrong, int size)
{
  NqPattern self = { NQ_PATTERN_CLASHES, size, .rows = G_MAXUINT32, .columns = G_MAXUINT32 };
  guint length = nq_read_boards_get_length (boards);
  NqPatternKind kind = length > 1 ? compare_neighbours (boards, size) : NQ_PATTERN_NONE;

  if (kind != NQ_PATTERN_NONE || wrong->len < 2)
    return (NqPattern){ length == 0 ? NQ_PATTERN_EMPTY : kind };
  for (guint i = 0; i < wrong->len; i++)
    {
      NqReadBoard board = nq_read_boards_get (boards, g_array_index (wrong, guint, i));

      if (nq_fault_find (&board, size) != NQ_FAULT_ATTACK)
        return (NqPattern){ NQ_PATTERN_NONE };
      add_clashes (&self, &board.position);
    }
  return self;
}

static const char *
name_lines (guint lines)
{
  switch (lines)
    {
    case 1 << NQ_CLASH_ROW:
      /* Translators: this and the next four go into “Every clash is %s.” */
      return _ ("in a row");
    case 1 << NQ_CLASH_COLUMN:
      return _ ("in a column");
    case 1 << NQ_CLASH_FALLING:
      return _ ("on a falling diagonal (↘)");
    case 1 << NQ_CLASH_RISING:
      return _ ("on a rising diagonal (↗)");
    case DIAGONALS:
      return _ ("on a diagonal");
    default:
      return NULL;
    }
}

static char *
name_place (const NqPattern *self)
{
  if (self->rows & nq_bit (self->size - 1))
    /* Translators: this and the next five go into “Every clash is %s.” */
    return g_strdup (_ ("with a queen in the last row"));
  if (self->columns & nq_bit (self->size - 1))
    return g_strdup (_ ("with a queen in the last column"));
  if (self->rows != 0)
    return g_strdup_printf (_ ("with a queen in row %d"), nq_first_column (self->rows));
  if (self->columns != 0)
    return g_strdup_printf (_ ("with a queen in column %d"), nq_first_column (self->columns));
  if (self->distances == nq_bit (1))
    return g_strdup (_ ("between queens in neighbouring rows"));
  if (nq_first_column (self->distances) > 1)
    return g_strdup_printf (_ ("between queens %d or more rows apart"),
                            nq_first_column (self->distances));
  return NULL;
}

static char *
describe_clashes (const NqPattern *self)
{
  const char *lines = name_lines (self->lines);
  g_autofree char *place = name_place (self);

  if (lines != NULL && place != NULL)
    /* Translators: as in “Every clash is on a diagonal, with a queen in the last row.” */
    return g_strdup_printf (_ ("Every clash is %s, %s."), lines, place);
  if (lines != NULL || place != NULL)
    return g_strdup_printf (_ ("Every clash is %s."), lines != NULL ? lines : place);
  return NULL;
}

char *
nq_pattern_describe (NqPattern pattern)
{
  switch (pattern.kind)
    {
    case NQ_PATTERN_SAME:
      return g_strdup (_ ("Every board is the same."));
    case NQ_PATTERN_PILE:
      return g_strdup (_ ("Queens pile up: each board has all the queens of the one before it."));
    case NQ_PATTERN_CLASHES:
      return describe_clashes (&pattern);
    default:
      return NULL;
    }
}
