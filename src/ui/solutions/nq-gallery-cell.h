/* One board of the gallery, with its number under it. */
#pragma once

#include "ui/nq-thumbnail.h"

#define NQ_TYPE_GALLERY_CELL (nq_gallery_cell_get_type ())
G_DECLARE_FINAL_TYPE (NqGalleryCell, nq_gallery_cell, NQ, GALLERY_CELL, GtkWidget)

guint64 nq_gallery_cell_get_number (NqGalleryCell *self);

/* NULL until it has been given one. */
const NqSolution *nq_gallery_cell_get_solution (NqGalleryCell *self);

/* A @solution of NULL keeps any board that the cell has for this @number. */
void nq_gallery_cell_set (NqGalleryCell *self, guint64 number, const NqSolution *solution);
void nq_gallery_cell_set_selected (NqGalleryCell *self, gboolean selected);

/* Makes the picture, @side wide, unless it is up to date. */
void nq_gallery_cell_paint (NqGalleryCell *self, NqThumbnailer *thumbnailer, int side);
void nq_gallery_cell_forget_picture (NqGalleryCell *self);
void nq_gallery_cell_forget_solution (NqGalleryCell *self);

/* The room that @number takes under a board. */
void nq_gallery_cell_measure_label (NqGalleryCell *self, guint64 number, int *width, int *height);
