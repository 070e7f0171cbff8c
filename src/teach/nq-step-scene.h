/* The picture of a step. */
#pragma once

#include "teach/nq-teaching.h"
#include "teach/nq-tree.h"

/* The parts of a step's picture. */
typedef enum
{
  NQ_PANE_BOARD = 1 << 0,
  NQ_PANE_MEMORY = 1 << 1,
  NQ_PANE_CODE = 1 << 2,
  NQ_PANE_TREE = 1 << 3,
} NqPanes;

extern const char *const nq_pane_names[]; /* by bit */
extern const char *const nq_sums_names[];

void nq_step_scene_fill (NqScene *scene, const NqStep *step, NqStepView view);

/* The tree that goes beside it on a slide. NULL if the method has none. */
NqTree *nq_step_scene_make_tree (const NqTimeline *timeline);

/* Where a broken test lets a square pass, this shows the attack that the @right step found. */
void nq_step_scene_show_missed_attack (NqScene *scene, const NqStep *right);
