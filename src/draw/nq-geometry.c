#include "draw/nq-geometry.h"

#include "draw/nq-memory.h"

#include <math.h>

/* All lengths here are fractions of the board's side. */
#define BARE_MARGIN 0.012

static double
get_label_size (const NqScene *scene)
{
  return MIN (0.05, 0.1 / sqrt (scene->position.size));
}

static NqMargins
get_margins (const NqScene *scene, const NqLook *look)
{
  double margin =
      look->coordinates == NQ_COORDINATES_NONE ? BARE_MARGIN : 2 * get_label_size (scene);

  return nq_memory_widen_margins (scene, (NqMargins){ margin, margin, margin, margin });
}

double
nq_geometry_get_aspect (const NqScene *scene, const NqLook *look)
{
  NqMargins margins = get_margins (scene, look);

  return (margins.top + 1 + margins.bottom) / (margins.left + 1 + margins.right);
}

NqGeometry
nq_geometry_fit (const NqScene *scene, const NqLook *look, NqRect box)
{
  NqMargins margins = get_margins (scene, look);
  double width = margins.left + 1 + margins.right;
  double height = margins.top + 1 + margins.bottom;
  double side = MIN (box.width / width, box.height / height);

  return (NqGeometry){
    .size = scene->position.size,
    .board = { box.x + (box.width - width * side) / 2 + margins.left * side,
               box.y + (box.height - height * side) / 2 + margins.top * side, side, side },
    .square = side / scene->position.size,
    .label = side * get_label_size (scene),
  };
}

NqRect
nq_geometry_get_square (const NqGeometry *geometry, NqSquare square)
{
  return (NqRect){ geometry->board.x + square.column * geometry->square,
                   geometry->board.y + square.row * geometry->square, geometry->square,
                   geometry->square };
}

NqPoint
nq_geometry_get_center (const NqGeometry *geometry, NqSquare square)
{
  NqRect rect = nq_geometry_get_square (geometry, square);

  return (NqPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

NqSquare
nq_geometry_pick (const NqGeometry *geometry, NqPoint point)
{
  if (geometry->square <= 0)
    return (NqSquare){ -1, -1 };
  return (NqSquare){ (int) floor ((point.y - geometry->board.y) / geometry->square),
                     (int) floor ((point.x - geometry->board.x) / geometry->square) };
}
