/* Assertions on a model's properties. */
#pragma once

#include "support/scratch.h"

static inline void
assert_says (gpointer model, const char *property, const char *part)
{
  g_autofree char *text = NULL;

  g_object_get (model, property, &text, NULL);
  assert_contains (text, part);
}

/* For a boolean, an int or a uint. */
static inline int
get_number (gpointer model, const char *property)
{
  int number;

  g_object_get (model, property, &number, NULL);
  return number;
}

static inline void
count_notice (int *count)
{
  ++*count;
}
