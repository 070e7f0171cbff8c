/* Programs for the tests to run, taken from the table of methods. */
#pragma once

#include "teach/nq-teachings.h"
#include "trace/nq-bug.h"

/* The ways of plain backtracking come first in the table. */
static inline int
count_textbook_methods (void)
{
  int count = 0;

  NQ_FOR_EACH_TEACHING (teaching)
    count += teaching->method->is_textbook;
  return count;
}

/* Those, and then the bugs. */
#define N_PROGRAMS (count_textbook_methods () + NQ_N_BUGS - 1)

static inline NqProgram
get_program (int index, int size)
{
  return index < count_textbook_methods ()
             ? nq_teaching_make_program (nq_teachings[index], size)
             : nq_bug_get_program (index - count_textbook_methods () + 1, size);
}
