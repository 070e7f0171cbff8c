#include "text/nq-queen-shape.h"

const NqPathStep nq_queen_body[] = {
  /* The five points of the crown, from the left. */
  { NQ_PATH_MOVE, { 27, 66 } },
  { NQ_PATH_LINE, { 15.2, 33 } },
  { NQ_PATH_LINE, { 32, 53 } },
  { NQ_PATH_LINE, { 31.2, 22.5 } },
  { NQ_PATH_LINE, { 43.5, 49.5 } },
  { NQ_PATH_LINE, { 50, 18.5 } },
  { NQ_PATH_LINE, { 56.5, 49.5 } },
  { NQ_PATH_LINE, { 68.8, 22.5 } },
  { NQ_PATH_LINE, { 68, 53 } },
  { NQ_PATH_LINE, { 84.8, 33 } },
  { NQ_PATH_LINE, { 73, 66 } },
  /* The waist and the foot. */
  { NQ_PATH_CURVE, { 70, 69, 69.5, 73, 71.5, 77 } },
  { NQ_PATH_CURVE, { 76, 78.5, 78.5, 81.5, 78.5, 85.5 } },
  { NQ_PATH_CURVE, { 66, 89.5, 34, 89.5, 21.5, 85.5 } },
  { NQ_PATH_CURVE, { 21.5, 81.5, 24, 78.5, 28.5, 77 } },
  { NQ_PATH_CURVE, { 30.5, 73, 30, 69, 27, 66 } },
  { NQ_PATH_CLOSE },
  { NQ_PATH_END },
};

const NqPathStep nq_queen_pearls[] = {
  { NQ_PATH_PEARL, { 14, 30 } },   { NQ_PATH_PEARL, { 30.5, 19.5 } },
  { NQ_PATH_PEARL, { 50, 15.5 } }, { NQ_PATH_PEARL, { 69.5, 19.5 } },
  { NQ_PATH_PEARL, { 86, 30 } },   { NQ_PATH_END },
};

const NqPathStep nq_queen_engraving[] = {
  { NQ_PATH_MOVE, { 30.5, 66 } },
  { NQ_PATH_CURVE, { 41, 62.5, 59, 62.5, 69.5, 66 } },
  { NQ_PATH_MOVE, { 31.5, 77 } },
  { NQ_PATH_CURVE, { 42, 74, 58, 74, 68.5, 77 } },
  { NQ_PATH_END },
};
