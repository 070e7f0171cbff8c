/* A solution's eight turns and mirror images, each with its number where that is known.
 *
 * Signals: "chosen" (NqSymmetryPanel *, NqSymmetry, guint64 number or 0). */
#pragma once

#include "core/nq-symmetry.h"
#include "model/nq-counter.h"

#include <adwaita.h>

#define NQ_TYPE_SYMMETRY_PANEL (nq_symmetry_panel_get_type ())
G_DECLARE_FINAL_TYPE (NqSymmetryPanel, nq_symmetry_panel, NQ, SYMMETRY_PANEL, AdwBin)

/* Call it once. Numbers are places in the list of @counter. */
void nq_symmetry_panel_set_up (NqSymmetryPanel *self, NqCounter *counter);

/* @solution may be NULL. */
void nq_symmetry_panel_show (NqSymmetryPanel *self, const NqSolution *solution);
