#include "support/samples.h"

GPtrArray *
samples_load (const char *folder)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "text", "notations", folder, NULL);
  g_autofree char *table = g_build_filename (path, "expected.tsv", NULL);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (table, &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_autofree char *row = g_strconcat (path, "/", *line, NULL);

      g_ptr_array_add (rows, g_strsplit (row, "\t", -1));
    }
  g_assert_cmpuint (rows->len, >, 3);
  return rows;
}

NqReading *
samples_read (const char *text, NqPurpose purpose, int size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GPtrArray) readings =
      nq_read_sizes (bytes, &(NqReadOptions){ "text", purpose, size }, &(NqJob){ 0 }, error);

  g_assert_true (readings == NULL || readings->len == 1);
  return readings != NULL ? g_ptr_array_steal_index (readings, 0) : NULL;
}

char *
samples_list_columns (const NqReading *reading)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < nq_read_boards_get_length (reading->boards); i++)
    {
      NqReadBoard board = nq_read_boards_get (reading->boards, i);

      g_string_append (text, i > 0 ? " " : "");
      for (int row = 0; row < board.position.size; row++)
        if (__builtin_popcount (board.position.queens[row]) == 1)
          g_string_append_printf (text, "%s%d", row > 0 ? "," : "",
                                  __builtin_ctz (board.position.queens[row]));
        else
          g_string_append (text, row > 0 ? ",?" : "?");
    }
  return g_string_free (text, FALSE);
}
