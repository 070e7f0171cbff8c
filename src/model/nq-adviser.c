#include "model/nq-adviser.h"

#include "core/nq-catalog.h"
#include "lesson/nq-generator.h"
#include "model/nq-task.h"

#define POLL_MS 200
#define SLOW_SECONDS 0.15

enum
{
  TASK_REQUEST, /* a hint or a new puzzle */
  TASK_OUTLOOK,
  TASK_NUMBER,
  N_TASKS
};

struct _NqAdviser
{
  GObject parent_instance;

  NqGame *game;
  gboolean wants_total;
  gboolean wants_map;

  NqAdvice advice;
  NqOutlook outlook;
  NqTask *tasks[N_TASKS];
  guint poll_source;
};

G_DEFINE_FINAL_TYPE (NqAdviser, nq_adviser, G_TYPE_OBJECT)

static guint changed_signal;

/* A board, and what a task has found out about it. */
typedef struct
{
  NqExercise exercise;
  NqAdvice advice;
} Question;

static NqTask *
get_busy_task (NqAdviser *self)
{
  for (int i = 0; i < N_TASKS; i++)
    if (self->tasks[i] != NULL)
      return self->tasks[i];
  return NULL;
}

static gboolean
announce (gpointer data)
{
  NqAdviser *self = data;

  g_clear_handle_id (&self->poll_source, g_source_remove);
  if (get_busy_task (self) != NULL)
    self->poll_source = g_timeout_add (POLL_MS, announce, self);
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
ask (NqAdviser *self, int task, const NqTaskKind *kind)
{
  Question question = { *nq_game_get (self->game) };

  nq_task_start (&self->tasks[task], kind, self, g_memdup2 (&question, sizeof question));
  announce (self);
}

static gboolean
find_hint (gpointer data, const NqJob *job, GError **error)
{
  Question *question = data;

  return nq_exercise_find_hint (&question->exercise, &question->advice.hint, job, error);
}

static void
on_hint_found (gpointer self, gpointer question, const GError *error)
{
  NQ_ADVISER (self)->advice.hint = ((Question *) question)->advice.hint;
  announce (self);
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
  NqExercise *exercise = &((Question *) data)->exercise;
  g_autoptr (GArray) exercises =
      nq_exercises_generate (exercise->position.size, 2, g_random_int (), job, error);
  NqPosition position;

  if (exercises == NULL)
    return FALSE;

  /* The second is for when the first is the one on the board. */
  position = nq_exercise_get_start (&g_array_index (exercises, NqExercise, 0));
  if (memcmp (position.queens, exercise->given, sizeof position.queens) == 0)
    position = nq_exercise_get_start (&g_array_index (exercises, NqExercise, exercises->len - 1));
  *exercise = nq_exercise_from_position (&position);
  return TRUE;
}

static void
on_generated (gpointer owner, gpointer question, const GError *error)
{
  NqAdviser *self = owner;

  if (error == NULL)
    nq_game_set (self->game, &((Question *) question)->exercise);
  else
    self->advice.hint.kind = NQ_HINT_HOPELESS;
  announce (self);
}

void
nq_adviser_set_new_puzzle (NqAdviser *self)
{
  static const NqTaskKind kind = { "make puzzle", generate, on_generated, g_free };

  ask (self, TASK_REQUEST, &kind);
}

/* A search that would take long rests at once, and leaves the number unknown. */
static gboolean
find_number (gpointer data, const NqJob *job, GError **error)
{
  Question *question = data;
  g_autoptr (NqCatalog) catalog =
      nq_catalog_new (&(NqQuery){ nq_puzzle_new (question->exercise.position.size) });
  NqSolution solution;

  nq_position_to_columns (&question->exercise.position, &solution);
  if (!nq_catalog_extend (catalog, 1, job, error))
    return FALSE;
  if (nq_catalog_get_tally (catalog).complete)
    question->advice.total = nq_catalog_get_tally (catalog).count;
  return nq_catalog_find (catalog, &solution, &question->advice.number, job, error);
}

static void
on_number_found (gpointer owner, gpointer data, const GError *error)
{
  NqAdviser *self = owner;
  const Question *question = data;

  self->advice.number = question->advice.number;
  self->advice.total = question->advice.total;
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
  static const NqTaskKind kind = { "count ways", refine, on_refined, g_free };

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
  const NqExercise *exercise = nq_game_get (self->game);

  self->wants_total = wants_total;
  self->wants_map = wants_map;
  self->advice.outlook =
      (wants_total || wants_map) && !nq_exercise_is_solved (exercise) ? &self->outlook : NULL;
  nq_task_abandon (&self->tasks[TASK_OUTLOOK]);
  nq_outlook_init (&self->outlook, &exercise->position, wants_map);
  go_on_refining (self);
}

static gboolean
halt (NqAdviser *self)
{
  gboolean was_busy = get_busy_task (self) != NULL;

  for (int i = 0; i < N_TASKS; i++)
    nq_task_abandon (&self->tasks[i]);
  g_clear_handle_id (&self->poll_source, g_source_remove);
  return was_busy;
}

static void
on_game_changed (NqAdviser *self)
{
  static const NqTaskKind kind = { "number solution", find_number, on_number_found, g_free };

  halt (self);
  self->advice = (NqAdvice){ 0 };
  nq_adviser_want_outlook (self, self->wants_total, self->wants_map);
  if (nq_exercise_is_solved (nq_game_get (self->game)))
    ask (self, TASK_NUMBER, &kind);
}

gboolean
nq_adviser_stop (NqAdviser *self)
{
  if (!halt (self))
    return FALSE;
  self->outlook.finished = TRUE;
  announce (self);
  return TRUE;
}

const NqAdvice *
nq_adviser_get_advice (NqAdviser *self)
{
  return &self->advice;
}

gboolean
nq_adviser_is_slow (NqAdviser *self, double *fraction)
{
  NqTask *task = get_busy_task (self);

  *fraction = task != NULL ? nq_task_get_fraction (task) : 0;
  return task != NULL && nq_task_get_seconds (task) > SLOW_SECONDS;
}

static void
nq_adviser_dispose (GObject *object)
{
  halt (NQ_ADVISER (object));
  g_clear_object (&NQ_ADVISER (object)->game);
  G_OBJECT_CLASS (nq_adviser_parent_class)->dispose (object);
}

static void
nq_adviser_class_init (NqAdviserClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nq_adviser_dispose;
  changed_signal = g_signal_new ("changed", NQ_TYPE_ADVISER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
nq_adviser_init (NqAdviser *self)
{
}

NqAdviser *
nq_adviser_new (NqGame *game)
{
  NqAdviser *self = g_object_new (NQ_TYPE_ADVISER, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
  return self;
}
