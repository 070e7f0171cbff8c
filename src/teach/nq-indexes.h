/* The indexes of the three arrays, on the board and in the memory. */
#pragma once

#include "scene/nq-scene.h"

/* Writes on every square the index that @program keeps for its @line. */
void nq_indexes_write_all (NqScene *scene, const NqProgram *program, NqLine line);

/* Draws every line that has @index, and writes it along them. Only a bug makes that two lines. */
void nq_indexes_show_line (NqScene *scene, const NqProgram *program, NqLine line, int index);

/* Rings cell @index of an array, and works it out for @square. */
void nq_indexes_work_out (NqMemory *memory, NqLine line, NqSquare square, int index);

/* For a scene with three arrays. In place of what the step points at, these show the three cells
 * of a square, or the line of a cell. */
void nq_indexes_point_at_square (NqScene *scene, NqSquare square);
void nq_indexes_point_at_cell (NqScene *scene, NqLine line, int index);
