/* Every tour. */
#pragma once

#include "lesson/nq-tour.h"

extern const NqTour nq_tour_backtracking, nq_tour_arrays, nq_tour_bits;
extern const NqTour nq_tour_looking_ahead;
extern const NqTour nq_tour_local;

/* In the order in which to take them, and then NULL. */
extern const NqTour *const nq_tours[];

/* NULL if there is none called @name. */
const NqTour *nq_tours_find (const char *name);

/* The tour after @tour, or for a @direction of −1 the one before; NULL at an end. */
const NqTour *nq_tours_get_neighbour (const NqTour *tour, int direction);
