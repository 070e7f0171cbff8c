/* A part of the search tree that is small enough to draw, and where its nodes go. */
#pragma once

#include "core/nq-trace.h"

#include <gio/gio.h>

typedef enum
{
  NQ_NODE_INNER,
  NQ_NODE_DEAD_END,
  NQ_NODE_SOLUTION,
  NQ_NODE_FOLDED, /* searched, with children that are not shown */
  NQ_NODE_AHEAD,  /* a child that the search has yet to reach */
} NqNodeKind;

typedef struct
{
  NqPrefix queens; /* its rows are the node's depth */
  NqNodeKind kind;
  gboolean on_path; /* from the root to the trace's node */
  int parent;       /* an index, or −1 */
  double x;         /* leaves are 1 apart, and the first is at 0 */
} NqNode;

typedef struct
{
  int size;
  int depth;
  int width;      /* in leaves */
  gboolean whole; /* it shows all of the search */
  GArray *nodes;  /* of NqNode, each after its parent */
} NqTree;

/* What @trace has searched. Branches far from its path are folded, to keep to about @max_width. */
NqTree *nq_tree_new_around (const NqTrace *trace, int max_width);

/* All of the tree up to a size of 6; for 7 and 8, as far as the first solution. */
NqTree *nq_tree_new_figure (int size, GError **error);

void nq_tree_free (NqTree *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqTree, nq_tree_free)
