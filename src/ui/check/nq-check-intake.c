#include "ui/check/nq-check-intake.h"

#include "model/lesson/nq-stored-lesson.h"
#include "ui/nq-actions.h"
#include "ui/nq-files.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

#define URI_LIST "text/uri-list"

void
nq_check_intake_open_files (NqCheckPage *page, const char *const *paths, int size)
{
  const char *const *other = paths;

  while (*other != NULL && nq_path_is_lesson (*other))
    other++;
  if (*other != NULL)
    {
      nq_check_page_submit (page, nq_submission_new_for_files (paths, NQ_PURPOSE_EITHER, size));
      return;
    }
  if (paths[1] != NULL)
    nq_toast (page, _ ("Only one lesson can be open at a time"));
  gtk_widget_activate_action (GTK_WIDGET (page), "win.open-lesson-file", "^ay", paths[0]);
}

static void
take_files (NqCheckPage *page, const GSList *files)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (; files != NULL && g_file_peek_path (files->data) != NULL; files = files->next)
    g_ptr_array_add (paths, (gpointer) g_file_peek_path (files->data));
  if (files != NULL || paths->len == 0)
    nq_toast (GTK_WIDGET (page), _ ("That is not a file on this computer"));
  else
    nq_check_intake_open_files (page, (const char *const *) paths->pdata, 0);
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

/* A paste or a drop that is being read. */
typedef struct
{
  NqCheckPage *page;
  GdkDrop *drop; /* NULL for the clipboard */
} Transfer;

/* @value is a text, a list of files, or NULL if it could not be read. */
static void
finish (Transfer *transfer, const GValue *value)
{
  g_autoptr (NqCheckPage) page = transfer->page;
  g_autoptr (GdkDrop) drop = transfer->drop;

  g_free (transfer);
  if (drop != NULL)
    gdk_drop_finish (drop, value != NULL ? GDK_ACTION_COPY : 0);
  if (gtk_widget_get_root (GTK_WIDGET (page)) == NULL)
    return;

  if (value == NULL)
    nq_toast (GTK_WIDGET (page),
              _ ("The other application did not hand that over. Try again, or press Ctrl+O."));
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    nq_check_page_submit (page, nq_submission_new_for_text (g_value_get_string (value)));
  else
    take_files (page, G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL);
}

static void
on_uris_parsed (GObject *source, GAsyncResult *result, gpointer transfer)
{
  g_auto (GValue) files = G_VALUE_INIT;

  g_value_init (&files, GDK_TYPE_FILE_LIST);
  finish (transfer, gdk_content_deserialize_finish (result, &files, NULL) ? &files : NULL);
}

static void
on_uris_opened (GObject *source, GAsyncResult *result, gpointer transfer)
{
  const char *type;
  g_autoptr (GInputStream) stream =
      GDK_IS_DROP (source)
          ? gdk_drop_read_finish (GDK_DROP (source), result, &type, NULL)
          : gdk_clipboard_read_finish (GDK_CLIPBOARD (source), result, &type, NULL);

  if (stream != NULL)
    gdk_content_deserialize_async (stream, URI_LIST, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL,
                                   on_uris_parsed, transfer);
  else
    finish (transfer, NULL);
}

/* GTK asks for files through the portal, which a sandbox needs. Before version 1.18.2 that refuses
 * a folder, and then the plain list of addresses is the way. */
static void
on_value_read (GObject *source, GAsyncResult *result, gpointer transfer)
{
  const char *types[] = { URI_LIST, NULL };
  const GValue *value =
      GDK_IS_DROP (source) ? gdk_drop_read_value_finish (GDK_DROP (source), result, NULL)
                           : gdk_clipboard_read_value_finish (GDK_CLIPBOARD (source), result, NULL);

  if (value != NULL)
    finish (transfer, value);
  else if (GDK_IS_DROP (source))
    gdk_drop_read_async (GDK_DROP (source), types, G_PRIORITY_DEFAULT, NULL, on_uris_opened,
                         transfer);
  else
    gdk_clipboard_read_async (GDK_CLIPBOARD (source), types, G_PRIORITY_DEFAULT, NULL,
                              on_uris_opened, transfer);
}

static Transfer *
transfer_new (NqCheckPage *page, GdkDrop *drop)
{
  Transfer transfer = { g_object_ref (page), drop != NULL ? g_object_ref (drop) : NULL };

  return g_memdup2 (&transfer, sizeof transfer);
}

static void
paste (NqCheckPage *page)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (page));
  GType type = choose_type (gdk_clipboard_get_formats (clipboard));

  if (type != G_TYPE_INVALID)
    gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_value_read,
                                    transfer_new (page, NULL));
  else
    nq_toast (GTK_WIDGET (page),
              _ ("The clipboard has no text. Copy your program’s output first."));
}

static gboolean
on_dropped (NqCheckPage *page, GdkDrop *drop)
{
  gdk_drop_read_value_async (drop, choose_type (gdk_drop_get_formats (drop)), G_PRIORITY_DEFAULT,
                             NULL, on_value_read, transfer_new (page, drop));
  return TRUE;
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
  nq_files_choose_several (page, _ ("Open a Lesson or a Program’s Output"), FALSE,
                           (NqFilesFunc) take_files);
}

static void
open_folder (NqCheckPage *page)
{
  nq_files_choose_several (page, _ ("Check a Class’s Folder"), TRUE, (NqFilesFunc) take_files);
}

static void
open_puzzle (NqCheckPage *page)
{
  nq_files_choose_open_path (GTK_WIDGET (page), _ ("Open Puzzle"), (NqPathFunc) read_puzzle);
}

static void
check_as_answer (NqCheckPage *page)
{
  gtk_widget_activate_action (GTK_WIDGET (page), "check.as-answer", NULL);
}

/* A drag that began in this program is a picture of a board, and is not to be checked. */
static gboolean
on_drop_offered (GtkDropTargetAsync *target, GdkDrop *drop)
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
  GtkDropTargetAsync *target = gtk_drop_target_async_new (NULL, GDK_ACTION_COPY);

  nq_actions_add (G_ACTION_MAP (window), page, actions);

  g_signal_connect (target, "accept", G_CALLBACK (on_drop_offered), NULL);
  g_signal_connect_object (target, "drop", G_CALLBACK (on_dropped), page, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
