/* A text that is handed in, how to read it, and what came of that. It is reference-counted. */
#pragma once

#include "check/nq-class.h"
#include "teach/nq-snippets.h"

typedef struct
{
  char *name;    /* NULL for a text that was pasted or dropped */
  GStrv paths;   /* NULL unless the text is in a file. Several, or a folder, are a class. */
  GBytes *bytes; /* the text, unless it is in a regular file and can be read again */
  NqPurpose purpose;
  int size;             /* 0 to go by the text */
  GInputStream *stream; /* the source of a text that has no path, until it has been read */

  gboolean is_of_class; /* it was opened from a class's table, and these are that row's */
  NqEntryKind kind;
  int depth;
  gboolean complete;

  /* A successful run sets one of these. */
  GPtrArray *parts; /* an NqCheck for each size */
  GArray *class_files;
  NqPosition puzzle;

  /* A run of one text sets these, even if it is no answer. */
  NqOrigin origin;
  int log_size; /* at which logs tell the known bugs apart */
} NqSubmission;

NqSubmission *nq_submission_new_for_text (const char *text);
NqSubmission *nq_submission_new_for_files (const char *const *paths, NqPurpose purpose, int size);
NqSubmission *nq_submission_new_for_row (const NqClassFile *file, int size, gboolean complete);
NqSubmission *nq_submission_new_for_stdin (GInputStream *stream, int size);

/* The same text, to be read in another way. NULL if @other is NULL, or its text never arrived. */
NqSubmission *nq_submission_new_again (const NqSubmission *other, NqPurpose purpose, int size);

NqSubmission *nq_submission_ref (NqSubmission *self);
void nq_submission_unref (NqSubmission *self);

/* Whether @part is to have every solution: as in its class, or else if a text could hold them. */
gboolean nq_submission_requires_all (const NqSubmission *self, const NqCheck *part);

/* Reads the text, and checks it unless it is a puzzle. It blocks, so run it as a task. */
gboolean nq_submission_run (NqSubmission *self, const NqJob *job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqSubmission, nq_submission_unref)
