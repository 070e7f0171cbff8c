/* What the reader is asked for, and what it gives back. */

#pragma once

#include "core/nq-log.h"
#include "core/nq-long-board.h"
#include "text/read/nq-boards.h"

#define NQ_MAX_BRACKETS 16

#define NQ_READ_ERROR (nq_read_error_quark ())
GQuark nq_read_error_quark (void);

typedef enum
{
  NQ_READ_ERROR_FAILED,
  NQ_READ_ERROR_NEEDS_SIZE, /* reading again with a size may succeed */
  NQ_READ_ERROR_NOT_TEXT,
  NQ_READ_ERROR_NO_BOARD,
  NQ_READ_ERROR_PROGRAM,
  NQ_READ_ERROR_TIME_LIMIT, /* a judge says so, and there is no board */
  NQ_READ_ERROR_CRASH,
  NQ_READ_ERROR_NEGATIVE_INDEX, /* a crash of that kind, unless the size is known to be under 4 */
} NqReadError;

/* Of either kind. @error may be NULL. */
gboolean nq_read_error_is_crash (const GError *error);

/* What the text is read as. A star is a blocked square in a puzzle, but may be a queen in an
 * answer. */
typedef enum
{
  NQ_PURPOSE_ANSWER,
  NQ_PURPOSE_PUZZLE, /* anything but one whole board is an error */
  NQ_PURPOSE_EITHER,
} NqPurpose;

typedef struct
{
  const char *name; /* for messages; NULL for a text that has none */
  NqPurpose purpose;
  int size; /* 0 to go by the text */
  gboolean takes_long_list;
} NqReadOptions;

typedef enum
{
  NQ_NOTATION_NONE,
  NQ_NOTATION_STRINGS,
  NQ_NOTATION_CHARACTERS, /* each row a list of them */
  NQ_NOTATION_FLAT,       /* each board one run of squares */
  NQ_NOTATION_GRID,
  NQ_NOTATION_MATRIX,
  NQ_NOTATION_FEN,
  NQ_NOTATION_COLUMNS,
  NQ_NOTATION_ROWS, /* a row for each column */
  NQ_NOTATION_PAIRS,
  NQ_NOTATION_ALGEBRAIC,
  NQ_NOTATION_TIKZ,
  NQ_NOTATION_CSPLIB,
  NQ_NOTATION_LOG, /* no answer was read: these are the full boards that the log reaches, and each
                      one's line is its placement */
} NqNotation;

typedef struct
{
  NqReadBoards *boards;
  int size;
  gboolean is_puzzle;

  NqNotation notation;
  int base;             /* what its numbers count from */
  char queen;           /* the queen's symbol, if it is not Q and is in ASCII */
  gboolean has_letters; /* squares are quoted one by one, where LeetCode wants strings */
  gboolean is_nested;   /* its boards are in a list, as an answer's are */
  guint cut_off_line;   /* where the text stops inside a board; otherwise 0 */

  /* Empty unless the text is one list of columns for a size above NQ_MAX_SIZE. Its numbers have the
   * base taken off, but may be off the board, or too few or too many. @boards then has just the
   * list's line. */
  NqLongBoard long_list;

  NqLog *log;      /* or NULL */
  GError *trouble; /* why the rest of a log's text could not be read, such as a crash; or NULL */

  guint8 *taken; /* only while reading: a bit for each byte of the text, set where a board's word
                    starts */
} NqReading;

/* An empty answer. */
NqReading *nq_reading_new (int size);
void nq_reading_free (NqReading *self);
gboolean nq_reading_is_long (const NqReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqReading, nq_reading_free)
