#include "draw/nq-stamp.h"

#include <math.h>

/* Cairo 1.16 aborts when it paints a recording at a scale that rounds to 0 in 256ths. So a stamp
 * is recorded only a few times larger than it is used, and a tiny one is not made at all. */
#define PIXELS_PER_UNIT 16
#define MAX_UNITS 1024
#define MIN_STAMP_PIXELS 20

/* What a vector surface holds for an empty stamp, and for each use of one. */
#define RECORDING_BYTES 2000
#define USE_BYTES 480

/* Cairo 1.16's SVG surface never lets go of a source, so the stamp is emptied by hand. */
static void
stamp_free (gpointer stamp)
{
  cairo_surface_finish (stamp);
  cairo_surface_destroy (stamp);
}

static cairo_surface_t *
record (NqCanvas *canvas, NqRect box, int units, NqStampFunc func, gconstpointer data)
{
  double scale = units / box.width;
  cairo_surface_t *stamp = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, units, ceil (box.height * scale) });
  double outer_grain = canvas->grain;
  cairo_t *outer_cr = canvas->cr;

  canvas->grain = units / nq_canvas_count_pixels (canvas, box.width);
  canvas->cr = cairo_create (stamp);
  cairo_scale (canvas->cr, scale, scale);
  cairo_translate (canvas->cr, -box.x, -box.y);
  func (canvas, box, data);
  cairo_destroy (canvas->cr);
  canvas->cr = outer_cr;
  canvas->grain = outer_grain;
  return stamp;
}

void
nq_stamp (NqCanvas *canvas,
          NqRect box,
          NqStampFunc func,
          gconstpointer data,
          const char *name_format,
          ...)
{
  g_autoptr (GString) name = NULL;
  cairo_surface_t *stamp;
  int units;
  va_list arguments;

  if (canvas->scale > 0 ||
      nq_canvas_count_pixels (canvas, MIN (box.width, box.height)) < MIN_STAMP_PIXELS)
    {
      func (canvas, box, data);
      return;
    }

  units =
      1 << g_bit_storage ((gulong) (nq_canvas_count_pixels (canvas, box.width) / PIXELS_PER_UNIT));
  units = MIN (units, MAX_UNITS);
  name = g_string_new (NULL);
  va_start (arguments, name_format);
  g_string_append_vprintf (name, name_format, arguments);
  va_end (arguments);
  g_string_append_printf (name, " at %d by %.3f", units, box.height / box.width);

  if (canvas->stamps == NULL)
    canvas->stamps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, stamp_free);
  stamp = g_hash_table_lookup (canvas->stamps, name->str);
  if (stamp == NULL)
    {
      stamp = record (canvas, box, units, func, data);
      g_hash_table_insert (canvas->stamps, g_strdup (name->str), stamp);
      canvas->held += RECORDING_BYTES;
    }

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, box.x, box.y);
  cairo_scale (canvas->cr, box.width / units, box.width / units);
  cairo_set_source_surface (canvas->cr, stamp, 0, 0);
  cairo_paint (canvas->cr);
  cairo_restore (canvas->cr);
  canvas->held += USE_BYTES;
}
