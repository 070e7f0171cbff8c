/* One place of the strip. It shows whichever screen is there now, which can be clicked, dragged to
 * another place, or asked for its menu with "strip.menu". */
#pragma once

#include "model/lesson/nq-editor.h"

#include <adwaita.h>

#define NQ_TYPE_STRIP_CELL (nq_strip_cell_get_type ())
G_DECLARE_FINAL_TYPE (NqStripCell, nq_strip_cell, NQ, STRIP_CELL, AdwBin)

/* It follows the position of @item. */
GtkWidget *nq_strip_cell_new (NqEditor *editor, GtkListItem *item);
