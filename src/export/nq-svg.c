#include "export/nq-svg.h"

#include <cairo-svg.h>

static cairo_status_t
collect_bytes (void *text, const unsigned char *bytes, unsigned int length)
{
  g_string_append_len (text, (const char *) bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *
nq_svg_surface_new (GString *text, double width, double height)
{
  return cairo_svg_surface_create_for_stream (collect_bytes, text, width, height);
}

static gboolean
renumber (const GMatchInfo *match, GString *svg, gpointer numbers)
{
  char *old = g_match_info_fetch (match, 0);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, old));

  if (number == 0)
    number = g_hash_table_size (numbers) + 1;
  g_hash_table_insert (numbers, old, GUINT_TO_POINTER (number));
  g_string_append_printf (svg, "%u", number);
  return FALSE;
}

/* Cairo names surfaces, which 1.18 calls sources, by a count of all that the process has made. */
static char *
renumber_surfaces (const char *svg, gssize length)
{
  g_autoptr (GRegex) ids =
      g_regex_new ("(?<=[\"#]surface|[\"#]source-)\\d+", G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return g_regex_replace_eval (ids, svg, length, 0, 0, renumber, numbers, NULL);
}

char *
nq_svg_cut_body (const char *svg, const char *prefix)
{
  const char *start = strchr (strstr (svg, "<svg"), '>') + 1;
  g_autofree char *body = renumber_surfaces (start, g_strrstr (start, "</svg>") - start);
  g_autoptr (GRegex) ids =
      g_regex_new ("( id=\"|href=\"#|url\\(#)", G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
  g_autofree char *replacement = g_strconcat ("\\g<1>", prefix, NULL);

  return g_regex_replace (ids, body, -1, 0, replacement, 0, NULL);
}
