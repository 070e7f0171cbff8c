#include "teach/nq-departure-marks.h"

#include "check/nq-log-clues.h"

void
nq_departure_mark (NqScene *scene, const NqLog *log, const NqDeparture *departure)
{
  NqSquare square = nq_log_to_board (log, departure->square);
  NqAnnotation pointer = { NQ_ANNOTATION_RING, NQ_PEN_RED, square };
  int waiting = departure->above.rows;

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
