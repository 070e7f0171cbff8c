#include "check/nq-class.h"

#include "check/nq-csv.h"
#include "check/nq-marking.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

#define MAX_NAMED_CAUSES 2

static void
file_clear (gpointer data)
{
  NqClassFile *file = data;

  g_free (file->path);
  g_free (file->name);
  nq_grade_clear (&file->grade);
}

/* How much of each path is the folder that was opened, or else the one that they all share. */
static gsize
measure_folder (const char *const *paths)
{
  gsize length = strlen (*paths);

  if (paths[1] == NULL)
    return length;
  for (const char *const *path = paths; *path != NULL; path++)
    while (length > 0 &&
           ((*paths)[length - 1] != G_DIR_SEPARATOR || strncmp (*path, *paths, length) != 0))
      length--;
  return length;
}

static char *
name_file (const char *path, gsize folder_length)
{
  const char *rest = path + folder_length + strspn (path + folder_length, G_DIR_SEPARATOR_S);

  return *rest != '\0' ? g_filename_display_name (rest) : g_filename_display_basename (path);
}

/* Returns whether the file has to be given a size. */
static gboolean
mark (NqClassFile *file, NqEntry entry, int size, const NqJob *job)
{
  NqReadOptions options = { file->name, NQ_PURPOSE_ANSWER, size, .takes_long_list = TRUE };
  NqJob quiet = nq_job_quiet (job);
  g_auto (NqMarking) marking = { 0 };

  /* As if it were found in a folder, so that a pipe cannot hold up the other files. */
  entry.depth = MAX (entry.depth, 1);
  marking = nq_mark_file (&entry, &options, NQ_DEMAND_ALL_IF_KNOWN, &quiet);
  nq_grade_clear (&file->grade);
  file->given_size = size;
  file->grade = marking.grade;
  marking.grade.message = NULL;
  return g_error_matches (marking.error, NQ_READ_ERROR, NQ_READ_ERROR_NEEDS_SIZE);
}

GArray *
nq_class_mark (const char *const *paths, int size, const NqJob *job, GError **error)
{
  g_autoptr (GArray) entries = nq_folder_expand (paths, job->cancellable, error);
  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (NqClassFile));
  g_autoptr (GArray) unsized = g_array_new (FALSE, FALSE, sizeof (guint));
  gsize folder_length = measure_folder (paths);

  if (entries == NULL)
    return NULL;
  g_array_set_clear_func (files, file_clear);
  for (guint i = 0; i < entries->len; i++)
    {
      NqEntry entry = g_array_index (entries, NqEntry, i);
      NqClassFile file = { g_strdup (entry.path), name_file (entry.path, folder_length) };

      if (mark (&file, entry, size, job))
        g_array_append_val (unsized, i);
      g_array_append_val (files, file);
      if (!nq_job_advance (job, (i + 1.0) / entries->len, error))
        return NULL;
    }

  size = nq_class_get_size (files);
  for (guint i = 0; i < unsized->len && size > 0; i++)
    {
      guint index = g_array_index (unsized, guint, i);

      mark (&g_array_index (files, NqClassFile, index), g_array_index (entries, NqEntry, index),
            size, job);
      if (!nq_job_advance (job, 1, error))
        return NULL;
    }
  return g_steal_pointer (&files);
}

int
nq_class_get_size (const GArray *files)
{
  guint counts[NQ_MAX_SIZE + 1] = { 0 };
  int commonest = 0;

  for (guint i = 0; i < files->len; i++)
    {
      int size = g_array_index (files, NqClassFile, i).grade.size;

      if (size > 0 && size <= NQ_MAX_SIZE && ++counts[size] > counts[commonest])
        commonest = size;
    }
  return commonest;
}

static char *
count_verdict (NqVerdict verdict, guint count)
{
  NqNumber number = nq_number (count);

  switch (verdict)
    {
    case NQ_VERDICT_CORRECT:
      return g_strdup_printf (ngettext ("%s correct", "%s correct", count), number.text);
    case NQ_VERDICT_NO_WRONG_BOARD:
      return g_strdup_printf (ngettext ("%s with no wrong board", "%s with no wrong board", count),
                              number.text);
    case NQ_VERDICT_INCOMPLETE:
      return g_strdup_printf (ngettext ("%s incomplete", "%s incomplete", count), number.text);
    case NQ_VERDICT_CUT_OFF:
      return g_strdup_printf (ngettext ("%s cut off", "%s cut off", count), number.text);
    case NQ_VERDICT_WRONG:
      return g_strdup_printf (ngettext ("%s wrong", "%s wrong", count), number.text);
    default:
      return g_strdup_printf (ngettext ("%s unreadable", "%s unreadable", count), number.text);
    }
}

static void
append_verdicts (GString *text, const GArray *files)
{
  guint counts[NQ_N_VERDICTS] = { 0 };

  for (guint i = 0; i < files->len; i++)
    counts[g_array_index (files, NqClassFile, i).grade.verdict]++;
  for (NqVerdict verdict = 0; verdict < NQ_VERDICT_SKIPPED; verdict++)
    if (counts[verdict] > 0)
      {
        g_autofree char *part = count_verdict (verdict, counts[verdict]);

        g_string_append_printf (text, "%s%s", text->len > 0 ? C_ ("list", ", ") : "", part);
      }
}

/* The commonest causes, each where it is the same for two answers or more. */
static void
append_causes (GString *text, const GArray *files)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < files->len; i++)
    {
      char *label = nq_diagnosis_label (g_array_index (files, NqClassFile, i).grade.diagnosis);

      g_hash_table_replace (
          counts, label,
          GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (counts, label)) + 1));
    }
  g_hash_table_remove (counts, "");

  for (int place = 0; place < MAX_NAMED_CAUSES; place++)
    {
      g_autoptr (GList) labels =
          g_list_sort (g_hash_table_get_keys (counts), (GCompareFunc) strcmp);
      const char *commonest = NULL;
      guint most = 1;

      for (GList *link = labels; link != NULL; link = link->next)
        if (GPOINTER_TO_UINT (g_hash_table_lookup (counts, link->data)) > most)
          most = GPOINTER_TO_UINT (g_hash_table_lookup (counts, commonest = link->data));
      if (commonest == NULL)
        return;
      g_string_append (text, place == 0 ? C_ ("list", "; ") : C_ ("list", ", "));
      /* Translators: as in “3 with no undo”. */
      g_string_append_printf (text, _ ("%s with %s"), nq_number (most).text, commonest);
      g_hash_table_remove (counts, commonest);
    }
}

char *
nq_class_summarize (const GArray *files)
{
  GString *text = g_string_new (NULL);

  append_verdicts (text, files);
  append_causes (text, files);
  if (text->len == 0)
    g_string_append (text, _ ("None of these files is an answer"));
  return g_string_free (text, FALSE);
}

char *
nq_class_write_csv (const GArray *files)
{
  GString *text = g_string_new (NQ_CSV_HEADING);

  for (guint i = 0; i < files->len; i++)
    nq_csv_append_row (text, g_array_index (files, NqClassFile, i).name,
                       &g_array_index (files, NqClassFile, i).grade);
  return g_string_free (text, FALSE);
}
