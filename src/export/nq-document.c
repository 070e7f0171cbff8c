#include "config.h"

#include "export/nq-document.h"

#include "core/nq-refuse.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>
#include <math.h>

#define MM_PER_INCH 25.4
#define POINTS_PER_INCH 72
#define POINTS_PER_PIXEL 0.75

/* As fractions of a picture's width. */
#define GAP 0.06
#define CAPTION_SIZE 0.05
#define SHARED_CAPTION_SIZE 0.085
#define BARE_STEP_CAPTION_SIZE 0.04
#define LINE_HEIGHT 1.07

/* As fractions of an image's width; or for a title over a low one, of its height. */
#define TITLE_BAND 0.07
#define SQUARE_TITLE_BAND 0.11
#define LOW_TITLE_BAND 0.3

/* A PDF's coordinates come in 256ths of a point, and a narrower board would have none. */
#define MIN_BOARD_POINTS 0.025

static const NqPoint
    paper_sizes[] = { [NQ_PAPER_A4] = { 210, 297 }, [NQ_PAPER_LETTER] = { 215.9, 279.4 } };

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

guint
nq_document_find_cards (const NqDocument *self, guint page, guint *end)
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

/* The caption's type depends on how many columns there are. */
static void
measure_card (NqDocument *self, double picture_aspect)
{
  const NqSubjectKind *kind = self->subject->kind;
  /* A step's board alone is narrow, so its sentence takes two more lines. */
  gboolean is_bare_step = kind->offers & NQ_OFFERS_PANES && picture_aspect == 1;
  double lines = 2 + LINE_HEIGHT * (MAX (kind->caption_lines - 1, 0) + 2 * is_bare_step);

  if (is_bare_step)
    self->caption_size = BARE_STEP_CAPTION_SIZE;
  else if (kind->caption_size > 0)
    self->caption_size = kind->caption_size;
  else
    self->caption_size = self->columns > 2 ? SHARED_CAPTION_SIZE : CAPTION_SIZE;
  self->caption_height = self->options.captions ? lines * self->caption_size : 0;
  self->card_aspect = self->caption_height + picture_aspect;
  self->gap = get_per_page (self) > 1 ? GAP : 0;
}

/* The grid whose pictures come out largest on a slide. */
static void
choose_grid (NqDocument *self, int length, double aspect)
{
  double best = 0;

  for (int columns = 1; columns <= length; columns++)
    {
      int rows = (length + columns - 1) / columns;
      double side = MIN (1.0 / columns, NQ_SLIDE_ASPECT / (rows * aspect));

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
arrange_cards (NqDocument *self)
{
  const NqSubject *subject = self->subject;
  int length = (int) (subject->page_break > 0 ? subject->page_break : subject->length);
  g_auto (NqCard) card = { 0 };
  double aspect;

  /* A subject's pictures all have the shape of its first. */
  nq_subject_deal (subject, 0, &card);
  aspect = subject->kind->get_aspect != NULL ? subject->kind->get_aspect (subject)
                                             : nq_geometry_get_aspect (&card.scene);

  if (self->options.layout == NQ_LAYOUT_SHEET && self->options.across > 0)
    {
      self->columns = self->options.across;
      self->rows = (length + self->columns - 1) / self->columns;
    }
  else if (self->options.layout == NQ_LAYOUT_SHEET)
    {
      measure_card (self, aspect);
      choose_grid (self, length, self->card_aspect + GAP);
    }
  else if (self->options.layout == NQ_LAYOUT_STRIP)
    self->columns = length;
  measure_card (self, aspect);
}

static void
choose_pages (NqDocument *self)
{
  guint split = self->subject->page_break;

  self->n_pages = count_pages (self, split);
  if (split == 0 || self->options.key != NQ_KEY_LEFT_OUT)
    self->n_pages += count_pages (self, self->subject->length - split);
  if (self->options.key == NQ_KEY_ALONE)
    self->first_page = count_pages (self, split);
  self->n_pages -= self->first_page;
}

static void
measure_paper (NqDocument *self)
{
  const NqSubjectKind *kind = self->subject->kind;
  NqPoint paper = paper_sizes[self->options.paper];
  gboolean is_landscape = kind->series == NULL && kind->paint != NULL && self->card_aspect < 1;

  self->width = is_landscape ? paper.y : paper.x;
  self->height = is_landscape ? paper.x : paper.y;
  self->unit = NQ_UNIT_MILLIMETERS;
}

static void
measure_image (NqDocument *self)
{
  double aspect = self->rows * (self->card_aspect + self->gap) / (self->columns * (1 + self->gap));

  if (self->options.slide)
    aspect = NQ_SLIDE_ASPECT;
  if (self->options.title[0] != '\0')
    self->title_band = MIN (aspect >= 1 ? SQUARE_TITLE_BAND : TITLE_BAND, LOW_TITLE_BAND * aspect);
  self->width = self->options.width;
  self->height = self->width * (self->options.slide ? aspect : aspect + self->title_band);
  self->unit = self->options.unit;
  if (self->unit == NQ_UNIT_PIXELS)
    self->height = MAX (round (self->height), 1);
}

static double
to_pixels (double length, NqUnit unit)
{
  return length * (unit == NQ_UNIT_MILLIMETERS ? NQ_PRINT_DPI / MM_PER_INCH : 1);
}

int
nq_document_get_height (const NqDocument *self, int width)
{
  return (int) MAX (round (self->height * width / self->width), 1);
}

void
nq_document_get_pixels (const NqDocument *self, int *width, int *height)
{
  *width = (int) round (to_pixels (self->width, self->unit));
  *height = nq_document_get_height (self, *width);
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
  return nq_refuse (
      error,
      self->unit == NQ_UNIT_MILLIMETERS
          ? _ ("%s boards in a row are too small to draw. Choose at most %s, or a width of at least %s mm.")
          : _ ("%s boards in a row are too small to draw. Choose at most %s, or a width of at least %s pixels."),
      nq_number (self->columns).text, nq_number ((guint64) (self->width / narrowest)).text,
      nq_number ((guint64) (self->columns * narrowest) + 1).text);
}

static const char *
find_conflict (const NqSubject *subject, const NqExportOptions *options)
{
  gboolean is_gif = options->type == NQ_FILE_GIF;

  if (is_gif && (options->layout != NQ_LAYOUT_SEPARATE || subject->kind->series == NULL))
    return _ (
        "A GIF shows steps or solutions, one at a time. For this picture, choose PNG, SVG or PDF.");
  if (is_gif && options->transparent)
    return _ ("A GIF cannot have a transparent background");
  if (is_gif && to_pixels (options->width, options->unit) > NQ_MAX_GIF_PIXELS)
    return _ ("A GIF may be 4,096 pixels wide at most");
  if (options->type == NQ_FILE_HTML && subject->kind->web_form == NQ_WEB_NOTHING)
    return _ (
        "A web page shows a lesson, steps, solutions or puzzles. For this picture, choose PNG, SVG or PDF.");
  if (options->type == NQ_FILE_HTML &&
      (options->slide || options->transparent ||
       (options->layout != NQ_LAYOUT_SEPARATE && options->layout != subject->kind->fixed_layout)))
    return _ ("A web page has a layout and a background of its own");
  if (options->panes == 0)
    return _ ("Choose at least one thing to show");
  return NULL;
}

gboolean
nq_export_is_batch (const NqSubject *subject, const NqExportOptions *options)
{
  return options->layout == NQ_LAYOUT_SEPARATE &&
         (options->type == NQ_FILE_PNG || options->type == NQ_FILE_SVG) &&
         subject->kind->series != NULL && subject->range.limit > 1;
}

NqDocument *
nq_document_new (const NqSubject *subject,
                 const NqExportOptions *options,
                 const NqJob *job,
                 GError **error)
{
  g_autoptr (NqDocument) self = g_new0 (NqDocument, 1);
  gboolean is_web = options->type == NQ_FILE_HTML;
  gboolean on_paper = options->layout == NQ_LAYOUT_PAGES && !is_web;
  gboolean is_one_image = options->layout == NQ_LAYOUT_SHEET || options->layout == NQ_LAYOUT_STRIP;
  const char *conflict = find_conflict (subject, options);
  guint max_length;

  if (conflict != NULL)
    {
      nq_refuse (error, "%s", conflict);
      return NULL;
    }

  self->options = *options;
  self->columns = on_paper ? options->columns : 1;
  self->rows = on_paper ? options->rows : 1;
  self->numbered = nq_export_is_batch (subject, options);

  max_length = is_web ? NQ_MAX_WEB_PAGES : NQ_MAX_PAGES * get_per_page (self);
  self->subject = nq_subject_gather (subject, &self->options, max_length + 1, job, error);
  if (self->subject == NULL)
    return NULL;

  arrange_cards (self);
  choose_pages (self);
  if (on_paper)
    measure_paper (self);
  else
    measure_image (self);

  if (is_web && self->n_pages > NQ_MAX_WEB_PAGES)
    {
      nq_refuse (error,
                 _ ("A web page holds %s steps, solutions or puzzles at most. Choose fewer."),
                 nq_number (NQ_MAX_WEB_PAGES).text);
      return NULL;
    }
  if ((!is_web && self->subject->length > max_length) || self->n_pages > NQ_MAX_PAGES)
    {
      nq_refuse (
          error,
          options->type == NQ_FILE_GIF ? _ ("A GIF holds %s frames at most. Choose fewer.")
          : is_one_image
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
nq_document_write_caption (const NqDocument *self, const NqCard *card)
{
  GString *text =
      g_string_new (self->options.caption[0] != '\0' ? self->options.caption : card->caption);

  if (self->options.caption[0] != '\0')
    g_string_replace (text, "{number}", nq_number (card->number).text, 0);
  return g_string_free (text, FALSE);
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
