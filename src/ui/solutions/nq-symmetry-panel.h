/* A solution's eight turns and mirror images, each with its number where that is known. */
#pragma once

#include "ui/solutions/nq-solutions-part.h"

#define NQ_TYPE_SYMMETRY_PANEL (nq_symmetry_panel_get_type ())
G_DECLARE_FINAL_TYPE (NqSymmetryPanel, nq_symmetry_panel, NQ, SYMMETRY_PANEL, NqSolutionsPart)
