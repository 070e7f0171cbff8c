#include "config.h"

#include "ui/nq-board-squares.h"

#include "ui/nq-pointer.h"
#include "ui/nq-settings.h"
#include "ui/nq-square-cells.h"
#include "ui/pen/nq-label-popover.h"
#include "ui/pen/nq-pen-holder.h"

#include <glib/gi18n.h>

typedef enum
{
  DRAG_NONE,
  DRAG_PRIMARY, /* these two are still clicks */
  DRAG_SECONDARY,
  DRAG_QUEEN,
  DRAG_ARROW,
} Drag;

struct _NqBoardSquares
{
  GtkWidget parent_instance;

  NqBoardView *board;
  NqPen *pen; /* while it is on show */
  GtkWidget *label_popover;
  gboolean is_pressable;
  int size;
  NqSquare cursor;
  NqSquare held; /* where the button or finger went down */
  Drag drag;

  NqSquareCells
      *cells; /* NULL until the focus first comes, since they slow every change of the board */
};

G_DEFINE_FINAL_TYPE (NqBoardSquares, nq_board_squares, GTK_TYPE_WIDGET)

enum
{
  PROP_BOARD = 1,
  PROP_PRESSABLE
};

static guint pressed_signal;
static guint crossed_signal;
static guint moved_signal;

static gboolean
is_drawn_on (NqBoardSquares *self)
{
  return self->pen != NULL && nq_pen_is_in_hand (self->pen) && nq_pen_get_scene (self->pen) != NULL;
}

static gboolean
takes_keys (NqBoardSquares *self)
{
  return self->board != NULL && (self->is_pressable || is_drawn_on (self));
}

static void
follow_board (NqBoardSquares *self)
{
  const NqScene *scene = nq_board_view_get_scene (self->board);
  int size = takes_keys (self) ? scene->position.size : 0;

  if (self->cells != NULL)
    nq_square_cells_show (self->cells, scene, size);
  if (size == 0 && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));

  self->size = scene->position.size;
  nq_board_squares_set_cursor (self, self->cursor);
  if (self->cells != NULL)
    nq_square_cells_hide_beyond (self->cells, size);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

NqSquare
nq_board_squares_get_cursor (NqBoardSquares *self)
{
  return self->cursor;
}

void
nq_board_squares_set_cursor (NqBoardSquares *self, NqSquare square)
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self));

  self->cursor =
      (NqSquare){ CLAMP (square.row, 0, self->size - 1), CLAMP (square.column, 0, self->size - 1) };
  if (focus != NULL && focus != self->label_popover)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
nq_board_squares_grab_focus (GtkWidget *widget)
{
  NqBoardSquares *self = NQ_BOARD_SQUARES (widget);

  if (!takes_keys (self))
    return FALSE;
  if (self->cells == NULL)
    {
      self->cells = nq_square_cells_new (widget);
      follow_board (self);
    }
  return gtk_widget_grab_focus (nq_square_cells_get (self->cells, self->cursor));
}

/* The whole board is one stop for Tab. */
static gboolean
nq_board_squares_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && gtk_widget_grab_focus (widget);
}

static NqSquare
step_from_cursor (NqBoardSquares *self, GVariant *step)
{
  int down;
  int right;

  g_variant_get (step, "(ii)", &down, &right);
  return (NqSquare){ self->cursor.row + down, self->cursor.column + right };
}

static void
move_cursor (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqBoardSquares *self = NQ_BOARD_SQUARES (widget);

  nq_board_squares_set_cursor (self, step_from_cursor (self, parameter));
  nq_board_view_point_at (self->board, self->cursor);
}

static void
press (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqBoardSquares *self = NQ_BOARD_SQUARES (widget);

  if (is_drawn_on (self))
    nq_pen_press (self->pen, self->cursor);
  else if (self->is_pressable)
    g_signal_emit (self, pressed_signal, 0, self->cursor.row, self->cursor.column);
}

static void
cross (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqBoardSquares *self = NQ_BOARD_SQUARES (widget);

  g_signal_emit (self, crossed_signal, 0, self->cursor.row, self->cursor.column);
}

static gboolean
can_move_from (NqBoardSquares *self, NqSquare square)
{
  return !is_drawn_on (self) && g_signal_has_handler_pending (self, moved_signal, 0, FALSE) &&
         nq_position_has_queen (&nq_board_view_get_scene (self->board)->position, square);
}

static void
move_queen (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqBoardSquares *self = NQ_BOARD_SQUARES (widget);
  NqSquare to = step_from_cursor (self, parameter);

  if (can_move_from (self, self->cursor) && nq_square_on_board (to, self->size))
    g_signal_emit (self, moved_signal, 0, to.row, to.column);
}

static void
remove_queen (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqBoardSquares *self = NQ_BOARD_SQUARES (widget);

  if (can_move_from (self, self->cursor))
    g_signal_emit (self, moved_signal, 0, NQ_NO_SQUARE.row, NQ_NO_SQUARE.column);
}

static NqPoint
get_drag_point (GtkGestureDrag *drag)
{
  NqPoint start = { 0 };
  NqPoint offset = { 0 };

  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  gtk_gesture_drag_get_offset (drag, &offset.x, &offset.y);
  return (NqPoint){ start.x + offset.x, start.y + offset.y };
}

static NqSquare
pick (NqBoardSquares *self, NqPoint point)
{
  NqGeometry geometry = nq_board_view_get_geometry (self->board);

  return nq_geometry_pick (&geometry, point);
}

/* The pen claims its press, so that the board is not dragged away and no long touch acts. */
static void
on_drag_begin (NqBoardSquares *self, double x, double y, GtkGesture *drag)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag));

  self->held = pick (self, (NqPoint){ x, y });
  self->drag = button == GDK_BUTTON_PRIMARY     ? DRAG_PRIMARY
               : button == GDK_BUTTON_SECONDARY ? DRAG_SECONDARY
                                                : DRAG_NONE;
  if (is_drawn_on (self))
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_drag_update (NqBoardSquares *self, double dx, double dy, GtkGestureDrag *drag)
{
  NqPoint point = get_drag_point (drag);
  gboolean has_moved = gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy);
  gboolean draws =
      self->drag == DRAG_SECONDARY || (self->drag == DRAG_PRIMARY && is_drawn_on (self));

  if (has_moved && draws && !nq_square_equal (pick (self, point), self->held))
    {
      self->drag = DRAG_ARROW;
      nq_pen_begin_arrow (self->pen, self->held);
    }
  else if (has_moved && self->drag == DRAG_PRIMARY && can_move_from (self, self->held))
    self->drag = DRAG_QUEEN;

  if (self->drag == DRAG_ARROW)
    nq_board_view_move_pointer (self->board, point);
  else if (self->drag == DRAG_QUEEN)
    nq_board_view_carry (self->board, self->held, point);
}

static void
on_drag_cancel (NqBoardSquares *self)
{
  if (self->drag == DRAG_ARROW)
    nq_pen_end_arrow (self->pen, NQ_NO_SQUARE);
  self->drag = DRAG_NONE;
}

static void
on_drag_end (NqBoardSquares *self, double dx, double dy, GtkGestureDrag *gesture)
{
  Drag drag = self->drag;
  NqSquare to;
  gboolean has_stayed;

  self->drag = DRAG_NONE;
  if (self->board == NULL)
    return;
  to = pick (self, get_drag_point (gesture));
  has_stayed = nq_square_equal (to, self->held);
  nq_board_view_carry (self->board, NQ_NO_SQUARE, get_drag_point (gesture));

  if (drag == DRAG_ARROW)
    nq_pen_end_arrow (self->pen, to);
  else if (drag != DRAG_NONE && nq_square_on_board (self->held, self->size))
    {
      nq_board_squares_set_cursor (self, self->held);
      if (drag == DRAG_QUEEN && !has_stayed)
        g_signal_emit (self, moved_signal, 0, to.row, to.column);
      else if (drag == DRAG_PRIMARY && has_stayed)
        press (GTK_WIDGET (self), NULL, NULL);
      else if (drag == DRAG_SECONDARY && has_stayed)
        cross (GTK_WIDGET (self), NULL, NULL);
    }
  else if (drag == DRAG_PRIMARY && has_stayed && is_drawn_on (self))
    nq_pen_press (self->pen, to);
}

static void
on_long_press (NqBoardSquares *self, double x, double y)
{
  NqSquare square = pick (self, (NqPoint){ x, y });

  if (self->drag != DRAG_PRIMARY ||
      !g_signal_has_handler_pending (self, crossed_signal, 0, FALSE) ||
      !nq_square_on_board (square, self->size))
    return;
  self->drag = DRAG_NONE;
  nq_board_squares_set_cursor (self, square);
  cross (GTK_WIDGET (self), NULL, NULL);
}

static gboolean
is_presented (NqBoardSquares *self)
{
  return gtk_widget_has_css_class (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))),
                                   "presenting");
}

/* A held button may be about to drag the board away, and GTK can take no picture of a widget that
 * waits to be redrawn. */
static void
on_motion (NqBoardSquares *self, double x, double y, GtkEventController *controller)
{
  gboolean can_press;

  if (self->board == NULL || !nq_pointer_has_moved (controller) ||
      (gtk_event_controller_get_current_event_state (controller) & GDK_BUTTON1_MASK) != 0)
    return;
  nq_board_view_move_pointer (self->board, (NqPoint){ x, y });

  /* A presentation hides the pointer at rest, and a hand would stay. */
  can_press = self->is_pressable && !is_presented (self) &&
              nq_square_on_board (pick (self, (NqPoint){ x, y }), self->size);
  if (can_press != (gtk_widget_get_cursor (GTK_WIDGET (self)) != NULL))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), can_press ? "pointer" : NULL);
}

static void
on_leave (NqBoardSquares *self)
{
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  if (self->board != NULL)
    nq_board_view_point_at (self->board, NQ_NO_SQUARE);
}

static void
nq_board_squares_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqBoardSquares *self = NQ_BOARD_SQUARES (widget);
  NqLook look = nq_settings_get_look ();
  NqGeometry geometry;

  if (is_presented (self))
    gtk_widget_set_cursor (widget, NULL);
  if (self->label_popover != NULL)
    gtk_popover_present (GTK_POPOVER (self->label_popover));
  if (!takes_keys (self) || self->cells == NULL)
    return;
  geometry = nq_geometry_fit (nq_board_view_get_scene (self->board), &look,
                              (NqRect){ 0, 0, width, height });
  nq_square_cells_allocate (self->cells, &geometry);
}

static void
on_writing (NqBoardSquares *self)
{
  NqGeometry geometry = nq_board_view_get_geometry (self->board);

  if (self->label_popover == NULL)
    {
      self->label_popover = g_object_new (NQ_TYPE_LABEL_POPOVER, NULL);
      gtk_widget_set_parent (self->label_popover, GTK_WIDGET (self));
    }

  /* GTK 4.8 may never free a widget that is hidden while it has the focus. */
  if (nq_pen_get_label_square (self->pen).row < 0 && !gtk_widget_grab_focus (GTK_WIDGET (self)) &&
      gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  nq_label_popover_follow_pen (NQ_LABEL_POPOVER (self->label_popover), &geometry);
}

static void
nq_board_squares_map (GtkWidget *widget)
{
  NqBoardSquares *self = NQ_BOARD_SQUARES (widget);

  GTK_WIDGET_CLASS (nq_board_squares_parent_class)->map (widget);
  self->pen = nq_pen_find (self);
  g_signal_connect_swapped (self->pen, "notify::writing", G_CALLBACK (on_writing), self);
  g_signal_connect_swapped (self->pen, "cursor-wanted", G_CALLBACK (gtk_widget_grab_focus), self);
  follow_board (self);
}

static void
nq_board_squares_unmap (GtkWidget *widget)
{
  NqBoardSquares *self = NQ_BOARD_SQUARES (widget);

  g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->pen), self);
  self->drag = DRAG_NONE;
  GTK_WIDGET_CLASS (nq_board_squares_parent_class)->unmap (widget);
}

static void
nq_board_squares_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqBoardSquares *self = NQ_BOARD_SQUARES (object);

  if (id == PROP_PRESSABLE)
    self->is_pressable = g_value_get_boolean (value);
  else if (g_set_weak_pointer (&self->board, g_value_get_object (value)))
    g_signal_connect_object (self->board, "notify::scene", G_CALLBACK (follow_board), self,
                             G_CONNECT_SWAPPED);
  if (self->board != NULL)
    follow_board (self);
}

static void
nq_board_squares_dispose (GObject *object)
{
  g_clear_weak_pointer (&NQ_BOARD_SQUARES (object)->board);
  for (GtkWidget *cell; (cell = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (cell);
  g_clear_pointer (&NQ_BOARD_SQUARES (object)->cells, g_free);
  G_OBJECT_CLASS (nq_board_squares_parent_class)->dispose (object);
}

static void
nq_board_squares_class_init (NqBoardSquaresClass *klass)
{
  static const struct
  {
    guint key;
    int down;
    int right;
  } moves[] = {
    { GDK_KEY_Left, 0, -1 }, { GDK_KEY_Right, 0, 1 },           { GDK_KEY_Up, -1, 0 },
    { GDK_KEY_Down, 1, 0 },  { GDK_KEY_Home, 0, -NQ_MAX_SIZE }, { GDK_KEY_End, 0, NQ_MAX_SIZE },
  };
  static const guint presses[] = { GDK_KEY_space, GDK_KEY_Return, GDK_KEY_KP_Enter };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_board_squares_dispose;
  G_OBJECT_CLASS (klass)->set_property = nq_board_squares_set_property;
  widget_class->size_allocate = nq_board_squares_size_allocate;
  widget_class->grab_focus = nq_board_squares_grab_focus;
  widget_class->focus = nq_board_squares_focus;
  widget_class->map = nq_board_squares_map;
  widget_class->unmap = nq_board_squares_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_BOARD,
      g_param_spec_object ("board", NULL, NULL, NQ_TYPE_BOARD_VIEW, G_PARAM_WRITABLE));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_PRESSABLE,
      g_param_spec_boolean ("pressable", NULL, NULL, FALSE, G_PARAM_WRITABLE));

  pressed_signal = g_signal_new ("pressed", NQ_TYPE_BOARD_SQUARES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

  crossed_signal = g_signal_new ("crossed", NQ_TYPE_BOARD_SQUARES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

  moved_signal = g_signal_new ("moved", NQ_TYPE_BOARD_SQUARES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

  gtk_widget_class_install_action (widget_class, "squares.move-queen", "(ii)", move_queen);
  gtk_widget_class_install_action (widget_class, "squares.remove-queen", NULL, remove_queen);
  gtk_widget_class_install_action (widget_class, "squares.move", "(ii)", move_cursor);
  gtk_widget_class_install_action (widget_class, "squares.press", NULL, press);
  gtk_widget_class_install_action (widget_class, "squares.cross", NULL, cross);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_x, 0, "squares.cross", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      gtk_widget_class_add_binding_action (widget_class, moves[i].key, 0, "squares.move", "(ii)",
                                           moves[i].down, moves[i].right);
      gtk_widget_class_add_binding_action (widget_class, moves[i].key, GDK_SHIFT_MASK,
                                           "squares.move-queen", "(ii)", moves[i].down,
                                           moves[i].right);
    }
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "squares.remove-queen",
                                       NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (presses); i++)
    gtk_widget_class_add_binding_action (widget_class, presses[i], 0, "squares.press", NULL);
}

static void
nq_board_squares_init (NqBoardSquares *self)
{
  GtkGesture *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *long_press =
      g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (long_press, "pressed", G_CALLBACK (on_long_press), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), long_press);
  nq_settings_watch_look (G_CALLBACK (gtk_widget_queue_allocate), self);
}
