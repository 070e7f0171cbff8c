/* Keeps the known leaks of GTK 4.8 and GLib out of AddressSanitizer's report, and leaves the
 * program's own in it. leaks.supp cannot: these libraries are stripped, so their functions have no
 * names to match. Without the sanitizer, nothing here has any effect on the check. */
#pragma once

#include <glib.h>

/* Call once GTK is initialised. In a test that opens a file chooser, what is allocated with none of
 * the program's code on the stack may then leak. */
void toolkit_leaks_init (void);

/* The same for the rest of the running test. The print dialog leaks an option, and its file. */
void toolkit_leaks_excuse (void);
