#include "config.h"

#include "draw/nq-painter.h"
#include "export/nq-subjects.h"
#include "lesson/nq-tour-scene.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

typedef struct
{
  NqSubject subject;
  const NqTour *tour;
} Slides;

static const NqTour *
get_tour (const NqSubject *subject)
{
  return ((const Slides *) subject)->tour;
}

static char *
suggest_name (const NqSubject *subject)
{
  if (subject->range.limit > 1)
    return g_strdup_printf ("queens-tour-%s", get_tour (subject)->name);
  return g_strdup_printf ("queens-tour-%s-%" G_GUINT64_FORMAT, get_tour (subject)->name,
                          subject->range.first);
}

static void
set_defaults (NqExportOptions *options)
{
  options->width = NQ_SHEET_PIXELS;
  options->captions = FALSE;
}

static gboolean
gather (NqSubject *subject, const GArray *ranges, const NqJob *job, GError **error)
{
  subject->length = g_array_index (ranges, NqRange, 0).limit;
  subject->items = g_array_new (FALSE, FALSE, sizeof (NqSlide));
  for (guint i = 0; i < subject->length; i++)
    {
      NqSlide slide =
          nq_tour_get_slide (get_tour (subject), nq_subject_get_number (subject, i) - 1);

      if (slide.screen->live_size > 0 && !nq_descent_run (&slide.descent, job, error))
        return FALSE;
      g_array_append_val (subject->items, slide);
    }
  return TRUE;
}

static void
deal (const NqSubject *subject, guint index, NqCard *card)
{
  const NqSlide *slide = &g_array_index (subject->items, NqSlide, index);

  nq_tour_scene_fill (&card->scene, slide);
  card->description = nq_slide_write_text (slide);
  card->caption = g_strdup (card->description);
}

static char *
describe (const NqSubject *subject)
{
  return g_strdup (_ (get_tour (subject)->title));
}

static double
get_aspect (const NqSubject *subject)
{
  return NQ_SLIDE_ASPECT;
}

static void
paint (const NqSubject *subject, const NqCard *card, NqCanvas *canvas, NqRect box)
{
  double unit = box.width / 100;
  NqTextStyle small = { 1.35 * unit, canvas->palette.ink, .align = -1 };
  double foot = box.y + box.height - 1.7 * unit;

  nq_paint_scene (canvas, &card->scene,
                  (NqRect){ box.x + unit, box.y + 0.6 * unit, 98 * unit, 42.6 * unit });
  nq_canvas_draw_paragraph (
      canvas, card->description,
      (NqRect){ box.x + 3 * unit, box.y + 43 * unit, 94 * unit, 10.2 * unit },
      (NqTextStyle){ 2.7 * unit, canvas->palette.strong_ink, .is_prose = TRUE });
  nq_canvas_draw_text (canvas, _ (get_tour (subject)->title), (NqPoint){ box.x + 2 * unit, foot },
                       small);
  small.align = 1;
  nq_canvas_draw_text (canvas, nq_number (card->number).text, (NqPoint){ box.x + 98 * unit, foot },
                       small);
}

#define SLIDES_KIND(more_offers)                                                                   \
  {                                                                                                \
    sizeof (Slides), NQ_OFFERS_DARK | NQ_OFFERS_IMAGES | (more_offers),                            \
        .fixed_layout = NQ_LAYOUT_SEPARATE, .suggest_name = suggest_name, .deal = deal,            \
        .set_defaults = set_defaults, .gather = gather, .describe = describe,                      \
        .get_aspect = get_aspect, .paint = paint                                                   \
  }

NqSubject *
nq_tour_subject_new (const NqTour *tour)
{
  static const NqSubjectKind kind = SLIDES_KIND (0);

  return nq_subject_copy (&(Slides){ { &kind, { 1, tour->n_screens } }, tour }.subject);
}

NqSubject *
nq_slide_subject_new (const NqTour *tour, guint index)
{
  static const NqSubjectKind kind = SLIDES_KIND (NQ_OFFERS_FILE_TYPE);

  return nq_subject_copy (&(Slides){ { &kind, { index + 1, 1 } }, tour }.subject);
}
