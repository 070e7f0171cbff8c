/* The ways to name a board's rows and columns. */
#pragma once

#include "core/nq-position.h"

typedef enum
{
  NQ_COORDINATES_NONE,
  NQ_COORDINATES_FROM_0,
  NQ_COORDINATES_FROM_1,
  NQ_COORDINATES_ALGEBRAIC,
} NqCoordinates;

extern const char *const nq_coordinates_names[];

/* A short name, returned by value. */
typedef struct
{
  char text[32];
} NqLabel;

/* Where no coordinates are shown, names count from 0. */
NqLabel nq_coordinates_name_row (NqCoordinates coordinates, int size, int row);
NqLabel nq_coordinates_name_column (NqCoordinates coordinates, int column);

/* “(2, 3)”, or “d6”. */
NqLabel nq_coordinates_name_square (NqCoordinates coordinates, int size, NqSquare square);

/* “row 2”, or “column d”. */
char *nq_coordinates_name_line (NqCoordinates coordinates, int size, gboolean is_row, int line);

/* The columns of the queens, from the top row down, with @separator between them. */
char *nq_coordinates_name_queens (NqCoordinates coordinates,
                                  const NqSolution *solution,
                                  const char *separator);
