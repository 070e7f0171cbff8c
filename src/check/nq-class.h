/* Marks a whole class: several files, or a folder with a subfolder for each student. */

#pragma once

#include "check/nq-marking.h"

typedef struct
{
  NqEntry entry;
  char *name;               /* as `check` gives it, when it is run beside what was opened */
  char *short_name;         /* without the folder that was opened */
  gboolean has_lost_folder; /* a sandbox has hidden where it lies, and so whose it is */
  gboolean needs_size;
  NqGrade grades[2]; /* if some solutions will do, and if it is to be complete */
} NqClassFile;

/* An array of NqClassFile. A @size of 0 goes by each text. */
GArray *nq_class_mark (const char *const *paths, int size, const NqJob *job, GError **error);

/* The size of most of its answers, or 0. It is only to be suggested, and decides no verdict. */
int nq_class_get_size (const GArray *files);

/* How many cannot be read without a size. */
guint nq_class_count_unsized (const GArray *files);

/* As in “19 correct, 4 wrong; 3 with no undo”. */
char *nq_class_summarize (const GArray *files, gboolean complete);

char *nq_class_write_csv (const GArray *files, gboolean complete);
