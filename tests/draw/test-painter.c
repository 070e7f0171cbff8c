#include "draw/nq-memory-painter.h"
#include "draw/nq-painter.h"
#include "draw/nq-tree-map.h"
#include "support/oracle.h"
#include "support/programs.h"
#include "teach/nq-indexes.h"
#include "teach/nq-step-scene.h"
#include "trace/nq-methods.h"

static cairo_surface_t *
paint (const NqScene *scene, const NqLook *look, int side)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (surface);
  g_auto (NqCanvas) canvas = nq_canvas_begin (cr, look, 1);

  nq_paint_scene (&canvas, scene, (NqRect){ 0, 0, side, side });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static NqColor
color_at (cairo_surface_t *surface, double x, double y)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);

  return pixels[(int) y * cairo_image_surface_get_width (surface) + (int) x] & 0xffffff;
}

static void
test_squares_have_no_blurred_edges (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 60; round++)
    {
      NqScene scene = { .position.size = g_rand_int_range (rand, 1, 33) };
      NqLook look = { round % 4, round % 3 == 0, NQ_COORDINATES_FROM_0 };
      NqPalette palette = nq_look_get_palette (&look);
      int side = g_rand_int_range (rand, 120, 700);
      NqRect board = nq_geometry_fit (&scene, &look, (NqRect){ 0, 0, side, side }).board;
      cairo_surface_t *surface = paint (&scene, &look, side);

      g_assert_cmphex (color_at (surface, board.x + 1, board.y + 1), ==, palette.light_square);
      for (int i = 1; i < board.width - 1; i++)
        {
          NqColor color = color_at (surface, board.x + i, board.y + i * 0.7 + 1);

          g_assert_true (color == palette.light_square || color == palette.dark_square);
        }
      cairo_surface_destroy (surface);
    }
}

static void
test_queens_stand_on_their_squares (void)
{
  NqSolution solution = oracle_parse (oracle_landmarks[0].columns);
  NqScene scene = { .position = nq_position_from_solution (&solution) };
  NqLook look = { NQ_STYLE_PRINT };

  for (int side = 150; side <= 1200; side *= 2)
    {
      cairo_surface_t *surface = paint (&scene, &look, side);
      NqRect board = nq_geometry_fit (&scene, &look, (NqRect){ 0, 0, side, side }).board;

      for (int row = 0; row < 12; row++)
        for (int column = 0; column < 12; column++)
          {
            NqColor color = color_at (surface, board.x + (column + 0.5) * board.width / 12,
                                      board.y + (row + 0.55) * board.height / 12);

            g_assert_true ((color < 0x808080) == (solution.columns[row] == column));
          }
      cairo_surface_destroy (surface);
    }
}

/* Whether the step has this cell set, read straight from its memory. */
static gboolean
is_set (const NqStep *step, int grid, NqSquare cell)
{
  const NqMethod *method = step->program.method;

  if (method == &nq_method_scan)
    return nq_position_has_queen (&step->board, cell);
  if (method == &nq_method_columns)
    return cell.column < step->path.rows;
  if (method == &nq_method_arrays)
    return (step->flags.cells[grid] >> cell.column & 1) != 0;
  g_assert_true (method == &nq_method_bits);
  return ((grid < NQ_N_LINES ? step->words[step->path.rows].lines[grid]
                             : step->calls[step->path.rows].untried) &
          nq_bit (cell.column)) != 0;
}

/* Returns how many cells it looked at. */
static int
check_drawn_cells (const NqStep *step)
{
  NqLook look = { NQ_STYLE_PRINT };
  NqScene scene;
  cairo_surface_t *surface;
  NqRect box;
  int n_cells = 0;

  nq_step_scene_fill (&scene, step, (NqStepView){ NQ_SUMS_NONE });
  surface = paint (&scene, &look, 640);
  box = nq_geometry_fit (&scene, &look, (NqRect){ 0, 0, 640, 640 }).memory;
  for (int grid = 0; grid < scene.memory.n_grids; grid++)
    for (int i = 0; i < scene.memory.grids[grid].n_rows * scene.memory.grids[grid].n_columns; i++)
      {
        NqSquare cell = { i / scene.memory.grids[grid].n_columns,
                          i % scene.memory.grids[grid].n_columns };
        NqRect at = nq_memory_locate_cell (&scene.memory, box, grid, cell);

        if (at.width == 0)
          continue;
        n_cells++;
        g_assert_cmpint (color_at (surface, at.x + 0.17 * at.width, at.y + 0.72 * at.height) <
                             0xb0b0b0,
                         ==, is_set (step, grid, cell));
      }
  cairo_surface_destroy (surface);
  return n_cells;
}

static void
test_the_drawn_cells_equal_the_memory (void)
{
  for (int i = 0; i < N_PROGRAMS; i++)
    {
      NqStep step = nq_step_start (get_program (i, 4));
      const NqMethod *method = step.program.method;

      do
        g_assert_cmpint (check_drawn_cells (&step), ==,
                         method == &nq_method_columns  ? 4
                         : method == &nq_method_arrays ? 18
                                                       : 16);
      while (step.number < 50 && nq_step_advance (&step));
    }
}

static void
test_a_long_array_shows_the_part_around_its_index (void)
{
  NqStep step = nq_step_start ((NqProgram){ 32, &nq_method_arrays });
  NqScene scene;

  while (step.number < 600 && nq_step_advance (&step))
    {
      nq_step_scene_fill (&scene, &step, (NqStepView){ NQ_SUMS_NONE });
      for (int line = 0; line < NQ_N_LINES; line++)
        g_assert_cmpfloat (nq_memory_locate_cell (&scene.memory, (NqRect){ 0, 0, 300, 240 }, line,
                                                  (NqSquare){ 0, step.flags.indexes[line] })
                               .width,
                           >=, 20);
    }
}

static void
test_pointing_joins_squares_and_cells (void)
{
  NqStep step = nq_step_start ((NqProgram){ 4, &nq_method_arrays });
  NqScene scene;

  nq_step_scene_fill (&scene, &step, (NqStepView){ NQ_SUMS_FALLING });
  g_assert_cmpstr (scene.labels[2][1], ==, "4");
  nq_indexes_point_at_cell (&scene, NQ_LINE_RISING, 2);
  g_assert_cmpmem (scene.marks[NQ_MARK_BADGE + NQ_LINE_RISING], 16, ((guint32[]){ 4, 2, 1, 0 }),
                   16);

  nq_indexes_point_at_square (&scene, (NqSquare){ 2, 1 });
  g_assert_cmpstr (scene.memory.grids[NQ_LINE_RISING].sum, ==, "2 + 1 = 3");
  g_assert_cmpstr (scene.memory.grids[NQ_LINE_FALLING].sum, ==, "3 + 2 - 1 = 4");
}

/* The first solution for 4 queens ends in the last row. */
static void
test_the_tree_fills_a_panel_of_any_size (void)
{
  NqStep step = nq_step_start ((NqProgram){ 4, &nq_method_arrays });
  g_autoptr (NqTree) tree = NULL;

  while (step.kind != NQ_STEP_SOLUTION)
    g_assert_true (nq_step_advance (&step));
  tree = nq_tree_new_growing (&step);
  for (int side = 250; side <= 2000; side *= 2)
    {
      NqRect box = { 0, 0, side, side };
      int lowest = 0;

      for (int y = 0; y < side; y += side / 50)
        for (int x = 0; x < side; x += side / 50)
          if (nq_tree_map_pick (tree, box, (NqPoint){ x, y }) == (int) tree->current)
            lowest = y;
      g_assert_cmpint (lowest, >, side * 3 / 4);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painter/squares-have-no-blurred-edges", test_squares_have_no_blurred_edges);
  g_test_add_func ("/painter/queens-stand-on-their-squares", test_queens_stand_on_their_squares);

  g_test_add_func ("/painter/pointing-joins-squares-and-cells",
                   test_pointing_joins_squares_and_cells);
  g_test_add_func ("/painter/the-drawn-cells-equal-the-memory",
                   test_the_drawn_cells_equal_the_memory);
  g_test_add_func ("/painter/a-long-array-shows-the-part-around-its-index",
                   test_a_long_array_shows_the_part_around_its_index);
  g_test_add_func ("/painter/the-tree-fills-a-panel-of-any-size",
                   test_the_tree_fills_a_panel_of_any_size);
  return g_test_run ();
}
