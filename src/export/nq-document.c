#include "config.h"

#include "export/nq-document.h"

#include "draw/nq-painter.h"
#include "export/nq-headroom.h"
#include "export/nq-step-figure.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>
#include <math.h>

#define SLIDE_ASPECT (9.0 / 16)
#define MM_PER_INCH 25.4
#define POINTS_PER_INCH 72
#define POINTS_PER_PIXEL 0.75

/* As fractions of a picture's width. */
#define GAP 0.06
#define CAPTION_SIZE 0.05
#define SHARED_CAPTION_SIZE 0.085
#define BARE_STEP_CAPTION_SIZE 0.04
#define LINE_HEIGHT 1.07
#define CAPTION_LIFT 0.03
#define CAPTION_MARGIN 0.04

/* As fractions of an image's width; or for a title over a low one, of its height. */
#define SLIDE_MARGIN 0.012
#define TITLE_BAND 0.07
#define SQUARE_TITLE_BAND 0.11
#define LOW_TITLE_BAND 0.3

/* As a fraction of the paper's shorter side. */
#define PAPER_MARGIN 0.065

/* What one page of a PDF may hold in memory, and how often that is looked at. */
#define MAX_HELD (250 << 20)
#define MEMORY_STEP (4 << 20)

/* A PDF's coordinates come in 256ths of a point, and a narrower board would have none. */
#define MIN_BOARD_POINTS 0.025

static const NqPoint
    paper_sizes[] = { [NQ_PAPER_A4] = { 210, 297 }, [NQ_PAPER_LETTER] = { 215.9, 279.4 } };

static gboolean
is_one_image (const NqDocument *self)
{
  return self->options.layout == NQ_LAYOUT_SHEET || self->options.layout == NQ_LAYOUT_STRIP;
}

static guint
get_per_page (const NqDocument *self)
{
  return self->columns * self->rows;
}

static guint
count_pages (const NqDocument *self, guint n_cards)
{
  return (n_cards + get_per_page (self) - 1) / get_per_page (self);
}

/* Returns the index of the page's first picture, and sets @end to that after its last. */
static guint
find_cards (const NqDocument *self, guint page, guint *end)
{
  guint split = self->subject->page_break;
  guint pages_before = count_pages (self, split);
  guint first;

  page += self->first_page;
  first = page < pages_before ? page * get_per_page (self)
                              : split + (page - pages_before) * get_per_page (self);
  *end = MIN (first + get_per_page (self), first < split ? split : self->subject->length);
  return first;
}

static double
get_gap (const NqDocument *self)
{
  return get_per_page (self) > 1 ? GAP : 0;
}

static gboolean
is_bare_step (const NqDocument *self)
{
  return self->subject->kind->offers & NQ_OFFERS_PANES &&
         nq_step_figure_get_aspect (&self->options) == 1;
}

static double
get_caption_size (const NqDocument *self)
{
  if (is_bare_step (self))
    return BARE_STEP_CAPTION_SIZE;
  if (self->subject->kind->caption_size > 0)
    return self->subject->kind->caption_size;
  return self->columns > 2 ? SHARED_CAPTION_SIZE : CAPTION_SIZE;
}

static double
get_caption_height (const NqDocument *self)
{
  double lines =
      2 + LINE_HEIGHT * (MAX (self->subject->kind->caption_lines - 1, 0) + 2 * is_bare_step (self));

  return self->options.captions ? lines * get_caption_size (self) : 0;
}

/* The height of a picture with its caption, for a width of 1. */
static double
get_card_aspect (const NqDocument *self, const NqCard *card)
{
  const NqSubjectKind *kind = self->subject->kind;

  return get_caption_height (self) + (kind->get_aspect != NULL
                                          ? kind->get_aspect (self->subject)
                                          : nq_geometry_get_aspect (&card->scene));
}

/* The grid whose pictures come out largest on a slide. */
static void
choose_grid (NqDocument *self, int length, double aspect)
{
  double best = 0;

  for (int columns = 1; columns <= length; columns++)
    {
      int rows = (length + columns - 1) / columns;
      double side = MIN (1.0 / columns, SLIDE_ASPECT / (rows * aspect));

      /* A grid that would be too tall at the slide's width is only a last resort. */
      if (side < 1.0 / columns)
        side /= length * 10;
      if (side > best)
        {
          best = side;
          self->columns = columns;
          self->rows = rows;
        }
    }
}

static void
lay_out (NqDocument *self)
{
  guint length = self->subject->length;
  guint split = self->subject->page_break;
  g_auto (NqCard) card = { 0 };

  nq_subject_deal (self->subject, 0, &card);
  if (self->options.layout == NQ_LAYOUT_SHEET && self->options.across > 0)
    {
      self->columns = self->options.across;
      self->rows = ((int) (split > 0 ? split : length) + self->columns - 1) / self->columns;
    }
  else if (self->options.layout == NQ_LAYOUT_SHEET)
    choose_grid (self, (int) (split > 0 ? split : length), get_card_aspect (self, &card) + GAP);
  else if (self->options.layout == NQ_LAYOUT_STRIP)
    self->columns = (int) (split > 0 ? split : length);
  self->n_pages = count_pages (self, split) + count_pages (self, length - split);
  if (split > 0 && self->options.key == NQ_KEY_LEFT_OUT)
    self->n_pages = count_pages (self, split);
  if (self->options.key == NQ_KEY_ALONE)
    self->first_page = count_pages (self, split);
  self->n_pages -= self->first_page;

  if (self->options.layout == NQ_LAYOUT_PAGES)
    {
      NqPoint paper = paper_sizes[self->options.paper];
      gboolean lies_along = self->subject->kind->series == NULL &&
                            self->subject->kind->paint != NULL && get_card_aspect (self, &card) < 1;

      self->width = lies_along ? paper.y : paper.x;
      self->height = lies_along ? paper.x : paper.y;
      self->unit = NQ_UNIT_MILLIMETERS;
    }
  else
    {
      double gap = get_gap (self);
      double aspect =
          self->rows * (get_card_aspect (self, &card) + gap) / (self->columns * (1 + gap));

      if (self->options.slide)
        aspect = SLIDE_ASPECT;
      if (self->options.title[0] != '\0')
        self->title_band =
            MIN (aspect >= 1 ? SQUARE_TITLE_BAND : TITLE_BAND, LOW_TITLE_BAND * aspect);
      self->width = self->options.width;
      self->height = self->width * (self->options.slide ? aspect : aspect + self->title_band);
      self->unit = self->options.unit;
      if (self->unit == NQ_UNIT_PIXELS)
        self->height = MAX (round (self->height), 1);
    }
}

void
nq_document_get_pixels (const NqDocument *self, int *width, int *height)
{
  double scale = self->unit == NQ_UNIT_MILLIMETERS ? NQ_PRINT_DPI / MM_PER_INCH : 1;

  *width = (int) round (self->width * scale);
  *height = (int) MAX (round (self->height * *width / self->width), 1);
}

double
nq_document_get_points (const NqDocument *self)
{
  return self->unit == NQ_UNIT_MILLIMETERS ? POINTS_PER_INCH / MM_PER_INCH : POINTS_PER_PIXEL;
}

static gboolean
check_board_width (const NqDocument *self, GError **error)
{
  double narrowest = MIN_BOARD_POINTS / nq_document_get_points (self);

  if (self->options.type != NQ_FILE_PDF || self->width / self->columns >= narrowest)
    return TRUE;
  g_set_error (
      error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
      self->unit == NQ_UNIT_MILLIMETERS
          ? _ ("%s boards in a row are too small to draw. Choose at most %s, or a width of at least %s mm.")
          : _ ("%s boards in a row are too small to draw. Choose at most %s, or a width of at least %s pixels."),
      nq_number (self->columns).text, nq_number ((guint64) (self->width / narrowest)).text,
      nq_number ((guint64) (self->columns * narrowest) + 1).text);
  return FALSE;
}

static const char *
find_conflict (const NqSubject *subject, const NqExportOptions *options)
{
  gboolean is_gif = options->type == NQ_FILE_GIF;
  double scale = options->unit == NQ_UNIT_MILLIMETERS ? NQ_PRINT_DPI / MM_PER_INCH : 1;

  if (is_gif && (options->layout != NQ_LAYOUT_SEPARATE || subject->kind->series == NULL))
    return _ (
        "A GIF shows steps or solutions, one at a time. For this picture, choose PNG, SVG or PDF.");
  if (is_gif && options->transparent)
    return _ ("A GIF cannot have a transparent background");
  if (is_gif && options->width * scale > NQ_MAX_GIF_PIXELS)
    return _ ("A GIF may be 4,096 pixels wide at most");
  if (options->panes == 0)
    return _ ("Choose at least one thing to show");
  return NULL;
}

gboolean
nq_export_is_batch (const NqSubject *subject, const NqExportOptions *options)
{
  return options->layout == NQ_LAYOUT_SEPARATE && options->type != NQ_FILE_PDF &&
         options->type != NQ_FILE_GIF && subject->kind->series != NULL && subject->range.limit > 1;
}

NqDocument *
nq_document_new (const NqSubject *subject,
                 const NqExportOptions *options,
                 const NqJob *job,
                 GError **error)
{
  g_autoptr (NqDocument) self = g_new0 (NqDocument, 1);
  gboolean on_paper = options->layout == NQ_LAYOUT_PAGES;
  const char *conflict = find_conflict (subject, options);
  guint max_length;

  if (conflict != NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, conflict);
      return NULL;
    }

  self->options = *options;
  self->columns = on_paper ? options->columns : 1;
  self->rows = on_paper ? options->rows : 1;
  self->numbered = nq_export_is_batch (subject, options);

  max_length = NQ_MAX_PAGES * get_per_page (self);
  self->subject = nq_subject_gather (subject, &self->options, max_length + 1, job, error);
  if (self->subject == NULL)
    return NULL;

  lay_out (self);
  if (self->subject->length > max_length || self->n_pages > NQ_MAX_PAGES)
    {
      g_set_error (
          error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
          options->type == NQ_FILE_GIF ? _ ("A GIF holds %s frames at most. Choose fewer.")
          : is_one_image (self)
              ? _ ("One image holds %s boards at most. Choose fewer.")
              : _ ("One export makes %s files or pages at most. Choose fewer boards, or put more on a page."),
          nq_number (NQ_MAX_PAGES).text);
      return NULL;
    }

  return check_board_width (self, error) ? g_steal_pointer (&self) : NULL;
}

void
nq_document_free (NqDocument *self)
{
  g_clear_pointer (&self->subject, nq_subject_free);
  g_free (self);
}

char *
nq_document_describe (const NqDocument *self, int page)
{
  g_auto (NqCard) card = { 0 };

  if (self->subject->length > 1 && self->subject->kind->describe != NULL &&
      (page < 0 || get_per_page (self) > 1))
    return self->subject->kind->describe (self->subject);
  nq_subject_deal (self->subject, MAX (page, 0), &card);
  return g_steal_pointer (&card.description);
}

static void
paint_caption (const NqDocument *self, const NqCard *card, NqCanvas *canvas, NqRect box)
{
  g_autoptr (GString) text =
      g_string_new (self->options.caption[0] != '\0' ? self->options.caption : card->caption);
  NqCoordinates coordinates = self->options.look.coordinates;

  /* These leave an empty margin under the board, which would part the caption from it. */
  if (self->subject->kind->caption_size == 0 &&
      (coordinates == NQ_COORDINATES_FROM_0 || coordinates == NQ_COORDINATES_FROM_1))
    box.y -= CAPTION_LIFT * box.width;

  box.x += CAPTION_MARGIN * box.width;
  box.width *= 1 - 2 * CAPTION_MARGIN;

  g_string_replace (text, "{number}", nq_number (card->number).text, 0);
  nq_canvas_draw_paragraph (canvas, text->str, box,
                            (NqTextStyle){ .size = get_caption_size (self) * box.width,
                                           .color = canvas->palette.ink,
                                           .is_prose = self->subject->kind->caption_lines > 1 });
}

/* Draws a picture and its caption as large as fits in the middle of @cell. */
static void
paint_card (const NqDocument *self, guint index, NqCanvas *canvas, NqRect cell)
{
  g_auto (NqCard) card = { 0 };
  double aspect;
  double caption_height;
  NqRect box;

  nq_subject_deal (self->subject, index, &card);
  aspect = get_card_aspect (self, &card);
  box.width = MIN (cell.width / (1 + get_gap (self)), cell.height / (aspect + get_gap (self)));
  caption_height = get_caption_height (self) * box.width;
  box.height = aspect * box.width - caption_height;
  box.x = cell.x + (cell.width - box.width) / 2;
  box.y = cell.y + (cell.height - aspect * box.width) / 2;

  if (self->options.attacks)
    nq_scene_show_all_rays (&card.scene);
  for (int row = 0; row < card.scene.position.size; row++)
    if (self->options.lines & nq_bit (row))
      card.scene.marks[NQ_MARK_RAYS][row] = card.scene.position.queens[row];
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
  /* A tour's slides have margins of their own. */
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
  guint first = find_cards (self, part->page, &end);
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
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
        _ ("One page of a PDF holds about %s boards like these. Choose fewer, or export an SVG or a PNG."),
        nq_number (part.n_drawn).text);
  return part.is_last;
}

cairo_surface_t *
nq_document_render (const NqDocument *self, guint page, int width, const NqJob *job, GError **error)
{
  int height = (int) MAX (round (self->height * width / self->width), 1);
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
