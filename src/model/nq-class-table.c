#include "config.h"

#include "model/nq-class-table.h"

#include "text/nq-describe.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

struct _NqClassRow
{
  GObject parent_instance;

  GArray *files; /* which it keeps alive */
  const NqClassFile *file;
  char *sort_key; /* of its name, so that “2.txt” comes before “10.txt” */
};

G_DEFINE_FINAL_TYPE (NqClassRow, nq_class_row, G_TYPE_OBJECT)

const NqClassFile *
nq_class_row_get_file (NqClassRow *self)
{
  return self->file;
}

/* It is −1 where there is none. */
static gint64
get_number (const NqGrade *grade, NqClassColumn column)
{
  guint64 n_right = grade->n_valid - grade->n_repeated;

  if (column == NQ_CLASS_COLUMN_VERDICT)
    return grade->verdict;
  if (grade->size == 0)
    return -1;
  if (column == NQ_CLASS_COLUMN_MISSING)
    return grade->knows_missing ? (gint64) grade->n_missing : -1;
  if (column == NQ_CLASS_COLUMN_SIZE)
    return grade->size;
  return (gint64) (column == NQ_CLASS_COLUMN_RIGHT ? n_right : grade->n_read - n_right);
}

/* A message on a file that was not read starts with its name, which the row has already. */
static char *
write_cause (const NqClassFile *file)
{
  const char *message = file->grade.message;

  if (file->grade.size > 0 || file->grade.diagnosis.causes != 0)
    return nq_diagnosis_label (file->grade.diagnosis);
  if (g_str_has_prefix (message, file->name) &&
      g_str_has_prefix (message + strlen (file->name), ": "))
    message += strlen (file->name) + strlen (": ");
  return nq_describe_name (message);
}

char *
nq_class_row_write (NqClassRow *self, NqClassColumn column)
{
  gint64 number = get_number (&self->file->grade, column);

  switch (column)
    {
    case NQ_CLASS_COLUMN_FILE:
      return nq_describe_name (self->file->name);
    case NQ_CLASS_COLUMN_VERDICT:
      return g_strdup (nq_verdict_get_title (self->file->grade.verdict));
    case NQ_CLASS_COLUMN_CAUSE:
      return write_cause (self->file);
    default:
      return g_strdup (number >= 0 ? nq_number (number).text : "");
    }
}

/* Rows with no cause come last. */
static int
compare_causes (NqClassRow *a, NqClassRow *b)
{
  g_autofree char *first = write_cause (a->file);
  g_autofree char *second = write_cause (b->file);

  return *first == '\0' || *second == '\0' ? strcmp (second, first)
                                           : g_utf8_collate (first, second);
}

int
nq_class_row_compare (NqClassRow *a, NqClassRow *b, NqClassColumn column)
{
  gint64 order = get_number (&a->file->grade, column) - get_number (&b->file->grade, column);

  if (column == NQ_CLASS_COLUMN_FILE)
    order = strcmp (a->sort_key, b->sort_key);
  else if (column == NQ_CLASS_COLUMN_CAUSE)
    order = compare_causes (a, b);
  return (int) CLAMP (order, -1, 1);
}

static void
nq_class_row_finalize (GObject *object)
{
  g_array_unref (NQ_CLASS_ROW (object)->files);
  g_free (NQ_CLASS_ROW (object)->sort_key);
  G_OBJECT_CLASS (nq_class_row_parent_class)->finalize (object);
}

static void
nq_class_row_class_init (NqClassRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_class_row_finalize;
}

static void
nq_class_row_init (NqClassRow *self)
{
}

struct _NqClassTable
{
  NqModel parent_instance;

  GArray *files;
  GListStore *answers;
  GListStore *skipped;
};

G_DEFINE_FINAL_TYPE (NqClassTable, nq_class_table, NQ_TYPE_MODEL)

static GListStore *
make_rows (GArray *files, gboolean with_skipped)
{
  GListStore *store = g_list_store_new (NQ_TYPE_CLASS_ROW);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const NqClassFile *file = &g_array_index (files, NqClassFile, i);
      NqClassRow *row;

      if ((file->grade.verdict == NQ_VERDICT_SKIPPED) != with_skipped)
        continue;
      row = g_object_new (NQ_TYPE_CLASS_ROW, NULL);
      row->files = g_array_ref (files);
      row->file = file;
      row->sort_key = g_utf8_collate_key_for_filename (file->name, -1);
      g_ptr_array_add (rows, row);
    }
  g_list_store_splice (store, 0, 0, rows->pdata, rows->len);
  return store;
}

void
nq_class_table_set_files (NqClassTable *self, GArray *files)
{
  g_clear_pointer (&self->files, g_array_unref);
  self->files = files != NULL ? g_array_ref (files) : NULL;
  g_clear_object (&self->answers);
  g_clear_object (&self->skipped);
  self->answers = make_rows (files, FALSE);
  self->skipped = make_rows (files, TRUE);
  nq_model_update (NQ_MODEL (self));
}

const GArray *
nq_class_table_get_files (NqClassTable *self)
{
  return self->files;
}

static GListStore *
get_answers (NqClassTable *self)
{
  return self->answers;
}

static GListStore *
get_skipped (NqClassTable *self)
{
  return self->skipped;
}

static gboolean
has_skipped (NqClassTable *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->skipped)) > 0;
}

static char *
count_skipped (NqClassTable *self)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->skipped));

  return g_strdup_printf (ngettext ("%s file skipped", "%s files skipped", count),
                          nq_number (count).text);
}

static char *
summarize (NqClassTable *self)
{
  return self->files != NULL ? nq_class_summarize (self->files) : NULL;
}

static void
nq_class_table_finalize (GObject *object)
{
  NqClassTable *self = NQ_CLASS_TABLE (object);

  g_clear_pointer (&self->files, g_array_unref);
  g_object_unref (self->answers);
  g_object_unref (self->skipped);
  G_OBJECT_CLASS (nq_class_table_parent_class)->finalize (object);
}

static void
nq_class_table_class_init (NqClassTableClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("answers", G_TYPE_LIST_STORE, get_answers, NULL),
    NQ_PROPERTY ("skipped", G_TYPE_LIST_STORE, get_skipped, NULL),
    NQ_PROPERTY ("has-skipped", G_TYPE_BOOLEAN, has_skipped, NULL),
    NQ_PROPERTY ("skipped-count", G_TYPE_STRING, count_skipped, NULL),
    NQ_PROPERTY ("summary", G_TYPE_STRING, summarize, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_class_table_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_class_table_init (NqClassTable *self)
{
  nq_class_table_set_files (self, NULL);
}
