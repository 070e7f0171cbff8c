#include "config.h"

#include "model/solutions/nq-counter.h"

#include "core/nq-total.h"
#include "model/nq-task.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>
#include <math.h>

/* The count is polled often until the first row comes, and then slowly enough to be read. */
#define FIRST_POLL_MS 8
#define POLL_MS 80

#define ROWS_AHEAD 60
#define DAY_SECONDS (24 * 60 * 60)

/* A search that ends sooner than this never shows its status. */
#define QUIET_TIME (150 * G_TIME_SPAN_MILLISECOND)

/* The total gets a count of its own when the numbering has about this long to go. */
#define MIN_SECONDS_FOR_TOTAL 0.3
#define MAX_SECONDS_FOR_TOTAL 30

/* Up to these sizes, all of a board's solutions are counted in about a second. */
#define MAX_QUICK_SIZE 16
#define MAX_QUICK_SYMMETRIC_SIZE 22

struct _NqCounter
{
  NqModel parent_instance;

  NqCatalog *catalog;
  NqTally tally;
  NqCounterState state;
  guint64 wanted;
  guint64 total;
  guint64 whole; /* the total with no square chosen, or 0 if that is not known */
  gint64 run_since;
  guint64 count_before_run;
  gint64 unfinished_since; /* 0 while the search is complete */

  NqTask *task;
  NqTask *total_task;
  NqTask *whole_task;
  guint poll_source;
};

G_DEFINE_FINAL_TYPE (NqCounter, nq_counter, NQ_TYPE_MODEL)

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

static gboolean
has_puzzle (NqCounter *self)
{
  return self->catalog != NULL &&
         !nq_puzzle_is_plain (&nq_catalog_get_query (self->catalog)->puzzle);
}

static void
announce (NqCounter *self, NqCounterState state)
{
  self->tally = nq_catalog_get_tally (self->catalog);
  self->state = self->tally.complete ? NQ_COUNTER_COMPLETE : state;
  if (self->tally.complete)
    self->unfinished_since = 0;
  else if (self->unfinished_since == 0)
    self->unfinished_since = g_get_monotonic_time ();
  if (!has_puzzle (self))
    self->whole = MAX (self->whole, nq_counter_get_total (self));
  nq_model_update_with (NQ_MODEL (self), "tally");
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
  static const NqTaskKind kind = { "count total", count_total, on_total_counted, g_free,
                                   .is_long = TRUE };
  Total count = { *nq_catalog_get_query (self->catalog) };

  if (self->total == 0 && self->total_task == NULL && self->tally.count > 0 &&
      nq_total_is_short_cut (&count.query) && self->tally.seconds_left > MIN_SECONDS_FOR_TOTAL &&
      (self->tally.seconds_left < MAX_SECONDS_FOR_TOTAL || self->wanted == NQ_NO_LIMIT))
    nq_task_start (&self->total_task, &kind, self, g_memdup2 (&count, sizeof count));
}

static void
on_whole_counted (gpointer owner, gpointer data, const GError *error)
{
  NQ_COUNTER (owner)->whole = ((Total *) data)->total;
  nq_model_update (owner);
}

static void
consider_counting_whole (NqCounter *self)
{
  static const NqTaskKind kind = { "count whole", count_total, on_whole_counted, g_free,
                                   .is_long = TRUE };
  Total count = { *nq_catalog_get_query (self->catalog) };
  int size = count.query.puzzle.size;

  count.query.puzzle = nq_puzzle_new (size);
  if (self->whole == 0 && self->tally.complete && self->tally.count > 0 &&
      size <= (count.query.symmetric ? MAX_QUICK_SYMMETRIC_SIZE : MAX_QUICK_SIZE))
    nq_task_start (&self->whole_task, &kind, self, g_memdup2 (&count, sizeof count));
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
  nq_task_abandon (&self->whole_task);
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
  consider_counting_whole (self);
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
  static const NqTaskKind kind = { "count solutions", extend, on_extended, extension_free,
                                   .is_long = TRUE };
  Extension extension = { nq_catalog_ref (self->catalog), self->wanted };

  halt (self);
  self->run_since = g_get_monotonic_time ();
  self->count_before_run = nq_catalog_get_tally (self->catalog).count;
  nq_task_start (&self->task, &kind, self, g_memdup2 (&extension, sizeof extension));
  self->poll_source = g_timeout_add (FIRST_POLL_MS, poll_catalog, self);
  announce (self, NQ_COUNTER_RUNNING);
}

void
nq_counter_start (NqCounter *self, const NqQuery *query)
{
  const NqQuery *old = self->catalog != NULL ? nq_catalog_get_query (self->catalog) : NULL;

  if (old == NULL || old->puzzle.size != query->puzzle.size || old->unique != query->unique ||
      old->symmetric != query->symmetric)
    self->whole = 0;
  g_clear_pointer (&self->catalog, nq_catalog_unref);
  self->catalog = nq_catalog_new (query);
  self->wanted = ROWS_AHEAD;
  self->total = has_puzzle (self) ? 0 : self->whole;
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

static gboolean
is_counting_all (NqCounter *self)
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
nq_counter_want_only (NqCounter *self, guint64 number)
{
  if (self->wanted == NQ_NO_LIMIT || self->wanted <= number + ROWS_AHEAD)
    return;
  self->wanted = number + ROWS_AHEAD;
  if (self->state == NQ_COUNTER_RUNNING && self->tally.is_long)
    run (self);
}

double
nq_counter_get_fraction_to (NqCounter *self, guint64 number)
{
  return CLAMP ((double) self->tally.count / (double) MAX (number, 1), self->tally.fraction, 1);
}

char *
nq_counter_describe_way_to (NqCounter *self, guint64 number)
{
  guint64 count = self->tally.count;
  double seconds = (double) (g_get_monotonic_time () - self->run_since) / G_TIME_SPAN_SECOND;
  g_autofree char *time = NULL;

  if (count <= self->count_before_run || count >= number)
    return g_strdup (_ ("Searching…"));
  time = nq_duration_describe (
      MIN (seconds * (double) (number - count) / (double) (count - self->count_before_run),
           self->tally.seconds_left));
  /* Translators: a number of solutions, and a time such as “4 seconds”. */
  return g_strdup_printf (_ ("%s counted, about %s left"), nq_number (count).text, time);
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

static gboolean
is_running (NqCounter *self)
{
  return self->state == NQ_COUNTER_RUNNING;
}

static gboolean
is_stopped (NqCounter *self)
{
  return self->state == NQ_COUNTER_STOPPED;
}

static gboolean
can_count_all (NqCounter *self)
{
  return self->state == NQ_COUNTER_RESTING && self->tally.seconds_left < DAY_SECONDS;
}

static double
get_fraction (NqCounter *self)
{
  return self->tally.fraction;
}

gboolean
nq_counter_has_status (NqCounter *self)
{
  return self->unfinished_since != 0 &&
         (!is_running (self) || g_get_monotonic_time () - self->unfinished_since > QUIET_TIME);
}

static char *
write_status (NqCounter *self)
{
  const NqTally *tally = &self->tally;
  NqCounterState state = self->state;
  g_autofree char *time = NULL;

  if (state == NQ_COUNTER_COMPLETE)
    return g_strdup ("");
  if (state == NQ_COUNTER_STOPPED)
    return g_strdup (_ ("Stopped"));
  if (state == NQ_COUNTER_RUNNING &&
      (!is_counting_all (self) || tally->count == 0 || !isfinite (tally->seconds_left)))
    return g_strdup (_ ("Searching…"));
  if (state == NQ_COUNTER_RUNNING && nq_counter_get_total (self) == 0)
    return nq_duration_describe_left (tally->seconds_left);

  time = nq_duration_describe (tally->seconds_left);
  if (state == NQ_COUNTER_RUNNING)
    /* Translators: %s is a time, such as “4 seconds”. */
    return g_strdup_printf (_ ("Numbering them, about %s left"), time);
  /* Translators: %s is a time, such as “3 hours”. */
  return g_strdup_printf (_ ("Scroll to find more. Counting all would take about %s."), time);
}

static char *
write_heading (NqCounter *self)
{
  guint64 total = nq_counter_get_total (self);

  if (total > 0 && self->whole > 0 && has_puzzle (self))
    /* Translators: as in “18 of 92 solutions”. */
    return g_strdup_printf (
        ngettext ("%s of %s solution", "%s of %s solutions", nq_plural (self->whole)),
        nq_number (total).text, nq_number (self->whole).text);
  if (total > 0 || self->tally.complete)
    return g_strdup_printf (ngettext ("%s solution", "%s solutions", nq_plural (total)),
                            nq_number (total).text);
  return g_strdup_printf (
      ngettext ("%s found so far", "%s found so far", nq_plural (self->tally.count)),
      nq_number (self->tally.count).text);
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
  const NqProperty properties[] = {
    NQ_PROPERTY ("tally", G_TYPE_POINTER, nq_counter_get_tally, NULL),
    NQ_PROPERTY ("heading", G_TYPE_STRING, write_heading, NULL),
    NQ_PROPERTY ("status", G_TYPE_STRING, write_status, NULL),
    NQ_PROPERTY ("has-status", G_TYPE_BOOLEAN, nq_counter_has_status, NULL),
    NQ_PROPERTY ("fraction", G_TYPE_DOUBLE, get_fraction, NULL),
    NQ_PROPERTY ("running", G_TYPE_BOOLEAN, is_running, NULL),
    NQ_PROPERTY ("stopped", G_TYPE_BOOLEAN, is_stopped, NULL),
    NQ_PROPERTY ("counting-all", G_TYPE_BOOLEAN, is_counting_all, NULL),
    NQ_PROPERTY ("can-count-all", G_TYPE_BOOLEAN, can_count_all, NULL),
  };

  G_OBJECT_CLASS (klass)->dispose = nq_counter_dispose;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_counter_init (NqCounter *self)
{
}
