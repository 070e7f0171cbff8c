/* How many classes of turns and mirror images the plain puzzle's solutions fall into. */
#pragma once

#include "core/nq-job.h"

/* From the @total of all solutions, and a far smaller search for the symmetric ones. */
gboolean nq_classes_count (int size,
                           guint64 total,
                           guint64 *classes,
                           const NqJob *job,
                           GError **error);
