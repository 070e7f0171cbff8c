#include "ui/export/nq-image-provider.h"

#include "draw/nq-encode.h"
#include "draw/nq-export.h"
#include "ui/nq-page.h"
#include "ui/nq-settings.h"

#define PNG_TYPE "image/png"
#define FILES_TYPE "text/uri-list"
#define ICON_SIDE 128

struct _NqImageProvider
{
  GdkContentProvider parent_instance;

  /* None of these changes, so a worker may read them. */
  NqSubject *subject;
  NqExportOptions options;
  gboolean as_file_too;
};

G_DEFINE_FINAL_TYPE (NqImageProvider, nq_image_provider, GDK_TYPE_CONTENT_PROVIDER)

typedef struct
{
  GOutputStream *stream;
  gboolean as_file;
  GBytes *bytes;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_object_unref (request->stream);
  g_clear_pointer (&request->bytes, g_bytes_unref);
  g_free (request);
}

/* Returns the file's line of a URI list. */
static GBytes *
save_in_cache (NqImageProvider *self, const NqDocument *document, const NqJob *job, GError **error)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "nqueens", NULL);
  g_autofree char *name = nq_subject_suggest_name (self->subject);
  g_autofree char *path = g_strdup_printf ("%s/%s.png", folder, name);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  g_mkdir_with_parents (folder, 0700);
  if (!nq_export_save (document, path, job, error))
    return NULL;
  return g_string_free_to_bytes (g_string_append (g_string_new (uri), "\r\n"));
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  NqImageProvider *self = source;
  Request *request = data;
  NqJob job = { cancellable };
  GError *error = NULL;
  g_autoptr (NqDocument) document = nq_document_new (self->subject, &self->options, &job, &error);

  if (document != NULL)
    request->bytes = request->as_file ? save_in_cache (self, document, &job, &error)
                                      : nq_encode_to_bytes (document, 0, &job, &error);

  if (request->bytes != NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (g_output_stream_write_all_finish (G_OUTPUT_STREAM (stream), result, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* The display's streams belong to the main thread, so the writing happens here. */
static void
on_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Request *request = g_task_get_task_data (task);
  GCancellable *cancellable = g_task_get_cancellable (task);
  GError *error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    g_task_return_error (task, error);
  else
    g_output_stream_write_all_async (request->stream, g_bytes_get_data (request->bytes, NULL),
                                     g_bytes_get_size (request->bytes), G_PRIORITY_DEFAULT,
                                     cancellable, on_written, g_steal_pointer (&task));
}

static void
nq_image_provider_write_async (GdkContentProvider *provider,
                               const char *mime_type,
                               GOutputStream *stream,
                               int priority,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer data)
{
  Request *request = g_new0 (Request, 1);
  GTask *task = g_task_new (provider, cancellable, callback, data);
  g_autoptr (GTask) drawing = g_task_new (provider, cancellable, on_drawn, task);

  request->stream = g_object_ref (stream);
  request->as_file = g_str_equal (mime_type, FILES_TYPE);
  g_task_set_source_tag (task, nq_image_provider_write_async);
  g_task_set_task_data (task, request, request_free);
  g_task_set_source_tag (drawing, draw_in_thread);
  g_task_set_task_data (drawing, request, NULL);
  g_task_run_in_thread (drawing, draw_in_thread);
}

static gboolean
nq_image_provider_write_finish (GdkContentProvider *provider, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static GdkContentFormats *
nq_image_provider_ref_formats (GdkContentProvider *provider)
{
  return gdk_content_formats_new ((const char *[]){ PNG_TYPE, FILES_TYPE },
                                  NQ_IMAGE_PROVIDER (provider)->as_file_too ? 2 : 1);
}

static void
nq_image_provider_finalize (GObject *object)
{
  nq_subject_free (NQ_IMAGE_PROVIDER (object)->subject);
  G_OBJECT_CLASS (nq_image_provider_parent_class)->finalize (object);
}

static void
nq_image_provider_class_init (NqImageProviderClass *klass)
{
  GdkContentProviderClass *provider_class = GDK_CONTENT_PROVIDER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_image_provider_finalize;
  provider_class->ref_formats = nq_image_provider_ref_formats;
  provider_class->write_mime_type_async = nq_image_provider_write_async;
  provider_class->write_mime_type_finish = nq_image_provider_write_finish;
}

static void
nq_image_provider_init (NqImageProvider *self)
{
}

GdkContentProvider *
nq_image_provider_new (const NqSubject *subject, gboolean as_file_too)
{
  NqImageProvider *self = g_object_new (NQ_TYPE_IMAGE_PROVIDER, NULL);

  self->subject = nq_subject_copy (subject);
  self->as_file_too = as_file_too;
  self->options = nq_export_options_new ();
  self->options.look = nq_settings_get_look ();
  self->options.look.dark = FALSE;
  self->options.captions = subject->kind == NQ_SUBJECT_STEPS;
  return GDK_CONTENT_PROVIDER (self);
}

static GdkContentProvider *
on_drag_prepare (GtkDragSource *source, double x, double y, GtkWidget *board)
{
  g_autoptr (NqSubject) subject =
      nq_page_dup_subject (NQ_PAGE (gtk_widget_get_ancestor (board, NQ_TYPE_PAGE)));
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (board);
  g_autoptr (GdkPaintable) icon = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_size_t size = { ICON_SIDE * (float) gdk_paintable_get_intrinsic_aspect_ratio (live),
                           ICON_SIDE };

  gdk_paintable_snapshot (live, snapshot, size.width, size.height);
  icon = gtk_snapshot_free_to_paintable (snapshot, &size);
  gtk_drag_source_set_icon (source, icon, (int) size.width / 2, ICON_SIDE / 2);
  return nq_image_provider_new (subject, TRUE);
}

void
nq_image_provider_add_drag_source (GtkWidget *board)
{
  GtkDragSource *source = gtk_drag_source_new ();

  g_signal_connect (source, "prepare", G_CALLBACK (on_drag_prepare), board);
  gtk_widget_add_controller (board, GTK_EVENT_CONTROLLER (source));
}
