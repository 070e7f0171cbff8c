#include "text/read/nq-legend.h"

#include <glib/gi18n.h>
#include <math.h>

/* None of these is ever a queen, however rare. */
#define EMPTY_SIGNS "._- 0\x80"
#define BLOCK_SIGNS "*#xX"
#define RULER_SIGNS "-_*#~+ "

/* The sorts of row, from the one that says most about the symbols to the one that says least. */
enum
{
  WITH_QUEEN,
  MIXED,
  UNIFORM,
  N_SORTS
};

typedef struct
{
  guint64 counts[N_SORTS][256];
  guint n_rows[N_SORTS];
  NqSizeVote widths[N_SORTS];
  guint n_dashes;  /* uniform rows that could be rulers */
  guint n_stacked; /* those of them that come right under another */
  gboolean last_was_dashes;
  guint n_framed;
  guint n_numeric;
  guint n_quoted;

  int leads[2];     /* how the last two rows began */
  guint n_labelled; /* rows that carry on a count from those */
} RowCounts;

int
nq_row_get_width (const guint8 *cells, int length)
{
  int width = length;

  if (memchr (cells, NQ_ELLIPSIS, length) != NULL)
    for (int i = 0; i < length; i++)
      width += cells[i] == NQ_ELLIPSIS ? 2 : 0;
  return width;
}

static gboolean
is_uniform (const guint8 *cells, int length)
{
  return memcmp (cells, cells + 1, length - 1) == 0;
}

static gboolean
is_dashes (const NqRecord *record)
{
  return !record->quoted && record->depth == 0 && !record->bracketed &&
         is_uniform (record->cells, record->length) &&
         strchr (RULER_SIGNS, record->cells[0]) != NULL;
}

/* A number or a sign on its own is a count or a stray mark. */
static gboolean
has_cells (const NqRecord *record, gpointer data)
{
  return record->cells != NULL &&
         (record->length > 1 || record->depth > 0 || nq_is_queen (record->cells[0]) ||
          (!record->in_prose && strchr (".*", record->cells[0]) != NULL));
}

static gboolean
count_row (const NqRecord *record, gpointer data, GError **error)
{
  RowCounts *seen = data;
  const guint8 *cells = record->cells;
  int lead = record->numbers != NULL      ? record->numbers[0]
             : g_ascii_isalpha (cells[0]) ? cells[0]
                                          : -9;
  int step = lead - seen->leads[1];
  int sort =
      memchr (cells, 'Q', record->length) != NULL || memchr (cells, 'q', record->length) != NULL
          ? WITH_QUEEN
      : is_uniform (cells, record->length) ? UNIFORM
                                           : MIXED;

  for (int i = 0; i < record->length; i++)
    seen->counts[sort][cells[i]]++;
  seen->n_rows[sort]++;
  nq_size_vote_add (&seen->widths[sort], nq_row_get_width (cells, record->length));
  seen->n_dashes += is_dashes (record);
  seen->n_stacked += is_dashes (record) && seen->last_was_dashes && record->gap == NQ_GAP_LINE;
  seen->last_was_dashes = is_dashes (record);
  seen->n_framed += sort == WITH_QUEEN && record->length > 5 && !nq_is_queen (cells[0]) &&
                    memchr (cells + 1, cells[0], record->length - 1) == cells + record->length - 1;
  seen->n_numeric += record->numbers != NULL;
  seen->n_quoted += record->quoted;

  seen->n_labelled += abs (step) == 1 && step == seen->leads[1] - seen->leads[0];
  seen->leads[0] = seen->leads[1];
  seen->leads[1] = lead;
  return TRUE;
}

/* Without a Q, the queen is the rarest symbol that is in about every row. */
static gboolean
choose_queen (NqLegend *self, const guint64 *counts, guint n_rows, NqSource *source, GError **error)
{
  gboolean is_tied = FALSE;
  int n_symbols = 0;

  for (int symbol = 1; symbol < 256; symbol++)
    {
      n_symbols += counts[symbol] > 0;
      if (counts[symbol] == 0 || strchr (EMPTY_SIGNS, symbol) != NULL ||
          self->meanings[symbol] == NQ_MEANS_BLOCK || 2 * counts[symbol] < n_rows)
        continue;
      if (self->queen == 0 || counts[symbol] <= counts[self->queen])
        {
          is_tied = self->queen != 0 && counts[symbol] == counts[self->queen];
          self->queen = symbol;
        }
    }

  if (n_symbols == 1 && self->queen != '1')
    self->queen = 0;
  if (self->queen != 0)
    self->meanings[self->queen] = NQ_MEANS_QUEEN;
  return !is_tied ||
         nq_source_fail (
             source, 0, NQ_READ_ERROR_FAILED, error,
             _ ("Two symbols are equally rare, so either could be the queen. Write her as Q."));
}

/* A row of 16, 25 or 64 squares may be one of a large board, or all of a small one. */
static int
find_flat_size (int width, int given_size, double n_queens, double n_rows)
{
  double queens_per_row = n_queens / MAX (n_rows, 1);
  int size = (int) round (sqrt (width));

  if (size * size != width || size < 2 || given_size == width)
    return 0;
  return (given_size == size && queens_per_row != 1) || (width > NQ_MAX_SIZE && n_rows < width) ||
                 (size >= NQ_CONVINCING && queens_per_row >= 2)
             ? size
             : 0;
}

gboolean
nq_legend_infer (NqLegend *self, NqSource *source, GError **error)
{
  g_autofree RowCounts *seen = g_new0 (RowCounts, 1);
  gboolean is_puzzle = source->options.purpose == NQ_PURPOSE_PUZZLE;
  const guint64 *counts;
  int sort = WITH_QUEEN;
  guint n_rows;

  if (!nq_records_scan (source, has_cells, count_row, seen, error))
    return FALSE;
  while (sort < UNIFORM && seen->n_rows[sort] == 0)
    sort++;
  counts = seen->counts[sort];
  n_rows = seen->n_rows[WITH_QUEEN] + seen->n_rows[MIXED] + seen->n_rows[UNIFORM] - seen->n_dashes;

  *self = (NqLegend){ .has_labels = seen->n_labelled >= 2 && 3 * seen->n_labelled >= n_rows,
                      .is_matrix = 2 * seen->n_numeric > n_rows,
                      .is_quoted = 2 * seen->n_quoted > n_rows };
  self->has_frame = !is_puzzle && seen->n_framed > 1 && seen->n_framed == seen->n_rows[WITH_QUEEN];
  self->width =
      nq_size_vote_get_commonest (&seen->widths[sort]) - self->has_labels - 2 * self->has_frame;
  self->dashes_are_rulers = !is_puzzle && sort < UNIFORM && n_rows % MAX (self->width, 1) == 0 &&
                            (int) seen->n_stacked + 1 < self->width;

  for (int symbol = 1; symbol < 256; symbol++)
    self->meanings[symbol] = nq_is_queen (symbol) ? NQ_MEANS_QUEEN
                             : (counts[symbol] > 0 && 2 * counts[symbol] >= seen->n_rows[sort]) ||
                                     symbol == '.' || symbol == NQ_ELLIPSIS
                                 ? NQ_MEANS_EMPTY
                                 : NQ_MEANS_NOTHING;
  for (int symbol = 0; symbol < 256; symbol++)
    for (int any = 0; any < N_SORTS; any++)
      self->has_other_symbols |= seen->counts[any][symbol] > 0 && symbol != '.' && symbol != 'Q';
  for (const char *sign = BLOCK_SIGNS; is_puzzle && *sign != '\0'; sign++)
    if (*sign == '*' || (counts['.'] > 0 && (sort == WITH_QUEEN || *sign == '#')))
      self->meanings[(int) *sign] = NQ_MEANS_BLOCK;

  if (sort == WITH_QUEEN)
    self->queen = 'Q';
  else if (!choose_queen (self, counts, seen->n_rows[sort], source, error))
    return FALSE;

  if (is_puzzle && g_ascii_tolower (self->queen) == 'x' && counts['.'] > 0)
    return nq_source_fail (source, 0, NQ_READ_ERROR_FAILED, error,
                           _ ("“%c” could be a queen or a blocked square. Write Q or *."),
                           self->queen);

  self->flat_size =
      find_flat_size (self->width, source->options.size,
                      (double) (counts[self->queen] + counts['q']), (double) seen->n_rows[sort]);
  return TRUE;
}

gboolean
nq_legend_accepts (const NqLegend *self, const NqRecord *record)
{
  gboolean is_known = FALSE;

  if (!has_cells (record, NULL) || (record->length == 1 && record->depth == 0 && self->width > 1) ||
      (record->numbers != NULL && self->meanings['0'] == NQ_MEANS_NOTHING && self->queen != '1'))
    return FALSE;

  if (memchr (record->cells + self->has_labels, 'Q', record->length - self->has_labels) != NULL)
    return TRUE;
  for (int i = self->has_labels; i < record->length; i++)
    {
      if (self->meanings[record->cells[i]] == NQ_MEANS_QUEEN)
        return TRUE;
      is_known |= self->meanings[record->cells[i]] != NQ_MEANS_NOTHING;
    }

  /* What is left has no queen, and may be a ruler or the dots of “and so on”. */
  if (record->quoted || self->is_quoted)
    return record->quoted;
  if (record->in_prose && record->length < MIN (self->width, NQ_CONVINCING))
    return FALSE;
  if (is_dashes (record))
    return is_known && record->length == self->width && !self->dashes_are_rulers;
  return is_known && (record->depth > 0 ||
                      abs (nq_row_get_width (record->cells, record->length) - self->width) <= 2);
}
