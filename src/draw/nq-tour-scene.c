#include "draw/nq-tour-scene.h"

#include "draw/nq-step-scene.h"
#include "trace/methods/nq-arrays.h"

/* Keeps the parts of the step's own picture that the screen shows. */
static void
keep_shown (NqScene *scene, const NqSlide *slide)
{
  NqShow show = slide->screen->show;
  NqMemory *memory = &scene->memory;

  /* Without the memory, the numbers and lines that belong to it would mean nothing. */
  if ((show & NQ_SHOW_ALL) != NQ_SHOW_ALL)
    {
      memset (scene->labels, 0, sizeof scene->labels);
      scene->n_lines = 0;
    }
  if ((show & NQ_SHOW_STEP) == 0)
    memset (scene->marks, 0, sizeof scene->marks);
  if ((show & NQ_SHOW_ALL) == NQ_SHOW_MEMORY)
    nq_memory_forget_step (memory);

  if ((show & NQ_SHOW_MEMORY) == 0)
    memory->n_grids = 0;
  for (NqGrid *grid = memory->grids; grid < memory->grids + memory->n_grids; grid++)
    grid->is_hidden = (show & (grid->line == NQ_NO_LINE ? NQ_SHOW_REST_OF_MEMORY
                                                        : NQ_SHOW_MEMORY_OF << grid->line)) == 0;
}

static void
show_lines (NqScene *scene, const NqSlide *slide, NqLine line)
{
  NqShow show = slide->screen->show;
  NqProgram program = { scene->position.size,
                        .bug = show & NQ_SHOW_UNSHIFTED ? NQ_BUG_NEGATIVE_INDEX : NQ_BUG_NONE };
  gboolean has_indexes = (show & NQ_SHOW_INDEXES_OF << line) != 0;

  if (has_indexes)
    nq_step_scene_write_indexes (scene, &program, line);
  if ((show & NQ_SHOW_LINE_OF << line) == 0)
    return;
  if (has_indexes)
    nq_step_scene_show_index (scene, &program, line,
                              nq_arrays_get_index (&program, line, slide->square));
  else
    nq_scene_add_line (scene, line, slide->square, FALSE);
}

void
nq_tour_scene_fill (NqScene *scene, const NqSlide *slide)
{
  NqShow show = slide->screen->show;
  int size = slide->step.program.size;

  nq_step_scene_fill (scene, &slide->step, NQ_SUMS_NONE, FALSE);
  keep_shown (scene, slide);
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    show_lines (scene, slide, line);

  if (show & NQ_SHOW_ONE_QUEEN)
    scene->position.queens[slide->square.row] = nq_bit (slide->square.column);
  if (show & NQ_SHOW_FRAME)
    nq_scene_mark (scene, NQ_MARK_FRAME, slide->square);
  if (show & NQ_SHOW_RAYS)
    nq_scene_show_all_rays (scene);
  if (show & NQ_SHOW_ATTACKED)
    nq_scene_show_attacked (scene);
  for (int i = (slide->square.row + 1) * size; show & NQ_SHOW_ROWS_BELOW && i < size * size; i++)
    strcpy (scene->labels[i / size][i % size], "?");
}
