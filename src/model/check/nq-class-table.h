/* A marked class as lists of rows: the answers, and the files that were skipped. Its properties are
 * listed at the end of nq-class-table.c. */
#pragma once

#include "check/nq-class.h"
#include "model/nq-model.h"

typedef enum
{
  NQ_CLASS_COLUMN_FILE,
  NQ_CLASS_COLUMN_VERDICT,
  NQ_CLASS_COLUMN_SIZE,
  NQ_CLASS_COLUMN_RIGHT,
  NQ_CLASS_COLUMN_WRONG, /* with the repeats */
  NQ_CLASS_COLUMN_MISSING,
  NQ_CLASS_COLUMN_CAUSE, /* or why it was not read */
  NQ_N_CLASS_COLUMNS
} NqClassColumn;

#define NQ_TYPE_CLASS_ROW (nq_class_row_get_type ())
G_DECLARE_FINAL_TYPE (NqClassRow, nq_class_row, NQ, CLASS_ROW, GObject)

const NqClassFile *nq_class_row_get_file (NqClassRow *self);
const NqGrade *nq_class_row_get_grade (NqClassRow *self);
char *nq_class_row_write (NqClassRow *self, NqClassColumn column);
int nq_class_row_compare (NqClassRow *a, NqClassRow *b, NqClassColumn column);

#define NQ_TYPE_CLASS_TABLE (nq_class_table_get_type ())
G_DECLARE_FINAL_TYPE (NqClassTable, nq_class_table, NQ, CLASS_TABLE, NqModel)

/* @files is an array of NqClassFile, or NULL for no class. */
void nq_class_table_set_files (NqClassTable *self, GArray *files);

/* Whether the rows require every solution: they do as the "complete" property says, unless no
 * answer is of a size at which a text could hold them all. */
gboolean nq_class_table_requires_all (NqClassTable *self);

/* What `check --csv` prints, with --complete if the table requires all. NULL for no class. */
char *nq_class_table_write_csv (NqClassTable *self);
