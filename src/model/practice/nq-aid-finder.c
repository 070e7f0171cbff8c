#include "model/practice/nq-aid-finder.h"

#include "core/nq-catalog.h"
#include "lesson/nq-generator.h"
#include "model/nq-task.h"
#include "text/nq-choice.h"

#define POLL_MS 200
#define SLOW_MS 150

enum
{
  TASK_REQUEST, /* a hint or a new exercise */
  TASK_WAYS,
  TASK_NUMBER,
  N_TASKS
};

struct _NqAidFinder
{
  NqModel parent_instance;

  gboolean wants_total;
  gboolean wants_map;
  NqLevel level;

  NqAids aids;
  NqWays ways;
  NqTask *tasks[N_TASKS];
  gint64 asked_at; /* one question may take several tasks in a row */
  guint poll_source;
};

G_DEFINE_FINAL_TYPE (NqAidFinder, nq_aid_finder, NQ_TYPE_MODEL)

static guint exercise_made_signal;
static guint failed_signal;

static NqTask *
get_busy_task (NqAidFinder *self)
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
announce (NqAidFinder *self)
{
  g_clear_handle_id (&self->poll_source, g_source_remove);
  if (get_busy_task (self) != NULL)
    self->poll_source = g_timeout_add (POLL_MS, on_poll, self);
  nq_model_update_with (NQ_MODEL (self), "aids");
}

/* The task gets a fresh NqAids on the same exercise, and fills in its own part. */
static void
ask (NqAidFinder *self, int task, const NqTaskKind *kind)
{
  NqAids aids = { self->aids.exercise, .level = self->level };

  self->asked_at = g_get_monotonic_time ();
  nq_task_start (&self->tasks[task], kind, self, g_memdup2 (&aids, sizeof aids));
  announce (self);
}

static gboolean
find_hint (gpointer data, const NqJob *job, GError **error)
{
  NqAids *aids = data;

  return nq_exercise_find_hint (&aids->exercise, &aids->hint, job, error);
}

static void
on_hint_found (gpointer owner, gpointer data, const GError *error)
{
  NQ_AID_FINDER (owner)->aids.hint = ((NqAids *) data)->hint;
  announce (owner);
}

static gboolean
can_hint (NqAidFinder *self)
{
  return !nq_exercise_is_solved (&self->aids.exercise);
}

void
nq_aid_finder_find_hint (NqAidFinder *self)
{
  static const NqTaskKind kind = { "find hint", find_hint, on_hint_found, g_free };

  self->aids.hint_stage += nq_aids_hint_goes_on (&self->aids);
  if (self->aids.hint.kind == NQ_HINT_NONE)
    ask (self, TASK_REQUEST, &kind);
  else
    announce (self);
}

static gboolean
generate (gpointer data, const NqJob *job, GError **error)
{
  NqExercise *exercise = &((NqAids *) data)->exercise;
  g_autoptr (GArray) exercises = nq_exercises_generate (
      exercise->position.size, ((NqAids *) data)->level, 2, g_random_int (), job, error);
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
  NqAidFinder *self = owner;

  if (error == NULL)
    g_signal_emit (self, exercise_made_signal, 0, &((NqAids *) data)->exercise);
  else
    g_signal_emit (self, failed_signal, 0, error->message);
  announce (self);
}

void
nq_aid_finder_make_exercise (NqAidFinder *self)
{
  static const NqTaskKind kind = { "make exercise", generate, on_generated, g_free };

  ask (self, TASK_REQUEST, &kind);
}

static char *
name_level (NqAidFinder *self)
{
  return g_strdup (nq_level_names[self->level]);
}

static void
set_level (NqAidFinder *self, const char *name)
{
  self->level = MAX (nq_choice_find (nq_level_names, name), 0);
  nq_aid_finder_make_exercise (self);
}

/* If the search would take long, the catalog gives up and the number stays unknown. */
static gboolean
find_number (gpointer data, const NqJob *job, GError **error)
{
  NqAids *aids = data;
  g_autoptr (NqCatalog) catalog =
      nq_catalog_new (&(NqQuery){ nq_puzzle_new (aids->exercise.position.size) });
  NqSolution solution;

  nq_position_to_columns (&aids->exercise.position, &solution);
  if (!nq_catalog_extend (catalog, 1, job, error))
    return FALSE;
  if (nq_catalog_get_tally (catalog).complete)
    aids->total = nq_catalog_get_tally (catalog).count;
  return nq_catalog_find (catalog, &solution, &aids->number, job, error);
}

static void
on_number_found (gpointer owner, gpointer data, const GError *error)
{
  NqAidFinder *self = owner;
  const NqAids *aids = data;

  self->aids.number = aids->number;
  self->aids.total = aids->total;
  announce (self);
}

static gboolean
refine (gpointer ways, const NqJob *job, GError **error)
{
  return nq_ways_refine (ways, job, error);
}

static void on_refined (gpointer owner, gpointer ways, const GError *error);

static void
go_on_refining (NqAidFinder *self)
{
  static const NqTaskKind kind = { "count ways", refine, on_refined, g_free, .is_long = TRUE };

  if (self->aids.ways != NULL && !self->ways.finished)
    nq_task_start (&self->tasks[TASK_WAYS], &kind, self,
                   g_memdup2 (&self->ways, sizeof self->ways));
  announce (self);
}

static void
on_refined (gpointer owner, gpointer ways, const GError *error)
{
  NQ_AID_FINDER (owner)->ways = *(NqWays *) ways;
  go_on_refining (owner);
}

void
nq_aid_finder_want_ways (NqAidFinder *self, gboolean wants_total, gboolean wants_map)
{
  const NqExercise *exercise = &self->aids.exercise;

  self->wants_total = wants_total;
  self->wants_map = wants_map;
  self->asked_at = g_get_monotonic_time ();
  self->aids.ways =
      (wants_total || wants_map) && !nq_exercise_is_solved (exercise) ? &self->ways : NULL;
  nq_task_abandon (&self->tasks[TASK_WAYS]);
  nq_ways_init (&self->ways, &exercise->position, wants_map);
  go_on_refining (self);
}

static void
halt (NqAidFinder *self)
{
  for (int i = 0; i < N_TASKS; i++)
    nq_task_abandon (&self->tasks[i]);
  g_clear_handle_id (&self->poll_source, g_source_remove);
}

void
nq_aid_finder_set_exercise (NqAidFinder *self, const NqExercise *exercise)
{
  static const NqTaskKind kind = { "number solution", find_number, on_number_found, g_free,
                                   .is_long = TRUE };

  halt (self);
  self->aids = (NqAids){ *exercise };
  nq_aid_finder_want_ways (self, self->wants_total, self->wants_map);
  if (nq_exercise_is_solved (&self->aids.exercise))
    ask (self, TASK_NUMBER, &kind);
}

void
nq_aid_finder_stop (NqAidFinder *self)
{
  if (get_busy_task (self) == NULL)
    return;
  halt (self);
  self->ways.finished = TRUE;
  announce (self);
}

const NqAids *
nq_aid_finder_get_aids (NqAidFinder *self)
{
  return &self->aids;
}

gboolean
nq_aid_finder_is_slow (NqAidFinder *self)
{
  return get_busy_task (self) != NULL &&
         g_get_monotonic_time () - self->asked_at > SLOW_MS * G_TIME_SPAN_MILLISECOND;
}

double
nq_aid_finder_get_fraction (NqAidFinder *self)
{
  return get_busy_task (self) != NULL ? nq_task_get_fraction (get_busy_task (self)) : 0;
}

static void
nq_aid_finder_finalize (GObject *object)
{
  halt (NQ_AID_FINDER (object));
  G_OBJECT_CLASS (nq_aid_finder_parent_class)->finalize (object);
}

static void
nq_aid_finder_class_init (NqAidFinderClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("aids", G_TYPE_POINTER, nq_aid_finder_get_aids, NULL),
    /* Setting it makes an exercise too. */
    NQ_PROPERTY ("level", G_TYPE_STRING, name_level, set_level),
    NQ_PROPERTY ("can-hint", G_TYPE_BOOLEAN, can_hint, NULL),
    NQ_PROPERTY ("slow", G_TYPE_BOOLEAN, nq_aid_finder_is_slow, NULL),
    /* It is notified a few times a second while there is work, so that a bar can pulse. */
    NQ_PROPERTY ("fraction", G_TYPE_DOUBLE, nq_aid_finder_get_fraction, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_aid_finder_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
  exercise_made_signal = g_signal_new ("exercise-made", NQ_TYPE_AID_FINDER, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  failed_signal = g_signal_new ("failed", NQ_TYPE_AID_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
nq_aid_finder_init (NqAidFinder *self)
{
}
