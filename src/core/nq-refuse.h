/* Turning down what a user has typed or asked for. */
#pragma once

#include <gio/gio.h>

/* Sets @error to G_IO_ERROR_INVALID_ARGUMENT with that message, and returns FALSE. */
gboolean nq_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
