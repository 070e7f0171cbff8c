/* The values of an enumeration have names, the same in options, settings and actions.
 * A list of names is in the order of the values, and ends with NULL. */
#pragma once

#include <gio/gio.h>

/* The value called @name, or -1. */
int nq_choice_find (const char *const *names, const char *name);

/* The same for what a user typed: the error says that @what must be one of @names. */
gboolean nq_choice_parse (const char *const *names,
                          const char *text,
                          const char *what,
                          int *value,
                          GError **error);
