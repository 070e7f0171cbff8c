#include "config.h"

#include "ui/solutions/nq-chip-row.h"

#include "ui/nq-settings.h"

#include <glib/gi18n.h>

#define SPACING 6

/* More than the widest window shows. A puzzle from Practice may have hundreds of blocks. */
#define MAX_CHIPS 16

struct _NqChipRow
{
  NqSolutionsPart parent_instance;

  GtkWidget *show_all;
  GtkWidget *more;

  GPtrArray *chips;
  GMenu *menu; /* an item for every chosen square */
};

G_DEFINE_FINAL_TYPE (NqChipRow, nq_chip_row, NQ_TYPE_SOLUTIONS_PART)

static void
add_chip (NqChipRow *self, const char *text, GVariant *square)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/nqueens/solutions/nq-chip.ui");
  GtkWidget *chip = GTK_WIDGET (gtk_builder_get_object (builder, "chip"));
  /* Translators: %s is a choice, such as “Queen on (0, 3)”. */
  g_autofree char *name = g_strdup_printf (_ ("Remove “%s”"), text);

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "text")), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (chip), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_object_set (chip, "action-target", square, "action-name", "solutions.let-go", "tooltip-text",
                name, NULL);
  gtk_widget_insert_before (chip, GTK_WIDGET (self), self->show_all);
  g_ptr_array_add (self->chips, chip);
}

static void
add_choice (NqChipRow *self, const NqScope *scope, NqSquare square)
{
  NqLabel name =
      nq_coordinates_name_square (nq_settings_get_look ().coordinates, scope->puzzle.size, square);
  /* Translators: %s is a square, such as “(0, 3)”. */
  g_autofree char *text =
      g_strdup_printf (nq_scope_get_rule (scope, square) == NQ_SQUARE_PINNED ? _ ("Queen on %s")
                                                                             : _ ("No queen on %s"),
                       name.text);
  g_autoptr (GVariant) target =
      g_variant_ref_sink (g_variant_new ("(ii)", square.row, square.column));
  g_autoptr (GMenuItem) item = g_menu_item_new (text, NULL);

  g_menu_item_set_action_and_target_value (item, "solutions.let-go", target);
  g_menu_append_item (self->menu, item);
  if (self->chips->len < MAX_CHIPS)
    add_chip (self, text, target);
}

static void
show_choices (NqChipRow *self)
{
  const NqScope *scope =
      nq_solutions_get_scope (nq_solutions_part_get_model (NQ_SOLUTIONS_PART (self)));

  g_ptr_array_set_size (self->chips, 0);
  g_object_unref (self->menu);
  self->menu = g_menu_new ();
  NQ_FOR_EACH_SQUARE (queen, scope->puzzle.queens, scope->puzzle.size)
    add_choice (self, scope, queen);
  NQ_FOR_EACH_SQUARE (block, scope->puzzle.blocks, scope->puzzle.size)
    add_choice (self, scope, block);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
make_menu (GtkMenuButton *button, gpointer row)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("Show A_ll"), "solutions.show-all");
  g_menu_append_section (menu, _ ("Remove"), G_MENU_MODEL (NQ_CHIP_ROW (row)->menu));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static int
measure_width (GtkWidget *child)
{
  int width;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  return width;
}

static void
nq_chip_row_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  gtk_widget_measure (NQ_CHIP_ROW (widget)->more, orientation, -1, minimum, natural, NULL, NULL);
}

/* Puts @child at @x if it @is_shown, and returns where the next one starts. */
static int
place (GtkWidget *child, gboolean is_shown, int x, GtkAllocation row)
{
  int width = measure_width (child);
  gboolean is_mirrored = gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL;

  gtk_widget_set_child_visible (child, is_shown);
  if (!is_shown)
    return x;
  gtk_widget_size_allocate (
      child, &(GtkAllocation){ is_mirrored ? row.width - x - width : x, 0, width, row.height }, -1);
  return x + width + SPACING;
}

static void
nq_chip_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqChipRow *self = NQ_CHIP_ROW (widget);
  GtkAllocation row = { 0, 0, width, height };
  int needed = measure_width (self->show_all);
  gboolean all_fit;
  gboolean fits = TRUE;
  int x = 0;

  for (guint i = 0; i < self->chips->len; i++)
    needed += measure_width (self->chips->pdata[i]) + SPACING;
  all_fit = needed <= width && self->chips->len < MAX_CHIPS;

  for (guint i = 0; i < self->chips->len; i++)
    {
      fits &=
          x + measure_width (self->chips->pdata[i]) + SPACING + measure_width (self->more) <= width;
      x = place (self->chips->pdata[i], fits, x, row);
    }
  place (self->show_all, self->chips->len > 0 && all_fit, x, row);
  place (self->more, self->chips->len > 0 && !all_fit, x, row);
}

static void
nq_chip_row_set_up (NqSolutionsPart *part, NqSolutions *model)
{
  g_signal_connect_object (model, "notify::scope", G_CALLBACK (show_choices), part,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_settings_get (), "changed::coordinates", G_CALLBACK (show_choices),
                           part, G_CONNECT_SWAPPED);
}

static void
nq_chip_row_dispose (GObject *object)
{
  NqChipRow *self = NQ_CHIP_ROW (object);

  g_clear_pointer (&self->chips, g_ptr_array_unref);
  g_clear_object (&self->menu);
  gtk_widget_dispose_template (GTK_WIDGET (self), NQ_TYPE_CHIP_ROW);
  G_OBJECT_CLASS (nq_chip_row_parent_class)->dispose (object);
}

static void
nq_chip_row_class_init (NqChipRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_chip_row_dispose;
  NQ_SOLUTIONS_PART_CLASS (klass)->set_up = nq_chip_row_set_up;
  widget_class->measure = nq_chip_row_measure;
  widget_class->size_allocate = nq_chip_row_size_allocate;

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/solutions/nq-chip-row.ui");
  gtk_widget_class_bind_template_child (widget_class, NqChipRow, show_all);
  gtk_widget_class_bind_template_child (widget_class, NqChipRow, more);
}

static void
nq_chip_row_init (NqChipRow *self)
{
  self->chips = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->menu = g_menu_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_set_parent (self->show_all, GTK_WIDGET (self));
  gtk_widget_set_parent (self->more, GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->more), make_menu, self, NULL);
}
