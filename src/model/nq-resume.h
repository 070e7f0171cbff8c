/* Keeps Learn's place and Practice's board in the settings, for the next launch. Each function
 * brings back what is stored, unless it makes no sense, and from then on stores every change. */
#pragma once

#include "model/nq-player.h"
#include "model/nq-practice.h"

/* Call these once the models have their stored sizes. */
void nq_resume_player (NqPlayer *player, GSettings *settings);
void nq_resume_practice (NqPractice *practice, GSettings *settings);
