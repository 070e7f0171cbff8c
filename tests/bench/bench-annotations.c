/* Times a frame of a presented board with many annotations. */
#include "draw/nq-painter.h"
#include "report.h"

#include <math.h>

#define SIDE 1080
#define N_FRAMES 50

static double
time_frame (int size)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (size);
  g_autofree NqScene *scene = g_new0 (NqScene, 1);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);
  gint64 start = 0;

  scene->position.size = size;
  for (int row = 0; row < size; row++)
    scene->position.queens[row] = nq_bit (g_rand_int_range (rand, 0, size));

  /* Half of them are arrows, which cost the most. */
  for (int i = 0; scene->annotations.length < 64; i++)
    nq_annotations_add (
        &scene->annotations,
        (NqAnnotation){ i % 2 == 0 ? NQ_ANNOTATION_ARROW : 1 + i / 2 % 4,
                        i / 2 % NQ_N_PENS,
                        { g_rand_int_range (rand, 0, size), g_rand_int_range (rand, 0, size) },
                        { g_rand_int_range (rand, 0, size), g_rand_int_range (rand, 0, size) },
                        "label" },
        NULL);

  /* The first frame loads the fonts. */
  for (int frame = -1; frame < N_FRAMES; frame++)
    {
      g_auto (NqCanvas) canvas = nq_canvas_begin (cr, &(NqLook){ 0 }, 1);

      start = frame == 0 ? g_get_monotonic_time () : start;
      nq_paint_scene (&canvas, scene, (NqRect){ 0, 0, SIDE, SIDE });
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return report_milliseconds_since (start) / N_FRAMES;
}

int
main (void)
{
  report_at_most ("a frame 1080 pixels high with 64 annotations, n = 8 or 32",
                  fmax (time_frame (8), time_frame (NQ_MAX_SIZE)), "ms", 16);
  return report_exit_status ();
}
