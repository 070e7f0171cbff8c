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

void nq_compat_choose_open_path (gpointer widget, const char *title, NqPathFunc func);

/* Names the buttons inside the drop-downs and split buttons under @root, which take the focus.
 * The oldest libraries would have a screen reader say their types. */
void nq_compat_name_inner_buttons (GtkWidget *root);

void nq_compat_show_about (GtkWindow *parent);

/* Asks whether to do something that cannot be undone. @func gets @data, which is freed
 * afterwards, only if the user chooses @verb. The texts are not markup. */
void nq_compat_confirm (gpointer widget,
                        const char *heading,
                        const char *body,
                        const char *verb,
                        void (*func) (gpointer data),
                        gpointer data,
                        GDestroyNotify free_data);
