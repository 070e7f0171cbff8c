/* A part of the Solutions page. The page's template sets its "model" property, once, and binds
 * "presenting" where the part has a use for it. */
#pragma once

#include "model/solutions/nq-solutions.h"

#include <adwaita.h>

#define NQ_TYPE_SOLUTIONS_PART (nq_solutions_part_get_type ())
G_DECLARE_DERIVABLE_TYPE (NqSolutionsPart, nq_solutions_part, NQ, SOLUTIONS_PART, AdwBin)

struct _NqSolutionsPartClass
{
  AdwBinClass parent_class;

  /* Connects to what the part's template cannot bind. It may be NULL. */
  void (*set_up) (NqSolutionsPart *self, NqSolutions *model);
};

NqSolutions *nq_solutions_part_get_model (NqSolutionsPart *self);
