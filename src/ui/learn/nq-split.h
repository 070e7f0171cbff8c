/* Shares a row between a picture, its first child, and a side, its second. The picture gets the
 * width that it can use, and the side the rest, up to half.
 *
 * Signals: "resized", soon after its size has changed. */
#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_SPLIT (nq_split_get_type ())
G_DECLARE_FINAL_TYPE (NqSplit, nq_split, NQ, SPLIT, GtkBox)

/* The picture's height for a width of 1, and the least @share of the width that the side gets. */
void nq_split_set_shape (NqSplit *self, double aspect, double share);

/* The widest that the picture can be, beside a side with that @share. */
int nq_split_get_room (NqSplit *self, double share);
