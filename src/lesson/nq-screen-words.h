/* What a screen says. A name in braces, such as {n}, is filled in if it means something on that
 * screen, and is otherwise left as it was typed. */
#pragma once

#include "lesson/nq-screen.h"

/* Up to this size, the words may name the figures of a whole search. */
#define NQ_MAX_FIGURE_SIZE 10

/* Whether the words name such a figure that has not been found yet. */
gboolean nq_screen_needs_figures (const NqScreen *self);
gboolean nq_screen_find_figures (NqScreen *self, const NqJob *job, GError **error);

/* For its text, or one of its bars. */
char *nq_screen_fill_in (const NqScreen *self, const char *text);

/* NULL if @square answers the question, and otherwise why it does not. */
char *nq_screen_judge (const NqScreen *self, NqSquare square);
