/* The reasons by which a person finds a queen's square with no guessing. */
#pragma once

#include "core/nq-shortage.h"

/* A longer chain is no help to anyone. */
#define NQ_MAX_REASONS 16

/* From the simplest to the hardest. */
typedef enum
{
  NQ_REASON_LAST_SQUARE,  /* the line has just that square left */
  NQ_REASON_EMPTIES_LINE, /* a queen on the square would leave the line none */
  NQ_REASON_TOO_FEW,      /* it would leave these lines too few of those across them */
  NQ_REASON_SEARCH,       /* there is none of those */
} NqReasonKind;

typedef struct
{
  NqReasonKind kind;
  NqSquare square;
  NqFamily family; /* rows or columns */
  guint32 lines;
  guint32 across;
} NqReason;

/* Each but the last rules a square out, given those before it. The last finds a queen's square. */
typedef struct
{
  int length;
  NqReason items[NQ_MAX_REASONS];
} NqReasons;

/* @position can be completed, and is not yet. Returns the hardest kind that it needs; with
 * NQ_REASON_SEARCH there are no @reasons. */
NqReasonKind nq_reasons_find (const NqPosition *position, NqReasons *reasons);

/* By the hardest reason that solving it needs. */
typedef enum
{
  NQ_LEVEL_ANY,
  NQ_LEVEL_EASY,   /* last squares */
  NQ_LEVEL_MEDIUM, /* also queens that would empty a line */
  NQ_LEVEL_HARD,
} NqLevel;

/* For scripts. */
extern const char *const nq_level_names[];

/* @position can be completed. One that can be in several ways is hard. */
NqLevel nq_level_find (NqPosition position);
