#include "config.h"

#include "ui/check/nq-guidance-view.h"

#include "ui/nq-toast.h"

#include <glib/gi18n.h>

struct _NqGuidanceView
{
  AdwBin parent_instance;

  GtkDropDown *snippet_language;
  GtkWidget *copy_line_button;
  GtkLabel *example;
  GtkLabel *last_step;
  GtkWidget *main_box;
  GtkLabel *main_code;

  NqGuidance *guidance;
};

G_DEFINE_FINAL_TYPE (NqGuidanceView, nq_guidance_view, ADW_TYPE_BIN)

static void
copy (NqGuidanceView *self, const char *code)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), code);
  nq_toast (self, _ ("Code copied"));
}

static void
on_copy_line_clicked (NqGuidanceView *self)
{
  copy (self, nq_guidance_get_snippets (self->guidance)->line);
}

static void
on_copy_main_clicked (NqGuidanceView *self)
{
  g_autofree char *code = nq_guidance_write_main (self->guidance);

  copy (self, code);
}

void
nq_guidance_view_follow (NqGuidanceView *self, NqGuidance *guidance)
{
  self->guidance = guidance;
  g_object_bind_property (guidance, "language", self->snippet_language, "selected",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (guidance, "example", self->example, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (guidance, "last-step", self->last_step, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (guidance, "offers-main", self->main_box, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (guidance, "main", self->main_code, "label", G_BINDING_SYNC_CREATE);
}

static gboolean
nq_guidance_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (NQ_GUIDANCE_VIEW (widget)->copy_line_button);
}

static void
nq_guidance_view_class_init (NqGuidanceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = nq_guidance_view_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/check/nq-guidance-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NqGuidanceView, snippet_language);
  gtk_widget_class_bind_template_child (widget_class, NqGuidanceView, copy_line_button);
  gtk_widget_class_bind_template_child (widget_class, NqGuidanceView, example);
  gtk_widget_class_bind_template_child (widget_class, NqGuidanceView, last_step);
  gtk_widget_class_bind_template_child (widget_class, NqGuidanceView, main_box);
  gtk_widget_class_bind_template_child (widget_class, NqGuidanceView, main_code);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_line_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_main_clicked);
}

static void
nq_guidance_view_init (NqGuidanceView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < NQ_N_SNIPPETS; i++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->snippet_language)),
                            nq_snippets[i].title);
}
