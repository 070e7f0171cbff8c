/* Every method. */
#pragma once

#include "trace/nq-step.h"

#define NQ_N_METHODS 8

extern const NqMethod nq_method_scan, nq_method_columns, nq_method_arrays, nq_method_bits;
extern const NqMethod nq_method_forward_checking, nq_method_mrv;
extern const NqMethod nq_method_hill_climbing, nq_method_min_conflicts;

/* In the order of the menu, and then NULL. */
extern const NqMethod *const nq_methods[];

/* Their names in the same order. */
GStrv nq_methods_list_names (void);

/* The place of @method in the table. */
guint nq_methods_find (const NqMethod *method);
