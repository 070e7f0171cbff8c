/* A step in words. Rows and columns count from 0, as in the listings, or as a log has them. */
#pragma once

#include "trace/nq-local.h"

/* Adds a sentence. */
void nq_narration_add (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* What happens at this step and why, with its real numbers. */
char *nq_narrate_step (const NqStep *step);

/* The same, but it does not tell a class that is to guess whether the next row has room. */
char *nq_narrate_step_for_guessing (const NqStep *step);

/* What the call at @depth fills, such as “Row 2”. */
char *nq_narrate_level (const NqProgram *program, int depth);

/* The open calls with their variables, a line each, outermost first. None without a tree. */
GStrv nq_narrate_stack (const NqStep *step);

#define NQ_MAX_TOTALS 4

typedef struct
{
  const char *name;
  guint64 value;
} NqTotalLine;

/* Fills in those of the costs so far that mean something for the step's method. */
void nq_narrate_totals (const NqStep *step, NqTotalLine *totals);

char *nq_runs_describe (const NqRuns *runs);
