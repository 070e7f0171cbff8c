#include "ui/export/nq-export-preview.h"

#include "export/nq-gif.h"
#include "model/export/nq-rendering.h"
#include "model/nq-task.h"

struct _NqExportPreview
{
  AdwBin parent_instance;

  GtkAspectFrame *frame;
  GtkPicture *picture;
  GtkSpinner *spinner;
  GtkLabel *summary;

  NqExportChoices *choices;
  gboolean has_error;
  NqTask *task;

  NqRendering *shown;
  guint page;
  gint64 next_frame_time;
  guint frame_source;
};

G_DEFINE_FINAL_TYPE (NqExportPreview, nq_export_preview, ADW_TYPE_BIN)

static GParamSpec *can_export_spec;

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

static void
stop (NqExportPreview *self)
{
  nq_task_abandon (&self->task);
  g_clear_handle_id (&self->frame_source, g_source_remove);
  g_clear_pointer (&self->shown, nq_rendering_unref);
  self->page = 0;
}

static void
set_has_error (NqExportPreview *self, gboolean has_error)
{
  if (self->has_error == has_error)
    return;
  self->has_error = has_error;
  g_object_notify_by_pspec (G_OBJECT (self), can_export_spec);
}

static void
say (NqExportPreview *self, const char *text, gboolean is_error)
{
  gtk_spinner_stop (self->spinner);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), !is_error);
  gtk_label_set_text (self->summary, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary),
                              (const char *[]){ is_error ? "error" : "dimmed", NULL });
  set_has_error (self, is_error);
}

static void
show_summary (NqExportPreview *self)
{
  g_autofree char *summary = nq_rendering_summarize (self->shown);

  say (self, summary, FALSE);
}

static void
show_page (NqExportPreview *self)
{
  g_autoptr (GdkPaintable) page =
      GDK_PAINTABLE (texture_from_image (g_steal_pointer (&self->shown->image)));

  self->page = self->shown->page;
  gtk_picture_set_paintable (self->picture, page);
  gtk_aspect_frame_set_ratio (self->frame, (float) gdk_paintable_get_intrinsic_aspect_ratio (page));
}

static void draw_next_frame (NqExportPreview *self);

static gboolean
on_frame_due (gpointer data)
{
  NqExportPreview *self = data;

  self->frame_source = 0;
  show_page (self);
  draw_next_frame (self);
  return G_SOURCE_REMOVE;
}

static void
on_frame_drawn (gpointer owner, gpointer data, const GError *error)
{
  NqExportPreview *self = owner;
  gint64 wait = (self->next_frame_time - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;

  if (error != NULL)
    say (self, error->message, TRUE);
  else
    self->frame_source = g_timeout_add ((guint) MAX (wait, 0), on_frame_due, self);
}

/* The next frame is drawn while this one is on show. */
static void
draw_next_frame (NqExportPreview *self)
{
  static const NqTaskKind kind = { "preview frame", (NqWorkFunc) nq_rendering_draw_page,
                                   on_frame_drawn, (GDestroyNotify) nq_rendering_unref };
  const NqDocument *document = self->shown->document;
  gboolean animates;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animates,
                NULL);
  if (!animates || document->n_pages == 1)
    return;

  self->next_frame_time =
      g_get_monotonic_time () + nq_gif_get_delay (document, self->page) * G_TIME_SPAN_MILLISECOND;
  self->shown->page = (self->page + 1) % document->n_pages;
  nq_task_start (&self->task, &kind, self, nq_rendering_ref (self->shown));
}

static void
on_estimated (gpointer owner, gpointer data, const GError *error)
{
  show_summary (owner);
  draw_next_frame (owner);
}

static void
on_rendered (gpointer owner, gpointer data, const GError *error)
{
  static const NqTaskKind kind = { "estimate animation", (NqWorkFunc) nq_rendering_estimate_bytes,
                                   on_estimated, (GDestroyNotify) nq_rendering_unref,
                                   .is_long = TRUE };
  NqExportPreview *self = owner;
  NqRendering *rendering = data;
  int board_size = rendering->board_size;

  if (error != NULL)
    {
      say (self, error->message, TRUE);
      return;
    }

  self->shown = nq_rendering_ref (rendering);
  show_page (self);
  show_summary (self);
  gtk_picture_set_alternative_text (self->picture, rendering->description);
  if (rendering->options.type == NQ_FILE_GIF)
    nq_task_start (&self->task, &kind, self, nq_rendering_ref (rendering));
  if (board_size > 0)
    nq_export_choices_set_board_size (self->choices, board_size);
}

static void
on_options_changed (NqExportPreview *self)
{
  static const NqTaskKind kind = { "preview export", (NqWorkFunc) nq_rendering_draw_page,
                                   on_rendered, (GDestroyNotify) nq_rendering_unref };
  g_autoptr (GError) error = NULL;
  NqSubject *subject = nq_export_choices_dup_subject (self->choices, &error);

  stop (self);
  if (subject == NULL)
    {
      say (self, error->message, TRUE);
      return;
    }
  gtk_spinner_start (self->spinner);
  set_has_error (self, FALSE);
  nq_task_start (&self->task, &kind, self,
                 nq_rendering_new (subject, nq_export_choices_get_options (self->choices)));
}

void
nq_export_preview_follow (NqExportPreview *self, NqExportChoices *choices)
{
  self->choices = g_object_ref (choices);
  g_signal_connect_swapped (choices, "notify::options", G_CALLBACK (on_options_changed), self);
  on_options_changed (self);
}

guint
nq_export_preview_get_page (NqExportPreview *self)
{
  return self->page;
}

static void
nq_export_preview_unroot (GtkWidget *widget)
{
  NqExportPreview *self = NQ_EXPORT_PREVIEW (widget);

  stop (self);
  if (self->choices != NULL)
    g_signal_handlers_disconnect_by_data (self->choices, self);
  g_clear_object (&self->choices);
  GTK_WIDGET_CLASS (nq_export_preview_parent_class)->unroot (widget);
}

static void
nq_export_preview_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, !NQ_EXPORT_PREVIEW (object)->has_error);
}

static void
nq_export_preview_class_init (NqExportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = nq_export_preview_get_property;
  widget_class->unroot = nq_export_preview_unroot;

  can_export_spec = g_param_spec_boolean ("can-export", NULL, NULL, TRUE,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, can_export_spec);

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
