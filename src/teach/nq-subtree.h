/* The part of a program's search tree that a figure shows, with a board at each node.
 *
 * It comes from the program's own steps, so it is the tree of that method, and of its bug. */
#pragma once

#include "core/nq-job.h"
#include "trace/nq-step.h"

#define NQ_MAX_LEAVES 200

/* Up to this size, a figure of the whole tree is worth trying. */
#define NQ_MAX_TREE_SIZE 8

/* Which part is wanted. */
typedef struct
{
  NqProgram program; /* if it stops at the first solution, that is the first below @under */
  NqPrefix under;    /* the columns of the queens at the top, in the order that they are placed */
  int depth;         /* the levels below the top, or 0 for all */

  /* In place of a depth, as much as a page holds: from the empty board, all up to a size of 6,
   * and as far as the first solution for 7 and 8, with the branches that fail folded if they
   * are many; failing that, as many levels as can be read. */
  gboolean fits_page;
} NqTreePart;

typedef enum
{
  NQ_END_NONE,
  NQ_END_DEAD,
  NQ_END_SOLUTION,
  NQ_END_WRONG, /* a broken search takes it for a solution */
  NQ_END_CRASH,
  NQ_END_CUT,    /* the search goes on, below the figure */
  NQ_END_FOLDED, /* all below it leads to dead ends, and is left out */
  NQ_N_ENDS
} NqEnd;

typedef struct
{
  NqPosition board; /* as the program has it, with any queens that it failed to take off */
  NqSquare square;  /* of its newest queen */
  int level;        /* the top's is 0 */
  int parent;       /* an index, or −1 */
  double x;         /* from 0 to the number of leaves */
  NqEnd end;
  int n_folded;     /* how many nodes are left out below it */
  guint32 rejected; /* the columns of the next row that failed their tests */
  guint32 skipped;  /* in a log: those that are safe, and are never tried */

  /* Where the method looks ahead. */
  guint32 struck[NQ_MAX_SIZE]; /* the squares that are crossed out */
  guint32 wiped;               /* a bit for the row that has none left */
} NqSubtreeNode;

typedef struct
{
  NqTreePart part; /* with a depth, or a stop at the first solution, only if that left out any */
  NqSquare given[NQ_MAX_SIZE]; /* the queens of @part.under */
  int n_levels;                /* below the top */
  int n_leaves;
  GArray *nodes; /* of NqSubtreeNode, each after its parent, and children from left to right */
} NqSubtree;

/* It fails for a method with no tree, for queens that the search never places, and for a tree
 * that is too large to read or takes too long to find. */
NqSubtree *nq_subtree_new (NqTreePart part, const NqJob *job, GError **error);

/* Its method, its bug, and which part it is. */
char *nq_subtree_describe (const NqSubtree *self);

/* Such as "1,3". */
char *nq_columns_join (const NqPrefix *queens, int count, const char *separator);

void nq_subtree_free (NqSubtree *self);

static inline NqSubtreeNode *
nq_subtree_get_node (const NqSubtree *self, int index)
{
  return &g_array_index (self->nodes, NqSubtreeNode, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqSubtree, nq_subtree_free)
