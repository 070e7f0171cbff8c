#include "config.h"

#include "lesson/nq-tour-scene.h"

#include "teach/nq-indexes.h"
#include "teach/nq-step-scene.h"
#include "text/nq-number.h"
#include "trace/methods/nq-arrays.h"

#include <glib/gi18n.h>

/* A chart of a descent has room for at least this many, so that two can be compared. */
#define DESCENT_MOVES 100

/* Keeps the parts of the step's own picture that the screen shows. */
static void
keep_shown (NqScene *scene, const NqSlide *slide)
{
  NqShow show = slide->screen->show;
  NqMemory *memory = &scene->memory;

  /* Without the memory, the numbers and lines that belong to it would mean nothing. */
  if ((show & NQ_SHOW_ALL) != NQ_SHOW_ALL)
    scene->n_lines = 0;
  if ((show & NQ_SHOW_ALL) != NQ_SHOW_ALL && (show & NQ_SHOW_NUMBERS) == 0)
    memset (scene->labels, 0, sizeof scene->labels);
  if (slide->screen->ask == NQ_ASK_NEXT_MOVE)
    memset (scene->marks[NQ_MARK_TICK], 0, sizeof scene->marks[NQ_MARK_TICK]);
  if (show & NQ_SHOW_NUMBERS || show == 0)
    scene->n_links = 0;
  scene->has_faint_links &= (show & NQ_SHOW_STEP) != 0;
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
    nq_indexes_write_all (scene, &program, line);
  if ((show & NQ_SHOW_LINE_OF << line) == 0)
    return;
  if (has_indexes)
    nq_indexes_show_line (scene, &program, line,
                          nq_arrays_get_index (&program, line, slide->square));
  else
    nq_scene_add_line (scene, line, slide->square, FALSE);
}

static void
chart_descent (NqScene *scene, const NqDescent *descent)
{
  NqChart *chart = &scene->memory.chart;
  NqSeries *series = chart->series;
  int moves = MAX (descent->length - 1, 0);

  *scene = (NqScene){ .position.size = scene->position.size, .is_chart = TRUE };
  *chart = (NqChart){ .first_x = MAX (moves + 1 - NQ_MAX_POINTS, 0), .top = 4, .n_series = 1 };
  chart->last_x = MAX (moves, DESCENT_MOVES);
  g_strlcpy (chart->x_name, _ ("moves"), sizeof chart->x_name);
  if (descent->length == 0)
    g_snprintf (chart->title, sizeof chart->title, _ ("Setting out %s queens…"),
                nq_number (descent->size).text);
  else
    g_snprintf (chart->title, sizeof chart->title, _ ("%s queens. Moves: %d. Attacked: %d."),
                nq_number (descent->size).text, moves, descent->attacked[moves]);

  *series = (NqSeries){ .color = NQ_LINE_RISING, .corners = 1 };
  for (int move = chart->first_x; move < descent->length; move++)
    {
      series->values[series->length++] = (float) descent->attacked[move];
      chart->top = MAX (chart->top, descent->attacked[move]);
    }
}

void
nq_tour_scene_fill (NqScene *scene, const NqSlide *slide)
{
  NqShow show = slide->screen->show;
  int size = slide->step.program.size;

  nq_step_scene_fill (scene, &slide->step, (NqStepView){ 0 });
  nq_scene_add_identity (scene, slide->screen->text, strlen (slide->screen->text));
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
  if (slide->screen->live_size > 0)
    chart_descent (scene, &slide->descent);
}
