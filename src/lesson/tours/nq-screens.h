/* Shorthand for writing a tour's screens. */
#pragma once

#include "lesson/nq-tour.h"
#include "trace/nq-methods.h"

#include <glib/gi18n.h>

#define STEP(number)                                                                               \
  {                                                                                                \
    NQ_GOAL_STEP, number                                                                           \
  }
#define SOLUTION(number)                                                                           \
  {                                                                                                \
    NQ_GOAL_SOLUTION, number                                                                       \
  }

/* The step that places the last of the queens in these columns. */
#define QUEENS(...)                                                                                \
  {                                                                                                \
    NQ_GOAL_NODE, .node = { sizeof ((guint8[]){ __VA_ARGS__ }), { __VA_ARGS__ } }                  \
  }

#define AT(row, column)                                                                            \
  .square = &(const NqSquare) { row, column }

#define MEMORY_OF(line) (NQ_SHOW_MEMORY_OF << NQ_LINE_##line)
#define INDEXES_OF(line) (NQ_SHOW_INDEXES_OF << NQ_LINE_##line)
#define LINE_OF(line) (NQ_SHOW_LINE_OF << NQ_LINE_##line)
