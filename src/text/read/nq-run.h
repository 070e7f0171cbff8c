/* Part of stage 4: what a record is, and how records are made from an unbroken run of words. */

#pragma once

#include "text/read/nq-source.h"
#include "text/read/nq-tokens.h"

/* Enough for the largest board in one run. */
#define NQ_MAX_RECORD 1100

/* The number of a row that has no queen. */
#define NQ_NO_NUMBER (-1)

typedef enum
{
  NQ_RECORD_ROW,     /* @cells */
  NQ_RECORD_NUMBERS, /* @numbers; @cells too, if they could be a row of a matrix */
  NQ_RECORD_DIGITS,  /* the same, with nothing between them */
  NQ_RECORD_PAIR,    /* two @numbers */
  NQ_RECORD_SQUARE,  /* @numbers has its rank and its file, from 1 */
  NQ_RECORD_EMPTY,   /* [] */
  NQ_RECORD_DAMAGED, /* @length numbers, if the one word among them were a number */
} NqRecordKind;

/* What parts a record from the one before, from the least to the most. */
typedef enum
{
  NQ_GAP_NONE,
  NQ_GAP_LINE,
  NQ_GAP_TEXT, /* a title or a ruler */
  NQ_GAP_BLANK,
  NQ_GAP_BRACKET,
  NQ_N_GAPS
} NqGap;

typedef struct
{
  NqRecordKind kind;
  int length;
  const guint8 *cells;
  const int *numbers;
  const NqToken *words; /* that it was made of */
  int n_words;

  guint line;
  guint title; /* a hash of the words that lead up to it on its line, or 0 */
  NqGap gap;
  int depth;          /* of the brackets around it, not counting a pair of its own */
  gboolean bracketed; /* it has a pair of its own */
  gboolean quoted;
  gboolean spaced; /* it was written a cell at a time */
  gboolean is_fen;
  gboolean in_prose;   /* on a line that has words or a colon before it */
  gboolean unfinished; /* the text ends before its bracket does */
} NqRecord;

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
