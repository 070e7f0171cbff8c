#include "lesson/nq-screen-scene.h"

#include "lesson/nq-screen-words.h"
#include "teach/nq-indexes.h"
#include "text/nq-number.h"
#include "trace/methods/nq-arrays.h"

#include <glib/gi18n.h>

/* A chart of a descent has room for at least this many, so that two can be compared. */
#define DESCENT_MOVES 100

#define MAX_UNIT 24 /* bytes */

/* A name, a colon, a number, and perhaps its unit. */
#define BAR_PATTERN "^(.*\\S)\\s*[:：]\\s*(.*\\d)(\\D*)$"

/* The result is “the rest” of the memory, and the answer to a question. */
static void
work_out_lowest_bit (NqMemory *memory, const NqScreen *screen, gboolean is_asking)
{
  static const char *const names[NQ_MAX_GRIDS] = { "free", "~free", "-free", "free & -free" };
  const char *const notes[NQ_MAX_GRIDS] = { "", _ ("every bit flipped"), _ ("then 1 added"), "" };
  guint32 untried = screen->step->calls[screen->step->path.rows].untried;
  guint32 words[NQ_MAX_GRIDS] = { untried, ~untried, -untried, untried & -untried };

  *memory = (NqMemory){ memory->program };
  for (int i = 0; i < NQ_MAX_GRIDS; i++)
    {
      NqGrid *grid = nq_memory_add_grid (memory, NQ_NO_LINE, 1, screen->program.size);

      NQ_PRINT (grid->name, "%s", names[i]);
      NQ_PRINT (grid->sum, "%s", notes[i]);
      grid->has_indexes = i == 0;
      grid->is_faint = i == 1 && (screen->hidden >> NQ_NO_LINE & 1) == 0;
      grid->is_hidden = i == NQ_NO_LINE && (is_asking || (screen->hidden >> NQ_NO_LINE & 1) != 0);
      nq_memory_write_bits (memory, grid, 0, words[i], "01");
    }
}

/* Keeps the parts of the step's own picture that the screen shows. */
static void
keep_shown (NqScene *scene, const NqScreen *screen)
{
  NqMemory *memory = &scene->memory;

  if ((screen->shows & NQ_SHOWS_LINES) == 0)
    scene->n_lines = 0;
  if ((screen->shows & NQ_SHOWS_NUMBERS) == 0)
    memset (scene->labels, 0, sizeof scene->labels);
  if ((screen->shows & NQ_SHOWS_CLASHES) == 0)
    scene->n_links = 0;
  scene->has_faint_links &= (screen->shows & NQ_SHOWS_NUMBERS) != 0;
  for (NqMark mark = 0; mark < NQ_N_MARKS; mark++)
    if ((screen->shows & (mark == NQ_MARK_FAULT ? NQ_SHOWS_CLASHES : NQ_SHOWS_STEP)) == 0)
      memset (scene->marks[mark], 0, sizeof scene->marks[mark]);
  if ((screen->shows & NQ_SHOWS_STEP) == 0 && screen->hidden == 0)
    nq_memory_forget_step (memory);

  /* Where there is no tree, the memory stands for one. */
  if ((screen->panes & (NQ_PANE_MEMORY | (screen->tree == NULL ? NQ_PANE_TREE : 0))) == 0)
    memory->n_grids = 0;
  for (NqGrid *grid = memory->grids; grid < memory->grids + memory->n_grids; grid++)
    grid->is_hidden |= (screen->hidden >> grid->line & 1) != 0;
}

static void
show_line (NqScene *scene, const NqScreen *screen, NqLine line)
{
  gboolean has_differences = line == NQ_LINE_FALLING && (screen->shows & NQ_SHOWS_DIFFERENCES) != 0;
  gboolean has_indexes = has_differences || (screen->shows & NQ_SHOWS_INDEXES_OF << line) != 0;
  NqProgram program = { scene->position.size,
                        .bug = has_differences ? NQ_BUG_NEGATIVE_INDEX : screen->program.bug };
  NqSquare square = nq_screen_get_square (screen);

  if (has_indexes)
    nq_indexes_write_all (scene, &program, line);
  if ((screen->shows & NQ_SHOWS_LINE_OF << line) == 0)
    return;
  if (has_indexes)
    nq_indexes_show_line (scene, &program, line, nq_arrays_get_index (&program, line, square));
  else
    nq_scene_add_line (scene, line, square, FALSE);
}

static void
add_marks (NqScene *scene, const NqScreen *screen)
{
  NqSquare square = nq_screen_get_square (screen);
  int size = screen->program.size;

  for (NqLine line = 0; line < NQ_N_LINES; line++)
    show_line (scene, screen, line);
  if (screen->shows & NQ_SHOWS_FRAME)
    nq_scene_mark (scene, NQ_MARK_FRAME, square);
  if (screen->shows & NQ_SHOWS_RAYS)
    nq_scene_show_all_rays (scene);
  if (screen->shows & NQ_SHOWS_ATTACKED)
    nq_scene_show_attacked (scene);
  for (int i = (square.row + 1) * size; screen->shows & NQ_SHOWS_ROWS_BELOW && i < size * size; i++)
    strcpy (scene->labels[i / size][i % size], "?");
}

static void
chart_descent (NqChart *chart, const NqDescent *descent, int moves_left)
{
  NqSeries *series = chart->series;
  int moves = MAX (descent->length - 1 - moves_left, 0);

  *chart = (NqChart){ .first_x = MAX (moves + 1 - NQ_MAX_POINTS, 0), .top = 4, .n_series = 1 };
  chart->last_x = MAX (moves, DESCENT_MOVES);
  NQ_PRINT (chart->x_name, "%s", _ ("moves"));
  NQ_PRINT (chart->title, _ ("%s queens. Moves: %d. Attacked: %d."), nq_number (descent->size).text,
            moves, descent->attacked[moves]);

  *series = (NqSeries){ .color = NQ_LINE_RISING, .corners = 1 };
  for (int move = chart->first_x; move <= moves; move++)
    {
      series->values[series->length++] = (float) descent->attacked[move];
      chart->top = MAX (chart->top, descent->attacked[move]);
    }
}

gboolean
nq_screen_read_bar (const NqScreen *screen, const char *bar, NqSeries *series)
{
  g_autofree char *filled = nq_screen_fill_in (screen, bar);
  g_auto (GStrv) parts = g_regex_split_simple (BAR_PATTERN, filled, 0, 0);
  guint64 value;

  if (g_strv_length (parts) < 4 || strlen (parts[1]) >= sizeof series->name ||
      strlen (parts[3]) > MAX_UNIT || !nq_number_parse (parts[2], "", 0, G_MAXUINT64, &value, NULL))
    return FALSE;
  *series = (NqSeries){ .length = 1, .values = { (float) value } };
  NQ_PRINT (series->name, "%s", parts[1]);
  NQ_PRINT (series->amount, "%s%s", nq_number (value).text, parts[3]);
  return TRUE;
}

static void
chart_bars (NqChart *chart, const NqScreen *screen)
{
  *chart = (NqChart){ .top = 1, .has_bars = TRUE };
  for (char **bar = screen->bars; *bar != NULL; bar++)
    if (nq_screen_read_bar (screen, *bar, &chart->series[chart->n_series]))
      {
        chart->top = MAX (chart->top, chart->series[chart->n_series].values[0]);
        chart->n_series++;
      }
}

/* What is drawn over a screen belongs to it as it is now. */
static void
identify (NqScene *scene, const NqScreen *screen)
{
  nq_scene_add_identity (scene, screen->name, strlen (screen->name) + 1);
  nq_scene_add_identity (scene, screen->text, strlen (screen->text) + 1);
  nq_scene_add_identity (scene, &screen->board, sizeof screen->board);
  for (int i = 0; i < scene->annotations.length; i++)
    {
      g_autofree char *text = nq_annotation_format (&scene->annotations.items[i]);

      nq_scene_add_identity (scene, text, strlen (text));
    }
}

void
nq_screen_scene_fill (NqScene *scene, const NqScreen *screen, NqScreenView view)
{
  gboolean is_asking = nq_screen_is_question (screen) && !view.shows_answers;

  *scene = (NqScene){ screen->board, .is_lesson = TRUE, .counts_from_0 = TRUE };
  scene->is_chart = screen->descent != NULL || screen->bars != NULL;
  if (screen->descent != NULL)
    chart_descent (&scene->memory.chart, screen->descent, view.moves_left);
  else if (screen->bars != NULL)
    chart_bars (&scene->memory.chart, screen);
  else if (screen->step != NULL)
    {
      nq_step_scene_fill (scene, screen->step, (NqStepView){ .spoils_nothing = is_asking });
      keep_shown (scene, screen);
      scene->hides_board = (screen->panes & NQ_PANE_BOARD) == 0;
      if (screen->shows & NQ_SHOWS_LOWEST_BIT && scene->memory.n_grids > 0)
        work_out_lowest_bit (&scene->memory, screen, is_asking);
    }
  else if (screen->shows & NQ_SHOWS_CLASHES)
    nq_scene_show_clashes (scene);

  add_marks (scene, screen);
  for (int row = 0; row < screen->program.size; row++)
    {
      scene->marks[NQ_MARK_GIVEN][row] = screen->given[row];
      scene->marks[NQ_MARK_ANSWER][row] = view.shows_answers ? screen->answers[row] : 0;
    }
  for (; scene->annotations.length < (int) screen->annotations->len; scene->annotations.length++)
    scene->annotations.items[scene->annotations.length] =
        g_array_index (screen->annotations, NqAnnotation, scene->annotations.length);
  identify (scene, screen);
}
