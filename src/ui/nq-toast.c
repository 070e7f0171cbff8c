#include "ui/nq-toast.h"

#define CURRENT_TOAST "nq-current-toast"
#define PAGES_OVERLAY "nq-toast-overlay"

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
  return content;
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

/* libadwaita 1.2 crashes if a toast is dismissed while it slides in. So the one that is showing
 * is never replaced: it is rewritten, and adding it again restarts its time. */
static AdwToast *
ensure_toast (GtkWidget *overlay)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), CURRENT_TOAST);

  if (toast != NULL)
    return g_object_ref (toast);

  /* A toast's own title is markup, and is cut short where a label of ours wraps. */
  toast = g_object_new (ADW_TYPE_TOAST, NULL);
  adw_toast_set_custom_title (toast, g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode",
                                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 70,
                                                   "css-classes",
                                                   (const char *[]){ "heading", NULL }, NULL));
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
  gtk_label_set_text (GTK_LABEL (adw_toast_get_custom_title (toast)), text);
  g_object_set (toast, "button-label", label, "action-name", action, "timeout",
                label != NULL ? 8 : 2 + (guint) g_utf8_strlen (text, -1) / 25, NULL);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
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

  return toast != NULL ? gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast))) : NULL;
}
