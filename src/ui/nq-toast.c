#include "ui/nq-toast.h"

#define CURRENT_TOAST "nq-current-toast"
#define PAGES_OVERLAY "nq-toast-overlay"
#define FILE_OFFER "nq-file-offer"

typedef struct
{
  GtkWidget *overlay;
  NqFileButton buttons[2];
  char path[];
} FileOffer;

/* A window's overlay is its content, or the first part of that. */
static GtkWidget *
find_overlay (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *content = NULL;

  if (root != NULL && g_object_get_data (G_OBJECT (root), PAGES_OVERLAY) != NULL)
    return g_object_get_data (G_OBJECT (root), PAGES_OVERLAY);
  if (root != NULL)
    g_object_get (root, "content", &content, NULL);
  if (content != NULL)
    g_object_unref (content);
  return content == NULL || ADW_IS_TOAST_OVERLAY (content) ? content
                                                           : gtk_widget_get_first_child (content);
}

static void
on_mapped_or_not (GtkWidget *overlay)
{
  g_object_set_data (G_OBJECT (gtk_widget_get_root (overlay)), PAGES_OVERLAY,
                     gtk_widget_get_mapped (overlay) ? overlay : NULL);
}

void
nq_toast_use_overlay (AdwToastOverlay *overlay)
{
  g_signal_connect_after (overlay, "map", G_CALLBACK (on_mapped_or_not), NULL);
  g_signal_connect_after (overlay, "unmap", G_CALLBACK (on_mapped_or_not), NULL);
}

static void
forget (AdwToast *toast, GObject *overlay)
{
  if (g_object_get_data (overlay, CURRENT_TOAST) == toast)
    g_object_set_data (overlay, CURRENT_TOAST, NULL);
}

static GtkLabel *
get_label (AdwToast *toast)
{
  return GTK_LABEL (gtk_widget_get_first_child (adw_toast_get_custom_title (toast)));
}

/* A toast has one button, so its title holds another. */
static GtkWidget *
get_extra_button (AdwToast *toast)
{
  return gtk_widget_get_last_child (adw_toast_get_custom_title (toast));
}

static void
take_offer (AdwToast *toast, int button)
{
  const FileOffer *offer = g_object_get_data (G_OBJECT (toast), FILE_OFFER);

  if (offer != NULL)
    offer->buttons[button].func (offer->overlay, offer->path);
}

static void
on_extra_button_clicked (AdwToast *toast)
{
  take_offer (toast, 0);
}

static void
on_button_clicked (AdwToast *toast)
{
  take_offer (toast, 1);
}

/* libadwaita 1.2 crashes if a toast is dismissed while it slides in. So the one that is showing
 * is never replaced: it is rewritten, and adding it again restarts its time. */
static AdwToast *
ensure_toast (GtkWidget *overlay)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), CURRENT_TOAST);
  g_autoptr (GtkBuilder) builder = NULL;

  if (toast != NULL)
    return g_object_ref (toast);

  /* A toast's own title is markup, and is cut short where a label of ours wraps. */
  builder = gtk_builder_new_from_resource ("/nqueens/nq-toast.ui");
  toast = g_object_new (ADW_TYPE_TOAST, "custom-title",
                        gtk_builder_get_object (builder, "toast_title"), NULL);
  g_signal_connect_object (get_extra_button (toast), "clicked",
                           G_CALLBACK (on_extra_button_clicked), toast, G_CONNECT_SWAPPED);
  g_signal_connect (toast, "button-clicked", G_CALLBACK (on_button_clicked), NULL);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget), overlay, 0);
  g_object_set_data (G_OBJECT (overlay), CURRENT_TOAST, toast);
  return toast;
}

void
nq_toast_dismiss (gpointer widget)
{
  GtkWidget *overlay = find_overlay (widget);
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), CURRENT_TOAST);

  if (toast == NULL)
    return;
  adw_toast_set_timeout (toast, 1);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), g_object_ref (toast));
}

void
nq_toast_with_button (gpointer widget, const char *text, const char *label, const char *action)
{
  GtkWidget *overlay = find_overlay (widget);
  AdwToast *toast;

  if (overlay == NULL)
    return;
  toast = ensure_toast (overlay);
  gtk_label_set_text (get_label (toast), text);
  gtk_widget_set_visible (get_extra_button (toast), FALSE);
  g_object_set_data (G_OBJECT (toast), FILE_OFFER, NULL);
  g_object_set (toast, "button-label", label, "action-name", action, "timeout",
                label != NULL ? 8 : 2 + (guint) g_utf8_strlen (text, -1) / 25, NULL);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

void
nq_toast_about_file (gpointer widget,
                     const char *text,
                     const char *path,
                     NqFileButton first,
                     NqFileButton second)
{
  GtkWidget *overlay = find_overlay (widget);
  gsize length = strlen (path) + 1;
  FileOffer *offer;
  AdwToast *toast;

  if (overlay == NULL)
    return;
  nq_toast_with_button (widget, text, second.label, NULL);
  toast = g_object_get_data (G_OBJECT (overlay), CURRENT_TOAST);
  g_object_set (get_extra_button (toast), "label", first.label, "visible", TRUE, NULL);

  offer = g_malloc (sizeof *offer + length);
  *offer = (FileOffer){ overlay, { first, second } };
  memcpy (offer->path, path, length);
  g_object_set_data_full (G_OBJECT (toast), FILE_OFFER, offer, g_free);
}

void
nq_toast (gpointer widget, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  nq_toast_with_button (widget, text, NULL, NULL);
}

const char *
nq_toast_get_text (gpointer widget)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (find_overlay (widget)), CURRENT_TOAST);

  return toast != NULL ? gtk_label_get_text (get_label (toast)) : NULL;
}
