#include "config.h"

#include "ui/lesson/nq-recent-lessons.h"

#include "model/lesson/nq-stored-lesson.h"
#include "model/nq-resume.h"
#include "ui/nq-settings.h"

#include <glib/gi18n.h>

#define MAX_RECENT 5
#define MAX_NAME_CHARACTERS 36

static GStrv
get_recent (void)
{
  GStrv paths;

  g_settings_get (nq_settings_get (), "recent-lessons", "^aay", &paths);
  return paths;
}

/* The last part of @path, without a lesson's ending. */
static char *
shorten_name (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *start = NULL;

  if (nq_path_is_lesson (name) && strrchr (name, '.') > name)
    *strrchr (name, '.') = '\0';
  g_strdelimit (name, "\n\r\t", ' ');
  if (g_utf8_strlen (name, -1) <= MAX_NAME_CHARACTERS)
    return g_steal_pointer (&name);
  start = g_utf8_substring (name, 0, MAX_NAME_CHARACTERS - 1);
  return g_strconcat (start, "…", NULL);
}

/* Files of one name are told apart by their folders. */
static char *
write_label (const char *path, GStrv paths)
{
  g_autofree char *name = shorten_name (path);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *folder = shorten_name (parent);
  GString *label = g_string_new (name);
  int n_alike = 0;

  for (; *paths != NULL; paths++)
    {
      g_autofree char *other = shorten_name (*paths);

      n_alike += g_str_equal (other, name);
    }
  if (n_alike > 1)
    g_string_append_printf (label, " (%s)", folder);
  g_string_replace (label, "_", "__", 0); /* one would make a mnemonic */
  return g_string_free (label, FALSE);
}

static void
list_recent (GMenu *section)
{
  g_auto (GStrv) paths = get_recent ();
  g_autoptr (GMenu) menu = g_menu_new ();

  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *label = write_label (*path, paths);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "win.open-lesson-file", "^ay", *path);
      g_menu_append_item (menu, item);
    }
  g_menu_remove_all (section);
  if (*paths != NULL)
    g_menu_append_submenu (section, _ ("_Recent Lessons"), G_MENU_MODEL (menu));
}

static void
store_recent (const char *path, gboolean is_listed)
{
  g_auto (GStrv) before = get_recent ();
  const char *paths[MAX_RECENT] = { path };
  int length = is_listed;

  for (char **other = before; *other != NULL && length < MAX_RECENT; other++)
    if (!g_str_equal (*other, path))
      paths[length++] = *other;
  nq_resume_store (nq_settings_get (), "recent-lessons",
                   g_variant_new_bytestring_array (paths, length));
}

void
nq_recent_lessons_add (const char *path)
{
  store_recent (path, TRUE);
}

void
nq_recent_lessons_remove (const char *path)
{
  store_recent (path, FALSE);
}

void
nq_recent_lessons_list (GMenu *section)
{
  g_signal_connect_object (nq_settings_get (), "changed::recent-lessons", G_CALLBACK (list_recent),
                           section, G_CONNECT_SWAPPED);
  list_recent (section);
}
