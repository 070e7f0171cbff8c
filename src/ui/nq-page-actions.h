/* The actions that work on whichever page of @stack is on show: resize, export, print and copy. */
#pragma once

#include <adwaita.h>

void nq_page_actions_add (GActionMap *group, AdwViewStack *stack);
