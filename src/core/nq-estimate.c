/* A small sample of nodes walks down the tree together. The number of children
 * that the sample has says how much wider the next level is, and an evenly
 * spread choice of those children is the next sample. */
#include "core/nq-estimate.h"

#include <string.h>

#define SAMPLE_SIZE 32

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

/* Replaces the sample by up to SAMPLE_SIZE of its @n_children children. */
static guint
descend (Node *sample, guint length, guint32 allowed, guint n_children, guint32 *seed)
{
  Node next[SAMPLE_SIZE];
  guint wanted = MIN (n_children, SAMPLE_SIZE);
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

double
nq_estimate_nodes (const NqPuzzle *puzzle)
{
  Node sample[SAMPLE_SIZE] = { { 0 } };
  guint length = 1;
  guint32 seed = 0;
  double width = 1;
  double nodes = 1;

  for (int row = 0; row < puzzle->size; row++)
    {
      guint n_children = 0;

      for (guint i = 0; i < length; i++)
        n_children += nq_count_columns (free_squares (sample[i], puzzle->allowed[row]));
      if (n_children == 0)
        break;

      width *= (double) n_children / length;
      nodes += width;
      seed += puzzle->allowed[row];
      length = descend (sample, length, puzzle->allowed[row], n_children, &seed);
    }
  return nodes;
}
