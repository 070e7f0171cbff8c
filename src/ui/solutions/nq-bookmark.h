/* Keeps the Solutions page's place in the settings: its filter, squares, board and view. */
#pragma once

#include "model/solutions/nq-solutions.h"

void nq_bookmark_save (NqSolutions *model);

/* Opens the stored place on a board of @size, leaving out any part that makes no sense there. It
 * waits for no search. */
void nq_bookmark_open (NqSolutions *model, int size);
