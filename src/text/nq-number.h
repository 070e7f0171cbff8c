/* Numbers and times as people read and type them. */
#pragma once

#include <gio/gio.h>

/* A number as text, returned by value so that it can stand among a message's arguments. */
typedef struct
{
  char text[64];
} NqNumber;

/* With the locale's digit grouping. */
NqNumber nq_number (guint64 value);

/* What to hand ngettext() for a number that may not fit its argument. */
gulong nq_plural (guint64 value);

/* Reads a whole number from @min to @max, with or without digit grouping of any
 * common kind. The error says what @what must be. */
gboolean nq_number_parse (const char *text,
                          const char *what,
                          guint64 min,
                          guint64 max,
                          guint64 *value,
                          GError **error);
gboolean nq_size_parse (const char *text, int *size, GError **error);

/* A rounded time, such as "4 seconds" or "3 hours". */
char *nq_duration_describe (double seconds);

/* "About 4 seconds left", or "" while there is no estimate. */
char *nq_duration_describe_left (double seconds);
