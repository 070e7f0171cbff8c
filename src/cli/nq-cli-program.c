#include "config.h"

#include "cli/nq-cli-program.h"

#include "text/nq-choice.h"
#include "trace/nq-bug.h"
#include "trace/nq-methods.h"

#include <glib/gi18n.h>

void
nq_cli_program_add_options (NqCliProgram *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "method", 0, 0, G_OPTION_ARG_STRING, &self->method,
      N_ ("scan, columns, arrays (default) or bits"), "M" },
    { "bug", 0, 0, G_OPTION_ARG_STRING, &self->bug,
      N_ ("Make a mistake, such as flag-never-cleared; it selects its method"), "B" },
    { "first", 0, 0, G_OPTION_ARG_NONE, &self->first, N_ ("End at the first solution") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

gboolean
nq_cli_program_is_given (const NqCliProgram *self)
{
  return self->method != NULL || self->bug != NULL || self->first;
}

gboolean
nq_cli_program_read (const NqCliProgram *self, int size, NqProgram *program, GError **error)
{
  g_auto (GStrv) names = nq_methods_list_names ();
  int method = -1;
  int bug = -1;

  if ((self->method != NULL &&
       !nq_choice_parse ((const char *const *) names, self->method, "--method", &method, error)) ||
      (self->bug != NULL && !nq_choice_parse (nq_bug_names + 1, self->bug, "--bug", &bug, error)))
    return FALSE;

  *program = nq_bug_get_program (bug + 1, size);
  program->stops_at_first = self->first;
  if (method < 0 || nq_methods[method] == program->method)
    return TRUE;
  if (self->bug != NULL)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("The bug %s belongs to the method %s, not %s"), nq_bug_names[program->bug],
                   program->method->name, names[method]);
      return FALSE;
    }
  program->method = nq_methods[method];
  return TRUE;
}

void
nq_cli_program_clear (NqCliProgram *self)
{
  g_free (self->method);
  g_free (self->bug);
}
