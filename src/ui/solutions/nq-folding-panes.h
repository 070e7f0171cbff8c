/* A side pane beside the content, which folds away where the two do not fit.
 *
 * Its children are, in order: the side pane, a foot, a separator and the content. The foot stands
 * under the side pane, or under the content while that is alone.
 *
 * Properties: "wants-side". */
#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_FOLDING_PANES (nq_folding_panes_get_type ())
G_DECLARE_FINAL_TYPE (NqFoldingPanes, nq_folding_panes, NQ, FOLDING_PANES, GtkWidget)
