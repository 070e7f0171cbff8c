#include "config.h"

#include "model/learn/nq-player.h"

#include "model/nq-task.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>
#include <math.h>

#define TOP_STEPS_PER_SECOND 100000
#define FRAME_MS 40
#define MAX_BURST (8 * G_TIME_SPAN_MILLISECOND)
#define NEAR_STEPS 2048
#define SEEK_REFRESH_MS 200

struct _NqPlayer
{
  NqModel parent_instance;

  NqTimeline *timeline;
  const NqTeaching *method;
  NqStride stride;
  gboolean on_show;
  guint64 resume_step; /* to go to once it is on show, or 0 */

  double speed;
  double steps_owed;
  guint play_source;

  NqTask *seek;
  const NqTeaching *sought_teaching;
  guint seek_source;
  gboolean seek_is_slow;

  NqOverview *overview;
  NqTask *overview_task;
  gboolean overview_is_started;
};

G_DEFINE_FINAL_TYPE (NqPlayer, nq_player, NQ_TYPE_MODEL)

const NqTimeline *
nq_player_get_timeline (NqPlayer *self)
{
  return self->timeline;
}

const NqStep *
nq_player_get_step (NqPlayer *self)
{
  return nq_timeline_get_step (self->timeline);
}

static void
announce_step (NqPlayer *self)
{
  self->resume_step = 0;
  nq_model_update_with (NQ_MODEL (self), "step");
}

static void
halt (NqPlayer *self)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  g_clear_handle_id (&self->seek_source, g_source_remove);
  nq_task_abandon (&self->seek);
  self->seek_is_slow = FALSE;
}

void
nq_player_stop (NqPlayer *self)
{
  halt (self);
  nq_model_update (NQ_MODEL (self));
}

typedef struct
{
  NqProgram program;
  NqOverview *overview;
} OverviewJob;

static gboolean
make_overview (gpointer data, const NqJob *job, GError **error)
{
  OverviewJob *work = data;

  return nq_overview_make (work->program, &work->overview, job, error);
}

static void
on_overview_made (gpointer owner, gpointer data, const GError *error)
{
  NQ_PLAYER (owner)->overview = g_steal_pointer (&((OverviewJob *) data)->overview);
  nq_model_update (owner);
}

static void
overview_job_free (gpointer data)
{
  nq_program_release (&((OverviewJob *) data)->program);
  g_clear_pointer (&((OverviewJob *) data)->overview, nq_overview_free);
  g_free (data);
}

static void
start_overview (NqPlayer *self)
{
  static const NqTaskKind kind = { "overview", make_overview, on_overview_made, overview_job_free,
                                   .is_long = TRUE };
  OverviewJob work = { nq_player_get_step (self)->program };

  if (!self->on_show || self->overview_is_started)
    return;
  self->overview_is_started = TRUE;
  nq_program_hold (&work.program);
  nq_task_start (&self->overview_task, &kind, self, g_memdup2 (&work, sizeof work));
}

static void
forget_overview (NqPlayer *self)
{
  nq_task_abandon (&self->overview_task);
  g_clear_pointer (&self->overview, nq_overview_free);
  self->overview_is_started = FALSE;
}

/* Takes @timeline. */
static void
adopt (NqPlayer *self, NqTimeline *timeline)
{
  NqProgram old = nq_player_get_step (self)->program;
  NqProgram new = nq_timeline_get_step (timeline)->program;

  nq_timeline_free (self->timeline);
  self->timeline = timeline;
  if (new.log == NULL)
    self->method = nq_program_get_teaching (&new);
  /* The textbook methods make the same tree, so one overview serves them all. */
  if (nq_program_is_textbook (&old) && nq_program_is_textbook (&new)
          ? new.size != old.size
          : !nq_program_equal (&old, &new))
    forget_overview (self);
  start_overview (self);
  announce_step (self);
}

void
nq_player_restart_at (NqPlayer *self, NqProgram program, NqGoal goal)
{
  NqTimeline *timeline = nq_timeline_new (program);

  halt (self);
  nq_timeline_seek (timeline, goal, &(NqJob){ 0 }, NULL);
  adopt (self, timeline);
}

void
nq_player_restart (NqPlayer *self, NqProgram program)
{
  nq_player_restart_at (self, program, (NqGoal){ NQ_GOAL_STEP, 0 });
}

void
nq_player_set_stride (NqPlayer *self, NqStride stride)
{
  self->stride = stride;
}

void
nq_player_forward (NqPlayer *self)
{
  halt (self);
  nq_timeline_forward (self->timeline, self->stride);
  announce_step (self);
}

void
nq_player_back (NqPlayer *self)
{
  halt (self);
  nq_timeline_back (self->timeline, self->stride);
  announce_step (self);
}

/* Squaring gives most of the slider to the speeds that a class can follow. */
static double
get_steps_per_second (NqPlayer *self)
{
  return pow (TOP_STEPS_PER_SECOND, self->speed * self->speed);
}

static void schedule_tick (NqPlayer *self);

static gboolean
on_tick (gpointer data)
{
  NqPlayer *self = data;
  gint64 deadline = g_get_monotonic_time () + MAX_BURST;

  self->play_source = 0;
  self->steps_owed += MAX (get_steps_per_second (self) * FRAME_MS / 1000, 1);
  while (self->steps_owed >= 1 && nq_timeline_forward (self->timeline, self->stride) &&
         g_get_monotonic_time () < deadline)
    self->steps_owed--;
  self->steps_owed = fmod (self->steps_owed, 1);

  if (!nq_player_get_step (self)->is_last)
    schedule_tick (self);
  announce_step (self);
  return G_SOURCE_REMOVE;
}

/* At a priority below drawing, so that a slow machine shows fewer steps rather than none. */
static void
schedule_tick (NqPlayer *self)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  self->play_source = g_timeout_add_full (
      G_PRIORITY_DEFAULT_IDLE, (guint) MAX (1000 / get_steps_per_second (self), FRAME_MS), on_tick,
      self, NULL);
}

void
nq_player_play (NqPlayer *self)
{
  halt (self);
  if (nq_player_get_step (self)->is_last)
    nq_player_restart (self, nq_player_get_step (self)->program);
  on_tick (self);
}

typedef struct
{
  NqTimeline *timeline;
  NqGoal goal;
  gboolean is_optional; /* it is dropped if the search ends before the goal */
} SeekJob;

static gboolean
run_seek (gpointer data, const NqJob *job, GError **error)
{
  SeekJob *work = data;

  return nq_timeline_seek (work->timeline, work->goal, job, error);
}

static void
on_sought (gpointer owner, gpointer data, const GError *error)
{
  SeekJob *work = data;

  if (work->is_optional &&
      nq_goal_compare (&work->goal, nq_timeline_get_step (work->timeline)) != 0)
    {
      nq_player_stop (owner);
      return;
    }
  halt (owner);
  adopt (owner, g_steal_pointer (&work->timeline));
}

static void
seek_job_free (gpointer data)
{
  g_clear_pointer (&((SeekJob *) data)->timeline, nq_timeline_free);
  g_free (data);
}

static gboolean
on_seek_progress (gpointer data)
{
  NQ_PLAYER (data)->seek_is_slow = TRUE;
  nq_model_update_with (data, "seek-fraction");
  return G_SOURCE_CONTINUE;
}

/* Takes the timeline of @work, which becomes the player's own on arrival. */
static void
start_seek (NqPlayer *self, SeekJob work)
{
  static const NqTaskKind kind = { "seek", run_seek, on_sought, seek_job_free };

  halt (self);
  self->sought_teaching = nq_step_get_teaching (nq_timeline_get_step (work.timeline));
  nq_task_start (&self->seek, &kind, self, g_memdup2 (&work, sizeof work));
  self->seek_source = g_timeout_add (SEEK_REFRESH_MS, on_seek_progress, self);
  nq_model_update (NQ_MODEL (self));
}

void
nq_player_seek (NqPlayer *self, NqGoal goal)
{
  start_seek (self, (SeekJob){ nq_timeline_copy (self->timeline), goal });
}

void
nq_player_go_to (NqPlayer *self, NqProgram program, NqGoal goal)
{
  gboolean is_near =
      (goal.kind == NQ_GOAL_STEP || program.log != NULL) &&
      goal.number <=
          (nq_program_get_teaching (&program)->has_slow_steps ? NEAR_STEPS / 16 : NEAR_STEPS);

  nq_player_restart_at (self, program, is_near ? goal : (NqGoal){ NQ_GOAL_STEP, 0 });
  if (!is_near)
    nq_player_seek (self, goal);
}

void
nq_player_resume (NqPlayer *self, guint64 number)
{
  self->resume_step = number;
}

void
nq_player_set_on_show (NqPlayer *self, gboolean on_show)
{
  self->on_show = on_show;
  start_overview (self);
  if (!on_show)
    nq_player_stop (self);
  else if (self->resume_step > 0)
    start_seek (
        self,
        (SeekJob){ nq_timeline_copy (self->timeline), { NQ_GOAL_STEP, self->resume_step }, TRUE });
}

void
nq_player_seek_start (NqPlayer *self)
{
  nq_player_seek (self, (NqGoal){ NQ_GOAL_STEP, 0 });
}

void
nq_player_seek_end (NqPlayer *self)
{
  nq_player_seek (self, NQ_GOAL_END);
}

void
nq_player_seek_next_solution (NqPlayer *self)
{
  nq_player_seek (self,
                  (NqGoal){ NQ_GOAL_SOLUTION, nq_player_get_step (self)->costs.solutions + 1 });
}

void
nq_player_seek_previous_solution (NqPlayer *self)
{
  const NqStep *step = nq_player_get_step (self);

  nq_player_seek (
      self, (NqGoal){ NQ_GOAL_SOLUTION, step->costs.solutions - (step->kind == NQ_STEP_SOLUTION) });
}

void
nq_player_seek_dead_end (NqPlayer *self)
{
  nq_player_seek (self, (NqGoal){ NQ_GOAL_DEAD_END, nq_player_get_step (self)->number });
}

void
nq_player_seek_subtree_end (NqPlayer *self)
{
  nq_player_seek (self, (NqGoal){ NQ_GOAL_DEPTH, nq_player_get_step (self)->path.rows });
}

void
nq_player_seek_parent (NqPlayer *self)
{
  const NqStep *step = nq_player_get_step (self);
  NqGoal goal = { NQ_GOAL_NODE, .node = step->path };

  goal.node.rows -= step->kind == NQ_STEP_PLACE;
  nq_player_seek (self, goal);
}

static const NqTeaching *
get_teaching (NqPlayer *self)
{
  return self->seek != NULL ? self->sought_teaching
                            : nq_step_get_teaching (nq_player_get_step (self));
}

void
nq_player_set_method (NqPlayer *self, const NqTeaching *teaching)
{
  NqTimeline *timeline;
  NqGoal goal;

  if (teaching == get_teaching (self))
    return;
  if (self->seek != NULL)
    halt (self);
  timeline = nq_timeline_copy (self->timeline);
  goal = nq_timeline_switch (
      timeline, nq_teaching_make_program (teaching, nq_player_get_step (self)->program.size));
  if (nq_goal_compare (&goal, nq_timeline_get_step (timeline)) == 0)
    adopt (self, timeline);
  else
    start_seek (self, (SeekJob){ timeline, goal });
}

const NqTeaching *
nq_player_get_method (NqPlayer *self)
{
  return self->method;
}

void
nq_player_leave_log (NqPlayer *self)
{
  const NqProgram *program = &nq_player_get_step (self)->program;

  if (program->log != NULL)
    nq_player_restart (self, nq_teaching_make_program (self->method, program->size));
}

static char *
name_method (NqPlayer *self)
{
  return g_strdup (get_teaching (self)->method->name);
}

static void
set_method_name (NqPlayer *self, const char *name)
{
  if (nq_teachings_find (name) != NULL)
    nq_player_set_method (self, nq_teachings_find (name));
}

static char *
write_method_title (NqPlayer *self)
{
  return g_strdup (_ (get_teaching (self)->title));
}

static gboolean
has_tree (NqPlayer *self)
{
  return nq_step_get_teaching (nq_player_get_step (self))->has_tree;
}

static double
get_speed (NqPlayer *self)
{
  return self->speed;
}

static void
set_speed (NqPlayer *self, double speed)
{
  self->speed = speed;
  if (self->play_source != 0)
    schedule_tick (self);
  nq_model_update (NQ_MODEL (self));
}

gboolean
nq_player_is_playing (NqPlayer *self)
{
  return self->play_source != 0;
}

gboolean
nq_player_is_seeking (NqPlayer *self)
{
  return self->seek != NULL;
}

static gboolean
seek_is_slow (NqPlayer *self)
{
  return self->seek_is_slow;
}

static double
get_seek_fraction (NqPlayer *self)
{
  return self->seek != NULL ? nq_task_get_fraction (self->seek) : 0;
}

const NqOverview *
nq_player_get_overview (NqPlayer *self)
{
  return self->overview;
}

guint64
nq_player_get_last_step (NqPlayer *self)
{
  return self->overview != NULL
             ? nq_overview_get_last_step (self->overview, nq_player_get_step (self)->program.method)
             : 0;
}

static char *
describe_place (NqPlayer *self)
{
  NqNumber number = nq_number (nq_player_get_step (self)->number);

  if (self->overview == NULL)
    return g_strdup_printf (_ ("Step %s"), number.text);
  return g_strdup_printf (_ ("Step %s of %s"), number.text,
                          nq_number (nq_player_get_last_step (self)).text);
}

static gboolean
can_go_back (NqPlayer *self)
{
  return nq_player_get_step (self)->number > 0;
}

static gboolean
can_go_forward (NqPlayer *self)
{
  return !nq_player_get_step (self)->is_last;
}

static gboolean
can_skip_subtree (NqPlayer *self)
{
  return can_go_forward (self) && nq_player_get_step (self)->path.rows > 0;
}

static void
nq_player_finalize (GObject *object)
{
  NqPlayer *self = NQ_PLAYER (object);

  halt (self);
  forget_overview (self);
  nq_timeline_free (self->timeline);
  G_OBJECT_CLASS (nq_player_parent_class)->finalize (object);
}

static void
nq_player_class_init (NqPlayerClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("step", G_TYPE_POINTER, nq_player_get_step, NULL),
    NQ_PROPERTY ("overview", G_TYPE_POINTER, nq_player_get_overview, NULL),
    NQ_PROPERTY ("method", G_TYPE_STRING, name_method, set_method_name),
    NQ_PROPERTY ("method-title", G_TYPE_STRING, write_method_title, NULL),
    NQ_PROPERTY ("has-tree", G_TYPE_BOOLEAN, has_tree, NULL),
    /* From 0, a step a second, to 1, a blur. */
    NQ_PROPERTY ("speed", G_TYPE_DOUBLE, get_speed, set_speed),
    NQ_PROPERTY ("playing", G_TYPE_BOOLEAN, nq_player_is_playing, NULL),
    NQ_PROPERTY ("seek-is-slow", G_TYPE_BOOLEAN, seek_is_slow, NULL),
    /* 0 where it is not known. */
    NQ_PROPERTY ("seek-fraction", G_TYPE_DOUBLE, get_seek_fraction, NULL),
    NQ_PROPERTY ("place", G_TYPE_STRING, describe_place, NULL),
    NQ_PROPERTY ("can-go-back", G_TYPE_BOOLEAN, can_go_back, NULL),
    NQ_PROPERTY ("can-go-forward", G_TYPE_BOOLEAN, can_go_forward, NULL),
    NQ_PROPERTY ("can-skip-subtree", G_TYPE_BOOLEAN, can_skip_subtree, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_player_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_player_init (NqPlayer *self)
{
  self->method = nq_usual_teaching;
  self->timeline = nq_timeline_new (nq_teaching_make_program (self->method, 1));
}
