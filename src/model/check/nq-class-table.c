#include "config.h"

#include "model/check/nq-class-table.h"

#include "text/nq-describe.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

struct _NqClassRow
{
  GObject parent_instance;

  GArray *files; /* which it keeps alive */
  const NqClassFile *file;
  const NqGrade *grade;
  char *sort_key; /* of its name, so that “2.txt” comes before “10.txt” */
};

G_DEFINE_FINAL_TYPE (NqClassRow, nq_class_row, G_TYPE_OBJECT)

const NqClassFile *
nq_class_row_get_file (NqClassRow *self)
{
  return self->file;
}

const NqGrade *
nq_class_row_get_grade (NqClassRow *self)
{
  return self->grade;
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

/* A message on a file that was not read starts with its name, which the row has already, and
 * perhaps a line. */
static char *
write_cause (NqClassRow *self)
{
  const char *message = self->grade->message;
  g_autofree char *located = NULL;
  char *rest;
  guint line;

  if (self->grade->size > 0 || self->grade->diagnosis.causes != 0)
    return nq_diagnosis_label (self->grade->diagnosis);
  if (!g_str_has_prefix (message, self->file->name) || message[strlen (self->file->name)] != ':')
    return nq_describe_name (message);

  line = strtoul (message + strlen (self->file->name) + 1, &rest, 10);
  if (line == 0 || *rest != ':')
    return nq_describe_name (message + strlen (self->file->name) + strlen (": "));
  located = g_strdup_printf (_ ("Line %u: %s"), line, rest + strlen (": "));
  return nq_describe_name (located);
}

char *
nq_class_row_write (NqClassRow *self, NqClassColumn column)
{
  gint64 number = get_number (self->grade, column);

  switch (column)
    {
    case NQ_CLASS_COLUMN_FILE:
      return nq_describe_name (self->file->short_name);
    case NQ_CLASS_COLUMN_VERDICT:
      return g_strdup (nq_verdict_get_title (self->grade->verdict));
    case NQ_CLASS_COLUMN_CAUSE:
      return write_cause (self);
    default:
      return g_strdup (number >= 0 ? nq_number (number).text : "");
    }
}

/* Rows with no cause come last. */
static int
compare_causes (NqClassRow *a, NqClassRow *b)
{
  g_autofree char *first = write_cause (a);
  g_autofree char *second = write_cause (b);

  return *first == '\0' || *second == '\0' ? strcmp (second, first)
                                           : g_utf8_collate (first, second);
}

int
nq_class_row_compare (NqClassRow *a, NqClassRow *b, NqClassColumn column)
{
  gint64 order = get_number (a->grade, column) - get_number (b->grade, column);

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
  gboolean complete;
  GListStore *answers;
  GListStore *skipped;
};

G_DEFINE_FINAL_TYPE (NqClassTable, nq_class_table, NQ_TYPE_MODEL)

static gboolean
can_be_complete (NqClassTable *self)
{
  for (guint i = 0; self->files != NULL && i < self->files->len; i++)
    if (g_array_index (self->files, NqClassFile, i).grades[TRUE].knows_missing)
      return TRUE;
  return FALSE;
}

gboolean
nq_class_table_requires_all (NqClassTable *self)
{
  return self->complete && can_be_complete (self);
}

static GListStore *
make_rows (GArray *files, gboolean complete, gboolean with_skipped)
{
  GListStore *store = g_list_store_new (NQ_TYPE_CLASS_ROW);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const NqClassFile *file = &g_array_index (files, NqClassFile, i);
      NqClassRow *row;

      if ((file->grades[complete].verdict == NQ_VERDICT_SKIPPED) != with_skipped)
        continue;
      row = g_object_new (NQ_TYPE_CLASS_ROW, NULL);
      row->files = g_array_ref (files);
      row->file = file;
      row->grade = &file->grades[complete];
      row->sort_key = g_utf8_collate_key_for_filename (file->short_name, -1);
      g_ptr_array_add (rows, row);
    }
  g_list_store_splice (store, 0, 0, rows->pdata, rows->len);
  return store;
}

static void
refill (NqClassTable *self)
{
  g_clear_object (&self->answers);
  g_clear_object (&self->skipped);
  self->answers = make_rows (self->files, nq_class_table_requires_all (self), FALSE);
  self->skipped = make_rows (self->files, nq_class_table_requires_all (self), TRUE);
  nq_model_update (NQ_MODEL (self));
}

void
nq_class_table_set_files (NqClassTable *self, GArray *files)
{
  g_clear_pointer (&self->files, g_array_unref);
  self->files = files != NULL ? g_array_ref (files) : NULL;
  refill (self);
}

static gboolean
get_complete (NqClassTable *self)
{
  return self->complete;
}

static void
set_complete (NqClassTable *self, gboolean complete)
{
  if (complete == self->complete)
    return;
  self->complete = complete;
  refill (self);
}

char *
nq_class_table_write_csv (NqClassTable *self)
{
  return self->files != NULL ? nq_class_write_csv (self->files, nq_class_table_requires_all (self))
                             : NULL;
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
  return self->files != NULL ? nq_class_summarize (self->files, nq_class_table_requires_all (self))
                             : NULL;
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
    NQ_PROPERTY ("complete", G_TYPE_BOOLEAN, get_complete, set_complete),
    NQ_PROPERTY ("can-be-complete", G_TYPE_BOOLEAN, can_be_complete, NULL),
    NQ_PROPERTY ("summary", G_TYPE_STRING, summarize, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_class_table_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_class_table_init (NqClassTable *self)
{
  set_complete (self, TRUE);
}
