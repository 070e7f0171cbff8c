/* Everything that differs between the oldest and the newest GTK and libadwaita. */
#pragma once

#include <adwaita.h>

/* Called with the user's choice. It is not called on Cancel, nor once @widget is gone. */
typedef void (*NqPathFunc) (gpointer widget, const char *path);

/* Asks where to save, starting in the folder that was last saved in. The dialog itself asks before
 * a file is replaced. */
void nq_compat_choose_save_path (gpointer widget,
                                 const char *title,
                                 const char *name,
                                 NqPathFunc func);

void nq_compat_choose_open_path (gpointer widget, const char *title, NqPathFunc func);

/* Asks for files to open, or for folders. @files are GFile. */
typedef void (*NqFilesFunc) (gpointer widget, const GSList *files);
void nq_compat_choose_files (gpointer widget,
                             const char *title,
                             gboolean are_folders,
                             NqFilesFunc func);

/* Asks for a folder to save several files in. */
void nq_compat_choose_folder (gpointer widget, const char *title, NqPathFunc func);

/* Hands a file to its usual application, or points at it in the file manager. A toast tells of a
 * failure. */
void nq_compat_open_file (gpointer widget, const char *path);
void nq_compat_show_in_folder (gpointer widget, const char *path);

/* Names the buttons inside the drop-downs and split buttons under @root, which take the focus.
 * The oldest libraries would have a screen reader say their types. */
void nq_compat_name_inner_buttons (GtkWidget *root);

/* Ends the animated scroll of a GtkScrollable. GTK 4.8 lets one run on into a list's next model,
 * and ends a text view's twice if the view is hidden. */
void nq_compat_stop_scrolling (gpointer view);

/* Whether @controller's motion is the user's. GTK makes one up whenever the layout changes. */
gboolean nq_compat_has_pointer_moved (GtkEventController *controller);

/* The colour of @widget's text. */
GdkRGBA nq_compat_get_color (GtkWidget *widget);

void nq_compat_show_about (GtkWindow *parent);

/* Its texts are not markup. */
typedef struct
{
  const char *heading;
  const char *body;
  const char *verb;
  AdwResponseAppearance appearance; /* of the verb's button */
} NqQuestion;

/* Calls @func with @data only if the user chooses the verb. @free_data may be NULL.
 * Returns the dialog, which lives until it is answered or dismissed. */
GtkWidget *nq_compat_confirm (gpointer widget,
                              NqQuestion question,
                              void (*func) (gpointer data),
                              gpointer data,
                              GDestroyNotify free_data);
void nq_compat_dismiss (GtkWidget *dialog);
