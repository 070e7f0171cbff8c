#include "check/nq-verdict.h"

#include "text/nq-number.h"

#include <glib/gi18n.h>

static char *
name_boards (const NqReading *reading)
{
  guint count = nq_reading_is_long (reading) ? 1 : nq_read_boards_get_length (reading->boards);
  NqNumber number = nq_number (count);

  if (reading->notation == NQ_NOTATION_LOG)
    return g_strdup_printf (
        ngettext ("a log that reaches %s full board", "a log that reaches %s full boards", count),
        number.text);
  if (count == 0 && reading->cut_off_line == 0)
    return g_strdup (_ ("an empty answer"));

  switch (reading->notation)
    {
    case NQ_NOTATION_STRINGS:
      return g_strdup_printf (ngettext ("%s list of strings", "%s lists of strings", count),
                              number.text);
    case NQ_NOTATION_CHARACTERS:
      return g_strdup_printf (
          ngettext ("%s board with rows of characters", "%s boards with rows of characters", count),
          number.text);
    case NQ_NOTATION_FLAT:
      return g_strdup_printf (
          ngettext ("%s flat list of squares", "%s flat lists of squares", count), number.text);
    case NQ_NOTATION_GRID:
      return g_strdup_printf (ngettext ("%s grid", "%s grids", count), number.text);
    case NQ_NOTATION_MATRIX:
      return g_strdup_printf (ngettext ("%s matrix", "%s matrices", count), number.text);
    case NQ_NOTATION_FEN:
      return g_strdup_printf (ngettext ("%s FEN position", "%s FEN positions", count), number.text);
    case NQ_NOTATION_COLUMNS:
      return g_strdup_printf (ngettext ("%s list of columns, counted from %d",
                                        "%s lists of columns, counted from %d", count),
                              number.text, reading->base);
    case NQ_NOTATION_ROWS:
      return g_strdup_printf (ngettext ("%s list of a row for each column, counted from %d",
                                        "%s lists of a row for each column, counted from %d",
                                        count),
                              number.text, reading->base);
    case NQ_NOTATION_PAIRS:
      return g_strdup_printf (ngettext ("%s list of (row, column), counted from %d",
                                        "%s lists of (row, column), counted from %d", count),
                              number.text, reading->base);
    case NQ_NOTATION_ALGEBRAIC:
      return g_strdup_printf (
          ngettext ("%s list of chess squares", "%s lists of chess squares", count), number.text);
    default:
      return g_strdup_printf (ngettext ("%s board", "%s boards", count), number.text);
    }
}

char *
nq_verdict_describe_reading (const NqReading *reading)
{
  g_autofree char *boards = name_boards (reading);

  if (reading->queen != '\0')
    /* Translators: the first %s is a phrase such as “2 grids”. */
    return g_strdup_printf (_ ("Read as %s with “%c” for a queen, for n = %d."), boards,
                            reading->queen, reading->size);
  /* Translators: %s is a phrase such as “2 grids”. */
  return g_strdup_printf (_ ("Read as %s, for n = %d."), boards, reading->size);
}

char *
nq_verdict_describe_remark (const NqReading *reading)
{
  if (reading->trouble != NULL)
    return g_strdup (reading->trouble->message);
  if (reading->cut_off_line > 0 && nq_reading_is_long (reading))
    return g_strdup_printf (_ ("The list is cut off on line %u, before its closing bracket."),
                            reading->cut_off_line);
  if (reading->cut_off_line > 0)
    return g_strdup_printf (
        _ ("The text is cut off on line %u, in board %s. The boards before it were checked."),
        reading->cut_off_line, nq_number (nq_read_boards_get_length (reading->boards) + 1).text);
  if (reading->has_letters)
    return g_strdup (
        _ ("LeetCode wants each row as one string, such as \".Q..\", not as single characters."));
  return NULL;
}

const char *const nq_verdict_names[] = { "correct", "no-wrong-board", "incomplete", "cut-off",
                                         "wrong",   "unreadable",     "skipped" };

NqVerdict
nq_verdict_get (const NqCheck *check, gboolean complete)
{
  NqDepartureKind departure = nq_check_get_departure (check);

  if (nq_check_passes (check, complete))
    return nq_check_passes (check, TRUE) ? NQ_VERDICT_CORRECT : NQ_VERDICT_NO_WRONG_BOARD;
  /* A right program may choose its rows. */
  if (departure == NQ_DEPARTS_JUMPED ||
      (check->reading->trouble != NULL && !nq_read_error_is_crash (check->reading->trouble)))
    return NQ_VERDICT_UNREADABLE;
  if (check->wrong->len > 0 || check->repeats->len > 0 ||
      (departure != NQ_DEPARTS_NOWHERE && departure < NQ_DEPARTS_SKIPPED))
    return NQ_VERDICT_WRONG;
  if (nq_check_is_cut_off (check))
    return NQ_VERDICT_CUT_OFF;
  return nq_check_lacks_solutions (check, complete) ? NQ_VERDICT_INCOMPLETE : NQ_VERDICT_UNREADABLE;
}

const char *
nq_verdict_get_title (NqVerdict verdict)
{
  static const char *const titles[NQ_N_VERDICTS] = { N_ ("Correct"),    N_ ("No Wrong Board"),
                                                     N_ ("Incomplete"), N_ ("Cut Off"),
                                                     N_ ("Wrong"),      N_ ("Unreadable"),
                                                     N_ ("Skipped") };

  return _ (titles[verdict]);
}

char *
nq_verdict_summarize (const NqCheck *check)
{
  guint n_right = check->n_valid - check->repeats->len;
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  if (check->knows_total && check->total == 0 && check->n_read == 0)
    return g_strdup (_ ("This size has no solution"));

  g_ptr_array_add (parts, g_strdup_printf (ngettext ("%s right", "%s right", n_right),
                                           nq_number (n_right).text));
  if (check->wrong->len > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%s wrong", "%s wrong", check->wrong->len),
                                             nq_number (check->wrong->len).text));
  if (check->repeats->len > 0)
    g_ptr_array_add (parts,
                     g_strdup_printf (ngettext ("%s repeat", "%s repeats", check->repeats->len),
                                      nq_number (check->repeats->len).text));
  if (!check->knows_total)
    g_ptr_array_add (parts, g_strdup (_ ("too many missing to list")));
  else if (check->n_missing > 0)
    g_ptr_array_add (parts,
                     g_strdup_printf (ngettext ("%s missing", "%s missing", check->n_missing),
                                      nq_number (check->n_missing).text));
  else
    g_ptr_array_add (parts, g_strdup (_ ("none missing")));

  g_ptr_array_add (parts, NULL);
  /* Translators: this stands between the parts of “10 right, 13 wrong, 2 missing”. */
  return g_strjoinv (C_ ("list", ", "), (char **) parts->pdata);
}

char *
nq_verdict_describe_board (const NqCheck *check, guint index)
{
  NqReadBoard board = nq_read_boards_get (check->reading->boards, index);

  if (nq_reading_is_long (check->reading))
    return nq_long_fault_describe (&check->long_fault, check->reading);
  if (check->originals[index] > 0)
    return g_strdup_printf (_ ("It repeats board %s."), nq_number (check->originals[index]).text);
  return nq_fault_describe (&board, check->reading->size, check->reading->base);
}

char *
nq_verdict_point_at_board (const NqCheck *check, guint index)
{
  g_autofree char *fault = nq_verdict_describe_board (check, index);

  return g_strdup_printf (check->reading->notation == NQ_NOTATION_LOG
                              ? _ ("Board %s, placement %u: %s")
                              : _ ("Board %s, line %u: %s"),
                          nq_number (index + 1).text,
                          nq_read_boards_get_shape (check->reading->boards, index)->line, fault);
}

char *
nq_verdict_describe_long_list (const NqCheck *check)
{
  if (check->n_read == 0)
    return nq_verdict_describe_remark (check->reading);
  if (check->n_valid == 0)
    return nq_verdict_describe_board (check, 0);
  return g_strdup_printf (_ ("It is a solution: no two of its %s queens share a line."),
                          nq_number (check->reading->size).text);
}
