#include "support/harness.h"
#include "support/oracle.h"
#include "support/scratch.h"
#include "text/nq-answer.h"
#include "ui/export/nq-export-job.h"
#include "ui/nq-toast.h"

/* The first file is written, and the second waits for ever on a FIFO. */
static void
start_a_stuck_export (NqWindow *window, Scratch *scratch)
{
  g_autoptr (NqSubject) subject = nq_page_dup_subject (nq_window_get_page (window));
  NqExportOptions options = nq_export_options_new ();

  scratch_expect (scratch, "mkfifo queens-4-solutions-02.png", "");
  subject->range = NQ_RANGE_ALL;
  nq_export_job_save_batch (GTK_WIDGET (window), subject, &options, scratch->folder);
  harness_answer (window, "Replace");
  WAIT_UNTIL (scratch_is_in_use (scratch, "self"));
}

static void
test_an_export_to_a_fifo_can_be_stopped (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (4);

  start_a_stuck_export (window, scratch);
  harness_press (harness_find (window, "job_bar"), "Stop");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Stopped");
  g_assert_cmpstr (scratch_list (scratch), ==, "queens-4-solutions-02.png");
  harness_close (window);
}

static void
test_quitting_asks_first (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (4);

  start_a_stuck_export (window, scratch);
  harness_keys ("ctrl+q");
  harness_answer (window, "Cancel");
  g_assert_true (scratch_is_in_use (scratch, "self"));

  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  harness_keys ("ctrl+w");
  harness_press (ADW_CHECK_VERSION (1, 5, 0) ? window : harness_wait_for_dialog (), "Quit");
  WAIT_UNTIL (window == NULL);
  WAIT_FOR_TASKS ();
  g_assert_cmpstr (scratch_list (scratch), ==, "queens-4-solutions-02.png");
}

static void
test_the_question_goes_when_the_export_ends (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (4);
  GtkWidget *asker;

  start_a_stuck_export (window, scratch);
  harness_keys ("ctrl+q");
  asker = g_object_ref (ADW_CHECK_VERSION (1, 5, 0) ? window : harness_wait_for_dialog ());
  WAIT_UNTIL (harness_find_control (asker, "Quit") != NULL);
  scratch_expect (scratch, "grep -c PNG queens-4-solutions-02.png", "1\n");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Saved 2 files");
  WAIT_UNTIL (harness_find_control (asker, "Quit") == NULL);
  g_object_unref (asker);
  harness_close (window);
}

static void
test_the_answers_size_is_known_beforehand (void)
{
  /* OEIS A000170 and A002562. */
  static const struct
  {
    int size;
    gboolean unique;
    double count;
  } large[] = { { 15, FALSE, 2279184 },   { 16, FALSE, 14772512 }, { 17, FALSE, 95815104 },
                { 18, FALSE, 666090624 }, { 18, TRUE, 83263591 },  { 20, FALSE, 39029188884 } };
  NqAnswerSize size;

  for (int n = 1; n <= 8; n++)
    {
      g_autofree char *answer = oracle_leetcode_all (n);

      g_assert_true (
          nq_answer_measure (&(NqQuery){ nq_puzzle_new (n) }, &size, &(NqJob){ 0 }, NULL));
      g_assert_cmpfloat (size.least, ==, strlen (answer) + 1);
      g_assert_cmpfloat (size.most, ==, size.least);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (large); i++)
    {
      int n = large[i].size;
      double bytes = large[i].count * (n * (n + 3) + 2);

      g_assert_true (nq_answer_measure (&(NqQuery){ nq_puzzle_new (n), large[i].unique }, &size,
                                        &(NqJob){ 0 }, NULL));
      g_test_message ("n = %d: %.3f of the true size", n, (size.least + size.most) / 2 / bytes);
      g_assert_cmpfloat (size.least, <, bytes);
      g_assert_cmpfloat (size.most, >, bytes);
    }
}

static void
test_a_huge_answer_is_announced_and_refused (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (30);

  harness_keys ("ctrl+s");
  harness_answer (window, "Cancel");
  harness_keys ("ctrl+s");
  harness_answer (window, "Save…");
  harness_choose_file (scratch_write (scratch, "a", "old"));
  WAIT_FOR_TEXT (nq_toast_get_text (window), "that disk has only");
  scratch_expect (scratch, "ls -A; cat a", "a\nold");
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/saving/an-export-to-a-fifo-can-be-stopped",
                   test_an_export_to_a_fifo_can_be_stopped);
  g_test_add_func ("/saving/quitting-asks-first", test_quitting_asks_first);
  g_test_add_func ("/saving/the-question-goes-when-the-export-ends",
                   test_the_question_goes_when_the_export_ends);
  g_test_add_func ("/saving/the-answers-size-is-known-beforehand",
                   test_the_answers_size_is_known_beforehand);
  g_test_add_func ("/saving/a-huge-answer-is-announced-and-refused",
                   test_a_huge_answer_is_announced_and_refused);
  return g_test_run ();
}
