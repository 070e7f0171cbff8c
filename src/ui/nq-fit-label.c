#include "ui/nq-fit-label.h"

#include "draw/nq-prose.h"
#include "ui/nq-settings.h"

#define MIN_SCALE 0.3
#define SHRINK 0.95

struct _NqFitLabel
{
  GtkWidget parent_instance;

  GtkWidget *label;
  int lines;
};

G_DEFINE_FINAL_TYPE (NqFitLabel, nq_fit_label, GTK_TYPE_WIDGET)

enum
{
  PROP_LABEL = 1,
  PROP_LINES,
  PROP_STYLE
};

static void
nq_fit_label_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  g_autoptr (PangoLayout) line = gtk_widget_create_pango_layout (widget, "X");

  pango_layout_get_pixel_size (line, NULL, minimum);
  *natural = *minimum *= NQ_FIT_LABEL (widget)->lines;
}

static void
nq_fit_label_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *label = NQ_FIT_LABEL (widget)->label;
  double scale = 1 / SHRINK;
  int narrowest;
  int needed;

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL, NULL, NULL);
  do
    {
      scale *= SHRINK;
      gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL, MAX ((int) (width / scale), narrowest),
                          &needed, NULL, NULL, NULL);
    }
  while (needed * scale > height + 1 && scale > MIN_SCALE);

  gtk_widget_allocate (
      label, MAX ((int) (width / scale), narrowest), MAX ((int) (height / scale), needed), -1,
      scale < SHRINK + 0.01 ? gsk_transform_scale (NULL, (float) scale, (float) scale) : NULL);
}

static void
update_attributes (NqFitLabel *self)
{
  NqLook look = nq_settings_get_look ();
  NqPalette palette = nq_look_get_palette (&look);
  g_autoptr (PangoAttrList) attributes =
      nq_prose_get_attributes (gtk_label_get_text (GTK_LABEL (self->label)), FALSE, &palette);

  gtk_label_set_attributes (GTK_LABEL (self->label), attributes);
}

static void
nq_fit_label_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, gtk_label_get_text (GTK_LABEL (NQ_FIT_LABEL (object)->label)));
}

static void
nq_fit_label_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqFitLabel *self = NQ_FIT_LABEL (object);

  if (id == PROP_LINES)
    self->lines = g_value_get_int (value);
  else if (id == PROP_STYLE)
    gtk_widget_set_css_classes (self->label, (const char *[]){ g_value_get_string (value), NULL });
  else
    {
      gtk_label_set_text (GTK_LABEL (self->label), g_value_get_string (value));
      update_attributes (self);
    }
}

static void
nq_fit_label_dispose (GObject *object)
{
  g_clear_pointer (&NQ_FIT_LABEL (object)->label, gtk_widget_unparent);
  G_OBJECT_CLASS (nq_fit_label_parent_class)->dispose (object);
}

static GtkSizeRequestMode
nq_fit_label_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
nq_fit_label_class_init (NqFitLabelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = nq_fit_label_get_property;
  object_class->set_property = nq_fit_label_set_property;
  object_class->dispose = nq_fit_label_dispose;
  widget_class->get_request_mode = nq_fit_label_get_request_mode;
  widget_class->measure = nq_fit_label_measure;
  widget_class->size_allocate = nq_fit_label_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  g_object_class_install_property (
      object_class, PROP_LABEL, g_param_spec_string ("label", NULL, NULL, "", G_PARAM_READWRITE));
  g_object_class_install_property (
      object_class, PROP_LINES,
      g_param_spec_int ("lines", NULL, NULL, 1, 9, 2, G_PARAM_WRITABLE | G_PARAM_CONSTRUCT));
  g_object_class_install_property (
      object_class, PROP_STYLE, g_param_spec_string ("style", NULL, NULL, NULL, G_PARAM_WRITABLE));
}

static void
nq_fit_label_init (NqFitLabel *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_set_parent (self->label, GTK_WIDGET (self));
  nq_settings_watch_look (G_CALLBACK (update_attributes), self);
}
