/* The comparison's two charts, against searches that are written out here. */

#include "draw/nq-chart-painter.h"
#include "support/oracle.h"
#include "teach/nq-comparison-scene.h"

#define MAX_SIZE 9

typedef struct
{
  int size;
  gboolean to_first;
  gboolean looks_ahead;
  gboolean takes_fewest;

  int columns[MAX_SIZE]; /* −1 for a row with no queen */
  gboolean is_done;
  int placed;
  int tests;
  int squares_read;
  int queens_read;
  int flags_read;
} Search;

/* Whether a queen stands on the line through a square that goes @slope columns across a row. */
static gboolean
is_taken (const Search *self, int row, int column, int slope)
{
  for (int other = 0; other < self->size; other++)
    if (self->columns[other] >= 0 && self->columns[other] == column + slope * (other - row))
      return TRUE;
  return FALSE;
}

static gboolean
is_safe (const Search *self, int row, int column)
{
  return !is_taken (self, row, column, 0) && !is_taken (self, row, column, -1) &&
         !is_taken (self, row, column, 1);
}

static int
count_safe (const Search *self, int row)
{
  int n = 0;

  for (int column = 0; column < self->size; column++)
    n += is_safe (self, row, column);
  return n;
}

/* Each way stops at the first queen that it finds, as its listing does. */
static void
count_reads (Search *self, int row, int column)
{
  gboolean found = FALSE;

  self->tests++;
  self->flags_read += is_taken (self, row, column, 0)    ? 1
                      : is_taken (self, row, column, -1) ? 2
                                                         : 3;
  for (int i = 0; i < row && !found; i++, self->queens_read++)
    found = self->columns[i] == column || ABS (self->columns[i] - column) == row - i;

  for (int i = 0; i < 3 * row; i++)
    {
      int up = i / 3 + 1;
      int r = i % 3 == 0 ? i / 3 : row - up;
      int c = (const int[]){ column, column - up, column + up }[i % 3];

      self->squares_read += c >= 0 && c < self->size;
      if (c >= 0 && self->columns[r] == c)
        break;
    }
}

static void
solve (Search *self, int depth)
{
  int row = -1;

  for (int r = 0; r < self->size; r++)
    if (self->columns[r] >= 0)
      continue;
    else if (self->looks_ahead && count_safe (self, r) == 0)
      return;
    else if (row < 0 || (self->takes_fewest && count_safe (self, r) < count_safe (self, row)))
      row = r;
  self->is_done = depth == self->size && self->to_first;

  for (int column = 0; row >= 0 && column < self->size && !self->is_done; column++)
    {
      if (!self->looks_ahead)
        count_reads (self, row, column);
      if (!is_safe (self, row, column))
        continue;
      self->placed++;
      self->columns[row] = column;
      solve (self, depth + 1);
      self->columns[row] = -1;
    }
}

static Search
run (Search search)
{
  memset (search.columns, -1, sizeof search.columns);
  solve (&search, 0);
  return search;
}

/* The mean number of queens that appear on a square, as one who watches the board counts them. */
static double
watch (const char *method, int size)
{
  NqProgram program = nq_teaching_make_program (nq_teachings_find (method), size);
  int n_queens = 0;

  for (int n_solved = 0; n_solved < 10; program.seed++)
    {
      NqStep step = nq_step_start (program);

      for (NqPosition before = step.board; nq_step_advance (&step); before = step.board)
        for (int row = 0; row < size; row++)
          n_queens += step.board.queens[row] != before.queens[row];
      n_solved += step.kind == NQ_STEP_SOLUTION;
    }
  return n_queens / 10.0;
}

static void
assert_point (const NqChart *chart, const char *name, int size, double expected)
{
  const NqSeries *line = chart->series;

  while (!g_str_equal (line->name, name))
    g_assert_true (++line < chart->series + chart->n_series);
  g_assert_cmpint (chart->first_x + line->length - 1, ==, chart->last_x);
  g_assert_cmpfloat_with_epsilon (line->values[size - chart->first_x] / expected, 1, 1e-6);
  g_assert_cmpfloat (expected, <=, chart->top);
}

static void
test_the_charts_have_what_plain_searches_count (gconstpointer data)
{
  gboolean to_first = GPOINTER_TO_INT (data);
  NqComparison comparison = { to_first, MAX_SIZE };
  g_autofree NqScene *scene = g_new (NqScene, 1);
  const NqChart *queens = &scene->memory.chart;
  const NqChart *reads = &scene->second_chart;

  while (!nq_comparison_is_complete (&comparison))
    g_assert_true (nq_comparison_extend (&comparison, &(NqJob){ 0 }, NULL));
  nq_comparison_scene_fill (scene, &comparison);
  g_assert_cmpint (queens->n_series, ==, to_first ? 6 : 3);
  g_assert_cmpint (reads->n_series, ==, 4);

  for (int size = 4; size <= MAX_SIZE; size++)
    {
      Search plain = run ((Search){ size, to_first });

      assert_point (queens, "Backtracking", size, plain.placed);
      assert_point (queens, "Forward Checking", size,
                    run ((Search){ size, to_first, TRUE }).placed);
      assert_point (queens, "Fewest Squares First", size,
                    run ((Search){ size, to_first, TRUE, TRUE }).placed);
      assert_point (reads, "Scan the Board", size, (double) plain.squares_read / plain.tests);
      assert_point (reads, "List of Columns", size, (double) plain.queens_read / plain.tests);
      assert_point (reads, "Three Arrays", size, (double) plain.flags_read / plain.tests);
      assert_point (reads, "Bit Masks", size, 3.0 / size);
      if (!to_first)
        continue;
      assert_point (queens, "Hill Climbing", size, watch ("hill-climbing", size));
      assert_point (queens, "Min-Conflicts", size, watch ("min-conflicts", size));
      assert_point (queens, "Simulated Annealing", size, watch ("annealing", size));
    }

  /* One line stands for all of these. */
  for (int i = 0; nq_teachings[i] != NULL; i++)
    if (nq_teachings[i]->method->is_textbook)
      g_assert_cmpfloat (comparison.work[i][8 - NQ_FIRST_COMPARED].queens, ==,
                         to_first ? 113 : 2056);
}

static void
test_labels_keep_apart_and_move_only_if_they_must (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  double crowded[] = { 0, 0, 9, 9, 14, 20, 20 };

  nq_chart_spread_labels (crowded, G_N_ELEMENTS (crowded), 2, 0, 20);
  g_assert_cmpmem (crowded, sizeof crowded, ((const double[]){ 0, 2, 8, 10, 14, 18, 20 }),
                   sizeof crowded);

  for (int trial = 0; trial < 1000; trial++)
    {
      int n = g_rand_int_range (rand, 1, NQ_MAX_SERIES + 1);
      double heights[NQ_MAX_SERIES] = { 0 };
      double max;

      for (int i = 1; i < n; i++)
        heights[i] = heights[i - 1] + g_rand_double_range (rand, 0, 2);
      max = heights[n - 1];
      nq_chart_spread_labels (heights, n, 1, 0, max);
      g_assert_cmpfloat (heights[n - 1], <, max + 1e-9);
      for (int i = 1; i < n; i++)
        g_assert_cmpfloat (heights[i] - heights[i - 1], >, 1 - 1e-9);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/comparison/the-charts-have-what-plain-searches-count/first",
                        GINT_TO_POINTER (TRUE), test_the_charts_have_what_plain_searches_count);
  g_test_add_data_func ("/comparison/the-charts-have-what-plain-searches-count/all",
                        GINT_TO_POINTER (FALSE), test_the_charts_have_what_plain_searches_count);
  g_test_add_func ("/comparison/labels-keep-apart-and-move-only-if-they-must",
                   test_labels_keep_apart_and_move_only_if_they_must);
  return g_test_run ();
}
