/* The tours, as a section of a menu. The settings remember which have been finished. */
#pragma once

#include "model/learn/nq-lesson-player.h"

/* Fills @menu, and ticks a tour once @player has finished it. */
void nq_tours_menu_fill (GMenu *menu, NqLessonPlayer *player);
