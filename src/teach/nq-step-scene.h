/* The picture of a step. */
#pragma once

#include "teach/nq-teaching.h"

extern const char *const nq_sums_names[];

void nq_step_scene_fill (NqScene *scene, const NqStep *step, NqStepView view);

/* Where a broken test lets a square pass, this shows the attack that the @right step found. */
void nq_step_scene_show_missed_attack (NqScene *scene, const NqStep *right);
