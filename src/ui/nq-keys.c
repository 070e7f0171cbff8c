#include "ui/nq-keys.h"

typedef struct
{
  GtkWidget *target;
  const NqKey *key;
} Binding;

static gboolean
is_one_of (const NqKey *key, const char *const *words)
{
  for (; *words != NULL; words++)
    if (strstr (key->trigger, *words) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
has_selected_text (GtkWidget *widget)
{
  if (GTK_IS_TEXT_VIEW (widget))
    return gtk_text_buffer_get_has_selection (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)));
  return GTK_IS_LABEL (widget) && gtk_label_get_selection_bounds (GTK_LABEL (widget), NULL, NULL);
}

static gboolean
focus_claims (GtkWidget *focus, const NqKey *key)
{
  static const char *const moves[] = { "Left", "Right", "Up", "Down", "Home", "End", NULL };
  static const char *const not_for_text[] = {
    "<Alt>",      "F5",         "<Control>e", "<Control>g",        "<Control>n",
    "<Control>o", "<Control>p", "<Control>s", "<Control><Shift>c", "<Control>question",
    "<Control>w", NULL
  };

  gboolean is_square =
      focus != NULL &&
      gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (focus)) == GTK_ACCESSIBLE_ROLE_GRID_CELL;

  if (focus == NULL)
    return FALSE;
  if (gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return TRUE;
  if (GTK_IS_EDITABLE (focus))
    return !is_one_of (key, not_for_text);
  if (g_str_equal (key->trigger, "space"))
    return GTK_IS_BUTTON (focus) || GTK_IS_CHECK_BUTTON (focus) || is_square;
  if (g_str_equal (key->trigger, "<Control>c"))
    return has_selected_text (focus);

  /* A clicker's Page keys work wherever the focus is. */
  return (GTK_IS_RANGE (focus) || is_square) && is_one_of (key, moves) &&
         strstr (key->trigger, "Page") == NULL;
}

static gboolean
on_key (GtkWidget *window, GVariant *arguments, gpointer data)
{
  const Binding *binding = data;
  g_autofree char *name = NULL;
  g_autoptr (GVariant) parameter = NULL;

  if (!gtk_widget_get_mapped (binding->target) ||
      focus_claims (gtk_root_get_focus (GTK_ROOT (window)), binding->key))
    return FALSE;

  g_action_parse_detailed_name (binding->key->action, &name, &parameter, NULL);
  return gtk_widget_activate_action_variant (binding->target, name, parameter);
}

void
nq_keys_bind (GtkWidget *window, GtkWidget *target, const NqKey *keys)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (const NqKey *key = keys; key->trigger != NULL; key++)
    {
      Binding binding = { target, key };
      GtkShortcutAction *action =
          gtk_callback_action_new (on_key, g_memdup2 (&binding, sizeof binding), g_free);

      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key->trigger), action));
    }
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (window, controller);
}
