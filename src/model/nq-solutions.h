/* The Solutions page: which solutions are listed, and what is on the board.
 *
 * Signals: "refused" (NqSolutions *, const char *why), when a request cannot be met. */
#pragma once

#include "export/nq-subjects.h"
#include "model/nq-solution-list.h"
#include "model/nq-symmetry-images.h"

#define NQ_TYPE_SOLUTIONS (nq_solutions_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutions, nq_solutions, NQ, SOLUTIONS, NqModel)

NqCounter *nq_solutions_get_counter (NqSolutions *self);
NqSolutionList *nq_solutions_get_list (NqSolutions *self);
NqSymmetryImages *nq_solutions_get_images (NqSolutions *self);

/* Starts to list the solutions that fit @puzzle. An empty board lists all of its size. */
void nq_solutions_set_puzzle (NqSolutions *self, const NqPosition *puzzle);

/* The pins and blocks that the listed solutions fit. */
const NqPosition *nq_solutions_get_puzzle (NqSolutions *self);

/* Whether the search has ended with no solution. The scene then shows why. */
gboolean nq_solutions_is_empty (NqSolutions *self);

/* The "scene" property, what a screen reader says for it, and the symmetry that led to it from the
 * scene before. That is the identity unless an image was chosen. */
const NqScene *nq_solutions_get_scene (NqSolutions *self);
const char *nq_solutions_get_description (NqSolutions *self);
NqSymmetry nq_solutions_get_turn (NqSolutions *self);

NqSubject *nq_solutions_dup_subject (NqSolutions *self);

void nq_solutions_move_by (NqSolutions *self, int rows);
void nq_solutions_go_to_typed (NqSolutions *self, const char *number);

/* Turns the board. An image with a number is selected; one without stays on the board until the
 * selection moves. */
void nq_solutions_choose_image (NqSolutions *self, NqSymmetry symmetry);

/* @number is 0 for an image that has none. */
typedef void (*NqUseFunc) (const NqSolution *solution, guint64 number, gpointer data);

/* Calls @func with the solution on the board, now or as soon as it is found. The call is dropped if
 * the selection moves or another use is asked for first. @free_data may be NULL. */
void nq_solutions_use (NqSolutions *self, NqUseFunc func, gpointer data, GDestroyNotify free_data);

void nq_solutions_toggle_slide_show (NqSolutions *self);
void nq_solutions_end_slide_show (NqSolutions *self);

/* Stops the slide show and the search. Returns whether either was running. */
gboolean nq_solutions_stop (NqSolutions *self);
