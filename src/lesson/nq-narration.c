#include "config.h"

#include "lesson/nq-narration.h"

#include "text/nq-number.h"

#include <glib/gi18n.h>

/* Adds a sentence. */
G_GNUC_PRINTF (2, 3)
static void
say (GString *text, const char *format, ...)
{
  va_list arguments;

  /* Chinese and Japanese full stops bring their own space. */
  if (text->len > 0 && !g_str_has_suffix (text->str, "。"))
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static int
index_of (const NqTrace *trace, NqLine line)
{
  return nq_line_index (line, trace->size, trace->square);
}

static void
narrate_free (GString *text, const NqTrace *trace, const NqProbe *probe)
{
  say (text, _ ("Row %d, column %d: safe."), trace->square.row, trace->square.column);
  if (trace->method == NQ_METHOD_ARRAYS)
    say (text, _ ("columns[%d], rising[%d] and falling[%d] are all false."),
         index_of (trace, NQ_LINE_COLUMN), index_of (trace, NQ_LINE_RISING),
         index_of (trace, NQ_LINE_FALLING));
  else if (probe->n_reads == 0)
    say (text, _ ("There is no row above it to read."));
  else
    say (text,
         ngettext ("The test read %d square and met no queen.",
                   "The test read %d squares and met no queen.", probe->n_reads),
         probe->n_reads);
}

static void
narrate_attack (GString *text, const NqTrace *trace, const NqProbe *probe)
{
  int index = index_of (trace, probe->line);

  say (text, _ ("Row %d, column %d: attacked by the queen on (%d, %d)."), trace->square.row,
       trace->square.column, probe->attacker.row, probe->attacker.column);
  if (trace->method == NQ_METHOD_SCAN)
    say (text, _ ("The test met her at read %d."), probe->n_reads);
  else if (probe->line == NQ_LINE_COLUMN)
    say (text, _ ("Both have c = %d, so columns[%d] is true."), index, index);
  else if (probe->line == NQ_LINE_RISING)
    say (text, _ ("Both have r + c = %d, so rising[%d] is true."), index, index);
  else
    say (text, _ ("Both have %d + r − c = %d, so falling[%d] is true."), trace->size - 1, index,
         index);
}

static void
narrate_placement (GString *text, const NqTrace *trace)
{
  int row = trace->square.row;
  int column = trace->square.column;

  if (trace->method == NQ_METHOD_SCAN)
    say (text, _ ("Place a queen on (%d, %d), then call solve(%d)."), row, column, row + 1);
  else if (trace->method == NQ_METHOD_ARRAYS)
    say (
        text,
        _ ("Place a queen on (%d, %d), set columns[%d], rising[%d] and falling[%d], then call solve(%d)."),
        row, column, column, index_of (trace, NQ_LINE_RISING), index_of (trace, NQ_LINE_FALLING),
        row + 1);
  else
    say (
        text,
        _ ("The lowest free bit is %d: place a queen on (%d, %d), then call solve(%d) with the diagonal words shifted."),
        column, row, column, row + 1);
}

static void
narrate_removal (GString *text, const NqTrace *trace)
{
  int row = trace->square.row;
  int column = trace->square.column;

  if (trace->method == NQ_METHOD_SCAN)
    say (text, _ ("solve(%d) has returned, so take the queen off (%d, %d)."), row + 1, row, column);
  else if (trace->method == NQ_METHOD_ARRAYS)
    say (text,
         _ ("solve(%d) has returned, so take the queen off (%d, %d) and clear her three flags."),
         row + 1, row, column);
  else
    say (text,
         _ ("solve(%d) has returned, so take the queen off (%d, %d) and drop her bit from free."),
         row + 1, row, column);
}

char *
nq_narrate_step (const NqTrace *trace)
{
  GString *text = g_string_new (NULL);
  guint64 solutions = trace->costs.solutions;

  if (trace->kind == NQ_STEP_START)
    say (
        text,
        _ ("The board is empty. The search starts by calling solve(0), which looks for a square in row 0."));
  else if (trace->kind == NQ_STEP_PLACE)
    narrate_placement (text, trace);
  else if (trace->kind == NQ_STEP_REMOVE)
    narrate_removal (text, trace);
  else if (trace->kind == NQ_STEP_SOLUTION)
    say (text, _ ("solve(%d) finds every row filled: this is solution %s. Record it, and return."),
         trace->size, nq_number (solutions).text);
  else
    {
      NqProbe probe = nq_probe (&trace->queens, trace->size, trace->square, trace->method);

      (probe.attacked ? narrate_attack : narrate_free) (text, trace, &probe);
    }

  if (nq_trace_is_at_dead_end (trace))
    say (text, _ ("Row %d has no safe square: a dead end."), trace->queens.rows);
  if (nq_trace_is_at_end (trace))
    say (text,
         ngettext ("The search is over, with %s solution.",
                   "The search is over, with %s solutions.", nq_plural (solutions)),
         nq_number (solutions).text);
  return g_string_free (text, FALSE);
}

static char *
describe_call (const NqTrace *trace, int row)
{
  gboolean is_waiting = row < trace->queens.rows;
  gboolean in_loop = is_waiting || trace->kind == NQ_STEP_TEST || trace->kind == NQ_STEP_REMOVE;
  int column = is_waiting ? trace->queens.columns[row] : trace->square.column;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "solve(r = %d)", row);
  if (trace->method == NQ_METHOD_BITS)
    {
      guint32 untried = nq_free_word (&trace->queens, trace->size, row) &
                        ~nq_full_row (in_loop ? column + !is_waiting : 0);

      g_string_append_printf (text, "  columns = %u, rising = %u, falling = %u",
                              nq_line_word (&trace->queens, trace->size, row, NQ_LINE_COLUMN),
                              nq_line_word (&trace->queens, trace->size, row, NQ_LINE_RISING),
                              nq_line_word (&trace->queens, trace->size, row, NQ_LINE_FALLING));
      if (row < trace->size)
        g_string_append_printf (text, ", free = %u", untried);
    }
  else if (in_loop)
    {
      g_string_append_printf (text, "  c = %d", column);
      if (trace->method == NQ_METHOD_ARRAYS)
        g_string_append_printf (text, ", up = %d, down = %d", row + column,
                                trace->size - 1 + row - column);
    }
  return g_string_free (text, FALSE);
}

GStrv
nq_narrate_stack (const NqTrace *trace)
{
  int n_calls = trace->queens.rows + 1;
  GStrv calls = g_new0 (char *, n_calls + 1);

  for (int row = 0; row < n_calls; row++)
    calls[row] = describe_call (trace, row);
  return calls;
}

char *
nq_narrate_wrong_guess (const NqTrace *trace, const NqSquare *guess)
{
  NqTrace next = *trace;
  int row = trace->queens.rows;
  NqProbe probe;

  nq_trace_forward_by_queen (&next);
  if (guess == NULL)
    return next.kind != NQ_STEP_PLACE
               ? NULL
               : g_strdup_printf (_ ("Not yet: row %d still has a safe square to try."), row);
  if (next.kind == NQ_STEP_PLACE && nq_square_equal (next.square, *guess))
    return NULL;

  if (row == trace->size)
    return g_strdup (_ ("Every row has its queen, so there is nowhere to put another."));
  if (guess->row != row)
    return g_strdup_printf (_ ("The search fills the rows from the top, and is now at row %d."),
                            row);

  probe = nq_probe (&trace->queens, trace->size, *guess, NQ_METHOD_ARRAYS);
  if (probe.attacked)
    return g_strdup_printf (_ ("Row %d, column %d: attacked by the queen on (%d, %d)."), row,
                            guess->column, probe.attacker.row, probe.attacker.column);
  if (next.kind == NQ_STEP_PLACE && next.square.column < guess->column)
    return g_strdup (_ ("That square is safe, but the search meets another safe one first."));
  return g_strdup (_ ("That square is safe, but the search has already tried it."));
}
