#include "config.h"

#include "ui/pen/nq-pen-bar.h"

#include "ui/nq-actions.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

struct _NqPenBar
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (NqPenBar, nq_pen_bar, ADW_TYPE_BIN)

const NqKey nq_pen_bar_keys[] = {
  NQ_KEY_GROUP (N_ ("Tools")),
  { "1|KP_1", "pen.tool::arrow", N_ ("Arrow") },
  { "2|KP_2", "pen.tool::ring", N_ ("Ring") },
  { "3|KP_3", "pen.tool::cross", N_ ("Cross") },
  { "4|KP_4", "pen.tool::shade", N_ ("Shade") },
  { "5|KP_5", "pen.tool::label", N_ ("Label") },
  { "6|KP_6", "pen.tool::explain", N_ ("Explain") },
  { "c", "pen.next-color", N_ ("Next colour") },

  NQ_KEY_GROUP (N_ ("Drawing")),
  { "space Return", NULL, N_ ("Draw on the square") },
  { "<Control>z", "pen.undo", N_ ("Undo") },
  { "<Control>Delete", "pen.clear", N_ ("Clear the annotations") },
  { "Escape", NULL, N_ ("Put the pen down") },
  { NULL },
};

static void
put_down (NqPen *pen)
{
  nq_pen_set_in_hand (pen, FALSE);
}

static void
on_refused (NqPenBar *self, const char *why)
{
  nq_toast (self, "%s", why);
}

void
nq_pen_bar_follow (NqPenBar *self, NqPen *pen)
{
  static const NqAction actions[] = {
    NQ_ACTION ("toggle", nq_pen_toggle_by_key, "has-board"),
    NQ_ACTION ("next-color", nq_pen_choose_next_color, NULL),
    NQ_ACTION ("undo", nq_pen_undo, "can-undo"),
    NQ_ACTION ("clear", nq_pen_clear, "can-clear"),
    NQ_ACTION ("done", put_down, NULL),
    { NULL },
  };
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  GActionMap *group = nq_actions_new_group (window, "pen");

  nq_actions_add (group, pen, actions);
  nq_actions_add_property (group, "tool", pen, "tool");
  nq_actions_add_property (group, "color", pen, "color");
  nq_keys_bind (window, GTK_WIDGET (self), nq_pen_bar_keys);
  g_object_bind_property (pen, "in-use", self, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (pen, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
}

static void
nq_pen_bar_class_init (NqPenBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "penbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/pen/nq-pen-bar.ui");
}

static void
nq_pen_bar_init (NqPenBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
