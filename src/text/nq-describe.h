/* Boards in words, for screen readers and for the titles of files. They count from 0. */
#pragma once

#include "core/nq-clash.h"
#include "core/nq-symmetry.h"
#include "text/nq-coordinates.h"

char *nq_describe_solution (const NqSolution *solution, guint64 number);
char *nq_describe_position (const NqPosition *position);

/* The same, where the top left square is called @first. */
char *nq_describe_position_from (const NqPosition *position, NqSquare first);

/* A sentence that names both queens in @coordinates, and their line. */
char *nq_describe_clash (const NqClash *clash, NqCoordinates coordinates, int size);

/* What is done to a board, such as “Turned Right”. */
const char *nq_describe_symmetry (NqSymmetry symmetry);

/* A file's name on one line: a control character in it becomes its picture, such as ␊. */
char *nq_describe_name (const char *name);
