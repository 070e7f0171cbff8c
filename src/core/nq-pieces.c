#include "core/nq-pieces.h"

#include "core/nq-completion.h"
#include "core/nq-deadlock.h"
#include "core/nq-estimate.h"
#include "core/nq-half-turn.h"
#include "core/nq-kernel.h"
#include "core/nq-symmetry.h"

/* How far a piece may exceed the size aimed at before it is abandoned and cut. */
#define OVERRUN 2

/* Listed pieces are held in memory until their turn, so they are smaller and fewer. */
#define LIST_PIECE_DIVISOR 16
#define MAX_LISTS_AHEAD 16
#define PIECES_AHEAD_PER_THREAD 8

/* What it may cost to show that a piece has no solution: a small part of searching it. */
#define NODES_PER_PROOF_NODE 1e6
#define MAX_PROOF_NODES 2000

typedef enum
{
  WAITING,
  RUNNING,
  DONE
} State;

typedef struct
{
  NqPiece piece;
  NqPuzzle puzzle;
  double nodes; /* estimated */
  double share; /* of the whole search */
  State state;
} Slot;

typedef struct
{
  const NqQuery *query;
  const NqStretch *stretch;
  NqPieceMode mode;
  guint64 piece_nodes;
  int max_ahead;

  GMutex lock;
  GCond changed;
  GQueue slots; /* all that is not yet handed over, in order */
  gboolean over;
} Queue;

static void
slot_free (gpointer data)
{
  Slot *slot = data;

  g_clear_pointer (&slot->piece.solutions, g_array_unref);
  g_free (slot);
}

/* @puzzle has the queens of @prefix pinned. Returns NULL where it plainly has no solution. */
static Slot *
slot_new (const NqQuery *query, const NqPuzzle *puzzle, const NqPrefix *prefix)
{
  Slot slot = { .piece = { .prefix = *prefix, .fraction = 1 }, .puzzle = *puzzle, .share = 1 };

  if (query->unique && prefix->rows > 0 && nq_puzzle_is_plain (&query->puzzle))
    nq_symmetry_cut_edges (&slot.puzzle, prefix->columns[0]);
  if (query->symmetric)
    nq_half_turn_narrow (&slot.puzzle);
  if (!nq_puzzle_tighten (&slot.puzzle))
    return NULL;
  slot.nodes = nq_estimate_nodes (&slot.puzzle);
  if (query->symmetric)
    slot.nodes = nq_half_turn_estimate (slot.nodes);
  return g_memdup2 (&slot, sizeof slot);
}

static gboolean
straddles (const NqPrefix *prefix, const NqPrefix *bound)
{
  return prefix->rows < bound->rows && nq_prefix_compare (prefix, bound) == 0;
}

static gboolean
is_past (const NqPrefix *prefix, const NqPrefix *until)
{
  return until->rows > 0 && nq_prefix_compare (prefix, until) >= 0 && !straddles (prefix, until);
}

static Slot *
slot_new_root (const NqQuery *query, const NqStretch *stretch)
{
  NqPuzzle puzzle = query->puzzle;

  nq_puzzle_pin_prefix (&puzzle, &stretch->within);
  if (is_past (&stretch->within, &stretch->until) || nq_puzzle_has_deadlock (&puzzle))
    return NULL;
  return slot_new (query, &puzzle, &stretch->within);
}

static gboolean
straddles_stretch (const NqPrefix *prefix, const NqStretch *stretch)
{
  return straddles (prefix, &stretch->from) || straddles (prefix, &stretch->until);
}

/* The next row. Where order does not matter, it is the one that a kernel would fill first, unless
 * some line has far fewer squares. */
static NqOpenLine
choose_cut (const Queue *queue, const Slot *slot)
{
  const NqPuzzle *puzzle = &slot->puzzle;
  int row = slot->piece.prefix.rows;

  if (queue->mode == NQ_PIECES_TOTAL && !straddles_stretch (&slot->piece.prefix, queue->stretch))
    {
      NqOpenLine tightest = nq_puzzle_find_tightest_line (puzzle);

      if (tightest.places != 0)
        {
          row = nq_plan_new (puzzle).rows[0];
          if (2 * nq_count_columns (tightest.places) <= nq_count_columns (puzzle->allowed[row]))
            return tightest;
        }
    }
  return (NqOpenLine){ FALSE, row, puzzle->allowed[row] };
}

/* The plain puzzle has no tight line to show it by. */
static gboolean
is_hopeless (const Queue *queue, const Slot *slot)
{
  guint budget = (guint) MIN (slot->nodes / NODES_PER_PROOF_NODE, MAX_PROOF_NODES);

  return !nq_puzzle_is_plain (&queue->query->puzzle) &&
         nq_completion_is_ruled_out (&slot->puzzle, budget);
}

/* Makes the children of @parent, and deals its share out among them by their sizes. */
static GQueue
cut (const Queue *queue, const Slot *parent)
{
  GQueue children = G_QUEUE_INIT;
  NqOpenLine line = choose_cut (queue, parent);
  double fraction = parent->piece.fraction - parent->share;
  double nodes = 0;

  if (nq_count_columns (line.places) > 1 && is_hopeless (queue, parent))
    return children;

  for (guint32 rest = line.places; rest != 0; rest &= rest - 1)
    {
      NqSquare queen = nq_open_line_get_square (line, nq_first_column (rest));
      NqPrefix prefix = parent->piece.prefix;
      NqPuzzle puzzle = parent->puzzle;
      Slot *child;

      nq_puzzle_pin (&puzzle, queen);
      if (queen.row == prefix.rows)
        prefix.columns[prefix.rows++] = queen.column;
      if (is_past (&prefix, &queue->stretch->until))
        break;
      child = slot_new (queue->query, &puzzle, &prefix);
      if (child == NULL)
        continue;
      nodes += child->nodes;
      g_queue_push_tail (&children, child);
    }

  for (GList *link = children.head; link != NULL; link = link->next)
    {
      Slot *child = link->data;

      child->share = parent->share * child->nodes / nodes;
      fraction += child->share;
      child->piece.fraction = fraction;
    }

  /* Skipped children go last of all, so that a resumed search reports the same fractions. */
  while (children.head != NULL && nq_prefix_compare (&((Slot *) children.head->data)->piece.prefix,
                                                     &queue->stretch->from) < 0)
    slot_free (g_queue_pop_head (&children));
  return children;
}

static void
keep_class_leaders (NqPiece *piece, const NqPuzzle *puzzle)
{
  NqSolution *solutions = (NqSolution *) piece->solutions->data;

  piece->count = 0;
  for (guint i = 0; i < piece->solutions->len; i++)
    if (nq_solution_leads_class (&solutions[i], puzzle))
      solutions[piece->count++] = solutions[i];
  g_array_set_size (piece->solutions, piece->count);
}

/* Returns FALSE if the piece has to be cut instead. */
static gboolean
search (const Queue *queue, Slot *slot)
{
  NqPiece *piece = &slot->piece;
  guint64 budget = OVERRUN * queue->piece_nodes;

  if (slot->nodes > (double) queue->piece_nodes ||
      straddles_stretch (&piece->prefix, queue->stretch))
    return FALSE;

  if (queue->mode == NQ_PIECES_LIST || queue->query->unique)
    piece->solutions = g_array_new (FALSE, FALSE, sizeof (NqSolution));
  if (queue->query->symmetric
          ? !nq_half_turn_search (&slot->puzzle, budget, &piece->count, piece->solutions)
          : !nq_kernel_search (&slot->puzzle, budget, &piece->count, piece->solutions))
    return FALSE;

  if (queue->query->unique)
    keep_class_leaders (piece, &queue->query->puzzle);
  if (queue->mode != NQ_PIECES_LIST)
    g_clear_pointer (&piece->solutions, g_array_unref);
  return TRUE;
}

static GList *
find_waiting (const Queue *queue)
{
  GList *link = queue->slots.head;

  for (int i = 0; link != NULL && i < queue->max_ahead; i++, link = link->next)
    if (((Slot *) link->data)->state == WAITING)
      return link;
  return NULL;
}

/* With the lock held: searches or cuts one piece, or else waits for a change. */
static void
take_turn (Queue *queue)
{
  GList *link = find_waiting (queue);
  GQueue children = G_QUEUE_INIT;
  gboolean searched;
  Slot *slot;

  if (link == NULL)
    {
      g_cond_wait (&queue->changed, &queue->lock);
      return;
    }

  slot = link->data;
  slot->state = RUNNING;
  g_mutex_unlock (&queue->lock);
  searched = search (queue, slot);
  if (!searched)
    children = cut (queue, slot);
  g_mutex_lock (&queue->lock);

  slot->state = DONE;
  if (!searched)
    {
      while (children.head != NULL)
        g_queue_insert_before (&queue->slots, link, g_queue_pop_head (&children));
      g_queue_delete_link (&queue->slots, link);
      slot_free (slot);
    }
  g_cond_broadcast (&queue->changed);
}

static gpointer
help (gpointer data)
{
  Queue *queue = data;

  g_mutex_lock (&queue->lock);
  while (!queue->over)
    take_turn (queue);
  g_mutex_unlock (&queue->lock);
  return NULL;
}

/* Works on the queue until its first piece is done. Returns NULL at the end, or on a stop. */
static Slot *
next_done (Queue *queue, GCancellable *cancellable)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&queue->lock);

  while (queue->slots.head != NULL && !g_cancellable_is_cancelled (cancellable))
    {
      if (((Slot *) queue->slots.head->data)->state == DONE)
        {
          g_cond_broadcast (&queue->changed);
          return g_queue_pop_head (&queue->slots);
        }
      take_turn (queue);
    }
  return NULL;
}

gboolean
nq_pieces_search (const NqQuery *query,
                  const NqStretch *stretch,
                  NqPieceMode mode,
                  NqPieceFunc func,
                  gpointer data,
                  const NqJob *job,
                  GError **error)
{
  Queue queue = { query, stretch, mode, nq_kernel_get ()->piece_nodes,
                  PIECES_AHEAD_PER_THREAD * nq_job_get_threads (job) };
  Slot *slot = slot_new_root (query, stretch);
  g_autoptr (GPtrArray) helpers = NULL;
  gboolean wanted = TRUE;

  if (slot == NULL)
    return nq_job_advance (job, 1, error);

  if (mode == NQ_PIECES_LIST)
    {
      queue.piece_nodes /= LIST_PIECE_DIVISOR;
      queue.max_ahead = MIN (queue.max_ahead, MAX_LISTS_AHEAD);
    }
  g_mutex_init (&queue.lock);
  g_cond_init (&queue.changed);
  g_queue_push_tail (&queue.slots, slot);
  helpers = nq_job_start_helpers (job, slot->nodes / (double) queue.piece_nodes, help, &queue);

  while (wanted && (slot = next_done (&queue, job->cancellable)) != NULL)
    {
      wanted = func (&slot->piece, data) && nq_job_advance (job, slot->piece.fraction, NULL);
      slot_free (slot);
    }

  g_mutex_lock (&queue.lock);
  queue.over = TRUE;
  g_cond_broadcast (&queue.changed);
  g_mutex_unlock (&queue.lock);
  g_clear_pointer (&helpers, g_ptr_array_unref);

  g_queue_clear_full (&queue.slots, slot_free);
  g_cond_clear (&queue.changed);
  g_mutex_clear (&queue.lock);
  return !g_cancellable_set_error_if_cancelled (job->cancellable, error);
}
