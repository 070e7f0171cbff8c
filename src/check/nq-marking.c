#include "check/nq-marking.h"

#include "io/nq-encoding.h"
#include "io/nq-input.h"
#include "text/nq-number.h"
#include "text/read/nq-log-reader.h"

#include <glib/gi18n.h>

/* These go by name, since a program or a report may well have a board in it. The desktop's own
 * table of types will not do: it takes “queens.8” for a manual page. */
#define SOURCE_NAME                                                                                                                   \
  "\\.(c|h|cc|cpp|cxx|hpp|java|kt|scala|py|ipynb|js|ts|go|rs|cs|rb|php|swift|m|r|jl|hs|pl|lua|sh|bat|mzn|iml|xml|toml|ya?ml|gradle)$" \
  "|\\.([cm]js|[jt]sx|ps1|cmake|ninja|lock|cfg|ini|properties|sln|(cs|vcx)proj|filters)$"                                             \
  "|^(makefile|dockerfile|gradlew|mvnw(\\.cmd)?|go\\.(mod|sum)|(cmakelists|cmakecache|requirements)\\.txt)$"                          \
  "|^(package(-lock)?|[jt]sconfig|compile_commands)\\.json$"
#define DOCUMENT_NAME                                                                              \
  "\\.(md|html?|tex|rtf|pdf|docx?|odt|pptx?|xlsx?|png|jpe?g|gif|svg|zip|mp4|mov)$|^(readme|licen[cs]e)"

/* A text with no board is a note, unless its name shows that a program printed it. */
#define OUTPUT_NAME "(?<![a-z])out|output|result|answer|solution|\\.log$|输出|结果|答案"

/* A text, even if a program has printed stray bytes into it. */
#define TEXT_NAME "\\.(txt|log)$"

/* What `check` prints: the table's heading, however a spreadsheet has moved it, JSON, or the
 * report. */
#define HAS_CELL(word) "(?=[^\n]*\\b" word "[\" ]*[,;\t\r\n])"
#define MARKS_TABLE "(?m:^)" HAS_CELL ("file") HAS_CELL ("verdict") HAS_CELL ("n")
#define MARKS_JSON "^\\{\"file\":\"[^\n]*\",\"n\":\\w+,\"read\":"
#define MARKS_REPORT                                                                               \
  "^([^\n]+: (Skipped|Unreadable)\n)*[^\n]+: [a-z ]+ \\(n = \\d+\\): \\S+ right, "
#define MARKS_BYTES 4096

static gboolean
matches (const char *pattern, const char *text, gssize length)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);

  return g_regex_match_full (regex, text, length, 0, 0, NULL, NULL);
}

static gboolean
is_table_of_marks (GBytes *bytes)
{
  g_autoptr (GBytes) start =
      g_bytes_new_from_bytes (bytes, 0, MIN (g_bytes_get_size (bytes), MARKS_BYTES));
  g_autoptr (GBytes) utf8 = nq_encoding_to_utf8 (start);
  gsize length = 0;
  const char *text = utf8 != NULL ? g_bytes_get_data (utf8, &length) : NULL;

  return length > 0 && matches (MARKS_TABLE "|" MARKS_JSON "|" MARKS_REPORT, text, (gssize) length);
}

GPtrArray *
nq_marking_read (GBytes *bytes, const NqReadOptions *options, const NqJob *job, GError **error)
{
  if (!is_table_of_marks (bytes))
    return nq_read_with_logs (bytes, options, job, error);
  g_set_error_literal (error, NQ_READ_ERROR, NQ_READ_ERROR_FAILED,
                       _ ("This is a table of marks, not an answer"));
  if (options->name != NULL)
    g_prefix_error (error, "%s: ", options->name);
  return NULL;
}

/* Why the file need not be opened, or NULL. */
static const char *
excuse_by_name (const NqEntry *entry, const char *name)
{
  if (entry->kind == NQ_ENTRY_LINK_TO_FOLDER)
    return _ ("A link to a folder");
  if (entry->depth > 1 && entry->kind == NQ_ENTRY_SPECIAL)
    return _ ("A pipe or a device");
  if (entry->depth < 2 || entry->kind != NQ_ENTRY_FILE)
    return NULL;
  if (matches (SOURCE_NAME, name, -1))
    return _ ("A program’s source");
  return matches (DOCUMENT_NAME, name, -1) ? _ ("A picture or a document") : NULL;
}

/* Why a file that was opened and could not be read is no student's answer, or NULL. */
static const char *
excuse_by_contents (const NqEntry *entry, const char *name, GBytes *bytes, const GError *error)
{
  if (entry->depth > 0 && is_table_of_marks (bytes))
    return _ ("A table of marks");
  if (entry->depth < 2)
    return NULL;
  if (g_error_matches (error, NQ_READ_ERROR, NQ_READ_ERROR_NOT_TEXT) &&
      !matches (TEXT_NAME, name, -1))
    return _ ("Not plain text");
  if (g_error_matches (error, NQ_READ_ERROR, NQ_READ_ERROR_PROGRAM) &&
      !matches (OUTPUT_NAME, name, -1))
    return _ ("A program’s source");
  if (g_error_matches (error, NQ_READ_ERROR, NQ_READ_ERROR_NO_BOARD) &&
      !matches (OUTPUT_NAME, name, -1))
    return _ ("A text with no board");
  return NULL;
}

/* Why the entry cannot be opened, or NULL. Only a pipe that was named is worth waiting for. */
static char *
explain_entry (const NqEntry *entry)
{
  NqNumber limit = nq_number (NQ_MAX_NESTED_FILES);

  switch (entry->kind)
    {
    case NQ_ENTRY_SPECIAL:
      return entry->depth > 0 ? g_strdup (_ ("A pipe or a device")) : NULL;
    case NQ_ENTRY_EMPTY_FOLDER:
      return g_strdup (_ ("This folder has no file to check"));
    case NQ_ENTRY_FULL_FOLDER:
      return g_strdup_printf (_ ("Over %s files are in this folder, so it was not checked"),
                              limit.text);
    case NQ_ENTRY_FULL_SUBFOLDERS:
      return g_strdup_printf (_ ("Over %s files are in its subfolders, so those were not checked"),
                              limit.text);
    case NQ_ENTRY_DEEP_SUBFOLDERS:
      return g_strdup_printf (_ ("Subfolders over %d deep were not checked"), NQ_MAX_FOLDER_DEPTH);
    default:
      return NULL;
    }
}

static GBytes *
load (const NqEntry *entry, const char *name, GCancellable *cancellable, GError **error)
{
  g_autofree char *obstacle = explain_entry (entry);
  GBytes *bytes = NULL;

  if (obstacle != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, obstacle);
  else
    bytes = nq_input_read (entry->path, cancellable, error);
  if (bytes == NULL)
    g_prefix_error (error, "%s: ", name);
  return bytes;
}

NqMarking
nq_mark_file (const NqEntry *entry, const char *name, int size, gboolean complete, const NqJob *job)
{
  NqReadOptions options = { name, NQ_PURPOSE_ANSWER, size, .takes_long_list = TRUE };
  g_autofree char *base = g_filename_display_basename (entry->path);
  const char *excuse = excuse_by_name (entry, base);
  NqMarking self = { 0 };
  g_autoptr (GBytes) bytes =
      excuse == NULL ? load (entry, name, job->cancellable, &self.error) : NULL;
  g_autoptr (GPtrArray) readings =
      bytes != NULL ? nq_marking_read (bytes, &options, job, &self.error) : NULL;

  if (readings != NULL)
    self.parts = nq_check_parts (readings, job, &self.error);
  else if (bytes != NULL)
    excuse = excuse_by_contents (entry, base, bytes, self.error);

  if (excuse != NULL)
    {
      g_clear_error (&self.error);
      self.grade = (NqGrade){ NQ_VERDICT_SKIPPED, .message = g_strdup (excuse) };
    }
  else
    self.grade = nq_marking_regrade (&self, complete);
  return self;
}

NqGrade
nq_marking_regrade (const NqMarking *self, gboolean complete)
{
  if (self->parts != NULL)
    return nq_grade_checks ((NqCheck **) self->parts->pdata, self->parts->len, complete);
  if (self->error != NULL)
    return nq_grade_error (self->error);
  return (NqGrade){ NQ_VERDICT_SKIPPED, .message = g_strdup (self->grade.message) };
}

void
nq_marking_clear (NqMarking *self)
{
  nq_grade_clear (&self->grade);
  g_clear_pointer (&self->parts, g_ptr_array_unref);
  g_clear_error (&self->error);
}
