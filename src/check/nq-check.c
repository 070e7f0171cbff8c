#include "check/nq-check.h"

#include "check/nq-diagnosis.h"
#include "check/nq-telling-size.h"
#include "core/nq-search.h"
#include "core/nq-total.h"

#define BOARDS_BETWEEN_CHECKS 65536

/* @found has the valid boards. An entry is a board's columns and then its big-endian index, so that
 * memcmp() sorts them in the order of the true solutions, with each repeat after its original. */
typedef struct
{
  NqCheck *check;
  GArray *found;
  guint next;     /* the first entry that the walk through the true solutions has not passed */
  guint64 number; /* of the solution that the walk is at */
} Comparison;

static const guint8 *
get_found (const Comparison *self, guint place)
{
  return (const guint8 *) self->found->data +
         (gsize) place * g_array_get_element_size (self->found);
}

static guint
get_index (const Comparison *self, guint place)
{
  guint32 index;

  memcpy (&index, get_found (self, place) + self->check->reading->size, sizeof index);
  return GUINT32_FROM_BE (index);
}

static int
compare_bytes (gconstpointer a, gconstpointer b, gpointer length)
{
  return memcmp (a, b, GPOINTER_TO_UINT (length));
}

static gboolean
separate_wrong_from_valid (Comparison *self, const NqJob *job, GError **error)
{
  NqCheck *check = self->check;
  int size = check->reading->size;

  for (guint i = 0; i < check->n_read; i++)
    {
      NqReadBoard board = nq_read_boards_get (check->reading->boards, i);
      guint8 entry[NQ_MAX_SIZE + sizeof (guint32)];
      guint32 index = GUINT32_TO_BE (i);

      if (i % BOARDS_BETWEEN_CHECKS == 0 &&
          g_cancellable_set_error_if_cancelled (job->cancellable, error))
        return FALSE;
      if (nq_fault_find (&board, size) != NQ_FAULT_NONE)
        {
          g_array_append_val (check->wrong, i);
          continue;
        }
      for (int row = 0; row < size; row++)
        entry[row] = nq_first_column (board.position.queens[row]);
      memcpy (entry + size, &index, sizeof index);
      g_array_append_vals (self->found, entry, 1);
    }

  check->n_valid = self->found->len;
  g_array_sort_with_data (self->found, compare_bytes, GUINT_TO_POINTER (size + sizeof (guint32)));
  return TRUE;
}

static void
find_repeats (Comparison *self)
{
  NqCheck *check = self->check;

  for (guint place = 1, first = 0; place < self->found->len; place++)
    if (memcmp (get_found (self, place), get_found (self, first), check->reading->size) == 0)
      check->originals[get_index (self, place)] = get_index (self, first) + 1;
    else
      first = place;

  for (guint i = 0; i < check->n_read; i++)
    if (check->originals[i] > 0)
      g_array_append_val (check->repeats, i);
}

static gboolean
keep_missing (const NqSolution *solutions, gsize length, gpointer data, GError **error)
{
  Comparison *self = data;

  for (gsize i = 0; i < length && self->check->missing->len < NQ_MAX_MISSING; i++)
    {
      NqMissing missing = { ++self->number, solutions[i] };
      guint before = self->next;

      while (self->next < self->found->len &&
             memcmp (get_found (self, self->next), solutions[i].columns, solutions[i].rows) == 0)
        self->next++;
      if (self->next == before)
        g_array_append_val (self->check->missing, missing);
    }
  return TRUE;
}

static gboolean
find_missing (Comparison *self, const NqJob *job, GError **error)
{
  NqCheck *check = self->check;
  NqQuery query = { nq_puzzle_new (check->reading->size) };
  guint64 n_distinct = check->n_valid - check->repeats->len;

  check->knows_total = check->reading->size <= NQ_MAX_COMPLETE_SIZE;
  if (!check->knows_total)
    return TRUE;
  if (!nq_total_count (&query, &check->total, job, error))
    return FALSE;

  check->n_missing = check->total - n_distinct;
  return check->n_missing == 0 ||
         nq_search_list (&query, NULL, (NqRange){ 1, n_distinct + NQ_MAX_MISSING }, keep_missing,
                         self, job, error);
}

static gboolean
number_lone_solution (Comparison *self, const NqJob *job, GError **error)
{
  NqCheck *check = self->check;
  NqQuery query = { nq_puzzle_new (check->reading->size) };
  NqStretch before = { .until.rows = check->reading->size };

  if (check->n_read != 1 || check->n_valid != 1 || check->n_missing == 0 ||
      check->reading->cut_off_line > 0 || check->reading->log != NULL)
    return TRUE;
  memcpy (before.until.columns, get_found (self, 0), before.until.rows);
  if (!nq_search_count (&query, &before, &check->lone_number, job, error))
    return FALSE;
  check->lone_number++;
  return TRUE;
}

/* A list that is cut off counts as no board. */
static void
check_long_list (NqCheck *self)
{
  guint index = 0;

  if (self->n_read == 0)
    return;
  self->long_fault = nq_long_fault_find (self->reading);
  self->n_valid = self->long_fault.kind == NQ_FAULT_NONE;
  if (self->n_valid == 0)
    g_array_append_val (self->wrong, index);
}

NqCheck *
nq_check_new (NqReading *reading, const NqJob *job, GError **error)
{
  g_autoptr (NqCheck) self = g_new0 (NqCheck, 1);
  g_autoptr (GArray) found = NULL;
  Comparison comparison = { self };
  NqJob quiet = nq_job_quiet (job);

  self->reading = reading;
  self->n_read = nq_read_boards_get_length (reading->boards);
  self->wrong = g_array_new (FALSE, FALSE, sizeof (guint));
  self->repeats = g_array_new (FALSE, FALSE, sizeof (guint));
  self->originals = g_new0 (guint, self->n_read);
  self->missing = g_array_new (FALSE, FALSE, sizeof (NqMissing));

  if (nq_reading_is_long (reading))
    {
      check_long_list (self);
      return g_steal_pointer (&self);
    }

  comparison.found = found = g_array_new (FALSE, FALSE, reading->size + sizeof (guint32));
  if (!separate_wrong_from_valid (&comparison, &quiet, error))
    return NULL;
  find_repeats (&comparison);
  if (!find_missing (&comparison, &quiet, error) ||
      !number_lone_solution (&comparison, &quiet, error))
    return NULL;
  self->diagnosis = nq_diagnose (self, job->cancellable);
  if (reading->log != NULL)
    {
      self->likeliest = nq_log_find_likeliest (reading->log);
      self->clues = nq_log_find_clues (&self->likeliest);
      self->diagnosis = nq_diagnose_log (reading, self->diagnosis, job->cancellable);
    }
  if (self->diagnosis.certainty == NQ_CERTAINTY_POSSIBLE)
    self->diagnosis.telling_size =
        nq_telling_size_find (self->diagnosis.causes, reading->log != NULL);
  return nq_job_advance (&quiet, 1, error) ? g_steal_pointer (&self) : NULL;
}

GPtrArray *
nq_check_parts (GPtrArray *readings, const NqJob *job, GError **error)
{
  g_autoptr (GPtrArray) checks = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_check_free);

  while (readings->len > 0)
    {
      NqCheck *check = nq_check_new (g_ptr_array_steal_index (readings, 0), job, error);

      if (check == NULL)
        return NULL;
      g_ptr_array_add (checks, check);
    }
  return g_steal_pointer (&checks);
}
