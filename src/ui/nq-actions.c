#include "ui/nq-actions.h"

GActionMap *
nq_actions_new_group (GtkWidget *widget, const char *prefix)
{
  GSimpleActionGroup *group = g_simple_action_group_new ();

  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (group));
  g_object_set_data_full (G_OBJECT (widget), prefix, group, g_object_unref);
  return G_ACTION_MAP (group);
}

void
nq_actions_add (GActionMap *group, gpointer target, const NqAction *actions)
{
  for (const NqAction *entry = actions; entry->name != NULL; entry++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (entry->name, NULL);

      g_signal_connect_object (action, "activate", entry->func, target, G_CONNECT_SWAPPED);
      if (entry->enabled != NULL)
        g_object_bind_property (target, entry->enabled, action, "enabled", G_BINDING_SYNC_CREATE);
      g_action_map_add_action (group, G_ACTION (action));
    }
}
