/* A subject's pictures laid out on pages. A page is a file of a batch, a page of a PDF
 * or a sheet in the printer, and the preview draws it in the same way as they do. */
#pragma once

#include "export/nq-subject.h"

typedef struct
{
  NqExportOptions options;
  NqSubject *subject; /* gathered */
  guint n_pages;
  guint first_page; /* those before it are left out */
  int columns;
  int rows;
  gboolean numbered; /* written as files that are named by their pictures' numbers */
  double width;      /* of a page, in pixels, or in millimetres if @unit says so */
  double height;
  NqUnit unit;
  double title_band; /* the height of an image's title, as a fraction of its width */

  /* A card is a picture with its caption. These are fractions of its width. */
  double card_aspect; /* its height */
  double caption_height;
  double caption_size;
  double gap; /* between cards */
} NqDocument;

/* Takes the next bytes of a file. */
typedef gboolean (*NqBytesFunc) (gpointer data, gconstpointer bytes, gsize length, GError **error);

/* Whether these make a batch, which needs a folder and not just a name. */
gboolean nq_export_is_batch (const NqSubject *subject, const NqExportOptions *options);

/* Finds the pictures. It fails if there is none, or if a limit is passed. */
NqDocument *nq_document_new (const NqSubject *subject,
                             const NqExportOptions *options,
                             const NqJob *job,
                             GError **error);
void nq_document_free (NqDocument *self);

/* The size of a page as a PNG. */
void nq_document_get_pixels (const NqDocument *self, int *width, int *height);

/* The height of a page that is @width pixels wide. */
int nq_document_get_height (const NqDocument *self, int width);

/* How many of a PDF's points make one of the document's units. */
double nq_document_get_points (const NqDocument *self);

/* Returns the index of the page's first card, and sets @end to that after its last. */
guint nq_document_find_cards (const NqDocument *self, guint page, guint *end);

/* What a page shows, in words; or all of them, for a @page of −1. */
char *nq_document_describe (const NqDocument *self, int page);

/* The card's own, or the one that the options put in its place. */
char *nq_document_write_caption (const NqDocument *self, const NqCard *card);

/* Fills @box, on a canvas that has the document's look. A sheet may have
 * thousands of pictures, so this too is a job. */
gboolean nq_document_paint (const NqDocument *self,
                            guint page,
                            NqCanvas *canvas,
                            NqRect box,
                            const NqJob *job,
                            GError **error);

/* How far the drawing of a page has come. */
typedef struct
{
  guint page;
  gsize max_held; /* a part ends once its vector canvas holds this much */
  guint n_drawn;
  gboolean is_last;
} NqPagePart;

/* The same for a file that can take a page in parts: this draws the next one. */
gboolean nq_document_paint_part (const NqDocument *self,
                                 NqPagePart *part,
                                 NqCanvas *canvas,
                                 NqRect box,
                                 const NqJob *job,
                                 GError **error);

/* A page as an image @width pixels wide. */
cairo_surface_t *nq_document_render (const NqDocument *self,
                                     guint page,
                                     int width,
                                     const NqJob *job,
                                     GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqDocument, nq_document_free)
