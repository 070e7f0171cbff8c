/* What is drawn on a scene. */
#pragma once

#include "scene/nq-scene.h"

/* @expected is such as "ring 1,1;arrow 0,0 3,3 red". */
static inline void
assert_annotations (const NqScene *scene, const char *expected)
{
  g_autoptr (GString) all = g_string_new (NULL);

  for (int i = 0; i < scene->annotations.length; i++)
    {
      g_autofree char *text = nq_annotation_format (&scene->annotations.items[i]);

      g_string_append_printf (all, "%s%s", i > 0 ? ";" : "", text);
    }
  g_assert_cmpstr (all->str, ==, expected);
}
