/* Everything that differs between the oldest and the newest GTK and libadwaita. */
#pragma once

#include <adwaita.h>

/* Called with the user's choice. It is not called on Cancel, nor once @widget is gone. */
typedef void (*NqPathFunc) (gpointer widget, const char *path);

/* Asks where to save. The dialog itself asks before a file is replaced. */
void nq_compat_choose_save_path (gpointer widget,
                                 const char *title,
                                 const char *name,
                                 NqPathFunc func);
