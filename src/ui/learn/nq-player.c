#include "ui/learn/nq-player.h"

#include "ui/nq-task.h"

#include <math.h>

#define TOP_STEPS_PER_SECOND 100000
#define FRAME_MS 40
#define MAX_BURST (8 * G_TIME_SPAN_MILLISECOND)
#define SEEK_REFRESH_MS 200

struct _NqPlayer
{
  GObject parent_instance;

  NqTrace trace;
  gboolean by_queen;
  double steps_per_second;
  double steps_owed;
  guint play_source;

  NqTask *seek;
  guint seek_source;

  NqSurvey *survey;
  NqTask *survey_task;
};

G_DEFINE_FINAL_TYPE (NqPlayer, nq_player, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  NqTrace trace;
  NqGoal goal;
} Seek;

typedef struct
{
  int size;
  NqSurvey *survey;
} Surveying;

static gboolean
announce (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static gboolean
halt (NqPlayer *self)
{
  gboolean was_busy = self->play_source != 0 || self->seek != NULL;

  g_clear_handle_id (&self->play_source, g_source_remove);
  g_clear_handle_id (&self->seek_source, g_source_remove);
  nq_task_abandon (&self->seek);
  return was_busy;
}

gboolean
nq_player_stop (NqPlayer *self)
{
  return halt (self) && announce (self);
}

const NqTrace *
nq_player_get_trace (NqPlayer *self)
{
  return &self->trace;
}

static void
forget_survey (NqPlayer *self)
{
  nq_task_abandon (&self->survey_task);
  g_clear_pointer (&self->survey, nq_survey_free);
}

void
nq_player_restart (NqPlayer *self, int size)
{
  halt (self);
  forget_survey (self);
  self->trace = nq_trace_new (size, self->trace.method);
  announce (self);
}

void
nq_player_set_method (NqPlayer *self, NqMethod method)
{
  if (self->seek != NULL)
    halt (self);
  nq_trace_set_method (&self->trace, method);
  announce (self);
}

void
nq_player_set_by_queen (NqPlayer *self, gboolean by_queen)
{
  self->by_queen = by_queen;
}

static gboolean
step (NqPlayer *self, gboolean forward)
{
  if (self->by_queen)
    return (forward ? nq_trace_forward_by_queen : nq_trace_back_by_queen) (&self->trace);
  return (forward ? nq_trace_forward : nq_trace_back) (&self->trace);
}

void
nq_player_step (NqPlayer *self, gboolean forward)
{
  halt (self);
  step (self, forward);
  announce (self);
}

static void schedule_tick (NqPlayer *self);

static gboolean
on_tick (gpointer data)
{
  NqPlayer *self = data;
  gint64 deadline = g_get_monotonic_time () + MAX_BURST;

  self->play_source = 0;
  self->steps_owed += MAX (self->steps_per_second * FRAME_MS / 1000, 1);
  while (self->steps_owed >= 1 && step (self, TRUE) && g_get_monotonic_time () < deadline)
    self->steps_owed--;
  self->steps_owed = fmod (self->steps_owed, 1);

  if (!nq_trace_is_at_end (&self->trace))
    schedule_tick (self);
  announce (self);
  return G_SOURCE_REMOVE;
}

/* At a priority below drawing, so that a slow machine shows fewer steps rather than none. */
static void
schedule_tick (NqPlayer *self)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  self->play_source = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE,
                                          (guint) MAX (1000 / self->steps_per_second, FRAME_MS),
                                          on_tick, self, NULL);
}

void
nq_player_set_speed (NqPlayer *self, double speed)
{
  /* Squaring gives most of the slider to the speeds that a class can follow. */
  self->steps_per_second = pow (TOP_STEPS_PER_SECOND, speed * speed);
  if (self->play_source != 0)
    schedule_tick (self);
}

void
nq_player_play (NqPlayer *self)
{
  halt (self);
  if (nq_trace_is_at_end (&self->trace))
    self->trace = nq_trace_new (self->trace.size, self->trace.method);
  on_tick (self);
}

gboolean
nq_player_is_playing (NqPlayer *self)
{
  return self->play_source != 0;
}

static gboolean
run_seek (gpointer data, const NqJob *job, GError **error)
{
  Seek *seek = data;

  return nq_trace_seek (&seek->trace, seek->goal, job, error);
}

static void
on_sought (gpointer owner, gpointer data, const GError *error)
{
  NqPlayer *self = owner;

  halt (self);
  self->trace = ((Seek *) data)->trace;
  announce (self);
}

void
nq_player_seek (NqPlayer *self, NqGoal goal)
{
  static const NqTaskKind kind = { "seek", run_seek, on_sought, g_free };
  Seek seek = { self->trace, goal };

  halt (self);
  nq_task_start (&self->seek, &kind, self, g_memdup2 (&seek, sizeof seek));
  self->seek_source = g_timeout_add (SEEK_REFRESH_MS, announce, self);
}

gboolean
nq_player_is_seeking (NqPlayer *self, double *seconds, double *fraction)
{
  if (self->seek != NULL && seconds != NULL)
    {
      *seconds = nq_task_get_seconds (self->seek);
      *fraction = nq_task_get_fraction (self->seek);
    }
  return self->seek != NULL;
}

static gboolean
run_survey (gpointer data, const NqJob *job, GError **error)
{
  Surveying *surveying = data;

  surveying->survey = nq_survey_new (surveying->size, job, error);
  return surveying->survey != NULL;
}

static void
on_surveyed (gpointer owner, gpointer data, const GError *error)
{
  NQ_PLAYER (owner)->survey = g_steal_pointer (&((Surveying *) data)->survey);
  announce (owner);
}

static void
surveying_free (gpointer data)
{
  g_clear_pointer (&((Surveying *) data)->survey, nq_survey_free);
  g_free (data);
}

void
nq_player_survey (NqPlayer *self)
{
  static const NqTaskKind kind = { "survey", run_survey, on_surveyed, surveying_free };
  Surveying surveying = { self->trace.size };

  if (self->survey == NULL && self->survey_task == NULL &&
      nq_survey_is_within_reach (self->trace.size))
    nq_task_start (&self->survey_task, &kind, self, g_memdup2 (&surveying, sizeof surveying));
}

const NqSurvey *
nq_player_get_survey (NqPlayer *self)
{
  return self->survey;
}

guint64
nq_player_get_total_steps (NqPlayer *self)
{
  NqTrace end;

  if (self->survey == NULL)
    return 0;
  end = self->survey->end;
  nq_trace_set_method (&end, self->trace.method);
  return nq_trace_get_step (&end);
}

static void
nq_player_dispose (GObject *object)
{
  halt (NQ_PLAYER (object));
  forget_survey (NQ_PLAYER (object));
  G_OBJECT_CLASS (nq_player_parent_class)->dispose (object);
}

static void
nq_player_class_init (NqPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nq_player_dispose;
  changed_signal = g_signal_new ("changed", NQ_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
nq_player_init (NqPlayer *self)
{
  self->trace = nq_trace_new (1, NQ_METHOD_ARRAYS);
  self->steps_per_second = 1;
}

NqPlayer *
nq_player_new (void)
{
  return g_object_new (NQ_TYPE_PLAYER, NULL);
}
