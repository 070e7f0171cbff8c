#include "model/nq-game.h"

#define MAX_STATES 5000

struct _NqGame
{
  GObject parent_instance;

  GArray *states;
  guint present;
};

G_DEFINE_FINAL_TYPE (NqGame, nq_game, G_TYPE_OBJECT)

static guint changed_signal;

const NqExercise *
nq_game_get (NqGame *self)
{
  return &g_array_index (self->states, NqExercise, self->present);
}

/* Keeps the first @n_kept states, and puts @exercise after them. */
static void
record (NqGame *self, guint n_kept, NqExercise exercise)
{
  g_array_set_size (self->states, n_kept);
  g_array_append_val (self->states, exercise);
  if (self->states->len > MAX_STATES)
    g_array_remove_index (self->states, 0);
  self->present = self->states->len - 1;
  g_signal_emit (self, changed_signal, 0);
}

void
nq_game_set (NqGame *self, const NqExercise *exercise)
{
  if (memcmp (exercise, nq_game_get (self), sizeof *exercise) != 0)
    record (self, self->present + 1, *exercise);
}

void
nq_game_resize (NqGame *self, int size)
{
  gboolean has_work = !nq_position_is_empty (&nq_game_get (self)->position);

  record (self, self->present + has_work, (NqExercise){ { size } });
}

gboolean
nq_game_can_travel (NqGame *self, int steps)
{
  return self->present + steps < self->states->len;
}

void
nq_game_travel (NqGame *self, int steps)
{
  if (!nq_game_can_travel (self, steps))
    return;
  self->present += steps;
  g_signal_emit (self, changed_signal, 0);
}

static void
nq_game_finalize (GObject *object)
{
  g_array_unref (NQ_GAME (object)->states);
  G_OBJECT_CLASS (nq_game_parent_class)->finalize (object);
}

static void
nq_game_class_init (NqGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_game_finalize;
  changed_signal = g_signal_new ("changed", NQ_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
nq_game_init (NqGame *self)
{
  self->states = g_array_new (FALSE, FALSE, sizeof (NqExercise));
  record (self, 0, (NqExercise){ { 1 } });
}

NqGame *
nq_game_new (void)
{
  return g_object_new (NQ_TYPE_GAME, NULL);
}
