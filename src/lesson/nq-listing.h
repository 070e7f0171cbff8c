/* The programs that Learn shows. They are in listings/, where a comment such as
 * "@choose" at the end of a line says which part of the method the line is. */
#pragma once

#include "core/nq-trace.h"

typedef enum
{
  NQ_LANGUAGE_JAVA,
  NQ_LANGUAGE_PYTHON,
  NQ_LANGUAGE_C
} NqLanguage;

extern const char *const nq_language_names[];

typedef enum
{
  NQ_PART_NONE,
  NQ_PART_START,
  NQ_PART_BASE,
  NQ_PART_LOOP,
  NQ_PART_TEST,
  NQ_PART_CHOOSE,
  NQ_PART_RECURSE,
  NQ_PART_UNDO,
  /* The three reads of `scan`, in the order of NqLine. */
  NQ_PART_COLUMN,
  NQ_PART_RISING,
  NQ_PART_FALLING,
} NqPart;

typedef struct
{
  char *code;
  NqPart part;
  char *label; /* a translated comment on the first line of a part; otherwise "" */
} NqListingLine;

/* An array of NqListingLine. */
GArray *nq_listing_load (NqMethod method, NqLanguage language);

/* The program with its labels, ready to be submitted to LeetCode. */
char *nq_listing_get_text (NqMethod method, NqLanguage language);

/* Whether the trace's step runs the lines of @part. */
gboolean nq_listing_is_running (const NqTrace *trace, NqPart part);
