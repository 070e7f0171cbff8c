/* The solutions that are selected in the gallery, kept as ranges of numbers.
 *
 * The cursor is the list's selected number. When anything else moves that, or the catalog changes,
 * the selection starts afresh with the cursor alone. Only counted solutions are selected, so a
 * selection of all grows with the count. */
#pragma once

#include "model/solutions/nq-solution-list.h"

typedef enum
{
  NQ_PICK_ONLY,   /* a click or an arrow */
  NQ_PICK_TOGGLE, /* a click with Ctrl */
  NQ_PICK_EXTEND, /* with Shift: all from the last one that was picked without it */
  NQ_PICK_ADD,    /* with Ctrl and Shift: the same, as well as what is selected */
  NQ_PICK_PASS,   /* an arrow with Ctrl, which only moves the cursor */
} NqPick;

#define NQ_TYPE_SELECTION (nq_selection_get_type ())
G_DECLARE_FINAL_TYPE (NqSelection, nq_selection, NQ, SELECTION, NqModel)

NqSelection *nq_selection_new (NqCounter *counter, NqSolutionList *list);

guint64 nq_selection_get_cursor (NqSelection *self);
guint64 nq_selection_get_count (NqSelection *self);
gboolean nq_selection_contains (NqSelection *self, guint64 number);

/* A new array of NqRange, in order, none of which touches another. The "ranges" property is
 * notified when the user changes them. */
GArray *nq_selection_dup_ranges (NqSelection *self);

/* Moves the cursor to @number, or to the nearest one that is counted. */
void nq_selection_pick (NqSelection *self, guint64 number, NqPick pick);

/* Moves the cursor by @rows in a grid of @columns. It stays in its column, unless the last row is
 * too short for that. */
void nq_selection_move_rows (NqSelection *self, int rows, int columns, NqPick pick);

void nq_selection_select_all (NqSelection *self);
void nq_selection_select_none (NqSelection *self);
