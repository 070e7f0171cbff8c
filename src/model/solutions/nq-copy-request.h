/* A copy of the gallery's selected solutions as text, and what is said about it. It keeps what was
 * selected, so that one which the clipboard cannot hold can still be saved later. */
#pragma once

#include "model/solutions/nq-selection.h"
#include "model/solutions/nq-solutions.h"
#include "text/nq-format.h"

typedef struct
{
  NqCatalog *catalog;
  GArray *ranges;
  guint64 count;
  NqFormat format;
  char *name; /* that is suggested for a file */
  char *path; /* NULL while the text is for the clipboard */
  char *text; /* NULL until it is gathered */
} NqCopyRequest;

/* @selection must not be empty. A single board that is at hand is gathered at once. */
NqCopyRequest *nq_copy_request_new (NqSolutions *model, NqSelection *selection, NqFormat format);

/* The same solutions, for the file at @path, or for the clipboard if that is NULL. */
NqCopyRequest *nq_copy_request_repeat (const NqCopyRequest *self, const char *path);

void nq_copy_request_free (NqCopyRequest *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqCopyRequest, nq_copy_request_free)

/* Gathers the text, or saves it. It fails as the functions of nq-selection-text.h do. */
gboolean nq_copy_request_run (NqCopyRequest *self, const NqJob *job, GError **error);

/* What running it does, or what is copied once the text is gathered. */
char *nq_copy_request_describe (const NqCopyRequest *self);
