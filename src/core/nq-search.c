#include "core/nq-search.h"

#include "core/nq-symmetry.h"

typedef struct
{
  NqRange range;
  guint64 to_skip;
  guint64 to_list;
  NqPrefix start;
  guint64 n_before_start;
  gboolean found_start;
  NqSolutionsFunc func;
  gpointer data;
  const NqJob *job;
  GError *error;
} Listing;

gboolean
nq_solutions_append (const NqSolution *solutions, gsize length, gpointer array, GError **error)
{
  g_array_append_vals (array, solutions, length);
  return TRUE;
}

static gboolean
add_piece (const NqPiece *piece, gpointer count)
{
  *(guint64 *) count += piece->count;
  return TRUE;
}

gboolean
nq_search_count (const NqQuery *query,
                 const NqStretch *stretch,
                 guint64 *count,
                 const NqJob *job,
                 GError **error)
{
  *count = 0;
  return nq_pieces_search (query, stretch, NQ_PIECES_TOTAL, add_piece, count, job, error);
}

/* The list ends with the search or with the range, whichever comes first. */
static void
report (const Listing *listing, const NqPiece *piece)
{
  double total = (double) listing->range.first - 1 + (double) listing->range.limit;
  double left = (double) listing->to_skip + (double) listing->to_list;

  nq_job_advance (listing->job, MAX (piece->fraction, 1 - left / total), NULL);
}

static gboolean
skip_piece (const NqPiece *piece, gpointer data)
{
  Listing *listing = data;

  listing->start = piece->prefix;
  listing->found_start = piece->count > listing->to_skip;
  if (!listing->found_start)
    {
      listing->to_skip -= piece->count;
      listing->n_before_start += piece->count;
    }
  report (listing, piece);
  return !listing->found_start;
}

static gboolean
list_piece (const NqPiece *piece, gpointer data)
{
  Listing *listing = data;
  guint64 skipped = MIN (listing->to_skip, piece->count);
  guint64 length = MIN (listing->to_list, piece->count - skipped);

  listing->to_skip -= skipped;
  listing->to_list -= length;
  report (listing, piece);
  if (length > 0 && !listing->func (&g_array_index (piece->solutions, NqSolution, skipped), length,
                                    listing->data, &listing->error))
    return FALSE;
  return listing->to_list > 0;
}

/* Goes on from the piece where the last range began. It leaves @found_start unset if the search
 * ends before this one does. */
static gboolean
list_range (const NqQuery *query,
            NqStretch stretch,
            Listing *listing,
            NqRange range,
            GError **error)
{
  NqJob quiet = nq_job_quiet (listing->job);

  listing->range = range;
  listing->to_skip = range.first - 1 - listing->n_before_start;
  listing->to_list = range.limit;
  listing->found_start = listing->to_skip == 0;
  stretch.from = listing->start;

  /* Counting is the quicker way past the solutions that are not wanted. */
  if (!listing->found_start &&
      !nq_pieces_search (query, &stretch, NQ_PIECES_COUNT, skip_piece, listing, &quiet, error))
    return FALSE;
  if (!listing->found_start)
    return TRUE;

  stretch.from = listing->start;
  nq_pieces_search (query, &stretch, NQ_PIECES_LIST, list_piece, listing, &quiet, NULL);
  if (listing->error == NULL)
    return !g_cancellable_set_error_if_cancelled (quiet.cancellable, error);
  g_propagate_error (error, listing->error);
  return FALSE;
}

gboolean
nq_search_list (const NqQuery *query,
                const NqPrefix *within,
                NqRange range,
                NqSolutionsFunc func,
                gpointer data,
                const NqJob *job,
                GError **error)
{
  Listing listing = { .func = func, .data = data, .job = job };
  NqStretch stretch = { .within = within != NULL ? *within : (NqPrefix){ 0 } };

  return range.limit == 0 || list_range (query, stretch, &listing, range, error);
}

gboolean
nq_search_list_ranges (const NqQuery *query,
                       const GArray *ranges,
                       NqSolutionsFunc func,
                       gpointer data,
                       const NqJob *job,
                       GError **error)
{
  Listing listing = { .found_start = TRUE, .func = func, .data = data, .job = job };

  for (guint i = 0; i < ranges->len && listing.found_start; i++)
    if (g_array_index (ranges, NqRange, i).limit > 0 &&
        !list_range (query, (NqStretch){ 0 }, &listing, g_array_index (ranges, NqRange, i), error))
      return FALSE;
  return TRUE;
}

GArray *
nq_ranges_new (NqRange only)
{
  GArray *ranges = g_array_new (FALSE, FALSE, sizeof only);

  return g_array_append_val (ranges, only);
}

gboolean
nq_search_find_half (const NqQuery *query, NqPrefix *until)
{
  int size = query->puzzle.size;

  *until = (NqPrefix){ 0 };
  if (size == 1 || !nq_symmetry_keeps_puzzle (NQ_SYMMETRY_FLIP_SIDEWAYS, &query->puzzle))
    return FALSE;

  /* With the top queen in the very middle, the second queen decides the half. */
  *until = (NqPrefix){ .rows = size % 2 == 0 ? 1 : 2, .columns = { size / 2, size / 2 } };

  /* No board of the second half is the first of its class. */
  return !query->unique;
}
