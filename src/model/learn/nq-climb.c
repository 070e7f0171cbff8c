#include "config.h"

#include "model/learn/nq-climb.h"

#include "model/nq-task.h"
#include "teach/nq-narration.h"

#include <glib/gi18n.h>

#define N_RUNS 1000
#define SIDEWAYS 100
#define REFRESH_MS 200

typedef struct
{
  NqProgram program;
  NqRuns runs;
} Trial;

struct _NqClimb
{
  NqModel parent_instance;

  NqPlayer *player;
  Trial trial; /* the last that was asked for */
  NqTask *task;
  guint refresh_source;
};

G_DEFINE_FINAL_TYPE (NqClimb, nq_climb, NQ_TYPE_MODEL)

static NqProgram
get_program (NqClimb *self)
{
  return nq_player_get_step (self->player)->program;
}

static gboolean
is_local (NqClimb *self)
{
  return nq_step_get_teaching (nq_player_get_step (self->player))->is_random;
}

static void
start (NqClimb *self, int size, NqPrefix columns)
{
  NqProgram program = get_program (self);

  program.seed++;
  if (!is_local (self))
    program = nq_teaching_make_program (nq_usual_local_teaching, size);
  program.size = size;
  program.start = columns;
  nq_player_restart_at (self->player, program, (NqGoal){ NQ_GOAL_STEP, 1 });
}

void
nq_climb_restart (NqClimb *self)
{
  start (self, get_program (self).size, (NqPrefix){ 0 });
}

void
nq_climb_start_from_textbook (NqClimb *self)
{
  start (self, nq_local_textbook_start.rows, nq_local_textbook_start);
}

gboolean
nq_climb_start_from (NqClimb *self, const NqPosition *position, GError **error)
{
  NqPrefix columns = { position->size };

  for (int row = 0; row < position->size; row++)
    {
      if (nq_count_columns (position->queens[row]) != 1)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                       _ ("Each row of Practice’s board needs one queen, and row %d has %d"), row,
                       nq_count_columns (position->queens[row]));
          return FALSE;
        }
      columns.columns[row] = nq_first_column (position->queens[row]);
    }
  start (self, position->size, columns);
  return TRUE;
}

/* The runs do not depend on the one that is on show. */
static NqProgram
get_trial_program (NqClimb *self)
{
  NqProgram program = get_program (self);

  program.seed = NQ_FIRST_SEED;
  program.start = (NqPrefix){ 0 };
  return program;
}

void
nq_climb_stop (NqClimb *self)
{
  nq_task_abandon (&self->task);
  g_clear_handle_id (&self->refresh_source, g_source_remove);
  nq_model_update (NQ_MODEL (self));
}

static gboolean
run_trial (gpointer data, const NqJob *job, GError **error)
{
  Trial *trial = data;

  return nq_local_run (trial->program, N_RUNS, &trial->runs, job, error);
}

static void
on_tried (gpointer owner, gpointer trial, const GError *error)
{
  NQ_CLIMB (owner)->trial = *(Trial *) trial;
  nq_climb_stop (owner);
}

static gboolean
refresh (gpointer self)
{
  nq_model_update (self);
  return G_SOURCE_CONTINUE;
}

void
nq_climb_run_many (NqClimb *self)
{
  static const NqTaskKind kind = { "run many", run_trial, on_tried, g_free, .is_long = TRUE };

  nq_climb_stop (self);
  self->trial = (Trial){ get_trial_program (self) };
  nq_task_start (&self->task, &kind, self, g_memdup2 (&self->trial, sizeof self->trial));
  self->refresh_source = g_timeout_add (REFRESH_MS, refresh, self);
  nq_model_update (NQ_MODEL (self));
}

static void
on_step (NqClimb *self)
{
  NqProgram program = get_trial_program (self);

  if (nq_program_equal (&program, &self->trial.program))
    {
      nq_model_update (NQ_MODEL (self));
      return;
    }
  self->trial = (Trial){ 0 };
  nq_climb_stop (self);
}

static char *
write_result (NqClimb *self)
{
  if (self->task != NULL)
    return g_strdup_printf (_ ("Running… %.0f%%"), 100 * nq_task_get_fraction (self->task));
  return self->trial.runs.runs > 0 ? nq_runs_describe (&self->trial.runs) : g_strdup ("");
}

static int
find_sideways (NqClimb *self)
{
  return nq_teaching_find_parameter (nq_step_get_teaching (nq_player_get_step (self->player)),
                                     "sideways");
}

static gboolean
can_go_sideways (NqClimb *self)
{
  return find_sideways (self) >= 0;
}

static gboolean
goes_sideways (NqClimb *self)
{
  return can_go_sideways (self) && get_program (self).parameters[find_sideways (self)] > 0;
}

/* The run is the same as far as its first plateau, so a search that was stuck there goes on. */
static void
set_sideways (NqClimb *self, gboolean sideways)
{
  const NqStep *step = nq_player_get_step (self->player);
  NqProgram program = step->program;

  if (!can_go_sideways (self) || sideways == goes_sideways (self))
    return;
  program.parameters[find_sideways (self)] = sideways ? SIDEWAYS : 0;
  nq_player_restart_at (self->player, program, (NqGoal){ NQ_GOAL_STEP, step->number });
}

static void
nq_climb_finalize (GObject *object)
{
  nq_task_abandon (&NQ_CLIMB (object)->task);
  g_clear_handle_id (&NQ_CLIMB (object)->refresh_source, g_source_remove);
  g_object_unref (NQ_CLIMB (object)->player);
  G_OBJECT_CLASS (nq_climb_parent_class)->finalize (object);
}

static void
nq_climb_class_init (NqClimbClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("local", G_TYPE_BOOLEAN, is_local, NULL),
    NQ_PROPERTY ("can-go-sideways", G_TYPE_BOOLEAN, can_go_sideways, NULL),
    NQ_PROPERTY ("sideways", G_TYPE_BOOLEAN, goes_sideways, set_sideways),
    NQ_PROPERTY ("result", G_TYPE_STRING, write_result, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_climb_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_climb_init (NqClimb *self)
{
}

NqClimb *
nq_climb_new (NqPlayer *player)
{
  NqClimb *self = g_object_new (NQ_TYPE_CLIMB, NULL);

  self->player = g_object_ref (player);
  g_signal_connect_object (player, "notify::step", G_CALLBACK (on_step), self, G_CONNECT_SWAPPED);
  return self;
}
