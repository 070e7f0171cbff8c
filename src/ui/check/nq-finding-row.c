#include "ui/check/nq-finding-row.h"

#include "ui/nq-settings.h"
#include "ui/nq-thumbnail.h"

#include <glib/gi18n.h>

struct _NqFindingRow
{
  GtkBox parent_instance;

  GtkDrawingArea *thumbnail;
  GtkInscription *title;
  GtkInscription *verdict;

  NqPosition position;
};

G_DEFINE_FINAL_TYPE (NqFindingRow, nq_finding_row, GTK_TYPE_BOX)

void
nq_finding_row_show (NqFindingRow *self, const NqFinding *finding)
{
  static const char *const verdicts[] = {
    [NQ_FAULT_NONE] = N_ ("Right"),
    [NQ_FAULT_SIZE] = N_ ("Wrong size"),
    [NQ_FAULT_SHAPE] = N_ ("Wrong shape"),
    [NQ_FAULT_TOO_FEW] = N_ ("Too few queens"),
    [NQ_FAULT_TOO_MANY] = N_ ("Too many queens"),
    [NQ_FAULT_ATTACK] = N_ ("Queens attack each other"),
    [NQ_FAULT_REPEAT] = N_ ("Repeat"),
  };

  self->position = finding->board.position;
  gtk_inscription_set_text (self->title, finding->title);
  gtk_inscription_set_text (self->verdict,
                            finding->is_missing ? _ ("Missing") : _ (verdicts[finding->fault]));
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->verdict),
      (const char *[]){ "caption", finding->fault != NQ_FAULT_NONE ? "error" : "dim-label", NULL });
  gtk_widget_queue_draw (GTK_WIDGET (self->thumbnail));
}

static void
nq_finding_row_class_init (NqFindingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/check/nq-finding-row.ui");
  gtk_widget_class_bind_template_child (widget_class, NqFindingRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, NqFindingRow, title);
  gtk_widget_class_bind_template_child (widget_class, NqFindingRow, verdict);
}

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer position)
{
  nq_thumbnail_draw (area, cr, position);
}

static void
nq_finding_row_init (NqFindingRow *self)
{
  self->position.size = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->thumbnail, draw_thumbnail, &self->position, NULL);
  nq_settings_watch_look (G_CALLBACK (gtk_widget_queue_draw), self->thumbnail);
}
