#include "config.h"

#include "text/nq-choice.h"
#include "ui/export/nq-export-dialog.h"
#include "ui/export/nq-image-provider.h"
#include "ui/learn/nq-learn-page.h"
#include "ui/nq-compat.h"
#include "ui/nq-toast.h"
#include "ui/nq-window.h"

#include <glib/gi18n.h>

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

/* A save goes before the page's own work, which a second press stops. */
static void
stop (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!nq_job_bar_stop (nq_window_get_job_bar (self)))
    nq_page_stop (nq_window_get_page (self));
}

static void
escape (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  stop (action, parameter, self);
  nq_window_set_presenting (self, FALSE);
}

static void
present (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nq_window_set_presenting (self, !nq_window_is_presenting (self));
}

static void
save_all (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (GTK_WIDGET (nq_window_show_page (self, "solutions")),
                              "solutions.save-all", NULL);
}

static void
check (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (GTK_WIDGET (nq_window_show_page (self, "check")), "check.show", NULL);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nq_window_go_back (self);
}

static void
undo_practice (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (GTK_WIDGET (nq_window_show_page (self, "practice")), "practice.undo",
                              NULL);
}

static void
practise (GSimpleAction *action, GVariant *rows, gpointer self)
{
  NqPosition position;

  if (nq_position_from_variant (rows, &position))
    nq_window_practise (self, &position);
}

static void
show_solutions (GSimpleAction *action, GVariant *rows, gpointer self)
{
  NqPosition position;

  if (nq_position_from_variant (rows, &position))
    nq_window_show_solutions_of (self, &position);
}

static void
watch (GSimpleAction *action, GVariant *size, gpointer self)
{
  nq_page_set_size (nq_window_show_page (self, "learn"),
                    CLAMP (g_variant_get_int32 (size), 1, NQ_MAX_SIZE));
}

static void
show_cause (GSimpleAction *action, GVariant *name, gpointer self)
{
  int cause = nq_choice_find (nq_cause_names, g_variant_get_string (name, NULL));

  if (cause >= 0)
    nq_learn_page_show_remedy (NQ_LEARN_PAGE (nq_window_show_page (self, "learn")), cause);
}

static void
export_board (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (NqSubject) subject = nq_page_dup_subject (nq_window_get_page (self));

  nq_export_dialog_show (self, subject, NQ_TARGET_FILE);
}

static void
print (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (NqSubject) subject = nq_page_dup_subject (nq_window_get_page (self));

  nq_export_dialog_show (self, subject, NQ_TARGET_PRINTER);
}

static void
copy_image (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (NqSubject) subject = nq_page_dup_subject (nq_window_get_page (self));
  g_autoptr (GdkContentProvider) image = nq_image_provider_new (subject, FALSE);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (self), image);
  nq_toast (self, _ ("Image copied"));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/nqueens/nq-shortcuts.ui");
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  g_object_set (shortcuts, "transient-for", self, "section-name", "general", NULL);
  gtk_window_present (shortcuts);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nq_compat_show_about (self);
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
    { "page", show_page, "s" },
    { "practise", practise, "a(uu)" },
    { "show-solutions", show_solutions, "a(uu)" },
    { "watch", watch, "i" },
    { "show-cause", show_cause, "s" },
    { "larger", larger },
    { "smaller", smaller },
    { "stop", stop },
    { "escape", escape },
    { "present", present },
    { "export", export_board },
    { "undo-practice", undo_practice },
    { "print", print },
    { "copy-image", copy_image },
    { "save-all", save_all },
    { "close", close_window },
    { "check", check },
    { "back", go_back },
    { "shortcuts", show_shortcuts },
    { "about", show_about },
  };

  static const NqKey keys[] = {
    { "<Alt>1", "win.page::solutions" },
    { "<Alt>2", "win.page::learn" },
    { "<Alt>3", "win.page::practice" },
    { "plus|equal|KP_Add", "win.larger" },
    { "minus|KP_Subtract", "win.smaller" },
    { "Escape", "win.escape" },
    { "F5|<Shift>F5", "win.present" },
    { "<Control>e", "win.export" },
    { "<Control>p", "win.print" },
    { "<Control><Shift>c", "win.copy-image" },
    { "<Control>w", "win.close" },
    { "<Control>question|F1", "win.shortcuts" },
    { NULL },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  nq_keys_bind (GTK_WIDGET (self), GTK_WIDGET (self), keys);
}
