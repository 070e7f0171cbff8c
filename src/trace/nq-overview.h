/* What a whole search comes to. One overview serves all the right ways of backtracking, since they
 * differ only in their tests. */
#pragma once

#include "trace/nq-textbook.h"

typedef struct
{
  NqProgram program;
  NqCosts costs;
  guint64 by_queen;  /* the steps that are no tests */
  GArray *solutions; /* of NqSolutionStep */
} NqOverview;

/* Sets @overview, or leaves it NULL where making it would take more than a second or so. */
gboolean nq_overview_make (NqProgram program,
                           NqOverview **overview,
                           const NqJob *job,
                           GError **error);
void nq_overview_free (NqOverview *self);

/* The numbers that the last step, and the step of the solution at @index, have in @method. */
guint64 nq_overview_get_last_step (const NqOverview *self, const NqMethod *method);
guint64 nq_overview_get_solution_step (const NqOverview *self, const NqMethod *method, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqOverview, nq_overview_free)
