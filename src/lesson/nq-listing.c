#include "config.h"

#include "lesson/nq-listing.h"

#include "nq-listings.h"
#include "text/nq-choice.h"

#include <glib/gi18n.h>

const char *const nq_language_names[] = { "java", "python", "c", NULL };

static const struct
{
  const char *ending;
  const char *comment;
} languages[] = {
  [NQ_LANGUAGE_JAVA] = { "java", "  // " },
  [NQ_LANGUAGE_PYTHON] = { "py", "  # " },
  [NQ_LANGUAGE_C] = { "c", "  // " },
};

static const char *const part_tags[] = { "",       "start",  "base",    "loop",
                                         "test",   "choose", "recurse", "undo",
                                         "column", "rising", "falling", NULL };

static const char *const part_labels[] = {
  [NQ_PART_START] = NC_ ("code", "first call"), [NQ_PART_BASE] = NC_ ("code", "base case"),
  [NQ_PART_LOOP] = NC_ ("code", "loop"),        [NQ_PART_TEST] = NC_ ("code", "safety test"),
  [NQ_PART_CHOOSE] = NC_ ("code", "choose"),    [NQ_PART_RECURSE] = NC_ ("code", "recurse"),
  [NQ_PART_UNDO] = NC_ ("code", "undo"),        [NQ_PART_COLUMN] = NC_ ("code", "above"),
  [NQ_PART_RISING] = NC_ ("code", "up, right"), [NQ_PART_FALLING] = NC_ ("code", "up, left"),
};

static void
line_clear (gpointer data)
{
  NqListingLine *line = data;

  g_free (line->code);
  g_free (line->label);
}

static GBytes *
read_source (const char *path)
{
  static gsize registered;

  if (g_once_init_enter (&registered))
    {
      nq_listings_register_resource ();
      g_once_init_leave (&registered, 1);
    }
  return g_resources_lookup_data (path, 0, NULL);
}

GArray *
nq_listing_load (NqMethod method, NqLanguage language)
{
  g_autofree char *path = g_strdup_printf ("/nqueens/listings/%s.%s", nq_method_names[method],
                                           languages[language].ending);
  g_autofree char *marker = g_strconcat (languages[language].comment, "@", NULL);
  g_autoptr (GBytes) source = read_source (path);
  g_auto (GStrv) texts = g_strsplit (g_bytes_get_data (source, NULL), "\n", -1);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (NqListingLine));
  NqPart previous = NQ_PART_NONE;

  g_array_set_clear_func (lines, line_clear);
  for (char **text = texts; text[1] != NULL; text++)
    {
      g_auto (GStrv) halves = g_strsplit (*text, marker, 2);
      gboolean tagged = g_strv_length (halves) == 2;
      NqListingLine line = { g_strdup (tagged ? halves[0] : *text),
                             tagged ? nq_choice_find (part_tags, halves[1]) : NQ_PART_NONE };

      line.label = tagged && line.part != previous
                       ? g_strconcat (languages[language].comment,
                                      g_dpgettext2 (NULL, "code", part_labels[line.part]), NULL)
                       : g_strdup ("");
      previous = line.part;
      g_array_append_val (lines, line);
    }
  return lines;
}

char *
nq_listing_get_text (NqMethod method, NqLanguage language)
{
  g_autoptr (GArray) lines = nq_listing_load (method, language);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    g_string_append_printf (text, "%s%s\n", g_array_index (lines, NqListingLine, i).code,
                            g_array_index (lines, NqListingLine, i).label);
  return g_string_free (text, FALSE);
}

gboolean
nq_listing_is_running (const NqTrace *trace, NqPart part)
{
  NqProbe probe;

  switch (trace->kind)
    {
    case NQ_STEP_START:
      return part == NQ_PART_START;
    case NQ_STEP_PLACE:
      return part == NQ_PART_CHOOSE || part == NQ_PART_RECURSE;
    case NQ_STEP_SOLUTION:
      return part == NQ_PART_BASE;
    case NQ_STEP_REMOVE:
      return part == NQ_PART_UNDO;
    default:
      probe = nq_probe (&trace->queens, trace->size, trace->square, trace->method);
      return part == NQ_PART_TEST || (probe.attacked && part == NQ_PART_COLUMN + probe.line);
    }
}
