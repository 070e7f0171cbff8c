/* A student's log as a program. Its steps are the log's placements, and what follows from them: the
 * queens that come off, the full boards, and the safe squares that are left untried.
 *
 * A step's board is as the student has it. Its squares, path and calls are those of the search. */
#pragma once

#include "trace/nq-goal.h"

/* It borrows @log. */
NqProgram nq_replay_get_program (const NqLog *log);

/* The step at which the log first goes wrong, or the start if it is right. */
NqGoal nq_replay_get_departure (const NqLog *log);

/* What is wrong at @step, if anything. */
NqDeparture nq_replay_judge (const NqStep *step);

/* A log tries squares in any order, so @node is found by reading on from the open calls of @step.
 * For a square that is never tried, this is the step that leaves its row. */
NqGoal nq_replay_find_node (const NqStep *step, const NqPrefix *node);

/* The solutions that start with @queens, or −1 where counting would take more than a moment. */
int nq_replay_count_solutions (int size, const NqPrefix *queens);
