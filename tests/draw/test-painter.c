#include "draw/nq-painter.h"
#include "support/oracle.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painter/squares-have-no-blurred-edges", test_squares_have_no_blurred_edges);
  g_test_add_func ("/painter/queens-stand-on-their-squares", test_queens_stand_on_their_squares);

  return g_test_run ();
}
