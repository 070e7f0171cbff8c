#include "config.h"

#include "export/nq-headroom.h"

#include <glib/gi18n.h>

/* For the small allocations that nothing counts. */
#define SPARE_BYTES (16 << 20)

gboolean
nq_headroom_check (gsize bytes, GError **error)
{
  g_autofree gpointer room = g_try_malloc (bytes + SPARE_BYTES);

  if (room == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         _ ("There is not enough memory to draw this. Choose fewer boards."));
  return room != NULL;
}
