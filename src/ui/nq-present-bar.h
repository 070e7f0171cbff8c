/* Holds the header bar, and turns its window into a presentation: full screen, with large type,
 * and the screen kept awake. While the pointer rests, the window has the style class "resting",
 * which makes the bar and all other "chrome" invisible. They keep their places, so that nothing is
 * covered or moved when they come back.
 *
 * Properties: "presenting", read-only. */
#pragma once

#include <adwaita.h>

#define NQ_TYPE_PRESENT_BAR (nq_present_bar_get_type ())
G_DECLARE_FINAL_TYPE (NqPresentBar, nq_present_bar, NQ, PRESENT_BAR, AdwBin)

void nq_present_bar_start (NqPresentBar *self);
void nq_present_bar_end (NqPresentBar *self);
gboolean nq_present_bar_is_presenting (NqPresentBar *self);
