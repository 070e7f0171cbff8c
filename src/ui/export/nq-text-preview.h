/* Shows how a file of solutions in LeetCode's form will start. */
#pragma once

#include "core/nq-search.h"

#include <adwaita.h>

#define NQ_TYPE_TEXT_PREVIEW (nq_text_preview_get_type ())
G_DECLARE_FINAL_TYPE (NqTextPreview, nq_text_preview, NQ, TEXT_PREVIEW, AdwBin)

void nq_text_preview_show (NqTextPreview *self, const NqQuery *query);
