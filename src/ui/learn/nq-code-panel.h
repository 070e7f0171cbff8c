/* The method's listing, with the lines of the present step marked. */
#pragma once

#include "ui/learn/nq-panel.h"

#define NQ_TYPE_CODE_PANEL (nq_code_panel_get_type ())
G_DECLARE_FINAL_TYPE (NqCodePanel, nq_code_panel, NQ, CODE_PANEL, NqPanel)

NqLanguage nq_code_panel_get_language (NqCodePanel *self);

/* Shows another's @language, which leaves the user's setting alone; or for −1 the user's again. */
void nq_code_panel_borrow_language (NqCodePanel *self, int language);

void nq_code_panel_offer_copy (NqCodePanel *self, gboolean is_offered);
