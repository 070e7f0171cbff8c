/* The window's actions that start, open, save and close a lesson. */
#pragma once

#include "model/learn/nq-learn.h"
#include "model/lesson/nq-draft.h"

#include <gtk/gtk.h>

void nq_lesson_actions_add (GtkApplicationWindow *window, NqDraft *draft, NqLearn *learn);
