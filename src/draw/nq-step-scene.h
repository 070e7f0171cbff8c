/* The picture of a step. */
#pragma once

#include "draw/nq-scene.h"

/* What is written on every square. */
typedef enum
{
  NQ_SUMS_NONE,
  NQ_SUMS_RISING,
  NQ_SUMS_FALLING
} NqSums;

extern const char *const nq_sums_names[];

/* For a class that is to guess the next move, @spoils_nothing leaves out what gives it away. */
void nq_step_scene_fill (NqScene *scene, const NqStep *step, NqSums sums, gboolean spoils_nothing);

/* Writes on every square the index that @program keeps for its @line. */
void nq_step_scene_write_indexes (NqScene *scene, const NqProgram *program, NqLine line);

/* Draws every line that has @index, and writes it along them. Only a bug makes that two lines. */
void nq_step_scene_show_index (NqScene *scene, const NqProgram *program, NqLine line, int index);

/* Where a broken test lets a square pass, this shows the attack that the @right step found. */
void nq_step_scene_show_missed_attack (NqScene *scene, const NqStep *right);

/* For a scene with three arrays. In place of what the step points at, these show the three cells
 * of a square, or the line of a cell. */
void nq_step_scene_point_at_square (NqScene *scene, NqSquare square);
void nq_step_scene_point_at_cell (NqScene *scene, NqLine line, int index);
