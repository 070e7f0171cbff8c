#include "lesson/nq-lesson-file.h"

#include "io/nq-encoding.h"
#include "io/nq-input.h"
#include "lesson/nq-lesson-keys.h"
#include "lesson/nq-screen-scene.h"
#include "lesson/nq-screen-words.h"
#include "teach/nq-narration.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_BYTES ((gsize) NQ_MAX_LESSON_MIB << 20)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define SCREEN "Screen"

/* A group as it stands in the file. GKeyFile would merge two of one name without a word, and it
 * cannot say which key a comment belongs to in the same way in every version. */
typedef struct
{
  char *name;
  GHashTable *comments; /* has every key, so that a second one shows */
} Group;

typedef struct
{
  const char *name;
  gboolean is_tour;
  const NqJob *job;
  GKeyFile *file;
  GArray *groups;

  /* Of the group in hand. */
  const Group *group;
  GHashTable *values; /* those that have been looked up */

  NqTimeline *timeline; /* of the last step, since the next is often near it */
} Reader;

static void
group_clear (Group *group)
{
  g_free (group->name);
  g_hash_table_unref (group->comments);
}

static void
reader_clear (Reader *self)
{
  g_key_file_unref (self->file);
  g_array_unref (self->groups);
  g_hash_table_unref (self->values);
  g_clear_pointer (&self->timeline, nq_timeline_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

/* Puts the group in hand, and any @key, in front of the message. */
static gboolean
refuse (const Reader *self, const char *key, const char *message, GError **error)
{
  g_autofree char *place = self->group == NULL ? g_strdup ("")
                           : key == NULL
                               ? g_strdup_printf ("[%.80s]: ", self->group->name)
                               : g_strdup_printf ("[%.80s] %.80s: ", self->group->name, key);
  g_autofree char *whole = g_strdup_printf ("%s: %s%.400s", self->name, place, message);
  g_autofree char *valid = g_utf8_make_valid (whole, -1);

  g_set_error_literal (error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE, valid);
  return FALSE;
}

static gboolean
check_length (const char *name, guint64 length, GError **error)
{
  if (length > MAX_BYTES)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("%s: A lesson may take up to %d MiB, and this one takes more"), name,
                 NQ_MAX_LESSON_MIB);
  return length <= MAX_BYTES;
}

static gboolean
start_group (Reader *self, const char *line, GError **error)
{
  Group group = { g_strndup (line + 1, strcspn (line + 1, "]")),
                  g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };

  self->group =
      &g_array_index (g_array_append_val (self->groups, group), Group, self->groups->len - 1);
  for (const Group *other = (Group *) self->groups->data; other < self->group; other++)
    if (g_str_equal (other->name, group.name))
      return refuse (self, NULL, _ ("There are two of this name"), error);
  return self->groups->len <= NQ_MAX_SCREENS + 1 ||
         refuse (self, NULL, _ ("A lesson holds at most 1,000 screens"), error);
}

/* Notes the groups, and the comments above each line. Those at the end are left in @comment. */
static gboolean
outline (Reader *self, char **lines, GString *comment, GError **error)
{
  for (char **line = lines; *line != NULL; line++)
    {
      gboolean is_heading = *g_strstrip (*line) == '[';
      g_autofree char *key = g_strchomp (g_strndup (*line, is_heading ? 0 : strcspn (*line, "=")));
      g_autofree char *slip = NULL;

      if (**line == '#' || (**line == '\0' && comment->len > 0))
        g_string_append_printf (comment, "%s\n", *line);
      if (**line == '#' || **line == '\0')
        continue;
      if (is_heading && !start_group (self, *line, error))
        return FALSE;
      if (self->group == NULL)
        return refuse (self, NULL, _ ("This is no lesson: it does not start with [Lesson]"), error);
      if (is_heading ? g_strcmp0 (strchr (*line, ']'), "]") != 0
                     : strchr (*line, '=') == NULL || *key == '\0')
        return refuse (
            self, NULL,
            slip = g_strdup_printf (
                is_heading
                    ? _ ("Line %d must end at its heading’s ]. A comment goes on a line of its own")
                    : _ ("Line %d is no Key=value. A value stays on one line, with \\n for a new one"),
                (int) (line - lines) + 1),
            error);
      if (!g_hash_table_insert (self->group->comments, g_strdup (key), g_strdup (comment->str)))
        return refuse (self, key, _ ("There are two of this name"), error);
      g_string_truncate (comment, 0);
    }
  return TRUE;
}

static gboolean
load (Reader *self, GBytes *bytes, GString *last_comment, GError **error)
{
  g_autoptr (GBytes) utf8 = nq_encoding_to_utf8 (bytes);
  gsize length = 0;
  const char *data = utf8 != NULL ? g_bytes_get_data (utf8, &length) : NULL;
  g_autofree char *text = g_strndup (length > 0 ? data : "", length);
  g_auto (GStrv) lines = NULL;
  g_autofree char *tidy = NULL;
  g_autoptr (GError) cause = NULL;

  if (utf8 == NULL || !g_utf8_validate_len (text, length, NULL))
    return refuse (self, NULL, _ ("This is no lesson: it is not plain text"), error);
  lines = g_strsplit_set (
      text + (g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0),
      strchr (text, '\n') != NULL ? "\n" : "\r", -1);
  if (!outline (self, lines, last_comment, error))
    return FALSE;
  self->group = NULL;
  tidy = g_strjoinv ("\n", lines);
  return g_key_file_load_from_data (self->file, tidy, -1, G_KEY_FILE_KEEP_TRANSLATIONS, &cause) ||
         refuse (self, NULL, cause->message, error);
}

static const char *
look_up (const char *key, gpointer data)
{
  static const char *const worded[] = { "Title", "Text", "Hint", "Bars", NULL };
  Reader *self = data;
  char *value = g_hash_table_lookup (self->values, key);

  if (value == NULL &&
      (value = g_key_file_get_value (self->file, self->group->name, key, NULL)) != NULL)
    g_hash_table_insert (self->values, (char *) key, value);
  return self->is_tour && value != NULL && *value != '\0' && g_strv_contains (worded, key)
             ? _ (value)
             : value;
}

static void
take_up (Reader *self, guint index)
{
  self->group = &g_array_index (self->groups, Group, index);
  g_hash_table_remove_all (self->values);
}

/* A key that nothing has looked up is unknown. */
static gboolean
check_all_known (Reader *self, GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (self->file, self->group->name, NULL, NULL);

  for (char **key = keys; key != NULL && *key != NULL; key++)
    if (!g_hash_table_contains (self->values, *key))
      return refuse (self, *key, _ ("There is no such key"), error);
  return TRUE;
}

static gboolean
check_version (Reader *self, GError **error)
{
  const char *version = look_up ("Version", self);
  g_autofree char *message = NULL;
  guint64 number;

  if (version == NULL)
    return refuse (self, "Version", _ ("It is missing"), error);
  if (g_ascii_string_to_unsigned (version, 10, 1, G_MAXUINT64, &number, NULL))
    return number <= NQ_LESSON_VERSION ||
           refuse (self, "Version", _ ("This lesson needs a newer version of N-Queens"), error);
  message = g_strdup_printf (_ ("It must be 1, not “%s”"), version);
  return refuse (self, "Version", message, error);
}

static NqLesson *
read_heading (Reader *self, GError **error)
{
  g_autofree char *title = NULL;
  NqLesson *lesson;

  if (self->groups->len == 0 ||
      !g_str_equal (g_array_index (self->groups, Group, 0).name, "Lesson"))
    {
      refuse (self, NULL, _ ("This is no lesson: it does not start with [Lesson]"), error);
      return NULL;
    }
  take_up (self, 0);
  if (!check_version (self, error))
    return NULL;

  title = nq_key_unescape (look_up ("Title", self) != NULL ? look_up ("Title", self) : "");
  if (!check_all_known (self, error))
    return NULL;
  lesson = nq_lesson_new (title);
  lesson->comments = g_hash_table_ref (self->group->comments);
  return lesson;
}

static gboolean
find_step (Reader *self, NqScreen *screen, const NqJob *job, GError **error)
{
  g_autofree char *message = NULL;
  const NqStep *step;

  if (self->timeline == NULL ||
      !nq_program_equal (&nq_timeline_get_step (self->timeline)->program, &screen->program))
    {
      g_clear_pointer (&self->timeline, nq_timeline_free);
      self->timeline = nq_timeline_new (screen->program);
    }
  if (!nq_timeline_seek (self->timeline, (NqGoal){ NQ_GOAL_STEP, screen->step_number }, job, error))
    return FALSE;
  step = nq_timeline_get_step (self->timeline);
  if (step->number < screen->step_number)
    return refuse (self, "Step",
                   message = g_strdup_printf (_ ("This search ends at step %s"),
                                              nq_number (step->number).text),
                   error);

  nq_screen_take_step (screen, self->timeline);
  if (look_up ("Text", self) == NULL)
    {
      g_free (screen->text);
      screen->text = nq_narrate_step (step);
    }
  return TRUE;
}

static gboolean
work_out (Reader *self, NqScreen *screen, GError **error)
{
  NqJob job = nq_job_quiet (self->job);
  g_autofree char *message = NULL;
  NqSeries series;

  if (screen->descent_size > 0)
    screen->descent = g_memdup2 (&(NqDescent){ screen->descent_size }, sizeof (NqDescent));
  if ((screen->program.method != NULL && !find_step (self, screen, &job, error)) ||
      (screen->descent != NULL && !nq_descent_run (screen->descent, &job, error)) ||
      !nq_screen_find_figures (screen, &job, error))
    return FALSE;
  for (char **bar = screen->bars; bar != NULL && *bar != NULL; bar++)
    if (!nq_screen_read_bar (screen, *bar, &series))
      return refuse (
          self, "Bars",
          message = g_strdup_printf (
              _ ("Each bar is a short name, a colon and a whole number, not “%s”"), *bar),
          error);
  return TRUE;
}

static NqScreen *
read_screen (Reader *self, GError **error)
{
  const char *name = self->group->name;
  g_autoptr (NqScreen) screen = NULL;
  g_autoptr (GError) cause = NULL;
  const char *key = NULL;

  if (!g_str_has_prefix (name, SCREEN " ") && !g_str_equal (name, SCREEN))
    {
      refuse (self, NULL, _ ("A screen’s heading starts with “Screen”, as in [Screen 1]"), error);
      return NULL;
    }
  screen = nq_screen_read_keys (look_up, self, &key, &cause);
  if (screen == NULL)
    {
      refuse (self, key, cause->message, error);
      return NULL;
    }
  g_free (screen->name);
  screen->name = g_strdup (name + MIN (strlen (name), strlen (SCREEN " ")));
  screen->comments = g_hash_table_ref (self->group->comments);
  return check_all_known (self, error) && work_out (self, screen, error) ? g_steal_pointer (&screen)
                                                                         : NULL;
}

NqLesson *
nq_lesson_read (GBytes *bytes, const char *name, gboolean is_tour, const NqJob *job, GError **error)
{
  g_auto (Reader) self = { name,
                           is_tour,
                           job,
                           g_key_file_new (),
                           g_array_new (FALSE, FALSE, sizeof (Group)),
                           .values =
                               g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free) };
  g_autoptr (GString) last_comment = g_string_new (NULL);
  g_autoptr (NqLesson) lesson = NULL;

  g_array_set_clear_func (self.groups, (GDestroyNotify) group_clear);
  if (!check_length (name, g_bytes_get_size (bytes), error) ||
      !load (&self, bytes, last_comment, error) || (lesson = read_heading (&self, error)) == NULL)
    return NULL;
  g_hash_table_insert (lesson->comments, g_strdup ("end"), g_strdup (last_comment->str));

  for (guint i = 1; i < self.groups->len; i++)
    {
      NqScreen *screen;

      take_up (&self, i);
      if (!nq_job_advance (job, (double) i / self.groups->len, error) ||
          (screen = read_screen (&self, error)) == NULL)
        return NULL;
      g_ptr_array_add (lesson->screens, screen);
    }
  return g_steal_pointer (&lesson);
}

GBytes *
nq_lesson_load_bytes (const char *path, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  GStatBuf status = { 0 };
  GBytes *bytes;

  if (g_stat (path, &status) == 0 && !check_length (name, status.st_size, error))
    return NULL;
  bytes = nq_input_read (path, cancellable, error);
  if (bytes == NULL)
    g_prefix_error (error, "%s: ", name);
  return bytes;
}

NqLesson *
nq_lesson_read_file (const char *path, const NqJob *job, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GBytes) bytes = nq_lesson_load_bytes (path, job->cancellable, error);

  return bytes != NULL ? nq_lesson_read (bytes, name, FALSE, job, error) : NULL;
}

static const char *
find_comment (GHashTable *comments, const char *key)
{
  const char *comment = comments != NULL ? g_hash_table_lookup (comments, key) : NULL;

  return comment != NULL ? comment : "";
}

/* The comment above a key that is no longer written goes under the heading. */
static void
append_group (GString *text, const char *heading, GHashTable *comments, const char *const *keys)
{
  g_autoptr (GList) commented =
      comments != NULL ? g_list_sort (g_hash_table_get_keys (comments), (GCompareFunc) strcmp)
                       : NULL;

  g_string_append_printf (text, "%s%s[%s]\n", text->len > 0 ? "\n" : "",
                          find_comment (comments, ""), heading);
  for (GList *each = commented; each != NULL; each = each->next)
    {
      const char *const *key = keys;

      while (*key != NULL && !g_str_equal (*key, each->data))
        key += 2;
      if (*key == NULL && g_ascii_isupper (*(char *) each->data))
        g_string_append (text, find_comment (comments, each->data));
    }
  for (; *keys != NULL; keys += 2)
    g_string_append_printf (text, "%s%s=%s\n", find_comment (comments, keys[0]), keys[0], keys[1]);
}

char *
nq_lesson_write (const NqLesson *self, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *title = nq_key_escape (self->title, FALSE);
  g_autofree char *end = g_strchomp (g_strdup (find_comment (self->comments, "end")));

  append_group (
      text, "Lesson", self->comments,
      (const char *const[]){ "Version", G_STRINGIFY (NQ_LESSON_VERSION), "Title", title, NULL });
  for (guint i = 0; i < self->screens->len; i++)
    {
      const NqScreen *screen = nq_lesson_get_screen (self, i);
      g_autofree char *heading =
          g_strconcat (SCREEN, *screen->name != '\0' ? " " : "", screen->name, NULL);
      g_auto (GStrv) keys = nq_screen_write_keys (screen);

      append_group (text, heading, screen->comments, (const char *const *) keys);
    }
  if (*end != '\0')
    g_string_append_printf (text, "\n%s\n", end);
  return check_length (self->title, text->len, error)
             ? g_string_free (g_steal_pointer (&text), FALSE)
             : NULL;
}
