#include "draw/nq-prose.h"

#include "teach/nq-formula.h"

/* Takes @attribute. */
static void
apply_to_matches (PangoAttrList *list,
                  const char *text,
                  const GRegex *pattern,
                  PangoAttribute *attribute)
{
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (pattern, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      PangoAttribute *copy = pango_attribute_copy (attribute);
      int start;
      int end;

      g_match_info_fetch_pos (match, 0, &start, &end);
      copy->start_index = start;
      copy->end_index = end;
      pango_attr_list_insert (list, copy);
    }
  pango_attribute_destroy (attribute);
}

PangoAttrList *
nq_prose_get_attributes (const char *text, gboolean is_code, const NqPalette *palette)
{
  g_autoptr (GRegex) formula =
      g_regex_new ("\\(\\d+, \\d+\\)|[a-z0-9()]+( ([-+=|&]|<<|>>) [-~a-z0-9()]+)+", 0, 0, NULL);
  PangoAttrList *list = pango_attr_list_new ();

  apply_to_matches (list, text, formula, pango_attr_allow_breaks_new (FALSE));
  for (NqLine line = 0; line < NQ_N_LINES && (is_code || strchr (text, '[') != NULL); line++)
    {
      g_autofree char *pattern =
          g_strconcat ("\\b", nq_line_names[line], is_code ? "\\b" : "\\[-?\\d+\\]", NULL);
      g_autoptr (GRegex) cell = g_regex_new (pattern, 0, 0, NULL);
      NqColor color = palette->line_inks[line];

      apply_to_matches (list, text, cell,
                        pango_attr_foreground_new ((color >> 16) * 0x101,
                                                   (color >> 8 & 0xff) * 0x101,
                                                   (color & 0xff) * 0x101));
      apply_to_matches (list, text, cell, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
    }
  return list;
}
