#include "ui/lesson/nq-lessons-menu.h"

#include "lesson/nq-tours.h"
#include "model/lesson/nq-stored-lesson.h"
#include "model/nq-resume.h"
#include "ui/nq-settings.h"

#define MAX_RECENT 5
#define MAX_NAME_CHARACTERS 36

static void
append (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
list_tours (GMenu *menu)
{
  g_auto (GStrv) finished = g_settings_get_strv (nq_settings_get (), "finished-tours");

  g_menu_remove_all (menu);
  for (const char *const *tour = nq_tour_names; *tour != NULL; tour++)
    {
      g_autofree char *title = nq_tour_get_title (*tour);
      g_autofree char *label =
          g_strconcat (title, g_strv_contains ((const char **) finished, *tour) ? " ✓" : "", NULL);

      append (menu, label, "learn.tour", g_variant_new_string (*tour));
    }
}

static void
note_finished_tour (NqLessonPlayer *player)
{
  g_auto (GStrv) finished = g_settings_get_strv (nq_settings_get (), "finished-tours");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) more = NULL;
  g_autofree char *tour = NULL;

  g_object_get (player, "finished-tour", &tour, NULL);
  if (tour == NULL || g_strv_contains ((const char **) finished, tour))
    return;
  g_strv_builder_addv (builder, (const char **) finished);
  g_strv_builder_add (builder, tour);
  more = g_strv_builder_end (builder);
  g_settings_set_strv (nq_settings_get (), "finished-tours", (const char **) more);
}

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
list_recent (GMenu *menu)
{
  g_auto (GStrv) paths = get_recent ();

  g_menu_remove_all (menu);
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *label = write_label (*path, paths);

      append (menu, label, "win.open-lesson-file", g_variant_new_bytestring (*path));
    }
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
nq_lessons_menu_add_recent (const char *path)
{
  store_recent (path, TRUE);
}

void
nq_lessons_menu_remove_recent (const char *path)
{
  store_recent (path, FALSE);
}

void
nq_lessons_menu_fill (GMenu *tours, GMenu *recent, NqLessonPlayer *player)
{
  g_signal_connect_object (nq_settings_get (), "changed::finished-tours", G_CALLBACK (list_tours),
                           tours, G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_settings_get (), "changed::recent-lessons", G_CALLBACK (list_recent),
                           recent, G_CONNECT_SWAPPED);
  g_signal_connect (player, "notify::finished-tour", G_CALLBACK (note_finished_tour), NULL);
  list_tours (tours);
  list_recent (recent);
}
