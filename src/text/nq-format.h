/* Writes one board as text. Nothing here depends on the locale. */
#pragma once

#include "core/nq-position.h"

typedef enum
{
  NQ_FORMAT_LEETCODE,
  NQ_FORMAT_COLUMNS,
  NQ_FORMAT_GRID,
  NQ_FORMAT_FEN,
  NQ_FORMAT_ALGEBRAIC,
  NQ_FORMAT_TIKZ,
} NqFormat;

extern const char *const nq_format_names[];

/* A board with no line end after it. A grid shows blocked squares as `*`.
 * Columns suit only a position with one queen in every row. */
char *nq_format_position (NqFormat format, const NqPosition *position);
void nq_format_append_solution (GString *text, NqFormat format, const NqSolution *solution);
