#include "teach/nq-tree.h"

#include "teach/nq-narration.h"
#include "teach/nq-teachings.h"
#include "trace/methods/nq-replay.h"

#include <glib/gi18n.h>

#define MAX_PLANNED 160 /* placements */

/* The width of a square that has no queen, and that of any square in a folded row. */
#define STUB_WIDTH 0.5
#define FOLDED_WIDTH 0.8

/* A subtree of more placements than this for each unit of width will not fit. */
#define PLACEMENTS_PER_WIDTH 4

typedef struct
{
  const NqStep *step;
  GHashTable *returned; /* a node's queens → its NqCall */
  int fold_depth;       /* branches that leave the path above this depth are folded */
  gboolean has_stubs;
  NqTree *tree;
} Builder;

static GBytes *
make_key (const NqPrefix *queens)
{
  return g_bytes_new (queens->columns, queens->rows);
}

/* Steps from @from to step number @last, and keeps each call as it was when it returned. */
static GHashTable *
record_calls (NqStep from, guint64 last)
{
  GHashTable *calls =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);

  while (from.number < last)
    {
      NqPrefix path = from.path;
      NqCall call = from.calls[path.rows];

      nq_step_advance (&from);
      if (from.kind == NQ_STEP_REMOVE)
        g_hash_table_insert (calls, make_key (&path), g_memdup2 (&call, sizeof call));
    }
  return calls;
}

static NqNode *
get_node (const Builder *builder, int index)
{
  return &g_array_index (builder->tree->nodes, NqNode, index);
}

static NqNodeKind
classify (const Builder *builder, const NqCall *parent, const NqNode *node)
{
  guint32 square = nq_bit (node->queens.columns[node->queens.rows - 1]);

  if (parent->untried & square)
    return NQ_NODE_AHEAD;
  if (parent->rejected & square)
    return NQ_NODE_REJECTED;
  if (parent->skipped & square)
    return NQ_NODE_SKIPPED;
  if (parent->wrong & square)
    return NQ_NODE_WRONG;
  if (node->queens.rows == builder->tree->size)
    return builder->step->program.log != NULL &&
                   nq_replay_count_solutions (builder->tree->size, &node->queens) == 0
               ? NQ_NODE_WRONG
               : NQ_NODE_SOLUTION;
  if (parent->dead_ends & square)
    return NQ_NODE_DEAD_END;
  return !node->on_path && node->queens.rows <= builder->fold_depth ? NQ_NODE_FOLDED
                                                                    : NQ_NODE_INNER;
}

/* NULL for a node whose children are not shown. */
static const NqCall *
find_call (const Builder *builder, const NqNode *node)
{
  g_autoptr (GBytes) key = make_key (&node->queens);

  if (node->kind >= NQ_NODE_SKIPPED)
    return NULL;
  if (node->on_path && node->queens.rows <= builder->step->path.rows)
    return &builder->step->calls[node->queens.rows];
  return node->queens.rows > builder->fold_depth ? g_hash_table_lookup (builder->returned, key)
                                                 : NULL;
}

static void
add_node (Builder *builder, NqNode node)
{
  NqTree *tree = builder->tree;
  NqPrefix reached = nq_step_get_node (builder->step);
  const NqCall *call = find_call (builder, &node);
  int index = (int) tree->nodes->len;
  double left = tree->width;
  guint32 children = 0;

  if (call != NULL)
    children =
        call->placed | call->skipped | (builder->has_stubs ? call->rejected | call->untried : 0);
  if (node.on_path)
    tree->current = index;
  g_array_append_val (tree->nodes, node);

  for (guint32 rest = children; rest != 0; rest &= rest - 1)
    {
      NqNode child = { node.queens, call->row, .parent = index };

      child.queens.columns[child.queens.rows++] = nq_first_column (rest);
      child.on_path =
          child.queens.rows <= reached.rows && nq_prefix_compare (&child.queens, &reached) == 0;
      child.kind = classify (builder, call, &child);
      child.printed = nq_program_print_square (&builder->step->program,
                                               (NqSquare){ child.row, nq_first_column (rest) });
      add_node (builder, child);
    }

  /* Folded rows are laid out later, across the whole width. */
  if (node.queens.rows > builder->fold_depth ||
      (node.on_path && node.queens.rows == builder->fold_depth))
    tree->width = MAX (tree->width, left + (node.kind >= NQ_NODE_REJECTED ? STUB_WIDTH : 1));
  get_node (builder, index)->x = (left + tree->width) / 2;
}

/* A folded row has its nodes in the columns of the board, and the rest is centred below. */
static void
lay_out_folded_rows (Builder *builder)
{
  NqTree *tree = builder->tree;
  double unfolded = tree->width;

  tree->width = MAX (unfolded, tree->size * FOLDED_WIDTH);
  for (guint i = 0; i < tree->nodes->len; i++)
    {
      NqNode *node = get_node (builder, (int) i);
      int depth = node->queens.rows;

      if (depth == 0)
        node->x = tree->width / 2;
      else if (depth <= builder->fold_depth)
        node->x = (node->queens.columns[depth - 1] + 0.5) / tree->size * tree->width;
      else
        node->x *= tree->width / unfolded;
    }
}

static NqTree *
build (Builder builder)
{
  builder.tree = g_new0 (NqTree, 1);
  builder.tree->size = builder.step->program.size;
  builder.tree->picks_rows = nq_step_get_teaching (builder.step)->picks_rows;
  builder.tree->fills_columns = nq_program_fills_columns (&builder.step->program);
  for (int depth = 0; depth < builder.tree->size; depth++)
    {
      g_autofree char *name = nq_narrate_level (&builder.step->program, depth);

      g_strlcpy (builder.tree->levels[depth].text, name, sizeof (NqLabel));
    }
  builder.tree->nodes = g_array_new (FALSE, FALSE, sizeof (NqNode));
  add_node (&builder, (NqNode){ .on_path = TRUE, .parent = -1 });
  if (builder.fold_depth > 0)
    lay_out_folded_rows (&builder);
  return builder.tree;
}

static NqTree *
build_around (const NqTimeline *timeline, double max_width)
{
  const NqStep *step = nq_timeline_get_step (timeline);
  g_autoptr (NqTimeline) earlier = nq_timeline_copy (timeline);
  g_autoptr (GHashTable) returned = NULL;
  NqGoal top = { NQ_GOAL_NODE, .node = step->path };
  int depth = 0;

  while (depth <= step->path.rows &&
         (double) (step->costs.placements - step->calls[depth].placement) >
             PLACEMENTS_PER_WIDTH * max_width)
    depth++;
  if (depth > step->path.rows)
    return build ((Builder){ step, NULL, depth, TRUE });

  top.node.rows = depth;
  nq_timeline_seek (earlier, top, &(NqJob){ 0 }, NULL);
  returned = record_calls (*nq_timeline_get_step (earlier), step->number);
  for (; depth <= step->path.rows; depth++)
    {
      g_autoptr (NqTree) tree = build ((Builder){ step, returned, depth, TRUE });

      if (tree->width <= max_width)
        return g_steal_pointer (&tree);
    }
  return build ((Builder){ step, returned, depth, TRUE });
}

NqTree *
nq_tree_new_around (const NqTimeline *timeline, double max_width)
{
  NqTree *tree = build_around (timeline, max_width);

  for (guint i = 0; i < tree->nodes->len; i++)
    {
      NqNode *node = &g_array_index (tree->nodes, NqNode, i);

      if (node->kind == NQ_NODE_SKIPPED)
        node->n_lost = nq_replay_count_solutions (tree->size, &node->queens);
    }
  return tree;
}

/* The end of the search if that is near, or else its first solution, or else its start. */
static NqStep
find_horizon (NqProgram program)
{
  NqStep step = nq_step_start (program);
  NqStep horizon = step;

  while (step.costs.placements <= MAX_PLANNED && nq_step_advance (&step))
    if (step.is_last || (step.kind == NQ_STEP_SOLUTION && step.costs.solutions == 1))
      horizon = step;
  return horizon;
}

NqTree *
nq_tree_new_growing (const NqStep *step)
{
  NqStep horizon = find_horizon (step->program);
  NqPrefix reached = nq_step_get_node (step);
  g_autoptr (GHashTable) returned = NULL;
  NqTree *tree;

  if (step->number > horizon.number)
    return NULL;
  returned = record_calls (nq_step_start (step->program), horizon.number);
  tree = build ((Builder){ &horizon, returned });
  for (guint i = 0; i < tree->nodes->len; i++)
    {
      NqNode *node = &g_array_index (tree->nodes, NqNode, i);
      int order = nq_prefix_compare (&node->queens, &reached);
      gboolean is_open = order == 0 && node->queens.rows <= step->path.rows;

      if (order > 0 || (order == 0 && !is_open && step->kind != NQ_STEP_REMOVE))
        {
          g_array_set_size (tree->nodes, i);
          break;
        }
      node->on_path = is_open;
      if (is_open)
        tree->current = i;
      if (is_open && !step->is_dead_end && step->kind != NQ_STEP_SOLUTION)
        node->kind = NQ_NODE_INNER;
    }
  return tree;
}

guint
nq_tree_find_neighbor (const NqTree *self, guint index, int down, int right)
{
  const NqNode *nodes = (const NqNode *) self->nodes->data;

  if (down < 0)
    return MAX (nodes[index].parent, 0);
  if (down > 0)
    return index + (index + 1 < self->nodes->len && nodes[index + 1].parent == (int) index);
  for (guint i = index + right; i < self->nodes->len; i += right)
    if (nodes[i].queens.rows == nodes[index].queens.rows)
      return i;
  return index;
}

char *
nq_node_describe (const NqNode *node)
{
  static const char *const kinds[] = {
    [NQ_NODE_INNER] = N_ ("queen"),         [NQ_NODE_DEAD_END] = N_ ("a dead end"),
    [NQ_NODE_SOLUTION] = N_ ("a solution"), [NQ_NODE_FOLDED] = N_ ("queen"),
    [NQ_NODE_REJECTED] = N_ ("attacked"),   [NQ_NODE_AHEAD] = N_ ("not tried yet"),
    [NQ_NODE_WRONG] = N_ ("wrongly taken"), [NQ_NODE_SKIPPED] = N_ ("safe, but never tried"),
  };

  if (node->queens.rows == 0)
    return g_strdup (_ ("The empty board"));
  return g_strdup_printf (_ ("Row %d, column %d: %s"), node->printed.row, node->printed.column,
                          _ (kinds[node->kind]));
}

void
nq_tree_free (NqTree *self)
{
  g_array_unref (self->nodes);
  g_free (self);
}
