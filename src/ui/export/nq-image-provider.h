/* A board as a PNG, for the clipboard and for dragging. It has the screen's style in its
 * light form, and is drawn off the main thread. */
#pragma once

#include "export/nq-subject.h"

#include <gtk/gtk.h>

#define NQ_TYPE_IMAGE_PROVIDER (nq_image_provider_get_type ())
G_DECLARE_FINAL_TYPE (NqImageProvider, nq_image_provider, NQ, IMAGE_PROVIDER, GdkContentProvider)

/* With @as_file_too it also offers a file with a name of its own, which is what a file manager
 * takes. */
GdkContentProvider *nq_image_provider_new (const NqSubject *subject, gboolean as_file_too);

/* One page of an export, whatever its file type. An animation is offered whole as well. */
GdkContentProvider *nq_image_provider_new_for_page (const NqSubject *subject,
                                                    const NqExportOptions *options,
                                                    guint page);

/* Lets the user drag the board of the page that holds @board out of the window.
 * @handle is the widget on top, which the pointer presses: GTK ends only that one's gestures. */
void nq_image_provider_add_drag_source (GtkWidget *board, GtkWidget *handle);
