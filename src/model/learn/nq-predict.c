#include "config.h"

#include "model/learn/nq-predict.h"

#include "model/learn/nq-reply.h"
#include "teach/nq-guess.h"
#include "teach/nq-teachings.h"

#include <glib/gi18n.h>

struct _NqPredict
{
  NqModel parent_instance;

  NqPlayer *player;
  NqReply reply;
  char *objection; /* to the last guess */
};

G_DEFINE_FINAL_TYPE (NqPredict, nq_predict, NQ_TYPE_MODEL)

static gboolean
is_full (const NqStep *step)
{
  return step->path.rows == step->program.size;
}

gboolean
nq_predict_is_possible (NqPredict *self)
{
  const NqStep *step = nq_player_get_step (self->player);

  return nq_step_get_teaching (step)->row_rule != NULL && step->program.bug == NQ_BUG_NONE;
}

void
nq_predict_prepare (NqPredict *self, gboolean afresh)
{
  const NqStep *step = nq_player_get_step (self->player);
  const NqTeaching *teaching = nq_step_get_teaching (step);

  nq_player_stop (self->player);
  if (afresh || !nq_predict_is_possible (self) || step->is_last || is_full (step))
    nq_player_restart (self->player, nq_teaching_make_program (
                                         teaching->row_rule != NULL ? teaching : nq_usual_teaching,
                                         step->program.size));
}

/* Recording a solution or crossing out moves no queen, so Predict does not ask about it. */
static void
pass_aftermath (NqPredict *self)
{
  NqStep next = *nq_player_get_step (self->player);

  if (nq_step_advance (&next) && next.kind != NQ_STEP_TEST && !nq_step_moves_queen (&next))
    nq_player_forward (self->player);
}

void
nq_predict_guess (NqPredict *self, NqSquare guess)
{
  const NqStep *step = nq_player_get_step (self->player);
  char *objection;

  if (step->is_last)
    return;
  objection = nq_guess_judge (step, guess);
  if (objection == NULL)
    {
      pass_aftermath (self);
      nq_player_forward (self->player);
      pass_aftermath (self);
    }
  g_free (self->objection);
  self->objection = objection;
  self->reply = objection == NULL ? NQ_REPLY_RIGHT : NQ_REPLY_WRONG;
  nq_model_update (NQ_MODEL (self));
}

static void
on_step (NqPredict *self)
{
  self->reply = NQ_REPLY_AWAITED;
  nq_model_update (NQ_MODEL (self));
}

static char *
write_question (NqPredict *self)
{
  const NqStep *step = nq_player_get_step (self->player);
  gboolean was_right = self->reply == NQ_REPLY_RIGHT;

  if (step->is_last)
    return g_strdup (_ ("There is nothing left to predict."));
  if (self->reply == NQ_REPLY_WRONG)
    /* Translators: %s is a sentence that says why. */
    return g_strdup_printf (_ ("Try again. %s"), self->objection);
  if (is_full (step))
    return g_strdup (was_right ? _ ("Right! What does the search do now?")
                               : _ ("What does the search do now?"));
  return g_strdup (was_right ? _ ("Right! Where does the next queen go?")
                             : _ ("Where does the next queen go?"));
}

static guint
get_reply (NqPredict *self)
{
  return self->reply;
}

static void
nq_predict_finalize (GObject *object)
{
  g_object_unref (NQ_PREDICT (object)->player);
  g_free (NQ_PREDICT (object)->objection);
  G_OBJECT_CLASS (nq_predict_parent_class)->finalize (object);
}

static void
nq_predict_class_init (NqPredictClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("question", G_TYPE_STRING, write_question, NULL),
    NQ_PROPERTY ("reply", G_TYPE_UINT, get_reply, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_predict_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_predict_init (NqPredict *self)
{
  self->reply = NQ_REPLY_AWAITED;
}

NqPredict *
nq_predict_new (NqPlayer *player)
{
  NqPredict *self = g_object_new (NQ_TYPE_PREDICT, NULL);

  self->player = g_object_ref (player);
  g_signal_connect_object (player, "notify::step", G_CALLBACK (on_step), self, G_CONNECT_SWAPPED);
  return self;
}
