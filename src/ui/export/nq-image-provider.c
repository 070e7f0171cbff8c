#include "ui/export/nq-image-provider.h"

#include "export/nq-encode.h"
#include "export/nq-export.h"
#include "io/nq-cache.h"
#include "model/nq-task.h"
#include "ui/nq-page.h"
#include "ui/nq-settings.h"

#define PNG_TYPE "image/png"
#define GIF_TYPE "image/gif"
#define ICON_SIDE 128

struct _NqImageProvider
{
  GdkContentProvider parent_instance;

  /* None of these changes, so a worker may read them. */
  NqSubject *subject;
  NqExportOptions options;
  guint page;
  GFile *file; /* NULL if only the image is offered */

  NqTask *saving;
};

G_DEFINE_FINAL_TYPE (NqImageProvider, nq_image_provider, GDK_TYPE_CONTENT_PROVIDER)

typedef struct
{
  GOutputStream *stream;
  const char *mime_type;
  GBytes *bytes; /* NULL if the file is wanted */
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_object_unref (request->stream);
  g_clear_pointer (&request->bytes, g_bytes_unref);
  g_free (request);
}

static gboolean
save_file (gpointer provider, const NqJob *job, GError **error)
{
  NqImageProvider *self = provider;
  const char *path = g_file_peek_path (self->file);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (NqDocument) document = NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  g_mkdir_with_parents (folder, 0700);
  document = nq_document_new (self->subject, &self->options, job, error);
  return document != NULL && nq_export_save (document, path, job, error);
}

static GBytes *
encode (NqImageProvider *self, const char *mime_type, const NqJob *job, GError **error)
{
  g_autoptr (NqDocument) document = nq_document_new (self->subject, &self->options, job, error);

  if (document == NULL)
    return NULL;
  if (g_str_equal (mime_type, GIF_TYPE))
    return nq_encode_to_bytes (document, 0, job, error);
  document->options.type = NQ_FILE_PNG;
  return nq_encode_to_bytes (document, self->page, job, error);
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  NqImageProvider *self = source;
  Request *request = data;
  NqJob job = { cancellable };
  GError *error = NULL;

  if (self->file == NULL || g_str_equal (request->mime_type, PNG_TYPE))
    request->bytes = encode (self, request->mime_type, &job, &error);
  else
    save_file (self, &job, &error);

  if (error == NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static gboolean
nq_image_provider_get_value (GdkContentProvider *provider, GValue *value, GError **error)
{
  GFile *file = NQ_IMAGE_PROVIDER (provider)->file;

  if (file != NULL && G_VALUE_HOLDS (value, G_TYPE_FILE))
    g_value_set_object (value, file);
  else if (file != NULL && G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    g_value_set_boxed (value, &(GSList){ file });
  else
    return GDK_CONTENT_PROVIDER_CLASS (nq_image_provider_parent_class)
        ->get_value (provider, value, error);
  return TRUE;
}

static void
on_serialized (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (gdk_content_serialize_finish (result, &error))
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
  g_auto (GValue) files = G_VALUE_INIT;
  GError *error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    g_task_return_error (task, error);
  else if (request->bytes == NULL)
    {
      gdk_content_provider_get_value (GDK_CONTENT_PROVIDER (source),
                                      g_value_init (&files, GDK_TYPE_FILE_LIST), NULL);
      gdk_content_serialize_async (request->stream, request->mime_type, &files, G_PRIORITY_DEFAULT,
                                   cancellable, on_serialized, g_steal_pointer (&task));
    }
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
  request->mime_type = g_intern_string (mime_type);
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

/* The file's MIME types include the portal's, which carries it out of a sandbox. Naming them here
 * makes GDK ask this provider for them, which waits until the file is there. */
static GdkContentFormats *
nq_image_provider_ref_formats (GdkContentProvider *provider)
{
  GdkContentFormatsBuilder *formats = gdk_content_formats_builder_new ();

  if (NQ_IMAGE_PROVIDER (provider)->options.type == NQ_FILE_GIF)
    gdk_content_formats_builder_add_mime_type (formats, GIF_TYPE);
  gdk_content_formats_builder_add_mime_type (formats, PNG_TYPE);
  if (NQ_IMAGE_PROVIDER (provider)->file != NULL)
    {
      gdk_content_formats_builder_add_gtype (formats, GDK_TYPE_FILE_LIST);
      gdk_content_formats_builder_add_gtype (formats, G_TYPE_FILE);
    }
  return gdk_content_formats_union_serialize_mime_types (
      gdk_content_formats_builder_free_to_formats (formats));
}

static void
nq_image_provider_finalize (GObject *object)
{
  nq_subject_free (NQ_IMAGE_PROVIDER (object)->subject);
  g_clear_object (&NQ_IMAGE_PROVIDER (object)->file);
  G_OBJECT_CLASS (nq_image_provider_parent_class)->finalize (object);
}

static void
nq_image_provider_class_init (NqImageProviderClass *klass)
{
  GdkContentProviderClass *provider_class = GDK_CONTENT_PROVIDER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_image_provider_finalize;
  provider_class->ref_formats = nq_image_provider_ref_formats;
  provider_class->get_value = nq_image_provider_get_value;
  provider_class->write_mime_type_async = nq_image_provider_write_async;
  provider_class->write_mime_type_finish = nq_image_provider_write_finish;
}

static void
nq_image_provider_init (NqImageProvider *self)
{
}

/* A GFile has to be handed over at once, so its contents are started as the drag begins.
 * If that fails, the program that asks for the file gets the error. */
static void
offer_file (NqImageProvider *self)
{
  static const NqTaskKind kind = { "save dragged board", save_file, NULL, g_object_unref };
  g_autofree char *name = nq_subject_suggest_name (self->subject);
  g_autofree char *path = nq_cache_reserve (name, "png");

  self->file = g_file_new_for_path (path);
  nq_task_start (&self->saving, &kind, self, g_object_ref (self));
}

GdkContentProvider *
nq_image_provider_new (const NqSubject *subject, gboolean as_file_too)
{
  NqImageProvider *self = g_object_new (NQ_TYPE_IMAGE_PROVIDER, NULL);

  self->subject = nq_subject_copy (subject);
  self->options = nq_subject_get_defaults (subject, NQ_LAYOUT_SEPARATE);
  self->options.look = nq_settings_get_look ();
  self->options.look.dark = FALSE;
  if (as_file_too)
    offer_file (self);
  return GDK_CONTENT_PROVIDER (self);
}

GdkContentProvider *
nq_image_provider_new_for_page (const NqSubject *subject,
                                const NqExportOptions *options,
                                guint page)
{
  NqImageProvider *self = g_object_new (NQ_TYPE_IMAGE_PROVIDER, NULL);

  self->subject = nq_subject_copy (subject);
  self->options = *options;
  self->page = page;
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

  /* A board that is waiting to be redrawn has no picture, and an icon must have something. */
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 0.15F },
                             &(graphene_rect_t){ .size = size });
  gdk_paintable_snapshot (live, snapshot, size.width, size.height);
  icon = gtk_snapshot_free_to_paintable (snapshot, &size);
  gtk_drag_source_set_icon (source, icon, (int) size.width / 2, ICON_SIDE / 2);
  return nq_image_provider_new (subject, TRUE);
}

void
nq_image_provider_add_drag_source (GtkWidget *board, GtkWidget *handle)
{
  GtkDragSource *source = gtk_drag_source_new ();

  g_signal_connect (source, "prepare", G_CALLBACK (on_drag_prepare), board);
  gtk_widget_add_controller (handle, GTK_EVENT_CONTROLLER (source));
}
