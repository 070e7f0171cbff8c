/* The colours of one frame of a GIF. Those that fill areas are kept exactly, and the blends at
 * their edges get the nearest that there is room for. */
#pragma once

#include <glib.h>

typedef struct _NqColorTable NqColorTable;

NqColorTable *nq_color_table_new (void);
void nq_color_table_free (NqColorTable *self);

/* Adds a run of pixels. Colours are 0xRRGGBB. */
void nq_color_table_count (NqColorTable *self, guint32 color, guint n_pixels);

/* Once all are counted, fills @colors with up to @max_colors, and returns how many. */
int nq_color_table_choose (NqColorTable *self, guint32 *colors, int max_colors);

/* The index of the chosen colour that stands for @color, which was counted. */
guint8 nq_color_table_find (const NqColorTable *self, guint32 color);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqColorTable, nq_color_table_free)
