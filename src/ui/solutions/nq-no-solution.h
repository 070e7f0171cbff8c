/* Stands in for the list where there is no solution, and shows why. */
#pragma once

#include "ui/solutions/nq-solutions-part.h"

#define NQ_TYPE_NO_SOLUTION (nq_no_solution_get_type ())
G_DECLARE_FINAL_TYPE (NqNoSolution, nq_no_solution, NQ, NO_SOLUTION, NqSolutionsPart)
