/* The texts in tests/text/notations, and reading a text the short way. */

#pragma once

#include "text/read/nq-reader.h"

/* The rows of a folder's expected.tsv without its heading, each a GStrv whose first field has been
 * made the sample's path. */
GPtrArray *samples_load (const char *folder);

NqReading *samples_read (const char *text, NqPurpose purpose, int size, GError **error);

/* As in "1,3,0,2 2,0,3,1", with ? for a row that has not exactly one queen. */
char *samples_list_columns (const NqReading *reading);
