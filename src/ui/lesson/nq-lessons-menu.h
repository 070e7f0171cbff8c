/* The parts of the Lessons menu that the settings remember: finished tours and recent files. */
#pragma once

#include "model/learn/nq-lesson-player.h"

/* Fills both sections, and keeps them up to date. A tour is ticked once @player has finished it. */
void nq_lessons_menu_fill (GMenu *tours, GMenu *recent, NqLessonPlayer *player);

void nq_lessons_menu_add_recent (const char *path);
void nq_lessons_menu_remove_recent (const char *path);
