#include "config.h"

#include "text/nq-answer.h"

#include <glib/gi18n.h>

#define FLUSH_BYTES 65536

typedef struct
{
  NqFormat format;
  NqOutput *output; /* NULL to gather the text for the clipboard */
  GString *text;
  guint64 count;
} Writer;

static gboolean
flush (Writer *writer, GError **error)
{
  gboolean written = nq_output_write (writer->output, writer->text->str, writer->text->len, error);

  g_string_truncate (writer->text, 0);
  return written;
}

static void
start_board (Writer *writer)
{
  if (writer->count++ == 0)
    return;
  if (writer->format == NQ_FORMAT_LEETCODE)
    g_string_append_c (writer->text, ',');
  else if (writer->format == NQ_FORMAT_GRID || writer->format == NQ_FORMAT_TIKZ)
    g_string_append_c (writer->text, '\n');
}

static gboolean
end_board (Writer *writer, gboolean is_urgent, GError **error)
{
  if (writer->format != NQ_FORMAT_LEETCODE)
    g_string_append_c (writer->text, '\n');
  return writer->output == NULL || (writer->text->len < FLUSH_BYTES && !is_urgent) ||
         flush (writer, error);
}

static GString *
start_answer (NqFormat format)
{
  return g_string_new (format == NQ_FORMAT_LEETCODE ? "[" : "");
}

static gboolean
end_answer (Writer *writer, GError **error)
{
  if (writer->format == NQ_FORMAT_LEETCODE)
    g_string_append (writer->text, "]\n");
  return flush (writer, error);
}

static gboolean
write_solutions (const NqSolution *solutions, gsize length, gpointer data, GError **error)
{
  Writer *writer = data;

  if (writer->output == NULL && !nq_answer_fits_clipboard (solutions->rows, writer->count + length))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                           _ ("The answer is over 4 MB, the most that the clipboard holds"));
      return FALSE;
    }

  for (gsize i = 0; i < length; i++)
    {
      start_board (writer);
      nq_format_append_solution (writer->text, writer->format, &solutions[i]);
      /* The last of a batch goes out at once: the next may be a long way off. */
      if (!end_board (writer, i == length - 1, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
nq_answer_write (const NqQuery *query,
                 NqRange range,
                 NqFormat format,
                 NqOutput *output,
                 const NqJob *job,
                 GError **error)
{
  g_autoptr (GString) text = start_answer (format);
  Writer writer = { format, output, text };

  return nq_search_list (query, NULL, range, write_solutions, &writer, job, error) &&
         end_answer (&writer, error);
}

gboolean
nq_answer_write_boards (const NqBoards *boards, NqFormat format, NqOutput *output, GError **error)
{
  g_autoptr (GString) text = start_answer (format);
  Writer writer = { format, output, text };

  for (guint i = 0; i < nq_boards_get_length (boards); i++)
    {
      NqBoard board = nq_boards_get (boards, i);
      g_autofree char *written = nq_format_position (format, &board.position);

      start_board (&writer);
      g_string_append (text, written);
      if (!end_board (&writer, FALSE, error))
        return FALSE;
    }
  return end_answer (&writer, error);
}

gboolean
nq_answer_save (const NqQuery *query, const char *path, const NqJob *job, GError **error)
{
  g_autoptr (NqOutput) output = nq_output_open (path, error);

  return output != NULL &&
         nq_answer_write (query, NQ_RANGE_ALL, NQ_FORMAT_LEETCODE, output, job, error) &&
         nq_output_commit (output, error);
}

gboolean
nq_answer_fits_clipboard (int size, guint64 count)
{
  /* Each row has two quotes and a comma or bracket; each board two more. */
  return count <= (guint64) (NQ_MAX_CLIPBOARD_BYTES - 1) / (size * (size + 3) + 2);
}

char *
nq_answer_for_clipboard (const NqQuery *query, const NqJob *job, GError **error)
{
  g_autoptr (GString) text = g_string_new ("[");
  Writer writer = { NQ_FORMAT_LEETCODE, NULL, text };

  if (!nq_search_list (query, NULL, NQ_RANGE_ALL, write_solutions, &writer, job, error))
    return NULL;
  g_string_append_c (text, ']');
  return g_string_free (g_steal_pointer (&text), FALSE);
}
