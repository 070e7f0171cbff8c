#include "io/nq-output.h"
#include "io/nq-replacement.h"
#include "support/scratch.h"

#include <grp.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#define NOBODY 65534
#define ACCESS_LIST "system.posix_acl_access"

static NqOutput *
start (const char *path)
{
  NqOutput *output = nq_output_open (path, NULL, NULL);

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
  g_autoptr (NqOutput) full = nq_output_open ("/dev/full", NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (nq_output_open (scratch_path (scratch, "gone/a.txt"), NULL, &error));
  assert_contains (error->message, "gone/a.txt”: its folder does not exist");
  g_clear_error (&error);

  g_assert_null (nq_output_open (scratch->folder, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  g_clear_error (&error);

  g_assert_false (nq_output_write (full, "x", 1, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
}

static void
test_a_commit_keeps_the_owner_and_other_names (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqOutput) owned = NULL;
  g_autoptr (NqOutput) linked = NULL;
  const char *owner;

  /* Only root can give a file away. */
  owner = scratch_run (scratch, "echo old >a; chown 65534:65534 a; stat -c %%u:%%g a").out;
  scratch_expect (scratch, "echo longer >b; ln b c", "");
  owned = start (scratch_path (scratch, "a"));
  linked = start (scratch_path (scratch, "b"));
  g_assert_true (nq_output_commit_all ((NqOutput *[]){ owned, linked }, 2, NULL));
  scratch_expect (scratch, "stat -c %u:%g a", owner);
  scratch_expect (scratch, "cat a b c", "newnewnew");
}

/* Saves the files as one batch, in a process that has no privileges. */
static gboolean
save_as_a_user (Scratch *scratch, const char *const *names)
{
  pid_t child = fork ();
  int status;

  if (child == 0)
    {
      GPtrArray *outputs = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_output_free);
      gboolean saved = TRUE;

      g_assert_true (getuid () != 0 ||
                     (setgroups (0, NULL) == 0 && setgid (NOBODY) == 0 && setuid (NOBODY) == 0));
      for (; saved && *names != NULL; names++)
        {
          NqOutput *output = nq_output_open (scratch_path (scratch, *names), NULL, NULL);

          saved = output != NULL && nq_output_write (output, "new", 3, NULL);
          if (output != NULL)
            g_ptr_array_add (outputs, output);
        }
      saved = saved && nq_output_commit_all ((NqOutput **) outputs->pdata, outputs->len, NULL);
      g_ptr_array_unref (outputs);
      _exit (saved ? EXIT_SUCCESS : EXIT_FAILURE);
    }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFEXITED (status));
  return WEXITSTATUS (status) == EXIT_SUCCESS;
}

static void
test_a_writable_file_is_saved_in_any_folder (gconstpointer mode)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *before;

  scratch_run (scratch,
               "echo old | tee a b c; chmod 666 a b; chmod 444 c; chown 65534 a; chmod %s .",
               (const char *) mode);
  before = scratch_run (scratch, "stat -c '%%u %%g %%a' a b").out;

  g_assert_false (save_as_a_user (scratch, (const char *[]){ "a", "b", "c", NULL }));
  scratch_expect (scratch, "cat a b c", "old\nold\nold\n");
  g_assert_true (save_as_a_user (scratch, (const char *[]){ "a", "b", NULL }));
  scratch_expect (scratch, "ls -A; cat a b", "a\nb\nc\nnewnew");
  scratch_expect (scratch, "stat -c '%u %g %a' a b; chmod 700 .", before);
}

static void
test_a_batch_that_fails_late_is_put_back (void)
{
  static const char *const names[] = { "renamed", "copied", "fresh", "taken" };
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GError) error = NULL;
  NqOutput *outputs[G_N_ELEMENTS (names)];

  scratch_expect (scratch, "echo old >renamed; echo old >copied; ln copied link", "");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    outputs[i] = start (scratch_path (scratch, names[i]));
  scratch_expect (scratch, "mkdir taken", "");

  g_assert_false (nq_output_commit_all (outputs, G_N_ELEMENTS (names), &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    nq_output_free (outputs[i]);
  g_assert_cmpstr (scratch_list (scratch), ==, "copied link renamed taken");
  scratch_expect (scratch, "cat renamed copied", "old\nold\n");
}

/* As Linux stores it: user::rw- user:65534:rw- group::r-- mask::rw- other::--- */
static const char access_list[44] = "\2\0\0\0"
                                    "\1\0\6\0\377\377\377\377"
                                    "\2\0\6\0\376\377\0\0"
                                    "\4\0\4\0\377\377\377\377"
                                    "\20\0\6\0\377\377\377\377"
                                    "\40\0\0\0\377\377\377\377";

static void
save (const char *path)
{
  g_autoptr (NqOutput) output = start (path);

  g_assert_true (nq_output_commit (output, NULL));
}

static void
assert_attribute (const char *path, const char *name, const char *expected, gsize length)
{
  char value[64];
  gssize found = getxattr (path, name, value, sizeof value);

  g_assert_cmpint (found, ==, length);
  g_assert_cmpmem (value, found, expected, length);
}

static void
test_a_commit_keeps_every_attribute (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_write (scratch, "a", "old");
  const char *before;

  if (setxattr (path, "user.xdg.tags", "week\0003", 6, 0) != 0 ||
      setxattr (path, ACCESS_LIST, access_list, sizeof access_list, 0) != 0)
    {
      g_test_skip ("The file system has no extended attributes or access lists");
      return;
    }
  g_assert_no_errno (setxattr (path, "user.empty", "", 0, 0));
  before = scratch_run (scratch, "chmod +t a; chattr +d a; stat -c %%a a; lsattr a").out;

  save (path);
  assert_attribute (path, "user.xdg.tags", "week\0003", 6);
  assert_attribute (path, "user.empty", "", 0);
  assert_attribute (path, ACCESS_LIST, access_list, sizeof access_list);
  g_assert_cmpstr (scratch_run (scratch, "stat -c %%a a; lsattr a").out, ==, before);
  g_assert_cmpstr (scratch_read (scratch, "a"), ==, "new");
}

static void
test_only_a_new_file_inherits_an_access_list (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *old = scratch_write (scratch, "old", "old");
  const char *fresh = scratch_path (scratch, "fresh");

  if (setxattr (scratch->folder, "system.posix_acl_default", access_list, sizeof access_list, 0) !=
      0)
    {
      g_test_skip ("The file system has no access lists");
      return;
    }
  save (old);
  save (fresh);
  g_assert_cmpint (getxattr (old, ACCESS_LIST, NULL, 0), ==, -1);
  assert_attribute (fresh, ACCESS_LIST, access_list, sizeof access_list);
}

static void
test_an_attribute_that_only_root_can_set_is_kept (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_write (scratch, "a", "old");

  if (setxattr (path, "security.label", "exam", 4, 0) != 0)
    {
      g_test_skip ("Only root can set the attribute");
      return;
    }
  scratch_expect (scratch, "chown 65534:65534 . a", "");
  g_assert_true (save_as_a_user (scratch, (const char *[]){ "a", NULL }));
  assert_attribute (path, "security.label", "exam", 4);
  g_assert_cmpstr (scratch_read (scratch, "a"), ==, "new");
}

typedef struct
{
  gboolean has_names; /* as on a file system with no unnamed files */
  gboolean is_applied;
} Ending;

G_NORETURN static void
save_and_die (Scratch *scratch, const Ending *ending)
{
  static const char *const names[] = { "renamed", "copied", "last" };
  NqReplacement *replacements[G_N_ELEMENTS (names)];

  setpgid (0, 0);
  /* Unnamed files may use only the lower half of the descriptors. */
  setrlimit (RLIMIT_NOFILE, &(struct rlimit){ 64, 64 });
  while (ending->has_names && dup (STDERR_FILENO) < 32)
    continue;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      int fd;

      replacements[i] = nq_replacement_new (scratch_path (scratch, names[i]), &fd);
      g_assert_cmpint (write (fd, "new", 3), ==, 3);
      close (fd);
    }
  g_assert_cmpint (strstr (scratch_list (scratch), ".nqueens") != NULL, ==, ending->has_names);
  for (int i = 0; ending->is_applied && i < 2; i++)
    g_assert_true (nq_replacement_apply (replacements[i], FALSE, NULL));
  kill (0, SIGKILL);
  g_assert_not_reached ();
}

static void
test_a_killed_save_changes_nothing (gconstpointer ending)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  pid_t child;
  int status;

  scratch_expect (scratch, "echo old >renamed; echo old >copied; ln copied link", "");
  g_assert_no_errno (prctl (PR_SET_CHILD_SUBREAPER, 1));
  child = fork ();
  if (child == 0)
    save_and_die (scratch, ending);
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);

  /* The child's own child has become ours. */
  wait (NULL);
  scratch_expect (scratch, "ls -A; cat *", "copied\nlink\nrenamed\nold\nold\nold\n");
}

static void
test_a_batch_may_have_more_files_than_descriptors (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  for (int run = 0; run < 2; run++)
    scratch_expect (scratch,
                    "ulimit -n 40; cli export 8 --limit 92 --pixels 16 -o a.png && ls -A | wc -l",
                    "92\n");
}

/* The first file's temporary shows that the program has begun, and a FIFO then holds it. */
static void
test_a_signal_stops_an_export_to_a_fifo (gconstpointer reader)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  Outcome outcome =
      scratch_run (scratch,
                   "mkfifo a-02.png; \"$NQUEENS_CLI\" export 8 --limit 2 --pixels 3000 -o a.png & "
                   "await_file $!; "
                   "%s; kill $!; wait $!",
                   (const char *) reader);

  assert_contains (outcome.err, "Stopped");
  g_assert_cmpint (outcome.status, ==, 128 + SIGTERM);
  g_assert_cmpstr (scratch_list (scratch), ==, "a-02.png");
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
  g_test_add_func ("/output/a-commit-keeps-the-owner-and-other-names",
                   test_a_commit_keeps_the_owner_and_other_names);
  g_test_add_data_func ("/output/a-writable-file-is-saved-in-a-sticky-folder", "1777",
                        test_a_writable_file_is_saved_in_any_folder);
  g_test_add_data_func ("/output/a-writable-file-is-saved-in-an-unwritable-folder", "555",
                        test_a_writable_file_is_saved_in_any_folder);
  g_test_add_func ("/output/a-batch-that-fails-late-is-put-back",
                   test_a_batch_that_fails_late_is_put_back);
  g_test_add_func ("/output/a-commit-keeps-every-attribute", test_a_commit_keeps_every_attribute);
  g_test_add_func ("/output/only-a-new-file-inherits-an-access-list",
                   test_only_a_new_file_inherits_an_access_list);
  g_test_add_func ("/output/an-attribute-that-only-root-can-set-is-kept",
                   test_an_attribute_that_only_root_can_set_is_kept);
  g_test_add_data_func ("/output/a-kill-leaves-no-unnamed-file", &(Ending){ 0 },
                        test_a_killed_save_changes_nothing);
  g_test_add_data_func ("/output/a-kill-leaves-no-hidden-file", &(Ending){ .has_names = TRUE },
                        test_a_killed_save_changes_nothing);
  g_test_add_data_func ("/output/a-kill-amid-a-batch-puts-it-back", &(Ending){ .is_applied = TRUE },
                        test_a_killed_save_changes_nothing);
  g_test_add_func ("/output/a-batch-may-have-more-files-than-descriptors",
                   test_a_batch_may_have_more_files_than_descriptors);
  g_test_add_data_func ("/output/a-signal-stops-an-export-to-an-unopened-fifo", ":",
                        test_a_signal_stops_an_export_to_a_fifo);
  g_test_add_data_func ("/output/a-signal-stops-an-export-to-a-full-fifo",
                        "exec 3<a-02.png; head -c 1 <&3", test_a_signal_stops_an_export_to_a_fifo);

  return g_test_run ();
}
