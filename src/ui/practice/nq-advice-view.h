/* What Practice says in words: how far the student is, what is wrong, and the advice. */
#pragma once

#include "model/nq-adviser.h"

#include <adwaita.h>

#define NQ_TYPE_ADVICE_VIEW (nq_advice_view_get_type ())
G_DECLARE_FINAL_TYPE (NqAdviceView, nq_advice_view, NQ, ADVICE_VIEW, AdwBin)

/* @is_blocking says that a click now blocks a square. */
void nq_advice_view_update (NqAdviceView *self,
                            const NqExercise *exercise,
                            NqAdviser *adviser,
                            gboolean is_blocking);
