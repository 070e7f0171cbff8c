/* How a sentence about the code is set. */
#pragma once

#include "draw/nq-look.h"

#include <pango/pango.h>

/* Keeps each formula and each square's name on one line, and gives each array's cells its colour.
 */
PangoAttrList *nq_prose_get_attributes (const char *text, const NqPalette *palette);
