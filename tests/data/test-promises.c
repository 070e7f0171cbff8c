/* What each release printed, in released/, must mean the same today. */

#include "lesson/nq-generator.h"
#include "support/scratch.h"

#include <json-glib/json-glib.h>

static GStrv
load_released (const char *version, const char *name, const char *separator)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "released", version, name, NULL), &text, NULL,
      NULL));
  return g_strsplit (text, separator, 0);
}

/* An object may have gained keys. */
static void
assert_same_line (const char *now, const char *then)
{
  g_autoptr (JsonNode) old_node = *then == '{' ? json_from_string (then, NULL) : NULL;
  g_autoptr (JsonNode) new_node = old_node != NULL ? json_from_string (now, NULL) : NULL;
  g_autoptr (GList) keys = NULL;

  if (new_node == NULL)
    {
      g_assert_cmpstr (now, ==, then);
      return;
    }
  keys = json_object_get_members (json_node_get_object (old_node));
  for (const GList *key = keys; key != NULL; key = key->next)
    {
      JsonNode *value = json_object_get_member (json_node_get_object (new_node), key->data);

      if (value == NULL ||
          !json_node_equal (value,
                            json_object_get_member (json_node_get_object (old_node), key->data)))
        g_assert_cmpstr (now, ==, then);
    }
}

static void
test_commands_print_what_they_did (gconstpointer version)
{
  g_auto (GStrv) entries = load_released (version, "commands.txt", "\n$ ");
  g_autoptr (Scratch) scratch = scratch_new ();

  g_assert_cmpuint (g_strv_length (entries), >, 40);
  scratch_expect (scratch, "cp \"$G_TEST_SRCDIR/data/released/1.0/puzzle.txt\" .", "");
  for (char **entry = entries + 1; *entry != NULL; entry++)
    {
      g_auto (GStrv) then = g_strsplit (g_strchomp (*entry), "\n", 0);
      g_auto (GStrv) now =
          g_strsplit (scratch_run (scratch, "%s; printf 'exit %%d' $?", then[0]).out, "\n", 0);

      g_test_message ("%s", then[0]);
      g_assert_cmpuint (g_strv_length (now), ==, g_strv_length (then) - 1);
      for (int i = 0; now[i] != NULL; i++)
        assert_same_line (now[i], then[i + 1]);
    }
}

/* A line has a size, a worksheet's number, and for each puzzle its columns. Given ones have a “!”.
 */
static void
test_worksheet_numbers_give_the_same_puzzles (gconstpointer version)
{
  g_auto (GStrv) lines = load_released (version, "worksheets.txt", "\n");

  g_assert_cmpuint (g_strv_length (lines), >, 10);
  for (char **line = lines; **line != '\0'; line++)
    {
      g_auto (GStrv) words = g_strsplit (*line, " ", 0);
      int size = (int) strtol (words[0], NULL, 10);
      guint32 seed = strtoul (words[1], NULL, 10);
      g_autoptr (GArray) exercises = nq_exercises_generate (
          size, NQ_LEVEL_ANY, g_strv_length (words) - 2, seed, &(NqJob){ 0 }, NULL);
      g_autoptr (GString) now = g_string_new (NULL);

      g_string_printf (now, "%d %u", size, seed);
      for (guint i = 0; i < exercises->len; i++)
        for (int row = 0; row < size; row++)
          {
            const NqExercise *exercise = &g_array_index (exercises, NqExercise, i);

            g_string_append_printf (now, "%c%d%s", row == 0 ? ' ' : ',',
                                    nq_first_column (exercise->position.queens[row]),
                                    exercise->given[row] != 0 ? "!" : "");
          }
      g_assert_cmpstr (now->str, ==, *line);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/promises/1.0/commands-print-what-they-did", "1.0",
                        test_commands_print_what_they_did);
  g_test_add_data_func ("/promises/1.0/worksheet-numbers-give-the-same-puzzles", "1.0",
                        test_worksheet_numbers_give_the_same_puzzles);
  g_test_add_data_func ("/promises/1.1/commands-print-what-they-did", "1.1",
                        test_commands_print_what_they_did);
  g_test_add_data_func ("/promises/1.1/worksheet-numbers-give-the-same-puzzles", "1.1",
                        test_worksheet_numbers_give_the_same_puzzles);
  return g_test_run ();
}
