/* Everything that differs between the oldest and the newest GTK and libadwaita. */
#pragma once

#include "ui/nq-keys.h"

#include <adwaita.h>

typedef enum
{
  NQ_CHOOSER_OPEN_FILE,
  NQ_CHOOSER_OPEN_FILES,
  NQ_CHOOSER_OPEN_FOLDERS,
  NQ_CHOOSER_SAVE_FILE,
  NQ_CHOOSER_SAVE_IN_FOLDER
} NqChooserKind;

typedef struct
{
  NqChooserKind kind;
  const char *title;
  GFile *folder;    /* to start in, or NULL */
  const char *name; /* to propose, or NULL */
} NqChooser;

/* Shows a file chooser, and calls @func once: with a list of GFile, which is empty on Cancel. */
typedef void (*NqChosenFunc) (const GSList *files, gpointer data);
void nq_compat_choose (gpointer widget, NqChooser chooser, NqChosenFunc func, gpointer data);

/* Hands a file to its usual application, or points at it in the file manager, and calls @func once.
 * It is no error if the user cancels. */
typedef void (*NqLaunchedFunc) (const GError *error, gpointer data);
void nq_compat_launch (gpointer widget,
                       const char *path,
                       gboolean in_folder,
                       NqLaunchedFunc func,
                       gpointer data);

/* Names the buttons inside the drop-downs and split buttons under @root, which take the focus.
 * The oldest libraries would have a screen reader say their types. */
void nq_compat_name_inner_buttons (GtkWidget *root);

/* Ends the animated scroll of a GtkScrollable. GTK 4.8 lets one run on into a list's next model,
 * and ends a text view's twice if the view is hidden. */
void nq_compat_stop_scrolling (gpointer view);

/* Replaces the rows. If @takes_focus, the focus goes to the new ones: GTK 4.8 would leave it on a
 * row that is gone, and no key would reach the window. */
void nq_compat_set_rows (GtkColumnView *view, GtkSelectionModel *rows, gboolean takes_focus);

/* GTK 4.8's own call leaves the last column its arrow. */
void nq_compat_sort_by_column (GtkColumnView *view,
                               GtkColumnViewColumn *column,
                               GtkSortType direction);

/* Applies data/style.css, which is written for the newest libadwaita. */
void nq_compat_add_style (void);

/* The colour of @widget's text. */
GdkRGBA nq_compat_get_color (GtkWidget *widget);

typedef struct
{
  const char *title;
  const NqKey *keys; /* which start with a group's heading */
} NqKeySection;

/* @sections ends with an empty one. Each must fit two columns of 15 lines, headings included:
 * GTK 4.8 warns about the buttons that would turn its pages. */
void nq_compat_show_shortcuts (GtkWindow *parent, const NqKeySection *sections);

/* Shows libadwaita's About dialog with these properties. */
void nq_compat_show_about (GtkWindow *parent,
                           const char *first_property,
                           ...) G_GNUC_NULL_TERMINATED;

typedef void (*NqConfirmedFunc) (gpointer widget, gpointer data);

/* Its texts are not markup. */
typedef struct
{
  const char *heading;
  const char *body;
  const char *verb;                 /* NULL for a message that can only be closed */
  AdwResponseAppearance appearance; /* of the verb's button */

  /* A second choice, which loses something; or NULL. Beside it the verb is safe, and Enter's. */
  const char *rash_verb;
  NqConfirmedFunc rash_func;
} NqQuestion;

/* Calls @func only if the user chooses the verb. @free_data may be NULL.
 * Returns the dialog, which lives until it is answered or dismissed. */
GtkWidget *nq_compat_confirm (gpointer widget,
                              NqQuestion question,
                              NqConfirmedFunc func,
                              gpointer data,
                              GDestroyNotify free_data);
void nq_compat_dismiss (GtkWidget *dialog);
