#include "text/read/nq-source.h"

#include <glib/gi18n.h>

void
nq_source_clear (NqSource *self)
{
  if (self->text != NULL)
    g_string_free (g_steal_pointer (&self->text), TRUE);
}

gboolean
nq_source_fail (const NqSource *self,
                guint line,
                NqReadError code,
                GError **error,
                const char *format,
                ...)
{
  const char *name = self->options.name;
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (name != NULL && line > 0)
    g_set_error (error, NQ_READ_ERROR, code, "%s:%u: %s", name, line, cause);
  else if (name != NULL)
    g_set_error (error, NQ_READ_ERROR, code, "%s: %s", name, cause);
  else if (line > 0)
    g_set_error (error, NQ_READ_ERROR, code, _ ("Line %u: %s"), line, cause);
  else
    g_set_error_literal (error, NQ_READ_ERROR, code, cause);
  return FALSE;
}

gboolean
nq_source_check_size_is_known (const NqSource *self, GError **error)
{
  return self->options.size > 0 ||
         nq_source_fail (self, 0, NQ_READ_ERROR_NEEDS_SIZE, error,
                         _ ("This answer is empty, so it does not show how large the board is"));
}

gboolean
nq_source_check_size (const NqSource *self, guint line, int size, GError **error)
{
  return (size >= 1 && size <= NQ_MAX_SIZE) ||
         nq_source_fail (self, line, NQ_READ_ERROR_FAILED, error,
                         _ ("This would be a board of size %d, but sizes run from 1 to %d"), size,
                         NQ_MAX_SIZE);
}
