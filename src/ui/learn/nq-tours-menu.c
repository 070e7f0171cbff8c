#include "ui/learn/nq-tours-menu.h"

#include "lesson/nq-tours.h"
#include "ui/nq-settings.h"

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
      g_autofree char *action = g_strconcat ("learn.tour::", *tour, NULL);

      g_menu_append (menu, label, action);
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

void
nq_tours_menu_fill (GMenu *menu, NqLessonPlayer *player)
{
  g_signal_connect_object (nq_settings_get (), "changed::finished-tours", G_CALLBACK (list_tours),
                           menu, G_CONNECT_SWAPPED);
  g_signal_connect (player, "notify::finished-tour", G_CALLBACK (note_finished_tour), NULL);
  list_tours (menu);
}
