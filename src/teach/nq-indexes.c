#include "teach/nq-indexes.h"

#include "teach/nq-formula.h"
#include "trace/methods/nq-arrays.h"

void
nq_indexes_write_all (NqScene *scene, const NqProgram *program, NqLine line)
{
  for (int i = 0; i < program->size * program->size; i++)
    {
      NqSquare square = { i / program->size, i % program->size };

      nq_scene_write_number (scene, square, nq_arrays_get_index (program, line, square));
    }
}

void
nq_indexes_show_line (NqScene *scene, const NqProgram *program, NqLine line, int index)
{
  NqProgram right = { program->size };
  guint64 drawn = 0;

  for (int i = 0; i < program->size * program->size; i++)
    {
      NqSquare square = { i / program->size, i % program->size };
      guint64 true_line = G_GUINT64_CONSTANT (1) << nq_arrays_get_index (&right, line, square);

      if (nq_arrays_get_index (program, line, square) != index)
        continue;
      nq_scene_add_badge (scene, square, line, index);
      if ((drawn & true_line) == 0)
        nq_scene_add_line (scene, line, square, FALSE);
      drawn |= true_line;
    }
}

static void
ring_cell (NqMemory *memory, NqLine line, int index)
{
  memory->grids[line].center.column = index;
  nq_memory_get_cell (memory, &memory->grids[line], 0, index)->ring = NQ_RING_FOCUS;
}

void
nq_indexes_work_out (NqMemory *memory, NqLine line, NqSquare square, int index)
{
  g_autofree char *sum = nq_formula_work_out (line, &memory->program, square, index);

  NQ_PRINT (memory->grids[line].sum, "%s", sum);
  memory->grids[line].center.column = index;
  if (index >= 0)
    ring_cell (memory, line, index);
}

static void
forget_step (NqScene *scene)
{
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    NQ_FOR_EACH_SQUARE (square, scene->marks[NQ_MARK_BADGE + line], scene->position.size)
      scene->labels[square.row][square.column][0] = '\0';
  memset (scene->marks, 0, sizeof scene->marks);
  scene->n_lines = 0;
  nq_memory_forget_step (&scene->memory);
}

void
nq_indexes_point_at_square (NqScene *scene, NqSquare square)
{
  forget_step (scene);
  nq_scene_mark (scene, NQ_MARK_LIT, square);
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    {
      nq_indexes_work_out (&scene->memory, line, square,
                           nq_arrays_get_index (&scene->memory.program, line, square));
      nq_scene_add_line (scene, line, square, FALSE);
    }
}

void
nq_indexes_point_at_cell (NqScene *scene, NqLine line, int index)
{
  forget_step (scene);
  ring_cell (&scene->memory, line, index);
  nq_indexes_show_line (scene, &scene->memory.program, line, index);
}
