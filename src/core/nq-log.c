#include "core/nq-log.h"

#include "core/nq-total.h"

/* Above it, a search has more solutions than a log has placements. */
#define MAX_WHOLE_SIZE 15

const char *const nq_departure_names[] = { "none",     "off-board", "jumped",     "repeated",
                                           "attacked", "skipped",   "ends-early", NULL };

NqSquare
nq_log_get_square (const NqLog *self, guint index)
{
  NqPlacement printed = g_array_index (self->placements, NqPlacement, index);
  int row = printed.row - self->first.row;
  int column = printed.column - self->first.column;
  NqSquare square = self->filling % 2 == 0 ? (NqSquare){ row, column } : (NqSquare){ column, row };

  return self->filling < NQ_FILLS_UPWARDS
             ? square
             : (NqSquare){ self->size - 1 - square.row, square.column };
}

NqSquare
nq_log_to_board (const NqLog *self, NqSquare square)
{
  int line = self->filling < NQ_FILLS_UPWARDS ? square.row : self->size - 1 - square.row;

  return self->filling % 2 == 0 ? (NqSquare){ line, square.column }
                                : (NqSquare){ square.column, line };
}

NqSquare
nq_log_to_printed (const NqLog *self, NqSquare square)
{
  NqSquare on_board = nq_log_to_board (self, square);

  return (NqSquare){ on_board.row + self->first.row, on_board.column + self->first.column };
}

NqPosition
nq_log_get_position (const NqLog *self, const NqPrefix *path)
{
  NqPosition position = { self->size };

  for (int row = 0; row < path->rows; row++)
    {
      NqSquare queen = nq_log_to_board (self, (NqSquare){ row, path->columns[row] });

      position.queens[queen.row] |= nq_bit (queen.column);
    }
  return position;
}

/* One open call: the columns of its row that each kind of line attacks, and those it has tried. */
typedef struct
{
  guint32 columns, rising, falling;
  guint32 tried;
} Call;

static guint32
get_attacked (const Call *call)
{
  return call->columns | call->rising | call->falling;
}

/* Leaves the calls below @row, the deepest first. */
static gboolean
back_out (const NqLog *self,
          const Call *calls,
          NqDeparture event,
          int row,
          NqLogFunc func,
          gpointer data)
{
  for (int depth = MIN (event.above.rows, self->size - 1); depth > row; depth--)
    for (int column = 0; column < self->size; column++)
      if (((get_attacked (&calls[depth]) | calls[depth].tried) & nq_bit (column)) == 0)
        {
          event.square = (NqSquare){ depth, column };
          event.above.rows = depth;
          if (!func (&event, data))
            return FALSE;
        }
  return TRUE;
}

void
nq_log_walk (const NqLog *self, NqLogFunc func, gpointer data)
{
  Call calls[NQ_MAX_SIZE + 1] = { 0 };
  NqPrefix path = { 0 };

  for (guint i = 0; i < self->placements->len; i++)
    {
      NqSquare square = nq_log_get_square (self, i);
      NqDeparture event = { NQ_DEPARTS_NOWHERE, i + 1, square, path };
      guint32 bit;
      Call *call;

      event.above.rows = CLAMP (square.row, 0, path.rows);
      if (!nq_square_on_board (square, self->size) || square.row > path.rows)
        {
          event.kind =
              nq_square_on_board (square, self->size) ? NQ_DEPARTS_JUMPED : NQ_DEPARTS_OFF_BOARD;
          func (&event, data);
          return;
        }
      if (!back_out (self, calls, (NqDeparture){ NQ_DEPARTS_SKIPPED, i, .above = path }, square.row,
                     func, data))
        return;

      call = &calls[square.row];
      bit = nq_bit (square.column);
      if ((call->tried | get_attacked (call)) & bit)
        event.kind = call->tried & bit ? NQ_DEPARTS_REPEATED : NQ_DEPARTS_ATTACKED;
      if (!func (&event, data))
        return;
      call->tried |= bit;
      call[1] =
          (Call){ call->columns | bit, (call->rising | bit) >> 1, (call->falling | bit) << 1 };
      path.columns[square.row] = square.column;
      path.rows = square.row + 1;
    }
  if (!self->is_cut)
    back_out (self, calls,
              (NqDeparture){ NQ_DEPARTS_ENDS_EARLY, self->placements->len, .above = path }, -1,
              func, data);
}

typedef struct
{
  int size;
  NqDeparture departure;
  guint64 n_solutions;
} Judge;

static gboolean
judge_event (const NqDeparture *event, gpointer data)
{
  Judge *judge = data;
  gboolean is_wrong = event->kind != NQ_DEPARTS_NOWHERE && event->kind < NQ_DEPARTS_SKIPPED;

  if (event->kind == NQ_DEPARTS_NOWHERE)
    judge->n_solutions += event->square.row == judge->size - 1;
  else if (is_wrong || judge->departure.kind == NQ_DEPARTS_NOWHERE)
    judge->departure = *event;
  return !is_wrong;
}

/* A search may skip what it likes, as one that looks ahead does, if it loses no solution. */
static gboolean
find_departure (NqLog *self, const NqJob *job, GError **error)
{
  Judge judge = { self->size };
  NqJob quiet = nq_job_quiet (job);
  guint64 total = G_MAXUINT64;

  nq_log_walk (self, judge_event, &judge);
  if (judge.departure.kind >= NQ_DEPARTS_SKIPPED && self->size <= MAX_WHOLE_SIZE &&
      !nq_total_count (&(NqQuery){ nq_puzzle_new (self->size) }, &total, &quiet, error))
    return FALSE;
  self->departure = judge.n_solutions == total ? (NqDeparture){ 0 } : judge.departure;
  return !g_cancellable_set_error_if_cancelled (job->cancellable, error);
}

static void
find_first_square (NqLog *self)
{
  const NqPlacement *all = (const NqPlacement *) self->placements->data;
  NqSquare has_0 = { FALSE, FALSE };
  NqSquare has_n = { FALSE, FALSE };

  for (guint i = 0; i < self->placements->len; i++)
    {
      has_0 = (NqSquare){ has_0.row || all[i].row == 0, has_0.column || all[i].column == 0 };
      has_n = (NqSquare){ has_n.row || all[i].row == self->size,
                          has_n.column || all[i].column == self->size };
    }
  if (!has_0.row && !has_0.column && all->row == 1 && all->column == 1)
    self->first = (NqSquare){ 1, 1 };
  else
    self->first = (NqSquare){ has_n.row && !has_0.row, has_n.column && !has_0.column };
}

static guint
count_advances (const NqLog *self)
{
  guint count = 0;

  for (guint i = 1; i < self->placements->len; i++)
    count += nq_log_get_square (self, i).row == nq_log_get_square (self, i - 1).row + 1;
  return count;
}

NqLog *
nq_log_new (int size, GArray *placements, gboolean is_cut, const NqJob *job, GError **error)
{
  g_autoptr (NqLog) self =
      g_atomic_rc_box_dup (sizeof (NqLog), &((NqLog){ size, placements, is_cut }));
  NqFilling likeliest = NQ_FILLS_DOWNWARDS;
  gint64 most_advances = -1;

  find_first_square (self);
  for (self->filling = 0; self->filling < NQ_N_FILLINGS; self->filling++)
    {
      guint advances;

      if (nq_log_get_square (self, 0).row != 0)
        continue;
      if (!find_departure (self, job, error))
        return NULL;
      if (self->departure.kind == NQ_DEPARTS_NOWHERE)
        return g_steal_pointer (&self);
      advances = count_advances (self);
      likeliest = advances > most_advances ? self->filling : likeliest;
      most_advances = MAX (most_advances, advances);
    }
  self->filling = likeliest;
  return find_departure (self, job, error) ? g_steal_pointer (&self) : NULL;
}

NqLog *
nq_log_ref (const NqLog *self)
{
  return g_atomic_rc_box_acquire ((NqLog *) self);
}

static void
clear (gpointer self)
{
  g_array_unref (((NqLog *) self)->placements);
}

void
nq_log_unref (NqLog *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
