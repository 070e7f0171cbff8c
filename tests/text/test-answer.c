#include "support/oracle.h"
#include "support/scratch.h"
#include "text/nq-answer.h"

static void
test_the_clipboard_takes_four_megabytes (void)
{
  NqQuery fits = { nq_puzzle_new (12) };
  NqQuery endless = { nq_puzzle_new (20) };
  g_autofree char *expected = oracle_leetcode_all (12);
  guint64 count = 0;
  g_autofree char *actual = nq_answer_for_clipboard (&fits, &count, &(NqJob){ 0 }, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (actual, ==, expected);
  g_assert_cmpuint (count, ==, oracle_totals[12]);
  g_assert_null (nq_answer_for_clipboard (&endless, &count, &(NqJob){ 0 }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
}

static void
stop_midway (double fraction, gpointer cancellable)
{
  if (fraction > 0.3)
    g_cancellable_cancel (cancellable);
}

static void
test_a_stopped_save_keeps_the_old_file (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  NqQuery query = { nq_puzzle_new (13) };

  g_assert_false (nq_answer_save (&query, scratch_write (scratch, "a", "old"),
                                  &(NqJob){ cancellable, 2, stop_midway, cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpstr (scratch_read (scratch, "a"), ==, "old");
  g_assert_cmpstr (scratch_list (scratch), ==, "a");
}

static void
test_wide_boards_use_long_names (void)
{
  NqPosition position = { 32, { [0] = 1U << 31, [1] = 1U << 26, [31] = 1U << 25 } };
  g_autofree char *algebraic = nq_format_position (NQ_FORMAT_ALGEBRAIC, &position);
  g_autofree char *fen = nq_format_position (NQ_FORMAT_FEN, &position);

  g_assert_cmpstr (algebraic, ==, "af32 aa31 z1");
  g_assert_true (g_str_has_prefix (fen, "31Q/26Q5/32/"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/answer/the-clipboard-takes-four-megabytes",
                   test_the_clipboard_takes_four_megabytes);
  g_test_add_func ("/answer/a-stopped-save-keeps-the-old-file",
                   test_a_stopped_save_keeps_the_old_file);
  g_test_add_func ("/answer/wide-boards-use-long-names", test_wide_boards_use_long_names);

  return g_test_run ();
}
