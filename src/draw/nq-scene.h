/* Everything that one picture of a board shows. A zeroed field shows nothing. */
#pragma once

#include "core/nq-position.h"

typedef struct
{
  double x;
  double y;
} NqPoint;

typedef struct
{
  NqPosition position;
  guint32 rays[NQ_MAX_SIZE];  /* the queens whose lines of attack are drawn */
  NqPoint drift[NQ_MAX_SIZE]; /* how far a row's queens are from their squares, in squares */
} NqScene;
