#include "core/nq-shortage.h"

#define MAX_LINES 64

#define FOR_EACH_LINE(line, lines)                                                                 \
  for (guint64 rest_##line = (lines), line;                                                        \
       rest_##line != 0 && ((line) = __builtin_ctzll (rest_##line), TRUE);                         \
       rest_##line &= rest_##line - 1)

static const NqFamily pairs[][2] = {
  { NQ_ROWS, NQ_COLUMNS },
  { NQ_COLUMNS, NQ_ROWS },
  { NQ_ROWS, NQ_FALLING_DIAGONALS },
  { NQ_ROWS, NQ_RISING_DIAGONALS },
  { NQ_COLUMNS, NQ_FALLING_DIAGONALS },
  { NQ_COLUMNS, NQ_RISING_DIAGONALS },
  { NQ_RISING_DIAGONALS, NQ_FALLING_DIAGONALS },
};

/* As many squares as can be had with no two on a line of either family. */
typedef struct
{
  guint64 crossed[MAX_LINES]; /* for each line of the first family, those that it meets */
  int mates[MAX_LINES];       /* for each taken line of the second */
  guint64 taken;
  guint64 unmatched; /* of the first */
  guint64 tried;
  int size;
} Matching;

static guint64
bit (guint64 line)
{
  return G_GUINT64_CONSTANT (1) << line;
}

/* Finds @line a mate, if need be by giving other lines new ones. */
static gboolean
add_line (Matching *self, int line)
{
  for (guint64 open; (open = self->crossed[line] & ~self->tried) != 0;)
    {
      guint64 empty = open & ~self->taken;
      int other = __builtin_ctzll (empty != 0 ? empty : open);

      self->tried |= bit (other);
      if (empty != 0 || add_line (self, self->mates[other]))
        {
          self->taken |= bit (other);
          self->mates[other] = line;
          return TRUE;
        }
    }
  return FALSE;
}

static Matching
match (const NqPuzzle *puzzle, const NqFamily *pair)
{
  Matching self = { 0 };
  guint64 lines = pair[0] <= NQ_COLUMNS ? nq_full_row (puzzle->size) : 0;

  NQ_FOR_EACH_SQUARE (square, puzzle->allowed, puzzle->size)
    {
      lines |= bit (nq_family_find_line (pair[0], square));
      self.crossed[nq_family_find_line (pair[0], square)] |=
          bit (nq_family_find_line (pair[1], square));
    }
  FOR_EACH_LINE (line, lines)
  {
    self.tried = 0;
    if (add_line (&self, (int) line))
      self.size++;
    else
      self.unmatched |= bit (line);
  }
  return self;
}

static guint64
find_crossed (const Matching *self, guint64 lines)
{
  guint64 crossed = 0;

  FOR_EACH_LINE (line, lines)
  crossed |= self->crossed[line];
  return crossed;
}

/* @lines, with those whose mates they could take, and so on. */
static guint64
spread (const Matching *self, guint64 lines)
{
  for (guint64 fresh = lines; fresh != 0;)
    {
      guint64 next = 0;

      FOR_EACH_LINE (other, find_crossed (self, fresh) & self->taken)
      next |= bit (self->mates[other]);
      fresh = next & ~lines;
      lines |= next;
    }
  return lines;
}

/* By the theorems of Hall and of Kőnig. */
gboolean
nq_shortage_find_between (const NqPuzzle *puzzle,
                          NqFamily first,
                          NqFamily second,
                          NqShortage *shortage)
{
  Matching matching = match (puzzle, (NqFamily[]){ first, second });
  guint64 fewest = G_MAXUINT64;

  if (matching.size >= puzzle->size)
    return FALSE;
  FOR_EACH_LINE (line, matching.unmatched)
  if (__builtin_popcountll (spread (&matching, bit (line))) < __builtin_popcountll (fewest))
    fewest = spread (&matching, bit (line));
  *shortage = (NqShortage){ { first, second }, { fewest, 0 }, *puzzle };
  if (first > NQ_COLUMNS)
    {
      fewest = spread (&matching, matching.unmatched);
      shortage->lines[0] = 0;
      FOR_EACH_LINE (other, matching.taken)
      shortage->lines[0] |= bit (matching.mates[other]) & ~fewest;
    }
  shortage->lines[1] = find_crossed (&matching, fewest);
  return TRUE;
}

/* Drops the squares that no matching of n uses. A line can take another's mate if that one can in
 * turn find a free line, or the first one's mate; or if the first can be left without. */
static void
drop_unused (NqPuzzle *puzzle, const NqFamily *pair)
{
  const NqPuzzle before = *puzzle;
  Matching matching = match (puzzle, pair);
  guint64 spare = spread (&matching, matching.unmatched);
  guint64 takers[MAX_LINES]; /* for each taken line of the second family */

  if (matching.size != puzzle->size)
    return;
  FOR_EACH_LINE (other, matching.taken)
  {
    guint64 moved = spread (&matching, bit (matching.mates[other]));

    takers[other] =
        (find_crossed (&matching, moved) & ~matching.taken) != 0 ? G_MAXUINT64 : moved | spare;
  }
  NQ_FOR_EACH_SQUARE (square, before.allowed, before.size)
    {
      int other = nq_family_find_line (pair[1], square);

      if ((matching.taken & bit (other)) != 0 &&
          (takers[other] & bit (nq_family_find_line (pair[0], square))) == 0)
        nq_puzzle_block (puzzle, square);
    }
}

static gboolean
find_simplest (const NqPuzzle *puzzle, NqShortage *shortage)
{
  int fewest = G_MAXINT;

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      NqShortage found;
      int count = !nq_shortage_find_between (puzzle, pairs[i][0], pairs[i][1], &found) ? G_MAXINT
                  : pairs[i][0] <= NQ_COLUMNS ? __builtin_popcountll (found.lines[0])
                                              : puzzle->size;

      if (count < fewest)
        *shortage = found;
      fewest = MIN (fewest, count);
    }
  return fewest < G_MAXINT;
}

gboolean
nq_shortage_find (const NqPuzzle *puzzle, NqShortage *shortage)
{
  NqPuzzle left = *puzzle;

  if (find_simplest (&left, shortage))
    return TRUE;
  for (gsize i = 0, n_idle = 0; n_idle < G_N_ELEMENTS (pairs); i++, n_idle++)
    {
      NqPuzzle before = left;

      drop_unused (&left, pairs[i % G_N_ELEMENTS (pairs)]);
      if (memcmp (&before, &left, sizeof left) == 0)
        continue;
      if (find_simplest (&left, shortage))
        return TRUE;
      n_idle = 0;
    }
  return FALSE;
}
