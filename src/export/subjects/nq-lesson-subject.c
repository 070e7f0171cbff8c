#include "config.h"

#include "export/nq-step-figure.h"
#include "export/nq-subjects.h"
#include "lesson/nq-screen-scene.h"
#include "lesson/nq-screen-words.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

#define MAX_NAME 40 /* characters of a title in a file's name */

typedef struct
{
  NqSubject subject;
  NqLesson *lesson;
  gboolean is_whole;
  gboolean shows_answers; /* of a single screen */
} Slides;

typedef struct
{
  guint index;
  gboolean shows_answers;
} Slide;

static const NqLesson *
get_lesson (const NqSubject *subject)
{
  return ((const Slides *) subject)->lesson;
}

static char *
suggest_name (const NqSubject *subject)
{
  const NqLesson *lesson = get_lesson (subject);
  g_autofree char *title =
      g_utf8_substring (lesson->title, 0, MIN (g_utf8_strlen (lesson->title, -1), MAX_NAME));
  GString *name = g_string_new (lesson->tour != NULL              ? "queens-tour-"
                                : *title == '\0' || *title == '.' ? "lesson"
                                                                  : "");

  g_string_append (name, lesson->tour != NULL ? lesson->tour
                                              : g_strdelimit (title, "/\\:*?\"<>|\n\t", '-'));
  if (!((const Slides *) subject)->is_whole)
    g_string_append_printf (name, "-%" G_GUINT64_FORMAT, subject->range.first);
  return g_string_free (name, FALSE);
}

static void
set_defaults (NqExportOptions *options)
{
  options->width = NQ_SHEET_PIXELS;
  options->captions = FALSE;
}

/* Only a document or an animation has room for a second picture with one number. */
static gboolean
gather (NqSubject *subject, const GArray *ranges, const NqJob *job, GError **error)
{
  const Slides *self = (const Slides *) subject;
  guint n_screens = self->lesson->screens->len;
  NqFileType type = subject->options->type;
  gboolean adds_answers =
      type == NQ_FILE_HTML || (self->is_whole && type != NQ_FILE_PNG && type != NQ_FILE_SVG);

  subject->items = g_array_new (FALSE, FALSE, sizeof (Slide));
  for (const NqRange *range = (NqRange *) ranges->data;
       range < (NqRange *) ranges->data + ranges->len; range++)
    for (guint64 i = range->first - 1; i < n_screens && i - (range->first - 1) < range->limit; i++)
      {
        g_array_append_vals (subject->items, &(Slide){ i, self->shows_answers && !adds_answers },
                             1);
        if (adds_answers && nq_screen_is_question (nq_lesson_get_screen (self->lesson, i)))
          g_array_append_vals (subject->items, &(Slide){ i, TRUE }, 1);
      }
  subject->length = MIN (subject->items->len, subject->max_length);
  if (subject->length == 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("There is no screen %s. This lesson has %s."),
                 nq_number (subject->range.first).text, nq_number (n_screens).text);
  return subject->length > 0;
}

static void
deal (const NqSubject *subject, guint index, NqCard *card)
{
  const Slide *slide = &g_array_index (subject->items, Slide, index);
  const NqScreen *screen = nq_lesson_get_screen (get_lesson (subject), slide->index);

  nq_screen_scene_fill (&card->scene, screen, (NqScreenView){ slide->shows_answers });
  card->number = slide->index + 1;
  card->is_answer = slide->shows_answers;
  card->description = nq_screen_fill_in (screen, screen->text);
  card->caption = g_strdup (card->description);
}

static char *
describe (const NqSubject *subject)
{
  return g_strdup (get_lesson (subject)->title);
}

static double
get_aspect (const NqSubject *subject)
{
  return NQ_SLIDE_ASPECT;
}

static void
paint (const NqSubject *subject, const NqCard *card, NqCanvas *canvas, NqRect box)
{
  const NqScreen *screen = nq_lesson_get_screen (get_lesson (subject), card->number - 1);
  NqStepFigure figure = { card->scene.is_chart ? NQ_PANE_BOARD : screen->panes,
                          screen->language,
                          &card->scene,
                          screen->step,
                          screen->tree,
                          .is_excerpt = TRUE };
  double unit = box.width / 100;
  NqTextStyle small = { 1.35 * unit, canvas->palette.ink, .align = -1, .max_width = 88 * unit };
  double foot = box.y + box.height - 1.7 * unit;

  nq_step_figure_paint (canvas, &figure,
                        (NqRect){ box.x + unit, box.y + 0.6 * unit, 98 * unit, 42.6 * unit });
  nq_canvas_draw_paragraph (
      canvas, card->description,
      (NqRect){ box.x + 3 * unit, box.y + 43 * unit, 94 * unit, 10.2 * unit },
      (NqTextStyle){ 2.7 * unit, canvas->palette.strong_ink, .is_prose = TRUE });
  nq_canvas_draw_text (canvas, get_lesson (subject)->title, (NqPoint){ box.x + 2 * unit, foot },
                       small);
  small.align = 1;
  nq_canvas_draw_text (canvas, nq_number (card->number).text, (NqPoint){ box.x + 98 * unit, foot },
                       small);
}

static NqScreen *
dup_screen (const NqSubject *subject, const NqCard *card)
{
  return nq_screen_ref (nq_lesson_get_screen (get_lesson (subject), card->number - 1));
}

static void
acquire (NqSubject *copy)
{
  nq_lesson_ref (get_lesson (copy));
}

static void
release (NqSubject *subject)
{
  nq_lesson_unref (((Slides *) subject)->lesson);
}

#define SLIDES_KIND(name, more_offers)                                                             \
  {                                                                                                \
    sizeof (Slides), NQ_OFFERS_DARK | NQ_OFFERS_IMAGES | (more_offers), name,                      \
        .fixed_layout = NQ_LAYOUT_SEPARATE, .suggest_name = suggest_name, .deal = deal,            \
        .set_defaults = set_defaults, .gather = gather, .describe = describe,                      \
        .get_aspect = get_aspect, .paint = paint, .dup_screen = dup_screen,                        \
        .web_form = NQ_WEB_LESSON, .acquire = acquire, .release = release                          \
  }

NqSubject *
nq_lesson_subject_new (const NqLesson *lesson)
{
  static const NqSubjectKind kind = SLIDES_KIND (N_ ("Whole Lesson"), 0);
  Slides self = { { &kind, { 1, MAX (lesson->screens->len, 1) }, .counts_from_0 = TRUE },
                  (NqLesson *) lesson,
                  TRUE };

  return nq_subject_copy (&self.subject);
}

NqSubject *
nq_screen_subject_new (const NqLesson *lesson, guint index, gboolean shows_answers)
{
  static const NqSubjectKind kind = SLIDES_KIND (N_ ("This Screen"), NQ_OFFERS_FILE_TYPE);
  Slides self = {
    { &kind, { index + 1, 1 }, .counts_from_0 = TRUE }, (NqLesson *) lesson, FALSE, shows_answers
  };

  return nq_subject_copy (&self.subject);
}

const NqLesson *
nq_subject_get_lesson (const NqSubject *subject)
{
  return subject->kind->deal == deal ? get_lesson (subject) : NULL;
}
