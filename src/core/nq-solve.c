#include "core/nq-solve.h"

#include "core/nq-random.h"

#define MAX_MOVES 1000
#define ROWS_BETWEEN_REPORTS 16384

/* How many squares are tried at random before a row is scanned. */
#define MAX_PROBES 256

/* How far ahead among the unused columns their diagonals are fetched into the cache. */
#define LOOK_AHEAD 24

typedef struct
{
  int size;
  int *columns;
  NqSolveState state;
  guint64 random;

  /* The queens on each line. A byte is enough: a queen shares a line with at most three squares of
   * another row, so every row has a square with under three conflicts. */
  guint8 *on_column;
  guint8 *on_falling;
  guint8 *on_rising;

  /* The columns that have no queen, shuffled, and the place of the next one to try. */
  int *unused;
  int n_unused;
  int cursor;

  GArray *attacked; /* of rows; a few dozen at any size */

  NqSolveFunc watch;
  gpointer data;
  const NqJob *job;
} Solver;

static void
solver_clear (Solver *self)
{
  g_free (self->columns);
  g_free (self->on_column);
  g_free (self->on_falling);
  g_free (self->on_rising);
  g_free (self->unused);
  g_array_unref (self->attacked);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Solver, solver_clear)

static int
count_on_diagonals (const Solver *self, int row, int column)
{
  return self->on_falling[self->size + column - row] + self->on_rising[column + row];
}

static int
count_conflicts (const Solver *self, int row, int column)
{
  return self->on_column[column] + count_on_diagonals (self, row, column);
}

static void
add_to_lines (Solver *self, int row, int amount)
{
  int column = self->columns[row];

  self->on_column[column] += amount;
  self->on_falling[self->size + column - row] += amount;
  self->on_rising[column + row] += amount;
}

/* Only an unused column can have a square with no conflict. Leaves the cursor on it. */
static gboolean
find_free_square (Solver *self, int row)
{
  for (int tries = 0; tries < self->n_unused; tries++)
    {
      self->cursor = self->cursor + 1 < self->n_unused ? self->cursor + 1 : 0;
      if (self->cursor + LOOK_AHEAD < self->n_unused)
        {
          int later = self->unused[self->cursor + LOOK_AHEAD];

          __builtin_prefetch (&self->on_column[later]);
          __builtin_prefetch (&self->on_falling[self->size + later - row]);
          __builtin_prefetch (&self->on_rising[later + row]);
        }
      if (count_on_diagonals (self, row, self->unused[self->cursor]) == 0)
        return TRUE;
    }
  return FALSE;
}

/* In a row with no free square, one conflict is the fewest, and a large row has many such squares.
 * The first that random tries meet is as fair a choice as a scan's. */
static int
choose_attacked_square (Solver *self, int row)
{
  int fewest = G_MAXINT;
  int best = 0;

  for (int tries = 0; tries < MIN (MAX_PROBES, self->size); tries++)
    {
      int column = nq_random_below (&self->random, self->size);

      if (count_conflicts (self, row, column) == 1)
        return column;
    }

  for (int column = 0, n_equal = 0; column < self->size; column++)
    {
      int conflicts = count_conflicts (self, row, column);

      if (conflicts < fewest)
        {
          fewest = conflicts;
          n_equal = 0;
        }
      if (conflicts == fewest && nq_random_below (&self->random, ++n_equal) == 0)
        best = column;
    }
  return best;
}

static void
note_attacked (Solver *self, int row)
{
  for (guint i = 0; i < self->attacked->len; i++)
    if (g_array_index (self->attacked, int, i) == row)
      return;
  g_array_append_val (self->attacked, row);
}

/* The queen of @row is among those that share a line with her. */
static void
note_attacks (Solver *self, int row)
{
  const int *columns = self->columns;
  int column = columns[row];

  for (int other = 0, end = self->state.placed; other < end; other++)
    if (G_UNLIKELY (columns[other] == column || columns[other] - other == column - row ||
                    columns[other] + other == column + row))
      note_attacked (self, other);
}

static void
place_queen (Solver *self, int row)
{
  gboolean is_free = find_free_square (self, row);
  int column = is_free ? self->unused[self->cursor] : choose_attacked_square (self, row);

  if (self->on_column[column] == 0)
    {
      int place = is_free ? self->cursor : 0;

      while (self->unused[place] != column)
        place++;
      self->unused[place] = self->unused[--self->n_unused];
    }
  self->columns[row] = column;
  add_to_lines (self, row, 1);
  if (!is_free)
    note_attacks (self, row);
}

static void
move_a_queen (Solver *self)
{
  int row = g_array_index (self->attacked, int,
                           nq_random_below (&self->random, (int) self->attacked->len));

  add_to_lines (self, row, -1);
  if (self->on_column[self->columns[row]] == 0)
    self->unused[self->n_unused++] = self->columns[row];
  self->cursor = nq_random_below (&self->random, self->n_unused);
  place_queen (self, row);
  self->state.moves++;

  /* A queen who is alone on her three lines is counted once on each. */
  for (guint i = self->attacked->len; i-- > 0;)
    {
      int other = g_array_index (self->attacked, int, i);

      if (count_conflicts (self, other, self->columns[other]) == 3)
        g_array_remove_index_fast (self->attacked, i);
    }
}

static gboolean
report (Solver *self, GError **error)
{
  self->state.attacked = (int) self->attacked->len;
  if (self->watch != NULL)
    self->watch (&self->state, self->data);
  return nq_job_advance (self->job, (double) self->state.placed / self->size, error);
}

static gboolean
start (Solver *self, GError **error)
{
  memset (self->on_column, 0, self->size);
  memset (self->on_falling, 0, 2 * (gsize) self->size);
  memset (self->on_rising, 0, 2 * (gsize) self->size);
  g_array_set_size (self->attacked, 0);
  self->state = (NqSolveState){ 0 };

  for (int column = 0; column < self->size; column++)
    {
      int place = nq_random_below (&self->random, column + 1);

      if (column % ROWS_BETWEEN_REPORTS == 0 &&
          g_cancellable_set_error_if_cancelled (self->job->cancellable, error))
        return FALSE;
      self->unused[column] = self->unused[place];
      self->unused[place] = column;
    }
  self->n_unused = self->size;

  for (int row = 0; row < self->size; row++)
    {
      if (row % ROWS_BETWEEN_REPORTS == 0 && !report (self, error))
        return FALSE;
      self->state.placed++;
      place_queen (self, row);
    }
  return report (self, error);
}

static gboolean
search (Solver *self, GError **error)
{
  while (start (self, error))
    {
      while (self->attacked->len > 0 && self->state.moves < MAX_MOVES)
        {
          move_a_queen (self);
          if (!report (self, error))
            return FALSE;
        }
      if (self->attacked->len == 0)
        return TRUE;
    }
  return FALSE;
}

gboolean
nq_solve (int size,
          guint64 seed,
          NqSolveFunc watch,
          gpointer data,
          NqLongBoard *solution,
          const NqJob *job,
          GError **error)
{
  g_auto (Solver) self = { .size = size,
                           .columns = g_new0 (int, size),
                           .random = seed,
                           .on_column = g_new (guint8, size),
                           .on_falling = g_new (guint8, 2 * (gsize) size),
                           .on_rising = g_new (guint8, 2 * (gsize) size),
                           .unused = g_new0 (int, size),
                           .attacked = g_array_new (FALSE, FALSE, sizeof (int)),
                           .watch = watch,
                           .data = data,
                           .job = job };

  *solution = (NqLongBoard){ 0 };
  if (!nq_size_has_solutions (size))
    return TRUE;
  if (!search (&self, error))
    return FALSE;
  *solution = (NqLongBoard){ size, g_steal_pointer (&self.columns) };
  return TRUE;
}
