/* What a text says in words about its answer: the sizes that it names, and how many solutions. */

#pragma once

#include "text/read/nq-source.h"

/* From the least to the most binding. */
typedef enum
{
  NQ_STATEMENT_TABLE_ROW, /* of counts or times, which heads no boards */
  NQ_STATEMENT_MENTION,   /* “8 queens” or “8×8”, as any title may say */
  NQ_STATEMENT_SIZE,      /* “n = 8” or “Board size: 8” */
  NQ_STATEMENT_PROMPT,    /* “Enter n (4-12): 8”, which starts a run of the program */
  NQ_STATEMENT_JUDGE,     /* “Input: n = 8”, with an Output after it */
} NqStatementKind;

#define NQ_NO_COUNT (-1)

typedef struct
{
  NqStatementKind kind;
  int size;
  int count; /* of solutions, on its line */
  guint line;
  gsize start, end; /* of its line, or of its share of one */
  guint wording;    /* a hash of its line's words, which the headings of one loop share */
  int n_figures;    /* the other numbers on its line */
} NqStatement;

/* In the text's order. Those that could be mistaken for squares are blanked out. Where a judge
 * states a size, the other statements are left out. */
GArray *nq_source_take_statements (NqSource *self);

/* How many solutions the text claims: 0 for “No solution”, or NQ_NO_COUNT. If it @has_no_board,
 * then `[]` claims 0 too, and so a number on a line of its own is a count. */
int nq_source_find_count (const NqSource *self, gboolean has_no_board);
