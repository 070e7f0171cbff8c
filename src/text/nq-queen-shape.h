/* The queen's shape, which the painter and the TikZ writer share. She stands on a
 * square of side NQ_QUEEN_GRID, with y growing downwards. */
#pragma once

#include <glib.h>

#define NQ_QUEEN_GRID 100.0
#define NQ_QUEEN_PEARL_RADIUS 5.4
#define NQ_QUEEN_EDGE_WIDTH 2.6

typedef enum
{
  NQ_PATH_END,
  NQ_PATH_MOVE,
  NQ_PATH_LINE,
  NQ_PATH_CURVE, /* two control points, then the end */
  NQ_PATH_CLOSE,
  NQ_PATH_PEARL, /* a circle about the point */
} NqPathOp;

typedef struct
{
  NqPathOp op;
  double at[6];
} NqPathStep;

/* The body and the pearls are filled and edged; the engraving is stroked over them. */
extern const NqPathStep nq_queen_body[];
extern const NqPathStep nq_queen_pearls[];
extern const NqPathStep nq_queen_engraving[];
