#include "config.h"

#include "model/learn/nq-learn-screen.h"

#include "teach/nq-guess.h"
#include "teach/nq-narration.h"

#include <glib/gi18n.h>

/* Predict's question becomes the screen's. */
static void
ask_for_next_move (NqScreen *screen)
{
  g_autofree char *sentence = screen->text;
  int size = screen->program.size;

  screen->text = g_strjoin (" ", sentence, _ ("Click where the search goes next."), NULL);
  for (int i = 0; i < size * size; i++)
    {
      g_autofree char *objection = nq_guess_judge (screen->step, (NqSquare){ i / size, i % size });

      screen->answers[i / size] |= objection == NULL ? nq_bit (i % size) : 0;
    }
}

static NqScreen *
make_step_screen (NqLearn *self, NqAnnotations *annotations)
{
  NqScreen *screen = nq_screen_new_for_step (nq_player_get_timeline (nq_learn_get_player (self)));
  NqBreakIt *break_it = nq_learn_get_break_it (self);
  NqSums sums = nq_learn_get_sums (self);

  g_free (screen->text);
  g_object_get (self, "sentence", &screen->text, NULL);
  if (sums != NQ_SUMS_NONE)
    screen->shows |= NQ_SHOWS_INDEXES_OF
                     << (sums == NQ_SUMS_RISING ? NQ_LINE_RISING : NQ_LINE_FALLING);
  if (nq_learn_is_asking (self))
    ask_for_next_move (screen);
  if (nq_learn_get_mode (self) == NQ_LEARN_BROKEN && nq_break_it_is_at_departure (break_it))
    {
      const NqStep *right = &nq_break_it_get_effect (break_it)->right_step;

      if (right->test.result == NQ_TEST_ATTACKED)
        nq_annotations_add (
            annotations,
            (NqAnnotation){ NQ_ANNOTATION_ARROW, NQ_PEN_RED, right->test.attacker, right->square },
            NULL);
    }
  return screen;
}

/* A lesson cannot hold a log, so it gets the board. Its squares count from 0, as its labels do. */
static NqScreen *
make_log_screen (NqLearn *self, const NqAnnotations *annotations)
{
  NqStep step = *nq_player_get_step (nq_learn_get_player (self));
  NqLog from_0 = *step.program.log;
  g_autofree NqScene *scene = g_memdup2 (nq_learn_get_scene (self), sizeof *scene);
  NqScreen *screen;

  scene->annotations = *annotations;
  screen = nq_screen_new_for_board (scene);

  from_0.first = (NqSquare){ 0, 0 };
  step.program.log = &from_0;
  g_free (screen->text);
  screen->text = nq_narrate_step (&step);
  return screen;
}

NqScreen *
nq_learn_make_screen (NqLearn *self,
                      NqPanes side_panes,
                      NqLanguage language,
                      const NqAnnotations *annotations)
{
  g_autofree NqAnnotations *drawn = g_memdup2 (annotations, sizeof *annotations);
  NqLearnMode mode = nq_learn_get_mode (self);
  NqScreen *screen;

  if (mode == NQ_LEARN_COMPARING)
    return NULL;
  if (mode == NQ_LEARN_WATCHING)
    return make_log_screen (self, annotations);
  screen = mode == NQ_LEARN_IN_LESSON
               ? nq_screen_copy (nq_lesson_player_get_screen (nq_learn_get_lesson_player (self)))
               : make_step_screen (self, drawn);
  screen->panes |= side_panes;
  /* As in a presentation, the memory gives way, so that the board keeps its height. */
  if (mode == NQ_LEARN_STEPPING && side_panes != 0)
    screen->panes &= ~NQ_PANE_MEMORY;
  if (side_panes & NQ_PANE_CODE)
    screen->language = language;
  nq_screen_set_annotations (screen, drawn);
  return screen;
}
