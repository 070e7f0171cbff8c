#include "ui/check/nq-check-intake.h"

#include "ui/nq-actions.h"
#include "ui/nq-compat.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

static void
take_files (NqCheckPage *page, const GSList *files)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (; files != NULL && g_file_peek_path (files->data) != NULL; files = files->next)
    g_ptr_array_add (paths, (gpointer) g_file_peek_path (files->data));
  if (files != NULL || paths->len == 0)
    nq_toast (GTK_WIDGET (page), _ ("That is not a file on this computer"));
  else
    nq_check_page_submit (page, nq_submission_new_for_files ((const char *const *) paths->pdata,
                                                             NQ_PURPOSE_EITHER, 0));
}

/* @value is a text, or a list of files. */
static gboolean
take_value (NqCheckPage *page, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    nq_check_page_submit (page, nq_submission_new_for_text (g_value_get_string (value)));
  else
    take_files (page, G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL);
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
say_clipboard_is_empty (NqCheckPage *page)
{
  nq_toast (GTK_WIDGET (page), _ ("The clipboard has no text. Copy your program’s output first."));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (NqCheckPage) page = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (GTK_WIDGET (page)) == NULL)
    return;
  if (value != NULL)
    take_value (page, value);
  else
    say_clipboard_is_empty (page);
}

static void
paste (NqCheckPage *page)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (page));
  GType type = choose_type (gdk_clipboard_get_formats (clipboard));

  if (type != G_TYPE_INVALID)
    gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_pasted,
                                    g_object_ref (page));
  else
    say_clipboard_is_empty (page);
}

static void
read_puzzle (NqCheckPage *page, const char *path)
{
  nq_check_page_submit (
      page, nq_submission_new_for_files ((const char *[]){ path, NULL }, NQ_PURPOSE_PUZZLE, 0));
}

static void
open_answer (NqCheckPage *page)
{
  nq_compat_choose_files (page, _ ("Open a Program’s Output"), FALSE, (NqFilesFunc) take_files);
}

static void
open_folder (NqCheckPage *page)
{
  nq_compat_choose_files (page, _ ("Check a Class’s Folder"), TRUE, (NqFilesFunc) take_files);
}

static void
open_puzzle (NqCheckPage *page)
{
  nq_compat_choose_open_path (GTK_WIDGET (page), _ ("Open Puzzle"), (NqPathFunc) read_puzzle);
}

static void
check_as_answer (NqCheckPage *page)
{
  gtk_widget_activate_action (GTK_WIDGET (page), "check.as-answer", NULL);
}

/* A drag that began in this program is a picture of a board, and is not to be checked. */
static gboolean
on_drop_offered (GtkDropTarget *target, GdkDrop *drop)
{
  return gdk_drop_get_drag (drop) == NULL &&
         choose_type (gdk_drop_get_formats (drop)) != G_TYPE_INVALID;
}

void
nq_check_intake_add (GtkApplicationWindow *window, NqCheckPage *page)
{
  static const NqAction actions[] = {
    NQ_ACTION ("paste", paste, NULL),
    NQ_ACTION ("open", open_answer, NULL),
    NQ_ACTION ("open-folder", open_folder, NULL),
    NQ_ACTION ("open-puzzle", open_puzzle, NULL),
    NQ_ACTION ("check-as-answer", check_as_answer, NULL),
    { NULL },
  };
  static const NqKey keys[] = { { "<Control>v|<Shift>Insert", "win.paste" },
                                { "<Control>o", "win.open" },
                                { "<Control><Shift>o", "win.open-folder" },
                                { NULL } };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  nq_actions_add (G_ACTION_MAP (window), page, actions);
  nq_keys_bind (GTK_WIDGET (window), GTK_WIDGET (window), keys);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect (target, "accept", G_CALLBACK (on_drop_offered), NULL);
  g_signal_connect_object (target, "drop", G_CALLBACK (take_value), page, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
