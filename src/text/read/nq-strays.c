#include "text/read/nq-strays.h"

#include "text/read/nq-interpret.h"
#include "text/read/nq-places.h"

#include <glib/gi18n.h>

/* The most letters in a unit, as in “sec”. */
#define MAX_UNIT 3

/* The words between one bracket, colon or line end and the next. */
typedef struct
{
  guint line;
  guint8 bracket; /* that it is in, or 0 */
  guint title;    /* a hash of the words that lead up to it; 0 if there are none */
  int n_leading;  /* those of them that are in it */
  int n_commas;   /* or other separators, but for bars */
  int n_bars;
  int width; /* of its words together */

  int n_taken;
  NqToken cell; /* the first that was taken */

  /* Of the words that were left. */
  int n_alike;
  int n_unlike;
  gboolean has_queen;
  gboolean is_uneven; /* they differ in length */
  int n_steps;        /* from one to the next, as along a ruler */
  int n_jumps;
  NqToken last;
} Phrase;

typedef struct
{
  const NqSource *source;
  const NqReading *reading;
  const GPtrArray *echoes;

  Phrase model; /* the latest that has a board, or else the first */
  Phrase phrase;
  guint title;
  gboolean after_colon;
  int n_stacked; /* rows that were left, one after another */
  guint stack_line;
} StrayFinder;

/* Whether one word is a row or a whole board, and not a cell. */
static gboolean
holds_cells (const NqToken *cell)
{
  return cell->kind == NQ_TOKEN_DIGITS || cell->kind == NQ_TOKEN_ROW || cell->kind == NQ_TOKEN_FEN;
}

static gboolean
has_queen (const StrayFinder *self, const NqToken *word)
{
  return memchr (word->start, self->reading->queen != 0 ? self->reading->queen : 'Q',
                 word->length) != NULL;
}

/* Digits with one slip among them. “0.012”, a date, “153ms” and “1953nodes” are not: letters at the
 * end are a unit if they are few, or if some digit could be no column. */
static gboolean
is_like_digits (const NqToken *word, const NqToken *cell)
{
  int n_digits = 0;
  int n_slips = 0;
  int highest = 0;

  for (int i = 0; i < word->length; i++)
    if (g_ascii_isdigit (word->start[i]))
      {
        n_digits++;
        highest = MAX (highest, word->start[i] - '0');
      }
    else
      n_slips += i == 0 || g_ascii_isdigit (word->start[i - 1]) ||
                 (i == word->length - 1 &&
                  (word->length - n_digits <= MAX_UNIT || highest > cell->length));
  return n_slips <= 1 && n_digits >= cell->length - 1 && word->start[1] != '.';
}

static gboolean
is_foreign (const NqToken *cell, guint8 symbol)
{
  return g_ascii_isdigit (symbol)
             ? cell->kind == NQ_TOKEN_ROW
             : memchr (cell->start, symbol, MIN (cell->length, NQ_MAX_RECORD)) == NULL;
}

/* Whether @word is made like the model's cells, but for a slip. */
static gboolean
is_alike (const StrayFinder *self, const NqToken *word)
{
  const NqToken *cell = &self->model.cell;
  int n_foreign = 0;

  if (cell->kind == NQ_TOKEN_NUMBER)
    return g_ascii_isdigit (word->start[*word->start == '-']) || word->kind == NQ_TOKEN_NUMBER;
  if (cell->kind == NQ_TOKEN_DIGITS)
    return is_like_digits (word, cell);
  if (cell->kind == NQ_TOKEN_SQUARE)
    return word->kind == NQ_TOKEN_SQUARE && word->file < self->reading->size;
  if (!holds_cells (cell))
    return word->kind == NQ_TOKEN_SYMBOL;

  for (int i = 0; i < word->length; i++)
    n_foreign += is_foreign (cell, word->start[i]);
  if (2 * n_foreign > word->length || word->length < NQ_CONVINCING)
    return FALSE;

  /* With no queen, it must be a row that breaks off, unlike “Solving....” and “---End---”. */
  return has_queen (self, word) ||
         (cell->kind == NQ_TOKEN_ROW && word->length - n_foreign < cell->length &&
          !is_foreign (cell, *word->start) && is_foreign (cell, word->start[word->length - 1]));
}

/* “0 1 2 3”, “col1, col2, col3” or “1234”. */
static gboolean
is_ruler (const StrayFinder *self)
{
  const Phrase *phrase = &self->phrase;

  if (phrase->last.kind == NQ_TOKEN_DIGITS && self->model.cell.kind == NQ_TOKEN_DIGITS)
    return strncmp ((const char *) phrase->last.start,
                    *phrase->last.start == '0' ? "012345678" : "123456789",
                    MIN (phrase->last.length, 9)) == 0;
  return self->model.cell.kind != NQ_TOKEN_SQUARE && phrase->n_jumps == 0 &&
         phrase->n_steps >= MAX (2, phrase->n_alike + phrase->n_unlike - 2);
}

static int
count_left (const Phrase *phrase)
{
  return phrase->n_leading + phrase->n_alike + phrase->n_unlike;
}

static gboolean
has_own_title (const StrayFinder *self)
{
  return self->phrase.title != 0 && self->phrase.title != self->model.title;
}

static gboolean
is_enclosed_like_model (const StrayFinder *self)
{
  return self->phrase.bracket != 0 && self->phrase.bracket == self->model.bracket;
}

/* Whether there is a word for each of the model's cells, parted in the same way. */
static gboolean
fills_the_cells (const StrayFinder *self)
{
  const Phrase *phrase = &self->phrase;
  const Phrase *model = &self->model;
  int n_words = count_left (phrase);

  /* In a frame, the empty cells may be blank. */
  if (phrase->n_taken == 0 && phrase->has_queen && phrase->n_bars >= NQ_CONVINCING - 1)
    return abs (phrase->n_bars - model->n_bars) <= 1;
  if (phrase->n_taken > 0 || n_words != model->n_taken || phrase->n_commas != model->n_commas ||
      (has_own_title (self) && self->after_colon))
    return FALSE;
  if (phrase->n_commas == 0)
    return phrase->n_alike >= MAX (NQ_CONVINCING, n_words) - 1;

  /* Names alone, above the first board, head a table. */
  return is_enclosed_like_model (self) ||
         (n_words >= NQ_CONVINCING && (phrase->n_alike > 0 || phrase->line > model->line));
}

static gboolean
has_shape_of_board (const StrayFinder *self)
{
  const Phrase *phrase = &self->phrase;
  const Phrase *model = &self->model;

  if ((is_ruler (self) && !is_enclosed_like_model (self)) ||
      (model->cell.kind == NQ_TOKEN_SYMBOL && !phrase->has_queen))
    return FALSE;
  if (model->cell.kind == NQ_TOKEN_FEN)
    return phrase->n_alike > 0;
  if (holds_cells (&model->cell))
    return !has_own_title (self) && phrase->n_alike > 0 && phrase->n_unlike <= model->n_unlike;
  if (fills_the_cells (self))
    return TRUE;

  /* At any other length, it takes enough cells of the model's kind. */
  if (has_own_title (self) || phrase->n_unlike > 1)
    return FALSE;
  if (is_enclosed_like_model (self) && phrase->n_taken == 0 && phrase->n_unlike == 0)
    return phrase->n_alike > 1;
  return phrase->n_alike >= CLAMP (model->n_taken - 1, NQ_CONVINCING - 1, NQ_CONVINCING);
}

/* How many of a board's rows the phrase has room for, whatever it is made of. */
static int
count_rows (const StrayFinder *self)
{
  const Phrase *phrase = &self->phrase;
  const Phrase *model = &self->model;
  int size = self->reading->size;
  int n_words = count_left (phrase);

  if (phrase->n_taken > 0)
    return 0;
  if (!phrase->is_uneven && (n_words == size || n_words == size * size))
    return n_words / size;
  if (n_words == 1 && phrase->width == size)
    return 1;
  return !has_own_title (self) && n_words == model->n_taken + count_left (model) &&
         (phrase->width == model->width || phrase->n_alike == model->n_taken);
}

/* As many rows as a board has, one after another, are a board. Returns its line, or 0. */
static guint
stack_phrase (StrayFinder *self)
{
  int n_rows = count_rows (self);

  if (self->n_stacked == 0)
    self->stack_line = self->phrase.line;
  self->n_stacked = n_rows > 0 ? self->n_stacked + n_rows : 0;
  return self->n_stacked >= self->reading->size ? self->stack_line : 0;
}

/* Returns the line of a stray, or 0. */
static guint
end_phrase (StrayFinder *self)
{
  Phrase *phrase = &self->phrase;
  guint stray = 0;

  if (phrase->line > 0 && self->model.line > 0 && self->reading->size >= NQ_CONVINCING)
    stray = has_shape_of_board (self) ? phrase->line : stack_phrase (self);
  if (phrase->n_taken > 0)
    {
      self->model = *phrase;
      self->title = 0;
    }
  *phrase = (Phrase){ 0 };
  return stray;
}

static void
add_to_title (StrayFinder *self, const NqToken *word)
{
  for (int i = 0; i < word->length; i++)
    if (!g_ascii_isdigit (word->start[i]))
      self->title = self->title * 31 + word->start[i];
}

static void
take_left_word (StrayFinder *self, const NqToken *word)
{
  Phrase *phrase = &self->phrase;
  gboolean is_first = phrase->n_taken + phrase->n_alike + phrase->n_unlike == 0;
  gboolean is_text = word->kind == NQ_TOKEN_PROSE ||
                     (word->kind == NQ_TOKEN_SYMBOL && is_first && strchr ("#%", word->value));

  if (self->model.line > 0 && is_alike (self, word))
    {
      if (phrase->n_alike++ == 0 && phrase->n_taken == 0)
        phrase->title = self->title;
    }
  else if (is_text)
    {
      add_to_title (self, word);
      phrase->n_leading += is_first;
      phrase->n_unlike += !is_first;
    }
  else
    phrase->n_unlike++;

  if (phrase->last.kind == word->kind)
    {
      int step = word->start[word->length - 1] - phrase->last.start[phrase->last.length - 1];

      phrase->n_steps += step == 1 || step == '0' - '9';
      phrase->n_jumps += step != 1 && step != '0' - '9';
    }
  phrase->has_queen |= has_queen (self, word);
  phrase->is_uneven |= phrase->last.length > 0 && phrase->last.length != word->length;
  phrase->last = *word;
}

static gboolean
is_echoed (const StrayFinder *self, const NqToken *token)
{
  for (guint i = 0; i < self->echoes->len; i++)
    if (nq_reading_has_taken (g_ptr_array_index (self->echoes, i), self->source, token))
      return TRUE;
  return FALSE;
}

/* Returns the line of a stray, or 0. */
static guint
take_token (StrayFinder *self, NqPlaces *places, const NqToken *token)
{
  Phrase *phrase = &self->phrase;
  gboolean is_taken = nq_reading_has_taken (self->reading, self->source, token);
  gboolean is_in_board = is_taken || is_echoed (self, token);
  gboolean is_colon = token->kind == NQ_TOKEN_COLON || token->kind == NQ_TOKEN_KEY;
  guint8 bracket = places->lists[places->depth].sign;
  guint misplaced = nq_places_take (places, token, is_in_board);
  guint stray = 0;

  if (token->kind >= NQ_TOKEN_PROSE && (is_taken || !is_in_board))
    {
      if (phrase->line == 0)
        *phrase = (Phrase){ token->line, bracket, self->title, .n_bars = phrase->n_bars };
      phrase->width += token->length;
      if (!is_taken)
        take_left_word (self, token);
      else if (phrase->n_taken++ == 0)
        {
          phrase->cell = *token;
          phrase->title = self->title;
        }
    }
  else if (token->kind == NQ_TOKEN_SEPARATOR)
    {
      phrase->n_commas += token->value != '|';
      phrase->n_bars += token->value == '|';
    }
  /* Within braces, a colon joins a row to its column. */
  else if (token->kind < NQ_TOKEN_PROSE && !(token->kind == NQ_TOKEN_COLON && bracket == '{'))
    {
      /* What the end of the text cuts short is reported as cut off. */
      if (token->kind != NQ_TOKEN_END || bracket == 0)
        stray = end_phrase (self);
      self->after_colon = is_colon || (self->after_colon && token->kind == NQ_TOKEN_OPEN);
      if (token->kind == NQ_TOKEN_KEY)
        add_to_title (self, token);
      else if (token->kind == NQ_TOKEN_LINE_END && places->depth == 0)
        self->title = 0;
    }
  return stray > 0 ? stray : misplaced;
}

/* Stops at the first stray, and returns its line; or, if @until_model, at the first board. */
static guint
walk (StrayFinder *self, gboolean until_model)
{
  NqLexer lexer = { (const guint8 *) self->source->text->str, self->source->n_lines_above + 1 };
  NqToken token = { NQ_TOKEN_LINE_END };
  NqPlaces places = { 0 };
  guint stray = 0;

  while (token.kind != NQ_TOKEN_END && (until_model ? self->model.line == 0 : stray == 0) &&
         !g_cancellable_is_cancelled (self->source->job->cancellable))
    {
      nq_lexer_next (&lexer, &token);
      stray = take_token (self, &places, &token);
    }
  return stray;
}

gboolean
nq_source_check_for_strays (NqSource *source,
                            const NqReading *reading,
                            const GPtrArray *echoes,
                            GError **error)
{
  StrayFinder finder = { source, reading, echoes };
  guint stray;

  walk (&finder, TRUE);
  finder = (StrayFinder){ source, reading, echoes, finder.model };
  stray = walk (&finder, FALSE);

  if (g_cancellable_set_error_if_cancelled (source->job->cancellable, error))
    return FALSE;
  return stray == 0 ||
         nq_source_fail (
             source, stray, NQ_READ_ERROR_FAILED, error,
             _ ("Something on this line seems meant as a board, but is no %d × %d board like the others. Correct it or take it out."),
             reading->size, reading->size);
}
