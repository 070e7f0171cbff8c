#include "check/nq-marking.h"

#include "check/nq-parts.h"
#include "io/nq-input.h"

#include <glib/gi18n.h>

/* These go by name, since a program or a report may well have a board in it. The desktop's own
 * table of types will not do: it takes “queens.8” for a manual page. */
#define SOURCE_NAME                                                                                                                   \
  "\\.(c|h|cc|cpp|cxx|hpp|java|kt|scala|py|ipynb|js|ts|go|rs|cs|rb|php|swift|m|r|jl|hs|pl|lua|sh|bat|mzn|iml|xml|toml|ya?ml|gradle)$" \
  "|^(makefile|cmakelists\\.txt)$"
#define DOCUMENT_NAME                                                                              \
  "\\.(md|html?|tex|rtf|pdf|docx?|odt|pptx?|xlsx?|png|jpe?g|gif|svg|zip|mp4|mov)$|^(readme|licen[cs]e)"

/* A text with no board is a note, unless these show that a program printed it. */
#define OUTPUT_NAME "(?<![a-z])out|output|result|answer|solution|\\.log$|输出|结果|答案"
#define OUTPUT_WORDS "exception|traceback|error|segmentation|panic|killed|no solution"

static gboolean
matches (const char *pattern, const char *text, gssize length)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);

  return g_regex_match_full (regex, text, length, 0, 0, NULL, NULL);
}

/* Why the file need not be opened, or NULL. */
static const char *
excuse_by_name (const NqEntry *entry, const char *name)
{
  if (entry->kind == NQ_ENTRY_LINK_TO_FOLDER)
    return _ ("A link to a folder");
  if (entry->depth < 2)
    return NULL;
  if (entry->kind == NQ_ENTRY_SPECIAL)
    return _ ("A pipe or a device");
  if (matches (SOURCE_NAME, name, -1))
    return _ ("A program’s source");
  return matches (DOCUMENT_NAME, name, -1) ? _ ("A picture or a document") : NULL;
}

static const char *
excuse_by_contents (const char *name, GBytes *bytes, const GError *error)
{
  if (g_error_matches (error, NQ_READ_ERROR, NQ_READ_ERROR_NOT_TEXT))
    return _ ("Not plain text");
  if (g_error_matches (error, NQ_READ_ERROR, NQ_READ_ERROR_NO_BOARD) &&
      !matches (OUTPUT_NAME, name, -1) &&
      !matches (OUTPUT_WORDS, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes)))
    return _ ("A text with no board");
  return NULL;
}

/* Only a pipe that was named is worth waiting for. */
static GBytes *
load (const NqEntry *entry, const char *name, GCancellable *cancellable, GError **error)
{
  GBytes *bytes = NULL;

  if (entry->kind == NQ_ENTRY_SPECIAL && entry->depth > 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _ ("A pipe or a device"));
  else
    bytes = nq_input_read (entry->path, cancellable, error);
  if (bytes == NULL)
    g_prefix_error (error, "%s: ", name);
  return bytes;
}

NqMarking
nq_mark_file (const NqEntry *entry, const NqReadOptions *options, NqDemand demand, const NqJob *job)
{
  g_autofree char *name = g_filename_display_basename (entry->path);
  const char *excuse = excuse_by_name (entry, name);
  NqMarking self = { 0 };
  g_autoptr (GBytes) bytes =
      excuse == NULL ? load (entry, options->name, job->cancellable, &self.error) : NULL;
  g_autoptr (GPtrArray) readings =
      bytes != NULL ? nq_parts_read (bytes, options, job, &self.error) : NULL;

  if (readings != NULL)
    self.parts = nq_check_parts (readings, job, &self.error);
  else if (bytes != NULL && entry->depth > 1)
    excuse = excuse_by_contents (name, bytes, self.error);

  if (excuse != NULL)
    {
      g_clear_error (&self.error);
      self.grade = (NqGrade){ NQ_VERDICT_SKIPPED, .message = g_strdup (excuse) };
    }
  else if (self.parts != NULL)
    self.grade = nq_grade_checks ((NqCheck **) self.parts->pdata, self.parts->len, demand);
  else
    self.grade = nq_grade_error (self.error);
  return self;
}

void
nq_marking_clear (NqMarking *self)
{
  nq_grade_clear (&self->grade);
  g_clear_pointer (&self->parts, g_ptr_array_unref);
  g_clear_error (&self->error);
}
