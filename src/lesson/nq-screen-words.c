#include "lesson/nq-screen-words.h"

#include "teach/nq-guess.h"
#include "teach/nq-teachings.h"
#include "text/nq-number.h"
#include "trace/nq-local.h"

#include <glib/gi18n.h>

#define N_RUNS 2000

/* n to the n still fits in 63 bits. */
#define MAX_POWER_SIZE 15

static const char *const figure_names[NQ_N_FIGURES] = { "{solutions}", "{all-tests}",
                                                        "{placements}", "{own-placements}",
                                                        "{share}" };

static gboolean
needs (const NqScreen *self, NqFigure figure)
{
  const NqTeaching *teaching = self->step != NULL ? nq_step_get_teaching (self->step) : NULL;
  gboolean is_named = strstr (self->text, figure_names[figure]) != NULL;

  for (char **bar = self->bars; bar != NULL && *bar != NULL; bar++)
    is_named |= strstr (*bar, figure_names[figure]) != NULL;
  if (figure == NQ_FIGURE_SHARE || figure == NQ_FIGURE_OWN_PLACEMENTS)
    is_named &=
        teaching != NULL && (figure == NQ_FIGURE_SHARE ? teaching->is_random : teaching->has_tree);
  return is_named && self->figures[figure] < 0 && self->program.size <= NQ_MAX_FIGURE_SIZE;
}

gboolean
nq_screen_needs_figures (const NqScreen *self)
{
  for (NqFigure figure = 0; figure < NQ_N_FIGURES; figure++)
    if (needs (self, figure))
      return TRUE;
  return FALSE;
}

static gboolean
find_figure (NqScreen *self, NqFigure figure, const NqJob *job, GError **error)
{
  NqProgram program = figure >= NQ_FIGURE_OWN_PLACEMENTS
                          ? self->program
                          : nq_teaching_make_program (nq_usual_teaching, self->program.size);
  g_autoptr (NqTimeline) timeline = nq_timeline_new (program);
  const NqCosts *costs = &nq_timeline_get_step (timeline)->costs;
  NqRuns runs;

  if (figure == NQ_FIGURE_SHARE)
    {
      program.start.rows = 0;
      program.seed = NQ_FIRST_SEED;
      if (!nq_local_run (program, N_RUNS, &runs, job, error))
        return FALSE;
      self->figures[figure] = (gint64) (100 * runs.solved + N_RUNS / 2) / N_RUNS;
      return TRUE;
    }
  if (!nq_timeline_seek (timeline, NQ_GOAL_END, job, error))
    return FALSE;
  self->figures[figure] = (gint64) (figure == NQ_FIGURE_SOLUTIONS ? costs->solutions
                                    : figure == NQ_FIGURE_TESTS   ? costs->tests
                                                                  : costs->placements);
  return TRUE;
}

gboolean
nq_screen_find_figures (NqScreen *self, const NqJob *job, GError **error)
{
  for (NqFigure figure = 0; figure < NQ_N_FIGURES; figure++)
    if (needs (self, figure) && !find_figure (self, figure, job, error))
      return FALSE;
  return TRUE;
}

static gint64
raise_to (int base, int exponent)
{
  return exponent == 0 || base > MAX_POWER_SIZE ? 1 : base * raise_to (base, exponent - 1);
}

static void
fill_in_number (GString *text, const char *name, gint64 value)
{
  g_autofree char *digits = g_strconcat (value < 0 ? "-" : "", nq_number (ABS (value)).text, NULL);

  g_string_replace (text, name, digits, 0);
}

static char *
fill_in (const NqScreen *self, const char *typed, NqSquare square)
{
  static const NqStep no_step;
  const NqStep *step = self->step != NULL ? self->step : &no_step;
  gboolean has_step = self->step != NULL;
  gboolean is_local = has_step && nq_step_get_teaching (step)->is_random;
  gboolean has_pruned = step->kind == NQ_STEP_PRUNE || step->kind == NQ_STEP_WIPEOUT;
  int n = self->program.size;
  int r = square.row;
  int c = square.column;
  const struct
  {
    const char *name;
    gint64 value;
    gboolean is_known;
  } figures[] = {
    { "{n}", n, TRUE },
    { "{n-1}", n - 1, TRUE },
    { "{diagonals}", 2 * n - 1, TRUE },
    { "{boards}", raise_to (n, n), n <= MAX_POWER_SIZE },
    { "{r}", r, TRUE },
    { "{c}", c, TRUE },
    { "{rising}", r + c, TRUE },
    { "{difference}", r - c, TRUE },
    { "{falling}", n - 1 + r - c, TRUE },
    { "{ruled-out}", raise_to (n, n - r - 1), n <= MAX_POWER_SIZE },
    { "{row}", nq_step_get_row (step, step->path.rows), has_step },
    { "{reads}", step->test.n_reads, has_step },
    { "{tests}", (gint64) step->costs.tests, has_step },
    { "{struck}", step->domains.n_struck, has_pruned },
    { "{wiped}", step->domains.wiped_row, step->kind == NQ_STEP_WIPEOUT },
    { "{h}", step->counts.h, is_local },
    { "{moves}", (gint64) step->costs.moves, is_local },
  };
  g_autofree char *pair = g_strdup_printf ("(%d, %d)", r, c);
  GString *text = g_string_new (typed);

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    if (figures[i].is_known)
      fill_in_number (text, figures[i].name, figures[i].value);
  for (NqFigure figure = 0; figure < NQ_N_FIGURES; figure++)
    if (self->figures[figure] >= 0)
      fill_in_number (text, figure_names[figure], self->figures[figure]);
  g_string_replace (text, "{square}", pair, 0);
  return g_string_free (text, FALSE);
}

char *
nq_screen_fill_in (const NqScreen *self, const char *text)
{
  return fill_in (self, text, nq_screen_get_square (self));
}

/* Whether its one answer is the search's next move, which Predict's rules can then judge. */
static gboolean
asks_for_next_move (const NqScreen *self)
{
  NqSquare answer = { 0, -1 };
  g_autofree char *objection = NULL;

  if (self->step == NULL || self->step->is_last || self->program.bug != NQ_BUG_NONE ||
      nq_step_get_teaching (self->step)->row_rule == NULL ||
      nq_count_squares (self->answers, self->program.size) != 1)
    return FALSE;

  nq_next_square (self->answers, self->program.size, &answer);
  objection = nq_guess_judge (self->step, answer);
  return objection == NULL;
}

char *
nq_screen_judge (const NqScreen *self, NqSquare square)
{
  gboolean is_on_board = nq_square_on_board (square, self->program.size);

  if (is_on_board && (self->answers[square.row] & nq_bit (square.column)) != 0)
    return NULL;
  if (is_on_board && self->hint != NULL)
    return fill_in (self, self->hint, square);
  if (is_on_board && asks_for_next_move (self))
    return nq_guess_judge (self->step, square);
  return g_strdup (_ ("That is not the square."));
}
