#include "ui/nq-first-fit.h"

struct _NqFirstFit
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (NqFirstFit, nq_first_fit, GTK_TYPE_BOX)

static int
get_natural_width (GtkWidget *widget)
{
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
  return natural;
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
  *minimum = *natural = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least;
      int wanted;

      gtk_widget_measure (child, orientation, -1, &least, &wanted, NULL, NULL);
      *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? least : MAX (*minimum, least);
      *natural = MAX (*natural, wanted);
    }
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *shown = gtk_widget_get_first_child (widget);
  int own_width;

  while (shown != gtk_widget_get_last_child (widget) && get_natural_width (shown) > width)
    shown = gtk_widget_get_next_sibling (shown);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_child_visible (child, child == shown);
  own_width = MIN (get_natural_width (shown), width);
  gtk_widget_size_allocate (shown,
                            &(GtkAllocation){ (width - own_width) / 2, 0, own_width, height }, -1);
}

static void
nq_first_fit_class_init (NqFirstFitClass *klass)
{
}

static void
nq_first_fit_init (NqFirstFit *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
}
