/* How many classes of turns and mirror images the plain puzzle's solutions fall into. */
#pragma once

#include "core/nq-job.h"

/* Works @classes out from the @total of all solutions and a small search for the symmetric ones. */
gboolean nq_classes_count (int size,
                           guint64 total,
                           guint64 *classes,
                           const NqJob *job,
                           GError **error);
