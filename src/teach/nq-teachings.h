/* The table of methods. The menu, the command line, the chart and the tests all work from it. */
#pragma once

#include "teach/nq-teaching.h"

#define NQ_MAX_TEACHINGS 12

/* In the order of the menu, and then NULL. A log's replay cannot be chosen, and is not here. */
extern const NqTeaching *const nq_teachings[];

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument. */
#define NQ_FOR_EACH_TEACHING(teaching)                                                             \
  for (const NqTeaching *const *each_ = nq_teachings, *teaching = *each_; (teaching) != NULL;      \
       (teaching) = *++each_)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The method that Learn opens with, and the one that a local search is started with. */
extern const NqTeaching *const nq_usual_teaching;
extern const NqTeaching *const nq_usual_local_teaching;

/* NULL if no method is called @name. */
const NqTeaching *nq_teachings_find (const char *name);

GStrv nq_teachings_list_names (void);

/* The program with @bug, or else that of the method at @index in the table, or for −1 the usual
 * one. Fails if the bug belongs to another method than the one that was chosen. */
gboolean nq_teachings_choose (int index, NqBug bug, int size, NqProgram *program, GError **error);

const NqTeaching *nq_program_get_teaching (const NqProgram *program);
const NqTeaching *nq_step_get_teaching (const NqStep *step);
