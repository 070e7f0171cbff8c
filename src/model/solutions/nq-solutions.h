/* The Solutions page: which solutions are listed, and what is on the board.
 *
 * Signals: "refused" (NqSolutions *, const char *why), when a request cannot be met. */
#pragma once

#include "export/nq-subjects.h"
#include "model/solutions/nq-scope.h"
#include "model/solutions/nq-solution-list.h"
#include "model/solutions/nq-symmetry-images.h"

#define NQ_TYPE_SOLUTIONS (nq_solutions_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutions, nq_solutions, NQ, SOLUTIONS, NqModel)

NqCounter *nq_solutions_get_counter (NqSolutions *self);
NqSolutionList *nq_solutions_get_list (NqSolutions *self);
NqSymmetryImages *nq_solutions_get_images (NqSolutions *self);

/* Starts to list the solutions that fit @puzzle. An empty board lists all of its size. */
void nq_solutions_set_puzzle (NqSolutions *self, const NqPosition *puzzle);

/* The "scope" property. A new scope keeps the board on show, or else its fundamental one, if that
 * is listed. */
const NqScope *nq_solutions_get_scope (NqSolutions *self);
void nq_solutions_set_scope (NqSolutions *self, const NqScope *scope);

/* Lists @scope, and shows @board at once if it is listed; its number follows when the count reaches
 * it. A long search goes on for at least @expected solutions. */
void nq_solutions_open (NqSolutions *self,
                        const NqScope *scope,
                        const NqSolution *board,
                        guint64 expected);

/* The solution on show. It has no rows if there is none. */
const NqSolution *nq_solutions_get_board (NqSolutions *self);

/* The "number" property: the list's selection, or 0 while the count has yet to reach the board. */
guint64 nq_solutions_get_number (NqSolutions *self);

/* The same, or else what the number is expected to be. */
guint64 nq_solutions_guess_number (NqSolutions *self);

/* The "view" property names this: "list" or "gallery". "shows-gallery" is also false while there is
 * no solution. */
void nq_solutions_set_view (NqSolutions *self, const char *name);
gboolean nq_solutions_shows_gallery (NqSolutions *self);

/* Whether the search has ended with no solution. The scene then shows why. */
gboolean nq_solutions_is_empty (NqSolutions *self);

/* The "scene" property, what a screen reader says for it, and the symmetry that led to it from the
 * scene before. That is the identity unless an image was chosen. */
const NqScene *nq_solutions_get_scene (NqSolutions *self);
const char *nq_solutions_get_description (NqSolutions *self);
NqSymmetry nq_solutions_get_turn (NqSolutions *self);

NqSubject *nq_solutions_dup_subject (NqSolutions *self);

gboolean nq_solutions_can_go_forward (NqSolutions *self);
void nq_solutions_go_to (NqSolutions *self, guint64 number);
void nq_solutions_move_by (NqSolutions *self, int rows);
void nq_solutions_go_to_typed (NqSolutions *self, const char *number);

/* Goes to another of the solutions that are counted, each as likely as the rest. */
void nq_solutions_go_to_random (NqSolutions *self);

/* Turns the board. An image with a number is selected; one without stays on the board until the
 * selection moves. */
void nq_solutions_choose_image (NqSolutions *self, NqSymmetry symmetry);

/* @number is 0 for an image that has none. */
typedef void (*NqUseFunc) (const NqSolution *solution, guint64 number, gpointer data);

/* Calls @func with the solution on the board, now or as soon as it is found. The call is dropped if
 * the selection moves or another use is asked for first. @free_data may be NULL. */
void nq_solutions_use (NqSolutions *self, NqUseFunc func, gpointer data, GDestroyNotify free_data);
