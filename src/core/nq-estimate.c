/* A small sample of nodes walks down the tree together. The number of children
 * that the sample has says how much wider the next level is, and an evenly
 * spread choice of those children is the next sample. */
#include "core/nq-estimate.h"

#include <string.h>

#define NODES_SAMPLE 32
#define SOLUTIONS_SAMPLE 65536

typedef struct
{
  guint32 columns;
  guint32 falling;
  guint32 rising;
} Node;

static guint32
free_squares (Node node, guint32 allowed)
{
  return allowed & ~(node.columns | node.falling | node.rising);
}

/* Replaces the sample by @wanted of its @n_children children, which it gathers in @next. */
static guint
descend (Node *sample,
         guint length,
         Node *next,
         guint wanted,
         guint32 allowed,
         guint n_children,
         guint32 *seed)
{
  guint taken = 0;
  guint credit;

  *seed = *seed * 1664525 + 1013904223;
  credit = (*seed >> 16) % n_children;

  for (guint i = 0; i < length; i++)
    for (guint32 rest = free_squares (sample[i], allowed); rest != 0; rest &= rest - 1)
      {
        guint32 queen = rest & -rest;

        credit += wanted;
        if (credit < n_children)
          continue;
        credit -= n_children;
        next[taken++] = (Node){ sample[i].columns | queen, (sample[i].falling | queen) << 1,
                                (sample[i].rising | queen) >> 1 };
      }

  memcpy (sample, next, taken * sizeof *next);
  return taken;
}

/* @sample is zeroed, and has room for twice @size. Returns the width of the last level. */
static inline double
walk (const NqPuzzle *puzzle, Node *sample, guint size, double *nodes)
{
  guint length = 1;
  guint32 seed = 0;
  double width = 1;

  *nodes = 1;
  for (int row = 0; row < puzzle->size; row++)
    {
      guint n_children = 0;

      for (guint i = 0; i < length; i++)
        n_children += nq_count_columns (free_squares (sample[i], puzzle->allowed[row]));
      if (n_children == 0)
        return 0;

      width *= (double) n_children / length;
      *nodes += width;
      seed += puzzle->allowed[row];
      length = descend (sample, length, sample + size, MIN (n_children, size), puzzle->allowed[row],
                        n_children, &seed);
    }
  return width;
}

double
nq_estimate_nodes (const NqPuzzle *puzzle)
{
  Node sample[2 * NODES_SAMPLE] = { { 0 } };
  double nodes;

  walk (puzzle, sample, NODES_SAMPLE, &nodes);
  return nodes;
}

double
nq_estimate_solutions (const NqPuzzle *puzzle)
{
  g_autofree Node *sample = g_new0 (Node, 2 * SOLUTIONS_SAMPLE);
  double nodes;

  return walk (puzzle, sample, SOLUTIONS_SAMPLE, &nodes);
}
