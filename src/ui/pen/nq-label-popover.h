/* Asks for the text of the label that the window's pen is writing. Enter keeps the text, and so
 * does a click elsewhere; Escape forgets it. */
#pragma once

#include "draw/nq-geometry.h"

#include <gtk/gtk.h>

#define NQ_TYPE_LABEL_POPOVER (nq_label_popover_get_type ())
G_DECLARE_FINAL_TYPE (NqLabelPopover, nq_label_popover, NQ, LABEL_POPOVER, GtkPopover)

/* Opens or closes, as the pen is writing or not. @geometry is that of the board in its parent. */
void nq_label_popover_follow_pen (NqLabelPopover *self, const NqGeometry *geometry);
