#include "draw/nq-fault-scene.h"

#include "teach/nq-departure-marks.h"

/* The squares of a row that were written, as far as the shape tells. */
static guint32
get_written (const NqShape *shape, int row)
{
  int width =
      shape->fault == NQ_SHAPE_FAULT_RAGGED && shape->row == row ? shape->amount : shape->width;

  return row < shape->height ? nq_full_row (MIN (width, NQ_MAX_SIZE)) : 0;
}

void
nq_fault_scene_fill (NqScene *scene, const NqReadBoard *board, int size)
{
  NqFault fault = nq_fault_find (board, size);

  *scene = (NqScene){ board->position, .counts_from_0 = TRUE };
  if (fault == NQ_FAULT_SIZE)
    return;
  scene->position.size = MAX (board->position.size, size);
  nq_scene_show_clashes (scene);

  for (int row = 0; row < scene->position.size; row++)
    {
      guint32 wanted = row < size ? nq_full_row (size) : 0;

      /* Squares too many or too few are crossed out, and a row that lacks its queen is hatched. */
      scene->marks[NQ_MARK_CROSS][row] = wanted ^ get_written (&board->shape, row);
      if (board->position.queens[row] == 0)
        scene->marks[NQ_MARK_FAULT][row] |= wanted;
    }
}

void
nq_fault_scene_fill_departure (NqScene *scene, const NqLog *log)
{
  *scene = (NqScene){ nq_log_get_position (log, &log->departure.above), .counts_from_0 = TRUE,
                      .first = log->first };
  nq_departure_mark (scene, log, &log->departure);
}
