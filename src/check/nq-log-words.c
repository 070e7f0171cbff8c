#include "config.h"

#include "check/nq-log-words.h"

#include "text/nq-coordinates.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

static NqLabel
name_square (const NqLog *log, NqSquare square)
{
  NqSquare printed = nq_log_to_printed (log, square);
  NqLabel label;

  g_snprintf (label.text, sizeof label.text, "(%d, %d)", printed.row, printed.column);
  return label;
}

static gboolean
fills_columns (const NqLog *log)
{
  return log->filling == NQ_FILLS_RIGHTWARDS || log->filling == NQ_FILLS_LEFTWARDS;
}

static const char *
name_way (const NqLog *log, NqClue line)
{
  if (line & NQ_CLUE_ALONG_LINE)
    return fills_columns (log) ? _ ("along a row") : _ ("along a column");
  if (line & (NQ_CLUE_ALONG_RISING | NQ_CLUE_ALONG_FALLING))
    return line & NQ_CLUE_ALONG_RISING ? _ ("along a rising diagonal")
                                       : _ ("along a falling diagonal");
  return _ ("along a diagonal");
}

char *
nq_log_describe (const NqLog *log)
{
  const NqDeparture *departure = &log->departure;
  NqNumber number = nq_number (departure->placement);
  NqLabel square = name_square (log, departure->square);
  NqSquare attacker = nq_log_find_attacker (&departure->above, departure->square);
  NqSquare next = nq_log_to_printed (log, (NqSquare){ departure->above.rows, 0 });
  g_autofree char *line =
      nq_coordinates_name_line (NQ_COORDINATES_FROM_0, log->size, !fills_columns (log),
                                fills_columns (log) ? next.column : next.row);

  switch (departure->kind)
    {
    case NQ_DEPARTS_OFF_BOARD:
      return g_strdup_printf (_ ("Placement %s puts a queen on %s, which is off the board."),
                              number.text, square.text);
    case NQ_DEPARTS_JUMPED:
      /* Translators: the last %s is such as “row 2”. */
      return g_strdup_printf (_ ("Placement %s puts a queen on %s, but %s has no queen yet."),
                              number.text, square.text, line);
    case NQ_DEPARTS_REPEATED:
      return g_strdup_printf (
          _ ("Placement %s puts a queen on %s again, with the same queens before it."), number.text,
          square.text);
    case NQ_DEPARTS_ATTACKED:
      /* Translators: the last %s is such as “along a column”. */
      return g_strdup_printf (
          _ ("Placement %s puts a queen on %s, but the queen on %s attacks it %s."), number.text,
          square.text, name_square (log, attacker).text,
          name_way (log, nq_log_find_line (log, attacker, departure->square)));
    case NQ_DEPARTS_SKIPPED:
      /* Translators: the second %s is such as “row 2”. */
      return g_strdup_printf (
          _ ("After placement %s the search backs out of %s, but %s is safe and was never tried."),
          number.text, line, square.text);
    case NQ_DEPARTS_ENDS_EARLY:
      return g_strdup_printf (
          _ ("The search ends after placement %s, but %s is safe and was never tried."),
          number.text, square.text);
    default:
      number = nq_number (log->placements->len);
      return log->is_cut ? g_strdup_printf (
                               _ ("The search is right as far as the log goes, to placement %s."),
                               number.text)
                         : g_strdup_printf (ngettext ("The search is right, in its %s placement.",
                                                      "The search is right, in all %s placements.",
                                                      log->placements->len),
                                            number.text);
    }
}

char *
nq_log_assume_filling (const NqLog *log, const char *fact)
{
  static const char *const fillings[NQ_N_FILLINGS] = {
    N_ ("If the program fills rows:"), N_ ("If the program fills columns:"),
    N_ ("If the program fills rows from the bottom:"),
    N_ ("If the program fills columns from the right:")
  };

  return g_strjoin (" ", _ (fillings[log->filling]), fact, NULL);
}

static char *
describe_as_filled (const NqLog *log)
{
  g_autofree char *fact = nq_log_describe (log);

  return nq_log_assume_filling (log, fact);
}

static gboolean
reads_two_ways (const NqCheck *check)
{
  return check->likeliest.filling != check->reading->log->filling;
}

char *
nq_log_summarize (const NqCheck *check)
{
  return (reads_two_ways (check) ? describe_as_filled : nq_log_describe) (check->reading->log);
}

static const char *
name_edge (NqClue clues)
{
  if (clues & (NQ_CLUE_FIRST_ROW | NQ_CLUE_LAST_ROW))
    return clues & NQ_CLUE_LAST_ROW ? _ ("the last row") : _ ("the first row");
  if (clues & (NQ_CLUE_FIRST_COLUMN | NQ_CLUE_LAST_COLUMN))
    return clues & NQ_CLUE_LAST_COLUMN ? _ ("the last column") : _ ("the first column");
  return NULL;
}

G_GNUC_PRINTF (2, 3)
static void
say (GString *text, const char *format, ...)
{
  va_list arguments;

  g_string_append (text, text->len > 0 ? "\n" : "");
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

/* One case makes no pattern. */
static void
explain_attacks (GString *text, const NqLog *log, NqLogClues found)
{
  NqClue clues = found.clues;
  gboolean fits_a_loop = name_edge (clues) != NULL ||
                         clues & (NQ_CLUE_FROM_END | NQ_CLUE_FROM_AFAR | NQ_CLUE_FROM_NEXT_TO);

  if (found.count < 2)
    return;
  say (text, _ ("In all, it accepts %s attacked squares."), nq_number (found.count).text);
  if (clues & NQ_CLUE_NOT_FOLLOWED && log->size > 2)
    say (
        text,
        _ ("It never goes on from one of them, so the print may stand before the test. It belongs after it."));
  if (clues & NQ_CLUE_AFTER_PASSING && !fits_a_loop)
    say (
        text,
        clues & NQ_CLUE_AFTER_UNDO
            ? _ ("It misses an attack only after it has taken a queen back, so see whether the undo clears too much.")
            : _ ("It sees an attack at first and misses it later, so see whether the undo also runs for a square that got no queen."));
  else if (clues & (NQ_CLUE_ALONG_LINE | NQ_CLUE_ALONG_DIAGONAL))
    /* Translators: %s is such as “along a column”. */
    say (text, _ ("Every attack that it misses is %s, so look at that test."),
         name_way (log, clues));
  if (name_edge (clues) != NULL || (clues & NQ_CLUE_FROM_END && !(clues & NQ_CLUE_FROM_AFAR)))
    /* Translators: %s is such as “the last row”. */
    say (
        text,
        _ ("Every wrongly accepted square has its attacker in %s, so look at where the test’s loop starts and stops."),
        name_edge (clues) != NULL ? name_edge (clues) : _ ("a row or column at the edge"));
  else if (clues & NQ_CLUE_FROM_AFAR)
    say (
        text,
        _ ("Every attacker that it misses is two or more squares away, so look at how far the test reaches."));
  else if (clues & NQ_CLUE_FROM_NEXT_TO)
    say (
        text,
        _ ("Every attacker that it misses is the queen that was placed just before, so see whether the test includes that one."));
  if (found.also_skips)
    say (
        text,
        _ ("It also skips safe squares, so see whether the test, the marking and the undo all use the same index."));
}

static void
explain_skips (GString *text, const NqCheck *check)
{
  static const NqClue last_lines[NQ_N_FILLINGS] = { NQ_CLUE_LAST_ROW, NQ_CLUE_LAST_COLUMN,
                                                    NQ_CLUE_FIRST_ROW, NQ_CLUE_FIRST_COLUMN };
  NqClue clues = check->clues.clues;
  gboolean is_pattern = check->clues.count > 1;

  if (clues & NQ_CLUE_AFTER_SOLUTION)
    say (
        text,
        _ ("It leaves squares untried only once it has found a solution, so look for a return or a break that ends the loop."));
  else if (clues & NQ_CLUE_NEVER_BACKS_UP)
    say (
        text,
        _ ("It never takes a queen back. When a call comes back, the loop must undo its queen and try the next square."));
  else if (is_pattern && clues & NQ_CLUE_PAST_ATTACKED)
    say (
        text,
        _ ("It gives up at the first attacked square, so look for a break or a return where the loop should continue."));
  else if (is_pattern &&
           clues & (NQ_CLUE_STALE_DIAGONAL | NQ_CLUE_STALE_LINE | NQ_CLUE_STALE_QUEEN))
    say (
        text,
        clues & NQ_CLUE_STALE_DIAGONAL
            ? _ ("Every skipped square shares a diagonal with a queen who has gone, so look at the undo.")
            : _ ("Every skipped square shares a line with a queen who has gone, so look at the undo."));
  else if (is_pattern && check->clues.n_solutions == 0 &&
           clues & last_lines[check->likeliest.filling])
    say (
        text,
        _ ("It always stops one queen short of a full board, so look at the test that ends the recursion."));
  else if (is_pattern && name_edge (clues) != NULL)
    /* Translators: %s is such as “the last column”. */
    say (text, _ ("Every skipped square is in %s, so look at where the loop starts and stops."),
         name_edge (clues));
  else if (is_pattern && clues & NQ_CLUE_MIRRORED)
    say (
        text,
        _ ("Every skipped square has the same abs(r − c) as a queen on another diagonal, so look at the diagonals’ indexes."));
  else if (is_pattern && clues & NQ_CLUE_BEFORE_LAST_QUEEN)
    say (
        text,
        _ ("Every skipped square comes before the place of the last queen, so see whether each call’s loop starts afresh."));

  if (check->reading->log->is_cut)
    say (
        text,
        _ ("A program that looks ahead skips squares on purpose, and would print such a log too."));
  else if (check->knows_total)
    say (text, _ ("Solutions that it reaches: %s of %s."),
         nq_number (check->clues.n_solutions).text, nq_number (check->total).text);
}

char *
nq_log_explain (const NqCheck *check, gboolean complete)
{
  const NqLog *log = &check->likeliest;
  NqDepartureKind kind = log->departure.kind;
  gboolean has_answer = check->reading->notation != NQ_NOTATION_LOG;
  gboolean is_right = has_answer && nq_check_passes (check, TRUE);
  g_autofree char *other = reads_two_ways (check) ? describe_as_filled (log) : NULL;
  GString *text = g_string_new (other);

  if (is_right && kind != NQ_DEPARTS_NOWHERE)
    say (
        text,
        _ ("The answer is right all the same, so the print may be in the wrong place, or the program may search in a way of its own."));
  if (has_answer && !nq_check_passes (check, complete) && kind == NQ_DEPARTS_NOWHERE &&
      !log->is_cut && check->reading->cut_off_line == 0)
    say (text, _ ("So the fault is in storing or drawing the boards."));

  if (is_right && kind == NQ_DEPARTS_ATTACKED && !(check->clues.clues & NQ_CLUE_NOT_FOLLOWED))
    say (
        text,
        _ ("It goes on from attacked squares, which makes it slow. Test each queen before the recursive call."));
  else if (kind == NQ_DEPARTS_ATTACKED)
    explain_attacks (text, log, check->clues);
  else if (kind >= NQ_DEPARTS_SKIPPED &&
           (check->reading->trouble == NULL || kind == NQ_DEPARTS_SKIPPED))
    explain_skips (text, check);
  else if (kind == NQ_DEPARTS_OFF_BOARD)
    say (text, _ ("Look at where the loop starts and stops, and check that the size is %d."),
         log->size);
  else if (kind == NQ_DEPARTS_REPEATED)
    say (
        text,
        _ ("Look for a loop or a call that runs twice. A second print, as at the undo, would give such a log too."));
  else if (kind == NQ_DEPARTS_JUMPED)
    say (
        text,
        _ ("Look at what the recursive call is given. A print after that call would give such a log too, and so would a program that chooses its own order, or places a queen before it starts."));

  if (log->is_cut)
    say (text, _ ("The judge has cut the log short. A smaller board would show all of it."));
  return g_string_free (text, FALSE);
}
