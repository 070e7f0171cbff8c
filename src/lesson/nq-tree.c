#include "config.h"

#include "lesson/nq-tree.h"

#include "core/nq-seek.h"

#include <glib/gi18n.h>

#define MAX_WHOLE_SIZE 6
#define MAX_FIGURE_SIZE 8

typedef struct
{
  NqTree *tree;
  NqPrefix path;
  int first_ahead; /* the first column of the path's next row that has had no queen */
  int fold_depth;  /* branches that leave the path above this depth are folded */
  int max_width;
  gboolean shows_ahead;
} Builder;

static NqNode *
get_node (const Builder *builder, int index)
{
  return &g_array_index (builder->tree->nodes, NqNode, index);
}

static NqNodeKind
classify (const Builder *builder, const NqNode *node, gboolean leaves_path)
{
  int depth = node->queens.rows;

  if (leaves_path &&
      node->queens.columns[depth - 1] >=
          (depth <= builder->path.rows ? builder->path.columns[depth - 1] : builder->first_ahead))
    return NQ_NODE_AHEAD;
  if (depth == builder->tree->size)
    return NQ_NODE_SOLUTION;
  if (nq_free_word (&node->queens, builder->tree->size, depth) == 0)
    return NQ_NODE_DEAD_END;
  return leaves_path && depth <= builder->fold_depth ? NQ_NODE_FOLDED : NQ_NODE_INNER;
}

static void
add_node (Builder *builder, NqPrefix queens, int parent)
{
  NqTree *tree = builder->tree;
  NqNode node = { queens,
                  .on_path = queens.rows <= builder->path.rows &&
                             nq_prefix_compare (&queens, &builder->path) == 0,
                  .parent = parent };
  int index = (int) tree->nodes->len;
  int first_leaf = tree->width;

  node.kind = classify (builder, &node, !node.on_path && get_node (builder, parent)->on_path);
  if ((node.kind == NQ_NODE_AHEAD && !builder->shows_ahead) || tree->width > builder->max_width)
    return;
  g_array_append_val (tree->nodes, node);
  tree->depth = MAX (tree->depth, queens.rows);

  if (node.kind == NQ_NODE_INNER)
    for (guint32 rest = nq_free_word (&node.queens, tree->size, queens.rows++); rest != 0;
         rest &= rest - 1)
      {
        queens.columns[queens.rows - 1] = nq_first_column (rest);
        add_node (builder, queens, index);
      }

  tree->width = MAX (tree->width, first_leaf + 1);
  get_node (builder, index)->x = (first_leaf + tree->width - 1) / 2.0;
}

static NqTree *
build (const NqTrace *trace, int fold_depth, int max_width, gboolean shows_ahead)
{
  NqTree tree = { trace->size, .whole = nq_trace_is_at_end (trace) && fold_depth == 0,
                  .nodes = g_array_new (FALSE, FALSE, sizeof (NqNode)) };
  Builder builder = { &tree, trace->queens, 0, fold_depth, max_width, shows_ahead };

  if (trace->kind == NQ_STEP_TEST || trace->kind == NQ_STEP_REMOVE)
    builder.first_ahead = trace->square.column + (trace->kind == NQ_STEP_REMOVE);
  add_node (&builder, (NqPrefix){ 0 }, -1);
  return g_memdup2 (&tree, sizeof tree);
}

NqTree *
nq_tree_new_around (const NqTrace *trace, int max_width)
{
  for (int fold_depth = 0; fold_depth <= trace->queens.rows; fold_depth++)
    {
      g_autoptr (NqTree) tree = build (trace, fold_depth, max_width, TRUE);

      if (tree->width <= max_width)
        return g_steal_pointer (&tree);
    }
  return build (trace, trace->size, G_MAXINT, TRUE);
}

NqTree *
nq_tree_new_figure (int size, GError **error)
{
  NqTrace trace = nq_trace_new (size, NQ_METHOD_BITS);

  if (size > MAX_FIGURE_SIZE)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("The search tree is too large to draw for sizes above %d"), MAX_FIGURE_SIZE);
      return NULL;
    }
  nq_trace_seek (&trace, (NqGoal){ NQ_GOAL_SOLUTION, size <= MAX_WHOLE_SIZE ? G_MAXUINT64 : 1 },
                 &(NqJob){ 0 }, NULL);
  return build (&trace, 0, G_MAXINT, FALSE);
}

void
nq_tree_free (NqTree *self)
{
  g_array_unref (self->nodes);
  g_free (self);
}
