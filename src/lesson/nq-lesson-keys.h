/* The keys of a screen: how each one's value is read and written. */
#pragma once

#include "lesson/nq-screen.h"

/* Returns the value of @key as it was typed, or NULL if it was not. */
typedef const char *(*NqKeyLookup) (const char *key, gpointer data);

/* Fails with a message that does not name the key, which is put in @bad_key. The step is not worked
 * out. */
NqScreen *nq_screen_read_keys (NqKeyLookup lookup,
                               gpointer data,
                               const char **bad_key,
                               GError **error);

/* The name and the value of each key that differs from its default, in turn. */
GStrv nq_screen_write_keys (const NqScreen *screen);

/* In a value, \n is a new line, \s a space, and \; a semicolon that ends no item of a list. Any
 * other backslash stands for itself, as do two. */
char *nq_key_unescape (const char *value);
char *nq_key_escape (const char *text, gboolean is_item);
