#include "ui/check/nq-board-row.h"

#include "ui/nq-settings.h"
#include "ui/nq-thumbnail.h"

#include <glib/gi18n.h>

struct _NqBoardRow
{
  GtkBox parent_instance;

  GtkDrawingArea *thumbnail;
  GtkInscription *title;
  GtkInscription *verdict;

  NqPosition position;
};

G_DEFINE_FINAL_TYPE (NqBoardRow, nq_board_row, GTK_TYPE_BOX)

void
nq_board_row_show (NqBoardRow *self, const NqListedBoard *listed)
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

  self->position = listed->board.position;
  gtk_inscription_set_text (self->title, listed->title);
  gtk_inscription_set_text (self->verdict,
                            listed->is_missing ? _ ("Missing") : _ (verdicts[listed->fault]));
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->verdict),
      (const char *[]){ "caption", listed->fault != NQ_FAULT_NONE ? "error" : "dimmed", NULL });
  gtk_widget_queue_draw (GTK_WIDGET (self->thumbnail));
}

static void
nq_board_row_class_init (NqBoardRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/check/nq-board-row.ui");
  gtk_widget_class_bind_template_child (widget_class, NqBoardRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, NqBoardRow, title);
  gtk_widget_class_bind_template_child (widget_class, NqBoardRow, verdict);
}

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer position)
{
  nq_thumbnail_draw (area, cr, position);
}

static void
nq_board_row_init (NqBoardRow *self)
{
  self->position.size = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->thumbnail, draw_thumbnail, &self->position, NULL);
  nq_settings_watch_look (G_CALLBACK (gtk_widget_queue_draw), self->thumbnail);
}
