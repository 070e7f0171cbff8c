/* Turns what Learn shows into a lesson's screen. */
#pragma once

#include "model/learn/nq-learn.h"

/* A new screen of what is on show, or NULL for the comparison. The rest say what the page adds to
 * the scene. */
NqScreen *nq_learn_make_screen (NqLearn *self,
                                NqPanes side_panes,
                                NqLanguage language,
                                const NqAnnotations *annotations);
