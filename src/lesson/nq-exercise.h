/* A board that a student works on. It is a plain value, so undo is a list of them. */
#pragma once

#include "core/nq-job.h"
#include "lesson/nq-reason.h"

typedef struct
{
  NqPosition position;
  guint32 given[NQ_MAX_SIZE]; /* the queens that came with the puzzle */
} NqExercise;

/* The queens count as given if the board is unfinished and none attacks another. */
NqExercise nq_exercise_from_position (const NqPosition *position);

/* Without the student's own queens. */
NqPosition nq_exercise_get_start (const NqExercise *self);

gboolean nq_exercise_is_given (const NqExercise *self, NqSquare square);
gboolean nq_exercise_is_solved (const NqExercise *self);

/* Each replaces whatever is on @square. */
void nq_exercise_clear_square (NqExercise *self, NqSquare square);
void nq_exercise_put_queen (NqExercise *self, NqSquare square);
void nq_exercise_put_block (NqExercise *self, NqSquare square);

typedef enum
{
  NQ_HINT_NONE,
  NQ_HINT_PLACE,     /* a queen on the square leads to a solution */
  NQ_HINT_TAKE_BACK, /* the queen on the square stands in the way of one */
  NQ_HINT_HOPELESS,  /* there would be none even without any queen */
} NqHintKind;

typedef struct
{
  NqHintKind kind;
  NqSquare square;
  NqReasons reasons; /* for a square to place on; none where only a search knows */
} NqHint;

/* The same board always gets the same hint, and a solved one gets none. */
gboolean nq_exercise_find_hint (const NqExercise *self,
                                NqHint *hint,
                                const NqJob *job,
                                GError **error);
