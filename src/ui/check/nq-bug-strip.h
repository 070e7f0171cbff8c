/* Says what is probably wrong with a program, and leads to where Learn shows it, or to a log. */
#pragma once

#include "model/check/nq-checker.h"

#include <adwaita.h>

#define NQ_TYPE_BUG_STRIP (nq_bug_strip_get_type ())
G_DECLARE_FINAL_TYPE (NqBugStrip, nq_bug_strip, NQ, BUG_STRIP, AdwBin)

void nq_bug_strip_follow (NqBugStrip *self, NqChecker *checker);
