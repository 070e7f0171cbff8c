#include "config.h"

#include "model/practice/nq-aids.h"

#include "lesson/nq-reason-scene.h"
#include "model/solutions/nq-scope.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

#define MAX_NAMED_CLASHES 2

static char *
name_clashes (const NqPosition *position, NqCoordinates coordinates)
{
  NqClash clashes[MAX_NAMED_CLASHES + 1];
  int count = nq_clashes_find (position, clashes, G_N_ELEMENTS (clashes));
  GString *text = g_string_new (NULL);

  for (int i = 0; i < MIN (count, MAX_NAMED_CLASHES); i++)
    {
      g_autofree char *sentence = nq_describe_clash (&clashes[i], coordinates, position->size);

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", sentence);
    }
  if (count > MAX_NAMED_CLASHES)
    g_string_append_printf (text, " %s", _ ("Others attack each other too."));
  return g_string_free (text, FALSE);
}

static char *
name_solution (const NqAids *aids)
{
  if (aids->number == 0)
    return g_strdup (_ ("No queen attacks another."));
  if (aids->total == 0)
    return g_strdup_printf (_ ("Solution %s"), nq_number (aids->number).text);
  return g_strdup_printf (_ ("Solution %s of %s"), nq_number (aids->number).text,
                          nq_number (aids->total).text);
}

static char *
describe_task (const NqExercise *exercise, gboolean is_blocking)
{
  NqPosition start = nq_exercise_get_start (exercise);

  if (is_blocking)
    return g_strdup (
        _ ("Click a square to block it. A blocked square takes no queen, and stops no attack."));
  if (nq_position_count_queens (&start) > 0)
    return g_strdup (
        _ ("The ringed queens are given. Place the rest so that none attacks another."));
  return g_strdup (
      _ ("Click a square to place a queen. No two may share a row, a column or a diagonal."));
}

char *
nq_aids_describe_board (const NqAids *self, NqCoordinates coordinates, gboolean is_blocking)
{
  if (nq_exercise_is_solved (&self->exercise))
    return name_solution (self);
  if (nq_clashes_get_kinds (&self->exercise.position) != 0)
    return name_clashes (&self->exercise.position, coordinates);
  return describe_task (&self->exercise, is_blocking);
}

gboolean
nq_aids_hint_goes_on (const NqAids *self)
{
  return self->hint.kind == NQ_HINT_PLACE && self->hint_stage < MAX (self->hint.reasons.length, 1);
}

/* Where nothing helps, it is the board without its queens that has a shortage. */
static NqPosition
get_stuck_position (const NqAids *self)
{
  return self->hint.kind == NQ_HINT_HOPELESS
             ? nq_exercise_get_start (&(NqExercise){ self->exercise.position })
             : self->exercise.position;
}

static gboolean
is_too_small (const NqPosition *position)
{
  return position->size == 2 || position->size == 3;
}

static char *
explain_dead_end (const NqPosition *stuck)
{
  char *shortage;

  if (is_too_small (stuck))
    return nq_scope_write_empty_reason (&(NqScope){ { stuck->size } });
  shortage = nq_shortage_describe (stuck);
  if (shortage != NULL)
    return shortage;
  return g_strdup (nq_clashes_get_kinds (stuck) != 0 ? _ ("Some of its queens attack each other.")
                                                     : _ ("Only a search shows why."));
}

char *
nq_aids_describe_hint (const NqAids *self, NqCoordinates coordinates)
{
  NqPosition stuck = get_stuck_position (self);
  NqLabel square = nq_coordinates_name_square (coordinates, stuck.size, self->hint.square);
  gboolean has_reason = self->hint.reasons.length > 0;
  g_autofree char *why = NULL;

  if (self->hint.kind == NQ_HINT_NONE)
    return NULL;
  if (nq_aids_hint_goes_on (self))
    {
      why =
          has_reason
              ? nq_reasons_describe (&self->hint.reasons, self->hint_stage, stuck.size, coordinates)
              : g_strdup (_ ("No simple reason decides a square here, so only a search knows."));
      /* Translators: %s is a sentence that gives a reason. */
      return g_strdup_printf (_ ("%s Press Hint again for more."), why);
    }
  if (self->hint.kind == NQ_HINT_PLACE)
    return g_strdup_printf (has_reason ? _ ("So a queen goes on %s.")
                                       : _ ("Try %s: it leads to a solution."),
                            square.text);

  why = explain_dead_end (&stuck);
  if (self->hint.kind == NQ_HINT_TAKE_BACK)
    /* Translators: a sentence that gives the reason, and a square. */
    return g_strdup_printf (_ ("This is a dead end. %s Take back the queen on %s."), why,
                            square.text);
  /* Translators: %s is a sentence that gives the reason. */
  return g_strdup_printf (_ ("This board has no solution, wherever the queens go. %s"), why);
}

static void
draw_hint (const NqAids *self, NqScene *scene)
{
  const NqHint *hint = &self->hint;

  if (hint->reasons.length > 0)
    nq_reasons_draw (&hint->reasons, MIN (self->hint_stage, hint->reasons.length - 1), scene);
  if (hint->kind > NQ_HINT_PLACE && !is_too_small (&self->exercise.position))
    {
      scene->position = get_stuck_position (self);
      nq_shortage_draw (scene);
      scene->position = self->exercise.position;
    }
  if (hint->kind == NQ_HINT_NONE || hint->kind == NQ_HINT_HOPELESS || nq_aids_hint_goes_on (self))
    return;
  nq_scene_mark (scene, NQ_MARK_FRAME, hint->square);
  if (hint->kind == NQ_HINT_PLACE)
    nq_scene_mark (scene, NQ_MARK_GHOST, hint->square);
}

static void
write_ways (NqScene *scene, const NqWays *ways)
{
  NQ_FOR_EACH_SQUARE (square, ways->puzzle.allowed, scene->position.size)
    if (!nq_position_has_queen (&scene->position, square))
      nq_ways_label_square (ways, square, scene->labels[square.row][square.column],
                            sizeof scene->labels[0][0]);
}

void
nq_aids_fill_scene (const NqAids *self, gboolean shades_attacked, NqScene *scene)
{
  const NqExercise *exercise = &self->exercise;
  NqPosition start = nq_exercise_get_start (exercise);

  *scene = (NqScene){ .position = exercise->position };
  /* What is pencilled stays while the student's queens come and go. */
  nq_scene_add_identity (scene, exercise->given, sizeof exercise->given);
  nq_scene_show_puzzle (scene, &start);
  nq_scene_show_clashes (scene);
  if (nq_exercise_is_solved (exercise))
    memcpy (scene->marks[NQ_MARK_LIT], scene->position.queens, sizeof scene->position.queens);
  else if (shades_attacked)
    nq_scene_show_attacked (scene);

  if (self->ways != NULL && self->ways->wants_map && self->ways->stage >= NQ_WAYS_SAMPLED)
    write_ways (scene, self->ways);
  draw_hint (self, scene);
}
