/* Draws the pages that nq-document.c has laid out. */
#include "config.h"

#include "export/nq-document.h"

#include "core/nq-refuse.h"
#include "draw/nq-painter.h"
#include "export/nq-headroom.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

/* As fractions of a picture's width. */
#define CAPTION_LIFT 0.03
#define CAPTION_MARGIN 0.04

/* As a fraction of a slide's width. */
#define SLIDE_MARGIN 0.012

/* As a fraction of the paper's shorter side. */
#define PAPER_MARGIN 0.065

/* What one page of a PDF may hold in memory, and how often that is looked at. */
#define MAX_HELD (250 << 20)
#define MEMORY_STEP (4 << 20)

static void
paint_caption (const NqDocument *self, const NqCard *card, NqCanvas *canvas, NqRect box)
{
  g_autofree char *text = nq_document_write_caption (self, card);
  NqCoordinates coordinates = self->options.look.coordinates;

  /* These leave an empty margin under the board, which would part the caption from it. */
  if (self->subject->kind->caption_size == 0 &&
      (coordinates == NQ_COORDINATES_FROM_0 || coordinates == NQ_COORDINATES_FROM_1))
    box.y -= CAPTION_LIFT * box.width;

  box.x += CAPTION_MARGIN * box.width;
  box.width *= 1 - 2 * CAPTION_MARGIN;

  nq_canvas_draw_paragraph (canvas, text, box,
                            (NqTextStyle){ .size = self->caption_size * box.width,
                                           .color = canvas->palette.ink,
                                           .is_prose = self->subject->kind->caption_lines > 1 });
}

/* Draws a picture and its caption as large as fits in the middle of @cell. */
static void
paint_card (const NqDocument *self, guint index, NqCanvas *canvas, NqRect cell)
{
  g_auto (NqCard) card = { 0 };
  double aspect = self->card_aspect;
  double caption_height;
  NqRect box;

  nq_subject_deal (self->subject, index, &card);
  box.width = MIN (cell.width / (1 + self->gap), cell.height / (aspect + self->gap));
  caption_height = self->caption_height * box.width;
  box.height = aspect * box.width - caption_height;
  box.x = cell.x + (cell.width - box.width) / 2;
  box.y = cell.y + (cell.height - aspect * box.width) / 2;

  if (self->subject->kind->paint != NULL)
    self->subject->kind->paint (self->subject, &card, canvas, box);
  else
    nq_paint_scene (canvas, &card.scene, box);

  if (self->options.captions)
    paint_caption (self, &card, canvas,
                   (NqRect){ box.x, box.y + box.height, box.width, caption_height });
}

/* Returns the part of the page that is left for the pictures. */
static NqRect
paint_paper (const NqDocument *self,
             guint page,
             const NqHeading *heading,
             NqCanvas *canvas,
             NqRect box)
{
  double margin = PAPER_MARGIN * MIN (box.width, box.height);
  NqTextStyle style = { .size = 0.23 * margin, .color = canvas->palette.ink };

  if (self->n_pages > 1)
    nq_canvas_draw_text (canvas, nq_number (page + 1).text,
                         (NqPoint){ box.x + box.width / 2, box.y + box.height - 0.75 * margin },
                         style);
  box = (NqRect){ box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin };
  if (heading->title == NULL)
    return box;

  style.align = 1;
  style.size *= 1.25;
  if (heading->blank != NULL)
    nq_canvas_draw_text (canvas, heading->blank,
                         (NqPoint){ box.x + box.width, box.y + 0.2 * margin }, style);
  style.align = -1;
  style.max_width = box.width;
  if (heading->task != NULL)
    nq_canvas_draw_text (canvas, heading->task, (NqPoint){ box.x, box.y + 0.85 * margin }, style);
  style.size *= 1.6;
  style.bold = TRUE;
  style.max_width = heading->blank != NULL ? 0.62 * box.width : box.width;
  nq_canvas_draw_text (canvas, heading->title, (NqPoint){ box.x, box.y + 0.2 * margin }, style);
  return (NqRect){ box.x, box.y + 1.4 * margin, box.width, box.height - 1.4 * margin };
}

/* The same for an image or a slide. */
static NqRect
paint_title (const NqDocument *self, NqCanvas *canvas, NqRect box)
{
  double band = self->title_band * box.width;
  /* A lesson's slides have margins of their own. */
  double margin = self->options.slide && self->subject->kind->offers & NQ_OFFERS_CAPTIONS
                      ? SLIDE_MARGIN * box.width
                      : 0;

  if (band > 0)
    nq_canvas_draw_paragraph (
        canvas, self->options.title,
        (NqRect){ box.x + 0.3 * band, box.y + 0.15 * band, box.width - 0.6 * band, 0.85 * band },
        (NqTextStyle){ 0.48 * band, canvas->palette.strong_ink, .bold = TRUE });
  return (NqRect){ box.x + margin, box.y + MAX (band, margin), box.width - 2 * margin,
                   box.height - MAX (band, margin) - margin };
}

gboolean
nq_document_paint_part (const NqDocument *self,
                        NqPagePart *part,
                        NqCanvas *canvas,
                        NqRect box,
                        const NqJob *job,
                        GError **error)
{
  guint length = self->subject->length;
  guint end;
  guint first = nq_document_find_cards (self, part->page, &end);
  g_auto (NqHeading) heading = nq_subject_get_heading (self->subject, first);
  gsize next_check = 0;

  if (!self->options.transparent && part->n_drawn == 0)
    {
      /* A printer's sheet may hold other pages, outside the box. */
      nq_canvas_add_rect (canvas, box);
      nq_canvas_set_color (canvas, canvas->palette.paper, 1);
      cairo_fill (canvas->cr);
    }
  if (self->options.title[0] != '\0')
    {
      g_autofree char *own = heading.title;

      /* A worksheet keeps its number, by which it can be made again. */
      heading.title = g_strjoin (" · ", self->options.title, own, NULL);
    }
  if (self->options.layout == NQ_LAYOUT_PAGES)
    box = paint_paper (self, part->page, &heading, canvas, box);
  else
    box = paint_title (self, canvas, box);

  box.width /= self->columns;
  box.height /= self->rows;
  for (; first + part->n_drawn < end; part->n_drawn++)
    {
      div_t place = div ((int) part->n_drawn, self->columns);

      if (canvas->scale == 0 && canvas->held >= next_check)
        {
          if (canvas->held > part->max_held)
            return TRUE;
          /* Writing it out takes up to as much again as holding it. */
          if (!nq_headroom_check (canvas->held + MEMORY_STEP, error))
            return FALSE;
          next_check = canvas->held + MEMORY_STEP;
        }
      if (!nq_job_advance (job, (double) (first + part->n_drawn) / length, error))
        return FALSE;
      paint_card (self, first + part->n_drawn, canvas,
                  (NqRect){ box.x + place.rem * box.width, box.y + place.quot * box.height,
                            box.width, box.height });
    }
  part->is_last = TRUE;
  return TRUE;
}

gboolean
nq_document_paint (const NqDocument *self,
                   guint page,
                   NqCanvas *canvas,
                   NqRect box,
                   const NqJob *job,
                   GError **error)
{
  NqPagePart part = { page, MAX_HELD };

  if (nq_document_paint_part (self, &part, canvas, box, job, error) && !part.is_last)
    nq_refuse (
        error,
        _ ("One page of a PDF holds about %s boards like these. Choose fewer, or export an SVG or a PNG."),
        nq_number (part.n_drawn).text);
  return part.is_last;
}

cairo_surface_t *
nq_document_render (const NqDocument *self, guint page, int width, const NqJob *job, GError **error)
{
  int height = nq_document_get_height (self, width);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  g_auto (NqCanvas) canvas = nq_canvas_begin (cr, &self->options.look, 1);
  gboolean painted =
      nq_document_paint (self, page, &canvas, (NqRect){ 0, 0, width, height }, job, error);

  if (painted && cairo_status (cr) != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (
          error, G_IO_ERROR, G_IO_ERROR_FAILED,
          cairo_status (cr) == CAIRO_STATUS_NO_MEMORY
              ? _ ("There is not enough memory for an image of %d × %d pixels. Choose a smaller width.")
              : _ ("An image of %d × %d pixels is too large. Choose a smaller width."),
          width, height);
      painted = FALSE;
    }
  cairo_destroy (cr);
  if (!painted)
    g_clear_pointer (&surface, cairo_surface_destroy);
  return surface;
}
