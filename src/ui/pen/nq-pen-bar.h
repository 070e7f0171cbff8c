/* The pen's tools and colours, which are on show while it is in use. */
#pragma once

#include "model/nq-pen.h"
#include "ui/nq-keys.h"

#include <adwaita.h>

#define NQ_TYPE_PEN_BAR (nq_pen_bar_get_type ())
G_DECLARE_FINAL_TYPE (NqPenBar, nq_pen_bar, NQ, PEN_BAR, AdwBin)

extern const NqKey nq_pen_bar_keys[];

/* Gives its window the "pen." actions and the keys. Call it after the pages' keys are bound, so
 * that these come first. */
void nq_pen_bar_follow (NqPenBar *self, NqPen *pen);
