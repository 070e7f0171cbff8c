#include "config.h"

#include "lesson/nq-narration.h"

#include "lesson/nq-sentences.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

/* Adds a sentence. */
G_GNUC_PRINTF (2, 3)
static void
say (GString *text, const char *format, ...)
{
  va_list arguments;

  /* Chinese and Japanese full stops bring their own space. */
  if (text->len > 0 && !g_str_has_suffix (text->str, "。"))
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static char *
narrate (const NqStep *step, gboolean tells_dead_end)
{
  g_autofree char *event = nq_sentences_describe (step);
  GString *text = g_string_new (event);
  guint64 solutions = step->costs.solutions;

  if (step->test.result == NQ_TEST_OUT_OF_RANGE || step->program.method->family == NQ_FAMILY_LOCAL)
    return g_string_free (text, FALSE);
  if (step->is_dead_end && tells_dead_end && step->kind != NQ_STEP_WIPEOUT)
    say (text, _ ("Row %d is a dead end."), step->path.rows);
  if (step->is_last)
    say (text,
         ngettext ("The search is over, with %s solution.",
                   "The search is over, with %s solutions.", nq_plural (solutions)),
         nq_number (solutions).text);
  return g_string_free (text, FALSE);
}

char *
nq_narrate_step (const NqStep *step)
{
  return narrate (step, TRUE);
}

char *
nq_narrate_step_for_guessing (const NqStep *step)
{
  return narrate (step, FALSE);
}

static char *
describe_call (const NqStep *step, int row)
{
  NqPrefix node = nq_step_get_node (step);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "solve(r = %d)", row);
  if (step->program.method->memory == NQ_MEMORY_DOMAINS)
    g_string_printf (text,
                     row < node.rows || step->calls[row].untried != 0 ? "solve(left)  r = %d"
                                                                      : "solve(left)",
                     nq_step_get_row (step, row));
  if (step->program.method->memory == NQ_MEMORY_WORDS)
    {
      const guint32 *words = step->words[row].lines;

      g_string_append_printf (text, "  columns = %u, rising = %u, falling = %u",
                              words[NQ_LINE_COLUMN], words[NQ_LINE_RISING], words[NQ_LINE_FALLING]);
      if (row < step->program.size)
        g_string_append_printf (text, ", free = %u", step->calls[row].untried);
    }
  else if (row < node.rows)
    g_string_append_printf (text, "  c = %d", node.columns[row]);
  return g_string_free (text, FALSE);
}

GStrv
nq_narrate_stack (const NqStep *step)
{
  /* A method that looks ahead calls again only once it has crossed out. */
  gboolean waits = step->program.method->memory == NQ_MEMORY_DOMAINS &&
                   (step->kind == NQ_STEP_PLACE || step->kind == NQ_STEP_WIPEOUT);
  int n_calls = step->path.rows + !waits;
  GStrv calls = g_new0 (char *, n_calls + 1);

  for (int row = 0; row < n_calls; row++)
    calls[row] = describe_call (step, row);
  return calls;
}

void
nq_narrate_totals (const NqStep *step, NqTotalLine *totals)
{
  NqFamily family = step->program.method->family;

  if (family == NQ_FAMILY_BACKTRACKING)
    {
      *totals++ = (NqTotalLine){ _ ("Tests"), step->costs.tests };
      *totals++ = (NqTotalLine){ _ ("Reads"), step->costs.reads };
    }
  if (family == NQ_FAMILY_LOOKING_AHEAD)
    *totals++ = (NqTotalLine){ _ ("Checks"), step->costs.checks };
  *totals++ = family == NQ_FAMILY_LOCAL ? (NqTotalLine){ _ ("Moves"), step->costs.moves }
                                        : (NqTotalLine){ _ ("Placements"), step->costs.placements };
  *totals = (NqTotalLine){ C_ ("total", "Solutions"), step->costs.solutions };
}
