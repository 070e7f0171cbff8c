#include "config.h"

#include "text/read/nq-log-reader.h"

#include "io/nq-encoding.h"
#include "io/nq-input.h"
#include "text/nq-number.h"
#include "text/read/nq-log-lines.h"
#include "text/read/nq-statements.h"

#include <glib/gi18n.h>

/* No program prints more sizes. */
#define MAX_SECTIONS 64

/* The placements for one size, and the lines that go with them. */
typedef struct
{
  int size; /* 0 if only its answer can tell */
  guint first_line;
  guint first_placement;
  gboolean is_cut;
} Section;

/* Those that name a size outright, or else those that mention one. */
static GArray *
find_headings (const GString *rest, const NqJob *job)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (rest->str, rest->len);
  g_auto (NqSource) source = { .job = job };
  GArray *headings = nq_source_decode (&source, bytes, NULL)
                         ? nq_source_take_statements (&source)
                         : g_array_new (FALSE, FALSE, sizeof (NqStatement));
  NqStatementKind least = NQ_STATEMENT_MENTION;
  guint n_kept = 0;

  for (guint i = 0; i < headings->len; i++)
    least = MAX (least, MIN (g_array_index (headings, NqStatement, i).kind, NQ_STATEMENT_SIZE));
  for (guint i = 0; i < headings->len; i++)
    if (g_array_index (headings, NqStatement, i).kind >= least)
      g_array_index (headings, NqStatement, n_kept++) = g_array_index (headings, NqStatement, i);
  return g_array_set_size (headings, n_kept);
}

/* A run has the size that is stated before it; or after it, where the text starts with a run. */
static GArray *
divide (const NqLogLines *lines, int size, const NqJob *job)
{
  g_autoptr (GArray) statements = size == 0 ? find_headings (lines->rest, job)
                                            : g_array_new (FALSE, FALSE, sizeof (NqStatement));
  const NqStatement *headings = (const NqStatement *) statements->data;
  const NqLogRun *runs = (const NqLogRun *) lines->runs->data;
  gboolean come_after = statements->len > 0 && headings->line > runs->line;
  GArray *sections = g_array_new (FALSE, FALSE, sizeof (Section));
  guint n_above = 0;

  for (const NqLogRun *run = runs; run < runs + lines->runs->len; run++)
    {
      Section *last =
          sections->len > 0 ? &g_array_index (sections, Section, sections->len - 1) : NULL;
      const NqStatement *heading;

      while (n_above < statements->len && headings[n_above].line <= run->line)
        n_above++;
      heading =
          statements->len > 0 ? &headings[MIN (n_above + come_after, statements->len) - 1] : NULL;
      if (last == NULL)
        g_array_append_vals (sections, &(Section){ heading != NULL ? heading->size : size, 1 }, 1);
      else if (heading != NULL && heading->size != last->size &&
               run->first < lines->placements->len)
        g_array_append_vals (
            sections,
            &(Section){ heading->size, come_after ? run->line : heading->line, run->first }, 1);
      g_array_index (sections, Section, sections->len - 1).is_cut = run->is_cut;
    }
  return sections;
}

/* The lines from @first to before @end, each under its own number. */
static GBytes *
cut_out_lines (const GString *text, guint first, guint end)
{
  GString *part = g_string_new (NULL);
  guint line = 1;

  for (gsize i = 0; i < text->len && line < end; line += text->str[i++] == '\n')
    if (line >= first || text->str[i] == '\n')
      g_string_append_c (part, text->str[i]);
  return g_string_free_to_bytes (part);
}

static gboolean
keep_full_board (const NqDeparture *event, gpointer data)
{
  NqReading *reading = data;
  NqPrefix path = event->above;

  if (event->square.row != reading->size - 1 ||
      (event->kind != NQ_DEPARTS_NOWHERE && event->kind != NQ_DEPARTS_ATTACKED &&
       event->kind != NQ_DEPARTS_REPEATED))
    return TRUE;
  path.columns[path.rows++] = event->square.column;
  nq_read_boards_add (reading->boards,
                      &(NqReadBoard){ { event->placement, reading->size, reading->size },
                                      nq_log_get_position (reading->log, &path) });
  return TRUE;
}

/* The reader of boards takes a heading with nothing under it for an empty answer. After a log, only
 * `[]` or words such as “No solution” are one. */
static gboolean
has_answer (GBytes *rest, const GPtrArray *readings, const NqJob *job)
{
  g_auto (NqSource) source = { .job = job };
  const NqReading *only = readings->pdata[0];

  if (readings->len > 1 || nq_read_boards_get_length (only->boards) > 0 || only->cut_off_line > 0)
    return TRUE;
  return nq_source_decode (&source, rest, NULL) &&
         (strchr (source.text->str, '[') != NULL || nq_source_find_count (&source, FALSE) == 0);
}

/* Adds the readings of the section's answer, or one that stands for it. Returns the one for its
 * log. */
static NqReading *
read_answer (GBytes *rest, int size, const NqSource *source, GPtrArray *readings, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GPtrArray *own = nq_read_sizes (rest, &source->options, source->job, &cause);
  guint first = readings->len;
  NqReading *reading;

  if (own != NULL && !has_answer (rest, own, source->job))
    g_clear_pointer (&own, g_ptr_array_unref);
  if (own != NULL)
    g_ptr_array_extend_and_steal (readings, own);
  for (guint i = first; i < readings->len; i++)
    if (size == 0 || ((NqReading *) readings->pdata[i])->size == size)
      return readings->pdata[i];

  if (g_error_matches (cause, NQ_READ_ERROR, NQ_READ_ERROR_NO_BOARD) ||
      g_error_matches (cause, NQ_READ_ERROR, NQ_READ_ERROR_TIME_LIMIT))
    g_clear_error (&cause);
  if (cause != NULL && (cause->domain != NQ_READ_ERROR || cause->code == NQ_READ_ERROR_PROGRAM ||
                        (size == 0 && cause->code == NQ_READ_ERROR_FAILED)))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }
  if (size == 0)
    {
      nq_source_fail (source, 0, NQ_READ_ERROR_NEEDS_SIZE, error,
                      _ ("This log does not show how large the board is"));
      return NULL;
    }
  reading = nq_reading_new (size);
  reading->notation = NQ_NOTATION_LOG;
  reading->trouble = g_steal_pointer (&cause);
  g_ptr_array_add (readings, reading);
  return reading;
}

static gboolean
read_section (const NqLogLines *lines,
              const Section *section,
              const Section *next,
              const NqSource *source,
              GPtrArray *readings,
              GError **error)
{
  g_autoptr (GBytes) rest =
      cut_out_lines (lines->rest, section->first_line, next != NULL ? next->first_line : G_MAXUINT);
  guint end = next != NULL ? next->first_placement : lines->placements->len;
  NqReading *reading = section->size == 0 || nq_source_check_size (source, 0, section->size, error)
                           ? read_answer (rest, section->size, source, readings, error)
                           : NULL;

  if (reading == NULL)
    return FALSE;
  reading->log = nq_log_new (reading->size,
                             g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (NqPlacement)),
                                                  &g_array_index (lines->placements, NqPlacement,
                                                                  section->first_placement),
                                                  end - section->first_placement),
                             section->is_cut, source->job, error);
  if (reading->log != NULL && reading->notation == NQ_NOTATION_LOG)
    nq_log_walk (reading->log, keep_full_board, reading);
  return reading->log != NULL;
}

GPtrArray *
nq_read_with_logs (GBytes *bytes, const NqReadOptions *options, const NqJob *job, GError **error)
{
  g_autoptr (GBytes) utf8 = options->purpose != NQ_PURPOSE_PUZZLE &&
                                    nq_input_check_length (g_bytes_get_size (bytes), NULL)
                                ? nq_encoding_to_utf8 (bytes)
                                : NULL;
  g_autoptr (GPtrArray) readings = NULL;
  g_autoptr (GArray) sections = NULL;
  g_auto (NqLogLines) lines = { 0 };
  NqSource source = { { options->name, NQ_PURPOSE_ANSWER, options->size }, job };
  gboolean is_log = utf8 != NULL && nq_log_lines_take (&lines, g_bytes_get_data (utf8, NULL),
                                                       g_bytes_get_size (utf8), job->cancellable);

  g_clear_pointer (&utf8, g_bytes_unref);
  if (!is_log)
    return nq_read_sizes (bytes, options, job, error);
  if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
    return NULL;
  if (lines.placements->len > NQ_MAX_PLACEMENTS)
    {
      nq_source_fail (
          &source, 0, NQ_READ_ERROR_FAILED, error,
          _ ("A log may have %s placements, and this one has more. Run the program on a smaller board."),
          nq_number (NQ_MAX_PLACEMENTS).text);
      return NULL;
    }

  sections = divide (&lines, options->size, job);
  if (sections->len > MAX_SECTIONS)
    {
      nq_source_fail (&source, g_array_index (sections, Section, MAX_SECTIONS).first_line,
                      NQ_READ_ERROR_NEEDS_SIZE, error,
                      _ ("By this line the text has changed its size %d times"), MAX_SECTIONS);
      return NULL;
    }
  readings = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_reading_free);
  for (guint i = 0; i < sections->len; i++)
    if (!read_section (&lines, &g_array_index (sections, Section, i),
                       i + 1 < sections->len ? &g_array_index (sections, Section, i + 1) : NULL,
                       &source, readings, error))
      return NULL;
  return g_steal_pointer (&readings);
}
