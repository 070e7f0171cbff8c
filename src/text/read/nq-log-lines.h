/* Takes the lines of a log out of a text: `place R,C`, the other lines that `trace` prints,
 * variables that are printed between them, and a judge's mark that the rest is cut. */
#pragma once

#include "core/nq-log.h"

/* Placements with no other words between them. */
typedef struct
{
  guint line; /* of the first */
  guint first;
  gboolean is_cut; /* after its last */
} NqLogRun;

typedef struct
{
  GArray *placements; /* no more than one past the limit */
  GArray *runs;
  GString *rest; /* the text with those lines left empty */
} NqLogLines;

/* @text is UTF-8. Returns whether it has a placement. */
gboolean nq_log_lines_take (NqLogLines *self,
                            const char *text,
                            gsize length,
                            GCancellable *cancellable);
void nq_log_lines_clear (NqLogLines *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqLogLines, nq_log_lines_clear)
