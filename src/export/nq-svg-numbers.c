#include "export/nq-svg-numbers.h"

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

char *
nq_svg_renumber_surfaces (const char *svg)
{
  /* Cairo 1.18 calls them sources. */
  g_autoptr (GRegex) ids =
      g_regex_new ("(?<=[\"#]surface|[\"#]source-)\\d+", G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return g_regex_replace_eval (ids, svg, -1, 0, 0, renumber, numbers, NULL);
}
