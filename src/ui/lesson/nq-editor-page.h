/* The strip's chosen screen, with its words to edit. It has no tab, so every other page keeps its
 * place meanwhile. */
#pragma once

#include "model/lesson/nq-editor.h"
#include "ui/nq-page.h"

#define NQ_TYPE_EDITOR_PAGE (nq_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (NqEditorPage, nq_editor_page, NQ, EDITOR_PAGE, NqPage)

NqEditor *nq_editor_page_get_model (NqEditorPage *self);

/* What can be done with the chosen screen. */
GMenuModel *nq_editor_page_get_menu (NqEditorPage *self);

/* Call it once, first. It gives its window the "editor." actions. */
void nq_editor_page_follow (NqEditorPage *self, NqDraft *draft, NqPen *pen);
