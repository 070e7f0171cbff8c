#include "check/nq-class.h"

#include "check/nq-csv.h"
#include "io/nq-portal.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

#define MAX_NAMED_CAUSES 2

static void
file_clear (gpointer data)
{
  NqClassFile *file = data;

  g_free (file->entry.path);
  g_free (file->name);
  g_free (file->short_name);
  nq_grade_clear (&file->grades[FALSE]);
  nq_grade_clear (&file->grades[TRUE]);
}

/* How much of each path is the folder that they all lie in. */
static gsize
measure_folder (const char *const *paths)
{
  gsize length = *paths != NULL ? strlen (*paths) : 0;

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
  g_autofree char *base = g_path_get_basename (path);

  return nq_path_describe (*rest != '\0' ? rest : base);
}

static void
mark (NqClassFile *file, int size, const NqJob *job)
{
  NqJob quiet = nq_job_quiet (job);
  g_auto (NqMarking) marking = nq_mark_file (&file->entry, file->name, size, FALSE, &quiet);

  file->grades[FALSE] = nq_marking_regrade (&marking, FALSE);
  file->grades[TRUE] = nq_marking_regrade (&marking, TRUE);
  file->needs_size = g_error_matches (marking.error, NQ_READ_ERROR, NQ_READ_ERROR_NEEDS_SIZE);
}

/* @paths as the user knows them, with just its name for one that a sandbox hides. */
static GStrv
find_real_paths (const char *const *paths)
{
  GStrv real = g_new0 (char *, g_strv_length ((char **) paths) + 1);

  for (int i = 0; paths[i] != NULL; i++)
    if ((real[i] = nq_portal_find_real_path (paths[i])) == NULL)
      real[i] = g_path_get_basename (paths[i]);
  return real;
}

/* Moves @opened on to the one of @paths that @entry is, or lies in. */
static int
find_opened (const char *const *paths, int opened, const NqEntry *entry)
{
  while (paths[opened + 1] != NULL &&
         !(entry->depth == 0 ? g_str_equal (entry->path, paths[opened])
                             : g_str_has_prefix (entry->path, paths[opened])))
    opened++;
  return opened;
}

GArray *
nq_class_mark (const char *const *paths, int size, const NqJob *job, GError **error)
{
  g_autoptr (GArray) entries = nq_folder_expand (paths, job->cancellable, error);
  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (NqClassFile));
  g_auto (GStrv) real_paths = find_real_paths (paths);
  gsize shared_length = measure_folder ((const char *const *) real_paths);
  gsize opened_length =
      *real_paths != NULL && paths[1] == NULL ? strlen (*real_paths) : shared_length;
  int opened = 0;

  if (entries == NULL)
    return NULL;
  g_array_set_clear_func (files, file_clear);
  for (guint i = 0; i < entries->len; i++)
    {
      NqEntry entry = g_array_index (entries, NqEntry, i);
      g_autofree char *real = NULL;
      NqClassFile file;

      opened = find_opened (paths, opened, &entry);
      real = g_strconcat (real_paths[opened],
                          entry.path + MIN (strlen (paths[opened]), strlen (entry.path)), NULL);
      file = (NqClassFile){ { g_strdup (entry.path), entry.kind, entry.depth },
                            name_file (real, shared_length),
                            name_file (real, opened_length),
                            .has_lost_folder = strchr (real, G_DIR_SEPARATOR) == NULL &&
                                               !g_str_equal (real, entry.path) };
      mark (&file, size, job);
      g_array_append_val (files, file);
      if (!nq_job_advance (job, (i + 1.0) / entries->len, error))
        return NULL;
    }
  return g_steal_pointer (&files);
}

static const NqGrade *
get_grade (const GArray *files, guint index, gboolean complete)
{
  return &g_array_index (files, NqClassFile, index).grades[complete];
}

int
nq_class_get_size (const GArray *files)
{
  guint counts[NQ_MAX_SIZE + 1] = { 0 };
  int commonest = 0;

  for (guint i = 0; i < files->len; i++)
    {
      int size = get_grade (files, i, FALSE)->size;

      if (size > 0 && size <= NQ_MAX_SIZE && ++counts[size] > counts[commonest])
        commonest = size;
    }
  return commonest;
}

guint
nq_class_count_unsized (const GArray *files)
{
  guint count = 0;

  for (guint i = 0; i < files->len; i++)
    count += g_array_index (files, NqClassFile, i).needs_size;
  return count;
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
append_verdicts (GString *text, const GArray *files, gboolean complete)
{
  guint counts[NQ_N_VERDICTS] = { 0 };

  for (guint i = 0; i < files->len; i++)
    counts[get_grade (files, i, complete)->verdict]++;
  for (NqVerdict verdict = 0; verdict < NQ_VERDICT_SKIPPED; verdict++)
    if (counts[verdict] > 0)
      {
        g_autofree char *part = count_verdict (verdict, counts[verdict]);

        g_string_append_printf (text, "%s%s", text->len > 0 ? C_ ("list", ", ") : "", part);
      }
}

/* The commonest causes, each where it is the same for two answers or more. */
static void
append_causes (GString *text, const GArray *files, gboolean complete)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < files->len; i++)
    {
      char *label = nq_diagnosis_label (get_grade (files, i, complete)->diagnosis);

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
nq_class_summarize (const GArray *files, gboolean complete)
{
  GString *text = g_string_new (NULL);

  append_verdicts (text, files, complete);
  append_causes (text, files, complete);
  if (text->len == 0)
    g_string_append (text, _ ("None of these files is an answer"));
  if (files->len > 0 && g_array_index (files, NqClassFile, 0).has_lost_folder)
    g_string_append_printf (
        text, "\n%s",
        _ ("The sandbox hides which folders these files are in. Choose the class’s folder to keep those names."));
  return g_string_free (text, FALSE);
}

char *
nq_class_write_csv (const GArray *files, gboolean complete)
{
  GString *text = g_string_new (NQ_CSV_HEADING);

  for (guint i = 0; i < files->len; i++)
    nq_csv_append_row (text, g_array_index (files, NqClassFile, i).name,
                       get_grade (files, i, complete));
  return g_string_free (text, FALSE);
}
