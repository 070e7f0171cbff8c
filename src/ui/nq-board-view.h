/* Shows a scene in the user's chosen look, and the lines of the queen under the pointer. While it
 * is on show, it is the board that the window's pen draws on. NqBoardSquares takes its input.
 *
 * With the write-only property "offers-queen", a free square under the pointer has a faint queen.
 */
#pragma once

#include "core/nq-symmetry.h"
#include "draw/nq-geometry.h"

#include <adwaita.h>

#define NQ_TYPE_BOARD_VIEW (nq_board_view_get_type ())
G_DECLARE_FINAL_TYPE (NqBoardView, nq_board_view, NQ, BOARD_VIEW, GtkWidget)

/* The "scene" property, which has the annotations. */
const NqScene *nq_board_view_get_scene (NqBoardView *self);

/* @description is what a screen reader says for the board. */
void nq_board_view_set_scene (NqBoardView *self, const NqScene *scene, const char *description);

/* The same, but each queen glides along her row from where she was. */
void nq_board_view_glide_to (NqBoardView *self, const NqScene *scene, const char *description);

/* The same for the next step of a search, whose queen and cells move briefly. */
void nq_board_view_step_to (NqBoardView *self, const NqScene *scene, const char *description);

/* The same for a @scene that is the present one after @symmetry: each queen goes to her image. */
void nq_board_view_turn_to (NqBoardView *self,
                            NqSymmetry symmetry,
                            const NqScene *scene,
                            const char *description);

/* Shows the queen of @square at @point instead. A square off the board ends that. */
void nq_board_view_carry (NqBoardView *self, NqSquare square, NqPoint point);

NqGeometry nq_board_view_get_geometry (NqBoardView *self);

void nq_board_view_move_pointer (NqBoardView *self, NqPoint point);

/* Acts as if the pointer were on @square, which may be off the board. For the keyboard. */
void nq_board_view_point_at (NqBoardView *self, NqSquare square);

/* The same for a cell of three arrays. Its row is the array, or −1 for none, and its column the
 * index. */
void nq_board_view_point_at_cell (NqBoardView *self, NqSquare cell);
