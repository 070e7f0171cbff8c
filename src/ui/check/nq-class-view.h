/* A class's table, with the skipped files folded away under it. It emits "opened" with the
 * NqClassFile of a row that is clicked. */
#pragma once

#include "model/check/nq-class-table.h"

#include <adwaita.h>

#define NQ_TYPE_CLASS_VIEW (nq_class_view_get_type ())
G_DECLARE_FINAL_TYPE (NqClassView, nq_class_view, NQ, CLASS_VIEW, AdwBin)

void nq_class_view_follow (NqClassView *self, NqClassTable *table);

/* By one column, or the other way round if it already is. */
void nq_class_view_sort (NqClassView *self, NqClassColumn column);
