/* Runs the program itself, for what only a process has: signals, and a second launch. */
#include "support/drafts.h"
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

/* @file may be NULL, and then @size too. */
static GSubprocess *
launch (const char *size, const char *file)
{
  GSubprocess *process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv ("NQUEENS"), size, file, NULL);

  WAIT_UNTIL (is_in_front ("N-Queens"));
  return process;
}

static void
end_by (GSubprocess *process, int number)
{
  g_subprocess_send_signal (process, number);
  wait_for_exit (process);
  g_assert_true (g_subprocess_get_if_signaled (process));
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, number);
  WAIT_UNTIL (!is_in_front ("N-Queens"));
}

/* The X server drops the program's connection, as it does when the user logs out. */
static void
cut_off (GSubprocess *process)
{
  g_free (harness_run ("xdotool getwindowfocus windowkill"));
  wait_for_exit (process);
  g_assert_false (g_subprocess_get_successful (process));
  WAIT_UNTIL (!is_in_front ("N-Queens"));
}

/* With no signal, the program loses its display. */
static void
test_the_end_leaves_no_temporary_file (gconstpointer number)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GSubprocess) process = launch ("14", NULL);
  g_autoptr (GSubprocess) typist = NULL;
  const char *path = scratch_path (scratch, "a.json");
  /* The first slash comes last. The chooser would else list each folder on the way, and GTK 4.22
   * loses count of one that other programs are changing, such as /tmp. */
  g_autofree char *type_path =
      g_strdup_printf ("xdotool key ctrl+a type %s && xdotool key Home slash", path + 1);

  /* 365,596 boards of 240 bytes. */
  g_free (harness_run ("xdotool key ctrl+s"));
  WAIT_UNTIL (is_in_front ("Save All Solutions (87.7"));
  g_free (harness_run (type_path));

  /* The chooser ignores Enter until it has looked at the folder, and shows no sign of that. */
  typist = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "xdotool", "key", "--repeat", "200",
                             "--repeat-delay", "300", "Return", NULL);
  WAIT_UNTIL (scratch_is_in_use (scratch, g_subprocess_get_identifier (process)) ||
              g_file_test (path, G_FILE_TEST_EXISTS));
  if (number != NULL)
    end_by (process, GPOINTER_TO_INT (number));
  else
    cut_off (process);
  g_subprocess_force_exit (typist);
  wait_for_exit (typist);
  g_free (harness_run ("xdotool keyup Return"));
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    {
      scratch_expect (scratch, "ls -A; wc -c <a.json", "a.json\n87743042\n");
      g_test_skip ("the saving was over before the end came");
    }
  else
    WAIT_UNTIL (*scratch_list (scratch) == '\0');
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
  g_autoptr (GSubprocess) process = launch ("8", NULL);

  /* GTK 4.8 leaks in any process that finds the clipboard owned by another. */
  g_setenv ("LSAN_OPTIONS", "detect_leaks=0", TRUE);

  g_free (harness_run ("echo 0 0 3 1 | \"$NQUEENS\" -"));
  WAIT_UNTIL (shows_board ("[\"Q...\",\"Q...\",\"...Q\",\".Q..\"]"));
  g_free (harness_run ("echo 1 1 3 0 | \"$NQUEENS\" /dev/fd/7 7<&0 </dev/null"));
  WAIT_UNTIL (shows_board ("[\".Q..\",\".Q..\",\"...Q\",\"Q...\"]"));
  end_by (process, SIGTERM);
}

static const char *
read_settings (Scratch *scratch)
{
  return scratch_run (scratch, "sort \"$XDG_CONFIG_HOME/glib-2.0/settings/keyfile\"").out;
}

static void
test_checking_a_file_keeps_every_place (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GSubprocess) first = NULL;
  g_autoptr (GSubprocess) second = NULL;
  const char *before;

  g_setenv ("GSETTINGS_BACKEND", "keyfile", TRUE);
  first = launch (NULL, NULL);
  g_free (harness_run ("xdotool key alt+2 Right Right alt+3 Return"));
  WAIT_FOR_TEXT (read_settings (scratch), "practice-board=[(1, 0, 0), (0");
  end_by (first, SIGTERM);
  before = read_settings (scratch);
  assert_contains (before, "learn-place=('arrays', 4, 2)");

  second = launch ("5", scratch_write (scratch, "answer.txt", "0 2 4 1 1\n"));
  WAIT_UNTIL (shows_board ("[\"Q....\",\"..Q..\",\"....Q\",\".Q...\",\".Q...\"]"));
  end_by (second, SIGTERM);
  g_assert_cmpstr (read_settings (scratch), ==, before);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
}

static void
add_a_screen (const char *n_kept)
{
  g_free (harness_run ("xdotool key alt+1 ctrl+m"));
  WAIT_UNTIL (prints (
      "echo =$(cat \"$XDG_DATA_HOME\"/nqueens/unsaved/*/unsaved.nqlesson | grep -c '^.Screen')=",
      n_kept));
}

static void
test_an_unsaved_lesson_outlives_any_end (void)
{
  static const int ends[] = { SIGKILL, SIGTERM, SIGHUP, 0 };
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_write (scratch, "a.nqlesson", "[Lesson]\nVersion=1\nTitle=Empty\n");
  g_autoptr (GSubprocess) process = launch (path, NULL);

  WAIT_UNTIL (is_in_front ("Empty – "));
  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      g_autofree char *n_kept = g_strdup_printf ("=%zu=", i + 1);

      add_a_screen (n_kept);
      if (ends[i] != 0)
        end_by (process, ends[i]);
      else
        cut_off (process);
      g_object_unref (process);

      /* The file that it is started with is still checked. */
      process = launch (scratch_write (scratch, "answer.txt", "0 0 3 1\n"), NULL);
      WAIT_UNTIL (is_in_front ("• Empty – ") &&
                  shows_board ("[\"Q...\",\"Q...\",\"...Q\",\".Q..\"]"));
    }

  scratch_write (scratch, "b.nqlesson", TYPED_LESSON);
  g_free (harness_run ("xdotool key ctrl+s"));
  WAIT_UNTIL (is_in_front ("Empty – ") && !is_in_front ("•"));
  g_assert_cmpint (scratch_run (scratch, "\"$NQUEENS\" b.nqlesson").status, ==, 0);
  WAIT_UNTIL (is_in_front ("Week 5 – "));
  end_by (process, SIGTERM);
  scratch_expect (scratch,
                  "grep -c '^.Screen' a.nqlesson; ls -A \"$XDG_DATA_HOME/nqueens/unsaved\"", "4\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* The program would inherit these as ignored from a shell's background job, or from nohup. */
  signal (SIGINT, SIG_DFL);
  signal (SIGHUP, SIG_DFL);

  g_test_add_data_func ("/launch/sigterm-leaves-no-temporary-file", GINT_TO_POINTER (SIGTERM),
                        test_the_end_leaves_no_temporary_file);
  g_test_add_data_func ("/launch/sigint-leaves-no-temporary-file", GINT_TO_POINTER (SIGINT),
                        test_the_end_leaves_no_temporary_file);
  g_test_add_data_func ("/launch/sighup-leaves-no-temporary-file", GINT_TO_POINTER (SIGHUP),
                        test_the_end_leaves_no_temporary_file);
  g_test_add_data_func ("/launch/sigkill-leaves-no-temporary-file", GINT_TO_POINTER (SIGKILL),
                        test_the_end_leaves_no_temporary_file);
  g_test_add_data_func ("/launch/a-lost-display-leaves-no-temporary-file", NULL,
                        test_the_end_leaves_no_temporary_file);
  g_test_add_func ("/launch/checking-a-file-keeps-every-place",
                   test_checking_a_file_keeps_every_place);
  g_test_add_func ("/launch/a-second-launch-hands-over-its-pipe",
                   test_a_second_launch_hands_over_its_pipe);
  g_test_add_func ("/launch/an-unsaved-lesson-outlives-any-end",
                   test_an_unsaved_lesson_outlives_any_end);
  return g_test_run ();
}
