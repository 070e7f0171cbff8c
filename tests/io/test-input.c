#include "io/nq-input.h"
#include "support/scratch.h"

static gpointer
read_path (gpointer path)
{
  return nq_input_read (path, NULL, NULL);
}

static void
test_a_fifo_is_read_once_it_has_a_writer (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GBytes) bytes = NULL;
  GThread *reader;

  scratch_expect (scratch, "mkfifo pipe", "");
  reader = g_thread_new ("reader", read_path, (gpointer) scratch_path (scratch, "pipe"));
  scratch_expect (scratch, "{ printf one; printf two; } >pipe", "");
  bytes = g_thread_join (reader);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "onetwo", 6);
}

static void
test_failures_give_the_cause (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (nq_input_read (scratch->folder, NULL, &error));
  g_assert_cmpstr (error->message, ==, "Is a directory");
  g_clear_error (&error);

  g_assert_null (nq_input_read ("/dev/zero", NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/input/a-fifo-is-read-once-it-has-a-writer",
                   test_a_fifo_is_read_once_it_has_a_writer);
  g_test_add_func ("/input/failures-give-the-cause", test_failures_give_the_cause);
  return g_test_run ();
}
