/* The picture of a checked board, with its fault marked. */

#pragma once

#include "check/nq-fault.h"
#include "core/nq-log.h"
#include "scene/nq-scene.h"

/* @size is the one that the board should have. */
void nq_fault_scene_fill (NqScene *scene, const NqReadBoard *board, int size);

/* The board at the moment when @log first goes wrong, which it must. */
void nq_fault_scene_fill_departure (NqScene *scene, const NqLog *log);
