/* What the window shares with its actions. */
#pragma once

#include "model/lesson/nq-lecture.h"
#include "ui/lesson/nq-strip.h"
#include "ui/nq-present-bar.h"
#include "ui/nq-window.h"
#include "ui/pen/nq-pen-bar.h"

struct _NqWindow
{
  AdwApplicationWindow parent_instance;

  NqPen *pen;
  NqDraft *draft;
  NqLecture *lecture;
  AdwBin *tools_slot;
  NqPresentBar *present_bar;
  GtkSpinButton *size_button;
  AdwViewStack *stack;
  NqPage *solutions;
  NqPage *learn;
  NqPage *practice;
  NqPage *check;
  NqPage *editor;
  NqJobBar *job_bar;
  NqPenBar *pen_bar;
  NqStrip *strip;
  GMenu *recent_menu;

  AdwBin *tools_home; /* of the tools that are in the slot */
  GBinding *size_binding;
  GtkWidget *last_tab;     /* the last page on show that has a tab */
  GtkWidget *before_check; /* the same, of the others than Check */
};

void nq_window_add_actions (NqWindow *self);
void nq_window_set_presenting (NqWindow *self, gboolean presenting);

/* Leaves Check or the editor for the page that was on show before it. */
void nq_window_go_back (NqWindow *self);
