/* The Practice page: an exercise with its history, the rules for changing it, and the aids.
 * Its properties are listed at the end of nq-practice.c.
 *
 * Signals: "refused" (NqPractice *, const char *reason, gboolean is_given), when a press or a move
 * is not allowed;
 * @is_given says that unpinning would allow it. */
#pragma once

#include "model/practice/nq-aid-finder.h"

typedef enum
{
  NQ_PRACTICE_UNDER_WAY,
  NQ_PRACTICE_HINTED,   /* the message is a hint */
  NQ_PRACTICE_CLASHING, /* some queens attack each other */
  NQ_PRACTICE_SOLVED
} NqPracticeState;

#define NQ_TYPE_PRACTICE (nq_practice_get_type ())
G_DECLARE_FINAL_TYPE (NqPractice, nq_practice, NQ, PRACTICE, NqModel)

NqAidFinder *nq_practice_get_aid_finder (NqPractice *self);
const NqScene *nq_practice_get_scene (NqPractice *self);
const NqExercise *nq_practice_get_exercise (NqPractice *self);
NqPracticeState nq_practice_get_state (NqPractice *self);

/* Forgets the history, and puts these there. The last is on show, and the others are set aside. */
void nq_practice_start_with (NqPractice *self, const NqExercise *exercises, guint length);

/* Sets the work on the board aside, where Undo finds it. */
void nq_practice_set_exercise (NqPractice *self, const NqExercise *exercise);

/* The last @limit exercises that another one or another size took the place of, oldest first. */
GArray *nq_practice_list_set_aside (NqPractice *self, guint limit);

/* Starts on an empty board, unless the size is the same. Returns whether that put work aside. */
gboolean nq_practice_resize (NqPractice *self, int size);

/* The ways to finish are counted only while the page is on show. */
void nq_practice_set_on_show (NqPractice *self, gboolean on_show);

gboolean nq_practice_is_blocking (NqPractice *self);

/* Clears @square. If it is clear already, puts a queen on it, or a block in blocking mode. */
void nq_practice_press (NqPractice *self, NqSquare square);

/* Moves a queen, or removes her if @to is off the board. Returns whether she now stands on @to. */
gboolean nq_practice_move (NqPractice *self, NqSquare from, NqSquare to);

/* Removes the student's own queens. If there are none, removes the given queens and the blocks. */
void nq_practice_clear (NqPractice *self);

/* Makes the given queens the student's own. */
void nq_practice_unpin (NqPractice *self);

void nq_practice_undo (NqPractice *self);
void nq_practice_redo (NqPractice *self);
