#include "teach/nq-formula.h"

const char *const nq_line_names[NQ_N_LINES] = { "columns", "rising", "falling" };
const char *const nq_line_arrows[NQ_N_LINES] = { "↓", "↗", "↘" };

NqLine
nq_formula_find_line (NqSquare above, NqSquare below)
{
  if (above.column == below.column)
    return NQ_LINE_COLUMN;
  return above.column > below.column ? NQ_LINE_RISING : NQ_LINE_FALLING;
}

const char *
nq_formula_get (NqLine line, NqBug bug)
{
  if (line != NQ_LINE_FALLING)
    return line == NQ_LINE_COLUMN ? "c" : "r + c";
  if (bug == NQ_BUG_ABSOLUTE_INDEX)
    return "abs(r - c)";
  return bug == NQ_BUG_NEGATIVE_INDEX ? "r - c" : "n - 1 + r - c";
}

static void
substitute (GString *text, const char *variable, int value)
{
  g_autofree char *digits = g_strdup_printf ("%d", value);

  g_string_replace (text, variable, digits, 0);
}

char *
nq_formula_work_out (NqLine line, const NqProgram *program, NqSquare square, int index)
{
  GString *text = g_string_new (nq_formula_get (line, program->bug));

  if (line != NQ_LINE_COLUMN)
    {
      substitute (text, "n - 1", program->size - 1);
      substitute (text, "r", square.row);
      substitute (text, "c", square.column);
    }
  g_string_append_printf (text, " = %d", index);
  return g_string_free (text, FALSE);
}
