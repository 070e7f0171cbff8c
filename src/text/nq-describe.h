/* Boards in words, for screen readers and for the titles of files. They count from 0. */
#pragma once

#include "core/nq-position.h"

char *nq_describe_solution (const NqSolution *solution, guint64 number);
char *nq_describe_position (const NqPosition *position);
