/* How a sentence about the code is set. */
#pragma once

#include "draw/nq-look.h"

#include <pango/pango.h>

/* Keeps each formula and each square's name on one line, and gives each array's cells its colour;
 * or in a line of code, its name. */
PangoAttrList *nq_prose_get_attributes (const char *text,
                                        gboolean is_code,
                                        const NqPalette *palette);
