/* A bug is a variation of one method: a mistake that students often make. */
#pragma once

#include "trace/nq-step.h"

/* For scripts. The first is “none”. */
extern const char *const nq_bug_names[];

/* The program that has this bug. */
NqProgram nq_bug_get_program (NqBug bug, int size);

/* Whether searching one branch can change those after it, by what it leaves behind or a crash. */
gboolean nq_bug_affects_later_branches (NqBug bug);
