/* An export as its preview shows it: one page at a time, and a summary of them all. It is
 * reference-counted, and its owner shares it with one task at a time. */
#pragma once

#include "export/nq-document.h"

typedef struct
{
  NqSubject *subject;
  NqExportOptions options;

  NqDocument *document;
  char *description; /* of the first page */
  int board_size;    /* 0 unless one of the board's rows can be chosen */
  guint64 bytes;     /* of a GIF, once estimated */

  guint page;
  cairo_surface_t *image; /* of that page, until the owner takes it */
} NqRendering;

/* Takes @subject. */
NqRendering *nq_rendering_new (NqSubject *subject, const NqExportOptions *options);
NqRendering *nq_rendering_ref (NqRendering *self);
void nq_rendering_unref (NqRendering *self);

/* Each blocks, so run it as a task. The first call to draw a page also finds the pictures. */
gboolean nq_rendering_draw_page (NqRendering *self, const NqJob *job, GError **error);
gboolean nq_rendering_estimate_bytes (NqRendering *self, const NqJob *job, GError **error);

/* What is exported, and how much that is. */
char *nq_rendering_summarize (const NqRendering *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqRendering, nq_rendering_unref)
