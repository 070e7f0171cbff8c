/* The benchmarks' table: what was measured, beside what it must reach. */
#pragma once

#include <glib.h>

double report_milliseconds_since (gint64 start);

/* The most memory that this process has held. */
double report_peak_megabytes (void);

typedef struct
{
  double seconds;
  double megabytes;
} Cost;

/* Runs a line of shell, which must succeed, and throws its output away. */
Cost report_run (const char *line);

void report_at_most (const char *what, double value, const char *unit, double limit);

/* A @floor of 0 is none. */
void report_at_least (const char *what, double value, const char *unit, double floor);

/* 1 if any figure fell short. */
int report_exit_status (void);
