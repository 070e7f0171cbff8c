/* A board as a tikzpicture that needs nothing but \usepackage{tikz}. */
#pragma once

#include "core/nq-long-board.h"

void nq_tikz_append (GString *text, const NqPosition *position);
void nq_tikz_append_long (GString *text, const NqLongBoard *board);
