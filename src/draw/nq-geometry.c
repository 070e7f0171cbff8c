#include "draw/nq-geometry.h"

#include <math.h>

/* All lengths here are fractions of the board's side. */
#define BARE_MARGIN 0.012

#define CHART_ASPECT 0.5

/* These are fractions of the side of the board with its margins. */
#define MEMORY_WIDTH 1.27
#define MEMORY_MARGIN 0.035
#define LOWER_MEMORY_HEIGHT 0.86
#define MAX_LOWER_MEMORY_WIDTH 1.6

static double
get_label_size (const NqScene *scene)
{
  /* A lesson speaks of rows and columns by number, and is seen from further away. */
  double boost = scene->is_lesson && scene->position.size <= 12 ? 1.35 : 1;

  return boost * MIN (scene->is_lesson ? 0.043 : 0.05, 0.1 / sqrt (scene->position.size));
}

double
nq_geometry_get_aspect (const NqScene *scene)
{
  if (scene->is_chart)
    return CHART_ASPECT;
  return scene->memory.n_grids > 0 ? 1 / (1 + MEMORY_WIDTH) : 1;
}

static NqRect
center (NqRect box, double width, double height)
{
  return (NqRect){ box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width,
                   height };
}

static void
share_with_memory (NqGeometry *geometry, NqRect box)
{
  double beside = MIN (box.width / (1 + MEMORY_WIDTH), box.height);
  double above = MIN (box.width / MEMORY_WIDTH, box.height / (1 + LOWER_MEMORY_HEIGHT));
  double side = MAX (beside, above);
  NqRect room;

  if (beside >= above)
    {
      box = center (box, (1 + MEMORY_WIDTH) * side, side);
      geometry->frame = (NqRect){ box.x, box.y, side, side };
      room = (NqRect){ box.x + side, box.y, MEMORY_WIDTH * side, side };
    }
  else
    {
      box = center (box, MIN (box.width, MAX_LOWER_MEMORY_WIDTH * side),
                    (1 + LOWER_MEMORY_HEIGHT) * side);
      geometry->frame = (NqRect){ box.x + (box.width - side) / 2, box.y, side, side };
      room = (NqRect){ box.x, box.y + 0.97 * side, box.width, (LOWER_MEMORY_HEIGHT + 0.03) * side };
    }
  geometry->memory =
      center (room, room.width - 2 * MEMORY_MARGIN * side, room.height - MEMORY_MARGIN * side);
}

NqGeometry
nq_geometry_fit (const NqScene *scene, const NqLook *look, NqRect box)
{
  double margin =
      look->coordinates == NQ_COORDINATES_NONE ? BARE_MARGIN : 2 * get_label_size (scene);
  double side = MIN (box.width, box.height);
  NqGeometry geometry = { .size = scene->position.size, .frame = center (box, side, side) };

  if (scene->is_chart && scene->second_chart.n_series == 0)
    return (NqGeometry){ .memory = center (box, 0.97 * box.width,
                                           MIN (0.97 * box.height, 0.75 * box.width)) };
  if (!nq_scene_has_board (scene))
    return (NqGeometry){ .memory = center (box, 0.97 * box.width, 0.97 * box.height) };
  if (scene->memory.n_grids > 0)
    share_with_memory (&geometry, box);
  side = geometry.frame.width / (1 + 2 * margin);
  geometry.board = center (geometry.frame, side, side);
  geometry.square = side / geometry.size;
  geometry.label = side * get_label_size (scene);
  return geometry;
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
    return NQ_NO_SQUARE;
  return (NqSquare){ (int) floor ((point.y - geometry->board.y) / geometry->square),
                     (int) floor ((point.x - geometry->board.x) / geometry->square) };
}
