/* How quickly the real window opens a long lesson and turns its screens, under Xvfb. */
#include "report.h"
#include "support/harness.h"
#include "support/scratch.h"

#define N_SCREENS 200

/* Boards, and steps of four methods in no order, a third of them with their code and tree. */
static char *
write_lesson (void)
{
  static const char *const methods[] = { "scan", "arrays", "bits", "mrv" };
  GString *text = g_string_new ("[Lesson]\nVersion=1\nTitle=Long\n");

  for (int i = 0; i < N_SCREENS; i++)
    {
      g_string_append_printf (
          text,
          "[Screen %d]\nText=Screen %d of size {n}.\nSize=8\nAnnotations=arrow 0,0 3,3;ring 2,5 red\n",
          i, i);
      if (i % 5 == 4)
        g_string_append (text, "Queens=0,0;1,4;2,7\n");
      else
        g_string_append_printf (text, "Method=%s\nStep=%d\nShow=board;memory%s\n", methods[i % 5],
                                i * 997 % 3000, i % 3 == 0 ? ";code;tree" : "");
    }
  return g_string_free (text, FALSE);
}

static void
on_painted (gboolean *is_painted)
{
  *is_painted = TRUE;
}

static void
wait_for_frame (NqWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gboolean is_painted = FALSE;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_painted), &is_painted);

  while (!is_painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}

int
main (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *lesson = write_lesson ();
  const char *paths[] = { scratch_write (scratch, "long.nqlesson", lesson), NULL };
  NqWindow *window;
  NqLearn *learn;
  double worst = 0;
  gint64 start;

  harness_start ();
  window = harness_open (8);
  learn = nq_window_get_learn (window);
  harness_settle (window);

  start = g_get_monotonic_time ();
  nq_window_open_files (window, paths, 0);
  WAIT_UNTIL (nq_learn_get_mode (learn) == NQ_LEARN_IN_LESSON);
  gtk_widget_queue_draw (GTK_WIDGET (window));
  wait_for_frame (window);
  report_at_most ("opening a lesson of 200 screens, until it is drawn",
                  report_milliseconds_since (start), "ms", 300);

  for (int i = 1; i < N_SCREENS; i++)
    {
      harness_settle (window);
      start = g_get_monotonic_time ();
      nq_learn_forward (learn);
      wait_for_frame (window);
      worst = MAX (worst, report_milliseconds_since (start));
    }
  g_assert_cmpuint (nq_lesson_player_get_index (nq_learn_get_lesson_player (learn)), ==,
                    N_SCREENS - 1);
  report_at_most ("the slowest turn to its next screen, until it is drawn", worst, "ms", 50);
  harness_close (window);
  return report_exit_status ();
}
