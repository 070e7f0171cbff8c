/* The application's settings. */
#pragma once

#include "draw/nq-look.h"

#include <gio/gio.h>

/* Call it first. A missing schema is an error here, where GSettings would abort. */
gboolean nq_settings_load (GError **error);

GSettings *nq_settings_get (void);
GSettings *nq_settings_get_export (void);

/* For keys whose choices are the @names of an enumeration. */
int nq_settings_get_choice (const char *key, const char *const *names);

/* Binds such a key to the "selected" property of a drop-down. */
void nq_settings_bind_choice (const char *key, const char *const *names, gpointer chooser);

/* How boards look on the screen just now. */
NqLook nq_settings_get_look (void);

/* How they would look if @key had @value. @system_is_dark counts only for "color-scheme". */
NqLook nq_settings_try_look (const char *key, const char *value, gboolean system_is_dark);

/* Makes the application light or dark, now and whenever the setting changes. */
void nq_settings_follow_color_scheme (void);

/* Calls @callback with @object whenever the look may have changed, for as long as @object lives. */
void nq_settings_watch_look (GCallback callback, gpointer object);
