#include "ui/pen/nq-label-popover.h"

#include "ui/pen/nq-pen-holder.h"

struct _NqLabelPopover
{
  GtkPopover parent_instance;

  GtkEntry *label_entry;
};

G_DEFINE_FINAL_TYPE (NqLabelPopover, nq_label_popover, GTK_TYPE_POPOVER)

void
nq_label_popover_follow_pen (NqLabelPopover *self, const NqGeometry *geometry)
{
  NqPen *pen = nq_pen_find (self);
  NqSquare square = nq_pen_get_label_square (pen);
  NqRect box = nq_geometry_get_square (geometry, square);

  if (square.row < 0)
    {
      gtk_popover_popdown (GTK_POPOVER (self));
      return;
    }
  gtk_editable_set_text (GTK_EDITABLE (self->label_entry), nq_pen_get_label_text (pen));
  gtk_popover_set_pointing_to (
      GTK_POPOVER (self),
      &(GdkRectangle){ (int) box.x, (int) box.y, (int) box.width + 1, (int) (box.height / 2) + 1 });
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->label_entry));
}

static void
keep_text (NqLabelPopover *self)
{
  nq_pen_write (nq_pen_find (self), gtk_editable_get_text (GTK_EDITABLE (self->label_entry)));
}

static gboolean
on_key (NqLabelPopover *self, guint keyval)
{
  if (keyval != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  nq_pen_write (nq_pen_find (self), NULL);
  return GDK_EVENT_STOP;
}

static void
nq_label_popover_class_init (NqLabelPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/pen/nq-label-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, NqLabelPopover, label_entry);
  gtk_widget_class_bind_template_callback (widget_class, keep_text);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
nq_label_popover_init (NqLabelPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->label_entry, NQ_MAX_LABEL);
}
