#include "text/read/nq-records.h"

#include <glib/gi18n.h>

#define TOKENS_BETWEEN_CHECKS 65536

/* How many scans a reading usually takes, for its progress. */
#define USUAL_SCANS 5

typedef struct
{
  guint8 sign;
  gboolean has_records; /* other than one that fills it */
  gboolean has_prose;
  gboolean is_empty;
} Bracket;

/* What the present line has had so far. */
typedef struct
{
  int n_tokens;
  int n_words; /* of prose */
  int n_numbers;
  gboolean has_colon;
  gboolean has_records;
  gboolean is_titled; /* its prose came before any number */
  guint title;
  gboolean title_is_used;
} Line;

typedef struct
{
  NqSource *source;
  NqRecordFilter filter;
  NqRecordFunc func;
  gpointer data;
  GError *error;

  NqRun run;
  guint8 separator; /* since the last word */
  Line line;
  NqGap gap;
  Bracket brackets[NQ_MAX_BRACKETS + 1]; /* [0] stands for none */
  int depth;
  NqTokenKind ending; /* what ends the run */
  gboolean after_fen;
} Grouper;

/* Brackets outrank line ends. */
static void
widen_gap (Grouper *self, NqGap gap)
{
  if (self->depth == 0 || gap == NQ_GAP_BRACKET)
    self->gap = MAX (self->gap, gap);
}

static void
emit (NqRecord *record, gboolean whole, gpointer data)
{
  Grouper *self = data;
  Bracket *bracket = &self->brackets[self->depth];
  gboolean ends_bracket = self->ending == NQ_TOKEN_CLOSE || self->ending == NQ_TOKEN_END;

  record->bracketed = whole && ends_bracket && self->depth > 0 && !bracket->has_records;
  record->unfinished = self->ending == NQ_TOKEN_END && self->depth > 0;
  record->depth = self->depth - record->bracketed;
  record->in_prose = self->line.n_words > 0 || self->line.has_colon;
  record->title = self->line.title;
  self->line.title_is_used = TRUE;
  record->gap = self->after_fen && !record->is_fen ? NQ_GAP_BRACKET : MAX (record->gap, self->gap);
  self->after_fen = record->is_fen;
  self->brackets[record->depth].has_records = TRUE;
  self->line.has_records |= record->length > 2;

  if (self->error != NULL)
    return;
  if (self->filter != NULL && !self->filter (record, self->data))
    self->gap = record->gap >= NQ_GAP_LINE ? MAX (record->gap, NQ_GAP_TEXT) : record->gap;
  else
    {
      self->gap = NQ_GAP_NONE;
      self->line.has_records = TRUE;
      self->func (record, self->data, &self->error);
    }
}

static void
flush (Grouper *self, NqTokenKind ending)
{
  self->ending = ending;
  self->separator = 0;
  nq_run_flush (&self->run, self->depth > 0, emit, self);
}

/* What comes before a word, a colon or a bracket is usually a title or a serial number. */
static void
interrupt (Grouper *self, NqTokenKind ending)
{
  if (!nq_run_is_substantial (&self->run) &&
      !(self->run.length > 0 && self->run.words->quoted && self->depth > 0))
    self->run.length = 0;
  flush (self, ending);
}

static void
add_word (Grouper *self, const NqToken *word)
{
  NqRun *run = &self->run;

  if (run->length == NQ_MAX_RECORD)
    flush (self, NQ_TOKEN_SEPARATOR);
  run->separators[run->length] = self->separator;
  run->words[run->length++] = *word;
  self->separator = 0;
}

static void
add_blank (Grouper *self, guint line)
{
  add_word (self, &(NqToken){ NQ_TOKEN_SYMBOL, (const guint8 *) " ", 1, ' ', .line = line });
}

static void
take_separator (Grouper *self, const NqToken *token)
{
  NqRun *run = &self->run;
  guint8 sign = token->value;

  if (sign == '\t' && (self->depth > 0 || (self->separator != 0 && self->separator != sign)))
    return;

  /* A bar that starts a line is a frame; any other separator there follows an empty field. */
  if (self->depth == 0 && (self->separator == sign || (self->line.n_tokens == 0 && sign != '|')))
    add_blank (self, token->line);
  /* A separator of a new kind parts rows, as the semicolon does in “0 1 0 0; 0 0 0 1”. */
  else if (run->length >= 3 && run->separators[run->length - 1] != sign &&
           run->separators[run->length - 2] != sign && sign != '\t')
    flush (self, NQ_TOKEN_SEPARATOR);
  self->separator = sign;
}

static void
end_line (Grouper *self, const NqToken *token)
{
  const Line *line = &self->line;

  /* A parenthesis in a sentence may never be closed. */
  while (self->depth > 0 && self->brackets[self->depth].sign == '(' &&
         self->brackets[self->depth].has_prose && !self->brackets[self->depth].has_records)
    self->depth--;

  if (self->depth == 0 || token->kind == NQ_TOKEN_END)
    {
      if (self->depth == 0 && self->separator != 0 && self->separator != '|' &&
          self->run.length > 0)
        add_blank (self, token->line);
      /* The end of “--- Solution 1 ---” or “Press any key . . .”. */
      if (line->n_words > 0 && !line->has_colon && self->depth == 0 && self->run.length > 0 &&
          (self->run.words->kind == NQ_TOKEN_ROW || self->run.words->kind == NQ_TOKEN_SYMBOL))
        interrupt (self, token->kind);
      flush (self, token->kind);
    }
  if (line->n_words == 1 && !line->is_titled && !line->has_colon && !line->has_records &&
      line->n_numbers >= 3)
    emit (&(NqRecord){ NQ_RECORD_DAMAGED, line->n_numbers + 1, .line = token->line }, FALSE, self);

  widen_gap (self, line->n_tokens == 0 ? NQ_GAP_BLANK
                   : line->has_records ? NQ_GAP_LINE
                                       : NQ_GAP_TEXT);
  if (line->n_tokens > 0)
    self->source->last_line = token->line;
  self->line = (Line){ .n_tokens = -1 };
}

static void
open_bracket (Grouper *self, const NqToken *token)
{
  interrupt (self, NQ_TOKEN_OPEN);
  if (self->depth == NQ_MAX_BRACKETS)
    nq_source_fail (self->source, token->line, NQ_READ_ERROR_FAILED,
                    self->error == NULL ? &self->error : NULL,
                    _ ("Brackets may be nested %d deep at most"), NQ_MAX_BRACKETS);
  else
    self->brackets[++self->depth] = (Bracket){ token->value, .is_empty = TRUE };
}

static void
close_bracket (Grouper *self, const NqToken *token, gboolean is_empty)
{
  Bracket *bracket = &self->brackets[self->depth];

  /* As in “1) …”. */
  if (self->depth == 0)
    {
      interrupt (self, NQ_TOKEN_COLON);
      return;
    }

  flush (self, NQ_TOKEN_CLOSE);
  if (is_empty && bracket->sign != '(')
    emit (&(NqRecord){ NQ_RECORD_EMPTY, .words = token, .n_words = 1, .line = token->line }, TRUE,
          self);
  if (bracket->has_records)
    {
      widen_gap (self, NQ_GAP_BRACKET);
      bracket[-1].has_records = TRUE;
    }
  self->depth--;
}

static void
take_prose (Grouper *self, const NqToken *token)
{
  /* Within brackets, a key only names what follows: {row: 0, column: 1}. One with a number in it
   * may come in any order: [Q_3 = 1, Q_1 = 2]. */
  if (token->kind == NQ_TOKEN_PROSE || self->depth == 0 ||
      g_ascii_isdigit (token->start[token->length - 1]))
    interrupt (self, token->kind);
  self->brackets[self->depth].has_prose |= token->kind == NQ_TOKEN_PROSE;
  self->line.title = self->line.title_is_used ? 0 : self->line.title;
  self->line.title_is_used = FALSE;
  for (int i = 0; i < token->length; i++)
    if (!g_ascii_isdigit (token->start[i]))
      self->line.title = self->line.title * 31 + token->start[i];
  self->line.is_titled |= self->line.n_numbers == 0;
  self->line.has_colon |= token->kind == NQ_TOKEN_KEY;
  self->line.n_words++;
  self->source->n_words += token->kind == NQ_TOKEN_PROSE;
}

static void
take_token (Grouper *self, const NqToken *token)
{
  gboolean was_empty = self->brackets[self->depth].is_empty;

  self->brackets[self->depth].is_empty &= token->kind == NQ_TOKEN_LINE_END;
  switch (token->kind)
    {
    case NQ_TOKEN_END:
    case NQ_TOKEN_LINE_END:
      end_line (self, token);
      break;
    case NQ_TOKEN_OPEN:
      open_bracket (self, token);
      break;
    case NQ_TOKEN_CLOSE:
      close_bracket (self, token, was_empty);
      break;
    case NQ_TOKEN_SEPARATOR:
      take_separator (self, token);
      break;
    case NQ_TOKEN_COLON:
      if (self->depth > 0)
        self->separator = ':';
      else
        interrupt (self, token->kind);
      self->line.has_colon = TRUE;
      break;
    case NQ_TOKEN_KEY:
    case NQ_TOKEN_PROSE:
      take_prose (self, token);
      break;
    default:
      self->line.n_numbers += token->kind == NQ_TOKEN_NUMBER;
      add_word (self, token);
    }
  self->line.n_tokens++;
}

gboolean
nq_records_scan (NqSource *source,
                 NqRecordFilter filter,
                 NqRecordFunc func,
                 gpointer data,
                 GError **error)
{
  g_autofree Grouper *self = g_new0 (Grouper, 1);
  const guint8 *start = (const guint8 *) source->text->str;
  NqLexer lexer = { start, source->n_lines_above + 1 };
  NqToken token = { NQ_TOKEN_LINE_END };

  self->source = source;
  self->filter = filter;
  self->func = func;
  self->data = data;
  source->n_words = 0;

  for (guint count = 0; token.kind != NQ_TOKEN_END && self->error == NULL; count++)
    {
      if (count % TOKENS_BETWEEN_CHECKS == 0 &&
          !nq_job_advance (
              source->job,
              (source->n_scans + (double) (lexer.next - start) / (double) (source->text->len + 1)) /
                  USUAL_SCANS,
              error))
        return FALSE;
      nq_lexer_next (&lexer, &token);
      take_token (self, &token);
    }

  source->n_scans++;
  source->ends_in_brackets = self->depth > 0;
  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, self->error);
  return FALSE;
}
