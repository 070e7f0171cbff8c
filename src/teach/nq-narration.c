#include "teach/nq-narration.h"

#include "teach/nq-teachings.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

void
nq_narration_add (GString *text, const char *format, ...)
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
narrate (const NqStep *step, gboolean is_for_guessing)
{
  const NqTeaching *teaching = nq_step_get_teaching (step);
  g_autofree char *event = is_for_guessing && teaching->describe_for_guessing != NULL
                               ? teaching->describe_for_guessing (step)
                               : teaching->describe (step);
  GString *text = g_string_new (event);
  guint64 solutions = step->costs.solutions;

  if (step->test.result == NQ_TEST_OUT_OF_RANGE || !teaching->has_tree || teaching->is_foreign)
    return g_string_free (text, FALSE);
  if (step->is_dead_end && !is_for_guessing && step->kind != NQ_STEP_WIPEOUT)
    nq_narration_add (text, _ ("Row %d is a dead end."), step->path.rows);
  if (step->is_last)
    nq_narration_add (text,
                      ngettext ("The search is over, with %s solution.",
                                "The search is over, with %s solutions.", nq_plural (solutions)),
                      nq_number (solutions).text);
  return g_string_free (text, FALSE);
}

char *
nq_narrate_step (const NqStep *step)
{
  return narrate (step, FALSE);
}

char *
nq_narrate_step_for_guessing (const NqStep *step)
{
  return narrate (step, TRUE);
}

char *
nq_narrate_level (const NqProgram *program, int depth)
{
  NqSquare printed = nq_program_print_square (program, (NqSquare){ depth, 0 });

  if (nq_program_get_teaching (program)->picks_rows)
    return g_strdup_printf (_ ("Queen %d"), depth + 1);
  return nq_program_fills_columns (program) ? g_strdup_printf (_ ("Column %d"), printed.column)
                                            : g_strdup_printf (_ ("Row %d"), printed.row);
}

GStrv
nq_narrate_stack (const NqStep *step)
{
  const NqTeaching *teaching = nq_step_get_teaching (step);
  GStrv calls = g_new0 (char *, step->path.rows + 2);

  for (int depth = 0; depth <= step->path.rows && teaching->has_tree; depth++)
    calls[depth] = teaching->describe_call (step, depth);
  return calls;
}

void
nq_narrate_totals (const NqStep *step, NqTotalLine *totals)
{
  static const char *const names[NQ_N_COSTS] = { N_ ("Tests"), N_ ("Reads"), N_ ("Checks"),
                                                 N_ ("Placements"), N_ ("Moves") };

  for (NqCost cost = 0; cost < NQ_N_COSTS; cost++)
    if (nq_step_get_teaching (step)->totals >> cost & 1)
      *totals++ = (NqTotalLine){ _ (names[cost]), nq_costs_get (&step->costs, cost) };
  *totals = (NqTotalLine){ nq_step_get_teaching (step)->is_foreign ? _ ("Full boards")
                                                                   : C_ ("total", "Solutions"),
                           step->costs.solutions };
}

char *
nq_runs_describe (const NqRuns *runs)
{
  if (runs->solved == 0)
    return g_strdup_printf (_ ("None of %s runs was solved."), nq_number (runs->runs).text);
  return g_strdup_printf (_ ("%s of %s runs solved (%.0f%%), in %.1f moves on average."),
                          nq_number (runs->solved).text, nq_number (runs->runs).text,
                          100.0 * (double) runs->solved / (double) runs->runs,
                          (double) runs->moves_when_solved / (double) runs->solved);
}
