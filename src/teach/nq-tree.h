/* The search tree at a step, kept small enough to draw, and where its nodes go. */
#pragma once

#include "text/nq-coordinates.h"
#include "trace/nq-timeline.h"

typedef enum
{
  NQ_NODE_INNER,
  NQ_NODE_DEAD_END,
  NQ_NODE_SOLUTION,
  NQ_NODE_FOLDED,   /* searched, with children that are not shown */
  NQ_NODE_WRONG,    /* in a log: a queen that should not be placed, or a full board with one */
  NQ_NODE_SKIPPED,  /* in a log: a safe square that was never tried */
  NQ_NODE_REJECTED, /* a square that failed its test */
  NQ_NODE_AHEAD,    /* a square that the search has yet to try */
} NqNodeKind;

typedef struct
{
  NqPrefix queens; /* its rows are the node's depth */
  int row;         /* of its last queen */
  NqNodeKind kind;
  gboolean on_path; /* from the root to the step's node */
  int parent;       /* an index, or −1 */
  double x;         /* from 0 to the tree's width */
  NqSquare printed; /* its last queen's square, as the program names it */
  int n_lost;       /* the solutions below a skipped square, or −1 if they are not known */
} NqNode;

typedef struct
{
  int size;
  gboolean picks_rows; /* so the nodes of one level may be in different rows */
  gboolean fills_columns;
  NqLabel levels[NQ_MAX_SIZE]; /* their names, from the first below the root */
  double width;                /* a leaf with a queen takes 1 */
  guint current;               /* the index of the step's node */
  GArray *nodes; /* of NqNode, each after its parent, and children from left to right */
} NqTree;

/* What has been searched, with a node for every square of the open calls. Branches far from the
 * path are folded, to keep to about @max_width. */
NqTree *nq_tree_new_around (const NqTimeline *timeline, double max_width);

/* The placements up to @step, each already in the place that it will have when the search has
 * ended, or in a long one has found its first solution. NULL for a step beyond that. */
NqTree *nq_tree_new_growing (const NqStep *step);

/* The node that an arrow key leads to from the one at @index: its parent, a child, or the next one
 * in its row. Where there is none, it is the same. */
guint nq_tree_find_neighbor (const NqTree *self, guint index, int down, int right);

/* For a screen reader. */
char *nq_node_describe (const NqNode *node);

void nq_tree_free (NqTree *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqTree, nq_tree_free)
