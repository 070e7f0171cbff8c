/* What a user could press, and choose from menus, on a page as it stands. */
#pragma once

#include <gtk/gtk.h>

/* The buttons, drop-downs, sliders, switches and fields on show under @root. The rows of a list
 * and scroll bars are not among them, and a split button is two. */
GPtrArray *controls_list (gpointer root);

/* The items of all their menus and of the context menus, in submenus too. */
int controls_count_menu_items (gpointer root);
