#include "draw/nq-fault-scene.h"

#include "check/nq-log-clues.h"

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
  const NqDeparture *departure = &log->departure;
  NqSquare square = nq_log_to_board (log, departure->square);
  NqAnnotation pointer = { NQ_ANNOTATION_RING, NQ_PEN_RED, square };
  int waiting = departure->above.rows;

  *scene = (NqScene){ nq_log_get_position (log, &departure->above), .counts_from_0 = TRUE,
                      .first = log->first };

  /* The row that should have had the queen is shaded. */
  if ((departure->kind == NQ_DEPARTS_OFF_BOARD || departure->kind == NQ_DEPARTS_JUMPED) &&
      waiting < log->size)
    for (int column = 0; column < log->size; column++)
      nq_scene_mark (scene, NQ_MARK_FAULT, nq_log_to_board (log, (NqSquare){ waiting, column }));
  if (departure->kind == NQ_DEPARTS_OFF_BOARD)
    return;

  if (departure->kind >= NQ_DEPARTS_SKIPPED)
    {
      nq_scene_mark (scene, NQ_MARK_GHOST, square);
      pointer.pen = NQ_PEN_GREEN;
    }
  else
    scene->position.queens[square.row] |= nq_bit (square.column);
  if (departure->kind == NQ_DEPARTS_ATTACKED)
    pointer = (NqAnnotation){
      NQ_ANNOTATION_ARROW, NQ_PEN_RED,
      nq_log_to_board (log, nq_log_find_attacker (&departure->above, departure->square)), square
    };
  nq_annotations_add (&scene->annotations, pointer, NULL);
}
