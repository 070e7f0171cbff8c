#include "draw/nq-canvas.h"

#include "draw/nq-prose.h"

#include <math.h>

/* Text is laid out unhinted at one size and then scaled, so that it
 * falls in the same place at every resolution and in every format. */
#define LAYOUT_SIZE 64.0

/* Cairo stores coordinates in steps of this. */
#define VECTOR_GRAIN (1.0 / 256)

/* What a vector surface holds for a fill or a stroke, a point of its path, and a letter. */
#define STROKE_BYTES 1000
#define POINT_BYTES 12
#define LETTER_BYTES 50

/* Stamps serve later pages too, until this much has been drawn. */
#define MAX_HELD_ACROSS_PAGES (16 << 20)

NqCanvas
nq_canvas_begin (cairo_t *cr, const NqLook *look, double scale)
{
  return (NqCanvas){ cr, *look, nq_look_get_palette (look), scale, .grain = VECTOR_GRAIN };
}

void
nq_canvas_end (NqCanvas *self)
{
  g_clear_object (&self->layout);
  g_clear_pointer (&self->stamps, g_hash_table_unref);
}

void
nq_canvas_show_page (NqCanvas *self)
{
  cairo_show_page (self->cr);
  if (self->held < MAX_HELD_ACROSS_PAGES)
    return;
  g_clear_pointer (&self->stamps, g_hash_table_unref);
  self->held = 0;
}

double
nq_canvas_count_pixels (const NqCanvas *self, double length)
{
  double across = 0;

  if (self->scale > 0)
    return length * self->scale;
  cairo_user_to_device_distance (self->cr, &length, &across);
  return hypot (length, across) / self->grain;
}

void
nq_canvas_set_color (NqCanvas *self, NqColor color, double alpha)
{
  cairo_set_source_rgba (self->cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, alpha);
  self->held += STROKE_BYTES;
}

static double
snap (const NqCanvas *self, double position)
{
  /* The nudge makes neighbours agree on an edge that lies halfway between two pixels. */
  return self->scale > 0 ? round (position * self->scale + 1e-6) / self->scale : position;
}

NqRect
nq_canvas_snap (const NqCanvas *self, NqRect rect)
{
  double x = snap (self, rect.x);
  double y = snap (self, rect.y);

  return (NqRect){ x, y, snap (self, rect.x + rect.width) - x,
                   snap (self, rect.y + rect.height) - y };
}

void
nq_canvas_add_rect (NqCanvas *self, NqRect rect)
{
  rect = nq_canvas_snap (self, rect);
  cairo_rectangle (self->cr, rect.x, rect.y, rect.width, rect.height);
  self->held += 5 * POINT_BYTES;
}

void
nq_canvas_add_circle (NqCanvas *self, NqPoint center, double radius)
{
  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, center.x, center.y, radius, 0, 2 * G_PI);
  self->held += 14 * POINT_BYTES;
}

void
nq_canvas_add_line (NqCanvas *self, NqPoint from, NqPoint to)
{
  cairo_move_to (self->cr, from.x, from.y);
  cairo_line_to (self->cr, to.x, to.y);
  self->held += 2 * POINT_BYTES;
}

void
nq_canvas_stroke (NqCanvas *self, double width)
{
  cairo_set_line_width (self->cr, self->scale > 0 ? MAX (width, 1 / self->scale) : width);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (self->cr);
}

void
nq_canvas_stroke_dotted (NqCanvas *self, double width)
{
  cairo_set_dash (self->cr, (const double[]){ 0.5 * width, 2.2 * width }, 2, 0);
  nq_canvas_stroke (self, width);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

static PangoLayout *
create_layout (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  g_object_unref (context);
  return layout;
}

static PangoLayout *
lay_out (NqCanvas *self, const char *text, const NqTextStyle *style, double wrap_width)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autoptr (PangoAttrList) attributes =
      style->is_prose ? nq_prose_get_attributes (text, style->is_code, &self->palette) : NULL;

  if (self->layout == NULL)
    self->layout = create_layout ();
  pango_font_description_set_family_static (font, style->is_code ? "monospace" : "sans-serif");
  pango_font_description_set_weight (font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (self->layout, font);
  pango_layout_set_width (self->layout,
                          wrap_width > 0 ? pango_units_from_double (MIN (wrap_width, 1e6)) : -1);
  pango_layout_set_text (self->layout, text, -1);
  pango_layout_set_attributes (self->layout, attributes);
  self->held += strlen (text) * LETTER_BYTES;
  return self->layout;
}

void
nq_canvas_draw_text (NqCanvas *self, const char *text, NqPoint point, NqTextStyle style)
{
  PangoLayout *layout = lay_out (self, text, &style, 0);
  double zoom = style.size / LAYOUT_SIZE;
  double width;
  int pango_width;

  pango_layout_get_size (layout, &pango_width, NULL);
  width = pango_units_to_double (pango_width);
  if (style.max_width > 0 && width * zoom > style.max_width)
    zoom = style.max_width / width;
  if (zoom < 1e-4)
    return;

  cairo_save (self->cr);
  cairo_translate (self->cr, point.x, point.y);
  cairo_scale (self->cr, zoom, zoom);
  nq_canvas_set_color (self, style.color, 1);
  /* Digits and capitals are about 0.72 em tall. */
  cairo_move_to (self->cr, -width * (style.align + 1) / 2, 0.36 * LAYOUT_SIZE);
  pango_cairo_show_layout_line (self->cr, pango_layout_get_line_readonly (layout, 0));
  cairo_new_path (self->cr);
  cairo_restore (self->cr);
}

double
nq_canvas_measure_text (NqCanvas *self, const char *text, NqTextStyle style)
{
  int pango_width;
  double width;

  pango_layout_get_size (lay_out (self, text, &style, 0), &pango_width, NULL);
  width = pango_units_to_double (pango_width) * style.size / LAYOUT_SIZE;
  return style.max_width > 0 ? MIN (width, style.max_width) : width;
}

void
nq_canvas_draw_paragraph (NqCanvas *self, const char *text, NqRect box, NqTextStyle style)
{
  for (double zoom = style.size / LAYOUT_SIZE; zoom > 1e-4;)
    {
      PangoLayout *layout = lay_out (self, text, &style, box.width / zoom);
      int pango_height;
      double height;

      pango_layout_get_size (layout, NULL, &pango_height);
      height = pango_units_to_double (pango_height) * zoom;
      if (height > box.height)
        {
          zoom *= 0.9;
          continue;
        }

      cairo_save (self->cr);
      cairo_translate (self->cr, box.x, box.y + (box.height - height) / 2);
      cairo_scale (self->cr, zoom, zoom);
      nq_canvas_set_color (self, style.color, 1);
      pango_cairo_show_layout (self->cr, layout);
      cairo_new_path (self->cr);
      cairo_restore (self->cr);
      return;
    }
}
