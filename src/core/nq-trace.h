/* The textbook search, one step at a time.
 *
 * A trace is a cursor, not a recording: it steps either way from its own state, in
 * time and memory that do not depend on how far it has come. The three methods meet
 * the same squares in the same order, so one cursor keeps the costs of all three. */
#pragma once

#include "core/nq-position.h"

typedef enum
{
  NQ_METHOD_SCAN,   /* reads the board's squares above the one under test */
  NQ_METHOD_ARRAYS, /* reads a flag for its column and for each diagonal */
  NQ_METHOD_BITS,   /* gets all of a row's free squares from three words, and tests none */
} NqMethod;

extern const char *const nq_method_names[];

typedef enum
{
  NQ_STEP_START,
  NQ_STEP_TEST,
  NQ_STEP_PLACE,
  NQ_STEP_SOLUTION,
  NQ_STEP_REMOVE
} NqStepKind;

/* In the order in which `arrays` reads them. */
typedef enum
{
  NQ_LINE_COLUMN,
  NQ_LINE_RISING,  /* ↗, along which r + c is constant */
  NQ_LINE_FALLING, /* ↘, along which r − c is constant */
  NQ_N_LINES
} NqLine;

/* What has been done, up to and including the present step. */
typedef struct
{
  guint64 tests;
  guint64 reads[NQ_METHOD_BITS]; /* by method */
  guint64 placements;
  guint64 solutions;
  guint64 profile[NQ_MAX_SIZE + 1]; /* nodes at each depth, with the root */
} NqCosts;

typedef struct
{
  int size;
  NqMethod method;
  NqStepKind kind;
  NqSquare square; /* tested, placed or removed; for a solution, the last queen's */
  NqPrefix queens; /* on the board after the step */
  NqCosts costs;
} NqTrace;

/* How a test goes. */
typedef struct
{
  gboolean attacked;
  NqSquare attacker; /* the queen whose cell or flag stopped it */
  NqLine line;       /* that she shares with the square */
  int n_reads;
  NqSquare reads[3 * NQ_MAX_SIZE]; /* for `scan`, in order */
} NqProbe;

/* Before step 1. */
NqTrace nq_trace_new (int size, NqMethod method);

/* Both return FALSE, and change nothing, at their end of the search. */
gboolean nq_trace_forward (NqTrace *self);
gboolean nq_trace_back (NqTrace *self);

/* The same, but they pass over tests. */
gboolean nq_trace_forward_by_queen (NqTrace *self);
gboolean nq_trace_back_by_queen (NqTrace *self);

/* Keeps the place. Since `bits` has no tests, it takes the last step that was none. */
void nq_trace_set_method (NqTrace *self, NqMethod method);

guint64 nq_trace_get_step (const NqTrace *self);

/* For the trace's own method. */
guint64 nq_trace_get_tests (const NqTrace *self);
guint64 nq_trace_get_reads (const NqTrace *self);

gboolean nq_trace_is_at_end (const NqTrace *self);

/* Whether this is the step at which a row turns out to have no free square. */
gboolean nq_trace_is_at_dead_end (const NqTrace *self);

/* Tests @square against the queens above it, as `scan` or `arrays` would. */
NqProbe nq_probe (const NqPrefix *queens, int size, NqSquare square, NqMethod method);

/* The columns of @row that the queens above it attack along lines of one kind, and those
 * that they do not attack at all. */
guint32 nq_line_word (const NqPrefix *queens, int size, int row, NqLine line);
guint32 nq_free_word (const NqPrefix *queens, int size, int row);

/* The index of the line through @square in its array: c, r + c, or n − 1 + r − c. */
int nq_line_index (NqLine line, int size, NqSquare square);
