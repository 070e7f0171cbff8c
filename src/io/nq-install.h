/* Finds the files that come with the programs, whether those run from the build
 * folder, from their prefix, or from a prefix that has been moved. */
#pragma once

#include <glib.h>

/* The folder that holds the compiled settings schema. */
char *nq_install_find_data (void);

/* Sets the locale, and points gettext at the translations. */
void nq_install_set_up_locale (void);
