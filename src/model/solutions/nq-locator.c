#include "model/solutions/nq-locator.h"

#include "model/nq-task.h"

#define PATIENCE (2 * G_TIME_SPAN_SECOND)

struct _NqLocator
{
  GObject parent_instance;

  NqCounter *counter;
  NqSolution board; /* has no rows while nothing is sought */
  gint64 deadline;
  NqTally looked_among;
  NqTask *task;
};

G_DEFINE_FINAL_TYPE (NqLocator, nq_locator, G_TYPE_OBJECT)

static guint found_signal;

typedef struct
{
  NqCatalog *catalog;
  NqSolution board;
  guint64 number;
} Inquiry;

static void
inquiry_free (gpointer inquiry)
{
  nq_catalog_unref (((Inquiry *) inquiry)->catalog);
  g_free (inquiry);
}

static gboolean
find_number (gpointer data, const NqJob *job, GError **error)
{
  Inquiry *inquiry = data;

  return nq_catalog_find (inquiry->catalog, &inquiry->board, &inquiry->number, job, error);
}

static void look_again (NqLocator *self);

static void
on_looked (gpointer owner, gpointer inquiry, const GError *error)
{
  NqLocator *self = owner;
  guint64 number = ((Inquiry *) inquiry)->number;

  if (number == 0 && !self->looked_among.complete)
    {
      look_again (self);
      return;
    }
  nq_locator_give_up (self);
  nq_counter_want_only (self->counter, number);
  g_signal_emit (self, found_signal, 0, number);
}

static void
look_again (NqLocator *self)
{
  static const NqTaskKind kind = { "number a board", find_number, on_looked, inquiry_free,
                                   .is_long = TRUE };
  const NqTally *tally = nq_counter_get_tally (self->counter);

  if (self->board.rows == 0 || self->task != NULL)
    return;
  if (tally->count != self->looked_among.count || tally->complete)
    {
      Inquiry inquiry = { nq_catalog_ref (nq_counter_get_catalog (self->counter)), self->board };

      self->looked_among = *tally;
      nq_task_start (&self->task, &kind, self, g_memdup2 (&inquiry, sizeof inquiry));
    }
  else if (g_get_monotonic_time () < self->deadline)
    nq_counter_want (self->counter, 2 * tally->count);
}

void
nq_locator_seek (NqLocator *self, const NqSolution *board, guint64 expected)
{
  nq_locator_give_up (self);
  self->board = *board;
  self->deadline = g_get_monotonic_time () + PATIENCE;
  self->looked_among = (NqTally){ 0 };
  nq_counter_want (self->counter, expected);
  look_again (self);
}

void
nq_locator_give_up (NqLocator *self)
{
  nq_task_abandon (&self->task);
  self->board.rows = 0;
}

static void
nq_locator_finalize (GObject *object)
{
  nq_locator_give_up (NQ_LOCATOR (object));
  g_object_unref (NQ_LOCATOR (object)->counter);
  G_OBJECT_CLASS (nq_locator_parent_class)->finalize (object);
}

static void
nq_locator_class_init (NqLocatorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_locator_finalize;
  found_signal = g_signal_new ("found", NQ_TYPE_LOCATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT64);
}

static void
nq_locator_init (NqLocator *self)
{
}

NqLocator *
nq_locator_new (NqCounter *counter)
{
  NqLocator *self = g_object_new (NQ_TYPE_LOCATOR, NULL);

  self->counter = g_object_ref (counter);
  g_signal_connect_object (counter, "notify::tally", G_CALLBACK (look_again), self,
                           G_CONNECT_SWAPPED);
  return self;
}
