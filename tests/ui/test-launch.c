/* Runs the program itself, for what only a process has: signals, and a second launch. */
#include "support/harness.h"
#include "support/scratch.h"

#include <signal.h>

static gboolean
prints (const char *line, const char *part)
{
  g_autofree char *forgiving = g_strconcat (line, " 2>/dev/null || true", NULL);
  g_autofree char *out = harness_run (forgiving);

  return strstr (out, part) != NULL;
}

/* The window manager's note of the active window can outlive it, and its number is used again. */
static gboolean
is_in_front (const char *title)
{
  return prints ("xdotool getwindowfocus getwindowname", title);
}

static GSubprocess *
launch (const char *size)
{
  GSubprocess *process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv ("NQUEENS"), size, NULL);

  WAIT_UNTIL (is_in_front ("N-Queens"));
  return process;
}

static void
end_by (GSubprocess *process, int number)
{
  g_subprocess_send_signal (process, number);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_true (g_subprocess_get_if_signaled (process));
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, number);
  WAIT_UNTIL (!is_in_front ("N-Queens"));
}

static gboolean
has_a_file (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  return g_dir_read_name (folder) != NULL;
}

static void
test_a_signal_leaves_no_temporary_file (gconstpointer number)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GSubprocess) process = launch ("14");
  g_autoptr (GSubprocess) typist = NULL;
  g_autofree char *type_path = g_strdup_printf ("xdotool key ctrl+a type %s/a", scratch->folder);

  /* 365,596 boards of 240 bytes. */
  g_free (harness_run ("xdotool key ctrl+s"));
  WAIT_UNTIL (is_in_front ("Save All Solutions (87.7"));
  g_free (harness_run (type_path));

  /* The chooser ignores Enter until it has looked at the folder, and the saving is soon over. */
  typist = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "xdotool", "key", "--repeat", "200",
                             "--repeat-delay", "300", "Return", NULL);
  WAIT_UNTIL (has_a_file (scratch->folder));
  end_by (process, GPOINTER_TO_INT (number));
  g_subprocess_force_exit (typist);
  g_assert_true (g_subprocess_wait (typist, NULL, NULL));
  g_free (harness_run ("xdotool keyup Return"));
  g_assert_null (strstr (scratch_list (scratch), ".nqueens"));
}

static gboolean
shows_board (const char *board)
{
  g_free (harness_run ("xdotool key ctrl+c"));
  return prints ("xclip -o -selection clipboard", board);
}

static void
test_a_second_launch_hands_over_its_pipe (void)
{
  g_autoptr (GSubprocess) process = launch ("8");

  /* GTK 4.8 leaks in any process that finds the clipboard owned by another. */
  g_setenv ("LSAN_OPTIONS", "detect_leaks=0", TRUE);

  g_free (harness_run ("echo 0 0 3 1 | \"$NQUEENS\" -"));
  WAIT_UNTIL (shows_board ("[\"Q...\",\"Q...\",\"...Q\",\".Q..\"]"));
  g_free (harness_run ("echo 1 1 3 0 | \"$NQUEENS\" /dev/fd/7 7<&0 </dev/null"));
  WAIT_UNTIL (shows_board ("[\".Q..\",\".Q..\",\"...Q\",\"Q...\"]"));
  end_by (process, SIGTERM);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* The program would inherit these as ignored from a shell's background job, or from nohup. */
  signal (SIGINT, SIG_DFL);
  signal (SIGHUP, SIG_DFL);

  g_test_add_data_func ("/launch/sigterm-leaves-no-temporary-file", GINT_TO_POINTER (SIGTERM),
                        test_a_signal_leaves_no_temporary_file);
  g_test_add_data_func ("/launch/sigint-leaves-no-temporary-file", GINT_TO_POINTER (SIGINT),
                        test_a_signal_leaves_no_temporary_file);
  g_test_add_data_func ("/launch/sighup-leaves-no-temporary-file", GINT_TO_POINTER (SIGHUP),
                        test_a_signal_leaves_no_temporary_file);
  g_test_add_func ("/launch/a-second-launch-hands-over-its-pipe",
                   test_a_second_launch_hands_over_its_pipe);
  return g_test_run ();
}
