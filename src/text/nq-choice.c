#include "text/nq-choice.h"

#include "core/nq-refuse.h"

#include <glib/gi18n.h>

int
nq_choice_find (const char *const *names, const char *name)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp (names[i], name) == 0)
      return i;
  return -1;
}

gboolean
nq_choice_parse (const char *const *names,
                 const char *text,
                 const char *what,
                 int *value,
                 GError **error)
{
  g_autofree char *allowed = g_strjoinv (", ", (char **) names);
  int found = nq_choice_find (names, text);

  if (found < 0)
    /* Translators: the name of an option, the values that it takes, and what was given. */
    return nq_refuse (error, _ ("%s must be one of %s, not “%s”"), what, allowed, text);

  *value = found;
  return TRUE;
}
