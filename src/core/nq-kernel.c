#include "core/nq-kernel.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static gboolean
runs_anywhere (void)
{
  return TRUE;
}

#ifdef __x86_64__
static gboolean
has_avx2 (void)
{
  return __builtin_cpu_supports ("avx2") != 0;
}

static gboolean
has_full_avx512 (void)
{
  return __builtin_cpu_supports ("avx512bw") && __builtin_cpu_supports ("avx512vbmi2");
}

static gboolean
has_early_avx512 (void)
{
  return __builtin_cpu_supports ("avx512f") && !has_full_avx512 ();
}
#endif

static const NqKernel built_kernels[] = {
#ifdef __x86_64__
  { "avx512", has_full_avx512, 1 << 23, nq_batch_avx512_16, nq_batch_avx512_32 },
  { "avx512", has_early_avx512, 1 << 22, nq_batch_avx2_16, nq_batch_avx512_32 },
  { "avx2", has_avx2, 1 << 22, nq_batch_avx2_16, nq_batch_avx2_32 },
#endif
  { "scalar", runs_anywhere, 1 << 20, nq_batch_portable_16, nq_batch_portable_32 },
};

static const NqKernel *selected;

const NqKernel *const *
nq_kernel_list (void)
{
  static const NqKernel *supported[G_N_ELEMENTS (built_kernels) + 1];
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      for (gsize i = 0, length = 0; i < G_N_ELEMENTS (built_kernels); i++)
        if (built_kernels[i].is_supported ())
          supported[length++] = &built_kernels[i];
      g_once_init_leave (&ready, 1);
    }
  return supported;
}

const NqKernel *
nq_kernel_get (void)
{
  return selected != NULL ? selected : nq_kernel_list ()[0];
}

gboolean
nq_kernel_select (const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const NqKernel *const *kernel = nq_kernel_list (); *kernel != NULL; kernel++)
    {
      if (name == NULL || *name == '\0' || g_str_equal (name, (*kernel)->name))
        {
          selected = *kernel;
          return TRUE;
        }
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", (*kernel)->name);
    }

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
               _ ("NQUEENS_KERNEL is “%s”, but this processor can run only: %s"), name, names->str);
  return FALSE;
}

gboolean
nq_kernel_search (const NqPuzzle *puzzle, guint64 budget, guint64 *count, GArray *solutions)
{
  NqPlan plan = nq_plan_new (puzzle);
  NqBatchSearch *search =
      plan.n_rows <= NQ_NARROW_BITS ? nq_kernel_get ()->narrow : nq_kernel_get ()->wide;

  if (plan.n_rows == 0)
    {
      *count = 1;
      if (solutions != NULL)
        g_array_append_val (solutions, plan.pinned);
      return TRUE;
    }

  /* A wide plan that fits the budget mostly has no solution, which counting shows sooner. */
  if (solutions != NULL && plan.n_rows > NQ_NARROW_BITS)
    {
      if (!search (&plan, (gint64) budget, count, NULL))
        return FALSE;
      if (*count == 0)
        return TRUE;
    }

  if (!search (&plan, (gint64) budget, count, solutions))
    return FALSE;
  if (solutions != NULL)
    nq_plan_sort_solutions (&plan, solutions);
  return TRUE;
}
