/* Backtracking without a branch to mispredict.
 *
 * Each row of the plan has a pool of nodes. Expanding a node tries its lowest untried square:
 * the node goes back into its pool if it has squares left, and its child into the next pool
 * if it may still lead to a solution. That is done to a vector of nodes at once. Always
 * working on the deepest pool that holds a whole batch keeps every pool under two batches. */

#include "core/batch/nq-batch.h"

#include "core/batch/nq-reach.h"

#define BATCH (16 * LANES)

/* With a sanitizer's checks in them, the unrolled copies would take minutes to compile. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define ALWAYS_INLINE __attribute__ ((noinline))
#define UNROLLED
#else
#define ALWAYS_INLINE inline __attribute__ ((always_inline))
#define UNROLLED _Pragma ("GCC unroll 16")
#endif

/* Only a search that lists keeps the path. Bit c of its field b is bit b of the number of the pool
 * in which column c got its queen. */
#define PATH_FIELDS (LANE_BITS == 16 ? 4 : 5)

/* One mask of each node in a pool. */
typedef Lane Field[2 * BATCH + LANES];

/* Pools count up from the plan's last row. A node of pool p has p + 1 fields, with the free squares
 * of the rows of pools 0 to p, and then its path. Those of its own row are the untried ones. */
typedef struct
{
  Field *fields;
  int length;
  const Reach *reaches[LANE_BITS]; /* to the row of each pool below */
} Pool;

typedef struct
{
  Reach reaches[NQ_MAX_SIZE]; /* by distance */
  Pool pools[LANE_BITS];
  Field fields[];
} Search;

/* Narrows the untried squares of the children in @masks, and selects those in which every row
 * still has a free square, and so has each of @columns. */
static ALWAYS_INLINE Selection
look_ahead (Vector *masks, int own, Vector columns)
{
  Vector alive = vector_splat (-1);
  Vector singles = vector_splat (0);

  UNROLLED
  for (int row = 0; row < own; row++)
    {
      alive = vector_require (alive, masks[row]);
      columns &= ~masks[row];
      singles |= masks[row] & (Vector) ((masks[row] & (masks[row] - 1)) == 0);
    }

  /* A column that is all that a later row has must be left to it. One that no later row has must
   * be taken now, and two cannot be. */
  masks[own] &= ~singles & (columns | (Vector) (columns == 0));
  return vector_select_unless (vector_require (alive, masks[own]), columns & (columns - 1));
}

/* Expands the newest batch of pool @own, and returns how many nodes that was. */
static ALWAYS_INLINE int
expand (Pool *pool, int own, int n_path)
{
  Field *parents = pool[0].fields;
  Field *children = pool[-1].fields;
  int end = pool->length;
  int start = MAX (end - BATCH, 0);
  gsize kept = start;
  gsize born = pool[-1].length;

  /* Nodes with no square in the first and last fields fill the last vector, and leave no trace. */
  vector_store (&parents[0][end], vector_splat (0));
  vector_store (&parents[own][end], vector_splat (0));

  for (int i = start; i < end; i += LANES)
    {
      Vector untried = vector_load (&parents[own][i]);
      Vector queen = untried & -untried;
      Selection unfinished = vector_select_nonzero (untried ^ queen);
      Vector columns = vector_splat (0);
      Vector child[LANE_BITS + PATH_FIELDS];
      Selection promising;

      vector_store_selected (&parents[own][kept], untried ^ queen, unfinished);
      UNROLLED
      for (int row = 0; row < own; row++)
        {
          Vector squares = vector_load (&parents[row][i]);

          vector_store_selected (&parents[row][kept], squares, unfinished);
          child[row] = squares & ~reach_attack (pool->reaches[row], queen);
          columns |= squares;
        }
      UNROLLED
      for (int bit = 0; bit < n_path; bit++)
        {
          Vector path = vector_load (&parents[own + 1 + bit][i]);

          vector_store_selected (&parents[own + 1 + bit][kept], path, unfinished);
          child[own + bit] = path | (queen & vector_splat (-(own >> bit & 1)));
        }
      kept += selection_count (unfinished);

      promising = look_ahead (child, own - 1, columns & ~queen);
      UNROLLED
      for (int field = 0; field < own + n_path; field++)
        vector_store_selected (&children[field][born], child[field], promising);
      born += selection_count (promising);
    }

  pool[0].length = (int) kept;
  pool[-1].length = (int) born;
  return end - start;
}

#define UNROLLED_POOL(constant)                                                                    \
  case constant:                                                                                   \
    return expand (&pools[constant], constant, n_path)

/* Nearly all the work is in the last pools. Where @own is a constant, the loops over a node's
 * fields unroll, and it stays in registers. */
static ALWAYS_INLINE int
expand_any (Pool *pools, int own, int n_path)
{
  switch (own)
    {
      UNROLLED_POOL (1);
      UNROLLED_POOL (2);
      UNROLLED_POOL (3);
      UNROLLED_POOL (4);
      UNROLLED_POOL (5);
      UNROLLED_POOL (6);
      UNROLLED_POOL (7);
      UNROLLED_POOL (8);
#if LANE_BITS == 32
      UNROLLED_POOL (9);
      UNROLLED_POOL (10);
      UNROLLED_POOL (11);
      UNROLLED_POOL (12);
      UNROLLED_POOL (13);
      UNROLLED_POOL (14);
#endif
    default:
      return expand (&pools[own], own, n_path);
    }
}

/* A node of pool 0 is a solution: its one untried square is the last queen's. */
static void
write_solutions (const NqPlan *plan, const Pool *pool, GArray *solutions)
{
  int length = pool->length;
  NqSolution *boards;

  g_array_set_size (solutions, solutions->len + length);
  boards = &g_array_index (solutions, NqSolution, solutions->len - length);
  for (int i = 0; i < length; i++)
    boards[i] = plan->pinned;

  for (int own = 0; own < plan->n_rows; own++)
    for (int i = 0, row = plan->rows[plan->n_rows - 1 - own]; i < length; i += LANES)
      {
        Vector queens = vector_splat (plan->open);
        Lane lanes[LANES];

        for (int bit = 0; bit < PATH_FIELDS; bit++)
          queens &= vector_load (&pool->fields[1 + bit][i]) ^ vector_splat ((own >> bit & 1) - 1);

        vector_store (lanes, queens);
        for (int lane = 0; lane < MIN (LANES, length - i); lane++)
          boards[i + lane].columns[row] = plan->columns[nq_first_column (lanes[lane])];
      }
}

static Search *
search_new (const NqPlan *plan, int n_path)
{
  int top = plan->n_rows - 1;
  gsize n_fields = (gsize) plan->n_rows * (plan->n_rows + 1 + 2 * n_path) / 2;
  Search *search = g_aligned_alloc (1, sizeof *search + n_fields * sizeof (Field), VECTOR_BYTES);
  Field *fields = search->fields;

  vector_prepare ();
  for (int distance = 1; distance < plan->pinned.rows; distance++)
    reach_init (&search->reaches[distance], plan, distance);

  for (int own = 0; own <= top; own++)
    {
      Pool *pool = &search->pools[own];

      pool->fields = fields;
      pool->length = own == top;
      for (int row = 0; row < own; row++)
        pool->reaches[row] = &search->reaches[ABS (plan->rows[top - own] - plan->rows[top - row])];
      fields += own + 1 + n_path;
    }

  for (int field = 0; field <= top + n_path; field++)
    search->pools[top].fields[field][0] = field <= top ? plan->allowed[top - field] : 0;
  return search;
}

gboolean
NQ_BATCH_SEARCH (const NqPlan *plan, gint64 budget, guint64 *count, GArray *solutions)
{
  Search *search = search_new (plan, solutions != NULL ? PATH_FIELDS : 0);
  Pool *pools = search->pools;
  int top = plan->n_rows - 1; /* the pools above it are empty for good */
  int own = top;

  *count = 0;
  while (top > 0 && budget > 0)
    {
      budget -=
          solutions != NULL ? expand_any (pools, own, PATH_FIELDS) : expand_any (pools, own, 0);

      if (pools[0].length > 0 && solutions != NULL)
        write_solutions (plan, &pools[0], solutions);
      *count += pools[0].length;
      pools[0].length = 0;

      own--;
      while (own < top && pools[own].length < BATCH)
        own++;
      while (own == top && top > 0 && pools[top].length == 0)
        own = --top;
    }

  g_aligned_free (search);
  return top == 0;
}
