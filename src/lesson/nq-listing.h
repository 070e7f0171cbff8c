/* The programs that Learn shows. They are in listings/, where a comment such as
 * "@choose" at the end of a line says which part of the method the line is.
 * A broken program is the right one with some lines changed. */
#pragma once

#include "trace/nq-step.h"

typedef enum
{
  NQ_LANGUAGE_JAVA,
  NQ_LANGUAGE_PYTHON,
  NQ_LANGUAGE_C
} NqLanguage;

extern const char *const nq_language_names[];

typedef struct
{
  char *code;
  NqParts parts;
  char *label;         /* a translated comment on the first line of a part; otherwise "" */
  gboolean is_changed; /* by the bug */
} NqListingLine;

/* Such a method is shown in Python whatever language is asked for. */
gboolean nq_listing_is_only_python (const NqMethod *method);

/* An array of NqListingLine. The program's size does not matter. */
GArray *nq_listing_load (const NqProgram *program, NqLanguage wanted);

/* The program with its labels. One that finds every solution can be submitted to LeetCode. */
char *nq_listing_get_text (const NqProgram *program, NqLanguage language);

gboolean nq_listing_line_runs (const NqListingLine *line, const NqStep *step);
