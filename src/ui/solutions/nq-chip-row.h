/* A chip for each chosen square, which lets go of it, and Show All. Where they do not all fit, a
 * menu takes the place of the rest. */
#pragma once

#include "ui/solutions/nq-solutions-part.h"

#define NQ_TYPE_CHIP_ROW (nq_chip_row_get_type ())
G_DECLARE_FINAL_TYPE (NqChipRow, nq_chip_row, NQ, CHIP_ROW, NqSolutionsPart)
