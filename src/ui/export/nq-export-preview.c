#include "config.h"

#include "ui/export/nq-export-preview.h"

#include "export/nq-document.h"
#include "model/nq-task.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

/* A PNG up to this wide is previewed with its very pixels. */
#define MAX_PREVIEW_PIXELS 1920
#define VECTOR_PIXELS 1000

struct _NqExportPreview
{
  AdwBin parent_instance;

  GtkAspectFrame *frame;
  GtkPicture *picture;
  GtkSpinner *spinner;
  GtkLabel *summary;

  GtkWidget *confirm;
  NqTask *task;
};

G_DEFINE_FINAL_TYPE (NqExportPreview, nq_export_preview, ADW_TYPE_BIN)

typedef struct
{
  NqSubject *subject;
  NqExportOptions options;
  char *summary;
  char *description;
  GdkTexture *texture;
} Rendering;

static void
rendering_free (gpointer data)
{
  Rendering *rendering = data;

  nq_subject_free (rendering->subject);
  g_free (rendering->summary);
  g_free (rendering->description);
  g_clear_object (&rendering->texture);
  g_free (rendering);
}

static char *
summarize (const NqDocument *document)
{
  char *shortfall = nq_subject_describe_shortfall (document->subject);
  guint count = document->n_pages;
  g_autofree char *amount = g_strdup_printf (document->options.type == NQ_FILE_PDF
                                                 ? ngettext ("%s page", "%s pages", count)
                                                 : ngettext ("%s file", "%s files", count),
                                             nq_number (count).text);

  if (shortfall != NULL)
    return shortfall;

  /* Translators: as in “92 files, 800 × 800 pixels”. */
  return g_strdup_printf (document->unit == NQ_UNIT_PIXELS ? _ ("%s, %.0f × %.0f pixels")
                                                           : _ ("%s, %.0f × %.0f mm"),
                          amount, document->width, document->height);
}

/* Takes @image. */
static GdkTexture *
texture_from_image (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = NULL;

  cairo_surface_flush (image);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (image), height * stride,
                                       (GDestroyNotify) cairo_surface_destroy, image);
  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 pixels, stride);
}

static gboolean
render (gpointer data, const NqJob *job, GError **error)
{
  Rendering *rendering = data;
  g_autoptr (NqDocument) document =
      nq_document_new (rendering->subject, &rendering->options, job, error);
  cairo_surface_t *image;
  int width;
  int height;

  if (document == NULL)
    return FALSE;
  nq_document_get_pixels (document, &width, &height);
  if (document->options.type != NQ_FILE_PNG)
    width = document->columns > 3 ? MAX_PREVIEW_PIXELS : VECTOR_PIXELS;

  image = nq_document_render (document, 0, MIN (width, MAX_PREVIEW_PIXELS), job, error);
  if (image == NULL)
    return FALSE;
  rendering->texture = texture_from_image (image);
  rendering->summary = summarize (document);
  rendering->description = nq_document_describe (document, 0);
  return TRUE;
}

static void
show (NqExportPreview *self, GdkTexture *texture, const char *summary)
{
  nq_task_abandon (&self->task);
  gtk_spinner_stop (self->spinner);
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
  gtk_widget_set_visible (GTK_WIDGET (self->picture), texture != NULL);
  if (texture != NULL)
    gtk_aspect_frame_set_ratio (
        self->frame, (float) gdk_paintable_get_intrinsic_aspect_ratio (GDK_PAINTABLE (texture)));
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary),
                              (const char *[]){ texture != NULL ? "dim-label" : "error", NULL });
  gtk_widget_set_sensitive (self->confirm, texture != NULL);
}

void
nq_export_preview_show_error (NqExportPreview *self, const char *message)
{
  show (self, NULL, message);
}

static void
on_rendered (gpointer owner, gpointer data, const GError *error)
{
  NqExportPreview *self = owner;
  Rendering *rendering = data;

  show (self, rendering->texture, error != NULL ? error->message : rendering->summary);
  if (error == NULL)
    gtk_picture_set_alternative_text (self->picture, rendering->description);
}

void
nq_export_preview_update (NqExportPreview *self,
                          const NqSubject *subject,
                          const NqExportOptions *options)
{
  static const NqTaskKind kind = { "preview export", render, on_rendered, rendering_free };
  Rendering rendering = { nq_subject_copy (subject), *options };

  gtk_spinner_start (self->spinner);
  gtk_widget_set_sensitive (self->confirm, TRUE);
  nq_task_start (&self->task, &kind, self, g_memdup2 (&rendering, sizeof rendering));
}

void
nq_export_preview_set_button (NqExportPreview *self, GtkWidget *confirm)
{
  self->confirm = confirm;
}

static void
nq_export_preview_unroot (GtkWidget *widget)
{
  nq_task_abandon (&NQ_EXPORT_PREVIEW (widget)->task);
  GTK_WIDGET_CLASS (nq_export_preview_parent_class)->unroot (widget);
}

static void
nq_export_preview_class_init (NqExportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unroot = nq_export_preview_unroot;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/export/nq-export-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, NqExportPreview, frame);
  gtk_widget_class_bind_template_child (widget_class, NqExportPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, NqExportPreview, spinner);
  gtk_widget_class_bind_template_child (widget_class, NqExportPreview, summary);
}

static void
nq_export_preview_init (NqExportPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
