#include "config.h"

#include "teach/nq-subtree.h"

#include "core/nq-refuse.h"
#include "teach/nq-bug-effect.h"
#include "teach/nq-teachings.h"
#include "trace/nq-bug.h"

#include <glib/gi18n.h>

#define MAX_WHOLE_SIZE 6

/* Leaves that can be read on a page; and that are put up with, to show a small search whole. */
#define PAGE_LEAVES 32
#define WHOLE_LEAVES 64

/* With more leaves than this, the squares of a large board are too small to tell apart. */
#define UNFOLDED_LEAVES 12

/* A few seconds' worth, for the slowest method. */
#define MAX_STEPS 10000000
#define STEPS_PER_REPORT 4096

typedef struct
{
  NqTreePart part;
  NqStep step;
  gboolean may_skip; /* branches, since none of them changes what another does */
  int open;          /* the node of the deepest open call that is shown */
  NqSubtree *tree;
  const NqJob *job;
} Walk;

char *
nq_columns_join (const NqPrefix *queens, int count, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%s%d", i > 0 ? separator : "", queens->columns[i]);
  return g_string_free (text, FALSE);
}

static gboolean
advance (Walk *walk, GError **error)
{
  nq_step_advance (&walk->step);
  if (walk->step.number < MAX_STEPS)
    return walk->step.number % STEPS_PER_REPORT != 0 ||
           nq_job_advance (walk->job, (double) walk->step.number / MAX_STEPS, error);
  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
      _ ("This tree takes too long to find. Choose a smaller board, or start from more queens."));
  return FALSE;
}

/* The search places the first @n_placed of the queens, but not the next. */
static gboolean
refuse_top (const NqPrefix *under, int n_placed, GError **error)
{
  g_autofree char *all = nq_columns_join (under, under->rows, ",");
  g_autofree char *placed = nq_columns_join (under, n_placed, ",");

  if (n_placed == 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("This search has no node %s: its first queen never goes in column %d"), all,
                 under->columns[0]);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("This search has no node %s: after %s, its next queen never goes in column %d"),
                 all, placed, under->columns[n_placed]);
  return FALSE;
}

static gboolean
go_to_top (Walk *walk, GError **error)
{
  const NqPrefix *under = &walk->part.under;
  NqStep *step = &walk->step;
  int n_placed = 0;

  while (n_placed < under->rows)
    {
      if (step->is_last || step->path.rows < n_placed)
        return refuse_top (under, n_placed, error);
      if (walk->may_skip)
        step->calls[n_placed].untried &= nq_bit (under->columns[n_placed]);
      if (!advance (walk, error))
        return FALSE;
      if (step->kind == NQ_STEP_PLACE && nq_prefix_compare (&step->path, under) == 0)
        walk->tree->given[n_placed++] = step->square;
    }
  return TRUE;
}

static void
open_node (Walk *walk, int level)
{
  NqSubtree *tree = walk->tree;
  NqSubtreeNode node = { walk->step.board, walk->step.square, level, walk->open };

  /* A first child takes its parent's place among the leaves. */
  tree->n_leaves += level == 0 || walk->open != (int) tree->nodes->len - 1;
  tree->n_levels = MAX (tree->n_levels, level);
  node.x = tree->n_leaves - 0.5;
  walk->open = (int) tree->nodes->len;
  g_array_append_val (tree->nodes, node);
}

/* Its x has been that of its first leaf. */
static void
close_node (Walk *walk)
{
  NqSubtreeNode *node = nq_subtree_get_node (walk->tree, walk->open);

  node->x = (node->x + walk->tree->n_leaves - 0.5) / 2;
  walk->open = node->parent;
}

static gboolean
is_solution (const NqStep *step)
{
  for (int i = 0; i < step->path.rows; i++)
    for (int k = 0; k < i; k++)
      if (nq_square_attacks_in_row ((NqSquare){ nq_step_get_row (step, k), step->path.columns[k] },
                                    nq_step_get_row (step, i)) &
          nq_bit (step->path.columns[i]))
        return FALSE;
  return nq_position_count_queens (&step->board) == step->program.size;
}

/* What a @step of the node's own call tells of it. */
static void
note_step (NqSubtreeNode *node, const NqStep *step)
{
  node->rejected = step->calls[step->path.rows].rejected;
  node->skipped = step->calls[step->path.rows].skipped;
  if (step->test.result == NQ_TEST_OUT_OF_RANGE)
    {
      node->end = NQ_END_CRASH;
      node->rejected &= ~nq_bit (step->square.column);
    }
  else if (step->kind == NQ_STEP_SOLUTION)
    node->end = is_solution (step) ? NQ_END_SOLUTION : NQ_END_WRONG;
  else if (step->is_dead_end)
    node->end = NQ_END_DEAD;

  if (step->kind == NQ_STEP_WIPEOUT)
    node->wiped = nq_bit (step->domains.wiped_row);
  if (step->kind == NQ_STEP_WIPEOUT || step->kind == NQ_STEP_PRUNE)
    for (int row = 0; row < step->program.size; row++)
      if (step->board.queens[row] == 0)
        node->struck[row] = nq_full_row (step->program.size) & ~step->domains.left[row];
}

/* The search has gone below the last level. */
static void
cut (Walk *walk)
{
  NqSubtreeNode *node = nq_subtree_get_node (walk->tree, walk->open);
  NqCall *call = &walk->step.calls[walk->step.path.rows];

  node->end = NQ_END_CUT;
  walk->tree->part.depth = walk->part.depth;

  /* Only the search itself can tell which branch has the first solution. */
  if (walk->may_skip && !walk->part.program.stops_at_first)
    call[0].untried = call[-1].untried = 0;
}

/* Ends early once there are more than @max_leaves. */
static gboolean
explore (Walk *walk, int max_leaves, GError **error)
{
  const NqStep *step = &walk->step;
  int last_level = walk->part.depth > 0 ? walk->part.depth : NQ_MAX_SIZE;
  int level = 0;

  open_node (walk, 0);
  while (level >= 0 && walk->tree->n_leaves <= max_leaves)
    {
      if (level > last_level)
        cut (walk);
      else
        note_step (nq_subtree_get_node (walk->tree, walk->open), step);
      if (step->kind == NQ_STEP_SOLUTION && walk->part.program.stops_at_first)
        walk->tree->part.program.stops_at_first = TRUE;
      if (step->is_last || walk->tree->part.program.stops_at_first)
        break;

      if (!advance (walk, error))
        return FALSE;
      level = step->path.rows - walk->part.under.rows;
      if (step->kind == NQ_STEP_PLACE && level <= last_level)
        open_node (walk, level);
      else if (step->kind == NQ_STEP_REMOVE && level < last_level)
        close_node (walk);
    }
  while (walk->open >= 0)
    close_node (walk);
  return TRUE;
}

static NqSubtree *
find (NqTreePart part, int max_leaves, const NqJob *job, GError **error)
{
  g_autoptr (NqSubtree) tree = g_new0 (NqSubtree, 1);
  Walk walk = { part,
                .may_skip =
                    part.program.log == NULL && !nq_bug_affects_later_branches (part.program.bug),
                .open = -1, .tree = tree, .job = job };

  tree->part = (NqTreePart){ part.program, part.under };
  tree->part.program.stops_at_first = FALSE;
  tree->nodes = g_array_new (FALSE, FALSE, sizeof (NqSubtreeNode));
  walk.step = nq_step_start (tree->part.program);
  return go_to_top (&walk, error) && explore (&walk, max_leaves, error) ? g_steal_pointer (&tree)
                                                                        : NULL;
}

/* As many levels as a page holds. One always fits, since a row has no more squares than that. */
static NqSubtree *
find_for_page (NqTreePart part, const NqJob *job, GError **error)
{
  g_autoptr (NqSubtree) best = NULL;

  part.program.stops_at_first = FALSE;
  for (part.depth = 1; best == NULL || best->part.depth > 0; part.depth++)
    {
      g_autoptr (NqSubtree) tree = find (part, PAGE_LEAVES, job, error);

      if (tree == NULL)
        return NULL;
      if (best != NULL && tree->n_leaves > PAGE_LEAVES)
        break;
      g_clear_pointer (&best, nq_subtree_free);
      best = g_steal_pointer (&tree);
    }
  return g_steal_pointer (&best);
}

/* Whether it is the way to a solution, with much that fails beside it. A log's branches are the
 * student's own, and may hold the mistake. */
static gboolean
needs_folding (const NqSubtree *tree)
{
  return tree->part.program.stops_at_first && tree->part.program.log == NULL &&
         tree->part.program.size > MAX_WHOLE_SIZE && tree->n_leaves > UNFOLDED_LEAVES;
}

/* Keeps the nodes on the way to the last one, and their children. */
static void
fold (NqSubtree *tree)
{
  g_autoptr (GArray) all = tree->nodes;
  const NqSubtreeNode *nodes = (const NqSubtreeNode *) all->data;
  int way[NQ_MAX_SIZE + 1] = { 0 };
  int kept_way = -1;

  for (int i = (int) all->len - 1; i >= 0; i = nodes[i].parent)
    way[nodes[i].level] = i;

  tree->nodes = g_array_new (FALSE, FALSE, sizeof (NqSubtreeNode));
  tree->n_leaves = 0;
  for (int i = 0; i < (int) all->len; i++)
    {
      NqSubtreeNode node = nodes[i];

      if (node.level > 0 && node.parent != way[node.level - 1])
        {
          NqSubtreeNode *top = nq_subtree_get_node (tree, (int) tree->nodes->len - 1);

          top->end = NQ_END_FOLDED;
          top->n_folded++;
          top->rejected = 0;
          continue;
        }
      node.parent = kept_way;
      node.x = tree->n_leaves + 0.5;
      if (i == way[node.level])
        kept_way = (int) tree->nodes->len;
      else
        tree->n_leaves++;
      g_array_append_val (tree->nodes, node);
    }

  /* A node on the way stands between its first leaf and the solution. */
  tree->n_leaves++;
  for (int i = kept_way; i >= 0; i = nq_subtree_get_node (tree, i)->parent)
    nq_subtree_get_node (tree, i)->x =
        (nq_subtree_get_node (tree, i)->x + tree->n_leaves - 0.5) / 2;
}

NqSubtree *
nq_subtree_new (NqTreePart part, const NqJob *job, GError **error)
{
  const NqTeaching *teaching = nq_program_get_teaching (&part.program);
  int max_leaves = part.fits_page ? WHOLE_LEAVES : NQ_MAX_LEAVES;
  g_autoptr (NqSubtree) tree = NULL;

  if (!teaching->has_tree)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                   _ ("%s has no search tree. Export its steps instead."), _ (teaching->title));
      return NULL;
    }
  if (part.fits_page && (part.under.rows > 0 || part.program.size > NQ_MAX_TREE_SIZE))
    return find_for_page (part, job, error);

  part.program.stops_at_first |= part.fits_page && part.program.size > MAX_WHOLE_SIZE;
  tree = find (part, max_leaves, job, error);
  if (tree != NULL && part.fits_page && needs_folding (tree))
    fold (tree);
  if (tree == NULL || tree->n_leaves <= max_leaves)
    return g_steal_pointer (&tree);

  nq_subtree_free (tree);
  tree = find_for_page (part, job, error);
  if (tree == NULL || part.fits_page)
    return g_steal_pointer (&tree);
  nq_refuse (
      error,
      _ ("This tree is too large to read: it has more than %d leaves. Choose a depth of %d, or start from more queens."),
      NQ_MAX_LEAVES, tree->n_levels);
  return NULL;
}

static char *
describe_top (const NqSubtree *self)
{
  g_autoptr (GString) squares = g_string_new (NULL);
  int count = self->part.under.rows;

  for (int i = 0; i < count; i++)
    {
      NqSquare queen = nq_program_print_square (&self->part.program, self->given[i]);

      g_string_append_printf (squares, "%s(%d, %d)", i > 0 ? ", " : "", queen.row, queen.column);
    }
  /* Translators: a part of a search tree. %s is a list of squares, such as (0, 1), (1, 3). */
  return g_strdup_printf (ngettext ("Below the queen on %s", "Below the queens on %s", count),
                          squares->str);
}

char *
nq_subtree_describe (const NqSubtree *self)
{
  const NqProgram *program = &self->part.program;
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  g_ptr_array_add (parts, g_strdup (_ (nq_program_get_teaching (program)->title)));
  if (program->bug != NQ_BUG_NONE)
    g_ptr_array_add (parts, g_strdup_printf (_ ("Bug: %s"), nq_bug_get_title (program->bug)));
  if (self->part.under.rows > 0)
    g_ptr_array_add (parts, describe_top (self));
  if (program->stops_at_first)
    g_ptr_array_add (parts, g_strdup (_ ("Up to the first solution")));
  if (self->part.depth > 0)
    g_ptr_array_add (parts, g_strdup_printf (_ ("Cut at depth %d"), self->part.depth));
  return g_strjoinv (" · ", (char **) parts->pdata);
}

void
nq_subtree_free (NqSubtree *self)
{
  g_array_unref (self->nodes);
  g_free (self);
}
