/* The picture of a tour's screen. */
#pragma once

#include "draw/nq-scene.h"
#include "lesson/nq-tour.h"

void nq_tour_scene_fill (NqScene *scene, const NqSlide *slide);
