/* The draft's title, its screens and its buttons, at the foot of the window. */
#pragma once

#include "model/lesson/nq-editor.h"
#include "ui/nq-keys.h"

#include <adwaita.h>

#define NQ_TYPE_STRIP (nq_strip_get_type ())
G_DECLARE_FINAL_TYPE (NqStrip, nq_strip, NQ, STRIP, AdwBin)

/* It also lists the keys of the editor's page. */
extern const NqKey nq_strip_keys[];

/* Call it before the pages' keys are bound, so that theirs come first. @screen_menu is for a
 * screen's secondary click. */
void nq_strip_follow (NqStrip *self, NqEditor *editor, GMenuModel *screen_menu);
