/* Where the parts of a scene go. Proportions never depend on the size of the
 * picture, so a preview is the exported file in miniature. */
#pragma once

#include "draw/nq-look.h"
#include "scene/nq-scene.h"

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} NqRect;

typedef struct
{
  int size;
  NqRect board;  /* the squares alone */
  double square; /* the side of one */
  double label;  /* the font size of the coordinates */
  NqRect frame;  /* the board with its coordinates */
  NqRect memory;
} NqGeometry;

/* The scene's height for a width of 1. */
double nq_geometry_get_aspect (const NqScene *scene);

/* Makes the scene as large as fits, in the middle of @box. Its memory goes beside the board, or
 * under it where that leaves more room. */
NqGeometry nq_geometry_fit (const NqScene *scene, const NqLook *look, NqRect box);

/* Both work for squares beyond the board's edge too. */
NqRect nq_geometry_get_square (const NqGeometry *geometry, NqSquare square);
NqPoint nq_geometry_get_center (const NqGeometry *geometry, NqSquare square);

/* The square under @point, which may be off the board. */
NqSquare nq_geometry_pick (const NqGeometry *geometry, NqPoint point);
