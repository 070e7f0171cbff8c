#include "config.h"

#include "cli/nq-cli-job.h"
#include "cli/nq-cli-options.h"
#include "core/nq-seek.h"
#include "io/nq-output.h"

#include <glib/gi18n.h>

#define FLUSH_BYTES 65536

static void
append_step (GString *text, const NqTrace *trace)
{
  static const char *const verbs[] = {
    [NQ_STEP_TEST] = "test", [NQ_STEP_PLACE] = "place", [NQ_STEP_REMOVE] = "remove"
  };

  g_string_append_printf (text, "%" G_GUINT64_FORMAT "\t", nq_trace_get_step (trace));
  if (trace->kind == NQ_STEP_SOLUTION)
    g_string_append_printf (text, "solution %" G_GUINT64_FORMAT, trace->costs.solutions);
  else
    g_string_append_printf (text, "%s %d,%d", verbs[trace->kind], trace->square.row,
                            trace->square.column);

  if (trace->kind == NQ_STEP_TEST)
    {
      NqProbe probe = nq_probe (&trace->queens, trace->size, trace->square, trace->method);

      if (probe.attacked)
        g_string_append_printf (text, " attacked %d,%d", probe.attacker.row, probe.attacker.column);
      else
        g_string_append (text, " free");
    }
  g_string_append_c (text, '\n');
}

static gboolean
print_steps (NqTrace trace, NqRange range, NqCliJob *job, GError **error)
{
  g_autoptr (NqOutput) output = nq_output_open_stdout ();
  g_autoptr (GString) text = g_string_new (NULL);

  if (!nq_trace_seek (&trace, (NqGoal){ NQ_GOAL_STEP, range.first - 1 }, &job->job, error))
    return FALSE;
  nq_cli_job_finish (job);

  for (guint64 i = 0; i < range.limit && nq_trace_forward (&trace); i++)
    {
      append_step (text, &trace);
      if (text->len < FLUSH_BYTES)
        continue;
      if (!nq_output_write (output, text->str, text->len, error))
        return FALSE;
      g_string_truncate (text, 0);
    }
  return nq_output_write (output, text->str, text->len, error);
}

static void
append_total (GString *text, const char *key, guint64 value, gboolean exists)
{
  if (exists)
    g_string_append_printf (text, "%s: %" G_GUINT64_FORMAT "\n", key, value);
  else
    g_string_append_printf (text, "%s: none\n", key);
}

/* Sums up the search from its start to the end of @range. */
static gboolean
print_summary (NqTrace trace, NqRange range, NqCliJob *job, GError **error)
{
  guint64 last = range.first - 1 + MIN (range.limit, G_MAXUINT64 - range.first);
  g_autoptr (GString) text = g_string_new (NULL);
  NqTrace first = trace;
  gboolean solved;

  if (!nq_trace_seek (&trace, (NqGoal){ NQ_GOAL_STEP, last }, &job->job, error))
    return FALSE;
  solved = trace.costs.solutions > 0;
  if (solved && !nq_trace_seek (&first, (NqGoal){ NQ_GOAL_SOLUTION, 1 }, &job->job, error))
    return FALSE;
  nq_cli_job_finish (job);

  append_total (text, "steps", nq_trace_get_step (&trace), TRUE);
  append_total (text, "tests", nq_trace_get_tests (&trace), TRUE);
  append_total (text, "reads", nq_trace_get_reads (&trace), TRUE);
  append_total (text, "placements", trace.costs.placements, TRUE);
  append_total (text, "solutions", trace.costs.solutions, TRUE);
  append_total (text, "tests-to-first", nq_trace_get_tests (&first), solved);
  append_total (text, "placements-to-first", first.costs.placements, solved);
  for (int depth = 0; depth <= trace.size; depth++)
    g_string_append_printf (text, "%s%" G_GUINT64_FORMAT, depth == 0 ? "profile: " : ",",
                            trace.costs.profile[depth]);
  return nq_cli_print (g_string_append_c (text, '\n')->str, error) == NQ_EXIT_DONE;
}

NqExit
nq_cli_trace (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *method_name = NULL;
  gboolean summary = FALSE;
  const GOptionEntry entries[] = {
    { "method", 0, 0, G_OPTION_ARG_STRING, &method_name, N_ ("scan, arrays (default) or bits"),
      "M" },
    { "summary", 0, 0, G_OPTION_ARG_NONE, &summary, N_ ("Print the totals instead of the steps") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (NqCliJob) job = { 0 };
  NqCliOptions options;
  int method = NQ_METHOD_ARRAYS;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!nq_cli_parse (context, arguments, NQ_CLI_RANGE, &options, error) ||
      !nq_cli_parse_choice (method_name, "--method", nq_method_names, &method, error))
    return NQ_EXIT_TROUBLE;

  nq_cli_job_start (&job, 1, FALSE);
  return (summary ? print_summary : print_steps) (nq_trace_new (options.query.puzzle.size, method),
                                                  options.range, &job, error)
             ? NQ_EXIT_DONE
             : NQ_EXIT_TROUBLE;
}
