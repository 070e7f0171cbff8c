#include "config.h"

#include "check/nq-csv.h"
#include "cli/nq-cli-arguments.h"
#include "cli/nq-cli-input.h"
#include "cli/nq-cli-job.h"
#include "cli/nq-cli-json.h"
#include "cli/nq-cli-report.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct
{
  NqReadOptions read;
  gboolean complete;
  gboolean json;
  gboolean csv;
  gboolean is_brief; /* a line a file */
} Options;

static NqMarking
mark (const NqEntry *entry, const char *name, const Options *options)
{
  g_auto (NqCliJob) job = { 0 };
  NqMarking marking;

  nq_cli_job_start (&job, 0, FALSE);
  marking = nq_mark_file (entry, name, options->read.size, options->complete, &job.job);
  nq_cli_ask_for_size (&marking.error, "--size");
  return marking;
}

static NqExit
check_file (const NqEntry *entry, const Options *options, GString *report)
{
  g_autofree char *name = nq_path_describe (entry->path);
  g_auto (NqMarking) marking = mark (entry, name, options);
  NqVerdict verdict = marking.grade.verdict;

  if (marking.error != NULL)
    nq_cli_complain (marking.error->message);
  if (options->json)
    nq_cli_append_json (report, name, &marking, options->complete);
  else if (options->csv)
    nq_csv_append_row (report, name, &marking.grade);
  else
    nq_cli_append_report (report, name, &marking, options->complete, options->is_brief);

  if (verdict == NQ_VERDICT_UNREADABLE)
    return NQ_EXIT_TROUBLE;
  return verdict <= NQ_VERDICT_NO_WRONG_BOARD || verdict == NQ_VERDICT_SKIPPED ? NQ_EXIT_DONE
                                                                               : NQ_EXIT_FAULT;
}

/* A closed pipe is no error here: the exit status must still answer for every file. */
static gboolean
print_report (const GString *report, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (nq_cli_print (report->str, &cause) == NQ_EXIT_DONE ||
      g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

/* The shell makes the file of “check . >marks.csv” first, and it would pass for an empty answer. */
static void
leave_out_own_output (GArray *files, int fd)
{
  struct stat output, file;

  if (fstat (fd, &output) != 0 || !S_ISREG (output.st_mode))
    return;
  for (guint i = files->len; i-- > 0 && files->len > 1;)
    if (stat (g_array_index (files, NqEntry, i).path, &file) == 0 && file.st_dev == output.st_dev &&
        file.st_ino == output.st_ino)
      g_array_remove_index (files, i);
}

NqExit
nq_cli_check (GOptionContext *context, char **arguments, GError **error)
{
  g_autoptr (GArray) files = NULL;
  g_auto (GStrv) operands = NULL;
  Options options = { { .takes_long_list = TRUE } };
  const GOptionEntry entries[] = {
    { "complete", 0, 0, G_OPTION_ARG_NONE, &options.complete,
      N_ ("Require every solution, as LeetCode 51 does") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.json,
      N_ ("Print a JSON object for each file, a line each") },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &options.csv,
      N_ ("Print a table for a spreadsheet, with a row for each file") },
    G_OPTION_ENTRY_NULL,
  };
  NqExit status = NQ_EXIT_DONE;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  operands = nq_cli_parse_files (context, arguments, &options.read, error);
  if (operands == NULL)
    return NQ_EXIT_TROUBLE;
  if (options.json && options.csv)
    {
      nq_refuse (error, _ ("Give --json or --csv, not both"));
      return NQ_EXIT_TROUBLE;
    }
  files = nq_folder_expand ((const char *const *) operands, NULL, error);
  if (files == NULL)
    return NQ_EXIT_TROUBLE;
  leave_out_own_output (files, STDOUT_FILENO);
  leave_out_own_output (files, STDERR_FILENO);
  options.is_brief = files->len > 1;

  /* The sentences in JSON are data too. */
  if (options.json)
    {
      setlocale (LC_MESSAGES, "C");
      setlocale (LC_NUMERIC, "C");
    }

  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (GString) report = g_string_new (options.csv && i == 0 ? NQ_CSV_HEADING : NULL);
      NqExit outcome = check_file (&g_array_index (files, NqEntry, i), &options, report);

      status = MAX (status, outcome);
      if (!print_report (report, error))
        return NQ_EXIT_TROUBLE;
    }
  return status;
}
