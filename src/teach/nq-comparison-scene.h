/* The methods' work as a chart, beside the number of boards that brute force would try. */
#pragma once

#include "scene/nq-scene.h"
#include "teach/nq-comparison.h"

void nq_comparison_scene_fill (NqScene *scene, const NqComparison *comparison);

/* What the chart counts, in words. */
const char *nq_comparison_explain (const NqComparison *comparison);
