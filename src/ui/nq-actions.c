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
      g_action_map_add_action (group, G_ACTION (action));
      if (entry->enabled != NULL)
        nq_actions_enable_by (group, entry->name, target, entry->enabled);
    }
}

void
nq_actions_enable_by (GActionMap *group, const char *name, gpointer model, const char *property)
{
  g_object_bind_property (model, property, g_action_map_lookup_action (group, name), "enabled",
                          G_BINDING_SYNC_CREATE);
}

void
nq_actions_add_property (GActionMap *group, const char *name, gpointer model, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, model, property);

  g_action_map_add_action (group, G_ACTION (action));
}
