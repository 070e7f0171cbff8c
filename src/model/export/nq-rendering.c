#include "config.h"

#include "model/export/nq-rendering.h"

#include "export/nq-gif.h"
#include "export/nq-subjects.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

/* A PNG up to this wide is previewed with its very pixels. */
#define MAX_PREVIEW_PIXELS 1920
#define VECTOR_PIXELS 1000

#define MM_PER_POINT (25.4 / 72)

NqRendering *
nq_rendering_new (NqSubject *subject, const NqExportOptions *options)
{
  NqRendering rendering = { subject, *options };

  /* A worksheet's web page shows one puzzle at a time, and no sheet of paper. */
  if (options->type == NQ_FILE_HTML)
    rendering.options.layout = NQ_LAYOUT_SEPARATE;
  return g_rc_box_dup (sizeof rendering, &rendering);
}

NqRendering *
nq_rendering_ref (NqRendering *self)
{
  return g_rc_box_acquire (self);
}

static void
rendering_clear (gpointer data)
{
  NqRendering *self = data;

  nq_subject_free (self->subject);
  g_clear_pointer (&self->document, nq_document_free);
  g_free (self->description);
  g_clear_pointer (&self->image, cairo_surface_destroy);
}

void
nq_rendering_unref (NqRendering *self)
{
  g_rc_box_release_full (self, rendering_clear);
}

static gboolean
find_pictures (NqRendering *self, const NqJob *job, GError **error)
{
  g_auto (NqCard) card = { 0 };

  self->document = nq_document_new (self->subject, &self->options, job, error);
  if (self->document == NULL)
    return FALSE;
  if (self->subject->kind->offers & NQ_OFFERS_ATTACKS)
    nq_subject_deal (self->document->subject, 0, &card);
  self->board_size = card.scene.position.size;
  self->description = nq_document_describe (self->document, 0);
  return TRUE;
}

static int
choose_width (const NqDocument *document)
{
  int width;
  int height;

  if (document->options.type == NQ_FILE_SVG || document->options.type == NQ_FILE_PDF)
    return document->columns > 3 ? MAX_PREVIEW_PIXELS : VECTOR_PIXELS;
  nq_document_get_pixels (document, &width, &height);
  return MIN (width, MAX_PREVIEW_PIXELS);
}

gboolean
nq_rendering_draw_page (NqRendering *self, const NqJob *job, GError **error)
{
  if (self->document == NULL && !find_pictures (self, job, error))
    return FALSE;
  self->image =
      nq_document_render (self->document, self->page, choose_width (self->document), job, error);
  return self->image != NULL;
}

gboolean
nq_rendering_estimate_bytes (NqRendering *self, const NqJob *job, GError **error)
{
  return nq_gif_estimate_size (self->document, &self->bytes, job, error);
}

static char *
describe_animation (const NqDocument *document, guint64 bytes)
{
  guint64 seconds = MAX ((nq_gif_get_duration (document) + 500) / 1000, 1);
  g_autofree char *size = g_format_size (bytes);
  g_autofree char *length =
      seconds < 60
          ? g_strdup_printf (_ ("%u s"), (guint) seconds)
          : g_strdup_printf (_ ("%u min %u s"), (guint) (seconds / 60), (guint) (seconds % 60));
  g_autofree char *frames = g_strdup_printf (
      /* Translators: as in “94 frames, 1 min 8 s”. */
      ngettext ("%s frame, %s", "%s frames, %s", document->n_pages),
      nq_number (document->n_pages).text, length);

  /* Translators: as in “94 frames, 1 min 8 s, about 1.2 MB”. */
  return bytes > 0 ? g_strdup_printf (_ ("%s, about %s"), frames, size) : g_steal_pointer (&frames);
}

static char *
describe_files (const NqDocument *document)
{
  guint count = document->n_pages;
  g_autofree char *amount = g_strdup_printf (document->options.type == NQ_FILE_PDF
                                                 ? ngettext ("%s page", "%s pages", count)
                                                 : ngettext ("%s file", "%s files", count),
                                             nq_number (count).text);

  /* A PDF has no pixels, and LaTeX places it at its size on paper. */
  gboolean is_pdf = document->options.type == NQ_FILE_PDF;
  double scale = is_pdf ? nq_document_get_points (document) * MM_PER_POINT : 1;

  /* Translators: as in “92 files, 800 × 800 pixels”. */
  return g_strdup_printf (document->unit == NQ_UNIT_PIXELS && !is_pdf ? _ ("%s, %.0f × %.0f pixels")
                                                                      : _ ("%s, %.0f × %.0f mm"),
                          amount, scale * document->width, scale * document->height);
}

static char *
describe_web_page (const NqDocument *document)
{
  const NqSubject *subject = document->subject;
  const NqLesson *lesson = nq_subject_get_lesson (subject);
  guint count = lesson != NULL            ? lesson->screens->len
                : subject->page_break > 0 ? subject->page_break
                                          : subject->length;
  g_auto (NqCard) card = { 0 };

  nq_subject_deal (subject, 0, &card);
  if (lesson != NULL)
    return g_strdup_printf (ngettext ("A web page with the whole lesson, %s screen",
                                      "A web page with the whole lesson, %s screens", count),
                            nq_number (count).text);
  if (subject->kind->web_form == NQ_WEB_STEPS)
    return g_strdup_printf (ngettext ("A web page with %s step", "A web page with %s steps", count),
                            nq_number (count).text);
  if (subject->kind->web_form == NQ_WEB_SOLUTIONS)
    return g_strdup_printf (
        ngettext ("A web page with %s solution", "A web page with %s solutions", count),
        nq_number (count).text);
  if (document->n_pages > count)
    return g_strdup_printf (ngettext ("A web page with %s puzzle and its answer",
                                      "A web page with %s puzzles and their answers", count),
                            nq_number (count).text);
  if (nq_position_count_queens (&card.scene.position) < card.scene.position.size)
    return g_strdup_printf (ngettext ("A web page with %s puzzle to solve",
                                      "A web page with %s puzzles to solve", count),
                            nq_number (count).text);
  return g_strdup (_ ("A web page that only shows this board, since no queen is left to place"));
}

char *
nq_rendering_summarize (const NqRendering *self)
{
  const NqDocument *document = self->document;
  char *shortfall = nq_subject_describe_shortfall (document->subject);
  g_autofree char *amount = document->options.type == NQ_FILE_GIF
                                ? describe_animation (document, self->bytes)
                            : document->options.type == NQ_FILE_HTML ? describe_web_page (document)
                                                                     : describe_files (document);
  g_autofree char *range = NULL;

  if (shortfall != NULL)
    return shortfall;
  if (document->subject->page_break > 0 && document->options.key == NQ_KEY_AT_END &&
      document->options.type == NQ_FILE_PDF)
    return g_strconcat (amount, "\n", _ ("The answers are at the end"), NULL);
  if (document->subject->kind->series == NULL || document->subject->length == 1)
    return g_steal_pointer (&amount);
  range = nq_document_describe (document, -1);
  return g_strconcat (range, "\n", amount, NULL);
}
