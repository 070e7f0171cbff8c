/* The lessons that come with the program. Each is a file in tours/. */
#pragma once

#include "lesson/nq-lesson.h"

/* In the order in which to take them, and then NULL. */
extern const char *const nq_tour_names[];

char *nq_tour_get_title (const char *name);
NqLesson *nq_tour_read (const char *name, const NqJob *job, GError **error);

/* The tour after @name, or for a @direction of −1 the one before; NULL at an end. */
const char *nq_tour_get_neighbour (const char *name, int direction);
