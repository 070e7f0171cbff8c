#include "config.h"

#include "lesson/nq-sentences.h"

#include "lesson/nq-formula.h"
#include "lesson/nq-local-sentences.h"
#include "lesson/nq-pruning-sentences.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

/* Takes @reason. A broken test proves nothing, so it never calls a square safe or attacked. */
static char *
give_verdict (const NqStep *step, char *reason)
{
  g_autofree char *owned = reason;
  gboolean is_free = step->test.result == NQ_TEST_FREE;

  if (step->program.bug == NQ_BUG_NONE)
    /* Translators: %s is the reason, which ends with a full stop. */
    return g_strdup_printf (is_free ? _ ("Row %d, column %d is safe: %s")
                                    : _ ("Row %d, column %d is attacked: %s"),
                            step->square.row, step->square.column, owned);
  return g_strdup_printf (is_free ? _ ("Row %d, column %d passes the test: %s")
                                  : _ ("Row %d, column %d fails the test: %s"),
                          step->square.row, step->square.column, owned);
}

static char *
say_first_row_is_free (const NqStep *step)
{
  return give_verdict (step, g_strdup (_ ("there is no queen above it.")));
}

static char *
scan_free (const NqStep *step)
{
  int n_reads = step->test.n_reads;

  if (n_reads == 0)
    return say_first_row_is_free (step);
  return give_verdict (
      step, g_strdup_printf (ngettext ("the test reads %d square, and finds no queen.",
                                       "the test reads %d squares, and finds no queen.", n_reads),
                             n_reads));
}

static char *
scan_rejected (const NqStep *step)
{
  NqSquare queen = step->test.attacker;
  int n_reads = step->test.n_reads;

  if (!nq_step_is_on_path (step, queen))
    return give_verdict (
        step,
        g_strdup_printf (_ ("the test finds a queen on (%d, %d), who should have been taken off."),
                         queen.row, queen.column));
  return give_verdict (
      step, g_strdup_printf (
                ngettext ("the test reads %d square, and finds the queen on (%d, %d).",
                          "the test reads %d squares, and finds the queen on (%d, %d).", n_reads),
                n_reads, queen.row, queen.column));
}

static char *
scan_place (const NqStep *step)
{
  return g_strdup_printf (_ ("Place a queen on (%d, %d), and go on to the next row."),
                          step->square.row, step->square.column);
}

static char *
scan_remove (const NqStep *step)
{
  return g_strdup_printf (nq_position_has_queen (&step->board, step->square)
                              ? _ ("Back up to row %d, but the queen stays in column %d.")
                              : _ ("Back up to row %d, and take the queen off column %d."),
                          step->square.row, step->square.column);
}

static char *
columns_free (const NqStep *step)
{
  int n_reads = step->test.n_reads;

  if (n_reads == 0)
    return say_first_row_is_free (step);
  return give_verdict (
      step,
      g_strdup_printf (ngettext ("it shares no line with the %d queen in the list.",
                                 "it shares no line with the %d queens in the list.", n_reads),
                       n_reads));
}

static char *
columns_rejected (const NqStep *step)
{
  NqSquare queen = step->test.attacker;
  int distance = step->square.row - queen.row;

  if (step->test.line == NQ_LINE_COLUMN)
    return give_verdict (
        step, g_strdup_printf (_ ("queens[%d] is %d too, so that queen is in the same column."),
                               queen.row, queen.column));
  return give_verdict (
      step, g_strdup_printf (
                _ ("the queen on (%d, %d) is %d up and %d across, so she is on the same diagonal."),
                queen.row, queen.column, distance, distance));
}

static char *
columns_place (const NqStep *step)
{
  return g_strdup_printf (_ ("Place a queen on (%d, %d): queens[%d] becomes %d."), step->square.row,
                          step->square.column, step->square.row, step->square.column);
}

/* Such as “columns[2], rising[3] and falling[2]”. Returns how many cells the step touches. */
static int
name_cells (const NqStep *step, char **text)
{
  char names[NQ_N_LINES][24];
  int count = 0;

  for (NqLine line = 0; line < NQ_N_LINES; line++)
    if (step->flags.touched[line])
      g_snprintf (names[count++], sizeof names[0], "%s[%d]", nq_line_names[line],
                  step->flags.indexes[line]);

  if (count == NQ_N_LINES)
    *text = g_strdup_printf (_ ("%s, %s and %s"), names[0], names[1], names[2]);
  else if (count > 0)
    *text =
        count == 1 ? g_strdup (names[0]) : g_strdup_printf (_ ("%s and %s"), names[0], names[1]);
  return count;
}

static char *
arrays_free (const NqStep *step)
{
  g_autofree char *cells = NULL;
  int count = name_cells (step, &cells);

  return give_verdict (step,
                       g_strdup_printf (ngettext ("%s is false.", "%s are false.", count), cells));
}

static char *
arrays_rejected (const NqStep *step)
{
  NqSquare queen = step->test.attacker;
  const char *name = nq_line_names[step->test.line];
  const char *formula = nq_formula_get (step->test.line, step->program.bug);
  int index = step->flags.indexes[step->test.line];

  if (step->test.result == NQ_TEST_OUT_OF_RANGE)
    return g_strdup_printf (
        _ ("Row %d, column %d has %s = %d, and there is no %s[%d]. The program crashes."),
        step->square.row, step->square.column, formula, index, name, index);
  if (!nq_step_is_on_path (step, queen))
    return give_verdict (
        step, g_strdup_printf (_ ("%s[%d] is still true, though the queen on (%d, %d) has gone."),
                               name, index, queen.row, queen.column));
  return give_verdict (
      step, g_strdup_printf (_ ("the queen on (%d, %d) has %s = %d too, so %s[%d] is true."),
                             queen.row, queen.column, formula, index, name, index));
}

static char *
arrays_place (const NqStep *step)
{
  g_autofree char *cells = NULL;

  name_cells (step, &cells);
  return g_strdup_printf (_ ("Place a queen on (%d, %d): %s become true."), step->square.row,
                          step->square.column, cells);
}

static char *
arrays_remove (const NqStep *step)
{
  g_autofree char *cells = NULL;

  if (name_cells (step, &cells) == 0)
    return g_strdup_printf (
        _ ("Back up, and take the queen off (%d, %d). Her three flags stay true."),
        step->square.row, step->square.column);
  return g_strdup_printf (_ ("Back up, and take the queen off (%d, %d): %s become false again."),
                          step->square.row, step->square.column, cells);
}

static char *
bits_place (const NqStep *step)
{
  return g_strdup_printf (
      _ ("Place a queen on (%d, %d), the first free bit. For the next row, rising and falling shift by one."),
      step->square.row, step->square.column);
}

static char *
bits_remove (const NqStep *step)
{
  return g_strdup_printf (
      _ ("Back up from the queen on (%d, %d). There is nothing to undo: row %d still has its own words."),
      step->square.row, step->square.column, step->square.row);
}

/* What a backtracking method says follows from what it keeps. */
static const struct
{
  char *(*free) (const NqStep *step);
  char *(*rejected) (const NqStep *step);
  char *(*place) (const NqStep *step);
  char *(*remove) (const NqStep *step);
} sentences[] = {
  [NQ_MEMORY_MATRIX] = { scan_free, scan_rejected, scan_place, scan_remove },
  [NQ_MEMORY_LIST] = { columns_free, columns_rejected, columns_place, scan_remove },
  [NQ_MEMORY_FLAGS] = { arrays_free, arrays_rejected, arrays_place, arrays_remove },
  [NQ_MEMORY_WORDS] = { NULL, NULL, bits_place, bits_remove },
};

char *
nq_sentences_describe (const NqStep *step)
{
  const NqMethod *method = step->program.method;

  if (method->family == NQ_FAMILY_LOCAL)
    return nq_local_describe (step);
  if (method->family == NQ_FAMILY_LOOKING_AHEAD && step->kind != NQ_STEP_SOLUTION)
    return nq_pruning_describe (step);

  switch (step->kind)
    {
    case NQ_STEP_START:
      return g_strdup (_ (
          "The board is empty. The search starts by calling solve(0), which looks for a square in row 0."));
    case NQ_STEP_TEST:
      return step->test.result == NQ_TEST_FREE ? sentences[method->memory].free (step)
                                               : sentences[method->memory].rejected (step);
    case NQ_STEP_PLACE:
      return sentences[method->memory].place (step);
    case NQ_STEP_REMOVE:
      return sentences[method->memory].remove (step);
    default:
      return g_strdup_printf (
          step->program.bug == NQ_BUG_NONE
              ? _ ("Every row has a queen: this is solution %s. Record it, and return.")
              : _ ("Every row has a queen, so the program records this as solution %s."),
          nq_number (step->costs.solutions).text);
    }
}
