#include "trace/nq-methods.h"

const NqMethod *const nq_methods[NQ_N_METHODS + 1] = {
  &nq_method_scan,          &nq_method_columns,          &nq_method_arrays,
  &nq_method_bits,          &nq_method_forward_checking, &nq_method_mrv,
  &nq_method_hill_climbing, &nq_method_min_conflicts,    NULL,
};

GStrv
nq_methods_list_names (void)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (const NqMethod *const *method = nq_methods; *method != NULL; method++)
    g_strv_builder_add (names, (*method)->name);
  return g_strv_builder_end (names);
}

guint
nq_methods_find (const NqMethod *method)
{
  guint index = 0;

  while (nq_methods[index] != method)
    index++;
  return index;
}
