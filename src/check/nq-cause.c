#include "check/nq-cause.h"

#include <glib/gi18n.h>

const char *const nq_certainty_names[] = { "probable", "possible", "firm" };

static const struct
{
  const char *name;
  NqBug bug;
  const char *label;  /* a few words, which two causes may share */
  const char *guess;  /* for a probable cause: the pattern, and what would make it */
  const char *effect; /* for a bug that gives exactly the answer */
  const char *id;     /* where it is not the name */
} causes[NQ_N_CAUSES] = {
  [NQ_CAUSE_NO_COLUMN_TEST] = { "no-column-test", NQ_BUG_NO_COLUMN_TEST, N_ ("no column test"),
                                N_ ("Queens only ever share a column. The test of the column is probably missing, or its flag is never set."),
                                N_ ("The column is never tested, or its flag is never set.") },
  [NQ_CAUSE_NO_FALLING_TEST] = { "no-falling-test", NQ_BUG_NO_FALLING_TEST, N_ ("no ↘ test"),
                                 N_ ("Queens only ever share a falling diagonal (↘). The test of r − c is probably missing, or tests the other diagonal again."),
                                 N_ ("The falling diagonal (↘, r − c) is never tested.") },
  [NQ_CAUSE_NO_RISING_TEST] = { "no-rising-test", NQ_BUG_NO_RISING_TEST, N_ ("no ↗ test"),
                                N_ ("Queens only ever share a rising diagonal (↗). The test of r + c is probably missing, or tests the other diagonal again."),
                                N_ ("The rising diagonal (↗, r + c) is never tested.") },
  [NQ_CAUSE_NO_DIAGONAL_TEST] = { "no-diagonal-test", NQ_BUG_NO_DIAGONAL_TEST,
                                  N_ ("no diagonal test"),
                                  N_ ("Queens share both kinds of diagonal, but never a column. The diagonals are probably not tested."),
                                  N_ ("Only the column is tested. Test both diagonals too.") },
  [NQ_CAUSE_NEIGHBOURS_ONLY] = { "neighbours-only", NQ_BUG_NEIGHBOURS_ONLY,
                                 N_ ("a short diagonal test"),
                                 N_ ("Queens share diagonals, but never in neighbouring rows. The diagonal test probably looks only one row up."),
                                 N_ ("The diagonal test looks only one row up. It must go on to the top row.") },
  [NQ_CAUSE_NOT_COPIED] = { "not-copied", NQ_BUG_NOT_COPIED, N_ ("no copy of the board"),
                            N_ ("Every board is the same. The program probably stores the board itself, which the search goes on changing. Store a copy."),
                            N_ ("The board itself is stored, and the search goes on to empty it. Store a copy.") },
  [NQ_CAUSE_KEPT_ACROSS_CALLS] = { "kept-across-calls", NQ_BUG_NONE,
                                   N_ ("results of an earlier call"),
                                   N_ ("Solutions of another size are mixed in. The list of results is probably global or static, and is not emptied between calls.") },
  [NQ_CAUSE_ROWS_TOO_LONG] = { "rows-too-long", NQ_BUG_NONE, N_ ("rows too long"),
                               N_ ("Every row is one square too long. There is probably a dot too many after the queen: she needs n − c − 1.") },
  [NQ_CAUSE_EVERY_ORDER] = { "every-order", NQ_BUG_NONE, N_ ("queens in every order"),
                             N_ ("Each solution comes once for every order of its queens. The search probably tries every row for each queen, where it should take only the next row.") },
  [NQ_CAUSE_STOPS_AT_FIRST] = { "stops-at-first", NQ_BUG_NONE, N_ ("an early stop"),
                                N_ ("Only the first solution is there. The search probably returns when it finds one, where it should record it and go on."),
                                N_ ("The search returns at its first solution, where it should record it and go on.") },
  [NQ_CAUSE_FLAG_NEVER_CLEARED] = { "flag-never-cleared", NQ_BUG_FLAG_NEVER_CLEARED, N_ ("no undo"),
                                    NULL,
                                    N_ ("The flags are never cleared, so a queen that has gone still blocks her column and diagonals.") },
  [NQ_CAUSE_NEVER_REMOVED] = { "never-removed", NQ_BUG_NEVER_REMOVED, N_ ("no undo"), NULL,
                               N_ ("The queen is not taken off the board after the recursive call returns.") },
  [NQ_CAUSE_PILED_UP] = { "never-removed", NQ_BUG_NONE, N_ ("no undo"),
                          N_ ("Queens pile up. They are probably not taken off the board after the recursive call returns."),
                          .id = "piled-up" },
  [NQ_CAUSE_ABSOLUTE_INDEX] = { "absolute-index", NQ_BUG_ABSOLUTE_INDEX, N_ ("a wrong index"),
                                N_ ("Just those solutions are there in which no two queens have the same |r − c|. That is probably the index of the falling diagonal. Use n − 1 + r − c."),
                                N_ ("The index |r − c| gives two diagonals one flag. Use n − 1 + r − c.") },
  [NQ_CAUSE_WRONG_INDEX] = { "wrong-index", NQ_BUG_NONE, N_ ("a wrong index"),
                             N_ ("Just those solutions are there that also work if a diagonal wraps round the edge. An index is probably taken modulo n, where there are 2n − 1 diagonals.") },
  [NQ_CAUSE_NEGATIVE_INDEX] = { "negative-index", NQ_BUG_NEGATIVE_INDEX, N_ ("a negative index"),
                                N_ ("The index of the falling diagonal is probably r − c, which can be below 0. Use n − 1 + r − c. Or a loop may be walking off the edge of the board.") },
  [NQ_CAUSE_ONLY_FUNDAMENTAL] = { "one-per-class", NQ_BUG_NONE, N_ ("fundamental solutions only"),
                                  N_ ("These are just the fundamental solutions. The program probably leaves out turns and mirror images, but LeetCode wants them all.") },
};

const char *
nq_cause_get_name (NqCause cause)
{
  return causes[cause].name;
}

const char *
nq_cause_get_id (NqCause cause)
{
  return causes[cause].id != NULL ? causes[cause].id : causes[cause].name;
}

gboolean
nq_cause_find (const char *id, NqCause *cause)
{
  for (*cause = 0; *cause < NQ_N_CAUSES; ++*cause)
    if (g_str_equal (nq_cause_get_id (*cause), id))
      return TRUE;
  return FALSE;
}

NqBug
nq_cause_get_bug (NqCause cause)
{
  return causes[cause].bug;
}

char *
nq_diagnosis_label (NqDiagnosis diagnosis)
{
  g_autoptr (GString) labels = g_string_new (NULL);

  NQ_FOR_EACH_CAUSE (cause, diagnosis)
    {
      const char *label = _ (causes[cause].label);
      /* Translators: these stand between causes, as in “no undo or a wrong index”. */
      const char *joint = diagnosis.certainty == NQ_CERTAINTY_POSSIBLE ? _ (" or ") : _ (" and ");

      if (strstr (labels->str, label) == NULL)
        g_string_append_printf (labels, "%s%s", labels->len > 0 ? joint : "", label);
    }
  if (labels->len > 0 && diagnosis.certainty == NQ_CERTAINTY_PROBABLE)
    /* Translators: %s is a cause, such as “no column test”. */
    return g_strdup_printf (_ ("probably %s"), labels->str);
  if (labels->len > 0 && diagnosis.pattern.kind == NQ_PATTERN_EMPTY)
    /* Translators: %s is one cause or more, such as “no undo or a wrong index”. */
    return g_strdup_printf (_ ("perhaps %s"), labels->str);
  return g_strdup (labels->str);
}

char *
nq_diagnosis_describe (NqDiagnosis diagnosis)
{
  g_autofree char *pattern = nq_pattern_describe (diagnosis.pattern);
  GString *text = g_string_new (NULL);

  if (diagnosis.causes == 0)
    g_string_append (text, pattern != NULL ? pattern : "");
  else if (diagnosis.pattern.kind == NQ_PATTERN_EMPTY)
    g_string_append (text, _ ("Many bugs give an empty answer. For example:"));
  else if (diagnosis.certainty == NQ_CERTAINTY_FIRM)
    g_string_append (text, _ ("One bug gives exactly this answer."));
  else if (diagnosis.certainty == NQ_CERTAINTY_POSSIBLE)
    g_string_append (text, _ ("Any of these bugs could give this answer:"));

  NQ_FOR_EACH_CAUSE (cause, diagnosis)
    g_string_append_printf (text, "%s%s%s", text->len > 0 ? "\n" : "",
                            diagnosis.certainty == NQ_CERTAINTY_POSSIBLE ? "• " : "",
                            _ (diagnosis.certainty == NQ_CERTAINTY_PROBABLE
                                   ? causes[cause].guess
                                   : causes[cause].effect));
  if (diagnosis.telling_size > 0)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, _ ("To narrow it down, run the program for n = %d."),
                              diagnosis.telling_size);
    }
  return g_string_free (text, FALSE);
}
