#include "ui/learn/nq-tree-panel.h"

#include "draw/nq-tree-map.h"
#include "ui/nq-cursor.h"
#include "ui/nq-settings.h"

struct _NqTreePanel
{
  NqPanel parent_instance;

  GtkDrawingArea *map;
  NqCursor *cursor;
  NqTree *tree; /* NULL when it is out of date */
  int node;     /* that the keyboard points at, or −1 */
};

G_DEFINE_FINAL_TYPE (NqTreePanel, nq_tree_panel, NQ_TYPE_PANEL)

static NqRect
get_box (NqTreePanel *self)
{
  return (NqRect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self->map)),
                   gtk_widget_get_height (GTK_WIDGET (self->map)) };
}

static const NqTree *
get_tree (NqTreePanel *self)
{
  if (self->tree != NULL)
    return self->tree;
  self->tree = nq_tree_new_around (nq_player_get_timeline (nq_panel_get_player (NQ_PANEL (self))),
                                   nq_tree_map_get_capacity (get_box (self)));
  if (self->node >= 0)
    self->node = (int) self->tree->current;
  return self->tree;
}

static void
forget_tree (NqTreePanel *self)
{
  g_clear_pointer (&self->tree, nq_tree_free);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NqTreePanel *self = data;
  const NqTree *tree = get_tree (self);
  NqLook look = nq_settings_get_look ();
  g_auto (NqCanvas) canvas =
      nq_canvas_begin (cr, &look, gtk_widget_get_scale_factor (GTK_WIDGET (area)));

  nq_tree_map_paint (&canvas, tree, get_box (self), self->node);
}

static void
go_to (NqTreePanel *self, int index)
{
  if (index >= 0)
    nq_player_seek (
        nq_panel_get_player (NQ_PANEL (self)),
        (NqGoal){ NQ_GOAL_NODE, .node = g_array_index (self->tree->nodes, NqNode, index).queens });
}

static void
on_clicked (NqTreePanel *self, int n_press, double x, double y)
{
  go_to (self, nq_tree_map_pick (get_tree (self), get_box (self), (NqPoint){ x, y }));
}

static void
on_cursor_moved (NqTreePanel *self, int down, int right)
{
  const NqTree *tree = get_tree (self);
  g_autofree char *description = NULL;

  self->node = (int) (self->node < 0 ? tree->current
                                     : nq_tree_find_neighbor (tree, self->node, down, right));
  description = nq_node_describe (&g_array_index (tree->nodes, NqNode, self->node));
  nq_cursor_describe (self->cursor, description);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

static void
on_cursor_pressed (NqTreePanel *self)
{
  get_tree (self);
  go_to (self, self->node);
}

static void
on_cursor_left (NqTreePanel *self)
{
  self->node = -1;
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

static void
nq_tree_panel_update (NqPanel *panel, NqPlayer *player)
{
  forget_tree (NQ_TREE_PANEL (panel));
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

  g_type_ensure (NQ_TYPE_CURSOR);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/learn/nq-tree-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTreePanel, map);
  gtk_widget_class_bind_template_child (widget_class, NqTreePanel, cursor);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_cursor_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_cursor_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_cursor_left);
}

static void
nq_tree_panel_init (NqTreePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->node = -1;
  g_signal_connect_swapped (self->map, "resize", G_CALLBACK (forget_tree), self);
  gtk_drawing_area_set_draw_func (self->map, draw, self, NULL);
  nq_settings_watch_look (G_CALLBACK (nq_panel_update), self);
}
