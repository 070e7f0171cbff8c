#include "config.h"

#include "export/nq-export.h"

#include "export/nq-encode.h"
#include "io/nq-output.h"
#include "io/nq-portal.h"

#include <glib/gi18n.h>

#define MIN_DIGITS 2

GStrv
nq_export_list_paths (const NqDocument *document, const char *path)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  const char *ending = strrchr (path, '.');
  int digits = g_snprintf (NULL, 0, "%" G_GUINT64_FORMAT,
                           nq_subject_get_number (document->subject, document->n_pages - 1));

  if (!document->numbered)
    g_strv_builder_add (paths, path);
  for (guint page = 0; document->numbered && page < document->n_pages; page++)
    {
      g_autofree char *numbered = g_strdup_printf (
          "%.*s-%0*" G_GUINT64_FORMAT "%s", (int) (ending - path), path, MAX (digits, MIN_DIGITS),
          nq_subject_get_number (document->subject, page), ending);

      g_strv_builder_add (paths, numbered);
    }
  return g_strv_builder_end (paths);
}

static gboolean
write_bytes (gpointer output, gconstpointer bytes, gsize length, GError **error)
{
  return nq_output_write (output, bytes, length, error);
}

/* Adds the files to @outputs, written but not committed. */
static gboolean
write_files (const NqDocument *document,
             const char *path,
             GPtrArray *outputs,
             const NqJob *job,
             GError **error)
{
  g_auto (GStrv) paths = nq_export_list_paths (document, path);

  if (document->numbered && nq_portal_grants_alone (path))
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
          _ ("Numbered files need a folder, but the sandbox was given only one file"));
      return FALSE;
    }

  for (guint page = 0; paths[page] != NULL; page++)
    {
      NqOutput *output = nq_output_open (paths[page], job->cancellable, error);

      if (output == NULL)
        return FALSE;
      g_ptr_array_add (outputs, output);
      if (!nq_encode (document, page, write_bytes, output, job, error) ||
          !nq_output_close (output, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
nq_export_save_all (const NqExportTarget *targets, gsize count, const NqJob *job, GError **error)
{
  g_autoptr (GPtrArray) outputs = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_output_free);

  for (gsize i = 0; i < count; i++)
    if (!write_files (targets[i].document, targets[i].path, outputs, job, error))
      return FALSE;
  return nq_job_advance (job, 1, error) &&
         nq_output_commit_all ((NqOutput **) outputs->pdata, outputs->len, error);
}

gboolean
nq_export_save (const NqDocument *document, const char *path, const NqJob *job, GError **error)
{
  return nq_export_save_all (&(NqExportTarget){ document, path }, 1, job, error);
}
