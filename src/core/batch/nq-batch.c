/* Backtracking without a branch to mispredict.
 *
 * Each row of the plan has a pool of nodes. Expanding a node tries its lowest untried square:
 * the node goes back into its pool if it has squares left, and its child into the next pool
 * if it may still lead to a solution. That is done to a vector of nodes at once. Always
 * working on the deepest pool that holds a whole batch keeps every pool under two batches. */

#include "core/batch/nq-batch.h"

#include NQ_VECTOR_HEADER

#define BATCH (12 * LANES)

#define UNROLLED _Pragma ("GCC unroll 9")

/* A node is a mask of columns in each of these. Only a search that lists needs the path:
 * bit c of path field b is bit b of the depth at which column c got its queen. */
enum
{
  COLUMNS, /* still without a queen */
  FALLING,
  RISING,
  UNTRIED,
  PATH,
  N_FIELDS = PATH + (LANE_BITS == 16 ? 4 : 5)
};

typedef struct
{
  Vector allowed;
  Vector distance; /* from the plan's row before */
  int length;      /* of its pool */
} Row;

typedef Lane Pool[N_FIELDS][2 * BATCH + LANES];

typedef struct
{
  Row rows[LANE_BITS];
  Pool pools[LANE_BITS];
} Search;

/* Turns @node into its child, which has a @queen more, and selects the lanes in which every
 * row from @row to @end still has a free square, and so has every column. */
static inline Selection
descend (Vector *node, Vector queen, const Row *row, const Row *end)
{
  Vector columns = node[COLUMNS] ^= queen;
  Vector falling = node[FALLING] = vector_shift_up (node[FALLING] | queen, row->distance);
  Vector rising = node[RISING] = vector_shift_down (node[RISING] | queen, row->distance);
  Vector reached = node[UNTRIED] = row->allowed & ~(falling | rising) & columns;
  Vector alive = reached;

  while (++row < end)
    {
      Vector open;

      falling = vector_shift_up (falling, row->distance);
      rising = vector_shift_down (rising, row->distance);
      open = row->allowed & ~(falling | rising) & columns;
      reached |= open;
      alive = vector_require (alive, open);
    }
  return vector_select_unless (alive, reached ^ columns);
}

static inline gsize
store (Pool pool, gsize place, const Vector *node, int n_fields, Selection selection)
{
  UNROLLED
  for (int field = 0; field < n_fields; field++)
    vector_store_selected (&pool[field][place], node[field], selection);
  return place + selection_count (selection);
}

/* Expands the newest batch of a pool, and returns how many nodes that was.
 * It is inlined so that @n_fields is a constant, and a node stays in registers. */
static inline __attribute__ ((always_inline)) int
expand (Search *search, int depth, int n_rows, int n_fields)
{
  Row *row = &search->rows[depth];
  Pool *pool = &search->pools[depth];

  int end = row->length;
  int start = MAX (end - BATCH, 0);
  gsize kept = start;
  gsize born = row[1].length;

  /* Nodes with no column and no square fill the last vector, and leave no trace. */
  vector_store (&pool[0][COLUMNS][end], vector_splat (0));
  vector_store (&pool[0][UNTRIED][end], vector_splat (0));

  for (int i = start; i < end; i += LANES)
    {
      Vector node[N_FIELDS];
      Vector queen;

      UNROLLED
      for (int field = 0; field < n_fields; field++)
        node[field] = vector_load (&pool[0][field][i]);
      queen = node[UNTRIED] & -node[UNTRIED];
      node[UNTRIED] ^= queen;
      kept = store (pool[0], kept, node, n_fields, vector_select_nonzero (node[UNTRIED]));

      UNROLLED
      for (int field = PATH; field < n_fields; field++)
        node[field] |= queen & vector_splat (-(depth >> (field - PATH) & 1));
      born = store (pool[1], born, node, n_fields,
                    descend (node, queen, row + 1, search->rows + n_rows));
    }

  row[0].length = (int) kept;
  row[1].length = (int) born;
  return end - start;
}

/* A node of the last row is a solution: its one untried square is the last queen's. */
static void
write_solutions (const NqPlan *plan, Pool pool, int length, GArray *solutions)
{
  int last = plan->n_rows - 1;
  int first_column = plan->first_column;
  NqSolution *boards;

  g_array_set_size (solutions, solutions->len + length);
  boards = &g_array_index (solutions, NqSolution, solutions->len - length);
  for (int i = 0; i < length; i++)
    boards[i] = plan->pinned;

  for (int depth = 0; depth <= last; depth++)
    for (int i = 0, row = plan->rows[depth]; i < length; i += LANES)
      {
        Vector queens = vector_load (&pool[UNTRIED][i]);
        Lane lanes[LANES];

        if (depth < last)
          queens ^= vector_splat (plan->columns);
        for (int field = PATH; field < N_FIELDS && depth < last; field++)
          queens &=
              vector_load (&pool[field][i]) ^ vector_splat ((depth >> (field - PATH) & 1) - 1);

        vector_store (lanes, queens);
        for (int lane = 0; lane < MIN (LANES, length - i); lane++)
          boards[i + lane].columns[row] = first_column + nq_first_column (lanes[lane]);
      }
}

static Search *
search_new (const NqPlan *plan)
{
  Search *search = g_aligned_alloc (1, sizeof *search, VECTOR_BYTES);

  vector_prepare ();
  for (int i = 0; i < plan->n_rows; i++)
    search->rows[i] = (Row){ vector_splat (plan->allowed[i]),
                             vector_distance (plan->rows[i] - plan->rows[MAX (i - 1, 0)]) };

  for (int field = 0; field < N_FIELDS; field++)
    search->pools[0][field][0] = 0;
  search->pools[0][COLUMNS][0] = plan->columns;
  search->pools[0][UNTRIED][0] = plan->allowed[0];
  search->rows[0].length = 1;
  return search;
}

gboolean
NQ_BATCH_SEARCH (const NqPlan *plan, gint64 budget, guint64 *count, GArray *solutions)
{
  Search *search = search_new (plan);
  Row *rows = search->rows;
  int last = plan->n_rows - 1;
  int top = 0; /* the pools above it are empty for good */
  int depth = 0;

  *count = 0;
  while (top < last && budget > 0)
    {
      budget -= solutions != NULL ? expand (search, depth, plan->n_rows, N_FIELDS)
                                  : expand (search, depth, plan->n_rows, PATH);

      if (rows[last].length > 0 && solutions != NULL)
        write_solutions (plan, search->pools[last], rows[last].length, solutions);
      *count += rows[last].length;
      rows[last].length = 0;

      depth++;
      while (depth > top && rows[depth].length < BATCH)
        depth--;
      while (depth == top && top < last && rows[top].length == 0)
        depth = ++top;
    }

  g_aligned_free (search);
  return top == last;
}
