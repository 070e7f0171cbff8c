#include "ui/learn/nq-tree-panel.h"

#include "draw/nq-tree-painter.h"
#include "ui/nq-settings.h"

#include <math.h>

#define MIN_PITCH 22.0
#define MAX_PITCH 44.0
#define LEVEL_RATIO 1.45

struct _NqTreePanel
{
  NqPanel parent_instance;

  GtkDrawingArea *map;
  NqTree *tree;
};

G_DEFINE_FINAL_TYPE (NqTreePanel, nq_tree_panel, NQ_TYPE_PANEL)

/* How the tree lies in the panel. */
typedef struct
{
  NqPoint pitch;
  NqPoint origin;
} View;

/* Centres a tree that fits. One that does not is moved to keep @focus in the middle. */
static double
place (double extent, double room, double focus)
{
  return extent <= room ? (room - extent) / 2 : CLAMP (room / 2 - focus, room - extent, 0);
}

static View
get_view (NqTreePanel *self)
{
  double width = gtk_widget_get_width (GTK_WIDGET (self->map));
  double height = gtk_widget_get_height (GTK_WIDGET (self->map));
  double levels = self->tree->size * LEVEL_RATIO + 1.6;
  double pitch = CLAMP (MIN (width / self->tree->width, height / levels), MIN_PITCH, MAX_PITCH);
  View view = { { pitch, LEVEL_RATIO * pitch } };
  NqPoint focus = { 0 };

  for (guint i = 0; i < self->tree->nodes->len; i++)
    if (g_array_index (self->tree->nodes, NqNode, i).on_path)
      focus = nq_tree_map_locate (&g_array_index (self->tree->nodes, NqNode, i), view.pitch);
  view.origin = (NqPoint){ place (self->tree->width * pitch, width, focus.x),
                           place (levels * pitch, height, focus.y) };
  return view;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NqTreePanel *self = data;
  NqLook look = nq_settings_get_look ();
  g_auto (NqCanvas) canvas =
      nq_canvas_begin (cr, &look, gtk_widget_get_scale_factor (GTK_WIDGET (area)));
  View view;

  g_clear_pointer (&self->tree, nq_tree_free);
  self->tree = nq_tree_new_around (nq_player_get_timeline (nq_panel_get_player (NQ_PANEL (self))),
                                   width / MIN_PITCH);
  view = get_view (self);
  cairo_translate (cr, view.origin.x, view.origin.y);
  nq_tree_map_paint (&canvas, self->tree, view.pitch);
}

static void
go_to (NqTreePanel *self, const NqPrefix *node)
{
  nq_player_seek (nq_panel_get_player (NQ_PANEL (self)), (NqGoal){ NQ_GOAL_NODE, .node = *node });
}

static void
on_clicked (NqTreePanel *self, int n_press, double x, double y)
{
  View view;

  if (self->tree == NULL ||
      self->tree->size != nq_player_get_step (nq_panel_get_player (NQ_PANEL (self)))->program.size)
    return;
  view = get_view (self);
  for (guint i = 0; i < self->tree->nodes->len; i++)
    {
      const NqNode *node = &g_array_index (self->tree->nodes, NqNode, i);
      NqPoint center = nq_tree_map_locate (node, view.pitch);

      if (hypot (view.origin.x + center.x - x, view.origin.y + center.y - y) < view.pitch.x / 2)
        go_to (self, &node->queens);
    }
}

static void
nq_tree_panel_update (NqPanel *panel, NqPlayer *player)
{
  gtk_widget_queue_draw (GTK_WIDGET (NQ_TREE_PANEL (panel)->map));
}

static void
nq_tree_panel_finalize (GObject *object)
{
  g_clear_pointer (&NQ_TREE_PANEL (object)->tree, nq_tree_free);
  G_OBJECT_CLASS (nq_tree_panel_parent_class)->finalize (object);
}

static void
nq_tree_panel_class_init (NqTreePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_tree_panel_finalize;
  NQ_PANEL_CLASS (klass)->update = nq_tree_panel_update;

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/learn/nq-tree-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTreePanel, map);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
nq_tree_panel_init (NqTreePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->map, draw, self, NULL);
  nq_settings_watch_look (G_CALLBACK (nq_panel_update), self);
}
