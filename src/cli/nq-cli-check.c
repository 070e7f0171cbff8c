#include "config.h"

#include "cli/nq-cli-input.h"
#include "cli/nq-cli-job.h"
#include "cli/nq-cli-options.h"
#include "cli/nq-cli-report.h"

#include <glib/gi18n.h>
#include <locale.h>

typedef struct
{
  NqReadOptions read;
  gboolean complete;
  gboolean json;
  gboolean is_brief; /* a line a file */
} Options;

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* A folder stands for the files in it that are not hidden, unless there are none. */
static void
add_path (GPtrArray *paths, const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    if (name[0] != '.')
      g_ptr_array_add (files, g_build_filename (path, name, NULL));
  if (files->len == 0)
    g_ptr_array_add (files, g_strdup (path));
  g_ptr_array_sort (files, compare_paths);
  g_ptr_array_extend_and_steal (paths, g_steal_pointer (&files));
}

static NqExit
check_file (const char *path, const Options *options, GString *report)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (NqCheck) check = NULL;
  g_auto (NqCliJob) job = { 0 };
  NqReading *reading;

  nq_cli_job_start (&job, 0, FALSE);
  reading = nq_cli_read (path, &options->read, "--size", &job.job, &error);
  if (reading != NULL)
    check = nq_check_new (reading, &job.job, &error);
  nq_cli_job_finish (&job);

  if (check == NULL)
    {
      nq_cli_complain (error);
      if (options->json)
        nq_cli_report_json_error (report, name, error);
      else if (options->is_brief)
        g_string_append_printf (report, "%s: %s\n", name, _ ("Unreadable"));
      return NQ_EXIT_TROUBLE;
    }

  if (options->json)
    nq_cli_report_json (report, name, check, options->complete);
  else
    nq_cli_report_summary (report, name, check, options->complete);
  if (!options->json && !options->is_brief)
    nq_cli_report_details (report, check, options->complete);
  return nq_check_passes (check, options->complete) ? NQ_EXIT_DONE : NQ_EXIT_FAULT;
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

NqExit
nq_cli_check (GOptionContext *context, char **arguments, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) operands = NULL;
  Options options = { .read.takes_long_list = TRUE };
  const GOptionEntry entries[] = {
    { "complete", 0, 0, G_OPTION_ARG_NONE, &options.complete,
      N_ ("Require every solution, as LeetCode 51 does") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.json,
      N_ ("Print a JSON object for each file, a line each") },
    G_OPTION_ENTRY_NULL,
  };
  NqExit status = NQ_EXIT_DONE;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  operands = nq_cli_parse_files (context, arguments, &options.read, error);
  if (operands == NULL)
    return NQ_EXIT_TROUBLE;
  for (char **operand = operands; *operand != NULL; operand++)
    add_path (paths, *operand);
  options.is_brief = paths->len > 1;

  /* The sentences in JSON are data too. */
  if (options.json)
    {
      setlocale (LC_MESSAGES, "C");
      setlocale (LC_NUMERIC, "C");
    }

  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GString) report = g_string_new (NULL);
      NqExit outcome = check_file (g_ptr_array_index (paths, i), &options, report);

      status = MAX (status, outcome);
      if (!print_report (report, error))
        return NQ_EXIT_TROUBLE;
    }
  return status;
}
