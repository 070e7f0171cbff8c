/* The programs that Learn shows. They are in listings/, where a comment such as
 * "@choose" at the end of a line says which part of the method the line is.
 * A broken program is the right one with some lines changed. */
#pragma once

#include "teach/nq-teaching.h"

extern const char *const nq_language_names[];

typedef struct
{
  char *code;
  NqParts parts;
  char *label;         /* a translated comment on the first line of a part; otherwise "" */
  gboolean is_changed; /* by the bug */
} NqListingLine;

/* An array of NqListingLine. The program's size does not matter. A method that has only
 * Python is shown in that. */
GArray *nq_listing_load (const NqProgram *program, NqLanguage wanted);

/* The same for a figure: just the functions that take part in any step, with half their
 * indentation, which leaves more of the width to the type. An excerpt has those of this @step, with
 * its labels. */
GArray *nq_listing_load_for_figure (const NqStep *step, NqLanguage wanted, gboolean is_excerpt);

/* The program with its labels. One that finds every solution can be submitted to LeetCode. */
char *nq_listing_get_text (const NqProgram *program, NqLanguage language);

gboolean nq_listing_line_runs (const NqListingLine *line, const NqStep *step);
