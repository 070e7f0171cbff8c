#include "ui/learn/nq-stack-panel.h"

#include "teach/nq-narration.h"

struct _NqStackPanel
{
  NqPanel parent_instance;

  GtkLabel *running;
  GtkLabel *waiting;
};

G_DEFINE_FINAL_TYPE (NqStackPanel, nq_stack_panel, NQ_TYPE_PANEL)

/* The newest call is on top, as in a debugger. */
static void
nq_stack_panel_update (NqPanel *panel, NqPlayer *player)
{
  NqStackPanel *self = NQ_STACK_PANEL (panel);
  g_auto (GStrv) calls = nq_narrate_stack (nq_player_get_step (player));
  g_autoptr (GString) waiting = g_string_new (NULL);
  guint newest = g_strv_length (calls) - 1;

  if (calls[0] == NULL)
    return;
  for (guint i = newest; i-- > 0;)
    g_string_append_printf (waiting, "%s%s", calls[i], i > 0 ? "\n" : "");
  gtk_label_set_text (self->running, calls[newest]);
  gtk_label_set_text (self->waiting, waiting->str);
}

static void
nq_stack_panel_class_init (NqStackPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_PANEL_CLASS (klass)->update = nq_stack_panel_update;

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/learn/nq-stack-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NqStackPanel, running);
  gtk_widget_class_bind_template_child (widget_class, NqStackPanel, waiting);
}

static void
nq_stack_panel_init (NqStackPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->running), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->waiting), GTK_TEXT_DIR_LTR);
}
