#include "check/nq-findings.h"

#include "check/nq-verdict.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

guint
nq_findings_count_kept (const NqCheck *check, NqFindings findings)
{
  const guint counts[] = { check->n_read, check->wrong->len, check->repeats->len,
                           check->missing->len };

  return counts[findings];
}

guint64
nq_findings_count (const NqCheck *check, NqFindings findings)
{
  return findings == NQ_FINDINGS_MISSING ? check->n_missing
                                         : nq_findings_count_kept (check, findings);
}

static NqFinding
get_missing (const NqMissing *missing)
{
  int size = missing->solution.rows;

  return (NqFinding){ { { 0, size, size }, nq_position_from_solution (&missing->solution) },
                      .is_missing = TRUE,
                      .title =
                          g_strdup_printf (_ ("Solution %s"), nq_number (missing->number).text),
                      .sentence = g_strdup (_ ("It is missing from the answer.")) };
}

static gboolean
is_on_one_line (const NqCheck *check)
{
  const NqReadBoards *boards = check->reading->boards;

  return nq_read_boards_get_shape (boards, 0)->line ==
         nq_read_boards_get_shape (boards, check->n_read - 1)->line;
}

NqFinding
nq_findings_get (const NqCheck *check, NqFindings findings, guint place)
{
  NqFinding finding = { 0 };

  if (findings == NQ_FINDINGS_MISSING)
    return get_missing (&g_array_index (check->missing, NqMissing, place));
  if (findings != NQ_FINDINGS_ALL)
    place =
        g_array_index (findings == NQ_FINDINGS_WRONG ? check->wrong : check->repeats, guint, place);

  finding.board = nq_read_boards_get (check->reading->boards, place);
  finding.fault = nq_check_get_fault (check, place);
  finding.title = is_on_one_line (check)
                      ? g_strdup_printf (_ ("Board %s"), nq_number (place + 1).text)
                      : g_strdup_printf (_ ("Board %s · Line %u"), nq_number (place + 1).text,
                                         finding.board.shape.line);
  finding.sentence = finding.fault != NQ_FAULT_NONE ? nq_verdict_describe_board (check, place)
                                                    : g_strdup (_ ("It is a solution."));
  return finding;
}

void
nq_finding_clear (NqFinding *self)
{
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->sentence, g_free);
}
