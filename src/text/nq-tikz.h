/* A board as a tikzpicture that needs nothing but \usepackage{tikz}. */
#pragma once

#include "core/nq-position.h"

void nq_tikz_append (GString *text, const NqPosition *position);
