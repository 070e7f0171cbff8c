#include "config.h"

#include "cli/nq-cli-program.h"

#include "cli/nq-cli-arguments.h"
#include "trace/nq-bug.h"
#include "trace/nq-local.h"
#include "trace/nq-methods.h"

#include <glib/gi18n.h>

void
nq_cli_program_add_options (NqCliProgram *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "method", 0, 0, G_OPTION_ARG_STRING, &self->method,
      N_ ("scan, columns, arrays (default), bits, forward-checking, mrv, hill-climbing or min-conflicts"),
      "M" },
    { "bug", 0, 0, G_OPTION_ARG_STRING, &self->bug,
      N_ ("Make a mistake, such as flag-never-cleared; it selects its method"), "B" },
    { "first", 0, 0, G_OPTION_ARG_NONE, &self->first, N_ ("End at the first solution") },
    { "start", 0, 0, G_OPTION_ARG_STRING, &self->start,
      N_ ("Start a local search with these columns, as in 1,3,0,0"), "COLUMNS" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &self->seed,
      N_ ("The same number gives the same local search (default: 1)"), "S" },
    { "sideways", 0, 0, G_OPTION_ARG_STRING, &self->sideways,
      N_ ("Let hill climbing make K level moves in a row"), "K" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

gboolean
nq_cli_program_is_given (const NqCliProgram *self)
{
  return self->method != NULL || self->bug != NULL || self->first || self->start != NULL ||
         self->seed != NULL || self->sideways != NULL;
}

static gboolean
read_method (const NqCliProgram *self, int size, NqProgram *program, GError **error)
{
  g_auto (GStrv) names = nq_methods_list_names ();
  int method = -1;
  int bug = -1;

  if (!nq_cli_parse_choice (self->method, "--method", (const char *const *) names, &method,
                            error) ||
      !nq_cli_parse_choice (self->bug, "--bug", nq_bug_names + 1, &bug, error))
    return FALSE;

  *program = nq_bug_get_program (bug + 1, size);
  program->stops_at_first = self->first;
  if (method < 0 || nq_methods[method] == program->method)
    return TRUE;
  if (self->bug != NULL)
    return nq_cli_refuse (error, _ ("The bug %s belongs to the method %s, not %s"),
                          nq_bug_names[program->bug], program->method->name, names[method]);
  program->method = nq_methods[method];
  return TRUE;
}

static gboolean
read_start (const char *text, NqProgram *program, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, ", []\t\n", -1);
  int count = 0;

  for (char **word = words; *word != NULL; word++)
    {
      guint64 column = 0;

      if (**word == '\0')
        continue;
      if (!nq_cli_parse_number (*word, "--start", 0, program->size - 1, &column, error))
        return FALSE;
      if (count++ < program->size)
        program->start.columns[program->start.rows++] = column;
    }
  return count == program->size ||
         nq_cli_refuse (error, _ ("--start must give a column for each of the %d rows, not %d"),
                        program->size, count);
}

gboolean
nq_cli_program_check_local (const NqProgram *program,
                            const char *text,
                            const char *option,
                            GError **error)
{
  return nq_cli_check_needs (text != NULL, program->method->family == NQ_FAMILY_LOCAL, option,
                             "--method hill-climbing|min-conflicts", error);
}

gboolean
nq_cli_program_read (const NqCliProgram *self, int size, NqProgram *program, GError **error)
{
  guint64 seed = NQ_FIRST_SEED;
  guint64 sideways = 0;

  if (!read_method (self, size, program, error) ||
      !nq_cli_program_check_local (program, self->seed, "--seed", error) ||
      !nq_cli_program_check_local (program, self->start, "--start", error) ||
      !nq_cli_check_needs (self->sideways != NULL, program->method == &nq_method_hill_climbing,
                           "--sideways", "--method hill-climbing", error) ||
      !nq_cli_parse_number (self->seed, "--seed", 0, G_MAXUINT32, &seed, error) ||
      !nq_cli_parse_number (self->sideways, "--sideways", 0, NQ_MAX_SIDEWAYS, &sideways, error))
    return FALSE;
  program->seed = seed;
  program->sideways = sideways;
  return self->start == NULL || read_start (self->start, program, error);
}

void
nq_cli_program_clear (NqCliProgram *self)
{
  g_free (self->method);
  g_free (self->bug);
  g_free (self->start);
  g_free (self->seed);
  g_free (self->sideways);
}
