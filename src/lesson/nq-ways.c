#include "lesson/nq-ways.h"

#include "core/nq-completion.h"
#include "core/nq-estimate.h"
#include "core/nq-search.h"
#include "core/nq-total.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

/* In nodes: a search that is over in a blink, and one that takes about a minute. */
#define SMALL_SEARCH 3e7
#define LARGEST_SEARCH 1e11
#define SAMPLE_BUDGET 2000

void
nq_ways_init (NqWays *self, const NqPosition *position, gboolean wants_map)
{
  *self = (NqWays){ nq_puzzle_from_position (position), wants_map };
}

static gboolean
add_solutions (const NqSolution *solutions, gsize length, gpointer data, GError **error)
{
  NqWays *self = data;

  self->total += length;
  for (gsize i = 0; i < length; i++)
    for (int row = 0; row < solutions[i].rows; row++)
      self->through[row][solutions[i].columns[row]]++;
  return TRUE;
}

static void
start_map (NqWays *self)
{
  self->stage = NQ_WAYS_MAP;
  self->total = 0;
  memset (self->through, 0, sizeof self->through);
  memset (self->decided, 0xff, sizeof self->decided);
}

static gboolean
count_map (NqWays *self, const NqJob *job, GError **error)
{
  start_map (self);
  return nq_search_list (&(NqQuery){ self->puzzle }, NULL, NQ_RANGE_ALL, add_solutions, self, job,
                         error);
}

static gboolean
find_any (NqWays *self, GRand *rand, const NqJob *job, GError **error)
{
  NqSolution solution;

  if (!nq_completion_find (&self->puzzle, rand, &solution, job, error))
    return FALSE;
  self->stage = NQ_WAYS_SOME;
  if (solution.rows == 0)
    start_map (self);
  return TRUE;
}

/* A solution found through one square also shows that each of its other squares has a way. */
static gboolean
sample_squares (NqWays *self, GRand *rand, const NqJob *job, GError **error)
{
  self->stage = NQ_WAYS_SAMPLED;
  NQ_FOR_EACH_SQUARE (square, self->puzzle.allowed, self->puzzle.size)
    {
      NqPuzzle through = self->puzzle;
      NqSolution solution = { 0 };

      nq_puzzle_pin (&through, square);
      if (!nq_job_advance (job, (double) square.row / through.size, error))
        return FALSE;
      if (self->through[square.row][square.column] > 0 ||
          nq_completion_try (&through, rand, SAMPLE_BUDGET, &solution))
        self->decided[square.row] |= nq_bit (square.column);
      add_solutions (&solution, 1, self, NULL);
    }
  return TRUE;
}

gboolean
nq_ways_refine (NqWays *self, const NqJob *job, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (0);
  NqPuzzle tight = self->puzzle;
  double nodes = nq_puzzle_tighten (&tight) ? nq_estimate_nodes (&tight) : 0;
  gboolean done;

  if (nodes < SMALL_SEARCH || self->stage == NQ_WAYS_TOTAL)
    done = count_map (self, job, error);
  else if (self->stage == NQ_WAYS_NOTHING)
    done = find_any (self, rand, job, error);
  else if (self->stage == NQ_WAYS_SOME && self->wants_map)
    done = sample_squares (self, rand, job, error);
  else
    {
      done = nq_total_count (&(NqQuery){ self->puzzle }, &self->total, job, error);
      self->stage = NQ_WAYS_TOTAL;
    }

  if (nodes > LARGEST_SEARCH)
    self->finished = self->stage >= (self->wants_map ? NQ_WAYS_SAMPLED : NQ_WAYS_SOME);
  else
    self->finished = self->stage >= (self->wants_map ? NQ_WAYS_MAP : NQ_WAYS_TOTAL);
  return done;
}

char *
nq_ways_describe (const NqWays *self)
{
  if (self->stage == NQ_WAYS_NOTHING)
    return g_strdup (self->finished ? _ ("Stopped before any way to finish was found.")
                                    : _ ("Still looking for a way to finish…"));
  if (self->stage < NQ_WAYS_TOTAL)
    return g_strdup (
        self->finished
            ? _ ("At least one way to finish. They have not been counted, as that takes too long.")
            : _ ("At least one way to finish. Still counting…"));
  if (self->total == 0)
    return g_strdup (_ ("No way to finish from here."));
  return g_strdup_printf (
      ngettext ("%s way to finish.", "%s ways to finish.", nq_plural (self->total)),
      nq_number (self->total).text);
}

void
nq_ways_label_square (const NqWays *self, NqSquare square, char *text, gsize length)
{
  guint64 ways = self->through[square.row][square.column];

  if (!(self->decided[square.row] & nq_bit (square.column)))
    g_strlcpy (text, "?", length);
  else if (self->stage < NQ_WAYS_MAP && ways > 0)
    g_strlcpy (text, "≥1", length);
  else
    g_snprintf (text, length, "%" G_GUINT64_FORMAT, ways);
}
