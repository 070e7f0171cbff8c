#include "check/nq-csv.h"

/* An apostrophe keeps a spreadsheet from running what looks like a formula. */
static void
append_text (GString *text, const char *value)
{
  g_autoptr (GString) cell = g_string_new (value);
  char first = value[strspn (value, " ")];
  const char *quote = strpbrk (value, "\",;\t\r\n") != NULL ? "\"" : "";

  if (first != '\0' && strchr ("=+-@\t\r\n", first) != NULL)
    g_string_prepend_c (cell, '\'');
  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (text, "%s%s%s", quote, cell->str, quote);
}

static void
append_count (GString *text, guint64 count, gboolean is_known)
{
  if (is_known)
    g_string_append_printf (text, "%" G_GUINT64_FORMAT, count);
  g_string_append_c (text, ',');
}

void
nq_csv_append_row (GString *text, const char *name, const NqGrade *grade)
{
  const char *space = "";

  append_text (text, name);
  g_string_append_printf (text, ",%s,", nq_verdict_names[grade->verdict]);
  append_count (text, grade->size, grade->size > 0);
  append_count (text, grade->n_read, grade->size > 0);
  append_count (text, grade->n_valid, grade->size > 0);
  append_count (text, grade->n_repeated, grade->size > 0);
  append_count (text, grade->n_missing, grade->knows_missing);
  NQ_FOR_EACH_CAUSE (cause, grade->diagnosis)
    {
      g_string_append_printf (text, "%s%s", space, nq_cause_get_name (cause));
      space = " ";
    }
  g_string_append_c (text, ',');
  append_text (text, grade->message);
  g_string_append (text, "\r\n");
}
