#include "ui/learn/nq-split.h"

/* In pixels. */
#define SPACING 12
#define NARROW_SIDE 340

struct _NqSplit
{
  GtkBox parent_instance;

  double aspect;
  double share;
  int width;
  int height;
  guint resized_source;
};

G_DEFINE_FINAL_TYPE (NqSplit, nq_split, GTK_TYPE_BOX)

static guint resized_signal;

void
nq_split_set_shape (NqSplit *self, double aspect, double share)
{
  if (aspect == self->aspect && share == self->share)
    return;
  self->aspect = aspect;
  self->share = share;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

int
nq_split_get_room (NqSplit *self, double share)
{
  int width = self->width - SPACING;

  return MAX (width - MAX ((int) (share * width), NARROW_SIDE), width / 2);
}

static int
get_minimum (GtkWidget *child, GtkOrientation orientation)
{
  int minimum;

  gtk_widget_measure (child, orientation, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  int picture = get_minimum (gtk_widget_get_first_child (widget), orientation);
  int side = get_minimum (gtk_widget_get_last_child (widget), orientation);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? picture + SPACING + side : MAX (picture, side);
}

static void
announce_size (gpointer self)
{
  NQ_SPLIT (self)->resized_source = 0;
  g_signal_emit (self, resized_signal, 0);
}

static void
place (NqSplit *self, GtkWidget *child, int x, int width)
{
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    x = self->width - x - width;
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, 0, width, self->height }, -1);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqSplit *self = NQ_SPLIT (widget);
  GtkWidget *picture = gtk_widget_get_first_child (widget);
  GtkWidget *side = gtk_widget_get_last_child (widget);
  int wanted = MAX ((int) (height / self->aspect), (width - SPACING) / 2);

  /* No widget may be shown or hidden during a layout. */
  if ((width != self->width || height != self->height) && self->resized_source == 0)
    self->resized_source = g_idle_add_once (announce_size, self);
  self->width = width;
  self->height = height;

  if (!gtk_widget_get_visible (picture) || !gtk_widget_get_visible (side))
    {
      place (self, gtk_widget_get_visible (picture) ? picture : side, 0, width);
      return;
    }
  wanted = CLAMP (MIN (wanted, nq_split_get_room (self, self->share)),
                  get_minimum (picture, GTK_ORIENTATION_HORIZONTAL),
                  width - SPACING - get_minimum (side, GTK_ORIENTATION_HORIZONTAL));
  place (self, picture, 0, wanted);
  place (self, side, wanted + SPACING, width - wanted - SPACING);
}

static void
nq_split_unrealize (GtkWidget *widget)
{
  g_clear_handle_id (&NQ_SPLIT (widget)->resized_source, g_source_remove);
  GTK_WIDGET_CLASS (nq_split_parent_class)->unrealize (widget);
}

static void
nq_split_class_init (NqSplitClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unrealize = nq_split_unrealize;
  resized_signal = g_signal_new ("resized", NQ_TYPE_SPLIT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
nq_split_init (NqSplit *self)
{
  self->aspect = 1;
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
}
