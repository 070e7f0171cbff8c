#include "text/read/nq-run.h"

typedef struct
{
  NqToken *words;
  guint8 *separators;
  int length;
  NqRunFunc func;
  gpointer data;
} Span;

static gboolean
is_blank (const NqToken *word)
{
  return word->kind == NQ_TOKEN_SYMBOL && word->value == ' ';
}

static int
count_kind (const NqToken *words, int length, NqTokenKind kind)
{
  int count = 0;

  for (int i = 0; i < length; i++)
    count += words[i].kind == kind && !is_blank (&words[i]);
  return count;
}

gboolean
nq_run_is_substantial (const NqRun *run)
{
  int count = 0;

  for (int i = 0; i < run->length; i++)
    {
      const NqToken *word = &run->words[i];

      if (word->kind == NQ_TOKEN_FEN ||
          (word->kind == NQ_TOKEN_ROW && word->length >= NQ_CONVINCING && !word->is_uniform))
        return TRUE;
      count += !is_blank (word);
    }
  return count >= NQ_CONVINCING;
}

/* Numbers could be a row of a matrix if, but for a label, they are 0s and 1s or all but one 0. */
static void
emit_numbers (const Span *span, NqRecord record, gboolean whole)
{
  guint8 cells[NQ_MAX_RECORD];
  gboolean has_label = FALSE;
  int n_set = 0;
  int n_large = 0;

  for (int i = 0; i < record.length; i++)
    {
      cells[i] = record.numbers[i] != 0 ? '1' : '0';
      n_set += record.numbers[i] != 0;
      has_label |= i == 0 && record.numbers[i] > 1;
      n_large += record.numbers[i] < 0 ? 2 : i > 0 && record.numbers[i] > 1;
    }
  if (record.length >= NQ_CONVINCING ? n_large == 0 || (n_large == 1 && n_set == 1)
                                     : n_large == 0 && !has_label)
    record.cells = cells;
  span->func (&record, whole, span->data);
}

static void
emit_fen (const Span *span, const NqToken *word)
{
  guint8 cells[NQ_MAX_RECORD];
  NqRecord record = {
    NQ_RECORD_ROW, 0, cells, .words = word, .n_words = 1, .line = word->line, .gap = NQ_GAP_BRACKET,
    .is_fen = TRUE
  };
  int empty = 0;

  for (int i = 0; i <= word->length; i++)
    {
      guint8 next = i < word->length ? word->start[i] : '/';

      if (g_ascii_isdigit (next))
        {
          empty = MIN (empty * 10 + next - '0', 2 * NQ_MAX_SIZE);
          continue;
        }
      for (; empty > 0 && record.length < NQ_MAX_RECORD; empty--)
        cells[record.length++] = '.';
      if (next != '/' && record.length < NQ_MAX_RECORD)
        cells[record.length++] = next;
      if (next == '/' && record.length > 0)
        {
          NqRecord copy = record;

          span->func (&copy, FALSE, span->data);
          record.length = 0;
          record.gap = NQ_GAP_NONE;
        }
    }
}

/* “c0, c1, c2” heads a table; it is no column of queens. */
static gboolean
is_heading (const Span *span)
{
  for (int i = 1; i < span->length; i++)
    if (span->words[i].kind != NQ_TOKEN_SQUARE || span->words[i].file != span->words[0].file ||
        span->words[i].value != span->words[0].value + i)
      return FALSE;
  return span->length > 1 && (span->words[0].file > 0 || span->words[0].value == 0);
}

/* Each long word is a record. Short numbers and bullets beside them are labels. */
static void
emit_each (const Span *span)
{
  gboolean heads_table = is_heading (span);

  for (int i = 0; i < span->length; i++)
    {
      const NqToken *word = &span->words[i];
      NqRecord record = { NQ_RECORD_ROW,      MIN (word->length, NQ_MAX_RECORD),
                          .words = word,      .n_words = 1,
                          .line = word->line, .quoted = word->quoted };
      int numbers[NQ_MAX_RECORD];

      if (word->kind == NQ_TOKEN_ROW || (word->kind == NQ_TOKEN_SYMBOL && word->quoted))
        {
          record.cells = word->start;
          span->func (&record, FALSE, span->data);
        }
      else if (word->kind == NQ_TOKEN_DIGITS)
        {
          for (int digit = 0; digit < record.length; digit++)
            numbers[digit] = word->start[digit] - '0';
          record.kind = NQ_RECORD_DIGITS;
          record.numbers = numbers;
          emit_numbers (span, record, FALSE);
        }
      else if (word->kind == NQ_TOKEN_SQUARE && !heads_table)
        span->func (&(NqRecord){ NQ_RECORD_SQUARE, 2,
                                 .numbers = (int[]){ word->value, word->file + 1 }, .words = word,
                                 .n_words = 1, .line = word->line },
                    FALSE, span->data);
      else if (word->kind == NQ_TOKEN_FEN)
        emit_fen (span, word);
    }
}

/* As in “0,1 1,3 2,0 3,2” and “{0: 1, 1: 3}”. */
static gboolean
alternates (const Span *span)
{
  if (span->length < NQ_CONVINCING || span->length % 2 != 0 ||
      span->separators[1] == span->separators[2])
    return FALSE;
  for (int i = 3; i < span->length; i++)
    if (span->separators[i] != span->separators[i - 2])
      return FALSE;
  return TRUE;
}

static void
emit_list (Span span)
{
  NqRecord record = { NQ_RECORD_NUMBERS, .line = span.words->line, .spaced = TRUE };
  const NqToken *first = span.words;
  int numbers[NQ_MAX_RECORD];

  if (first->kind == NQ_TOKEN_SYMBOL && first->value == '#')
    return;

  /* A bullet, or the “1.” of a numbered list. */
  if (span.length > 1 &&
      (first->kind == NQ_TOKEN_SYMBOL
           ? strchr ("-*+", first->value) != NULL || first->value >= NQ_FIRST_SIGN
           : first->start[first->length - 1] == '.' &&
                 memchr (first[1].start, '.', first[1].length) == NULL))
    span = (Span){ span.words + 1, span.separators + 1, span.length - 1, span.func, span.data };

  for (int i = 0; i < span.length; i++)
    {
      const NqToken *word = &span.words[i];

      numbers[i] = word->kind == NQ_TOKEN_NUMBER || word->kind == NQ_TOKEN_DIGITS ? word->value
                                                                                  : NQ_NO_NUMBER;
      if (word->kind > NQ_TOKEN_DIGITS ||
          (word->kind == NQ_TOKEN_SYMBOL && strchr ("._-?", word->value) == NULL))
        record.kind = NQ_RECORD_DAMAGED;
    }
  record.length = span.length;
  record.numbers = numbers;
  record.words = span.words;
  record.n_words = span.length;

  if (record.kind == NQ_RECORD_DAMAGED)
    span.func (&record, TRUE, span.data);
  else if (span.length == 2 || alternates (&span))
    for (int i = 0; i < span.length; i += 2)
      span.func (&(NqRecord){ NQ_RECORD_PAIR, 2, .numbers = numbers + i, .words = span.words + i,
                              .n_words = 2, .line = span.words[i].line },
                 span.length == 2, span.data);
  else
    emit_numbers (&span, record, TRUE);
}

static void
emit_cells (const Span *span)
{
  guint8 cells[NQ_MAX_RECORD];
  NqRecord record = { NQ_RECORD_ROW,
                      span->length,
                      cells,
                      .words = span->words,
                      .n_words = span->length,
                      .line = span->words->line,
                      .quoted = span->words->quoted,
                      .spaced = TRUE };
  gboolean is_alphabet = span->length > 2;

  for (int i = 0; i < span->length; i++)
    {
      const NqToken *word = &span->words[i];

      cells[i] = word->kind == NQ_TOKEN_SQUARE   ? 'Q'
                 : word->kind != NQ_TOKEN_NUMBER ? word->value
                 : word->value != 0              ? '1'
                                                 : '0';
      is_alphabet &= g_ascii_tolower (cells[i]) == 'a' + i;
    }
  if (!is_alphabet)
    span->func (&record, TRUE, span->data);
}

/* A number at either end of a row of symbols is its label. */
static void
drop_row_labels (Span *span)
{
  NqToken *last = &span->words[span->length - 1];
  int inner = span->length - 2;

  if (inner < 2 || count_kind (span->words + 1, inner, NQ_TOKEN_NUMBER) > 0)
    return;
  if (last->kind == NQ_TOKEN_NUMBER &&
      (last->value != 1 || count_kind (span->words, span->length, NQ_TOKEN_SYMBOL) > 0))
    span->length--;
  if (span->words->kind == NQ_TOKEN_NUMBER &&
      (span->words->value != 1 || count_kind (span->words, span->length, NQ_TOKEN_SYMBOL) > 0))
    *span =
        (Span){ span->words + 1, span->separators + 1, span->length - 1, span->func, span->data };
}

/* Empty fields are squares among queens alone. Beside anything else they are padding. */
static void
drop_padding (Span *span)
{
  gboolean are_squares = span->length >= NQ_CONVINCING - 1;
  int kept = 0;

  for (int i = 0; i < span->length && are_squares; i++)
    {
      const NqToken *word = &span->words[i];

      are_squares = word->kind == NQ_TOKEN_NUMBER
                        ? word->value == 1
                        : word->kind == NQ_TOKEN_SYMBOL && strchr ("._-", word->value) == NULL;
      are_squares &= is_blank (word) || kept == 0 || kept == word->value;
      kept = is_blank (word) ? kept : word->value;
    }
  if (are_squares)
    return;

  kept = 0;
  for (int i = 0; i < span->length; i++)
    if (!is_blank (&span->words[i]))
      {
        span->separators[kept] = span->separators[i];
        span->words[kept++] = span->words[i];
      }
  span->length = kept;
}

/* As in “__ Q __ __” and “-- Q1 -- --”. */
static gboolean
is_wide_cell (const Span *span, const NqToken *word)
{
  const NqToken *neighbour = word == span->words ? word + 1 : word - 1;

  if (span->length < NQ_CONVINCING || word->quoted)
    return FALSE;
  if (word->kind == NQ_TOKEN_SQUARE)
    return *word->start == 'Q' && g_ascii_isdigit (word->start[1]) &&
           neighbour->kind != NQ_TOKEN_SQUARE;
  return word->kind == NQ_TOKEN_ROW && word->is_uniform && word->length < NQ_CONVINCING;
}

void
nq_run_flush (NqRun *run, gboolean in_brackets, NqRunFunc func, gpointer data)
{
  Span span = { run->words, run->separators, run->length, func, data };
  int n_numbers = 0;
  int n_large = 0;
  int n_long = 0;
  int n_zeros = 0;
  int n_gaps = 0;

  run->length = 0;
  if (span.length == 0)
    return;
  drop_row_labels (&span);
  drop_padding (&span);

  for (int i = 0; i < span.length; i++)
    {
      const NqToken *word = &span.words[i];

      n_numbers += word->kind == NQ_TOKEN_NUMBER;
      n_large += word->kind == NQ_TOKEN_NUMBER && word->value > 1;
      n_long += word->kind >= NQ_TOKEN_DIGITS && (in_brackets || !is_wide_cell (&span, word));
      n_zeros += word->kind == NQ_TOKEN_NUMBER && word->value == 0;
      n_gaps += word->kind == NQ_TOKEN_SYMBOL && (word->value == '.' || word->value == '_');
    }

  if (span.length == 0)
    return;
  if (n_numbers == span.length ||
      (in_brackets && n_large + n_zeros > 0 && n_numbers + n_gaps == span.length) ||
      (n_large > 0 && n_numbers >= MAX (2, 3 * n_long) &&
       (n_large > 1 || n_numbers + 1 >= span.length || in_brackets)))
    emit_list (span);
  else if (n_long > 0 || (span.length == 1 && span.words->quoted))
    emit_each (&span);
  else
    emit_cells (&span);
}
