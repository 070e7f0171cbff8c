/* Marks a whole class: several files, or a folder with a subfolder for each student. */

#pragma once

#include "check/nq-grade.h"

typedef struct
{
  char *path;
  char *name;     /* in UTF-8, from the folder that all are in */
  int given_size; /* that it was read with, or 0 */
  NqGrade grade;
} NqClassFile;

/* An array of NqClassFile. With a @size of 0, an answer that does not show its size, such as “[]”,
 * is taken to have that of most others. */
GArray *nq_class_mark (const char *const *paths, int size, const NqJob *job, GError **error);

/* The size of most of its answers, or 0. */
int nq_class_get_size (const GArray *files);

/* As in “19 correct, 4 wrong; 3 with no undo”. */
char *nq_class_summarize (const GArray *files);

char *nq_class_write_csv (const GArray *files);
