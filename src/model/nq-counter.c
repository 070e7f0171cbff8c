#include "model/nq-counter.h"

#include "core/nq-total.h"
#include "model/nq-task.h"

/* Prompt while the user waits for a first row, then at a pace that can be read. */
#define FIRST_POLL_MS 8
#define POLL_MS 80

#define ROWS_AHEAD 60

/* The total gets a count of its own when the numbering has about this long to go. */
#define MIN_SECONDS_FOR_TOTAL 0.3
#define MAX_SECONDS_FOR_TOTAL 30

struct _NqCounter
{
  GObject parent_instance;

  NqCatalog *catalog;
  NqTally tally;
  NqCounterState state;
  guint64 wanted;
  guint64 total;

  NqTask *task;
  NqTask *total_task;
  guint poll_source;
};

G_DEFINE_FINAL_TYPE (NqCounter, nq_counter, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  NqCatalog *catalog;
  guint64 wanted;
} Extension;

typedef struct
{
  NqQuery query;
  guint64 total;
} Total;

static void run (NqCounter *self);

static void
announce (NqCounter *self, NqCounterState state)
{
  self->tally = nq_catalog_get_tally (self->catalog);
  self->state = self->tally.complete ? NQ_COUNTER_COMPLETE : state;
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
count_total (gpointer data, const NqJob *job, GError **error)
{
  Total *count = data;

  return nq_total_count (&count->query, &count->total, job, error);
}

static void
on_total_counted (gpointer owner, gpointer data, const GError *error)
{
  NqCounter *self = owner;

  self->total = ((Total *) data)->total;
  announce (self, self->state);
}

static void
consider_counting_total (NqCounter *self)
{
  static const NqTaskKind kind = { "count total", count_total, on_total_counted, g_free };
  Total count = { *nq_catalog_get_query (self->catalog) };

  if (self->total == 0 && self->total_task == NULL && self->tally.count > 0 &&
      nq_total_is_short_cut (&count.query) && self->tally.seconds_left > MIN_SECONDS_FOR_TOTAL &&
      (self->tally.seconds_left < MAX_SECONDS_FOR_TOTAL || self->wanted == NQ_NO_LIMIT))
    nq_task_start (&self->total_task, &kind, self, g_memdup2 (&count, sizeof count));
}

static gboolean
poll_catalog (gpointer data)
{
  NqCounter *self = data;
  gboolean has_rows = nq_catalog_get_tally (self->catalog).count > 0;

  self->poll_source = g_timeout_add (has_rows ? POLL_MS : FIRST_POLL_MS, poll_catalog, self);
  consider_counting_total (self);
  announce (self, NQ_COUNTER_RUNNING);
  return G_SOURCE_REMOVE;
}

static void
halt (NqCounter *self)
{
  nq_task_abandon (&self->task);
  nq_task_abandon (&self->total_task);
  g_clear_handle_id (&self->poll_source, g_source_remove);
}

static gboolean
extend (gpointer data, const NqJob *job, GError **error)
{
  Extension *extension = data;

  return nq_catalog_extend (extension->catalog, extension->wanted, job, error);
}

static void
on_extended (gpointer owner, gpointer data, const GError *error)
{
  NqCounter *self = owner;
  NqTally tally = nq_catalog_get_tally (self->catalog);

  halt (self);
  if (!tally.complete && tally.count < self->wanted)
    run (self);
  else
    announce (self, NQ_COUNTER_RESTING);
}

static void
extension_free (gpointer data)
{
  Extension *extension = data;

  nq_catalog_unref (extension->catalog);
  g_free (extension);
}

static void
run (NqCounter *self)
{
  static const NqTaskKind kind = { "count solutions", extend, on_extended, extension_free };
  Extension extension = { nq_catalog_ref (self->catalog), self->wanted };

  halt (self);
  nq_task_start (&self->task, &kind, self, g_memdup2 (&extension, sizeof extension));
  self->poll_source = g_timeout_add (FIRST_POLL_MS, poll_catalog, self);
  announce (self, NQ_COUNTER_RUNNING);
}

void
nq_counter_start (NqCounter *self, const NqQuery *query)
{
  g_clear_pointer (&self->catalog, nq_catalog_unref);
  self->catalog = nq_catalog_new (query);
  self->wanted = ROWS_AHEAD;
  self->total = 0;
  run (self);
}

NqCatalog *
nq_counter_get_catalog (NqCounter *self)
{
  return self->catalog;
}

NqCounterState
nq_counter_get_state (NqCounter *self)
{
  return self->state;
}

const NqTally *
nq_counter_get_tally (NqCounter *self)
{
  return &self->tally;
}

guint64
nq_counter_get_total (NqCounter *self)
{
  return self->tally.complete ? self->tally.count : self->total;
}

gboolean
nq_counter_may_grow (NqCounter *self)
{
  return self->state == NQ_COUNTER_RUNNING || self->state == NQ_COUNTER_RESTING;
}

gboolean
nq_counter_is_counting_all (NqCounter *self)
{
  return self->wanted == NQ_NO_LIMIT || !self->tally.is_long;
}

void
nq_counter_want (NqCounter *self, guint64 number)
{
  self->wanted = MAX (self->wanted, MIN (number, NQ_NO_LIMIT - ROWS_AHEAD) + ROWS_AHEAD);
  if (self->state == NQ_COUNTER_RESTING && self->tally.count < self->wanted)
    run (self);
}

void
nq_counter_count_all (NqCounter *self)
{
  self->wanted = NQ_NO_LIMIT;
  nq_counter_resume (self);
}

void
nq_counter_stop (NqCounter *self)
{
  if (self->state != NQ_COUNTER_RUNNING)
    return;
  halt (self);
  announce (self, NQ_COUNTER_STOPPED);
}

void
nq_counter_resume (NqCounter *self)
{
  if (self->state == NQ_COUNTER_STOPPED || self->state == NQ_COUNTER_RESTING)
    run (self);
}

static void
nq_counter_dispose (GObject *object)
{
  NqCounter *self = NQ_COUNTER (object);

  halt (self);
  g_clear_pointer (&self->catalog, nq_catalog_unref);
  G_OBJECT_CLASS (nq_counter_parent_class)->dispose (object);
}

static void
nq_counter_class_init (NqCounterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nq_counter_dispose;
  changed_signal = g_signal_new ("changed", NQ_TYPE_COUNTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
nq_counter_init (NqCounter *self)
{
}

NqCounter *
nq_counter_new (void)
{
  return g_object_new (NQ_TYPE_COUNTER, NULL);
}
