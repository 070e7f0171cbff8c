#include "config.h"

#include "model/export/nq-export-request.h"

#include "export/nq-export.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

char *
nq_export_suggest_file_name (const NqSubject *subject, const NqExportOptions *options)
{
  g_autofree char *stem = nq_subject_suggest_name (subject);

  return g_strconcat (stem, ".", nq_file_type_names[options->type], NULL);
}

char *
nq_export_suggest_key_name (const NqSubject *subject, const NqExportOptions *options)
{
  g_autofree char *stem = nq_subject_suggest_name (subject);

  return g_strconcat (stem, options->type == NQ_FILE_HTML ? "-key.html" : "-key.pdf", NULL);
}

gboolean
nq_export_check_key_path (const char *path, const char *key_path, GError **error)
{
  if (!g_str_equal (path, key_path))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                       _ ("Nothing was saved. The answer key needs a name of its own."));
  return FALSE;
}

static NqExportRequest *
request_new (const NqSubject *subject,
             const NqExportOptions *options,
             const char *path,
             const char *key_path)
{
  NqExportRequest request = { nq_subject_copy (subject), *options, g_strdup (path),
                              g_strdup (key_path) };

  return g_rc_box_dup (sizeof request, &request);
}

static gboolean
take_any_ending (NqExportOptions *options, const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);

  return strchr (name, '.') == NULL || nq_export_options_take_type (options, path, error);
}

NqExportRequest *
nq_export_request_new_for_file (const NqSubject *subject,
                                const NqExportOptions *options,
                                const char *path,
                                const char *key_path,
                                GError **error)
{
  NqExportOptions typed = *options;

  if (!take_any_ending (&typed, path, error))
    return NULL;

  /* A name alone must not put the answers into the page that students get. */
  if (typed.type == NQ_FILE_HTML && options->type != NQ_FILE_HTML)
    typed.key = NQ_KEY_LEFT_OUT;
  if (!nq_export_is_batch (subject, &typed))
    return request_new (subject, &typed, path, key_path);
  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
      _ ("Only a PDF holds several pages. For numbered files, choose PNG or SVG in Export."));
  return NULL;
}

NqExportRequest *
nq_export_request_new_for_folder (const NqSubject *subject,
                                  const NqExportOptions *options,
                                  const char *folder)
{
  g_autofree char *name = nq_export_suggest_file_name (subject, options);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return request_new (subject, options, path, NULL);
}

NqExportRequest *
nq_export_request_new_for_printer (const NqSubject *subject, const NqExportOptions *options)
{
  return request_new (subject, options, NULL, NULL);
}

NqExportRequest *
nq_export_request_ref (NqExportRequest *self)
{
  return g_rc_box_acquire (self);
}

static void
request_clear (gpointer data)
{
  NqExportRequest *self = data;

  nq_subject_free (self->subject);
  g_clear_pointer (&self->document, nq_document_free);
  g_strfreev (self->paths);
  g_free (self->path);
  g_free (self->key_path);
}

void
nq_export_request_unref (NqExportRequest *self)
{
  g_rc_box_release_full (self, request_clear);
}

gboolean
nq_export_request_prepare (NqExportRequest *self, const NqJob *job, GError **error)
{
  self->document = nq_document_new (self->subject, &self->options, job, error);
  if (self->document == NULL || self->path == NULL)
    return self->document != NULL;

  self->paths = nq_export_list_paths (self->document, self->path);
  for (char **path = self->paths; self->document->numbered && *path != NULL; path++)
    if (g_file_test (*path, G_FILE_TEST_EXISTS) && self->n_replaced++ == 0)
      self->first_replaced = *path;
  return TRUE;
}

gboolean
nq_export_request_save (NqExportRequest *self, const NqJob *job, GError **error)
{
  NqExportOptions key_options = self->document->options;
  g_autoptr (NqDocument) key = NULL;

  if (self->key_path == NULL)
    return nq_export_save (self->document, self->path, job, error);

  key_options.key = NQ_KEY_ALONE;
  if (!take_any_ending (&key_options, self->key_path, error))
    return FALSE;
  key = nq_document_new (self->subject, &key_options, job, error);
  return key != NULL && nq_export_save_all ((NqExportTarget[]){ { self->document, self->path },
                                                                { key, self->key_path } },
                                            2, job, error);
}

char *
nq_export_request_describe_replaced (const NqExportRequest *self)
{
  g_autofree char *name = g_filename_display_basename (self->first_replaced);

  return g_strdup_printf (self->n_replaced == 1 ? _ ("“%s” is already in that folder.")
                                                : _ ("“%s” and others are already in that folder."),
                          name);
}

char *
nq_export_request_describe_saved (const NqExportRequest *self)
{
  guint n_files = g_strv_length (self->paths);
  g_autofree char *name = g_filename_display_basename (self->paths[0]);

  if (self->key_path != NULL)
    return g_strdup_printf (_ ("Saved “%s” and its answer key"), name);
  if (n_files == 1)
    return g_strdup_printf (_ ("Saved “%s”"), name);
  return g_strdup_printf (
      ngettext ("Saved %s file, from “%s” on", "Saved %s files, from “%s” on", n_files),
      nq_number (n_files).text, name);
}
