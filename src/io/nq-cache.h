/* Files that are made only to be handed to another program, as in a drag. That program may read
 * them long after the drop, so they stay until this one ends. */
#pragma once

#include <glib.h>

/* A path in the cache folder, whose name has @stem and the time, and is not given twice.
 * It touches no file, and is for the main thread. */
char *nq_cache_reserve (const char *stem, const char *ending);

/* Removes this run's files, and any that a run which crashed left over a day ago. */
void nq_cache_clear (void);
