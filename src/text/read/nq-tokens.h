/* Stage 3: splits plain text into tokens, and tells words apart by their look alone.
 * Comments, spaces and quotation marks make no tokens. */

#pragma once

#include <glib.h>

/* A number is cut down to this, which is still off every board. */
#define NQ_MAX_NUMBER 9999

typedef enum
{
  NQ_TOKEN_END,
  NQ_TOKEN_LINE_END,
  NQ_TOKEN_OPEN,
  NQ_TOKEN_CLOSE,
  NQ_TOKEN_SEPARATOR, /* , ; | & or a tab */
  NQ_TOKEN_COLON,     /* : = or an arrow */
  NQ_TOKEN_KEY,       /* a name before a colon */
  NQ_TOKEN_PROSE,

  NQ_TOKEN_NUMBER, /* 7, -1, 1.0 or true */
  NQ_TOKEN_SYMBOL, /* one character; a space stands for an empty cell */
  NQ_TOKEN_DIGITS, /* 15863724 or 0100 */
  NQ_TOKEN_ROW,    /* .Q.. */
  NQ_TOKEN_FEN,    /* 1Q2/3Q/Q3/2Q1 */
  NQ_TOKEN_SQUARE, /* b4 */
} NqTokenKind;

typedef struct
{
  NqTokenKind kind;
  const guint8 *start;
  int length;
  int value; /* a number, a rank, or the character */
  int file;  /* of a square, from 0 */
  guint line;
  gboolean quoted;
  gboolean is_uniform; /* a row of one symbol */
} NqToken;

typedef struct
{
  const guint8 *next; /* in a text that ends with a NUL */
  guint line;
  gboolean in_quotes;
  const guint8 *chain_end; /* of numbers that are joined by dashes or slashes */
  gboolean in_cells;       /* just after a cell in brackets of its own */
} NqLexer;

void nq_lexer_next (NqLexer *self, NqToken *token);

static inline gboolean
nq_is_queen (guint8 symbol)
{
  return symbol == 'Q' || symbol == 'q';
}
