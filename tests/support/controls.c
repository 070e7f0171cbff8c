#include "support/controls.h"

static void
collect (GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_mapped (widget) || GTK_IS_SCROLLBAR (widget))
    return;
  if (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) ||
      GTK_IS_DROP_DOWN (widget) || GTK_IS_RANGE (widget) || GTK_IS_SWITCH (widget) ||
      GTK_IS_EDITABLE (widget))
    g_ptr_array_add (controls, widget);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      collect (child, controls);
}

GPtrArray *
controls_list (gpointer root)
{
  GPtrArray *controls = g_ptr_array_new ();

  collect (root, controls);
  return controls;
}

static int
count_leaves (GMenuModel *menu)
{
  int count = 0;

  for (int i = 0; menu != NULL && i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);

      count +=
          section != NULL || submenu != NULL ? count_leaves (section) + count_leaves (submenu) : 1;
    }
  return count;
}

int
controls_count_menu_items (gpointer root)
{
  int count = 0;

  if (GTK_IS_POPOVER_MENU (root))
    return count_leaves (gtk_popover_menu_get_menu_model (root));
  for (GtkWidget *child = gtk_widget_get_first_child (root);
       child != NULL && gtk_widget_get_mapped (root); child = gtk_widget_get_next_sibling (child))
    count += controls_count_menu_items (child);
  return count;
}
