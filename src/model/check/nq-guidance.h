/* How to make a program print a log: the snippets of one language, and the size to run it for. Its
 * properties are listed at the end of nq-guidance.c. */
#pragma once

#include "model/nq-model.h"
#include "teach/nq-snippets.h"

#define NQ_TYPE_GUIDANCE (nq_guidance_get_type ())
G_DECLARE_FINAL_TYPE (NqGuidance, nq_guidance, NQ, GUIDANCE, NqModel)

/* The language stays as it is, unless @origin shows one. */
void nq_guidance_aim (NqGuidance *self, NqOrigin origin, int size);

const NqSnippets *nq_guidance_get_snippets (NqGuidance *self);
char *nq_guidance_write_main (NqGuidance *self);
