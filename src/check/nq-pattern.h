/* What the boards of an answer have in common. A pattern is a fact, whichever bug is behind it. */

#pragma once

#include "text/read/nq-boards.h"

typedef enum
{
  NQ_PATTERN_NONE,
  NQ_PATTERN_EMPTY,   /* there is no board */
  NQ_PATTERN_SAME,    /* every board is the same */
  NQ_PATTERN_PILE,    /* each has all the queens of the one before it, and they grow too many */
  NQ_PATTERN_CLASHES, /* the wrong boards have the right queens in number, and these clash */
} NqPatternKind;

typedef struct
{
  NqPatternKind kind;

  /* Of the clashes. */
  int size;
  guint lines;       /* a bit for each NqClashKind among them */
  guint32 rows;      /* those in which every clash has a queen */
  guint32 columns;   /* the same */
  guint32 distances; /* bit d is set if two queens clash d rows apart */
} NqPattern;

/* @wrong has the indexes of the wrong boards, as guint. One alone makes no pattern of clashes. */
NqPattern nq_pattern_find (const NqReadBoards *boards, const GArray *wrong, int size);

/* A sentence, or NULL if there is nothing to point out. */
char *nq_pattern_describe (NqPattern pattern);
