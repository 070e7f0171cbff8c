#include "ui/solutions/nq-folding-panes.h"

#define SIDE_WIDTH 264
#define MIN_CONTENT_WIDTH 450

struct _NqFoldingPanes
{
  GtkWidget parent_instance;

  gboolean wants_side;
};

G_DEFINE_FINAL_TYPE (NqFoldingPanes, nq_folding_panes, GTK_TYPE_WIDGET)

static int
measure_least (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

/* The content is measured at its narrowest, where its text takes the most lines. */
static void
nq_folding_panes_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  GtkWidget *foot = gtk_widget_get_next_sibling (gtk_widget_get_first_child (widget));
  GtkWidget *content = gtk_widget_get_last_child (widget);
  int width = MAX (measure_least (content, GTK_ORIENTATION_HORIZONTAL, -1), MIN_CONTENT_WIDTH);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL
          ? width
          : measure_least (content, orientation, width) + measure_least (foot, orientation, width);
}

/* @box is as for left-to-right text. */
static void
place (GtkWidget *child, GtkAllocation box, int whole_width)
{
  if (gtk_widget_get_direction (gtk_widget_get_parent (child)) == GTK_TEXT_DIR_RTL)
    box.x = whole_width - box.x - box.width;
  gtk_widget_size_allocate (child, &box, -1);
}

static void
nq_folding_panes_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *side = gtk_widget_get_first_child (widget);
  GtkWidget *foot = gtk_widget_get_next_sibling (side);
  GtkWidget *separator = gtk_widget_get_next_sibling (foot);
  GtkWidget *content = gtk_widget_get_last_child (widget);
  int side_width = MAX (MAX (measure_least (side, GTK_ORIENTATION_HORIZONTAL, -1),
                             measure_least (foot, GTK_ORIENTATION_HORIZONTAL, -1)),
                        SIDE_WIDTH);
  int line = measure_least (separator, GTK_ORIENTATION_HORIZONTAL, -1);
  int rest = width - side_width - line;
  gboolean shows_side = NQ_FOLDING_PANES (widget)->wants_side &&
                        rest >= measure_least (widget, GTK_ORIENTATION_HORIZONTAL, -1);
  int foot_width = shows_side ? side_width : width;
  int above_foot = height - measure_least (foot, GTK_ORIENTATION_VERTICAL, foot_width);

  gtk_widget_set_child_visible (side, shows_side);
  gtk_widget_set_child_visible (separator, shows_side);
  if (gtk_widget_get_visible (foot))
    place (foot, (GtkAllocation){ 0, above_foot, foot_width, height - above_foot }, width);
  if (shows_side)
    {
      place (side, (GtkAllocation){ 0, 0, side_width, above_foot }, width);
      place (separator, (GtkAllocation){ side_width, 0, line, height }, width);
      place (content, (GtkAllocation){ width - rest, 0, rest, height }, width);
    }
  else
    place (content, (GtkAllocation){ 0, 0, width, above_foot }, width);
}

static void
nq_folding_panes_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NQ_FOLDING_PANES (object)->wants_side = g_value_get_boolean (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
nq_folding_panes_dispose (GObject *object)
{
  for (GtkWidget *pane; (pane = gtk_widget_get_last_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (pane);
  G_OBJECT_CLASS (nq_folding_panes_parent_class)->dispose (object);
}

static void
nq_folding_panes_class_init (NqFoldingPanesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = nq_folding_panes_set_property;
  object_class->dispose = nq_folding_panes_dispose;
  GTK_WIDGET_CLASS (klass)->measure = nq_folding_panes_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = nq_folding_panes_size_allocate;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boolean ("wants-side", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
nq_folding_panes_init (NqFoldingPanes *self)
{
}
