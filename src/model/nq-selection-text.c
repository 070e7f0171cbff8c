#include "config.h"

#include "model/nq-selection-text.h"

#include "text/nq-answer.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

#define BOARDS_AT_ONCE 2048

typedef struct
{
  NqFormat format;
  GString *text;
  guint64 written;
  guint64 count;
} Writer;

static const char *
get_separator (NqFormat format)
{
  if (format == NQ_FORMAT_LEETCODE)
    return ",";
  return format == NQ_FORMAT_GRID || format == NQ_FORMAT_TIKZ ? "\n\n" : "\n";
}

static gboolean
refuse (const Writer *writer, GError **error)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
               ngettext ("%s solution is over the clipboard’s 4 MB. Select fewer.",
                         "%s solutions are over the clipboard’s 4 MB. Select fewer.",
                         nq_plural (writer->count)),
               nq_number (writer->count).text);
  return FALSE;
}

static gboolean
write_range (Writer *writer, NqCatalog *catalog, NqRange range, const NqJob *job, GError **error)
{
  NqJob quiet = nq_job_quiet (job);

  for (guint64 done = 0; done < range.limit; done += BOARDS_AT_ONCE)
    {
      NqRange part = { range.first + done, MIN (range.limit - done, BOARDS_AT_ONCE) };
      g_autoptr (GArray) solutions = nq_catalog_fetch (catalog, part, &quiet, error);

      if (solutions == NULL)
        return FALSE;
      for (guint i = 0; i < solutions->len; i++)
        {
          if (writer->written++ > 0)
            g_string_append (writer->text, get_separator (writer->format));
          nq_format_append_solution (writer->text, writer->format,
                                     &g_array_index (solutions, NqSolution, i));
          if (writer->text->len >= NQ_MAX_CLIPBOARD_BYTES)
            return refuse (writer, error);
        }
      if (!nq_job_advance (job, (double) writer->written / (double) writer->count, error))
        return FALSE;
    }
  return TRUE;
}

char *
nq_selection_write_text (NqCatalog *catalog,
                         const GArray *ranges,
                         NqFormat format,
                         const NqJob *job,
                         GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Writer writer = { format, text };
  int size = nq_catalog_get_query (catalog)->puzzle.size;
  gboolean is_list;

  for (guint i = 0; i < ranges->len; i++)
    writer.count += g_array_index (ranges, NqRange, i).limit;
  is_list = format == NQ_FORMAT_LEETCODE && writer.count != 1;

  /* No format takes less than two bytes a queen. */
  if (is_list ? !nq_answer_fits_clipboard (size, writer.count)
              : writer.count > (guint64) NQ_MAX_CLIPBOARD_BYTES / 2 / size)
    {
      refuse (&writer, error);
      return NULL;
    }

  g_string_append (text, is_list ? "[" : "");
  for (guint i = 0; i < ranges->len; i++)
    if (!write_range (&writer, catalog, g_array_index (ranges, NqRange, i), job, error))
      return NULL;
  g_string_append (text, is_list ? "]" : "");
  return g_string_free (g_steal_pointer (&text), FALSE);
}
