/* The picture of a checked board, with its fault marked. */

#pragma once

#include "draw/nq-scene.h"
#include "text/check/nq-fault.h"

/* @size is the one that the board should have. */
void nq_fault_scene_fill (NqScene *scene, const NqBoard *board, int size);
