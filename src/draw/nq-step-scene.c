#include "draw/nq-step-scene.h"

const char *const nq_sums_names[] = { "none", "rising", "falling", NULL };

static void
write_number (NqScene *scene, NqSquare square, int number)
{
  g_snprintf (scene->labels[square.row][square.column], sizeof scene->labels[0][0], "%d", number);
}

static void
fill_arrays (NqScene *scene, const NqTrace *trace, int n_lit)
{
  NqMemory *memory = &scene->memory;

  *memory = (NqMemory){ NQ_MEMORY_ARRAYS, .has_focus = n_lit > 0, .focus = trace->square };
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    {
      for (int row = 0; row < trace->queens.rows; row++)
        memory->flags[line] |=
            G_GUINT64_CONSTANT (1)
            << nq_line_index (line, trace->size, (NqSquare){ row, trace->queens.columns[row] });
      if ((int) line < n_lit)
        memory->lit[line] = G_GUINT64_CONSTANT (1)
                            << nq_line_index (line, trace->size, trace->square);
    }
}

static void
fill_words (NqScene *scene, const NqTrace *trace)
{
  int row = trace->queens.rows;
  int tried = trace->kind == NQ_STEP_REMOVE ? trace->square.column + 1 : 0;

  scene->memory =
      (NqMemory){ NQ_MEMORY_WORDS,
                  .free = nq_free_word (&trace->queens, trace->size, row) & ~nq_full_row (tried) };
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    scene->memory.flags[line] = nq_line_word (&trace->queens, trace->size, row, line);
}

/* Returns how many reads it takes. */
static int
mark_test (NqScene *scene, const NqTrace *trace, NqSums sums)
{
  NqProbe probe = nq_probe (&trace->queens, trace->size, trace->square, trace->method);

  nq_scene_mark (scene, probe.attacked ? NQ_MARK_CROSS : NQ_MARK_TICK, trace->square);
  if (probe.attacked)
    scene->links[scene->n_links++] = (NqLink){ probe.attacker, trace->square };

  for (int i = 0; trace->method == NQ_METHOD_SCAN && i < probe.n_reads; i++)
    {
      nq_scene_mark (scene, NQ_MARK_LIT, probe.reads[i]);
      if (sums == NQ_SUMS_NONE)
        write_number (scene, probe.reads[i], i + 1);
    }
  return probe.n_reads;
}

void
nq_step_scene_fill (NqScene *scene, const NqTrace *trace, NqSums sums, gboolean spoils_nothing)
{
  int size = trace->size;
  int n_lit = trace->kind == NQ_STEP_PLACE || trace->kind == NQ_STEP_REMOVE ? NQ_N_LINES : 0;

  *scene = (NqScene){ .position = nq_position_from_prefix (size, &trace->queens),
                      .counts_from_0 = TRUE };

  for (int row = trace->queens.rows; row < size && !spoils_nothing; row++)
    scene->marks[NQ_MARK_ATTACKED][row] =
        nq_full_row (size) & ~nq_free_word (&trace->queens, size, row);

  for (int i = 0; i < size * size && sums != NQ_SUMS_NONE; i++)
    {
      NqSquare square = { i / size, i % size };

      write_number (
          scene, square,
          nq_line_index (sums == NQ_SUMS_RISING ? NQ_LINE_RISING : NQ_LINE_FALLING, size, square));
    }

  if (trace->kind == NQ_STEP_SOLUTION)
    memcpy (scene->marks[NQ_MARK_FRAME], scene->position.queens, sizeof scene->position.queens);
  else if (trace->kind != NQ_STEP_START)
    nq_scene_mark (scene, NQ_MARK_FRAME, trace->square);
  if (trace->kind == NQ_STEP_REMOVE)
    nq_scene_mark (scene, NQ_MARK_GHOST, trace->square);
  if (trace->kind == NQ_STEP_TEST)
    n_lit = mark_test (scene, trace, sums);

  if (trace->method == NQ_METHOD_ARRAYS)
    fill_arrays (scene, trace, n_lit);
  else if (trace->method == NQ_METHOD_BITS && !spoils_nothing)
    fill_words (scene, trace);
}
