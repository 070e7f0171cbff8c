#include "config.h"

#include "core/nq-kernel.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

extern const NqKernel nq_kernel_scalar;

static const NqKernel *const built_kernels[] = {
  &nq_kernel_scalar,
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
        if (built_kernels[i]->is_supported ())
          supported[length++] = built_kernels[i];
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
