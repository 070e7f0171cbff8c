#include "model/nq-adviser.h"

#include "core/nq-catalog.h"
#include "lesson/nq-generator.h"
#include "model/nq-task.h"

#define POLL_MS 200
#define SLOW_MS 150

enum
{
  TASK_REQUEST, /* a hint or a new exercise */
  TASK_OUTLOOK,
  TASK_NUMBER,
  N_TASKS
};

struct _NqAdviser
{
  NqModel parent_instance;

  gboolean wants_total;
  gboolean wants_map;

  NqAdvice advice;
  NqOutlook outlook;
  NqTask *tasks[N_TASKS];
  gint64 asked_at; /* one question may take several tasks in a row */
  guint poll_source;
};

G_DEFINE_FINAL_TYPE (NqAdviser, nq_adviser, NQ_TYPE_MODEL)

static guint exercise_made_signal;

static NqTask *
get_busy_task (NqAdviser *self)
{
  for (int i = 0; i < N_TASKS; i++)
    if (self->tasks[i] != NULL)
      return self->tasks[i];
  return NULL;
}

static gboolean
on_poll (gpointer data)
{
  nq_model_update_with (data, "fraction");
  return G_SOURCE_CONTINUE;
}

static void
announce (NqAdviser *self)
{
  g_clear_handle_id (&self->poll_source, g_source_remove);
  if (get_busy_task (self) != NULL)
    self->poll_source = g_timeout_add (POLL_MS, on_poll, self);
  nq_model_update_with (NQ_MODEL (self), "advice");
}

/* The task gets a fresh NqAdvice on the same exercise, and fills in its own part. */
static void
ask (NqAdviser *self, int task, const NqTaskKind *kind)
{
  NqAdvice advice = { self->advice.exercise };

  self->asked_at = g_get_monotonic_time ();
  nq_task_start (&self->tasks[task], kind, self, g_memdup2 (&advice, sizeof advice));
  announce (self);
}

static gboolean
find_hint (gpointer data, const NqJob *job, GError **error)
{
  NqAdvice *advice = data;

  return nq_exercise_find_hint (&advice->exercise, &advice->hint, job, error);
}

static void
on_hint_found (gpointer owner, gpointer data, const GError *error)
{
  NQ_ADVISER (owner)->advice.hint = ((NqAdvice *) data)->hint;
  announce (owner);
}

static gboolean
can_hint (NqAdviser *self)
{
  return !nq_exercise_is_solved (&self->advice.exercise);
}

void
nq_adviser_find_hint (NqAdviser *self)
{
  static const NqTaskKind kind = { "find hint", find_hint, on_hint_found, g_free };

  ask (self, TASK_REQUEST, &kind);
}

static gboolean
generate (gpointer data, const NqJob *job, GError **error)
{
  NqExercise *exercise = &((NqAdvice *) data)->exercise;
  g_autoptr (GArray) exercises =
      nq_exercises_generate (exercise->position.size, 2, g_random_int (), job, error);
  NqPosition position;

  if (exercises == NULL)
    return FALSE;

  /* Two are made, in case the first is the one that is already on the board. */
  position = nq_exercise_get_start (&g_array_index (exercises, NqExercise, 0));
  if (memcmp (position.queens, exercise->given, sizeof position.queens) == 0)
    position = nq_exercise_get_start (&g_array_index (exercises, NqExercise, exercises->len - 1));
  *exercise = nq_exercise_from_position (&position);
  return TRUE;
}

static void
on_generated (gpointer owner, gpointer data, const GError *error)
{
  NqAdviser *self = owner;

  if (error == NULL)
    g_signal_emit (self, exercise_made_signal, 0, &((NqAdvice *) data)->exercise);
  else
    self->advice.hint.kind = NQ_HINT_HOPELESS;
  announce (self);
}

void
nq_adviser_make_exercise (NqAdviser *self)
{
  static const NqTaskKind kind = { "make exercise", generate, on_generated, g_free };

  ask (self, TASK_REQUEST, &kind);
}

/* If the search would take long, the catalog gives up and the number stays unknown. */
static gboolean
find_number (gpointer data, const NqJob *job, GError **error)
{
  NqAdvice *advice = data;
  g_autoptr (NqCatalog) catalog =
      nq_catalog_new (&(NqQuery){ nq_puzzle_new (advice->exercise.position.size) });
  NqSolution solution;

  nq_position_to_columns (&advice->exercise.position, &solution);
  if (!nq_catalog_extend (catalog, 1, job, error))
    return FALSE;
  if (nq_catalog_get_tally (catalog).complete)
    advice->total = nq_catalog_get_tally (catalog).count;
  return nq_catalog_find (catalog, &solution, &advice->number, job, error);
}

static void
on_number_found (gpointer owner, gpointer data, const GError *error)
{
  NqAdviser *self = owner;
  const NqAdvice *advice = data;

  self->advice.number = advice->number;
  self->advice.total = advice->total;
  announce (self);
}

static gboolean
refine (gpointer outlook, const NqJob *job, GError **error)
{
  return nq_outlook_refine (outlook, job, error);
}

static void on_refined (gpointer owner, gpointer outlook, const GError *error);

static void
go_on_refining (NqAdviser *self)
{
  static const NqTaskKind kind = { "count ways", refine, on_refined, g_free, .is_long = TRUE };

  if (self->advice.outlook != NULL && !self->outlook.finished)
    nq_task_start (&self->tasks[TASK_OUTLOOK], &kind, self,
                   g_memdup2 (&self->outlook, sizeof self->outlook));
  announce (self);
}

static void
on_refined (gpointer owner, gpointer outlook, const GError *error)
{
  NQ_ADVISER (owner)->outlook = *(NqOutlook *) outlook;
  go_on_refining (owner);
}

void
nq_adviser_want_outlook (NqAdviser *self, gboolean wants_total, gboolean wants_map)
{
  const NqExercise *exercise = &self->advice.exercise;

  self->wants_total = wants_total;
  self->wants_map = wants_map;
  self->asked_at = g_get_monotonic_time ();
  self->advice.outlook =
      (wants_total || wants_map) && !nq_exercise_is_solved (exercise) ? &self->outlook : NULL;
  nq_task_abandon (&self->tasks[TASK_OUTLOOK]);
  nq_outlook_init (&self->outlook, &exercise->position, wants_map);
  go_on_refining (self);
}

static void
halt (NqAdviser *self)
{
  for (int i = 0; i < N_TASKS; i++)
    nq_task_abandon (&self->tasks[i]);
  g_clear_handle_id (&self->poll_source, g_source_remove);
}

void
nq_adviser_set_exercise (NqAdviser *self, const NqExercise *exercise)
{
  static const NqTaskKind kind = { "number solution", find_number, on_number_found, g_free,
                                   .is_long = TRUE };

  halt (self);
  self->advice = (NqAdvice){ *exercise };
  nq_adviser_want_outlook (self, self->wants_total, self->wants_map);
  if (nq_exercise_is_solved (&self->advice.exercise))
    ask (self, TASK_NUMBER, &kind);
}

void
nq_adviser_stop (NqAdviser *self)
{
  if (get_busy_task (self) == NULL)
    return;
  halt (self);
  self->outlook.finished = TRUE;
  announce (self);
}

const NqAdvice *
nq_adviser_get_advice (NqAdviser *self)
{
  return &self->advice;
}

gboolean
nq_adviser_is_slow (NqAdviser *self)
{
  return get_busy_task (self) != NULL &&
         g_get_monotonic_time () - self->asked_at > SLOW_MS * G_TIME_SPAN_MILLISECOND;
}

double
nq_adviser_get_fraction (NqAdviser *self)
{
  return get_busy_task (self) != NULL ? nq_task_get_fraction (get_busy_task (self)) : 0;
}

static void
nq_adviser_finalize (GObject *object)
{
  halt (NQ_ADVISER (object));
  G_OBJECT_CLASS (nq_adviser_parent_class)->finalize (object);
}

static void
nq_adviser_class_init (NqAdviserClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("advice", G_TYPE_POINTER, nq_adviser_get_advice, NULL),
    NQ_PROPERTY ("can-hint", G_TYPE_BOOLEAN, can_hint, NULL),
    NQ_PROPERTY ("slow", G_TYPE_BOOLEAN, nq_adviser_is_slow, NULL),
    /* It is notified a few times a second while there is work, so that a bar can pulse. */
    NQ_PROPERTY ("fraction", G_TYPE_DOUBLE, nq_adviser_get_fraction, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_adviser_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
  exercise_made_signal = g_signal_new ("exercise-made", NQ_TYPE_ADVISER, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
nq_adviser_init (NqAdviser *self)
{
}
