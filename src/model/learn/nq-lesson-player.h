/* Goes through a tour, a screen at a time. Its properties are listed at the end of
 * nq-lesson-player.c. */
#pragma once

#include "lesson/nq-tour.h"
#include "model/nq-model.h"

#define NQ_TYPE_LESSON_PLAYER (nq_lesson_player_get_type ())
G_DECLARE_FINAL_TYPE (NqLessonPlayer, nq_lesson_player, NQ, LESSON_PLAYER, NqModel)

void nq_lesson_player_start (NqLessonPlayer *self, const NqTour *tour);

void nq_lesson_player_leave (NqLessonPlayer *self);

/* Both are NULL outside a tour. */
const NqTour *nq_lesson_player_get_tour (NqLessonPlayer *self);
const NqSlide *nq_lesson_player_get_slide (NqLessonPlayer *self);
guint nq_lesson_player_get_index (NqLessonPlayer *self);

void nq_lesson_player_go_to (NqLessonPlayer *self, guint index);

/* @direction is 1 or −1. It passes over a question, to its answer, and from one tour to the next,
 * so that a clicker is enough. */
gboolean nq_lesson_player_can_move (NqLessonPlayer *self, int direction);
void nq_lesson_player_move (NqLessonPlayer *self, int direction);

gboolean nq_lesson_player_is_asking (NqLessonPlayer *self);

/* Moves on if @square answers the question. */
void nq_lesson_player_answer (NqLessonPlayer *self, NqSquare square);
