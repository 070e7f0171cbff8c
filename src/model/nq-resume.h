/* Keeps Learn's place and Practice's boards in the settings, for the next launch. Each function
 * brings back what is stored, unless it makes no sense, and from then on stores every change, since
 * the program may end at any moment. A place is stored with its size, since a window on another
 * display may have stored a different one. */
#pragma once

#include "model/learn/nq-player.h"
#include "model/practice/nq-practice.h"

/* Call these once the models have their stored sizes. */
void nq_resume_player (NqPlayer *player, GSettings *settings);
void nq_resume_practice (NqPractice *practice, GSettings *settings);

/* Sets @key, unless it has that value already. */
void nq_resume_store (GSettings *settings, const char *key, GVariant *value);
