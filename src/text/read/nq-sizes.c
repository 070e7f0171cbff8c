#include "text/read/nq-sizes.h"

#include "text/read/nq-doubts.h"
#include "text/read/nq-one-size.h"

#include <glib/gi18n.h>

/* No program prints more sizes. */
#define MAX_PARTS 64

/* So much of a line tells it from the others. */
#define MAX_REMARK 40

/* Statements of one size that follow each other, and the text that goes with them. */
typedef struct
{
  const NqStatement *first, *last;
  const NqStatement *main; /* the most binding */
  NqReading *reading;      /* NULL if it has no board */
  int count;               /* that it then claims */
  gboolean has_remark;     /* under it, which the text has nowhere else */
} Part;

typedef struct
{
  NqSource *source;
  const GArray *statements;
  Part parts[MAX_PARTS];
  int n_parts;
  guint64 answered; /* a bit for each size that has boards */
} Account;

static void
account_clear (Account *self)
{
  for (int i = 0; i < self->n_parts; i++)
    g_clear_pointer (&self->parts[i].reading, nq_reading_free);
  self->answered = 0;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Account, account_clear)

static guint64
size_bit (int size)
{
  return size <= NQ_MAX_SIZE ? G_GUINT64_CONSTANT (1) << size : 0;
}

static gboolean
has_boards (const NqReading *reading)
{
  return reading != NULL &&
         (nq_read_boards_get_length (reading->boards) > 0 || reading->cut_off_line > 0);
}

/* The line of the first board that is whole at the reading's size, and if need be a solution. */
static guint
find_board (const NqReading *reading, gboolean must_solve)
{
  for (guint i = 0; reading != NULL && i < nq_read_boards_get_length (reading->boards); i++)
    {
      NqReadBoard board = nq_read_boards_get (reading->boards, i);

      if (nq_reading_is_long (reading) || (nq_shape_is_whole (&board.shape, reading->size) &&
                                           (!must_solve || nq_read_board_is_solution (&board))))
        return board.shape.line;
    }
  return 0;
}

static gpointer
fail_to_agree (const NqSource *text,
               const NqStatement *stated,
               const NqReading *own,
               GError **error)
{
  nq_source_fail (text, stated->line, NQ_READ_ERROR_NEEDS_SIZE, error,
                  _ ("This line gives the size as %d, but the board on line %u has the size %d"),
                  stated->size, MAX (find_board (own, FALSE), 1), own->size);
  return NULL;
}

/* A mention gives the size only where the boards do not. In a puzzle it may count the pins. */
static NqReading *
read_under_mention (NqSource *text, const NqStatement *mention, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (NqReading) own = nq_source_read (text, 0, &cause);

  if (g_error_matches (cause, NQ_READ_ERROR, NQ_READ_ERROR_NEEDS_SIZE))
    return nq_source_read (text, mention->size, error);
  if (own == NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (own->size != mention->size && !(own->is_puzzle && own->notation <= NQ_NOTATION_FEN))
    return fail_to_agree (text, mention, own, error);
  return g_steal_pointer (&own);
}

/* Unless a solution bears the statement out, the boards are asked what size they have. */
static NqReading *
read_under (Account *self, NqSource *text, const NqStatement *stated, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (NqReading) reading = NULL;
  g_autoptr (NqReading) own = NULL;

  if (stated->kind == NQ_STATEMENT_MENTION)
    return read_under_mention (text, stated, error);

  reading = nq_source_read (text, stated->size, &cause);
  if (stated->kind != NQ_STATEMENT_JUDGE &&
      (reading == NULL || (!reading->is_puzzle && find_board (reading, TRUE) == 0)))
    own = nq_source_read (text, 0, NULL);

  /* A count of 0 is no board of n = 1. */
  if (own != NULL && find_board (own, FALSE) > 0 && own->size != stated->size &&
      (own->size > 1 || reading == NULL || has_boards (reading)))
    {
      gboolean is_left_over =
          (self->answered & size_bit (own->size)) != 0 ||
          (self->n_parts == 1 && stated->kind == NQ_STATEMENT_SIZE &&
           !nq_size_has_solutions (stated->size) && nq_source_has_one_list (text, own));

      if (!is_left_over || stated->count > 0)
        return fail_to_agree (text, stated, own, error);
    }
  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return g_steal_pointer (&reading);
}

/* @stated is NULL for a text that names no size. */
static NqReading *
read_answer (Account *self, NqSource *text, const NqStatement *stated, GError **error)
{
  g_autoptr (NqReading) reading =
      stated != NULL ? read_under (self, text, stated, error) : nq_source_read (text, 0, error);
  NqLeftOvers left_overs = { self->answered, stated != NULL ? stated->line : 0 };

  if (stated != NULL && stated->kind == NQ_STATEMENT_JUDGE)
    left_overs.sizes = G_MAXUINT64;
  return reading != NULL && nq_source_check_one_run (text, reading, error) &&
                 nq_source_check_one_size (text, reading, left_overs, error)
             ? g_steal_pointer (&reading)
             : NULL;
}

/* Bytes @start to @end. Braces that hold the next part too, as in JSON, are left out, or the part
 * would seem to be cut off. */
static GString *
cut_out (const GString *whole, gsize start, gsize end)
{
  GString *text = g_string_new_len (whole->str + start, (gssize) (end - start));
  int n_closed = 0;

  if (strchr (whole->str + end, '}') == NULL)
    return text;
  for (gsize i = text->len; i-- > 0;)
    if (text->str[i] == ']' || text->str[i] == '}')
      n_closed++;
    else if ((text->str[i] == '[' || text->str[i] == '{') && n_closed-- == 0)
      {
        text->str[i] = ' ';
        n_closed = 0;
      }
  return text;
}

static gboolean
starts_with_boards (const Account *self)
{
  g_autoptr (GString) before = cut_out (self->source->text, 0, self->parts->first->start);
  NqSource text = { self->source->options, self->source->job, before };
  g_autoptr (NqReading) reading = nq_source_read (&text, 0, NULL);

  return has_boards (reading);
}

/* Whether bytes @start to @end open with words, such as “Too many to print”, that are not among
 * those that the program prints for every size. */
static gboolean
has_remark (const GString *whole, gsize start, gsize end)
{
  const char *line = whole->str + start + strspn (whole->str + start, " \t\n");
  gsize length = MIN (strcspn (line, "0123456789\n"), MAX_REMARK);

  return line < whole->str + end && length > 0 &&
         memmem (whole->str, start, line, length) == NULL &&
         memmem (whole->str + end, whole->len - end, line, length) == NULL;
}

/* Each size is stated either before its boards or after them. */
static gboolean
read_parts (Account *self, gboolean comes_after, GError **error)
{
  const GString *whole = self->source->text;
  gsize end = 0;
  guint n_lines = 0;

  account_clear (self);
  for (Part *part = self->parts; part < self->parts + self->n_parts; part++)
    {
      gsize start = end;
      g_autoptr (GError) cause = NULL;
      g_autoptr (GString) piece = NULL;
      NqSource text = { self->source->options, self->source->job, NULL, n_lines };

      end = part + 1 == self->parts + self->n_parts ? whole->len
            : comes_after                           ? part->last->end
                                                    : part[1].first->start;
      text.text = piece = cut_out (whole, start, end);
      for (gsize i = start; i < end; i++)
        n_lines += whole->str[i] == '\n';
      text.options.purpose = NQ_PURPOSE_ANSWER;
      part->reading = read_answer (self, &text, part->main, &cause);
      if (has_boards (part->reading))
        self->answered |= size_bit (part->main->size);
      else if (cause == NULL || g_error_matches (cause, NQ_READ_ERROR, NQ_READ_ERROR_NO_BOARD))
        {
          g_clear_pointer (&part->reading, nq_reading_free);
          part->count = nq_source_find_count (&text, TRUE);
          part->has_remark = !comes_after && has_remark (whole, part->last->end, end);
        }
      else
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return FALSE;
        }
    }
  return TRUE;
}

/* Whether a part in the same words has boards. @is_list tells if those parts' statements are on
 * lines next to each other, with nothing under them. */
static gboolean
is_heading_of_loop (const Account *self, const Part *part, gboolean *is_list)
{
  gboolean heads_boards = FALSE;
  const Part *last = NULL;

  *is_list = TRUE;
  for (const Part *other = self->parts; other < self->parts + self->n_parts; other++)
    if (other->main->wording == part->main->wording)
      {
        heads_boards |= other->reading != NULL;
        *is_list &= last == NULL || other->main->line == last->main->line + 1;
        last = other;
      }
  return heads_boards;
}

typedef enum
{
  PASSED_OVER,
  EMPTY,
  DOUBTFUL,
} Silence;

/* What it means that a part has no board. */
static Silence
explain_silence (const Account *self, const Part *part)
{
  const NqStatement *stated = part->main;
  gboolean is_list;
  gboolean is_heading = is_heading_of_loop (self, part, &is_list);
  gboolean is_title = stated->kind == NQ_STATEMENT_MENTION && part == self->parts;

  if (stated->kind == NQ_STATEMENT_JUDGE)
    return EMPTY;
  if ((self->answered & size_bit (stated->size)) != 0)
    return part->count == 0 && (is_heading || stated->count != 0) ? EMPTY : PASSED_OVER;
  if (part->count == 0)
    return EMPTY;
  if (part->count > 0)
    return part->first == part->last && stated->count > 0 && !is_heading && self->answered != 0
               ? PASSED_OVER
               : DOUBTFUL;
  if (!nq_size_has_solutions (stated->size))
    return is_heading ? EMPTY : PASSED_OVER;
  if (is_heading)
    return stated->kind == NQ_STATEMENT_PROMPT || part->has_remark ||
                   (is_list && stated->n_figures > 0)
               ? DOUBTFUL
               : EMPTY;
  return is_title && self->answered != 0 ? PASSED_OVER : DOUBTFUL;
}

static gboolean
add_empty (const Account *self, GPtrArray *readings, const NqStatement *stated, GError **error)
{
  if (!nq_source_check_size (self->source, stated->line, stated->size, error))
    return FALSE;
  g_ptr_array_add (readings, nq_reading_new (stated->size));
  return TRUE;
}

static gboolean
collect_parts (Account *self, GPtrArray *readings, GError **error)
{
  Silence silences[MAX_PARTS];

  for (int i = 0; i < self->n_parts; i++)
    {
      const Part *part = &self->parts[i];

      silences[i] = part->reading == NULL ? explain_silence (self, part) : PASSED_OVER;
      if (silences[i] == DOUBTFUL)
        return nq_source_fail (
            self->source, part->main->line, NQ_READ_ERROR_NEEDS_SIZE, error,
            _ ("This line names the size %d, but no board goes with it, and nothing says that there is none"),
            part->main->size);
    }
  for (int i = 0; i < self->n_parts; i++)
    if (self->parts[i].reading != NULL)
      g_ptr_array_add (readings, g_steal_pointer (&self->parts[i].reading));
    else if (silences[i] == EMPTY && !add_empty (self, readings, self->parts[i].main, error))
      return FALSE;
  return readings->len > 0 || nq_source_fail_to_find (self->source, error);
}

/* Takes the statements from the kind @least up. Fails if they make too many parts. */
static gboolean
group_statements (Account *self, NqStatementKind least, GError **error)
{
  account_clear (self);
  self->n_parts = 0;
  for (guint i = 0; i < self->statements->len; i++)
    {
      const NqStatement *next = &g_array_index (self->statements, NqStatement, i);
      Part *part = self->n_parts > 0 ? &self->parts[self->n_parts - 1] : NULL;

      if (next->kind < least)
        continue;
      if (part != NULL && part->main->size == next->size &&
          MIN (part->main->kind, next->kind) < NQ_STATEMENT_PROMPT)
        *part = (Part){ part->first, next, next->kind > part->main->kind ? next : part->main };
      else if (self->n_parts < MAX_PARTS)
        self->parts[self->n_parts++] = (Part){ next, next, next };
      else
        return nq_source_fail (self->source, next->line, NQ_READ_ERROR_NEEDS_SIZE, error,
                               _ ("By this line the text has changed its size %d times"),
                               MAX_PARTS);
    }
  return TRUE;
}

static gboolean
settle (Account *self, NqStatementKind least, GPtrArray *readings, GError **error)
{
  g_autoptr (GError) cause = NULL;
  NqReading *reading;
  gboolean comes_after;

  g_ptr_array_set_size (readings, 0);
  if (!group_statements (self, least, error))
    return FALSE;
  if (self->n_parts > 1 && self->source->options.purpose == NQ_PURPOSE_PUZZLE)
    return nq_source_fail (self->source, self->parts[1].main->line, NQ_READ_ERROR_NEEDS_SIZE, error,
                           _ ("This line gives the size as %d, but line %u gives it as %d"),
                           self->parts[1].main->size, self->parts->main->line,
                           self->parts->main->size);
  if (self->n_parts <= 1)
    {
      reading =
          read_answer (self, self->source, self->n_parts > 0 ? self->parts->main : NULL, error);
      if (reading == NULL)
        return FALSE;
      self->answered = size_bit (reading->size);
      g_ptr_array_add (readings, reading);
      return TRUE;
    }

  comes_after = starts_with_boards (self);
  if (read_parts (self, comes_after, &cause) || read_parts (self, !comes_after, NULL))
    return collect_parts (self, readings, error);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

/* Whether there are mentions to leave out, which then leaves a size that is stated outright. */
static gboolean
has_mentions_to_spare (const GArray *statements)
{
  int mentioned = 0;
  int stated = 0;
  gboolean differ = FALSE;

  for (guint i = 0; i < statements->len; i++)
    {
      const NqStatement *next = &g_array_index (statements, NqStatement, i);

      if (next->kind == NQ_STATEMENT_TABLE_ROW)
        continue;
      differ |= (mentioned > 0 && mentioned != next->size) || (stated > 0 && stated != next->size);
      *(next->kind == NQ_STATEMENT_MENTION ? &mentioned : &stated) = next->size;
    }
  return mentioned > 0 && stated > 0 && differ;
}

GPtrArray *
nq_source_read_sizes (NqSource *self, const GArray *statements, GError **error)
{
  g_autoptr (GPtrArray) readings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) nq_reading_free);
  g_auto (Account) account = { self, statements };
  g_autoptr (GError) cause = NULL;

  if (!settle (&account, NQ_STATEMENT_MENTION, readings, &cause) &&
      !(has_mentions_to_spare (statements) && settle (&account, NQ_STATEMENT_SIZE, readings, NULL)))
    {
      if (!g_cancellable_set_error_if_cancelled (self->job->cancellable, error))
        g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  /* A table heads no boards, but a 0 in it is an empty answer all the same. */
  for (guint i = 0; i < statements->len && self->options.purpose != NQ_PURPOSE_PUZZLE; i++)
    {
      const NqStatement *row = &g_array_index (statements, NqStatement, i);

      if (row->kind == NQ_STATEMENT_TABLE_ROW && row->count == 0 && row->size <= NQ_MAX_SIZE &&
          nq_size_has_solutions (row->size) && (account.answered & size_bit (row->size)) == 0)
        g_ptr_array_add (readings, nq_reading_new (row->size));
    }
  return g_cancellable_set_error_if_cancelled (self->job->cancellable, error)
             ? NULL
             : g_steal_pointer (&readings);
}
