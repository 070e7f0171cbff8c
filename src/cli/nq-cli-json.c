#include "cli/nq-cli-json.h"

#include "check/nq-log-words.h"

#include <json-glib/json-glib.h>

#define MAX_FAULTS 20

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

static void
add_faults (JsonArray *faults, const NqCheck *check, gboolean complete)
{
  const NqReading *reading = check->reading;

  for (guint i = 0; json_array_get_length (faults) < MAX_FAULTS &&
                    (i = nq_check_find_fault (check, i)) < check->n_read;
       i++)
    add_fault (faults, nq_fault_names[nq_check_get_fault (check, i)], i + 1,
               nq_read_boards_get_shape (reading->boards, i)->line,
               nq_verdict_describe_board (check, i));
  if (reading->cut_off_line > 0)
    add_fault (faults, "cut-off", check->n_read + 1, reading->cut_off_line,
               nq_verdict_describe_remark (reading));
  if (nq_check_lacks_solutions (check, complete))
    add_fault (faults, "missing", 0, 0, nq_verdict_summarize (check));
}

static void
set_count (JsonObject *object, const char *key, guint64 count, gboolean is_known)
{
  if (is_known)
    json_object_set_int_member (object, key, (gint64) count);
  else
    json_object_set_null_member (object, key);
}

static JsonObject *
describe_search (const NqLog *log)
{
  JsonObject *search = json_object_new ();
  JsonObject *departure = log->departure.kind != NQ_DEPARTS_NOWHERE ? json_object_new () : NULL;
  NqSquare square = nq_log_to_printed (log, log->departure.square);
  g_autofree char *message = nq_log_describe (log);

  json_object_set_int_member (search, "placements", log->placements->len);
  json_object_set_object_member (search, "departure", departure);
  if (departure == NULL)
    return search;
  json_object_set_string_member (departure, "kind", nq_departure_names[log->departure.kind]);
  json_object_set_int_member (departure, "placement", log->departure.placement);
  json_object_set_int_member (departure, "row", square.row);
  json_object_set_int_member (departure, "column", square.column);
  json_object_set_string_member (departure, "message", message);
  return search;
}

/* That of the first size which departs, or else of the last. */
static const NqLog *
choose_log (NqCheck *const *parts, guint length)
{
  const NqLog *log = NULL;

  for (guint i = 0; i < length && (log == NULL || log->departure.kind == NQ_DEPARTS_NOWHERE); i++)
    log = parts[i]->reading->log != NULL ? parts[i]->reading->log : log;
  return log;
}

/* The members that a file and each of its parts have alike. */
static void
set_members (JsonObject *object,
             const NqGrade *grade,
             NqCheck *const *parts,
             guint length,
             gboolean complete)
{
  JsonArray *faults = json_array_new ();
  JsonArray *causes = json_array_new ();
  g_autofree char *pattern = nq_pattern_describe (grade->diagnosis.pattern);

  set_count (object, "n", grade->size, length > 0);
  set_count (object, "read", grade->n_read, TRUE);
  set_count (object, "valid", grade->n_valid, TRUE);
  set_count (object, "repeated", grade->n_repeated, TRUE);
  set_count (object, "missing", grade->n_missing, grade->knows_missing);
  json_object_set_boolean_member (object, "passed", grade->verdict <= NQ_VERDICT_NO_WRONG_BOARD);
  json_object_set_string_member (object, "verdict", nq_verdict_names[grade->verdict]);

  for (guint i = 0; i < length; i++)
    {
      g_autofree char *how = nq_verdict_describe_reading (parts[i]->reading);
      g_autofree char *remark = nq_verdict_describe_remark (parts[i]->reading);

      json_object_set_string_member (object, "reading", how);
      if (remark != NULL)
        json_object_set_string_member (object, "remark", remark);
      if (parts[i]->reading->trouble != NULL)
        json_object_set_string_member (object, "error", remark);
      add_faults (faults, parts[i], complete);
    }
  json_object_set_array_member (object, "faults", faults);
  if (choose_log (parts, length) != NULL)
    json_object_set_object_member (object, "search", describe_search (choose_log (parts, length)));

  NQ_FOR_EACH_CAUSE (cause, grade->diagnosis)
    json_array_add_string_element (causes, nq_cause_get_name (cause));
  json_object_set_array_member (object, "causes", causes);
  if (grade->diagnosis.causes != 0)
    json_object_set_string_member (object, "certainty",
                                   nq_certainty_names[grade->diagnosis.certainty]);
  else if (pattern != NULL)
    json_object_set_string_member (object, "pattern", pattern);
}

static JsonArray *
list_parts (NqCheck *const *parts, guint length, gboolean complete)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < length; i++)
    {
      g_auto (NqGrade) grade = nq_grade_checks (parts + i, 1, complete);
      JsonObject *object = json_object_new ();

      set_members (object, &grade, parts + i, 1, complete);
      json_array_add_object_element (array, object);
    }
  return array;
}

void
nq_cli_append_json (GString *text, const char *name, const NqMarking *marking, gboolean complete)
{
  NqCheck *const *parts = marking->parts != NULL ? (NqCheck **) marking->parts->pdata : NULL;
  guint length = marking->parts != NULL ? marking->parts->len : 0;
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_OBJECT);
  JsonObject *object = json_object_new ();
  g_autofree char *line = NULL;

  json_object_set_string_member (object, "file", name);
  set_members (object, &marking->grade, parts, length, complete);
  if (length > 1)
    json_object_set_array_member (object, "parts", list_parts (parts, length, complete));
  if (marking->error != NULL)
    json_object_set_string_member (object, "error", marking->error->message);
  else if (length == 0)
    json_object_set_string_member (object, "remark", marking->grade.message);

  json_node_take_object (node, object);
  line = json_to_string (node, FALSE);
  g_string_append_printf (text, "%s\n", line);

  /* JSON-GLib 1.6 escapes every control character but this one. */
  g_string_replace (text, "\x1f", "\\u001f", 0);
}
