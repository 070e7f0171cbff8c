/* Says what is probably wrong with a program, and leads to where Learn shows it. */
#pragma once

#include "model/nq-checker.h"

#include <adwaita.h>

#define NQ_TYPE_ADVICE_STRIP (nq_advice_strip_get_type ())
G_DECLARE_FINAL_TYPE (NqAdviceStrip, nq_advice_strip, NQ, ADVICE_STRIP, AdwBin)

void nq_advice_strip_follow (NqAdviceStrip *self, NqChecker *checker);
