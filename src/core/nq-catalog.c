#include "core/nq-catalog.h"

#include "core/nq-symmetry.h"

/* 12 MB of entries, which n = 18 does not fill. */
#define DEFAULT_MAX_ENTRIES (1 << 18)

#define LONG_SECONDS 30

/* An estimate is believed after this much searching, or sooner if it is far over the line. */
#define SETTLING_SECONDS 0.3
#define GLANCE_SECONDS 0.05
#define HOPELESS_SECONDS 3600

/* A piece of the search that has solutions: those numbered @before + 1 to @through. */
typedef struct
{
  guint64 before;
  guint64 through;
  NqPrefix prefix;
} Entry;

struct _NqCatalog
{
  NqQuery query;
  gboolean mirrored; /* only the first half is searched */
  guint max_entries;

  GMutex extend_lock; /* held for all of an extension; guards the next three */
  NqStretch remaining;
  guint64 wanted;
  GTimer *timer;

  GMutex lock; /* guards the rest */
  GArray *entries;
  int max_rows; /* longer prefixes are merged into their ancestor */
  NqTally tally;
};

NqCatalog *
nq_catalog_new_bounded (const NqQuery *query, guint max_entries)
{
  NqCatalog *self = g_atomic_rc_box_new0 (NqCatalog);

  self->query = *query;
  self->mirrored = nq_search_find_half (query, &self->remaining.until);
  self->max_entries = max_entries;
  self->timer = g_timer_new ();
  g_timer_stop (self->timer);
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->max_rows = query->puzzle.size;
  self->tally.seconds_left = nq_seconds_left (0, 0);
  g_mutex_init (&self->extend_lock);
  g_mutex_init (&self->lock);
  return self;
}

NqCatalog *
nq_catalog_new (const NqQuery *query)
{
  return nq_catalog_new_bounded (query, DEFAULT_MAX_ENTRIES);
}

NqCatalog *
nq_catalog_ref (NqCatalog *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NqCatalog *self = data;

  g_timer_destroy (self->timer);
  g_array_unref (self->entries);
  g_mutex_clear (&self->extend_lock);
  g_mutex_clear (&self->lock);
}

void
nq_catalog_unref (NqCatalog *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const NqQuery *
nq_catalog_get_query (NqCatalog *self)
{
  return &self->query;
}

NqTally
nq_catalog_get_tally (NqCatalog *self)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->lock);

  return self->tally;
}

static void
append_entry (GArray *entries, Entry entry, int max_rows)
{
  Entry *last = entries->len > 0 ? &g_array_index (entries, Entry, entries->len - 1) : NULL;

  entry.prefix.rows = MIN (entry.prefix.rows, max_rows);
  if (last != NULL && nq_prefix_compare (&last->prefix, &entry.prefix) == 0)
    last->through = entry.through;
  else
    g_array_append_val (entries, entry);
}

static void
merge_deepest_entries (NqCatalog *self)
{
  g_autoptr (GArray) old = self->entries;

  self->max_rows--;
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  for (guint i = 0; i < old->len; i++)
    append_entry (self->entries, g_array_index (old, Entry, i), self->max_rows);
}

static gboolean
may_rest (const NqCatalog *self)
{
  return self->tally.is_long && self->tally.count >= self->wanted;
}

static gboolean
record_piece (const NqPiece *piece, gpointer data)
{
  NqCatalog *self = data;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->lock);
  NqTally *tally = &self->tally;
  double seconds = g_timer_elapsed (self->timer, NULL);

  if (piece->count > 0)
    append_entry (self->entries,
                  (Entry){ tally->count, tally->count + piece->count, piece->prefix },
                  self->max_rows);
  while (self->entries->len > self->max_entries)
    merge_deepest_entries (self);

  tally->count += piece->count;
  tally->fraction = piece->fraction;
  tally->seconds_left = nq_seconds_left (seconds, piece->fraction);
  tally->is_long =
      seconds > GLANCE_SECONDS &&
      tally->seconds_left >
          (tally->is_long || seconds > SETTLING_SECONDS ? LONG_SECONDS : HOPELESS_SECONDS);

  /* A piece with an empty prefix is the whole search. */
  if (piece->prefix.rows == 0)
    return TRUE;
  self->remaining.from = piece->prefix;
  self->remaining.from.columns[piece->prefix.rows - 1]++;
  return !may_rest (self);
}

gboolean
nq_catalog_extend (NqCatalog *self, guint64 wanted, const NqJob *job, GError **error)
{
  g_autoptr (GMutexLocker) extending G_GNUC_UNUSED = g_mutex_locker_new (&self->extend_lock);
  NqStretch stretch = self->remaining;
  gboolean searched;

  self->wanted = wanted;
  if (self->tally.complete || may_rest (self))
    return TRUE;

  g_timer_continue (self->timer);
  searched =
      nq_pieces_search (&self->query, &stretch, NQ_PIECES_COUNT, record_piece, self, job, error);
  g_timer_stop (self->timer);

  if (searched && !may_rest (self))
    {
      g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->lock);

      self->tally = (NqTally){ .count = self->tally.count * (self->mirrored ? 2 : 1),
                               .complete = TRUE,
                               .fraction = 1 };
    }
  return searched;
}

typedef gboolean (*EntryTest) (const Entry *entry, gconstpointer key);

static gboolean
ends_before_number (const Entry *entry, gconstpointer number)
{
  return entry->through < *(const guint64 *) number;
}

static gboolean
ends_before_board (const Entry *entry, gconstpointer solution)
{
  return nq_prefix_compare (&entry->prefix, solution) < 0;
}

/* Finds the first entry that does not end before @key. */
static gboolean
find_entry (NqCatalog *self, EntryTest ends_before, gconstpointer key, Entry *entry)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->lock);
  guint low = 0;
  guint high = self->entries->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (ends_before (&g_array_index (self->entries, Entry, middle), key))
        low = middle + 1;
      else
        high = middle;
    }
  if (low == self->entries->len)
    return FALSE;
  *entry = g_array_index (self->entries, Entry, low);
  return TRUE;
}

/* Appends solutions @first to @last, all from the part that was really searched. */
static gboolean
fetch_searched (NqCatalog *self,
                guint64 first,
                guint64 last,
                GArray *solutions,
                const NqJob *job,
                GError **error)
{
  NqJob quiet = nq_job_quiet (job);
  Entry entry;

  for (guint64 number = first;
       number <= last && find_entry (self, ends_before_number, &number, &entry);
       number = entry.through + 1)
    {
      NqRange range = { number - entry.before, MIN (last, entry.through) - number + 1 };

      if (!nq_search_list (&self->query, &entry.prefix, range, nq_solutions_append, solutions,
                           &quiet, error))
        return FALSE;
    }
  return TRUE;
}

GArray *
nq_catalog_fetch (NqCatalog *self, NqRange range, const NqJob *job, GError **error)
{
  g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (NqSolution));
  g_autoptr (GArray) images = g_array_new (FALSE, FALSE, sizeof (NqSolution));
  NqTally tally = nq_catalog_get_tally (self);
  guint64 searched = tally.complete && self->mirrored ? tally.count / 2 : tally.count;
  guint64 last;

  if (range.first < 1 || range.first > tally.count)
    return g_steal_pointer (&solutions);
  last = range.first - 1 + MIN (range.limit, tally.count - range.first + 1);

  if (!fetch_searched (self, range.first, MIN (last, searched), solutions, job, error) ||
      !fetch_searched (self, tally.count + 1 - last,
                       tally.count + 1 - MAX (range.first, searched + 1), images, job, error))
    return NULL;

  for (guint i = images->len; i-- > 0;)
    {
      NqSolution solution = nq_symmetry_map_solution (NQ_SYMMETRY_FLIP_SIDEWAYS,
                                                      &g_array_index (images, NqSolution, i));

      g_array_append_val (solutions, solution);
    }
  return g_steal_pointer (&solutions);
}

gboolean
nq_catalog_find (NqCatalog *self,
                 const NqSolution *solution,
                 guint64 *number,
                 const NqJob *job,
                 GError **error)
{
  const NqPuzzle *puzzle = &self->query.puzzle;
  NqTally tally = nq_catalog_get_tally (self);
  NqSolution image = nq_symmetry_map_solution (NQ_SYMMETRY_FLIP_SIDEWAYS, solution);
  gboolean in_second_half = self->mirrored && nq_prefix_compare (&image, solution) < 0;
  NqStretch earlier = { .until = in_second_half ? image : *solution };
  guint64 place;
  Entry entry;

  *number = 0;
  if (solution->rows != puzzle->size || !nq_puzzle_allows (puzzle, solution) ||
      (self->query.unique && !nq_solution_leads_class (solution, puzzle)) ||
      (self->query.symmetric && nq_solution_find_symmetry (solution) == NQ_SYMMETRY_IDENTITY) ||
      (in_second_half && !tally.complete) ||
      !find_entry (self, ends_before_board, &earlier.until, &entry) ||
      nq_prefix_compare (&entry.prefix, &earlier.until) != 0)
    return TRUE;

  earlier.within = entry.prefix;
  if (!nq_search_count (&self->query, &earlier, &place, job, error))
    return FALSE;

  place += entry.before + 1;
  if (place <= entry.through)
    *number = in_second_half ? tally.count + 1 - place : place;
  return TRUE;
}
