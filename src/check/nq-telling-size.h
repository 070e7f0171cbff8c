/* Finds the board on which bugs that look alike part company, by running their searches. */
#pragma once

#include "check/nq-cause.h"

/* The smallest size at which the most of @causes differ from each other and from a right program:
 * in their answers, or @with_logs in all that they print. 0 if they never differ from each other.
 * A cause that has no search to run is left out. */
int nq_telling_size_find (guint32 causes, gboolean with_logs);
