#include "config.h"

#include "model/solutions/nq-selection-text.h"

#include "text/nq-answer.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

#define BOARDS_AT_ONCE 2048

typedef struct
{
  NqFormat format;
  GString *text;
  guint64 count;
  NqOutput *output; /* NULL to gather the text for the clipboard */
  guint64 written;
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
               ngettext ("%s solution is over the clipboard’s 4 MB",
                         "%s solutions are over the clipboard’s 4 MB", nq_plural (writer->count)),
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
          if (writer->output != NULL &&
              !nq_output_drain (writer->output, writer->text, FALSE, error))
            return FALSE;
        }
      if (!nq_job_advance (job, (double) writer->written / (double) writer->count, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_list (const Writer *writer)
{
  return writer->format == NQ_FORMAT_LEETCODE && writer->count != 1;
}

static gboolean
write_all (Writer *writer,
           NqCatalog *catalog,
           const GArray *ranges,
           const NqJob *job,
           GError **error)
{
  g_string_append (writer->text, is_list (writer) ? "[" : "");
  for (guint i = 0; i < ranges->len; i++)
    if (!write_range (writer, catalog, g_array_index (ranges, NqRange, i), job, error))
      return FALSE;
  g_string_append (writer->text, is_list (writer) ? "]" : "");
  return TRUE;
}

static guint64
count_solutions (const GArray *ranges)
{
  guint64 count = 0;

  for (guint i = 0; i < ranges->len; i++)
    count += g_array_index (ranges, NqRange, i).limit;
  return count;
}

/* A format takes the same room for every solution of a size, since each has every column once. */
static double
measure (const Writer *writer, NqCatalog *catalog)
{
  NqSolution diagonal = { .rows = nq_catalog_get_query (catalog)->puzzle.size };
  g_autoptr (GString) board = g_string_new (get_separator (writer->format));

  for (int row = 0; row < diagonal.rows; row++)
    diagonal.columns[row] = row;
  nq_format_append_solution (board, writer->format, &diagonal);
  return (double) writer->count * (double) board->len;
}

char *
nq_selection_write_text (NqCatalog *catalog,
                         const GArray *ranges,
                         NqFormat format,
                         const NqJob *job,
                         GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Writer writer = { format, text, count_solutions (ranges) };

  if (measure (&writer, catalog) >= NQ_MAX_CLIPBOARD_BYTES)
    {
      refuse (&writer, error);
      return NULL;
    }
  if (!write_all (&writer, catalog, ranges, job, error))
    return NULL;
  return g_string_free (g_steal_pointer (&text), FALSE);
}

gboolean
nq_selection_save_text (NqCatalog *catalog,
                        const GArray *ranges,
                        NqFormat format,
                        const char *path,
                        const NqJob *job,
                        GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (NqOutput) output = nq_output_open (path, job->cancellable, error);
  Writer writer = { format, text, count_solutions (ranges), output };
  double bytes = measure (&writer, catalog);
  g_autofree char *amount = nq_answer_describe_size ((NqAnswerSize){ bytes, bytes });

  return output != NULL && nq_output_check_room (output, bytes, amount, error) &&
         write_all (&writer, catalog, ranges, job, error) &&
         nq_output_drain (output, g_string_append_c (text, '\n'), TRUE, error) &&
         nq_output_commit (output, error);
}
