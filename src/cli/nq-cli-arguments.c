#include "config.h"

#include "cli/nq-cli-arguments.h"

#include "text/nq-choice.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

gboolean
nq_cli_parse_number (const char *text,
                     const char *option,
                     guint64 min,
                     guint64 max,
                     guint64 *value,
                     GError **error)
{
  return text == NULL || nq_number_parse (text, option, min, max, value, error);
}

gboolean
nq_cli_parse_choice (const char *text,
                     const char *option,
                     const char *const *names,
                     int *value,
                     GError **error)
{
  return text == NULL || nq_choice_parse (names, text, option, value, error);
}

gboolean
nq_cli_split_pair (const char *text, const char *separator, int *first, int *second)
{
  g_autofree char *pattern =
      g_strdup_printf ("^\\s*(-?[0-9]{1,9})\\s*%s\\s*(-?[0-9]{1,9})\\s*$", separator);
  g_auto (GStrv) parts = g_regex_split_simple (pattern, text, 0, 0);

  /* A match splits into the two groups, with nothing before or after them. */
  if (g_strv_length (parts) < 3)
    return FALSE;
  *first = (int) g_ascii_strtoll (parts[1], NULL, 10);
  *second = (int) g_ascii_strtoll (parts[2], NULL, 10);
  return TRUE;
}

gboolean
nq_cli_check_exclusive (int given, const char *names, GError **error)
{
  return given <= 1 || nq_refuse (error, _ ("Give only one of %s"), names);
}

gboolean
nq_cli_check_needs (gboolean given,
                    gboolean is_met,
                    const char *option,
                    const char *needs,
                    GError **error)
{
  return !given || is_met || nq_refuse (error, _ ("%s goes only with %s"), option, needs);
}

void
nq_cli_add_format_option (GOptionContext *context, char **name)
{
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_STRING, name,
      N_ ("leetcode (default), columns, grid, fen, algebraic or tikz"), "F" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

GStrv
nq_cli_parse_operands (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_autoptr (GStrvBuilder) operands = g_strv_builder_new ();
  gboolean after_dashes = FALSE;

  /* Unknown options come back to us, so that “-3” can be refused as a size. */
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (!g_option_context_parse_strv (context, &rest, error))
    return NULL;

  for (char **next = rest + 1; *next != NULL; next++)
    {
      const char *word = *next;

      if (!after_dashes && g_str_equal (word, "--"))
        after_dashes = TRUE;
      else if (after_dashes || word[0] != '-' || word[1] == '\0' || g_ascii_isdigit (word[1]))
        g_strv_builder_add (operands, word);
      else
        {
          nq_refuse (error, _ ("There is no option %s; “%s --help” lists them"), word,
                     g_get_prgname ());
          return NULL;
        }
    }
  return g_strv_builder_end (operands);
}
