/* The picture of a screen. */
#pragma once

#include "lesson/nq-screen.h"

/* How far a screen has been played. */
typedef struct
{
  gboolean shows_answers; /* until then, a question's picture gives nothing away */
  int moves_left;         /* of its descent */
} NqScreenView;

void nq_screen_scene_fill (NqScene *scene, const NqScreen *screen, NqScreenView view);

/* Reads a bar such as “Tests: {all-tests}”. Fails unless a whole number follows its last colon. */
gboolean nq_screen_read_bar (const NqScreen *screen, const char *bar, NqSeries *series);
