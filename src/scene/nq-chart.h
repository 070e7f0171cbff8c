/* A chart of lines or of bars, as a plain value. */
#pragma once

#include "trace/nq-step.h"

#define NQ_MAX_SERIES 12
#define NQ_MAX_POINTS NQ_HISTORY

typedef struct
{
  char name[96];   /* over a bar, or at the end of one of several lines */
  char amount[72]; /* written beside a bar */
  NqLine color;
  gboolean is_dotted;
  int corners; /* of its markers: 0 for none, 1 for round ones, or 3 and more */
  int length;
  float values[NQ_MAX_POINTS]; /* from the chart's first x on */
} NqSeries;

typedef struct
{
  char title[128];
  char x_name[64];
  char y_name[96]; /* over the axis; empty if the title says it */
  int first_x;
  int last_x;
  int x_step; /* from one value of a series to the next, if more than 1 */
  double top; /* of the y axis, which starts at 0, or on a log scale at 1 */
  gboolean is_log;
  gboolean has_bars; /* one for the first value of each series, and no axes */
  int n_series;
  NqSeries series[NQ_MAX_SERIES];
} NqChart;
