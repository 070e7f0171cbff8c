/* What is known about an exercise, and how that is put in words and drawn. */
#pragma once

#include "lesson/nq-exercise.h"
#include "lesson/nq-ways.h"
#include "scene/nq-scene.h"
#include "text/nq-describe.h"

typedef struct
{
  NqExercise exercise;
  NqLevel level; /* of a new one that is asked for */
  NqHint hint;
  int hint_stage;     /* the reason on show; after the last comes the square */
  const NqWays *ways; /* to finish; NULL unless they are counted */

  /* A solved board is solution @number of @total. Each is 0 where it is not known. */
  guint64 number;
  guint64 total;
} NqAids;

/* Which solution the board is, or which queens clash, or else what to do. */
char *nq_aids_describe_board (const NqAids *self, NqCoordinates coordinates, gboolean is_blocking);

/* Whether the hint has still to give its square. */
gboolean nq_aids_hint_goes_on (const NqAids *self);

/* NULL if there is no hint. */
char *nq_aids_describe_hint (const NqAids *self, NqCoordinates coordinates);

void nq_aids_fill_scene (const NqAids *self, gboolean shades_attacked, NqScene *scene);
