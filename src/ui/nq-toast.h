/* Short messages over the window that holds a widget. Their text is never markup. A toast stays
 * clear of the controls and the text at the window's foot, and wraps only rather than be cut. */
#pragma once

#include <adwaita.h>

/* Replaces the toast that is showing, so that quick actions do not queue up. */
void nq_toast (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same, with a button that activates @action. */
void nq_toast_with_button (gpointer widget,
                           const char *text,
                           const char *label,
                           const char *action);

typedef struct
{
  const char *label;
  void (*func) (gpointer widget, const char *path);
} NqFileButton;

/* The same, with two buttons that do something with the file at @path. */
void nq_toast_about_file (gpointer widget,
                          const char *text,
                          const char *path,
                          NqFileButton first,
                          NqFileButton second);

/* Hides the toast that is showing, within a second. */
void nq_toast_dismiss (gpointer widget);

/* The text of the toast that is showing, or NULL. */
const char *nq_toast_get_text (gpointer widget);
