#include "config.h"

#include "ui/check/nq-bug-strip.h"

#include "teach/nq-bug-effect.h"

#include <glib/gi18n.h>

struct _NqBugStrip
{
  AdwBin parent_instance;

  GtkLabel *causes;
  GtkWidget *show_button;
  GtkWidget *learn_button;
  GtkMenuButton *learn_menu;
  GtkWidget *guide_button;

  NqChecker *checker;
};

G_DEFINE_FINAL_TYPE (NqBugStrip, nq_bug_strip, ADW_TYPE_BIN)

static void
on_show_clicked (NqBugStrip *self)
{
  const NqCheck *check = nq_report_get_check (nq_checker_get_report (self->checker));

  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-solution", "(it)", check->reading->size,
                              check->lone_number);
}

static void
learn (GtkWidget *widget, const char *action, GVariant *cause)
{
  const NqCheck *check =
      nq_report_get_check (nq_checker_get_report (NQ_BUG_STRIP (widget)->checker));

  if (check != NULL)
    gtk_widget_activate_action (widget, "win.watch", "i", check->reading->size);
  gtk_widget_activate_action_variant (widget, "win.show-cause", cause);
}

/* A button leads to one cause, and a menu to several broken searches. */
static void
on_causes_changed (NqBugStrip *self)
{
  NqDiagnosis diagnosis = nq_checker_get_diagnosis (self->checker);
  g_autoptr (GMenu) menu = g_menu_new ();
  gboolean has_choice;

  NQ_FOR_EACH_CAUSE (cause, diagnosis)
    {
      g_autofree char *action = g_strconcat ("bug-strip.learn::", nq_cause_get_id (cause), NULL);

      gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (self->learn_button), action);
      if (nq_cause_get_bug (cause) != NQ_BUG_NONE)
        g_menu_append (menu, nq_bug_get_title (nq_cause_get_bug (cause)), action);
    }
  has_choice = g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 1;
  gtk_menu_button_set_menu_model (self->learn_menu, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (self->learn_menu), has_choice);
  gtk_widget_set_visible (self->learn_button, diagnosis.causes != 0 && !has_choice);
}

void
nq_bug_strip_follow (NqBugStrip *self, NqChecker *checker)
{
  self->checker = checker;
  g_object_bind_property (checker, "has-diagnosis", self, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (checker, "causes", self->causes, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (checker, "lone", self->show_button, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (checker, "offers-guidance", self->guide_button, "visible",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (checker, "notify::causes", G_CALLBACK (on_causes_changed), self,
                           G_CONNECT_SWAPPED);
  on_causes_changed (self);
}

static void
nq_bug_strip_class_init (NqBugStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "bug-strip.learn", "s", learn);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/check/nq-bug-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, NqBugStrip, causes);
  gtk_widget_class_bind_template_child (widget_class, NqBugStrip, show_button);
  gtk_widget_class_bind_template_child (widget_class, NqBugStrip, learn_button);
  gtk_widget_class_bind_template_child (widget_class, NqBugStrip, learn_menu);
  gtk_widget_class_bind_template_child (widget_class, NqBugStrip, guide_button);
  gtk_widget_class_bind_template_callback (widget_class, on_show_clicked);
}

static void
nq_bug_strip_init (NqBugStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
