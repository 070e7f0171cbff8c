#include "ui/nq-toast.h"

#include <math.h>

#define CURRENT_TOAST "nq-current-toast"
#define FILE_OFFER "nq-file-offer"

/* In pixels, between a toast and what it stays clear of. */
#define GAP 6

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

  if (root != NULL)
    g_object_get (root, "content", &content, NULL);
  if (content != NULL)
    g_object_unref (content);
  return content == NULL || ADW_IS_TOAST_OVERLAY (content) ? content
                                                           : gtk_widget_get_first_child (content);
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

/* The top of the highest control or text under @widget that @place would cover, or G_MAXFLOAT.
 * What scrolls can be moved out of the way, and a list may fill the window. */
static float
find_obstacle (GtkWidget *widget, GtkWidget *overlay, const graphene_rect_t *place)
{
  graphene_rect_t bounds;
  float top = G_MAXFLOAT;

  if (!gtk_widget_get_mapped (widget) || GTK_IS_NATIVE (widget) ||
      !gtk_widget_compute_bounds (widget, overlay, &bounds) ||
      !graphene_rect_intersection (&bounds, place, NULL))
    return top;
  if (GTK_IS_BUTTON (widget) || GTK_IS_RANGE (widget) || GTK_IS_EDITABLE (widget) ||
      GTK_IS_LABEL (widget) || gtk_widget_has_css_class (widget, "sentence"))
    return bounds.origin.y;
  if (GTK_IS_SCROLLED_WINDOW (widget) || GTK_IS_SCROLLBAR (widget))
    return top;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    top = MIN (top, find_obstacle (child, overlay, place));
  return top;
}

/* Lifts the toast that holds @title from the window's foot to the lowest place that is clear, if
 * there is one. */
static void
rise (GtkWidget *title)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (title, ADW_TYPE_TOAST_OVERLAY);
  GtkWidget *toast = title;
  graphene_rect_t place;
  float foot;

  if (!gtk_widget_get_mapped (title))
    return;
  while (gtk_widget_get_parent (toast) != overlay)
    toast = gtk_widget_get_parent (toast);
  if (!gtk_widget_compute_bounds (toast, overlay, &place))
    return;
  /* As it slides in, its bounds are off by a hair that depends on its margin. A margin that
   * followed that hair would never settle. */
  graphene_rect_init (&place, roundf (place.origin.x), 0, roundf (place.size.width),
                      roundf (place.size.height));
  foot = (float) gtk_widget_get_height (overlay) - GAP - place.size.height;
  for (place.origin.y = foot; place.origin.y > 0;)
    {
      float top = find_obstacle (adw_toast_overlay_get_child (ADW_TOAST_OVERLAY (overlay)), overlay,
                                 &place);

      if (top == G_MAXFLOAT)
        break;
      place.origin.y = top - GAP - place.size.height;
    }
  gtk_widget_set_margin_bottom (toast,
                                GAP + (place.origin.y > 0 ? (int) (foot - place.origin.y) : 0));
}

/* During the layout itself, a move would ask for another, and GTK allows a frame only four. */
static void
follow_layout (GtkWidget *title)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (title), "after-paint", G_CALLBACK (rise),
                           title, G_CONNECT_SWAPPED);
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
  g_signal_connect (adw_toast_get_custom_title (toast), "realize", G_CALLBACK (follow_layout),
                    NULL);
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
