#include "draw/nq-code-figure.h"

/* In em, for a monospace font. */
#define LETTER_WIDTH 0.61
#define LINE_HEIGHT 1.25
#define MARGIN 0.5

#define LIT_ALPHA 0.2
#define MIN_EXCERPT 6 /* lines */

/* Blank lines part a listing's functions. Returns the lines of those that take part in @step, or
 * with none in any step. */
static GPtrArray *
choose_lines (GArray *listing, const NqStep *step)
{
  GPtrArray *chosen = g_ptr_array_new ();
  guint n_kept = 0;
  gboolean is_wanted = FALSE;

  for (guint i = 0; i < listing->len; i++)
    {
      NqListingLine *line = &g_array_index (listing, NqListingLine, i);
      gboolean is_blank = line->code[0] == '\0';

      if (!is_blank)
        g_ptr_array_add (chosen, line);
      is_wanted = !is_blank && (is_wanted || line->is_changed ||
                                (step != NULL ? nq_listing_line_runs (line, step)
                                              : (line->parts & ~NQ_PART_START) != 0));
      if (is_wanted)
        n_kept = chosen->len;
      if (is_blank)
        g_ptr_array_set_size (chosen, (int) n_kept);
    }
  g_ptr_array_set_size (chosen, (int) n_kept);
  if (step == NULL || n_kept >= MIN_EXCERPT)
    return chosen;
  g_ptr_array_unref (chosen);
  return choose_lines (listing, NULL);
}

static void
label_if_running (NqListingLine *line, const NqStep *step)
{
  g_autofree char *code = line->code;

  line->code = g_strconcat (code, nq_listing_line_runs (line, step) ? line->label : "", NULL);
}

/* With half its indentation, which leaves more of the width to the type. */
static const char *
get_text (const GPtrArray *lines, guint index)
{
  const char *code = ((const NqListingLine *) lines->pdata[index])->code;

  return code + strspn (code, " ") / 2;
}

void
nq_code_figure_paint (NqCanvas *canvas,
                      const NqStep *step,
                      NqLanguage language,
                      gboolean is_excerpt,
                      NqRect box)
{
  g_autoptr (GArray) listing = nq_listing_load (&step->program, language);
  g_autoptr (GPtrArray) lines = choose_lines (listing, is_excerpt ? step : NULL);
  NqTextStyle style = {
    .color = canvas->palette.strong_ink, .align = -1, .is_code = TRUE, .is_prose = TRUE
  };
  gsize indent = G_MAXSIZE;
  gsize longest = 0;
  double width;

  for (guint i = 0; i < lines->len; i++)
    {
      if (is_excerpt)
        label_if_running (lines->pdata[i], step);
      indent = MIN (indent, strspn (get_text (lines, i), " "));
      longest = MAX (longest, strlen (get_text (lines, i)));
    }
  width = LETTER_WIDTH * (double) (longest - indent) + 2 * MARGIN;
  style.size = MIN (box.width / width, box.height / (LINE_HEIGHT * lines->len));
  box = (NqRect){ box.x + (box.width - width * style.size) / 2,
                  box.y + (box.height - LINE_HEIGHT * lines->len * style.size) / 2,
                  width * style.size, LINE_HEIGHT * style.size };
  style.max_width = box.width - MARGIN * style.size;

  for (guint i = 0; i < lines->len; i++, box.y += box.height)
    {
      const NqListingLine *line = lines->pdata[i];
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
      nq_canvas_draw_text (canvas, get_text (lines, i) + indent,
                           (NqPoint){ box.x + MARGIN * style.size, box.y + box.height / 2 }, style);
    }
}
