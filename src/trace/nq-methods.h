/* Every method. */
#pragma once

#include "trace/nq-step.h"

extern const NqMethod nq_method_scan, nq_method_columns, nq_method_arrays, nq_method_bits;

/* In the order of the menu, and then NULL. */
extern const NqMethod *const nq_methods[];

/* Their names in the same order. */
GStrv nq_methods_list_names (void);

/* The place of @method in the table. */
guint nq_methods_find (const NqMethod *method);
