/* What a student adds to a program so that it prints a log, and the language that a text shows. */
#pragma once

#include <glib.h>

typedef enum
{
  NQ_SNIPPETS_PYTHON,
  NQ_SNIPPETS_JAVA,
  NQ_SNIPPETS_CPP,
  NQ_SNIPPETS_C,
  NQ_SNIPPETS_JAVASCRIPT,
  NQ_N_SNIPPETS
} NqSnippetLanguage;

typedef struct
{
  const char *name; /* as in nq_language_names, which lacks some */
  const char *title;
  const char *line;
  const char *before; /* the lines of a typical search that stand around it */
  const char *after;
  const char *comment; /* what starts one */
  const char *main;    /* SOLUTION stands for the student's code, and SIZE for the size */
} NqSnippets;

extern const NqSnippets nq_snippets[NQ_N_SNIPPETS];

/* A file that prints the answer of LeetCode's solveNQueens() for @size, with a comment where that
 * goes. */
char *nq_snippets_write_main (const NqSnippets *self, int size);

/* What a text shows of the program behind it, by source code, a crash report or a way of printing.
 */
typedef struct
{
  const NqSnippets *snippets; /* of its language, or NULL */
  gboolean lacks_main;        /* it is a solution for LeetCode, which prints nothing by itself */
} NqOrigin;

NqOrigin nq_origin_find (GBytes *text);
