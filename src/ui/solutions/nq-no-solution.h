/* Stands in for the list where there is no solution, and shows why. */
#pragma once

#include "draw/nq-scene.h"

#include <adwaita.h>

#define NQ_TYPE_NO_SOLUTION (nq_no_solution_get_type ())
G_DECLARE_FINAL_TYPE (NqNoSolution, nq_no_solution, NQ, NO_SOLUTION, AdwBin)

void nq_no_solution_explain (NqNoSolution *self, const NqPosition *puzzle);
const NqScene *nq_no_solution_get_scene (NqNoSolution *self);
