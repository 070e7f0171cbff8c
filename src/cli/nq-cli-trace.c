#include "config.h"

#include "cli/nq-cli-job.h"
#include "cli/nq-cli-options.h"
#include "cli/nq-cli-program.h"
#include "io/nq-output.h"
#include "trace/nq-local.h"
#include "trace/nq-timeline.h"

#include <glib/gi18n.h>

static void
append_step (GString *text, const NqStep *step)
{
  static const char *const verbs[] = { [NQ_STEP_TEST] = "test",
                                       [NQ_STEP_PLACE] = "place",
                                       [NQ_STEP_REMOVE] = "remove",
                                       [NQ_STEP_MOVE] = "move",
                                       [NQ_STEP_REFUSE] = "refuse" };

  g_string_append_printf (text, "%" G_GUINT64_FORMAT "\t", step->number);
  if (step->kind == NQ_STEP_SOLUTION)
    g_string_append_printf (text, "solution %" G_GUINT64_FORMAT, step->costs.solutions);
  else if (step->kind == NQ_STEP_PRUNE)
    g_string_append_printf (text, "prune %d", step->domains.n_struck);
  else if (step->kind == NQ_STEP_WIPEOUT)
    g_string_append_printf (text, "wipeout %d", step->domains.wiped_row);
  else if (step->kind == NQ_STEP_STUCK)
    g_string_append (text, "stuck");
  else if (step->kind == NQ_STEP_SET_OUT)
    for (int row = 0; row < step->program.size; row++)
      g_string_append_printf (text, "%s%d", row == 0 ? "start " : ",", step->counts.columns[row]);
  else
    g_string_append_printf (text, "%s %d,%d", verbs[step->kind], step->square.row,
                            step->square.column);

  if (step->test.result == NQ_TEST_ATTACKED)
    g_string_append_printf (text, " attacked %d,%d", step->test.attacker.row,
                            step->test.attacker.column);
  else if (step->test.result == NQ_TEST_OUT_OF_RANGE)
    g_string_append_printf (text, " out-of-range %d", step->flags.indexes[step->test.line]);
  else if (step->kind == NQ_STEP_TEST)
    g_string_append (text, " free");
  else if (step->kind == NQ_STEP_SET_OUT)
    g_string_append_printf (text, " h %d", step->counts.h);
  else if (step->kind == NQ_STEP_MOVE || step->kind == NQ_STEP_REFUSE)
    g_string_append_printf (text, " h %d", step->counts.offered);
  g_string_append_c (text, '\n');
}

static gboolean
print_steps (NqTimeline *timeline, NqRange range, NqCliJob *job, GError **error)
{
  g_autoptr (NqOutput) output = nq_output_open_stdout ();
  g_autoptr (GString) text = g_string_new (NULL);

  if (!nq_timeline_seek (timeline, (NqGoal){ NQ_GOAL_STEP, range.first - 1 }, &job->job, error))
    return FALSE;
  nq_cli_job_finish (job);

  for (guint64 i = 0; i < range.limit && nq_timeline_forward (timeline, NQ_BY_STEP); i++)
    {
      append_step (text, nq_timeline_get_step (timeline));
      if (!nq_output_drain (output, text, FALSE, error))
        return FALSE;
    }
  return nq_output_drain (output, text, TRUE, error);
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
print_summary (NqTimeline *timeline, NqRange range, NqCliJob *job, GError **error)
{
  guint64 last = range.first - 1 + MIN (range.limit, G_MAXUINT64 - range.first);
  g_autoptr (GString) text = g_string_new (NULL);
  const NqStep *first;
  NqStep end;
  gboolean solved;

  if (!nq_timeline_seek (timeline, (NqGoal){ NQ_GOAL_STEP, last }, &job->job, error))
    return FALSE;
  end = *nq_timeline_get_step (timeline);
  solved = end.costs.solutions > 0;
  if (solved && !nq_timeline_seek (timeline, (NqGoal){ NQ_GOAL_SOLUTION, 1 }, &job->job, error))
    return FALSE;
  first = nq_timeline_get_step (timeline);
  nq_cli_job_finish (job);

  append_total (text, "steps", end.number, TRUE);
  append_total (text, "tests", end.costs.tests, TRUE);
  append_total (text, "reads", end.costs.reads, TRUE);
  append_total (text, "placements", end.costs.placements, TRUE);
  if (nq_step_get_teaching (&end)->totals >> NQ_COST_CHECKS & 1)
    append_total (text, "checks", end.costs.checks, TRUE);
  append_total (text, "solutions", end.costs.solutions, TRUE);
  append_total (text, "tests-to-first", first->costs.tests, solved);
  append_total (text, "placements-to-first", first->costs.placements, solved);
  for (int depth = 0; depth <= end.program.size; depth++)
    g_string_append_printf (text, "%s%" G_GUINT64_FORMAT, depth == 0 ? "profile: " : ",",
                            end.costs.profile[depth]);
  return nq_cli_print (g_string_append_c (text, '\n')->str, error) == NQ_EXIT_DONE;
}

static void
append_mean (GString *text, const char *key, guint64 sum, guint64 count)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (
      text, "%s: %s\n", key,
      count == 0 ? "none"
                 : g_ascii_formatd (digits, sizeof digits, "%.2f", (double) sum / (double) count));
}

static gboolean
print_runs (NqProgram program, guint64 n_runs, NqCliJob *job, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  NqRuns runs;

  if (!nq_local_run (program, n_runs, &runs, &job->job, error))
    return FALSE;
  nq_cli_job_finish (job);
  append_total (text, "runs", runs.runs, TRUE);
  append_total (text, "solved", runs.solved, TRUE);
  append_mean (text, "moves-when-solved", runs.moves_when_solved, runs.solved);
  append_mean (text, "moves-when-stuck", runs.moves_when_stuck, runs.runs - runs.solved);
  return nq_cli_print (text->str, error) == NQ_EXIT_DONE;
}

NqExit
nq_cli_trace (GOptionContext *context, char **arguments, GError **error)
{
  gboolean summary = FALSE;
  g_autofree char *typed_runs = NULL;
  guint64 n_runs = 1;
  const GOptionEntry entries[] = {
    { "summary", 0, 0, G_OPTION_ARG_NONE, &summary, N_ ("Print the totals instead of the steps") },
    { "runs", 0, 0, G_OPTION_ARG_STRING, &typed_runs,
      N_ ("Sum up R local searches, with the seed and those after it"), "R" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (NqCliProgram) typed = { 0 };
  g_auto (NqCliJob) job = { 0 };
  g_autoptr (NqTimeline) timeline = NULL;
  NqCliOptions options;
  NqProgram program;
  gboolean sums_runs;
  gboolean printed;

  nq_cli_program_add_options (&typed, context);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!nq_cli_parse (context, arguments, NQ_CLI_RANGE, &options, error) ||
      !nq_cli_program_read (&typed, options.query.puzzle.size, &program, error) ||
      !nq_cli_program_check_random (&program, typed_runs, "--runs", error) ||
      !nq_cli_parse_number (typed_runs, "--runs", 1, NQ_MAX_RUNS, &n_runs, error))
    return NQ_EXIT_TROUBLE;
  sums_runs = nq_program_get_teaching (&program)->is_random && (summary || typed_runs != NULL);
  if (!nq_cli_check_exclusive (sums_runs + (options.has_limit || options.range.first > 1),
                               "--summary/--runs, --from/--limit", error))
    return NQ_EXIT_TROUBLE;

  nq_cli_job_start (&job, 1, FALSE);
  if (sums_runs)
    return print_runs (program, n_runs, &job, error) ? NQ_EXIT_DONE : NQ_EXIT_TROUBLE;
  timeline = nq_timeline_new (program);
  printed = summary ? print_summary (timeline, options.range, &job, error)
                    : print_steps (timeline, options.range, &job, error);
  return printed ? NQ_EXIT_DONE : NQ_EXIT_TROUBLE;
}
