/* The comparison as two charts, each in one unit: the queens that each kind of search places or
 * moves, and the values that each way of backtracking reads to test a square. */
#pragma once

#include "scene/nq-scene.h"
#include "teach/nq-comparison.h"

void nq_comparison_scene_fill (NqScene *scene, const NqComparison *comparison);

/* How to read the charts. */
char *nq_comparison_explain (const NqComparison *comparison);
