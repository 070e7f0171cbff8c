#include "core/nq-position.h"
#include "ui/nq-settings.h"
#include "ui/nq-window.h"

static void
show_page (GSimpleAction *action, GVariant *name, gpointer self)
{
  nq_window_show_page (self, g_variant_get_string (name, NULL));
}

static void
resize_by (NqWindow *self, int change)
{
  NqPage *page = nq_window_get_page (self);

  nq_page_set_size (page, CLAMP (nq_page_get_size (page) + change, 1, NQ_MAX_SIZE));
}

static void
larger (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  resize_by (self, 1);
}

static void
smaller (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  resize_by (self, -1);
}

/* One press stops one thing, the most recent kind first. */
static void
stop (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!nq_job_bar_stop (nq_window_get_job_bar (self)))
    nq_page_stop (nq_window_get_page (self));
}

static void
save_all (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (GTK_WIDGET (nq_window_show_page (self, "solutions")),
                              "solutions.save-all", NULL);
}

static void
close_window (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (self);
}

void
nq_window_add_actions (NqWindow *self)
{
  static const GActionEntry actions[] = {
    { "page", show_page, "s" }, { "larger", larger },     { "smaller", smaller },
    { "stop", stop },           { "save-all", save_all }, { "close", close_window },
  };
  static const char *const setting_actions[] = { "board-style", "color-scheme", "coordinates" };
  static const NqKey keys[] = {
    { "<Alt>1", "win.page::solutions" },    { "plus|equal|KP_Add", "win.larger" },
    { "minus|KP_Subtract", "win.smaller" }, { "Escape", "win.stop" },
    { "<Control>w", "win.close" },          { NULL },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS (setting_actions); i++)
    {
      g_autoptr (GAction) action =
          g_settings_create_action (nq_settings_get (), setting_actions[i]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }
  nq_keys_bind (GTK_WIDGET (self), GTK_WIDGET (self), keys);
}
