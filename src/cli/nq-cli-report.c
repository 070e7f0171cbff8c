#include "cli/nq-cli-report.h"

#include "check/nq-log-words.h"
#include "text/nq-coordinates.h"
#include "text/nq-describe.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

#define MAX_FAULTS 10
#define MAX_MISSING 3

static void
append_summary (GString *text, const char *name, const NqCheck *check, gboolean complete)
{
  g_autofree char *counts = nq_reading_is_long (check->reading)
                                ? nq_verdict_describe_long_list (check)
                                : nq_verdict_summarize (check);

  /* Translators: a file, its verdict, the board size, and its counts. */
  g_string_append_printf (text, _ ("%s: %s (n = %d): %s"), name,
                          nq_verdict_get_title (nq_verdict_get (check, complete)),
                          check->reading->size, counts);
  g_string_append_c (text, '\n');
}

/* Takes @lines, which may be NULL or empty. */
static void
append_lines (GString *text, char *lines)
{
  g_auto (GStrv) each = g_strsplit (lines != NULL ? lines : "", "\n", -1);

  for (char **line = each; *line != NULL; line++)
    g_string_append_printf (text, "  %s\n", *line);
  g_free (lines);
}

static void
append_details (GString *text, const NqCheck *check, gboolean complete)
{
  guint n_faults = check->wrong->len + check->repeats->len;
  guint n_shown = MIN (n_faults, MAX_FAULTS);

  append_lines (text, nq_verdict_describe_reading (check->reading));
  if (nq_reading_is_long (check->reading))
    return;
  append_lines (text, nq_verdict_describe_remark (check->reading));

  for (guint shown = 0, i = 0; shown < n_shown; shown++, i++)
    {
      i = nq_check_find_fault (check, i);
      append_lines (text, nq_verdict_point_at_board (check, i));
    }
  if (n_faults > n_shown)
    append_lines (text,
                  g_strdup_printf (ngettext ("…and %s more.", "…and %s more.", n_faults - n_shown),
                                   nq_number (n_faults - n_shown).text));

  for (guint i = 0; complete && i < MIN (check->missing->len, MAX_MISSING); i++)
    {
      const NqMissing *missing = &g_array_index (check->missing, NqMissing, i);
      g_autofree char *columns =
          nq_coordinates_name_queens (NQ_COORDINATES_FROM_0, &missing->solution, ",");

      append_lines (text, g_strdup_printf (_ ("Solution %s is missing: %s"),
                                           nq_number (missing->number).text, columns));
    }
  if (check->reading->log != NULL)
    {
      append_lines (text, nq_log_summarize (check));
      append_lines (text, nq_log_explain (check, complete));
    }
  append_lines (text, nq_diagnosis_describe (nq_check_get_diagnosis (check, complete)));
}

static void
append_sizes (GString *text, const char *name, const NqMarking *marking)
{
  g_string_append_printf (text, "%s: %s (n = ", name,
                          nq_verdict_get_title (marking->grade.verdict));
  for (guint i = 0; i < marking->parts->len; i++)
    g_string_append_printf (text, "%s%d", i > 0 ? ", " : "",
                            ((NqCheck *) marking->parts->pdata[i])->reading->size);
  g_string_append (text, ")\n");
}

void
nq_cli_append_report (GString *text,
                      const char *name,
                      const NqMarking *marking,
                      gboolean complete,
                      gboolean is_brief)
{
  g_autofree char *shown = nq_describe_name (name);
  const GPtrArray *parts = marking->parts;

  if (parts == NULL && (is_brief || marking->error == NULL))
    g_string_append_printf (text, "%s: %s\n", shown, nq_verdict_get_title (marking->grade.verdict));
  if (parts == NULL && !is_brief)
    append_lines (text, nq_diagnosis_describe (marking->grade.diagnosis));
  if (parts != NULL && parts->len > 1)
    append_sizes (text, shown, marking);

  for (guint i = 0; parts != NULL && i < parts->len && (parts->len == 1 || !is_brief); i++)
    {
      append_summary (text, shown, parts->pdata[i], complete);
      if (!is_brief)
        append_details (text, parts->pdata[i], complete);
    }
}
