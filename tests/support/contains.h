/* Looking for words in what a program says. */
#pragma once

#include <glib.h>
#include <string.h>

/* Whether @text, which may be NULL, has @part with its numbers whole: “84 ways” lacks “4 ways”. */
static inline gboolean
contains (const char *text, const char *part)
{
  gsize length = strlen (part);

  if (length == 0)
    return text != NULL;
  for (const char *at = text; at != NULL && (at = strstr (at, part)) != NULL; at++)
    if (!(at > text && g_ascii_isdigit (at[-1]) && g_ascii_isdigit (part[0])) &&
        !(g_ascii_isdigit (part[length - 1]) && g_ascii_isdigit (at[length])))
      return TRUE;
  return FALSE;
}

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const char *whole_ = (text);                                                                   \
    if (!contains (whole_, part))                                                                  \
      g_assert_cmpstr (whole_, ==, part);                                                          \
  }                                                                                                \
  G_STMT_END
