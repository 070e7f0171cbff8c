/* The Practice page: a board that the user fills. */
#pragma once

#include "model/practice/nq-practice.h"
#include "ui/nq-page.h"

#define NQ_TYPE_PRACTICE_PAGE (nq_practice_page_get_type ())
G_DECLARE_FINAL_TYPE (NqPracticePage, nq_practice_page, NQ, PRACTICE_PAGE, NqPage)

NqPractice *nq_practice_page_get_model (NqPracticePage *self);
