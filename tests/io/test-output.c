#include "io/nq-output.h"
#include "support/scratch.h"

static NqOutput *
start (const char *path)
{
  NqOutput *output = nq_output_open (path, NULL);

  g_assert_true (nq_output_write (output, "new", 3, NULL));
  return output;
}

static void
test_nothing_changes_without_a_commit (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  nq_output_free (start (scratch_write (scratch, "old", "old")));
  nq_output_free (start (scratch_path (scratch, "fresh")));
  g_assert_cmpstr (scratch_read (scratch, "old"), ==, "old");
  g_assert_cmpstr (scratch_list (scratch), ==, "old");
}

static void
test_a_commit_keeps_links_and_permissions (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqOutput) output = NULL;

  scratch_expect (scratch, "echo old >target; chmod 600 target; ln -s target link", "");
  output = start (scratch_path (scratch, "link"));
  g_assert_cmpstr (scratch_read (scratch, "target"), ==, "old\n");
  g_assert_true (nq_output_commit (output, NULL));
  scratch_expect (scratch, "readlink link; stat -c %a target; cat target", "target\n600\nnew");
}

static void
test_failures_name_the_file_and_the_cause (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqOutput) full = nq_output_open ("/dev/full", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (nq_output_open (scratch_path (scratch, "gone/a.txt"), &error));
  assert_contains (error->message, "gone/a.txt”: its folder does not exist");
  g_clear_error (&error);

  g_assert_null (nq_output_open (scratch->folder, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  g_clear_error (&error);

  g_assert_false (nq_output_write (full, "x", 1, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/output/nothing-changes-without-a-commit",
                   test_nothing_changes_without_a_commit);
  g_test_add_func ("/output/a-commit-keeps-links-and-permissions",
                   test_a_commit_keeps_links_and_permissions);
  g_test_add_func ("/output/failures-name-the-file-and-the-cause",
                   test_failures_name_the_file_and_the_cause);

  return g_test_run ();
}
