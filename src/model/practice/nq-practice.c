#include "config.h"

#include "model/practice/nq-practice.h"

#include "text/nq-choice.h"

#include <glib/gi18n.h>

#define MAX_HISTORY 5000

typedef struct
{
  NqExercise exercise;
  gboolean is_new; /* it did not come from the one before by a move */
} Entry;

struct _NqPractice
{
  NqModel parent_instance;

  GArray *history; /* of Entry: all that undo and redo can reach */
  guint present;

  NqAidFinder *aid_finder;
  NqScene *scene;
  char *ways_text;
  NqCoordinates coordinates;
  gboolean on_show;

  /* The aids start off, so that they give nothing away. */
  gboolean is_shading;
  gboolean is_counting;
  gboolean is_mapping;
  gboolean is_blocking;
};

G_DEFINE_FINAL_TYPE (NqPractice, nq_practice, NQ_TYPE_MODEL)

static guint refused_signal;

NqAidFinder *
nq_practice_get_aid_finder (NqPractice *self)
{
  return self->aid_finder;
}

const NqScene *
nq_practice_get_scene (NqPractice *self)
{
  return self->scene;
}

const NqExercise *
nq_practice_get_exercise (NqPractice *self)
{
  return &g_array_index (self->history, Entry, self->present).exercise;
}

static const NqPosition *
get_position (NqPractice *self)
{
  return &nq_practice_get_exercise (self)->position;
}

static const NqAids *
get_aids (NqPractice *self)
{
  return nq_aid_finder_get_aids (self->aid_finder);
}

static void
refresh (NqPractice *self)
{
  const NqWays *ways = get_aids (self)->ways;

  /* The old count stays until the new one is ready or slow, so that the text does not flicker. */
  if (self->on_show && (ways == NULL || ways->finished || nq_aid_finder_is_slow (self->aid_finder)))
    {
      g_free (self->ways_text);
      self->ways_text = ways != NULL ? nq_ways_describe (ways) : NULL;
    }
  nq_aids_fill_scene (get_aids (self), self->is_shading, self->scene);
  nq_model_update_with (NQ_MODEL (self), "scene");
}

static void
go_to (NqPractice *self, guint place)
{
  self->present = place;
  g_object_freeze_notify (G_OBJECT (self));
  nq_aid_finder_set_exercise (self->aid_finder, nq_practice_get_exercise (self));
  g_object_notify (G_OBJECT (self), "exercise");
  g_object_thaw_notify (G_OBJECT (self));
}

/* Keeps the first @n_kept entries of the history, and puts @entry after them. */
static void
record (NqPractice *self, guint n_kept, Entry entry)
{
  g_array_set_size (self->history, n_kept);
  g_array_append_val (self->history, entry);
  if (self->history->len > MAX_HISTORY)
    g_array_remove_index (self->history, 0);
  go_to (self, self->history->len - 1);
}

static void
record_if_changed (NqPractice *self, Entry entry)
{
  if (memcmp (&entry.exercise, nq_practice_get_exercise (self), sizeof entry.exercise) != 0)
    record (self, self->present + 1, entry);
}

static void
make_move (NqPractice *self, const NqExercise *exercise)
{
  record_if_changed (self, (Entry){ *exercise });
}

void
nq_practice_set_exercise (NqPractice *self, const NqExercise *exercise)
{
  record_if_changed (self, (Entry){ *exercise, .is_new = TRUE });
}

void
nq_practice_start_with (NqPractice *self, const NqExercise *exercises, guint length)
{
  g_array_set_size (self->history, length);
  for (guint i = 0; i < length; i++)
    g_array_index (self->history, Entry, i) = (Entry){ exercises[i], .is_new = TRUE };
  go_to (self, length - 1);
}

GArray *
nq_practice_list_set_aside (NqPractice *self, guint limit)
{
  GArray *exercises = g_array_new (FALSE, FALSE, sizeof (NqExercise));
  const Entry *entries = &g_array_index (self->history, Entry, 0);

  for (guint i = self->present; i > 0 && exercises->len < limit; i--)
    if (entries[i].is_new && !nq_position_is_empty (&entries[i - 1].exercise.position))
      g_array_prepend_val (exercises, entries[i - 1].exercise);
  return exercises;
}

static int
get_size (NqPractice *self)
{
  return get_position (self)->size;
}

static gboolean
has_work (NqPractice *self)
{
  return !nq_position_is_empty (get_position (self));
}

gboolean
nq_practice_resize (NqPractice *self, int size)
{
  gboolean had_work = has_work (self);

  if (size == get_size (self))
    return FALSE;

  /* An empty board is replaced, so one undo goes back past several changes of size. */
  record (self, self->present + had_work, (Entry){ { { size } }, .is_new = TRUE });
  return had_work;
}

static gboolean
can_undo (NqPractice *self)
{
  return self->present > 0;
}

static gboolean
can_redo (NqPractice *self)
{
  return self->present + 1 < self->history->len;
}

void
nq_practice_undo (NqPractice *self)
{
  if (can_undo (self))
    go_to (self, self->present - 1);
}

void
nq_practice_redo (NqPractice *self)
{
  if (can_redo (self))
    go_to (self, self->present + 1);
}

/* Emits "refused" if the student may not change @square. A given queen may go if the hint blames
 * her. */
static gboolean
may_change (NqPractice *self, NqSquare square)
{
  NqHint hint = get_aids (self)->hint;

  if (nq_exercise_is_given (nq_practice_get_exercise (self), square) &&
      !(hint.kind == NQ_HINT_TAKE_BACK && nq_square_equal (hint.square, square)))
    g_signal_emit (self, refused_signal, 0, _ ("This queen is given"), TRUE);
  else if (nq_position_has_block (get_position (self), square) && !self->is_blocking)
    g_signal_emit (self, refused_signal, 0, _ ("This square is blocked"), FALSE);
  else
    return TRUE;
  return FALSE;
}

void
nq_practice_press (NqPractice *self, NqSquare square)
{
  NqExercise exercise = *nq_practice_get_exercise (self);

  if (!may_change (self, square))
    return;
  if (nq_position_has_queen (&exercise.position, square) ||
      nq_position_has_block (&exercise.position, square))
    nq_exercise_clear_square (&exercise, square);
  else if (self->is_blocking)
    nq_exercise_put_block (&exercise, square);
  else
    nq_exercise_put_queen (&exercise, square);
  make_move (self, &exercise);
}

gboolean
nq_practice_move (NqPractice *self, NqSquare from, NqSquare to)
{
  NqExercise exercise = *nq_practice_get_exercise (self);
  gboolean stays_on_board = nq_square_on_board (to, get_size (self));

  if (!may_change (self, from) || nq_position_has_queen (&exercise.position, to) ||
      (stays_on_board && !may_change (self, to)))
    return FALSE;
  nq_exercise_clear_square (&exercise, from);
  if (stays_on_board)
    nq_exercise_put_queen (&exercise, to);
  make_move (self, &exercise);
  return stays_on_board;
}

void
nq_practice_clear (NqPractice *self)
{
  NqExercise exercise = *nq_practice_get_exercise (self);

  if (memcmp (exercise.position.queens, exercise.given, sizeof exercise.given) != 0)
    exercise.position = nq_exercise_get_start (&exercise);
  else
    exercise = (NqExercise){ { exercise.position.size } };
  make_move (self, &exercise);
}

static gboolean
can_unpin (NqPractice *self)
{
  NqPosition start = nq_exercise_get_start (nq_practice_get_exercise (self));

  return nq_position_count_queens (&start) > 0;
}

void
nq_practice_unpin (NqPractice *self)
{
  make_move (self, &(NqExercise){ *get_position (self) });
}

static void
restart_counting (NqPractice *self)
{
  nq_aid_finder_want_ways (self->aid_finder, self->on_show && self->is_counting,
                           self->on_show && self->is_mapping);
}

void
nq_practice_set_on_show (NqPractice *self, gboolean on_show)
{
  self->on_show = on_show;
  restart_counting (self);
}

static gboolean
is_shading (NqPractice *self)
{
  return self->is_shading;
}

static void
set_shading (NqPractice *self, gboolean is_on)
{
  self->is_shading = is_on;
  restart_counting (self);
}

static gboolean
is_counting (NqPractice *self)
{
  return self->is_counting;
}

static void
set_counting (NqPractice *self, gboolean is_on)
{
  self->is_counting = is_on;
  restart_counting (self);
}

static gboolean
is_mapping (NqPractice *self)
{
  return self->is_mapping;
}

static void
set_mapping (NqPractice *self, gboolean is_on)
{
  self->is_mapping = is_on;
  restart_counting (self);
}

gboolean
nq_practice_is_blocking (NqPractice *self)
{
  return self->is_blocking;
}

static void
set_blocking (NqPractice *self, gboolean is_on)
{
  self->is_blocking = is_on;
  restart_counting (self);
}

static char *
name_coordinates (NqPractice *self)
{
  return g_strdup (nq_coordinates_names[self->coordinates]);
}

static void
set_coordinates (NqPractice *self, const char *name)
{
  self->coordinates = MAX (nq_choice_find (nq_coordinates_names, name), 0);
  nq_model_update (NQ_MODEL (self));
}

static gboolean
is_solved (NqPractice *self)
{
  return nq_exercise_is_solved (nq_practice_get_exercise (self));
}

static char *
write_standing (NqPractice *self)
{
  if (is_solved (self))
    return g_strdup (_ ("Solved"));
  return g_strdup_printf (_ ("%d of %d placed"), nq_position_count_queens (get_position (self)),
                          get_size (self));
}

static char *
write_message (NqPractice *self)
{
  char *hint = nq_aids_describe_hint (get_aids (self), self->coordinates);

  return hint != NULL
             ? hint
             : nq_aids_describe_board (get_aids (self), self->coordinates, self->is_blocking);
}

NqPracticeState
nq_practice_get_state (NqPractice *self)
{
  if (is_solved (self))
    return NQ_PRACTICE_SOLVED;
  if (get_aids (self)->hint.kind != NQ_HINT_NONE)
    return NQ_PRACTICE_HINTED;
  return nq_clashes_get_kinds (get_position (self)) != 0 ? NQ_PRACTICE_CLASHING
                                                         : NQ_PRACTICE_UNDER_WAY;
}

static char *
write_ways (NqPractice *self)
{
  return g_strdup (self->ways_text);
}

static void
refuse (NqPractice *self, const char *why)
{
  g_signal_emit (self, refused_signal, 0, why, FALSE);
}

static void
nq_practice_finalize (GObject *object)
{
  NqPractice *self = NQ_PRACTICE (object);

  g_object_unref (self->aid_finder);
  g_array_unref (self->history);
  g_free (self->ways_text);
  g_free (self->scene);
  G_OBJECT_CLASS (nq_practice_parent_class)->finalize (object);
}

static void
nq_practice_class_init (NqPracticeClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("aid-finder", NQ_TYPE_AID_FINDER, nq_practice_get_aid_finder, NULL),
    NQ_PROPERTY ("exercise", G_TYPE_POINTER, nq_practice_get_exercise, NULL),
    NQ_PROPERTY ("scene", G_TYPE_POINTER, nq_practice_get_scene, NULL),
    NQ_PROPERTY ("size", G_TYPE_INT, get_size, NULL),
    NQ_PROPERTY ("shade", G_TYPE_BOOLEAN, is_shading, set_shading),
    NQ_PROPERTY ("count", G_TYPE_BOOLEAN, is_counting, set_counting),
    NQ_PROPERTY ("map", G_TYPE_BOOLEAN, is_mapping, set_mapping),
    NQ_PROPERTY ("block", G_TYPE_BOOLEAN, nq_practice_is_blocking, set_blocking),
    NQ_PROPERTY ("coordinates", G_TYPE_STRING, name_coordinates, set_coordinates),
    NQ_PROPERTY ("solved", G_TYPE_BOOLEAN, is_solved, NULL),
    NQ_PROPERTY ("standing", G_TYPE_STRING, write_standing, NULL),
    NQ_PROPERTY ("message", G_TYPE_STRING, write_message, NULL),
    /* This is NULL unless the ways are counted. */
    NQ_PROPERTY ("ways", G_TYPE_STRING, write_ways, NULL),
    NQ_PROPERTY ("can-undo", G_TYPE_BOOLEAN, can_undo, NULL),
    NQ_PROPERTY ("can-redo", G_TYPE_BOOLEAN, can_redo, NULL),
    NQ_PROPERTY ("can-clear", G_TYPE_BOOLEAN, has_work, NULL),
    NQ_PROPERTY ("can-unpin", G_TYPE_BOOLEAN, can_unpin, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_practice_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
  refused_signal = g_signal_new ("refused", NQ_TYPE_PRACTICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void
nq_practice_init (NqPractice *self)
{
  self->scene = g_new0 (NqScene, 1);
  self->history = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->aid_finder = g_object_new (NQ_TYPE_AID_FINDER, NULL);
  g_signal_connect_object (self->aid_finder, "notify::aids", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->aid_finder, "notify::slow", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->aid_finder, "exercise-made", G_CALLBACK (nq_practice_set_exercise),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->aid_finder, "failed", G_CALLBACK (refuse), self,
                           G_CONNECT_SWAPPED);
  record (self, 0, (Entry){ { { 1 } } });
}
