#include "ui/nq-drop-down.h"

static gboolean
has_names (GtkStringList *list, const char *const *names)
{
  guint i = 0;

  while (names[i] != NULL && g_strcmp0 (names[i], gtk_string_list_get_string (list, i)) == 0)
    i++;
  return names[i] == NULL && gtk_string_list_get_string (list, i) == NULL;
}

void
nq_drop_down_refill (gpointer self,
                     const char *const *names,
                     guint selected,
                     GCallback on_chosen,
                     gpointer data)
{
  g_autoptr (GListModel) list = NULL;

  g_object_get (self, "model", &list, NULL);
  g_signal_handlers_block_by_func (self, on_chosen, data);
  if (!has_names (GTK_STRING_LIST (list), names))
    gtk_string_list_splice (GTK_STRING_LIST (list), 0, g_list_model_get_n_items (list), names);
  g_object_set (self, "selected", selected, NULL);
  g_signal_handlers_unblock_by_func (self, on_chosen, data);
}
