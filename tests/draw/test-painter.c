#include "draw/nq-memory.h"
#include "draw/nq-painter.h"
#include "draw/nq-step-scene.h"
#include "support/oracle.h"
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

static void
test_the_drawn_arrays_agree_with_every_step (void)
{
  NqStep step = nq_step_start ((NqProgram){ 5, &nq_method_arrays });
  NqLook look = { NQ_STYLE_PRINT };

  do
    {
      gboolean flags[NQ_N_LINES][9] = { { FALSE } };
      cairo_surface_t *surface;
      NqGeometry geometry;
      NqScene scene;

      nq_step_scene_fill (&scene, &step, NQ_SUMS_NONE, FALSE);
      surface = paint (&scene, &look, 420);
      geometry = nq_geometry_fit (&scene, &look, (NqRect){ 0, 0, 420, 420 });
      for (int row = 0; row < step.path.rows; row++)
        {
          int column = step.path.columns[row];

          flags[NQ_LINE_COLUMN][column] = flags[NQ_LINE_RISING][row + column] =
              flags[NQ_LINE_FALLING][4 + row - column] = TRUE;
        }

      for (NqLine line = 0; line < NQ_N_LINES; line++)
        for (int index = 0; index < (line == NQ_LINE_COLUMN ? 5 : 9); index++)
          {
            NqPoint center = nq_memory_get_cell_center (&geometry, line, index);

            g_assert_true ((color_at (surface, center.x + 0.15 * geometry.square, center.y) <
                            0x808080) == flags[line][index]);
          }
      cairo_surface_destroy (surface);
    }
  while (nq_step_advance (&step));
}

static void
test_pointing_joins_squares_and_cells (void)
{
  NqStep step = nq_step_start ((NqProgram){ 4, &nq_method_arrays });
  NqGeometry geometry;
  NqScene scene;

  nq_step_scene_fill (&scene, &step, NQ_SUMS_FALLING, FALSE);
  g_assert_cmpstr (scene.labels[2][1], ==, "4");
  geometry = nq_geometry_fit (&scene, &(NqLook){ 0 }, (NqRect){ 0, 0, 500, 500 });
  nq_memory_point_at (&scene, &geometry, nq_memory_get_cell_center (&geometry, NQ_LINE_RISING, 2));
  g_assert_cmpmem (scene.marks[NQ_MARK_LIT], 16, ((guint32[]){ 4, 2, 1, 0 }), 16);

  nq_memory_point_at (&scene, &geometry, nq_geometry_get_center (&geometry, (NqSquare){ 2, 1 }));
  g_assert_cmpmem (scene.memory.lit, 24, ((guint64[]){ 1 << 1, 1 << 3, 1 << 4 }), 24);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painter/squares-have-no-blurred-edges", test_squares_have_no_blurred_edges);
  g_test_add_func ("/painter/queens-stand-on-their-squares", test_queens_stand_on_their_squares);

  g_test_add_func ("/painter/the-drawn-arrays-agree-with-every-step",
                   test_the_drawn_arrays_agree_with_every_step);
  g_test_add_func ("/painter/pointing-joins-squares-and-cells",
                   test_pointing_joins_squares_and_cells);
  return g_test_run ();
}
