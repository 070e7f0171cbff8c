#include "support/scratch.h"

#include "support/wait.h"

#include <sys/wait.h>

/* The status of timeout(1) when it had to end the command. */
#define TIMED_OUT 124

static const char functions[] =
    "cli () { \"$NQUEENS_CLI\" \"$@\"; }\n"
    "await_file () { until ls -l /proc/$1/fd | grep -qF \"$(pwd -P)/\"; do\n"
    "  kill -0 $1 || exit; sleep 0.01; done; }\n";

static const char *
keep (Scratch *self, char *string)
{
  g_ptr_array_add (self->strings, string);
  return string;
}

Scratch *
scratch_new (void)
{
  Scratch scratch = { g_dir_make_tmp ("nqueens-test-XXXXXX", NULL),
                      g_ptr_array_new_with_free_func (g_free) };

  g_assert_nonnull (scratch.folder);
  return g_memdup2 (&scratch, sizeof scratch);
}

void
scratch_free (Scratch *self)
{
  const char *argv[] = { "rm", "-rf", self->folder, NULL };

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                NULL);
  g_ptr_array_unref (self->strings);
  g_free (self->folder);
  g_free (self);
}

const char *
scratch_path (Scratch *self, const char *name)
{
  return keep (self, g_build_filename (self->folder, name, NULL));
}

const char *
scratch_write (Scratch *self, const char *name, const char *contents)
{
  const char *path = scratch_path (self, name);

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  return path;
}

const char *
scratch_read (Scratch *self, const char *name)
{
  char *contents = NULL;

  g_file_get_contents (scratch_path (self, name), &contents, NULL, NULL);
  return keep (self, contents);
}

const char *
scratch_list (Scratch *self)
{
  return scratch_run (self, "LC_ALL=C ls -A | paste -sd ' ' | tr -d '\\n'").out;
}

gboolean
scratch_is_in_use (Scratch *self, const char *process)
{
  g_autofree char *folder = g_build_filename ("/proc", process, "fd", NULL);
  g_autoptr (GDir) descriptors = g_dir_open (folder, 0, NULL);
  g_autofree char *name = g_path_get_basename (self->folder);
  g_autofree char *part = g_strconcat (name, "/", NULL);

  for (const char *number; (number = g_dir_read_name (descriptors)) != NULL;)
    {
      g_autofree char *link = g_build_filename (folder, number, NULL);
      g_autofree char *target = g_file_read_link (link, NULL);

      if (target != NULL && strstr (target, part) != NULL)
        return TRUE;
    }
  return FALSE;
}

Outcome
scratch_run (Scratch *self, const char *format, ...)
{
  g_autofree char *line = NULL;
  g_autofree char *script = NULL;
  g_autofree char *patience = g_strdup_printf ("%d", wait_get_patience ());
  char *out = NULL;
  char *err = NULL;
  va_list arguments;
  int status;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  script = g_strconcat (functions, line, NULL);

  g_assert_true (g_spawn_sync (
      self->folder,
      (char **) (const char *[]){ "timeout", patience, "/bin/sh", "-c", script, NULL }, NULL,
      G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err, &status, NULL));
  if (WIFEXITED (status) && WEXITSTATUS (status) == TIMED_OUT)
    g_error ("Gave up waiting for %s", line);
  return (Outcome){ WIFEXITED (status) ? WEXITSTATUS (status) : -1, keep (self, out),
                    keep (self, err) };
}

void
scratch_expect (Scratch *self, const char *line, const char *expected)
{
  Outcome outcome = scratch_run (self, "%s", line);

  g_test_message ("%s", line);
  g_assert_cmpstr (outcome.err, ==, "");
  g_assert_cmpstr (outcome.out, ==, expected);
  g_assert_cmpint (outcome.status, ==, 0);
}

void
scratch_expect_refusal (Scratch *self, const char *line, const char *cause)
{
  Outcome outcome = scratch_run (self, "%s", line);

  g_test_message ("%s", line);
  assert_contains (outcome.err, cause);
  g_assert_cmpstr (outcome.out, ==, "");
  g_assert_cmpint (outcome.status, ==, 2);
}
