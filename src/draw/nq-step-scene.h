/* The picture of a step. */
#pragma once

#include "draw/nq-scene.h"

/* What is written on every square. */
typedef enum
{
  NQ_SUMS_NONE,
  NQ_SUMS_RISING,
  NQ_SUMS_FALLING
} NqSums;

extern const char *const nq_sums_names[];

/* For a class that is to guess the next move, @spoils_nothing leaves out what gives it away. */
void nq_step_scene_fill (NqScene *scene, const NqStep *step, NqSums sums, gboolean spoils_nothing);
