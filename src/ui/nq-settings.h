/* The application's one GSettings object. */
#pragma once

#include "draw/nq-look.h"

#include <gio/gio.h>

/* Call it first. A missing schema is an error here, where GSettings would abort. */
gboolean nq_settings_load (GError **error);

GSettings *nq_settings_get (void);

/* For keys whose choices are the @names of an enumeration. */
int nq_settings_get_choice (const char *key, const char *const *names);

/* How boards look on the screen just now. */
NqLook nq_settings_get_look (void);

/* Calls @callback with @object whenever that may have changed, for as long as @object lives. */
void nq_settings_watch_look (GCallback callback, gpointer object);
