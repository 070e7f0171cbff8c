#include "lesson/nq-tours.h"

const NqTour *const nq_tours[] = { &nq_tour_backtracking,  &nq_tour_arrays, &nq_tour_bits,
                                   &nq_tour_looking_ahead, &nq_tour_local,  NULL };

const NqTour *
nq_tours_find (const char *name)
{
  const NqTour *const *tour = nq_tours;

  while (*tour != NULL && !g_str_equal ((*tour)->name, name))
    tour++;
  return *tour;
}

const NqTour *
nq_tours_get_neighbour (const NqTour *tour, int direction)
{
  int place = 0;

  while (nq_tours[place] != tour)
    place++;
  return place + direction >= 0 ? nq_tours[place + direction] : NULL;
}
