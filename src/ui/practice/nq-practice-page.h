/* The Practice page: a board that the user fills. */
#pragma once

#include "model/nq-game.h"
#include "ui/nq-page.h"

#define NQ_TYPE_PRACTICE_PAGE (nq_practice_page_get_type ())
G_DECLARE_FINAL_TYPE (NqPracticePage, nq_practice_page, NQ, PRACTICE_PAGE, NqPage)

NqGame *nq_practice_page_get_game (NqPracticePage *self);

/* In nq-practice-share.c: the actions that take the board elsewhere. */
void nq_practice_page_install_share_actions (GtkWidgetClass *widget_class);
