#include "text/nq-answer.h"

#include "core/nq-estimate.h"
#include "core/nq-half-turn.h"
#include "core/nq-total.h"

#include <glib/gi18n.h>
#include <math.h>

/* A search of up to this many nodes, such as that for n = 14, is counted in a moment. */
#define MAX_COUNTED_NODES 6e7

/* The share by which an estimate may miss. */
#define ESTIMATE_ERROR 0.05
#define MAX_CLASS_SIZE 8

/* g_format_size() takes 64 bits, which the answer for n = 25 outgrows. */
#define MAX_NAMED_BYTES 1e18

typedef struct
{
  NqFormat format;
  NqOutput *output; /* NULL to gather the text for the clipboard */
  GString *text;
  guint64 count;
} Writer;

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
end_board (Writer *writer, gboolean is_due, GError **error)
{
  if (writer->format != NQ_FORMAT_LEETCODE)
    g_string_append_c (writer->text, '\n');
  return writer->output == NULL || nq_output_drain (writer->output, writer->text, is_due, error);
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
  return nq_output_drain (writer->output, writer->text, TRUE, error);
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
                 const GArray *ranges,
                 NqFormat format,
                 NqOutput *output,
                 const NqJob *job,
                 GError **error)
{
  g_autoptr (GString) text = start_answer (format);
  Writer writer = { format, output, text };

  return nq_search_list_ranges (query, ranges, write_solutions, &writer, job, error) &&
         end_answer (&writer, error);
}

gboolean
nq_answer_write_boards (const NqReadBoards *boards,
                        NqFormat format,
                        NqOutput *output,
                        GError **error)
{
  g_autoptr (GString) text = start_answer (format);
  Writer writer = { format, output, text };

  for (guint i = 0; i < nq_read_boards_get_length (boards); i++)
    {
      NqReadBoard board = nq_read_boards_get (boards, i);
      g_autofree char *written = nq_format_position (format, &board.position);

      start_board (&writer);
      g_string_append (text, written);
      if (!end_board (&writer, FALSE, error))
        return FALSE;
    }
  return end_answer (&writer, error);
}

/* In LeetCode's format, each row has two quotes and a comma or bracket; each board two more. */
static int
get_board_bytes (int size)
{
  return size * (size + 3) + 2;
}

gboolean
nq_answer_measure (const NqQuery *query, NqAnswerSize *size, const NqJob *job, GError **error)
{
  double board_bytes = get_board_bytes (query->puzzle.size);
  NqJob quiet = nq_job_quiet (job);
  double nodes = nq_estimate_nodes (&query->puzzle);
  guint64 count;

  if (query->symmetric && nq_half_turn_estimate (nodes) > MAX_COUNTED_NODES)
    {
      /* The symmetric solutions number a little under the square root of them all. */
      size->most = sqrt (MAX (nq_estimate_solutions (&query->puzzle), 1)) * board_bytes;
      size->least =
          nq_puzzle_is_plain (&query->puzzle) && !query->unique ? size->most / 2 : board_bytes;
      return TRUE;
    }
  if (!query->symmetric && nodes > MAX_COUNTED_NODES)
    {
      double bytes = MAX (nq_estimate_solutions (&query->puzzle), 1) * board_bytes;

      *size = (NqAnswerSize){ bytes * (1 - ESTIMATE_ERROR), bytes * (1 + ESTIMATE_ERROR) };
      /* Pins and blocks leave anything from one to all of a class's boards. */
      if (query->unique)
        size->least /= MAX_CLASS_SIZE;
      if (query->unique && nq_puzzle_is_plain (&query->puzzle))
        size->most /= MAX_CLASS_SIZE;
      return TRUE;
    }

  if (!nq_total_count (query, &count, &quiet, error))
    return FALSE;
  size->least = size->most = MAX ((double) count * board_bytes, 1) + strlen ("]\n");
  return TRUE;
}

char *
nq_answer_describe_size (NqAnswerSize size)
{
  gboolean is_loose = size.most > 2 * size.least;
  double bytes = is_loose ? size.most : (size.least + size.most) / 2;
  g_autofree char *amount = g_format_size ((guint64) MIN (bytes, MAX_NAMED_BYTES));

  if (size.least == size.most)
    return g_steal_pointer (&amount);
  if (bytes > MAX_NAMED_BYTES)
    /* Translators: %s is a file's size, such as “253.1 GB”, here and in the next two. */
    return g_strdup_printf (_ ("over %s"), amount);
  return g_strdup_printf (is_loose ? _ ("up to %s") : _ ("about %s"), amount);
}

gboolean
nq_answer_save (const NqQuery *query, const char *path, const NqJob *job, GError **error)
{
  g_autoptr (GArray) all = nq_ranges_new (NQ_RANGE_ALL);
  g_autoptr (NqOutput) output = nq_output_open (path, job->cancellable, error);
  g_autofree char *amount = NULL;
  NqAnswerSize size;

  if (output == NULL || !nq_answer_measure (query, &size, job, error))
    return FALSE;
  amount = nq_answer_describe_size (size);
  return nq_output_check_room (output, size.least, amount, error) &&
         nq_answer_write (query, all, NQ_FORMAT_LEETCODE, output, job, error) &&
         nq_output_commit (output, error);
}

gboolean
nq_answer_fits_clipboard (int size, guint64 count)
{
  return count <= (guint64) (NQ_MAX_CLIPBOARD_BYTES - 1) / get_board_bytes (size);
}

char *
nq_answer_for_clipboard (const NqQuery *query, guint64 *count, const NqJob *job, GError **error)
{
  g_autoptr (GString) text = start_answer (NQ_FORMAT_LEETCODE);
  Writer writer = { NQ_FORMAT_LEETCODE, NULL, text };

  if (!nq_search_list (query, NULL, NQ_RANGE_ALL, write_solutions, &writer, job, error))
    return NULL;
  *count = writer.count;
  g_string_append_c (text, ']');
  return g_string_free (g_steal_pointer (&text), FALSE);
}
