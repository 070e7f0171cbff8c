/* The picture of a tour's screen. */
#pragma once

#include "lesson/nq-tour.h"
#include "scene/nq-scene.h"

void nq_tour_scene_fill (NqScene *scene, const NqSlide *slide);
