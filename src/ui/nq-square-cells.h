/* A widget for each square of a board, since only widgets take the keyboard's focus and reach a
 * screen reader. They draw nothing but the focus. */
#pragma once

#include "draw/nq-geometry.h"

#include <adwaita.h>

typedef struct NqSquareCells NqSquareCells;

/* The widgets become children of @parent, which unparents them. g_free() frees the rest. */
NqSquareCells *nq_square_cells_new (GtkWidget *parent);

/* Shows the first @size rows and columns, each cell named for what @scene has on its square. */
void nq_square_cells_show (NqSquareCells *self, const NqScene *scene, int size);

/* Hides the others. Move the focus out of them first. */
void nq_square_cells_hide_beyond (NqSquareCells *self, int size);

/* These take only squares that are shown. */
GtkWidget *nq_square_cells_get (NqSquareCells *self, NqSquare square);
void nq_square_cells_allocate (NqSquareCells *self, const NqGeometry *geometry);
