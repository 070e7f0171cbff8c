#include "config.h"

#include "model/lesson/nq-spare-copy.h"

#include "io/nq-input.h"
#include "lesson/nq-lesson-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define COPY_NAME "unsaved" NQ_LESSON_ENDING
#define UNREADABLE_NAME "unreadable" NQ_LESSON_ENDING

/* Then come the checksum, a space and the path, escaped as in a URI. Either may be empty. */
#define PLACE_COMMENT "# Belongs in: "

struct _NqSpareCopy
{
  char *folder; /* or NULL */
  int lock;
};

NqSpareCopy *
nq_spare_copy_new (void)
{
  return g_memdup2 (&(NqSpareCopy){ .lock = -1 }, sizeof (NqSpareCopy));
}

static void
let_go (NqSpareCopy *self)
{
  if (self->lock >= 0)
    close (g_steal_fd (&self->lock));
  g_clear_pointer (&self->folder, g_free);
}

void
nq_spare_copy_free (NqSpareCopy *self)
{
  let_go (self);
  g_free (self);
}

static char *
find_home (void)
{
  return g_build_filename (g_get_user_data_dir (), "nqueens", "unsaved", NULL);
}

/* The lock has a file of its own, since the copy is replaced, and NFS cannot lock a folder. */
static gboolean
take_folder (NqSpareCopy *self, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "lock", NULL);

  self->folder = g_strdup (folder);
  self->lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (self->lock < 0 || (flock (self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK))
    let_go (self);
  return self->folder != NULL;
}

static gboolean
make_folder (NqSpareCopy *self, GError **error)
{
  g_autofree char *home = find_home ();
  g_autofree char *name = g_filename_display_name (home);
  g_autofree char *folder = g_build_filename (home, "XXXXXX", NULL);
  int code;

  if (g_mkdir_with_parents (home, 0700) == 0 && g_mkdtemp (folder) != NULL &&
      take_folder (self, folder))
    return TRUE;
  code = errno;
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("Cannot write “%s”: %s"), name,
               g_strerror (code));
  return FALSE;
}

/* This runs at every key that is typed, and NqOutput would start a process each time. */
gboolean
nq_spare_copy_write (NqSpareCopy *self, const NqStoredLesson *stored, GError **error)
{
  g_autofree char *lesson = nq_lesson_write (stored->lesson, error);
  g_autofree char *place =
      g_uri_escape_string (stored->path != NULL ? stored->path : "", "/", FALSE);
  g_autofree char *text = NULL;
  g_autofree char *path = NULL;

  if (self->folder != NULL && !g_file_test (self->folder, G_FILE_TEST_IS_DIR))
    let_go (self);
  if (lesson == NULL || (self->folder == NULL && !make_folder (self, error)))
    return FALSE;
  text = g_strconcat (PLACE_COMMENT, stored->checksum != NULL ? stored->checksum : "", " ", place,
                      "\n", lesson, NULL);
  path = g_build_filename (self->folder, COPY_NAME, NULL);
  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

/* A program that was killed as it wrote has left a temporary file too. The copy goes first, while
 * the lock still keeps others from it. */
void
nq_spare_copy_remove (NqSpareCopy *self)
{
  g_autoptr (GDir) files = self->folder != NULL ? g_dir_open (self->folder, 0, NULL) : NULL;

  if (files != NULL)
    {
      for (const char *name = COPY_NAME; name != NULL; name = g_dir_read_name (files))
        {
          g_autofree char *path = g_build_filename (self->folder, name, NULL);

          g_unlink (path);
        }
      close (g_steal_fd (&self->lock));
      g_rmdir (self->folder);
    }
  let_go (self);
}

/* 0 if the folder has no copy. */
static gint64
find_time (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, COPY_NAME, NULL);
  GStatBuf status;

  return g_stat (path, &status) == 0 ? MAX (status.st_mtime, 1) : 0;
}

static void
take_latest (NqSpareCopy *self)
{
  g_autofree char *home = find_home ();
  g_autoptr (GDir) folders = g_dir_open (home, 0, NULL);
  const char *name;
  gint64 latest = 0;

  while (folders != NULL && (name = g_dir_read_name (folders)) != NULL)
    {
      g_autofree char *folder = g_build_filename (home, name, NULL);
      NqSpareCopy other = { .lock = -1 };

      /* Its owner may remove it until the lock is taken. */
      if (find_time (folder) > latest && take_folder (&other, folder) &&
          find_time (folder) > latest)
        {
          latest = find_time (folder);
          let_go (self);
          *self = other;
        }
      else
        let_go (&other);
    }
}

/* Returns the length of the comment, or 0 if there is none. */
static gsize
read_place (GBytes *bytes, NqStoredLesson *stored)
{
  gsize length = g_bytes_get_size (bytes);
  g_autofree char *line = g_strndup (length > 0 ? g_bytes_get_data (bytes, NULL) : "", length);
  char *end = strchr (line, '\n');
  g_auto (GStrv) words = NULL;

  if (end == NULL || !g_str_has_prefix (line, PLACE_COMMENT))
    return 0;
  *end = '\0';
  words = g_strsplit (line + strlen (PLACE_COMMENT), " ", 2);
  if (g_strv_length (words) == 2 && g_path_is_absolute (words[1]))
    {
      stored->checksum = g_strdup (words[0]);
      stored->path = g_uri_unescape_string (words[1], NULL);
    }
  return end + 1 - line;
}

static NqStoredLesson *
read_copy (const char *path, const NqJob *job, GError **error)
{
  g_autoptr (NqStoredLesson) stored = nq_stored_lesson_new (NULL, NULL, NULL);
  g_autoptr (GBytes) bytes = nq_input_read (path, job->cancellable, error);
  g_autoptr (GBytes) rest = NULL;
  gsize start;

  if (bytes == NULL)
    return NULL;
  start = read_place (bytes, stored);
  rest = g_bytes_new_from_bytes (bytes, start, g_bytes_get_size (bytes) - start);
  stored->lesson = nq_lesson_read (rest, UNREADABLE_NAME, FALSE, job, error);
  return stored->lesson != NULL ? g_steal_pointer (&stored) : NULL;
}

gboolean
nq_spare_copy_take_over (NqSpareCopy *self,
                         NqStoredLesson **stored,
                         const NqJob *job,
                         GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *path = NULL;
  g_autofree char *aside = NULL;
  g_autofree char *name = NULL;

  take_latest (self);
  if (self->folder == NULL)
    return TRUE;
  path = g_build_filename (self->folder, COPY_NAME, NULL);
  *stored = read_copy (path, job, &cause);
  if (*stored != NULL)
    return TRUE;
  if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
    return FALSE;

  aside = g_build_filename (self->folder, UNREADABLE_NAME, NULL);
  name = g_filename_display_name (g_rename (path, aside) == 0 ? aside : path);
  let_go (self);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               /* Translators: what is wrong in a file, and that file's place. */
               _ ("%s\n\nThe file is kept as “%s”."), cause->message, name);
  return FALSE;
}
