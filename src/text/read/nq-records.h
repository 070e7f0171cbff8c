/* Stage 4: groups tokens into records, the smallest runs that mean something on a board, and
 * drops the titles and labels around them. Nothing is stored: each pass scans the text anew. */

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
  NqGap gap;
  int depth;          /* of the brackets around it, not counting a pair of its own */
  gboolean bracketed; /* it has a pair of its own */
  gboolean quoted;
  gboolean spaced; /* it was written a cell at a time */
  gboolean is_fen;
  gboolean in_prose;   /* on a line that has words or a colon before it */
  gboolean unfinished; /* the text ends before its bracket does */
} NqRecord;

typedef gboolean (*NqRecordFilter) (const NqRecord *record, gpointer data);
typedef gboolean (*NqRecordFunc) (const NqRecord *record, gpointer data, GError **error);

/* Hands @func the records that pass @filter. The others count as text between them. */
gboolean nq_records_scan (NqSource *source,
                          NqRecordFilter filter,
                          NqRecordFunc func,
                          gpointer data,
                          GError **error);
