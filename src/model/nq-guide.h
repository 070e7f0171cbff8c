/* Leads a player through a tour. Moving the player in any other way leaves the tour.
 * Its properties are listed at the end of nq-guide.c. */
#pragma once

#include "lesson/nq-tour.h"
#include "model/nq-player.h"

#define NQ_TYPE_GUIDE (nq_guide_get_type ())
G_DECLARE_FINAL_TYPE (NqGuide, nq_guide, NQ, GUIDE, NqModel)

NqGuide *nq_guide_new (NqPlayer *player);

void nq_guide_start (NqGuide *self, const NqTour *tour);

/* The player stays at the screen's step. */
void nq_guide_leave (NqGuide *self);

/* Both are NULL outside a tour. */
const NqTour *nq_guide_get_tour (NqGuide *self);
const NqSlide *nq_guide_get_slide (NqGuide *self);
guint nq_guide_get_index (NqGuide *self);

void nq_guide_go_to (NqGuide *self, guint index);

/* @direction is 1 or −1. It passes over a question, to its answer, and from one tour to the next,
 * so that a clicker is enough. */
gboolean nq_guide_can_move (NqGuide *self, int direction);
void nq_guide_move (NqGuide *self, int direction);

gboolean nq_guide_is_asking (NqGuide *self);

/* Moves on if @square answers the question. */
void nq_guide_answer (NqGuide *self, NqSquare square);
