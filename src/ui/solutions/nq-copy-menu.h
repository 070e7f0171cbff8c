/* The “Copy As” submenu, with the formats other than LeetCode's. */
#pragma once

#include <gio/gio.h>

/* Puts it first in @section. Its items activate @action with the name of their format. */
void nq_copy_menu_prepend (GMenu *section, const char *action);
