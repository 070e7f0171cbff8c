/* What each method says of its own steps. */
#pragma once

#include "trace/nq-step.h"

typedef struct
{
  /* Each returns a sentence. A method with no tests has neither of the first two. */
  char *(*free) (const NqStep *step);
  char *(*rejected) (const NqStep *step);
  char *(*place) (const NqStep *step);
  char *(*remove) (const NqStep *step);

  /* In place of those, for a method with other kinds of step. It returns NULL for the usual words.
   */
  char *(*any) (const NqStep *step);
} NqSentences;

const NqSentences *nq_sentences_get (const NqMethod *method);
