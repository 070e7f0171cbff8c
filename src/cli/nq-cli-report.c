#include "cli/nq-cli-report.h"

#include "check/nq-diagnosis.h"
#include "check/nq-verdict.h"
#include "text/nq-coordinates.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#define MAX_FAULTS 10
#define MAX_JSON_FAULTS 20
#define MAX_MISSING 3

void
nq_cli_report_summary (GString *text, const char *name, const NqCheck *check, gboolean complete)
{
  g_autofree char *counts = nq_reading_is_long (check->reading)
                                ? nq_verdict_describe_long_list (check)
                                : nq_verdict_summarize (check);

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
  if (nq_reading_is_long (check->reading))
    return;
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

/* Takes @object. */
static void
append_json (GString *text, JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_OBJECT);
  g_autofree char *line = NULL;

  json_node_take_object (node, object);
  line = json_to_string (node, FALSE);
  g_string_append_printf (text, "%s\n", line);

  /* JSON-GLib 1.6 escapes every control character but this one. */
  g_string_replace (text, "\x1f", "\\u001f", 0);
}

/* The members that every file has, as they are for one that cannot be read. Setting one again
 * keeps its place in the order. */
static JsonObject *
start_json (const char *name)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "file", name);
  json_object_set_null_member (object, "n");
  json_object_set_int_member (object, "read", 0);
  json_object_set_int_member (object, "valid", 0);
  json_object_set_int_member (object, "repeated", 0);
  json_object_set_null_member (object, "missing");
  json_object_set_boolean_member (object, "passed", FALSE);
  return object;
}

/* Takes @message. */
static void
add_fault (JsonArray *faults, const char *kind, guint board, guint line, char *message)
{
  JsonObject *fault = json_object_new ();

  json_object_set_int_member (fault, "board", board);
  json_object_set_int_member (fault, "line", line);
  json_object_set_string_member (fault, "kind", kind);
  json_object_set_string_member (fault, "message", message);
  json_array_add_object_element (faults, fault);
  g_free (message);
}

void
nq_cli_report_json (GString *text, const char *name, const NqCheck *check, gboolean complete)
{
  const NqReading *reading = check->reading;
  g_autofree char *how = nq_verdict_describe_reading (reading);
  g_autofree char *remark = nq_verdict_describe_remark (reading);
  JsonObject *object = start_json (name);
  JsonArray *faults = json_array_new ();
  JsonArray *causes = json_array_new ();

  json_object_set_int_member (object, "n", reading->size);
  json_object_set_int_member (object, "read", check->n_read);
  json_object_set_int_member (object, "valid", check->n_valid);
  json_object_set_int_member (object, "repeated", check->repeats->len);
  if (check->knows_total)
    json_object_set_int_member (object, "missing", (gint64) check->n_missing);
  json_object_set_boolean_member (object, "passed", nq_check_passes (check, complete));
  json_object_set_string_member (object, "reading", how);
  if (remark != NULL)
    json_object_set_string_member (object, "remark", remark);

  for (guint shown = 0, i = 0; shown < MIN (count_faults (check), MAX_JSON_FAULTS); shown++, i++)
    {
      i = find_fault (check, i);
      add_fault (faults, nq_fault_names[nq_check_get_fault (check, i)], i + 1,
                 nq_read_boards_get_shape (reading->boards, i)->line,
                 nq_verdict_describe_board (check, i));
    }
  if (reading->cut_off_line > 0)
    add_fault (faults, "cut-off", check->n_read + 1, reading->cut_off_line, g_strdup (remark));
  if (complete && (!check->knows_total || check->n_missing > 0))
    add_fault (faults, "missing", 0, 0, nq_verdict_summarize (check));
  json_object_set_array_member (object, "faults", faults);

  for (guint i = 0; i < check->causes->len; i++)
    if (is_relevant (check, g_array_index (check->causes, NqCause, i), complete))
      json_array_add_string_element (causes,
                                     nq_cause_names[g_array_index (check->causes, NqCause, i)]);
  json_object_set_array_member (object, "causes", causes);
  append_json (text, object);
}

void
nq_cli_report_json_error (GString *text, const char *name, const GError *error)
{
  JsonObject *object = start_json (name);

  json_object_set_array_member (object, "faults", json_array_new ());
  json_object_set_string_member (object, "error", error->message);
  append_json (text, object);
}
