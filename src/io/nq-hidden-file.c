#include "io/nq-hidden-file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/wait.h>
#include <unistd.h>

#define COPY_BYTES (16 << 20) /* between two looks at the cancellable */

struct _NqHiddenFile
{
  char *path;
  char *destination;
  NqFate fate;
  off_t entry; /* in the sweeper's list, or -1 */
};

/* The child process. If the system refuses one, saving goes on without it. */
static struct
{
  GMutex mutex;
  guint n_files;
  pid_t pid;
  int lifeline; /* a pipe that is never written, and closes when the program ends */
  int list;     /* for each file a byte, its fate, and then its path and destination as strings */
  off_t length;
} sweeper;

/* The file is cut to length only at the end, so that putting the old bytes back needs no space. */
gboolean
nq_copy_over (const char *from, const char *to, GCancellable *cancellable)
{
  int source = open (from, O_RDONLY | O_CLOEXEC);
  int target = source >= 0 ? open (to, O_WRONLY | O_CLOEXEC) : -1;
  gssize sent = target >= 0 ? 1 : -1;
  off_t length = 0;
  int code = 0;

  while (sent > 0 && !g_cancellable_is_cancelled (cancellable))
    sent = TEMP_FAILURE_RETRY (sendfile (target, source, &length, COPY_BYTES));
  if (sent > 0)
    code = ECANCELED;
  else if (sent < 0 || ftruncate (target, length) != 0 || (fsync (target) != 0 && errno != EINVAL))
    code = errno;

  if (source >= 0)
    close (source);
  if (target >= 0)
    close (target);
  errno = code;
  return code == 0;
}

static gboolean
meet_fate (NqFate fate, const char *path, const char *destination)
{
  if (fate == NQ_FATE_MOVE_BACK)
    return rename (path, destination) == 0;
  if (fate == NQ_FATE_COPY_BACK && !nq_copy_over (path, destination, NULL))
    return FALSE;
  if (fate == NQ_FATE_REMOVE || fate == NQ_FATE_COPY_BACK)
    unlink (path);
  return TRUE;
}

/* The child of a program with threads may only make system calls: no locks, and no malloc(). */
G_NORETURN static void
sweep (int lifeline, int list)
{
  const char *entries;
  sigset_t signals;
  off_t length;
  char byte;

  /* What ends the program must not end this too, nor may this keep its connections open. */
  sigfillset (&signals);
  sigprocmask (SIG_BLOCK, &signals, NULL);
  setsid ();
  dup2 (lifeline, STDIN_FILENO);
  dup2 (list, STDERR_FILENO);
  closefrom (STDERR_FILENO + 1);
  close (STDOUT_FILENO);

  TEMP_FAILURE_RETRY (read (STDIN_FILENO, &byte, 1));
  length = lseek (STDERR_FILENO, 0, SEEK_END);
  entries = mmap (NULL, length, PROT_READ, MAP_PRIVATE, STDERR_FILENO, 0);
  for (const char *entry = entries; entries != MAP_FAILED && entry < entries + length;)
    {
      const char *destination = strchr (entry + 1, '\0') + 1;

      meet_fate (*entry, entry + 1, destination);
      entry = strchr (destination, '\0') + 1;
    }
  _exit (EXIT_SUCCESS);
}

static void
start_sweeper (void)
{
  int ends[2] = { -1, -1 };
  int ready[2] = { -1, -1 };
  char byte;

  sweeper.list = pipe2 (ends, O_CLOEXEC) == 0 ? memfd_create ("nqueens", MFD_CLOEXEC) : -1;
  sweeper.lifeline = ends[1];
  sweeper.length = 0;
  sweeper.pid = sweeper.list >= 0 && pipe2 (ready, O_CLOEXEC) == 0 ? fork () : -1;
  if (sweeper.pid == 0)
    sweep (ends[0], sweeper.list);
  if (ends[0] >= 0)
    close (ends[0]);
  if (ready[0] < 0)
    return;

  /* Until the child has left this session, and closed its end, a kill would take it too. */
  close (ready[1]);
  TEMP_FAILURE_RETRY (read (ready[0], &byte, 1));
  close (ready[0]);
}

static void
stop_sweeper (void)
{
  if (sweeper.lifeline >= 0)
    close (sweeper.lifeline);
  if (sweeper.list >= 0)
    close (sweeper.list);
  if (sweeper.pid > 0)
    TEMP_FAILURE_RETRY (waitpid (sweeper.pid, NULL, 0));
}

NqHiddenFile *
nq_hidden_file_new (const char *folder, const char *destination)
{
  g_autoptr (GString) entry = g_string_new (NULL);
  NqHiddenFile *self = g_new0 (NqHiddenFile, 1);

  self->path = g_strdup_printf ("%s/.nqueens-%08x%08x", folder, g_random_int (), g_random_int ());
  self->destination = g_strdup (destination);
  self->entry = -1;

  g_mutex_lock (&sweeper.mutex);
  if (sweeper.n_files++ == 0)
    start_sweeper ();

  /* The fate comes last, so that an entry which is cut short does no harm. */
  g_string_append_c (entry, NQ_FATE_KEEP);
  g_string_append_len (entry, self->path, (gssize) strlen (self->path) + 1);
  g_string_append_len (entry, destination, (gssize) strlen (destination) + 1);
  if (pwrite (sweeper.list, entry->str, entry->len, sweeper.length) == (gssize) entry->len)
    {
      self->entry = sweeper.length;
      sweeper.length += (off_t) entry->len;
    }
  g_mutex_unlock (&sweeper.mutex);
  nq_hidden_file_set_fate (self, NQ_FATE_REMOVE);
  return self;
}

const char *
nq_hidden_file_get_path (const NqHiddenFile *self)
{
  return self->path;
}

void
nq_hidden_file_set_fate (NqHiddenFile *self, NqFate fate)
{
  self->fate = fate;
  if (self->entry >= 0)
    TEMP_FAILURE_RETRY (pwrite (sweeper.list, &(char){ (char) fate }, 1, self->entry));
}

gboolean
nq_hidden_file_free (NqHiddenFile *self)
{
  gboolean is_gone = meet_fate (self->fate, self->path, self->destination);

  nq_hidden_file_set_fate (self, NQ_FATE_KEEP);
  g_mutex_lock (&sweeper.mutex);
  if (--sweeper.n_files == 0)
    stop_sweeper ();
  g_mutex_unlock (&sweeper.mutex);
  g_free (self->path);
  g_free (self->destination);
  g_free (self);
  return is_gone;
}
