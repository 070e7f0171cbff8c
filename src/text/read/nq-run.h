/* Part of stage 4: makes records of a run of words that nothing has interrupted. */

#pragma once

#include "text/read/nq-records.h"

typedef struct
{
  NqToken words[NQ_MAX_RECORD];
  guint8 separators[NQ_MAX_RECORD]; /* before each word; 0 for only spaces */
  int length;
} NqRun;

/* Whether it is too much like a board to be a part of a title. */
gboolean nq_run_is_substantial (const NqRun *run);

/* Takes a record that is the @whole run, or one of several. */
typedef void (*NqRunFunc) (NqRecord *record, gboolean whole, gpointer data);

/* Fills in what the run itself shows, and empties it. */
void nq_run_flush (NqRun *run, gboolean in_brackets, NqRunFunc func, gpointer data);
