/* Runs the real program, and reads it as a screen reader does: over the accessibility bus. */

#include "support/scratch.h"
#include "support/wait.h"

#include <atspi/atspi.h>
#include <signal.h>

typedef struct
{
  Scratch *scratch;
  GSubprocess *program;
} Fixture;

static gboolean
is_control (AtspiRole role)
{
  static const AtspiRole controls[] = {
    ATSPI_ROLE_PUSH_BUTTON, ATSPI_ROLE_TOGGLE_BUTTON, ATSPI_ROLE_CHECK_BOX, ATSPI_ROLE_COMBO_BOX,
    ATSPI_ROLE_SPIN_BUTTON, ATSPI_ROLE_SLIDER,        ATSPI_ROLE_ENTRY,     ATSPI_ROLE_TEXT,
    ATSPI_ROLE_TABLE,       ATSPI_ROLE_TABLE_CELL,    ATSPI_ROLE_PAGE_TAB
  };

  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    if (role == controls[i])
      return TRUE;
  return FALSE;
}

/* A line for each object: its role and its name, or a warning for a control that has none.
 * The parts of a named control, such as a spin button's − and +, go by its name. */
static void
describe (AtspiAccessible *object, gboolean is_part, GString *text)
{
  AtspiRole kind = atspi_accessible_get_role (object, NULL);
  g_autofree char *role = atspi_role_get_name (kind);
  g_autofree char *name = atspi_accessible_get_name (object, NULL);
  gboolean control = is_control (kind);
  int n_children = atspi_accessible_get_child_count (object, NULL);
  gboolean is_named = name != NULL && *name != '\0' && !g_str_has_prefix (name, "Gtk") &&
                      !g_str_has_prefix (name, "Adw") && !g_str_has_prefix (name, "Nq");

  g_string_append_printf (text, "%s%s: %s\n", control && !is_named && !is_part ? "UNNAMED " : "",
                          role, name);
  for (int i = 0; i < n_children; i++)
    {
      g_autoptr (GObject) child = G_OBJECT (atspi_accessible_get_child_at_index (object, i, NULL));

      if (child != NULL)
        describe (ATSPI_ACCESSIBLE (child), is_part || control, text);
    }
}

/* Waits until the tree has @expected in it, and checks that every control has a name. */
static void
expect (Fixture *fixture, const char *expected)
{
  gint64 deadline = wait_get_deadline ();
  g_autoptr (GString) text = g_string_new (NULL);

  while (!contains (text->str, expected))
    {
      g_autoptr (GObject) desktop = G_OBJECT (atspi_get_desktop (0));
      g_autofree char *what = g_strdup_printf ("“%s” in:\n%s", expected, text->str);

      /* A warning would have ended it. */
      g_assert_nonnull (g_subprocess_get_identifier (fixture->program));
      wait_turn (deadline, what);
      while (wait_iterate (FALSE))
        ;
      atspi_accessible_clear_cache (ATSPI_ACCESSIBLE (desktop));
      describe (ATSPI_ACCESSIBLE (desktop), FALSE, g_string_truncate (text, 0));
    }
  if (strstr (text->str, "UNNAMED") != NULL)
    g_error ("A control has no name in:\n%s", text->str);
}

static void
press (Fixture *fixture, const char *keys)
{
  g_assert_cmpint (scratch_run (fixture->scratch, "xdotool key %s", keys).status, ==, 0);
}

/* The library asks for a program's cache as soon as it appears, before GTK has published one. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return g_strcmp0 (domain, "dbind") != 0 || strstr (message, "Error in GetItems") == NULL;
}

/* The test framework's own handler would report even an excused warning as the end. */
static void
log_if_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (is_fatal (domain, level, message, data))
    g_log_default_handler (domain, level, message, data);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_test_log_set_fatal_handler (is_fatal, NULL);
  fixture->scratch = scratch_new ();
  fixture->program = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "env", "GTK_A11Y=atspi",
                                       g_getenv ("NQUEENS"), "4", NULL);
  expect (
      fixture,
      "Solution 1 of the 4-queens puzzle. From the top row down, the queens are in columns 1, 3, 0, 2.");
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_subprocess_send_signal (fixture->program, SIGTERM);
  wait_for_exit (fixture->program);
  g_assert_true (g_subprocess_get_if_signaled (fixture->program));
  g_assert_cmpint (g_subprocess_get_term_sig (fixture->program), ==, SIGTERM);
  g_object_unref (fixture->program);
  scratch_free (fixture->scratch);
}

static void
test_every_page_reads_aloud (Fixture *fixture, gconstpointer data)
{
  press (fixture, "m 2 Return Escape F9");
  expect (fixture, "columns 1, 3, 0, 2. A blue ring on (0, 0).");
  expect (fixture, "Flipped Sideways: Solution 2");
  press (fixture, "alt+2 F9 shift+F9 Right Right Right");
  expect (fixture, "Row 1, column 0 is attacked: the queen on (0, 0)");
  press (fixture, "alt+3 Right Return a");
  expect (fixture, "table cell: Row 0, column 1: queen");
  expect (fixture, "table cell: Row 1, column 0: attacked");
  press (fixture, "m 1 Return Down Return Escape Return");
  expect (fixture, "Row 1, column 1: queen in a clash. A blue arrow from (0, 1) to (1, 1).");
  expect (fixture, "Row 0, column 1: queen in a clash. A blue arrow from (0, 1) to (1, 1).");
  press (fixture, "m");
  expect (fixture, "Undo the Last Annotation");
  press (fixture, "ctrl+e");
  expect (fixture, "More Options");
  press (fixture, "alt+m");
  expect (fixture, "Attack Lines");
}

static void
test_the_gallery_reads_aloud (Fixture *fixture, gconstpointer data)
{
  press (fixture, "ctrl+2 shift+Right");
  expect (fixture, "table cell: Solution 2 of the 4-queens puzzle. From the top row down");
  expect (fixture, "2 selected");
}

static void
test_the_editor_reads_aloud (Fixture *fixture, gconstpointer data)
{
  scratch_expect (
      fixture->scratch,
      "printf '[Lesson]\\nVersion=1\\n[Screen]\\nText=Where?\\nSize=4\\nMethod=arrays\\n"
      "Step=2\\nShow=board;code;tree\\nAnswers=1,2\\n' >a.nqlesson; \"$NQUEENS\" a.nqlesson",
      "");
  expect (fixture, "Where?");
  press (fixture, "alt+i");
  expect (fixture, "list item: Screen 1, a question: Where?");
  press (fixture, "Tab");
  expect (fixture, "table cell: Row 1, column 2: right answer");
}

static void
test_a_second_launch_reaches_the_first (Fixture *fixture, gconstpointer data)
{
  scratch_expect (fixture->scratch, "\"$NQUEENS\" 6", "");
  expect (fixture, "Solution 1 of the 6-queens puzzle");
  scratch_expect (fixture->scratch, "echo 0 0 3 1 >mine; \"$NQUEENS\" mine", "");
  expect (fixture, "share a column");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_log_set_handler ("dbind", G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL, log_if_fatal, NULL);
  atspi_init ();
  g_test_add ("/access/every-page-reads-aloud", Fixture, NULL, set_up, test_every_page_reads_aloud,
              tear_down);
  g_test_add ("/access/the-gallery-reads-aloud", Fixture, NULL, set_up,
              test_the_gallery_reads_aloud, tear_down);
  g_test_add ("/access/the-editor-reads-aloud", Fixture, NULL, set_up, test_the_editor_reads_aloud,
              tear_down);
  g_test_add ("/access/a-second-launch-reaches-the-first", Fixture, NULL, set_up,
              test_a_second_launch_reaches_the_first, tear_down);
  return g_test_run ();
}
