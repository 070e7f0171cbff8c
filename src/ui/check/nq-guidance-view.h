/* Shows the line that makes a program print a log, where it goes, and how to run the program. */
#pragma once

#include "model/check/nq-guidance.h"

#include <adwaita.h>

#define NQ_TYPE_GUIDANCE_VIEW (nq_guidance_view_get_type ())
G_DECLARE_FINAL_TYPE (NqGuidanceView, nq_guidance_view, NQ, GUIDANCE_VIEW, AdwBin)

/* Call it once. The view does not hold a reference to @guidance. */
void nq_guidance_view_follow (NqGuidanceView *self, NqGuidance *guidance);
