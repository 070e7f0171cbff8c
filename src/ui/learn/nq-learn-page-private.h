/* What the page shares with its actions. */
#pragma once

#include "ui/learn/nq-code-panel.h"
#include "ui/learn/nq-learn-page.h"
#include "ui/learn/nq-split.h"
#include "ui/nq-board-squares.h"
#include "ui/nq-cursor.h"

struct _NqLearnPage
{
  NqPage parent_instance;

  NqLearn *model;
  AdwBin *tools_home;
  GtkWidget *tools;
  NqSplit *split;
  GtkToggleButton *code_button;
  GtkToggleButton *details_button;
  GtkWidget *picture;
  NqBoardView *board;
  NqBoardSquares *squares;
  NqCursor *cells;
  GtkWidget *offer;
  GtkWidget *side;
  GtkWidget *panels;
  NqCodePanel *code_panel;
  GtkWidget *returned_panel;
  GtkWidget *details_card;
  GtkWidget *details_switcher;
  GtkStack *details;
  GMenu *methods_menu;
  GMenu *tours_menu;
  GMenu *bugs_menu;

  guint64 shown_step;
  gboolean has_memory;
  int students_language; /* of the answer that led here, or −1 */
  NqSquare cell;         /* under the keyboard's cursor: its array, and its index */
};

extern const NqKey nq_learn_page_keys[];

/* It fills the menus too. */
void nq_learn_page_add_actions (NqLearnPage *self);

/* Hides the invitation to the tour, for good. */
void nq_learn_page_dismiss_offer (NqLearnPage *self);
