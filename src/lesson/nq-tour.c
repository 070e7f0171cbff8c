#include "config.h"

#include "lesson/nq-tour.h"

#include "teach/nq-guess.h"
#include "text/nq-number.h"
#include "trace/nq-local.h"
#include "trace/nq-methods.h"
#include "trace/nq-timeline.h"

#include <glib/gi18n.h>

#define N_RUNS 2000

static NqStep
find_step (NqProgram program, NqGoal goal)
{
  g_autoptr (NqTimeline) timeline = nq_timeline_new (program);

  nq_timeline_seek (timeline, goal, &(NqJob){ 0 }, NULL);
  return *nq_timeline_get_step (timeline);
}

NqSlide
nq_tour_get_slide (const NqTour *self, guint index)
{
  const NqScreen *screen = &self->screens[index];
  NqProgram program = { screen->size, screen->method, .seed = screen->seed,
                        .parameters[NQ_SIDEWAYS] = screen->sideways,
                        .start = screen->start != NULL ? *screen->start : (NqPrefix){ 0 } };
  NqSlide slide = { screen, find_step (program, screen->goal),
                    .descent.size = (int) screen->live_size };

  slide.square = screen->square != NULL ? *screen->square : slide.step.square;
  return slide;
}

static guint64
raise_to (guint64 base, int exponent)
{
  return exponent == 0 ? 1 : base * raise_to (base, exponent - 1);
}

static gboolean
attacks (NqSquare queen, NqSquare square)
{
  return square.row == queen.row ||
         (nq_square_attacks_in_row (queen, square.row) & nq_bit (square.column)) != 0;
}

static int
count_safe_squares (NqSquare queen, int size)
{
  int count = 0;

  for (int i = 0; i < size * size; i++)
    count += !attacks (queen, (NqSquare){ i / size, i % size });
  return count;
}

/* The percentage of runs from random boards that end in a solution. */
static gint64
count_share_solved (NqProgram program)
{
  NqRuns runs;

  program.start.rows = 0;
  program.seed = NQ_FIRST_SEED;
  nq_local_run (program, N_RUNS, &runs, &(NqJob){ 0 }, NULL);
  return (gint64) (100 * runs.solved + N_RUNS / 2) / N_RUNS;
}

static void
fill_in_square (GString *text, const char *name, NqSquare square)
{
  g_autofree char *pair = g_strdup_printf ("(%d, %d)", square.row, square.column);

  g_string_replace (text, name, pair, 0);
}

char *
nq_slide_write_text (const NqSlide *self)
{
  const NqStep *step = &self->step;
  int n = step->program.size;
  int r = self->square.row;
  int c = self->square.column;
  NqStep end = find_step ((NqProgram){ n, &nq_method_arrays }, NQ_GOAL_END);
  NqStep scanned =
      find_step ((NqProgram){ n, &nq_method_scan }, (NqGoal){ NQ_GOAL_STEP, step->number });
  const struct
  {
    const char *name;
    gint64 value;
  } figures[] = {
    { "{n}", n },
    { "{n-1}", n - 1 },
    { "{r}", r },
    { "{c}", c },
    { "{row}", nq_step_get_row (step, step->path.rows) },
    { "{struck}", step->domains.n_struck },
    { "{wiped}", step->domains.wiped_row },
    { "{queens}", self->screen->live_size },
    { "{h}", step->counts.h },
    { "{best}", step->counts.best },
    { "{moves}", (gint64) step->costs.moves },
    { "{sideways}", (gint64) step->program.parameters[NQ_SIDEWAYS] },
    { "{share}",
      strstr (self->screen->text, "{share}") != NULL ? count_share_solved (step->program) : 0 },
    { "{own-placements}", (gint64) find_step (step->program, NQ_GOAL_END).costs.placements },
    { "{rising}", r + c },
    { "{difference}", r - c },
    { "{falling}", n - 1 + r - c },
    { "{last}", 2 * n - 2 },
    { "{safe}", count_safe_squares (self->square, n) },
    { "{boards}", (gint64) raise_to (n, n) },
    { "{ruled-out}", (gint64) raise_to (n, n - r - 1) },
    { "{reads}", step->test.n_reads },
    { "{scan-reads}", scanned.test.n_reads },
    { "{tests}", (gint64) step->costs.tests },
    { "{solutions}", (gint64) end.costs.solutions },
    { "{all-tests}", (gint64) end.costs.tests },
    { "{placements}", (gint64) end.costs.placements },
  };
  GString *text = g_string_new (_ (self->screen->text));

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      g_autofree char *digits = g_strconcat (figures[i].value < 0 ? "-" : "",
                                             nq_number (ABS (figures[i].value)).text, NULL);

      g_string_replace (text, figures[i].name, digits, 0);
    }
  fill_in_square (text, "{square}", self->square);
  fill_in_square (text, "{queen}", step->test.attacker);
  return g_string_free (text, FALSE);
}

char *
nq_slide_judge (const NqSlide *self, NqSquare square)
{
  NqAsk ask = self->screen->ask;
  NqSquare own = self->square;
  int way = ask == NQ_ASK_FALLING ? -1 : 1;
  int sum = square.row + way * square.column;

  if (ask == NQ_ASK_NEXT_MOVE)
    return nq_guess_judge (&self->step, square);
  if (ask == NQ_ASK_BEST_MOVE)
    return nq_local_score (&self->step, square) == self->step.counts.best
               ? NULL
               : g_strdup_printf (_ ("That gives h = %d, and another square gives less."),
                                  nq_local_score (&self->step, square));
  if (nq_square_equal (square, own))
    return g_strdup (_ ("Choose another square than that one."));
  if (ask == NQ_ASK_SAFE)
    return attacks (own, square) ? g_strdup (_ ("She can reach that square in a straight line."))
                                 : NULL;
  if (ask == NQ_ASK_RISING_BELOW && square.row != own.row + 1)
    return g_strdup (_ ("Look in the row just under her."));
  if (sum == own.row + way * own.column)
    return NULL;
  return g_strdup_printf (_ ("That square has %s = %d, not %d."), way > 0 ? "r + c" : "r - c", sum,
                          own.row + way * own.column);
}
