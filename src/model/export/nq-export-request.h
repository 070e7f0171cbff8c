/* A request to save or print a subject: which files that makes, and which it would replace.
 * It is reference-counted. */
#pragma once

#include "export/nq-document.h"

typedef struct
{
  NqSubject *subject;
  NqExportOptions options;
  char *path;     /* NULL for a print */
  char *key_path; /* NULL unless the answers have a file of their own */

  /* nq_export_request_prepare() sets these. */
  NqDocument *document;
  GStrv paths;

  /* The files that the user must be asked about. The file chooser has asked about a name that it
   * returned, so these are only ever numbered ones. */
  guint n_replaced;
  const char *first_replaced;
} NqExportRequest;

/* The names to propose in a file chooser. */
char *nq_export_suggest_file_name (const NqSubject *subject, const NqExportOptions *options);
char *nq_export_suggest_key_name (const NqSubject *subject, const NqExportOptions *options);

/* Fails if the answers would replace their questions. */
gboolean nq_export_check_key_path (const char *path, const char *key_path, GError **error);

/* One file under exactly @path, since a sandbox grants no other name. The ending gives the type; a
 * name with none takes the options'. It fails if that type cannot hold the subject. */
NqExportRequest *nq_export_request_new_for_file (const NqSubject *subject,
                                                 const NqExportOptions *options,
                                                 const char *path,
                                                 const char *key_path,
                                                 GError **error);

/* Numbered files in @folder. */
NqExportRequest *nq_export_request_new_for_folder (const NqSubject *subject,
                                                   const NqExportOptions *options,
                                                   const char *folder);

NqExportRequest *nq_export_request_new_for_printer (const NqSubject *subject,
                                                    const NqExportOptions *options);

NqExportRequest *nq_export_request_ref (NqExportRequest *self);
void nq_export_request_unref (NqExportRequest *self);

/* Finds the pictures, and then saves them. Each blocks, so run it as a task. */
gboolean nq_export_request_prepare (NqExportRequest *self, const NqJob *job, GError **error);
gboolean nq_export_request_save (NqExportRequest *self, const NqJob *job, GError **error);

char *nq_export_request_describe_replaced (const NqExportRequest *self);
char *nq_export_request_describe_saved (const NqExportRequest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqExportRequest, nq_export_request_unref)
