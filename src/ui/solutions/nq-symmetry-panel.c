#include "config.h"

#include "ui/solutions/nq-symmetry-panel.h"

#include "text/nq-describe.h"
#include "text/nq-number.h"
#include "ui/nq-settings.h"
#include "ui/nq-thumbnail.h"
#include "ui/pen/nq-pen-holder.h"

#include <glib/gi18n.h>

typedef struct
{
  NqSymmetryPanel *panel;
  NqSymmetry symmetry;
  GtkWidget *button;
  GtkWidget *thumbnail;
  GtkLabel *label;
} Image;

struct _NqSymmetryPanel
{
  NqSolutionsPart parent_instance;

  GtkBox *strip;
  Image images[NQ_N_SYMMETRIES];
};

G_DEFINE_FINAL_TYPE (NqSymmetryPanel, nq_symmetry_panel, NQ_TYPE_SOLUTIONS_PART)

/* Short enough to stand under a thumbnail. */
static const char *const short_names[] = {
  [NQ_SYMMETRY_IDENTITY] = N_ ("As It Is"),    [NQ_SYMMETRY_TURN_RIGHT] = N_ ("Turn Right"),
  [NQ_SYMMETRY_HALF_TURN] = N_ ("Half Turn"),  [NQ_SYMMETRY_TURN_LEFT] = N_ ("Turn Left"),
  [NQ_SYMMETRY_FLIP_SIDEWAYS] = N_ ("Flip ↔"), [NQ_SYMMETRY_FLIP_UPSIDE_DOWN] = N_ ("Flip ↕"),
  [NQ_SYMMETRY_FLIP_FALLING] = N_ ("Flip ↘"),  [NQ_SYMMETRY_FLIP_RISING] = N_ ("Flip ↗"),
};

static void
set_number (Image *image, guint64 number)
{
  const char *change = nq_describe_symmetry (image->symmetry);
  /* Translators: as in “Turned Right: Solution 37”. */
  g_autofree char *name =
      number > 0 ? g_strdup_printf (_ ("%s: Solution %s"), change, nq_number (number).text)
                 : g_strdup (change);

  gtk_label_set_text (image->label, number > 0 ? nq_number (number).text : "");
  gtk_widget_set_tooltip_text (image->button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (image->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

static NqSymmetryImages *
get_images (NqSymmetryPanel *self)
{
  return nq_solutions_get_images (nq_solutions_part_get_model (NQ_SOLUTIONS_PART (self)));
}

static void
show_numbers (NqSymmetryPanel *self)
{
  for (int i = 0; i < NQ_N_SYMMETRIES; i++)
    set_number (&self->images[i], nq_symmetry_images_get_numbers (get_images (self))[i]);
}

static void
draw_image (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Image *image = data;
  NqSolution solution = nq_symmetry_map_solution (
      image->symmetry, nq_symmetry_images_get_solution (get_images (image->panel)));
  NqPosition position = nq_position_from_solution (&solution);

  if (position.size > 0)
    nq_thumbnail_draw (area, cr, &position);
}

static void
on_image_clicked (Image *image)
{
  nq_pen_turn (nq_pen_find (image->panel), image->symmetry);
  nq_solutions_choose_image (nq_solutions_part_get_model (NQ_SOLUTIONS_PART (image->panel)),
                             image->symmetry);
}

/* A presentation's larger labels need the room. */
static int
choose_width (NqSymmetryPanel *self, gboolean is_presenting)
{
  return is_presenting ? 1400 : 760;
}

static void
on_mapping_changed (NqSymmetryPanel *self)
{
  nq_symmetry_images_set_on_show (get_images (self), gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
nq_symmetry_panel_set_up (NqSolutionsPart *part, NqSolutions *model)
{
  NqSymmetryPanel *self = NQ_SYMMETRY_PANEL (part);

  g_signal_connect_object (get_images (self), "notify::numbers", G_CALLBACK (show_numbers), self,
                           G_CONNECT_SWAPPED);
  for (int i = 0; i < NQ_N_SYMMETRIES; i++)
    g_signal_connect_object (get_images (self), "notify::solution",
                             G_CALLBACK (gtk_widget_queue_draw), self->images[i].thumbnail,
                             G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (on_mapping_changed), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_mapping_changed), NULL);
}

static void
nq_symmetry_panel_class_init (NqSymmetryPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_SOLUTIONS_PART_CLASS (klass)->set_up = nq_symmetry_panel_set_up;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/solutions/nq-symmetry-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSymmetryPanel, strip);
  gtk_widget_class_bind_template_callback (widget_class, choose_width);
}

static void
nq_symmetry_panel_init (NqSymmetryPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (NqSymmetry symmetry = 0; symmetry < NQ_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (GtkBuilder) builder =
          gtk_builder_new_from_resource ("/nqueens/solutions/nq-symmetry-image.ui");
      Image *image = &self->images[symmetry];

      *image = (Image){ self, symmetry, GTK_WIDGET (gtk_builder_get_object (builder, "button")),
                        GTK_WIDGET (gtk_builder_get_object (builder, "thumbnail")),
                        GTK_LABEL (gtk_builder_get_object (builder, "label")) };
      gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "name")),
                          _ (short_names[symmetry]));
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (image->thumbnail), draw_image, image, NULL);
      nq_settings_watch_look (G_CALLBACK (gtk_widget_queue_draw), image->thumbnail);
      g_signal_connect_swapped (image->button, "clicked", G_CALLBACK (on_image_clicked), image);
      gtk_box_append (self->strip, image->button);
    }
}
