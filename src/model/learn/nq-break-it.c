#include "config.h"

#include "model/learn/nq-break-it.h"

#include "check/nq-log-clues.h"
#include "check/nq-log-words.h"
#include "model/nq-task.h"
#include "text/nq-number.h"
#include "trace/methods/nq-replay.h"
#include "trace/nq-bug.h"

#include <glib/gi18n.h>

struct _NqBreakIt
{
  NqModel parent_instance;

  NqPlayer *player;
  NqProgram program; /* that the rest is about */
  NqBugEffect *effect;
  NqTask *task;
  gboolean wants_effect;
  gboolean reads_two_ways;
};

typedef struct
{
  NqBugEffect effect;
  gboolean reads_two_ways; /* the log fits another way of filling the board too */
} Study;

G_DEFINE_FINAL_TYPE (NqBreakIt, nq_break_it, NQ_TYPE_MODEL)

const NqBugEffect *
nq_break_it_get_effect (NqBreakIt *self)
{
  return self->effect;
}

static gboolean
has_effect (NqBreakIt *self)
{
  return self->effect != NULL && self->effect->has_parted;
}

gboolean
nq_break_it_is_at_departure (NqBreakIt *self)
{
  return has_effect (self) &&
         self->effect->broken_step.number == nq_player_get_step (self->player)->number;
}

void
nq_break_it_seek_departure (NqBreakIt *self)
{
  if (self->program.log != NULL)
    nq_player_seek (self->player, nq_replay_get_departure (self->program.log));
  else if (has_effect (self))
    nq_player_seek (self->player, (NqGoal){ NQ_GOAL_STEP, self->effect->broken_step.number });
}

static gboolean
study (gpointer data, const NqJob *job, GError **error)
{
  NqBugEffect *effect = &((Study *) data)->effect;
  const NqLog *log = effect->broken_step.program.log;

  ((Study *) data)->reads_two_ways =
      log != NULL && nq_log_find_likeliest (log).filling != log->filling;
  return nq_bug_effect_study (effect, effect->broken_step.program, job, error);
}

static void
on_studied (gpointer owner, gpointer data, const GError *error)
{
  NqBreakIt *self = owner;

  self->effect = g_memdup2 (&((Study *) data)->effect, sizeof *self->effect);
  self->reads_two_ways = ((Study *) data)->reads_two_ways;
  nq_model_update (owner);
  if (self->wants_effect)
    nq_break_it_seek_departure (self);
}

static void
study_free (gpointer data)
{
  nq_program_release (&((Study *) data)->effect.broken_step.program);
  g_free (data);
}

static void
on_step (NqBreakIt *self)
{
  static const NqTaskKind kind = { "study bug", study, on_studied, study_free, .is_long = TRUE };
  NqProgram program = nq_player_get_step (self->player)->program;

  self->wants_effect = FALSE;
  if (program.bug != self->program.bug || program.size != self->program.size ||
      program.log != self->program.log)
    {
      g_clear_pointer (&self->effect, g_free);
      self->reads_two_ways = FALSE;
      nq_task_abandon (&self->task);
      nq_program_hold (&program);
      if (program.bug != NQ_BUG_NONE || program.log != NULL)
        nq_task_start (
            &self->task, &kind, self,
            g_memdup2 (&(Study){ .effect.broken_step.program = program }, sizeof (Study)));
    }
  self->program = program;
  nq_model_update (NQ_MODEL (self));
}

void
nq_break_it_choose (NqBreakIt *self, NqBug bug)
{
  nq_player_restart (self->player,
                     nq_bug_get_program (bug, nq_bug_choose_size (bug, self->program.size)));
  self->wants_effect = TRUE;
  nq_break_it_seek_departure (self);
}

void
nq_break_it_watch (NqBreakIt *self, const NqLog *log)
{
  nq_player_go_to (self->player, nq_replay_get_program (log), nq_replay_get_departure (log));
}

void
nq_break_it_fix (NqBreakIt *self)
{
  guint64 number = MIN (nq_player_get_step (self->player)->number,
                        has_effect (self) ? self->effect->broken_step.number : 0);

  nq_player_leave_log (self->player);
  if (self->program.bug == NQ_BUG_NONE)
    return;
  nq_player_restart_at (self->player, (NqProgram){ self->program.size, self->program.method },
                        (NqGoal){ NQ_GOAL_STEP, number });
}

static gboolean
goes_wrong (NqBreakIt *self)
{
  return self->program.log == NULL || self->program.log->departure.kind != NQ_DEPARTS_NOWHERE;
}

static gboolean
can_seek_departure (NqBreakIt *self)
{
  if (self->program.log != NULL)
    {
      NqGoal departure = nq_replay_get_departure (self->program.log);

      return goes_wrong (self) &&
             nq_goal_compare (&departure, nq_player_get_step (self->player)) != 0;
    }
  return has_effect (self) && !nq_break_it_is_at_departure (self);
}

static char *
write_title (NqBreakIt *self)
{
  const NqLog *log = self->program.log;
  g_autofree char *fact = NULL;

  if (log == NULL)
    /* Translators: %s is a bug, such as “Forget to test the column”. */
    return g_strdup_printf (_ ("Bug: %s"), nq_bug_get_title (self->program.bug));
  if (!goes_wrong (self))
    return nq_log_describe (log);
  fact = g_strdup_printf (log->departure.kind < NQ_DEPARTS_SKIPPED
                              ? _ ("The search first goes wrong at placement %s.")
                              : _ ("The search first goes wrong after placement %s."),
                          nq_number (log->departure.placement).text);
  return self->reads_two_ways ? nq_log_assume_filling (log, fact) : g_steal_pointer (&fact);
}

static char *
name_returned (NqBreakIt *self)
{
  return g_strdup (self->program.log != NULL ? _ ("The log reaches") : _ ("It returns"));
}

static char *
name_expected (NqBreakIt *self)
{
  return g_strdup (self->program.log != NULL ? _ ("It misses") : _ ("It should return"));
}

static char *
describe_returned (NqBreakIt *self)
{
  return self->effect != NULL ? nq_returned_describe (&self->effect->broken) : g_strdup ("…");
}

static char *
describe_expected (NqBreakIt *self)
{
  const NqReturned *missed = self->effect != NULL ? &self->effect->right : NULL;

  if (self->program.log != NULL && missed != NULL && missed->is_whole)
    return missed->count == 0 ? g_strdup (_ ("no solution"))
                              : g_strdup_printf (ngettext ("%s solution", "%s solutions",
                                                           nq_plural (missed->count)),
                                                 nq_number (missed->count).text);
  return self->effect != NULL ? nq_returned_describe (&self->effect->right) : g_strdup ("…");
}

static gboolean
has_bug (NqBreakIt *self)
{
  return self->program.bug != NQ_BUG_NONE;
}

static char *
write_remark (NqBreakIt *self)
{
  return g_strdup (nq_bug_get_remark (self->program.bug));
}

static gboolean
has_remark (NqBreakIt *self)
{
  return *nq_bug_get_remark (self->program.bug) != '\0';
}

static void
nq_break_it_finalize (GObject *object)
{
  NqBreakIt *self = NQ_BREAK_IT (object);

  nq_task_abandon (&self->task);
  g_object_unref (self->player);
  g_free (self->effect);
  G_OBJECT_CLASS (nq_break_it_parent_class)->finalize (object);
}

static void
nq_break_it_class_init (NqBreakItClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("effect", G_TYPE_POINTER, nq_break_it_get_effect, NULL),
    NQ_PROPERTY ("can-seek-departure", G_TYPE_BOOLEAN, can_seek_departure, NULL),
    NQ_PROPERTY ("title", G_TYPE_STRING, write_title, NULL),
    NQ_PROPERTY ("has-bug", G_TYPE_BOOLEAN, has_bug, NULL),
    NQ_PROPERTY ("goes-wrong", G_TYPE_BOOLEAN, goes_wrong, NULL),
    NQ_PROPERTY ("returned-name", G_TYPE_STRING, name_returned, NULL),
    NQ_PROPERTY ("expected-name", G_TYPE_STRING, name_expected, NULL),
    NQ_PROPERTY ("returned", G_TYPE_STRING, describe_returned, NULL),
    NQ_PROPERTY ("expected", G_TYPE_STRING, describe_expected, NULL),
    NQ_PROPERTY ("remark", G_TYPE_STRING, write_remark, NULL),
    NQ_PROPERTY ("has-remark", G_TYPE_BOOLEAN, has_remark, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_break_it_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_break_it_init (NqBreakIt *self)
{
}

NqBreakIt *
nq_break_it_new (NqPlayer *player)
{
  NqBreakIt *self = g_object_new (NQ_TYPE_BREAK_IT, NULL);

  self->player = g_object_ref (player);
  self->program = nq_player_get_step (player)->program;
  g_signal_connect_object (player, "notify::step", G_CALLBACK (on_step), self, G_CONNECT_SWAPPED);
  return self;
}
