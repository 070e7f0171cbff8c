#include "draw/nq-code-figure.h"

/* In em, for a monospace font. */
#define LETTER_WIDTH 0.61
#define LINE_HEIGHT 1.25
#define MARGIN 0.5

#define LIT_ALPHA 0.2

void
nq_code_figure_paint (NqCanvas *canvas,
                      const NqStep *step,
                      NqLanguage language,
                      gboolean is_excerpt,
                      NqRect box)
{
  g_autoptr (GArray) lines = nq_listing_load_for_figure (step, language, is_excerpt);
  NqTextStyle style = {
    .color = canvas->palette.strong_ink, .align = -1, .is_code = TRUE, .is_prose = TRUE
  };
  gsize longest = 0;
  double width;

  for (guint i = 0; i < lines->len; i++)
    longest = MAX (longest, strlen (g_array_index (lines, NqListingLine, i).code));
  width = LETTER_WIDTH * (double) longest + 2 * MARGIN;
  style.size = MIN (box.width / width, box.height / (LINE_HEIGHT * lines->len));
  box = (NqRect){ box.x + (box.width - width * style.size) / 2,
                  box.y + (box.height - LINE_HEIGHT * lines->len * style.size) / 2,
                  width * style.size, LINE_HEIGHT * style.size };
  style.max_width = box.width - MARGIN * style.size;

  for (guint i = 0; i < lines->len; i++, box.y += box.height)
    {
      const NqListingLine *line = &g_array_index (lines, NqListingLine, i);
      gboolean runs = nq_listing_line_runs (line, step);

      if (runs || line->is_changed)
        {
          nq_canvas_add_rect (canvas, box);
          nq_canvas_set_color (
              canvas, line->is_changed ? canvas->palette.bad_ink : canvas->palette.highlight,
              LIT_ALPHA);
          cairo_fill (canvas->cr);
        }
      if (runs)
        {
          nq_canvas_add_rect (canvas, (NqRect){ box.x, box.y, 0.2 * style.size, box.height });
          nq_canvas_set_color (canvas, canvas->palette.highlight, 1);
          cairo_fill (canvas->cr);
        }
      nq_canvas_draw_text (canvas, line->code,
                           (NqPoint){ box.x + MARGIN * style.size, box.y + box.height / 2 }, style);
    }
}
