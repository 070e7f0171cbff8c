#include "lesson/nq-reason.h"

const char *const nq_level_names[] = { "any", "easy", "medium", "hard", NULL };

typedef struct
{
  NqPuzzle open;
  guint32 filled[2]; /* the rows, and the columns, that have a queen */

  /* For each square that has been ruled out: why, and in which round, from 1. */
  NqReason why[NQ_MAX_SIZE][NQ_MAX_SIZE];
  int rounds[NQ_MAX_SIZE][NQ_MAX_SIZE];
} Study;

static NqSquare
get_square (NqFamily family, int line, int place)
{
  return family == NQ_ROWS ? (NqSquare){ line, place } : (NqSquare){ place, line };
}

/* The reason why @square takes no queen, if it is no harder than @kind. */
static gboolean
rule_out (const Study *self, NqSquare square, NqReasonKind kind, NqReason *reason)
{
  NqPuzzle after = self->open;
  NqShortage shortage;
  guint32 columns = 0;
  guint32 empty_rows = 0;

  nq_puzzle_pin (&after, square);
  for (int row = 0; row < after.size; row++)
    {
      columns |= after.allowed[row];
      empty_rows |= after.allowed[row] == 0 ? nq_bit (row) : 0;
    }
  columns ^= nq_full_row (after.size);
  if (empty_rows != 0 || columns != 0)
    {
      *reason = (NqReason){ NQ_REASON_EMPTIES_LINE, square, empty_rows != 0 ? NQ_ROWS : NQ_COLUMNS,
                            nq_bit (nq_first_column (empty_rows != 0 ? empty_rows : columns)) };
      return TRUE;
    }
  if (kind < NQ_REASON_TOO_FEW ||
      !nq_shortage_find_between (&after, NQ_ROWS, NQ_COLUMNS, &shortage))
    return FALSE;
  *reason = (NqReason){ NQ_REASON_TOO_FEW, square, NQ_ROWS, (guint32) shortage.lines[0],
                        (guint32) shortage.lines[1] };
  nq_shortage_find_between (&after, NQ_COLUMNS, NQ_ROWS, &shortage);
  if (__builtin_popcountll (shortage.lines[0]) < nq_count_columns (reason->lines))
    *reason = (NqReason){ NQ_REASON_TOO_FEW, square, NQ_COLUMNS, (guint32) shortage.lines[0],
                          (guint32) shortage.lines[1] };
  return TRUE;
}

/* A round's reasons lean only on earlier rounds. Returns whether it ruled anything out. */
static gboolean
play_round (Study *self, int round, NqReasonKind kind)
{
  NqPuzzle next = self->open;
  gboolean has_changed = FALSE;

  NQ_FOR_EACH_SQUARE (square, self->open.allowed, next.size)
    if (rule_out (self, square, kind, &self->why[square.row][square.column]))
      {
        self->rounds[square.row][square.column] = round;
        nq_puzzle_block (&next, square);
        has_changed = TRUE;
      }
  self->open = next;
  return has_changed;
}

/* Adds @reason to @chain, after the reasons that it leans on. Fails if they are too many. */
static gboolean
add_reason (const Study *self, NqReason reason, int round, NqReasons *chain)
{
  for (int i = 0; i < chain->length; i++)
    if (nq_square_equal (chain->items[i].square, reason.square))
      return TRUE;

  for (guint32 lines = reason.lines; lines != 0; lines &= lines - 1)
    for (int place = 0; place < self->open.size; place++)
      {
        NqSquare other = get_square (reason.family, nq_first_column (lines), place);
        int its_round = self->rounds[other.row][other.column];
        gboolean is_explained =
            (reason.across & nq_bit (place)) != 0 ||
            (reason.kind != NQ_REASON_LAST_SQUARE &&
             (other.row == reason.square.row ||
              (nq_square_attacks_in_row (reason.square, other.row) & nq_bit (other.column)) != 0));

        if (its_round > 0 && its_round < round && !is_explained &&
            !add_reason (self, self->why[other.row][other.column], its_round, chain))
          return FALSE;
      }
  if (chain->length == NQ_MAX_REASONS)
    return FALSE;
  chain->items[chain->length++] = reason;
  return TRUE;
}

/* The shortest chain that leaves a line with one square. */
static gboolean
find_last_square (const Study *self, NqReasons *reasons)
{
  NqPuzzle by_family[] = { self->open, nq_puzzle_transpose (&self->open) };

  reasons->length = 0;
  for (NqFamily family = NQ_ROWS; family <= NQ_COLUMNS; family++)
    for (int line = 0; line < self->open.size; line++)
      {
        guint32 places = by_family[family].allowed[line];
        NqReasons chain = { 0 };

        if ((self->filled[family] & nq_bit (line)) == 0 && nq_count_columns (places) == 1 &&
            add_reason (self,
                        (NqReason){ NQ_REASON_LAST_SQUARE,
                                    get_square (family, line, nq_first_column (places)), family,
                                    nq_bit (line) },
                        G_MAXINT, &chain) &&
            (reasons->length == 0 || chain.length < reasons->length))
          *reasons = chain;
      }
  return reasons->length > 0;
}

static NqReasonKind
find_reasons (const NqPosition *position, NqReasonKind hardest, NqReasons *reasons)
{
  g_autofree Study *self = g_new0 (Study, 1);
  NqReasonKind needed = NQ_REASON_LAST_SQUARE;

  self->open = nq_puzzle_from_position (position);
  for (int row = 0; row < position->size; row++)
    {
      self->filled[NQ_ROWS] |= position->queens[row] != 0 ? nq_bit (row) : 0;
      self->filled[NQ_COLUMNS] |= position->queens[row];
    }
  for (int round = 1; !find_last_square (self, reasons); round++)
    if (play_round (self, round, NQ_REASON_EMPTIES_LINE))
      needed = MAX (needed, NQ_REASON_EMPTIES_LINE);
    else if (hardest >= NQ_REASON_TOO_FEW && play_round (self, round, NQ_REASON_TOO_FEW))
      needed = NQ_REASON_TOO_FEW;
    else
      return NQ_REASON_SEARCH;
  return needed;
}

NqReasonKind
nq_reasons_find (const NqPosition *position, NqReasons *reasons)
{
  return find_reasons (position, NQ_REASON_TOO_FEW, reasons);
}

NqLevel
nq_level_find (NqPosition position)
{
  NqLevel level = NQ_LEVEL_EASY;
  NqReasons reasons;

  while (nq_position_count_queens (&position) < position.size)
    {
      NqReasonKind kind = find_reasons (&position, NQ_REASON_EMPTIES_LINE, &reasons);
      NqSquare queen;

      if (kind == NQ_REASON_SEARCH)
        return NQ_LEVEL_HARD;
      queen = reasons.items[reasons.length - 1].square;
      position.queens[queen.row] = nq_bit (queen.column);
      level = kind == NQ_REASON_EMPTIES_LINE ? NQ_LEVEL_MEDIUM : level;
    }
  return level;
}
