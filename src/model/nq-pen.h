/* The window's pen: all that has been drawn, the board that it draws on now, its tool and colour.
 *
 * Properties: "in-hand"; "in-use", which is in hand with a board to draw on; "has-board"; "tool"
 * and "color", by name; "writing", while a label waits for its text; "can-undo"; "can-clear";
 * "scene", which is notified by any change; and "revision", which only drawing changes.
 *
 * Signals: "refused" (NqPen *, const char *why), when something cannot be drawn.
 * "drawn" (NqPen *), when the annotations of the board on show have changed.
 * "cursor-wanted" (NqPen *), when the keyboard has taken it in hand. */
#pragma once

#include "model/nq-model.h"
#include "scene/nq-sketchbook.h"

#define NQ_TYPE_PEN (nq_pen_get_type ())
G_DECLARE_FINAL_TYPE (NqPen, nq_pen, NQ, PEN, NqModel)

const NqSketchbook *nq_pen_get_sketchbook (NqPen *self);
guint nq_pen_get_revision (NqPen *self);

/* Whatever shows @board calls the first whenever it has changed, and the second before it hides or
 * frees it. */
void nq_pen_set_board (NqPen *self, const NqScene *board);
void nq_pen_leave_board (NqPen *self, const NqScene *board);

/* The board on show, with its annotations. NULL if there is none, as in the gallery or a chart. */
const NqScene *nq_pen_get_scene (NqPen *self);

gboolean nq_pen_is_in_hand (NqPen *self);
void nq_pen_set_in_hand (NqPen *self, gboolean is_in_hand);
void nq_pen_toggle_by_key (NqPen *self);

/* Gives up a half-drawn arrow or label, or else puts the pen down. FALSE if it was not in use. */
gboolean nq_pen_escape (NqPen *self);

/* One of nq_annotation_names, or "explain". */
void nq_pen_set_tool (NqPen *self, const char *name);
void nq_pen_choose_next_color (NqPen *self);

/* Uses the tool on @square. An arrow takes two presses, and a label then waits for nq_pen_write().
 * Explain takes the whole row if @square is left of the board, or is explained already. */
void nq_pen_press (NqPen *self, NqSquare square);

/* These work with any tool, in hand or not. An arrow that ends where it began, or off the board, is
 * given up. */
void nq_pen_begin_arrow (NqPen *self, NqSquare square);
void nq_pen_end_arrow (NqPen *self, NqSquare square);
void nq_pen_toggle_cross (NqPen *self, NqSquare square);

/* The square whose label is being written, or NQ_NO_SQUARE; and the text that it has so far. */
NqSquare nq_pen_get_label_square (NqPen *self);
const char *nq_pen_get_label_text (NqPen *self);

/* An empty @text takes the label away, and NULL leaves it as it was. */
void nq_pen_write (NqPen *self, const char *text);

/* Adds to @scene what is about to be drawn, with the pointer on @square. Returns whether the
 * pointer is the pen's just now. */
gboolean nq_pen_preview (NqPen *self, NqScene *scene, NqSquare square);

/* Gives the image of the board under @symmetry its annotations, turned, if it has any. */
void nq_pen_turn (NqPen *self, NqSymmetry symmetry);

/* Both are of the board on show alone. */
void nq_pen_undo (NqPen *self);
void nq_pen_clear (NqPen *self);
