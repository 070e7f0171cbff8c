#include "draw/nq-step-scene.h"

const char *const nq_sums_names[] = { "none", "rising", "falling", NULL };

static void
write_number (NqScene *scene, NqSquare square, int number)
{
  g_snprintf (scene->labels[square.row][square.column], sizeof scene->labels[0][0], "%d", number);
}

static void
fill_memory (NqMemory *memory, const NqStep *step)
{
  gboolean has_focus = step->kind != NQ_STEP_START && step->kind != NQ_STEP_SOLUTION;

  *memory = (NqMemory){ step->program.method->memory, .has_focus = has_focus, .focus = step->square,
                        .bug = step->program.bug, .free = step->calls[step->path.rows].untried };
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    if (memory->kind == NQ_MEMORY_WORDS)
      memory->flags[line] = step->words[step->path.rows].lines[line];
    else if (memory->kind == NQ_MEMORY_FLAGS)
      {
        memory->flags[line] = step->flags.cells[line];
        memory->indexes[line] = step->flags.indexes[line];
        if (has_focus && step->flags.touched[line] && memory->indexes[line] >= 0)
          memory->lit[line] = G_GUINT64_CONSTANT (1) << memory->indexes[line];
      }
}

static void
mark_test (NqScene *scene, const NqStep *step, NqSums sums)
{
  const NqTest *test = &step->test;

  nq_scene_mark (scene, test->result == NQ_TEST_FREE ? NQ_MARK_TICK : NQ_MARK_CROSS, step->square);
  if (test->result == NQ_TEST_ATTACKED)
    scene->links[scene->n_links++] = (NqLink){ test->attacker, step->square };

  for (int i = 0; step->program.method->memory != NQ_MEMORY_FLAGS && i < test->n_reads; i++)
    {
      nq_scene_mark (scene, NQ_MARK_LIT, nq_cell_to_square (test->reads[i]));
      if (sums == NQ_SUMS_NONE)
        write_number (scene, nq_cell_to_square (test->reads[i]), i + 1);
    }
}

void
nq_step_scene_fill (NqScene *scene, const NqStep *step, NqSums sums, gboolean spoils_nothing)
{
  int size = step->program.size;

  *scene = (NqScene){ .position = step->board, .counts_from_0 = TRUE };
  if (!spoils_nothing && step->program.bug == NQ_BUG_NONE)
    nq_scene_show_attacked (scene);
  memset (scene->marks[NQ_MARK_ATTACKED], 0, step->path.rows * sizeof (guint32));

  for (int i = 0; i < size * size && sums != NQ_SUMS_NONE; i++)
    write_number (scene, (NqSquare){ i / size, i % size },
                  i / size + (sums == NQ_SUMS_RISING ? i % size : size - 1 - i % size));

  if (step->kind == NQ_STEP_SOLUTION)
    memcpy (scene->marks[NQ_MARK_FRAME], scene->position.queens, sizeof scene->position.queens);
  else if (step->kind != NQ_STEP_START)
    nq_scene_mark (scene, NQ_MARK_FRAME, step->square);
  if (step->kind == NQ_STEP_REMOVE)
    nq_scene_mark (scene, NQ_MARK_GHOST, step->square);
  if (step->kind == NQ_STEP_TEST)
    mark_test (scene, step, sums);
  if (!spoils_nothing || step->program.method->memory != NQ_MEMORY_WORDS)
    fill_memory (&scene->memory, step);
}
