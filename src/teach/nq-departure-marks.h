/* How a log's departure is shown, in Check and in Learn alike. */
#pragma once

#include "core/nq-log.h"
#include "scene/nq-scene.h"

/* @scene has the queens that stand before it. */
void nq_departure_mark (NqScene *scene, const NqLog *log, const NqDeparture *departure);
