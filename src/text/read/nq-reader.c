#include "text/read/nq-reader.h"

#include "io/nq-input.h"
#include "text/read/nq-doubts.h"
#include "text/read/nq-interpret.h"
#include "text/read/nq-one-size.h"
#include "text/read/nq-output-only.h"
#include "text/read/nq-sizes.h"

#include <glib/gi18n.h>

/* Puts the text's name in front of @cause, unless the job was stopped. Returns NULL. */
static gpointer
fail_for (const NqReadOptions *options, GError *cause, GError **error)
{
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_propagate_error (error, g_error_copy (cause));
  else
    nq_source_fail (&(NqSource){ *options }, 0, NQ_READ_ERROR_FAILED, error, "%s", cause->message);
  return NULL;
}

/* Whether the last run was for a size too small to tell one bug from another. */
static gboolean
is_tiny (NqSource *source)
{
  g_autoptr (GArray) statements = nq_source_take_statements (source);
  int size = source->options.size;

  if (size == 0 && statements->len > 0)
    size = g_array_index (statements, NqStatement, statements->len - 1).size;
  return size > 0 && size < NQ_CONVINCING;
}

/* Decodes the text, and returns its statements. */
static GArray *
open_source (NqSource *source, GBytes *bytes, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!nq_input_check_length (g_bytes_get_size (bytes), &cause))
    return fail_for (&source->options, cause, error);
  if (!nq_source_decode (source, bytes, error))
    return NULL;
  if (nq_source_keep_output (source, &cause))
    return nq_source_has_names (source) ? g_array_new (FALSE, FALSE, sizeof (NqStatement))
                                        : nq_source_take_statements (source);
  if (g_error_matches (cause, NQ_READ_ERROR, NQ_READ_ERROR_NEGATIVE_INDEX) && is_tiny (source))
    cause->code = NQ_READ_ERROR_CRASH;
  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

/* Reads the whole text as one answer, at the size that was given, or else the one that it states.
 */
static NqReading *
read_as_one (NqSource *source, const GArray *statements, GError **error)
{
  const NqStatement *first = NULL;
  gboolean differ = FALSE;

  for (guint i = 0; i < statements->len; i++)
    {
      const NqStatement *next = &g_array_index (statements, NqStatement, i);

      if (next->kind < NQ_STATEMENT_SIZE)
        continue;
      first = first != NULL ? first : next;
      differ |= next->size != first->size;
      if (differ && next->kind == NQ_STATEMENT_JUDGE)
        {
          nq_source_fail (
              source, next->line, NQ_READ_ERROR_FAILED, error,
              _ ("This input is n = %d, but line %u has n = %d. Check one case at a time."),
              next->size, first->line, first->size);
          return NULL;
        }
    }
  return nq_source_read (source,
                         source->options.size > 0 || first == NULL || differ ? source->options.size
                                                                             : first->size,
                         error);
}

GPtrArray *
nq_read_sizes (GBytes *bytes, const NqReadOptions *options, const NqJob *job, GError **error)
{
  g_auto (NqSource) source = { *options, job };
  g_autoptr (GArray) statements = open_source (&source, bytes, error);
  g_autoptr (NqReading) reading = NULL;
  GPtrArray *readings;

  if (statements == NULL)
    return NULL;
  if (options->size == 0)
    return nq_source_read_sizes (&source, statements, error);

  reading = read_as_one (&source, statements, error);
  if (reading == NULL || !nq_source_check_one_run (&source, reading, error))
    return NULL;
  readings = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_reading_free);
  g_ptr_array_add (readings, g_steal_pointer (&reading));
  return readings;
}

NqReading *
nq_read (GBytes *bytes, const NqReadOptions *options, const NqJob *job, GError **error)
{
  g_auto (NqSource) source = { *options, job };
  g_autoptr (GPtrArray) puzzles = NULL;
  g_autoptr (GArray) statements = NULL;

  if (options->purpose == NQ_PURPOSE_PUZZLE)
    {
      puzzles = nq_read_sizes (bytes, options, job, error);
      return puzzles != NULL ? g_ptr_array_steal_index (puzzles, 0) : NULL;
    }
  statements = open_source (&source, bytes, error);
  return statements != NULL ? read_as_one (&source, statements, error) : NULL;
}

NqReading *
nq_read_file (const char *path, const NqReadOptions *options, const NqJob *job, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  NqReadOptions named = { options->name != NULL ? options->name : name, options->purpose,
                          options->size, options->takes_long_list };
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = nq_input_read (path, job->cancellable, &cause);

  return bytes != NULL ? nq_read (bytes, &named, job, error) : fail_for (&named, cause, error);
}
