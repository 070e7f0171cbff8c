/* Turns its window into a presentation: full screen, with large type, and the screen kept awake.
 * It lies over the top of the page, and holds the header bar, which shows while the pointer moves.
 *
 * Properties: "presenting", read-only. */
#pragma once

#include <adwaita.h>

#define NQ_TYPE_PRESENT_BAR (nq_present_bar_get_type ())
G_DECLARE_FINAL_TYPE (NqPresentBar, nq_present_bar, NQ, PRESENT_BAR, AdwBin)

/* It borrows the child of @header_home until the presentation ends. */
void nq_present_bar_start (NqPresentBar *self, AdwBin *header_home);
void nq_present_bar_end (NqPresentBar *self);
gboolean nq_present_bar_is_presenting (NqPresentBar *self);

/* Moves the child of one bin into another. */
void nq_bin_move_child (AdwBin *from, AdwBin *to);
