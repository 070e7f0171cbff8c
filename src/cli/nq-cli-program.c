#include "config.h"

#include "cli/nq-cli-program.h"

#include "cli/nq-cli-arguments.h"
#include "trace/nq-bug.h"

#include <glib/gi18n.h>

void
nq_cli_program_add_options (NqCliProgram *self, GOptionContext *context)
{
  g_auto (GStrv) names = nq_teachings_list_names ();
  g_autofree char *list = g_strjoinv (", ", names);
  char *method_help =
      g_strdup_printf (_ ("One of %s (default: %s)"), list, nq_usual_teaching->method->name);
  const GOptionEntry entries[] = {
    { "method", 0, 0, G_OPTION_ARG_STRING, &self->method, method_help, "M" },
    { "bug", 0, 0, G_OPTION_ARG_STRING, &self->bug,
      N_ ("Put in a bug, such as flag-never-cleared; it selects its method"), "B" },
    { "first", 0, 0, G_OPTION_ARG_NONE, &self->first, N_ ("End at the first solution") },
    { "start", 0, 0, G_OPTION_ARG_STRING, &self->start,
      N_ ("Start a local search with these columns, as in 1,3,0,0"), "COLUMNS" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &self->seed,
      N_ ("The same number gives the same local search (default: 1)"), "S" },
    G_OPTION_ENTRY_NULL,
  };

  self->method_help = method_help;
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  for (int i = 0; nq_teachings[i] != NULL; i++)
    for (int k = 0; k < NQ_MAX_PARAMETERS; k++)
      {
        const NqParameter *parameter = &nq_teachings[i]->parameters[k];
        const GOptionEntry entry[] = {
          { parameter->name, 0, 0, G_OPTION_ARG_STRING, &self->parameters[i][k], parameter->help,
            parameter->letter },
          G_OPTION_ENTRY_NULL,
        };

        g_option_context_add_main_entries (context, entry, GETTEXT_PACKAGE);
      }
}

gboolean
nq_cli_program_is_given (const NqCliProgram *self)
{
  for (int i = 0; i < NQ_MAX_TEACHINGS * NQ_MAX_PARAMETERS; i++)
    if (self->parameters[i / NQ_MAX_PARAMETERS][i % NQ_MAX_PARAMETERS] != NULL)
      return TRUE;
  return self->method != NULL || self->bug != NULL || self->first || self->start != NULL ||
         self->seed != NULL;
}

static gboolean
read_method (const NqCliProgram *self, int size, NqProgram *program, GError **error)
{
  g_auto (GStrv) names = nq_teachings_list_names ();
  int method = -1;
  int bug = -1;

  /* “none” is no bug that can be put in. */
  return nq_cli_parse_choice (self->method, "--method", (const char *const *) names, &method,
                              error) &&
         nq_cli_parse_choice (self->bug, "--bug", nq_bug_names + 1, &bug, error) &&
         nq_teachings_choose (method, bug + 1, size, program, error);
}

gboolean
nq_cli_parse_columns (const char *text,
                      const char *option,
                      int size,
                      NqPrefix *columns,
                      int *count,
                      GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, ", []\t\n", -1);

  *count = 0;
  for (char **word = words; *word != NULL; word++)
    {
      guint64 column = 0;

      if (**word == '\0')
        continue;
      if (!nq_cli_parse_number (*word, option, 0, size - 1, &column, error))
        return FALSE;
      if ((*count)++ < size)
        columns->columns[columns->rows++] = column;
    }
  return TRUE;
}

static gboolean
read_start (const char *text, NqProgram *program, GError **error)
{
  int count;

  if (!nq_cli_parse_columns (text, "--start", program->size, &program->start, &count, error))
    return FALSE;
  return count == program->size ||
         nq_refuse (error, _ ("--start must give a column for each of the %d rows, not %d"),
                    program->size, count);
}

gboolean
nq_cli_program_check_random (const NqProgram *program,
                             const char *text,
                             const char *option,
                             GError **error)
{
  g_autoptr (GString) needed = g_string_new (NULL);

  NQ_FOR_EACH_TEACHING (teaching)
    if (teaching->is_random)
      g_string_append_printf (needed, "%s%s", needed->len > 0 ? "|" : "--method ",
                              teaching->method->name);
  return nq_cli_check_needs (text != NULL, nq_program_get_teaching (program)->is_random, option,
                             needed->str, error);
}

static gboolean
read_parameter (const char *text,
                const NqTeaching *owner,
                int index,
                NqProgram *program,
                GError **error)
{
  const NqParameter *parameter = &owner->parameters[index];
  g_autofree char *option = g_strconcat ("--", parameter->name, NULL);
  g_autofree char *needed = g_strconcat ("--method ", owner->method->name, NULL);
  guint64 whole = 0;
  char *end = NULL;

  if (!nq_cli_check_needs (TRUE, program->method == owner->method, option, needed, error) ||
      (parameter->is_whole && !nq_cli_parse_number (text, option, (guint64) parameter->min,
                                                    (guint64) parameter->max, &whole, error)))
    return FALSE;
  program->parameters[index] = parameter->is_whole ? (double) whole : g_ascii_strtod (text, &end);
  return parameter->is_whole ||
         (end > text && *end == '\0' &&
          nq_parameter_allows (parameter, program->parameters[index])) ||
         nq_refuse (error, _ ("%s must be a number from %.0f to %.0f, such as 0.5, not “%s”"),
                    option, parameter->min, parameter->max, text);
}

gboolean
nq_cli_program_read (const NqCliProgram *self, int size, NqProgram *program, GError **error)
{
  guint64 seed = NQ_FIRST_SEED;

  if (!read_method (self, size, program, error) ||
      !nq_cli_program_check_random (program, self->seed, "--seed", error) ||
      !nq_cli_program_check_random (program, self->start, "--start", error) ||
      !nq_cli_parse_number (self->seed, "--seed", 0, G_MAXUINT32, &seed, error))
    return FALSE;
  program->seed = seed;
  program->stops_at_first = self->first;
  for (int i = 0; nq_teachings[i] != NULL; i++)
    for (int k = 0; k < NQ_MAX_PARAMETERS; k++)
      if (self->parameters[i][k] != NULL &&
          !read_parameter (self->parameters[i][k], nq_teachings[i], k, program, error))
        return FALSE;
  return self->start == NULL || read_start (self->start, program, error);
}

void
nq_cli_program_clear (NqCliProgram *self)
{
  g_free (self->method);
  g_free (self->bug);
  g_free (self->start);
  g_free (self->seed);
  g_free (self->method_help);
  for (int i = 0; i < NQ_MAX_TEACHINGS * NQ_MAX_PARAMETERS; i++)
    g_free (self->parameters[i / NQ_MAX_PARAMETERS][i % NQ_MAX_PARAMETERS]);
}
