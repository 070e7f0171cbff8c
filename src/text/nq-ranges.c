#include "text/nq-ranges.h"

#include "core/nq-refuse.h"

#include <glib/gi18n.h>

static gboolean
parse_range (const char *text, NqRange *range)
{
  g_auto (GStrv) ends = g_regex_split_simple ("[-–]", text, 0, 0);
  guint n_ends = g_strv_length (ends);
  guint64 last;

  if (n_ends < 1 || n_ends > 2 ||
      !g_ascii_string_to_unsigned (g_strstrip (ends[0]), 10, 1, G_MAXINT64, &range->first, NULL) ||
      !g_ascii_string_to_unsigned (g_strstrip (ends[n_ends - 1]), 10, range->first, G_MAXINT64,
                                   &last, NULL))
    return FALSE;
  range->limit = last - range->first + 1;
  return TRUE;
}

static int
compare_firsts (gconstpointer a, gconstpointer b)
{
  guint64 first = ((const NqRange *) a)->first;
  guint64 second = ((const NqRange *) b)->first;

  return (first > second) - (first < second);
}

static void
merge (GArray *ranges)
{
  NqRange *last = (NqRange *) ranges->data;

  for (guint i = 1; i < ranges->len; i++)
    {
      NqRange next = g_array_index (ranges, NqRange, i);

      if (next.first > last->first + last->limit)
        *++last = next;
      else
        last->limit = MAX (last->limit, next.first + next.limit - last->first);
    }
  g_array_set_size (ranges, last - (NqRange *) ranges->data + 1);
}

GArray *
nq_ranges_parse (const char *text, const char *what, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (*text != '\0' ? text : " ", ",", -1);
  g_autoptr (GArray) ranges = g_array_new (FALSE, FALSE, sizeof (NqRange));

  for (char **part = parts; *part != NULL; part++)
    {
      NqRange range;

      if (!parse_range (*part, &range))
        {
          nq_refuse (error,
                     _ ("%s takes numbers from 1 up and rising ranges, as in 1,5,9-12, not “%s”"),
                     what, *part);
          return NULL;
        }
      g_array_append_val (ranges, range);
    }
  g_array_sort (ranges, compare_firsts);
  merge (ranges);
  return g_steal_pointer (&ranges);
}
