#include "ui/nq-keys.h"

typedef struct
{
  GtkWidget *target;
  const char *action;
  guint keyval;
  GdkModifierType modifiers;
} Binding;

/* The Page keys are left out, so that a presenter's clicker works wherever the focus is. */
static gboolean
is_movement (guint keyval)
{
  return (keyval >= GDK_KEY_Home && keyval <= GDK_KEY_Down) || keyval == GDK_KEY_End ||
         (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_Down) || keyval == GDK_KEY_KP_End;
}

static gboolean
works_while_typing (const Binding *key)
{
  switch (key->keyval)
    {
    case GDK_KEY_F1:
    case GDK_KEY_F5:
      return TRUE;
    case GDK_KEY_c:
      return key->modifiers == (GDK_CONTROL_MASK | GDK_SHIFT_MASK);
    case GDK_KEY_e:
    case GDK_KEY_g:
    case GDK_KEY_m:
    case GDK_KEY_n:
    case GDK_KEY_o:
    case GDK_KEY_p:
    case GDK_KEY_s:
    case GDK_KEY_w:
    case GDK_KEY_comma:
    case GDK_KEY_question:
      return (key->modifiers & GDK_CONTROL_MASK) != 0;
    default:
      return FALSE;
    }
}

static gboolean
has_selected_text (GtkWidget *widget)
{
  if (GTK_IS_TEXT_VIEW (widget))
    return gtk_text_buffer_get_has_selection (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)));
  return GTK_IS_LABEL (widget) && gtk_label_get_selection_bounds (GTK_LABEL (widget), NULL, NULL);
}

static gboolean
focus_claims (GtkWidget *focus, const Binding *key)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (focus));
  gboolean is_square = role == GTK_ACCESSIBLE_ROLE_GRID_CELL &&
                       !g_str_equal (gtk_widget_get_css_name (focus), "gallerycell");

  if (gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return gtk_widget_get_mapped (focus);
  if (GTK_IS_EDITABLE (focus) ||
      (GTK_IS_TEXT_VIEW (focus) && gtk_text_view_get_editable (GTK_TEXT_VIEW (focus))))
    return (key->modifiers & GDK_ALT_MASK) == 0 && !works_while_typing (key);
  if (key->keyval == GDK_KEY_space)
    return GTK_IS_BUTTON (focus) || GTK_IS_CHECK_BUTTON (focus) || is_square;
  if (key->keyval == GDK_KEY_c && key->modifiers == GDK_CONTROL_MASK)
    return has_selected_text (focus);
  return (GTK_IS_RANGE (focus) || is_square) && is_movement (key->keyval) &&
         (key->modifiers & GDK_ALT_MASK) == 0;
}

static gboolean
on_key (GtkWidget *window, GVariant *arguments, gpointer data)
{
  const Binding *binding = data;
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));
  g_autofree char *name = NULL;
  g_autoptr (GVariant) parameter = NULL;

  if (!gtk_widget_get_mapped (binding->target) || (focus != NULL && focus_claims (focus, binding)))
    return FALSE;

  g_action_parse_detailed_name (binding->action, &name, &parameter, NULL);
  return gtk_widget_activate_action_variant (binding->target, name, parameter);
}

static GtkShortcut *
make_shortcut (const char *accelerator, GtkWidget *target, const char *action)
{
  Binding binding = { target, action };

  if (!gtk_accelerator_parse (accelerator, &binding.keyval, &binding.modifiers))
    g_critical ("%s is not a key", accelerator);
  return gtk_shortcut_new (
      gtk_keyval_trigger_new (binding.keyval, binding.modifiers),
      gtk_callback_action_new (on_key, g_memdup2 (&binding, sizeof binding), g_free));
}

void
nq_keys_bind (GtkWidget *window, GtkWidget *target, const NqKey *keys)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (const NqKey *key = keys; key->trigger != NULL; key++)
    {
      g_auto (GStrv) accelerators = g_strsplit_set (key->trigger, " |", -1);
      gpointer part =
          key->part != NULL
              ? gtk_widget_get_template_child (target, G_OBJECT_TYPE (target), key->part)
              : G_OBJECT (target);

      for (int i = 0; key->action != NULL && accelerators[i] != NULL; i++)
        gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller),
                                              make_shortcut (accelerators[i], part, key->action));
    }
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (window, controller);
}

#define FOCUS_HOME "nq-focus-home"

/* By now the menu's action has run, and may have sent the focus somewhere on purpose. */
static gboolean
rescue_focus (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));
  void (*focus_home) (GtkWidget *) = g_object_get_data (G_OBJECT (window), FOCUS_HOME);
  gboolean is_in_menu = focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;

  if (focus == NULL || !gtk_widget_get_mapped (focus) ||
      (!is_in_menu && (gtk_widget_get_ancestor (focus, GTK_TYPE_MENU_BUTTON) != NULL ||
                       gtk_widget_get_ancestor (focus, GTK_TYPE_DROP_DOWN) != NULL)))
    focus_home (window);
  return G_SOURCE_REMOVE;
}

static void
on_menu_closed (GtkWidget *window)
{
  gtk_widget_add_tick_callback (window, rescue_focus, NULL, NULL);
}

static void
on_focus_moved (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (menu == NULL)
    return;
  g_signal_handlers_disconnect_by_func (menu, on_menu_closed, window);
  g_signal_connect_object (menu, "closed", G_CALLBACK (on_menu_closed), window, G_CONNECT_SWAPPED);
}

void
nq_keys_keep_alive (GtkWindow *window, GCallback focus_home)
{
  g_object_set_data (G_OBJECT (window), FOCUS_HOME, focus_home);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
}
