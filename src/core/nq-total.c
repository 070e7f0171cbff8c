/* The eightfold count of the plain puzzle.
 *
 * The frame is two rows and two columns in the middle, where queens attack the most squares. Every
 * turn and flip of the board carries it onto itself. Each solution puts one queen on each of its
 * four lines: a framing. Framings that are images of one another have equally many
 * completions. So only the first of each class is searched, and counted as many times as
 * the class has members. No tie needs a look at the solutions themselves. */

#include "core/nq-total.h"

#include "core/nq-classes.h"
#include "core/nq-kernel.h"
#include "core/nq-search.h"
#include "core/nq-symmetry.h"

#define N_SIDES 4

/* A prime above any board's size. Striding by it mixes cheap framings with dear ones,
 * so that the share of them that is done is a fair measure of the time. */
#define STRIDE 7919

/* Below this size, starting threads takes longer than the search. */
#define MIN_THREADED_SIZE 12

/* How far along its line each queen is, going clockwise from the top. */
typedef struct
{
  int along[N_SIDES];
} Framing;

typedef struct
{
  int size;
  int inset; /* of the frame from the edges */
  int n_groups;
  int next_group; /* atomic */
  NqJob job;      /* for one thread, without progress */

  GMutex lock;
  guint64 total;
} Count;

/* Any order would be exact, as long as different framings never tie. */
static int
get_rank (Framing framing)
{
  int rank = 0;

  for (int side = 0; side < N_SIDES; side++)
    rank = rank * NQ_MAX_SIZE + framing.along[side];
  return rank;
}

/* How many members the framing's class has if it is the first of them, and otherwise 0. */
static int
get_weight (const Count *count, Framing framing)
{
  int rank = get_rank (framing);
  int n_same = 1;

  for (int i = 1; i < NQ_N_SYMMETRIES; i++)
    {
      Framing image;

      for (int side = 0; side < N_SIDES; side++)
        image.along[side] = i < N_SIDES ? framing.along[(i + side) % N_SIDES]
                                        : count->size - 1 - framing.along[(i - side) % N_SIDES];
      if (get_rank (image) < rank)
        return 0;
      n_same += get_rank (image) == rank;
    }
  return NQ_N_SYMMETRIES / n_same;
}

static NqPuzzle
pin_framing (const Count *count, Framing framing)
{
  NqPuzzle puzzle = nq_puzzle_new (count->size);
  int last = count->size - 1;

  nq_puzzle_pin (&puzzle, (NqSquare){ count->inset, framing.along[0] });
  nq_puzzle_pin (&puzzle, (NqSquare){ framing.along[1], last - count->inset });
  nq_puzzle_pin (&puzzle, (NqSquare){ last - count->inset, last - framing.along[2] });
  nq_puzzle_pin (&puzzle, (NqSquare){ last - framing.along[3], count->inset });
  return puzzle;
}

/* What one thread knows. */
typedef struct
{
  Count *count;
  const NqJob *job;
  gboolean is_large; /* a framing has been too much for one call of the kernel */
  double done;       /* in groups, by all threads, as of this thread's framing */
} Worker;

static void
report (double fraction_of_framing, gpointer data)
{
  const Worker *worker = data;

  nq_job_advance (
      worker->job,
      (worker->done + fraction_of_framing / worker->count->size) / worker->count->n_groups, NULL);
}

static guint64
count_completions (Worker *worker, Framing framing)
{
  NqQuery query = { pin_framing (worker->count, framing) };
  NqJob alone = { worker->job->cancellable, 1, report, worker };
  guint64 completions = 0;

  if (!nq_puzzle_tighten (&query.puzzle) || !nq_job_advance (&alone, 0, NULL))
    return 0;

  if (!worker->is_large)
    worker->is_large =
        !nq_kernel_search (&query.puzzle, nq_kernel_get ()->piece_nodes, &completions, NULL);
  if (worker->is_large)
    nq_search_count (&query, &(NqStretch){ 0 }, &completions, &alone, NULL);
  return completions;
}

/* A group is all the framings that differ only in their last queen. */
static void
count_groups (Count *count, const NqJob *job)
{
  Worker worker = { count, job };
  int size = count->size;
  guint64 total = 0;

  for (int group; (group = g_atomic_int_add (&count->next_group, 1)) < count->n_groups &&
                  !g_cancellable_is_cancelled (job->cancellable);)
    for (int last = 0, index = group * STRIDE % count->n_groups; last < size; last++)
      {
        Framing framing = { { index % size, index / size % size, index / size / size, last } };
        int weight = get_weight (count, framing);

        worker.done = group + (double) last / size;
        if (weight > 0)
          total += weight * count_completions (&worker, framing);
      }

  g_mutex_lock (&count->lock);
  count->total += total;
  g_mutex_unlock (&count->lock);
}

static gpointer
help (gpointer count)
{
  count_groups (count, &((Count *) count)->job);
  return NULL;
}

static gboolean
count_eightfold (int size, guint64 *total, const NqJob *job, GError **error)
{
  Count count = { size, MAX (size - 2, 0) / 2, size * size * size, .job = nq_job_quiet (job) };
  GPtrArray *helpers;

  g_mutex_init (&count.lock);
  helpers = nq_job_start_helpers (job, size < MIN_THREADED_SIZE ? 1 : count.n_groups, help, &count);
  count_groups (&count, job);
  g_ptr_array_unref (helpers);
  g_mutex_clear (&count.lock);

  *total = count.total;
  return nq_job_advance (job, 1, error);
}

gboolean
nq_total_is_short_cut (const NqQuery *query)
{
  return nq_puzzle_is_plain (&query->puzzle) && !query->symmetric;
}

gboolean
nq_total_count (const NqQuery *query, guint64 *total, const NqJob *job, GError **error)
{
  NqStretch half = { 0 };
  gboolean mirrored;

  if (nq_total_is_short_cut (query))
    return count_eightfold (query->puzzle.size, total, job, error) &&
           (!query->unique || nq_classes_count (query->puzzle.size, *total, total, job, error));

  mirrored = nq_search_find_half (query, &half.until);
  if (!nq_search_count (query, &half, total, job, error))
    return FALSE;
  *total *= mirrored ? 2 : 1;
  return TRUE;
}
