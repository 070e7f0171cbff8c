#include "cli/nq-cli-report.h"

#include "check/nq-diagnosis.h"
#include "check/nq-verdict.h"
#include "text/nq-coordinates.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

#define MAX_FAULTS 10
#define MAX_JSON_FAULTS 20
#define MAX_MISSING 3

void
nq_cli_report_summary (GString *text, const char *name, const NqCheck *check, gboolean complete)
{
  g_autofree char *counts = nq_verdict_summarize (check);

  /* Translators: a file, its verdict, the board size, and its counts. */
  g_string_append_printf (text, _ ("%s: %s (n = %d): %s"), name,
                          nq_verdict_get_title (check, complete), check->reading->size, counts);
  g_string_append_c (text, '\n');
}

/* Takes @line, which may be NULL. */
static void
append_line (GString *text, char *line)
{
  if (line != NULL)
    g_string_append_printf (text, "  %s\n", line);
  g_free (line);
}

/* The first board from @index on that is wrong or a repeat, or the number of boards. */
static guint
find_fault (const NqCheck *check, guint index)
{
  while (index < check->n_read && nq_check_get_fault (check, index) == NQ_FAULT_NONE)
    index++;
  return index;
}

static guint
count_faults (const NqCheck *check)
{
  return check->wrong->len + check->repeats->len;
}

static gboolean
is_relevant (const NqCheck *check, NqCause cause, gboolean complete)
{
  return cause < NQ_CAUSE_STOPS_AT_FIRST || complete || check->n_read == 0;
}

void
nq_cli_report_details (GString *text, const NqCheck *check, gboolean complete)
{
  guint n_shown = MIN (count_faults (check), MAX_FAULTS);

  append_line (text, nq_verdict_describe_reading (check->reading));
  append_line (text, nq_verdict_describe_remark (check->reading));

  for (guint shown = 0, i = 0; shown < n_shown; shown++, i++)
    {
      g_autofree char *fault = NULL;

      i = find_fault (check, i);
      fault = nq_verdict_describe_board (check, i);
      append_line (text, g_strdup_printf (
                             _ ("Board %s, line %u: %s"), nq_number (i + 1).text,
                             nq_read_boards_get_shape (check->reading->boards, i)->line, fault));
    }
  if (count_faults (check) > n_shown)
    append_line (text, g_strdup_printf (ngettext ("…and %s more.", "…and %s more.",
                                                  count_faults (check) - n_shown),
                                        nq_number (count_faults (check) - n_shown).text));

  for (guint i = 0; complete && i < MIN (check->missing->len, MAX_MISSING); i++)
    {
      const NqMissing *missing = &g_array_index (check->missing, NqMissing, i);
      g_autofree char *columns =
          nq_coordinates_name_queens (NQ_COORDINATES_FROM_0, &missing->solution, ",");

      append_line (text, g_strdup_printf (_ ("Solution %s is missing: %s"),
                                          nq_number (missing->number).text, columns));
    }

  for (guint i = 0; i < check->causes->len; i++)
    if (is_relevant (check, g_array_index (check->causes, NqCause, i), complete))
      append_line (text, g_strdup (nq_cause_describe (g_array_index (check->causes, NqCause, i))));
}

/* Appends @before, and then @value, which is valid UTF-8, as a JSON string. */
static void
append_string (GString *text, const char *before, const char *value)
{
  g_string_append_printf (text, "%s\"", before);
  for (; *value != '\0'; value++)
    if ((guint8) *value < ' ')
      g_string_append_printf (text, "\\u%04x", *value);
    else
      g_string_append_printf (text, "%s%c", *value == '"' || *value == '\\' ? "\\" : "", *value);
  g_string_append_c (text, '"');
}

static void
append_fault (GString *text, const char *kind, guint board, guint line, char *message)
{
  g_string_append_printf (text, "%s{\"board\":%u,\"line\":%u,\"kind\":\"%s\"",
                          text->str[text->len - 1] == '[' ? "" : ",", board, line, kind);
  append_string (text, ",\"message\":", message);
  g_string_append_c (text, '}');
  g_free (message);
}

void
nq_cli_report_json (GString *text, const char *name, const NqCheck *check, gboolean complete)
{
  const NqReading *reading = check->reading;
  g_autofree char *how = nq_verdict_describe_reading (reading);
  g_autofree char *remark = nq_verdict_describe_remark (reading);

  append_string (text, "{\"file\":", name);
  g_string_append_printf (text, ",\"n\":%d,\"read\":%u,\"valid\":%u,\"repeated\":%u,\"missing\":",
                          reading->size, check->n_read, check->n_valid, check->repeats->len);
  if (check->knows_total)
    g_string_append_printf (text, "%" G_GUINT64_FORMAT, check->n_missing);
  else
    g_string_append (text, "null");
  g_string_append_printf (text, ",\"passed\":%s",
                          nq_check_passes (check, complete) ? "true" : "false");
  append_string (text, ",\"reading\":", how);
  if (remark != NULL)
    append_string (text, ",\"remark\":", remark);

  g_string_append (text, ",\"faults\":[");
  for (guint shown = 0, i = 0; shown < MIN (count_faults (check), MAX_JSON_FAULTS); shown++, i++)
    {
      i = find_fault (check, i);
      append_fault (text, nq_fault_names[nq_check_get_fault (check, i)], i + 1,
                    nq_read_boards_get_shape (reading->boards, i)->line,
                    nq_verdict_describe_board (check, i));
    }
  if (reading->cut_off_line > 0)
    append_fault (text, "cut-off", check->n_read + 1, reading->cut_off_line, g_strdup (remark));
  if (complete && (!check->knows_total || check->n_missing > 0))
    append_fault (text, "missing", 0, 0, nq_verdict_summarize (check));

  g_string_append (text, "],\"causes\":[");
  for (guint i = 0; i < check->causes->len; i++)
    if (is_relevant (check, g_array_index (check->causes, NqCause, i), complete))
      append_string (text, text->str[text->len - 1] == '[' ? "" : ",",
                     nq_cause_names[g_array_index (check->causes, NqCause, i)]);
  g_string_append (text, "]}\n");
}

void
nq_cli_report_json_error (GString *text, const char *name, const GError *error)
{
  append_string (text, "{\"file\":", name);
  g_string_append (
      text,
      ",\"n\":null,\"read\":0,\"valid\":0,\"repeated\":0,\"missing\":null,\"passed\":false,\"faults\":[]");
  append_string (text, ",\"error\":", error->message);
  g_string_append (text, "}\n");
}
