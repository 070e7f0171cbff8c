/* One moment of a search that is taught.
 *
 * A step is a plain value that holds all that any view shows. Sentences, pictures and trees
 * only read it: a broken search does not follow the rules of chess, so nothing can be worked
 * out again from them. */
#pragma once

#include "core/nq-log.h"

typedef struct _NqStep NqStep;

typedef enum
{
  NQ_STEP_START,
  NQ_STEP_TEST,
  NQ_STEP_PLACE,
  NQ_STEP_SOLUTION, /* the program reports a board, right or wrong */
  NQ_STEP_REMOVE,   /* the undo is reached, whatever it fails to undo */

  /* Looking ahead. */
  NQ_STEP_PRUNE,
  NQ_STEP_WIPEOUT,

  /* Local search. */
  NQ_STEP_SET_OUT, /* a queen goes on every row */
  NQ_STEP_MOVE,
  NQ_STEP_REFUSE, /* a move is weighed, and not made */
  NQ_STEP_STUCK,

  /* A student's log. */
  NQ_STEP_SKIP,  /* it leaves a row where a safe square is untried */
  NQ_STEP_STRAY, /* its next queen is off the board, or below an empty row */
} NqStepKind;

typedef enum
{
  NQ_LINE_COLUMN,
  NQ_LINE_RISING,  /* ↗, along which r + c is constant */
  NQ_LINE_FALLING, /* ↘, along which r − c is constant */
  NQ_N_LINES
} NqLine;

/* What a line of a listing does. A line may have several parts. */
typedef enum
{
  NQ_PART_COLUMN = 1 << NQ_LINE_COLUMN,
  NQ_PART_RISING = 1 << NQ_LINE_RISING,
  NQ_PART_FALLING = 1 << NQ_LINE_FALLING,
  NQ_PART_START = 1 << 3,
  NQ_PART_BASE = 1 << 4,
  NQ_PART_LOOP = 1 << 5,
  NQ_PART_TEST = 1 << 6,
  NQ_PART_CHOOSE = 1 << 7,
  NQ_PART_RECURSE = 1 << 8,
  NQ_PART_UNDO = 1 << 9,
  NQ_PART_PRUNE = 1 << 10,
  NQ_PART_WIPEOUT = 1 << 11,
  NQ_PART_PICK = 1 << 12,
  NQ_PART_SET_OUT = 1 << 13,
  NQ_PART_MOVE = 1 << 14,
  NQ_PART_STUCK = 1 << 15,
  NQ_PART_DONE = 1 << 16,
} NqParts;

/* Bugs that a method can be given. teach/nq-bug-effect.c has their titles. */
typedef enum
{
  NQ_BUG_NONE,
  NQ_BUG_NO_COLUMN_TEST,
  NQ_BUG_NO_RISING_TEST,
  NQ_BUG_NO_FALLING_TEST,
  NQ_BUG_NO_DIAGONAL_TEST,
  NQ_BUG_FLAG_NEVER_CLEARED,
  NQ_BUG_ABSOLUTE_INDEX,
  NQ_BUG_NEGATIVE_INDEX,
  NQ_BUG_NOT_COPIED,
  NQ_BUG_NEVER_REMOVED,
  NQ_BUG_NEIGHBOURS_ONLY,
  NQ_N_BUGS
} NqBug;

/* A way to search. Each is a file in methods/, and has an NqTeaching that says the rest. */
typedef struct
{
  const char *name; /* for scripts, and for its listings' files */

  /* Turns @step into the next one. */
  void (*advance) (NqStep *step);

  /* For nq_backtracking_advance(). Each acts on the step's square, and any may be NULL.
   * A method with no test narrows the next call's untried squares when it places a queen. */
  void (*test) (NqStep *step);
  void (*place) (NqStep *step);
  void (*remove) (NqStep *step);

  gboolean is_textbook; /* with no bug, it places the queens that plain backtracking does */

  /* Completes step 0. It may be NULL. */
  void (*begin) (NqStep *step);

  /* Where the plain search has more nodes than this, stepping through all of the method's own is
   * known to take too long. 0 if only trying tells. */
  double max_nodes;
} NqMethod;

#define NQ_MAX_PARAMETERS 2

/* Everything that decides what the steps will be. */
typedef struct
{
  int size;
  const NqMethod *method;
  NqBug bug;
  gboolean stops_at_first;

  /* For a local search. */
  guint32 seed;
  NqPrefix start;                       /* or no rows, for the method's own */
  double parameters[NQ_MAX_PARAMETERS]; /* each method says what its own mean */

  /* For a replay. It is borrowed: a timeline holds it, and so must any job that outlives one. */
  const NqLog *log;
} NqProgram;

#define NQ_FIRST_SEED 1

/* Whether it places the queens that the plain, right search does. */
gboolean nq_program_is_textbook (const NqProgram *program);

gboolean nq_program_equal (const NqProgram *a, const NqProgram *b);

/* For such a job. A program with no log needs neither. */
void nq_program_hold (const NqProgram *program);
void nq_program_release (const NqProgram *program);

/* A square of the search, as the program names it. */
NqSquare nq_program_print_square (const NqProgram *program, NqSquare square);

/* Whether what the search calls a row is a column of the board. */
gboolean nq_program_fills_columns (const NqProgram *program);

/* A square, in two bytes. */
typedef struct
{
  guint8 row;
  guint8 column;
} NqPackedSquare;

typedef enum
{
  NQ_TEST_FREE,
  NQ_TEST_ATTACKED,
  NQ_TEST_OUT_OF_RANGE, /* an index was negative, and the program has crashed */
} NqTestResult;

typedef struct
{
  NqTestResult result;
  NqLine line;       /* on which it was stopped */
  NqSquare attacker; /* the queen who last set what stopped it, even if she has gone */
  int n_reads;
  NqPackedSquare reads[3 * NQ_MAX_SIZE]; /* in order, where the method reads squares */
} NqTest;

/* Three arrays of true and false, with a cell for each line. */
typedef struct
{
  guint64 cells[NQ_N_LINES];                               /* bit i is cell i */
  NqPackedSquare setters[NQ_N_LINES][2 * NQ_MAX_SIZE - 1]; /* the queen who last set each */
  int indexes[NQ_N_LINES];                                 /* of the step's square */
  gboolean touched[NQ_N_LINES]; /* whether the step reads or writes that cell */
} NqFlags;

/* The columns of one row that are attacked along each kind of line. */
typedef struct
{
  guint32 lines[NQ_N_LINES];
} NqWords;

/* The columns that are left to each row without a queen. */
typedef struct
{
  guint32 left[NQ_MAX_SIZE];
  guint32 struck[NQ_MAX_SIZE]; /* what the step crossed out, or gave back */
  int n_struck;
  int wiped_row;
} NqDomains;

#define NQ_HISTORY 128

/* A queen in every row, and how many stand on each line. */
typedef struct
{
  guint8 columns[NQ_MAX_SIZE];
  guint8 lines[NQ_N_LINES][2 * NQ_MAX_SIZE - 1];
  int h;                       /* the pairs that share a line */
  int offered;                 /* the h that the step's move gives, or would give */
  int best;                    /* for hill climbing: the lowest h that one move could give */
  int from;                    /* the column that the step's queen has left, or would leave */
  guint n_level;               /* moves in a row that left h as it was */
  guint16 history[NQ_HISTORY]; /* h after each of the last moves, round a ring */
  double temperature;          /* for annealing: at which the step's move was weighed */
  double chance;               /* and how likely it was to be made */
  guint64 random;
} NqCounts;

/* One open call of solve(), as masks of the columns in its row. */
typedef struct
{
  guint32 untried;
  guint32 rejected;
  guint32 placed;
  int row;           /* that it fills */
  guint32 dead_ends; /* placed, and then the next row had no free square */
  guint32 wrong;     /* in a log: placed, though attacked or tried before */
  guint32 skipped;   /* in a log: safe, and left untried */
  guint64 placement; /* the number of the one that made this call */
} NqCall;

/* What has been done, up to and including a step. */
typedef struct
{
  guint64 tests;
  guint64 reads;
  guint64 checks;
  guint64 placements;
  guint64 moves; /* of a local search, with those that it refused */
  guint64 solutions;
  guint64 profile[NQ_MAX_SIZE + 1]; /* nodes at each depth, with the root */
} NqCosts;

struct _NqStep
{
  NqProgram program;
  guint64 number; /* the start is 0 */
  NqStepKind kind;
  NqSquare square;      /* tested, placed or removed; for a solution, the last queen's */
  NqTest test;          /* of a test step */
  NqParts parts;        /* of the listing, that the step runs */
  gboolean is_dead_end; /* the newest call has turned out to have no free square */
  gboolean is_last;

  /* All as they are after the step. */
  NqPosition board;
  NqPrefix path;                 /* the columns that the open calls have taken */
  NqCall calls[NQ_MAX_SIZE + 1]; /* up to and including number @path.rows */
  union
  {
    NqFlags flags;
    NqWords words[NQ_MAX_SIZE + 1]; /* for each open call */
    NqDomains domains;
    NqCounts counts;
    NqDepartureKind departure; /* of a log's step */
  };
  NqCosts costs;
};

/* Step 0. */
NqStep nq_step_start (NqProgram program);

/* Returns FALSE, and changes nothing, at the last step. */
gboolean nq_step_advance (NqStep *self);

/* Its number if tests are not counted, which is the same in every textbook method. */
guint64 nq_step_count_by_queen (const NqStep *self);

/* Whether it places or removes a queen. */
gboolean nq_step_moves_queen (const NqStep *self);

/* The row that the open call at @depth fills. */
int nq_step_get_row (const NqStep *self, int depth);

/* The path, and then the square that is tested, emptied or skipped, if the step has one. */
NqPrefix nq_step_get_node (const NqStep *self);

/* Whether a queen that was placed on @square is still part of the search. */
gboolean nq_step_is_on_path (const NqStep *self, NqSquare square);

static inline NqSquare
nq_square_unpack (NqPackedSquare packed)
{
  return (NqSquare){ packed.row, packed.column };
}
