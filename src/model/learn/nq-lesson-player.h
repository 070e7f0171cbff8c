/* Goes through a lesson, a screen at a time. It keeps its place while Learn does something else.
 * Its properties are listed at the end of nq-lesson-player.c.
 *
 * Signals: "moved" (NqLessonPlayer *), when it is asked for a screen, even the same one. */
#pragma once

#include "lesson/nq-lesson.h"
#include "lesson/nq-screen-scene.h"
#include "model/nq-model.h"

#define NQ_TYPE_LESSON_PLAYER (nq_lesson_player_get_type ())
G_DECLARE_FINAL_TYPE (NqLessonPlayer, nq_lesson_player, NQ, LESSON_PLAYER, NqModel)

/* With no @lesson, or no such screen in it, there is none to show. */
void nq_lesson_player_show (NqLessonPlayer *self, const NqLesson *lesson, guint index);

/* The same, but it is no move, so Learn stays in its mode. */
void nq_lesson_player_replace (NqLessonPlayer *self, const NqLesson *lesson, guint index);

/* It is read in the background, and then shown. @name is one of nq_tour_names. */
void nq_lesson_player_start_tour (NqLessonPlayer *self, const char *name);
gboolean nq_lesson_player_is_reading (NqLessonPlayer *self);

/* Gives up a tour that is being read, and ends a descent. */
void nq_lesson_player_stop (NqLessonPlayer *self);

/* Both are NULL where there is none. */
const NqLesson *nq_lesson_player_get_lesson (NqLessonPlayer *self);
const NqScreen *nq_lesson_player_get_screen (NqLessonPlayer *self);
guint nq_lesson_player_get_index (NqLessonPlayer *self);
NqScreenView nq_lesson_player_get_view (NqLessonPlayer *self);

void nq_lesson_player_go_to (NqLessonPlayer *self, guint index);

/* @direction is 1 or −1. Going on from a question first shows its answer, and from the end of a
 * tour the next one starts, so that a clicker is enough. */
gboolean nq_lesson_player_can_move (NqLessonPlayer *self, int direction);
void nq_lesson_player_move (NqLessonPlayer *self, int direction);

gboolean nq_lesson_player_is_asking (NqLessonPlayer *self);

/* Shows the answers if @square is one of them. */
void nq_lesson_player_answer (NqLessonPlayer *self, NqSquare square);
