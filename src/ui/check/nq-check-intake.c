/* The clipboard, the file chooser and drops all lead to the check page. */

#include "ui/check/nq-check-page.h"
#include "ui/nq-compat.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

/* Takes a text, or a list of files of which the first counts. */
static gboolean
take_value (NqCheckPage *self, const GValue *value)
{
  GSList *files = G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;

  if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    nq_check_page_read_text (self, g_value_dup_string (value));
  else if (files == NULL || g_file_peek_path (files->data) == NULL)
    nq_toast (self, _ ("That is not a file on this computer"));
  else if (files->next != NULL)
    nq_toast (self, _ ("Choose one file at a time. “nqueens-cli check” takes many."));
  else
    nq_check_page_read_file (self, g_file_peek_path (files->data), NQ_PURPOSE_EITHER, 0);
  return TRUE;
}

/* What to ask for, of all that is offered; or G_TYPE_INVALID. */
static GType
choose_type (GdkContentFormats *offered)
{
  g_autoptr (GdkContentFormats) formats =
      gdk_content_formats_union_deserialize_gtypes (gdk_content_formats_ref (offered));

  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    return GDK_TYPE_FILE_LIST;
  return gdk_content_formats_contain_gtype (formats, G_TYPE_STRING) ? G_TYPE_STRING
                                                                    : G_TYPE_INVALID;
}

static void
say_clipboard_is_empty (gpointer self)
{
  nq_toast (self, _ ("The clipboard has no text. Copy your program’s output first."));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (self) == NULL)
    return;
  if (value != NULL)
    take_value (NQ_CHECK_PAGE (self), value);
  else
    say_clipboard_is_empty (self);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self);
  GType type = choose_type (gdk_clipboard_get_formats (clipboard));

  if (type != G_TYPE_INVALID)
    gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_pasted,
                                    g_object_ref (self));
  else
    say_clipboard_is_empty (self);
}

static void
read_either (gpointer self, const char *path)
{
  nq_check_page_read_file (self, path, NQ_PURPOSE_EITHER, 0);
}

static void
read_puzzle (gpointer self, const char *path)
{
  nq_check_page_read_file (self, path, NQ_PURPOSE_PUZZLE, 0);
}

static void
open_answer (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nq_compat_choose_open_path (self, _ ("Open a Program’s Output"), read_either);
}

static void
open_puzzle (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nq_compat_choose_open_path (self, _ ("Open Puzzle"), read_puzzle);
}

static void
check_as_answer (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (self, "check.as-answer", NULL);
}

/* A board that is dragged out of the window, and let go too soon, is a picture. */
static gboolean
on_drop_offered (GtkDropTarget *target, GdkDrop *drop)
{
  return gdk_drop_get_drag (drop) == NULL &&
         choose_type (gdk_drop_get_formats (drop)) != G_TYPE_INVALID;
}

void
nq_check_page_add_intake (NqCheckPage *self, GtkApplicationWindow *window)
{
  static const GActionEntry actions[] = { { "paste", paste },
                                          { "open", open_answer },
                                          { "open-puzzle", open_puzzle },
                                          { "check-as-answer", check_as_answer } };
  static const NqKey keys[] = { { "<Control>v|<Shift>Insert", "win.paste" },
                                { "<Control>o", "win.open" },
                                { NULL } };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  nq_keys_bind (GTK_WIDGET (window), GTK_WIDGET (window), keys);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect (target, "accept", G_CALLBACK (on_drop_offered), NULL);
  g_signal_connect_object (target, "drop", G_CALLBACK (take_value), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
