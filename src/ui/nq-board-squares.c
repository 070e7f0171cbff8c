#include "config.h"

#include "ui/nq-board-squares.h"

#include "ui/nq-pointer.h"
#include "ui/nq-settings.h"

#include <glib/gi18n.h>
#include <math.h>

struct _NqBoardSquares
{
  GtkWidget parent_instance;

  NqBoardView *board;
  int size;
  NqSquare cursor;
  NqSquare held; /* where the button or finger went down */
  gboolean is_carrying;

  /* There are none until the focus first comes, since a thousand widgets slow every change of the
   * board. Those beyond the board's size are hidden. */
  gboolean has_cells;
  GtkWidget *cells[NQ_MAX_SIZE][NQ_MAX_SIZE];
  const char *states[NQ_MAX_SIZE][NQ_MAX_SIZE]; /* as last told to the screen reader */
};

G_DEFINE_FINAL_TYPE (NqBoardSquares, nq_board_squares, GTK_TYPE_WIDGET)

static guint pressed_signal;
static guint crossed_signal;
static guint moved_signal;

static GtkWidget *
get_cell (NqBoardSquares *self, NqSquare square)
{
  return self->cells[square.row][square.column];
}

static const char *
describe_state (const NqScene *scene, NqSquare square)
{
  if (nq_scene_has_mark (scene, NQ_MARK_GIVEN, square))
    return _ ("given queen");
  if (nq_position_has_queen (&scene->position, square))
    return _ ("queen");
  if (nq_position_has_block (&scene->position, square))
    return _ ("blocked");
  return nq_scene_has_mark (scene, NQ_MARK_ATTACKED, square) ? _ ("attacked") : _ ("empty");
}

static void
update_cell (NqBoardSquares *self, const NqScene *scene, NqSquare square)
{
  GtkWidget **cell = &self->cells[square.row][square.column];
  const char *state = describe_state (scene, square);
  const char *label = scene->labels[square.row][square.column];
  g_autofree char *name = NULL;

  if (*cell == NULL)
    {
      *cell = g_object_new (ADW_TYPE_BIN, "css-name", "square", "accessible-role",
                            GTK_ACCESSIBLE_ROLE_GRID_CELL, "focusable", TRUE, NULL);
      gtk_widget_set_parent (*cell, GTK_WIDGET (self));
    }
  gtk_widget_set_visible (*cell, TRUE);
  if (state == self->states[square.row][square.column] && *label == '\0')
    return;

  /* Translators: a square, what is on it, and any number that is written there. */
  name = g_strdup_printf (_ ("Row %d, column %d: %s %s"), square.row, square.column, state, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (*cell), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  g_strchomp (name), -1);
  self->states[square.row][square.column] = *label == '\0' ? state : NULL;
}

void
nq_board_squares_follow (NqBoardSquares *self, NqBoardView *board)
{
  const NqScene *scene = nq_board_view_get_scene (board);
  int size = scene->position.size;

  self->board = board;
  for (int i = 0; i < size * size && self->has_cells; i++)
    update_cell (self, scene, (NqSquare){ i / size, i % size });

  self->size = size;
  nq_board_squares_set_cursor (self, self->cursor);
  for (int i = 0; i < NQ_MAX_SIZE * NQ_MAX_SIZE; i++)
    {
      NqSquare square = { i / NQ_MAX_SIZE, i % NQ_MAX_SIZE };

      if (get_cell (self, square) != NULL && !nq_square_on_board (square, size))
        gtk_widget_set_visible (get_cell (self, square), FALSE);
    }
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
  self->cursor =
      (NqSquare){ CLAMP (square.row, 0, self->size - 1), CLAMP (square.column, 0, self->size - 1) };
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
nq_board_squares_grab_focus (GtkWidget *widget)
{
  NqBoardSquares *self = NQ_BOARD_SQUARES (widget);

  if (self->board == NULL)
    return FALSE;
  if (!self->has_cells)
    {
      self->has_cells = TRUE;
      nq_board_squares_follow (self, self->board);
    }
  return gtk_widget_grab_focus (get_cell (self, self->cursor));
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
  return g_signal_has_handler_pending (self, moved_signal, 0, FALSE) &&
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

static void
on_drag_begin (NqBoardSquares *self, double x, double y)
{
  self->held = pick (self, (NqPoint){ x, y });
}

static void
on_drag_update (NqBoardSquares *self, double dx, double dy, GtkGestureDrag *drag)
{
  self->is_carrying |= can_move_from (self, self->held) &&
                       gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy);
  if (self->is_carrying)
    nq_board_view_carry (self->board, self->held, get_drag_point (drag));
}

static void
on_drag_cancel (NqBoardSquares *self)
{
  self->held = NQ_NO_SQUARE;
}

static void
on_drag_end (NqBoardSquares *self, double dx, double dy, GtkGestureDrag *drag)
{
  gboolean was_carrying = self->is_carrying;
  NqSquare to;

  self->is_carrying = FALSE;
  if (self->board == NULL)
    return;
  to = pick (self, get_drag_point (drag));
  nq_board_view_carry (self->board, NQ_NO_SQUARE, get_drag_point (drag));
  if (!nq_square_on_board (self->held, self->size))
    return;

  nq_board_squares_set_cursor (self, self->held);
  if (was_carrying && !nq_square_equal (to, self->held))
    g_signal_emit (self, moved_signal, 0, to.row, to.column);
  else if (!was_carrying && nq_square_equal (to, self->held))
    press (GTK_WIDGET (self), NULL, NULL);
}

static void
on_long_press (NqBoardSquares *self, double x, double y)
{
  NqSquare square = pick (self, (NqPoint){ x, y });

  if (!g_signal_has_handler_pending (self, crossed_signal, 0, FALSE) ||
      !nq_square_on_board (square, self->size))
    return;
  self->held = NQ_NO_SQUARE;
  nq_board_squares_set_cursor (self, square);
  cross (GTK_WIDGET (self), NULL, NULL);
}

static void
on_secondary_click (NqBoardSquares *self, int n_press, double x, double y)
{
  on_long_press (self, x, y);
}

/* A held button may be about to drag the board away, and GTK can take no picture of a widget that
 * waits to be redrawn. */
static void
on_motion (NqBoardSquares *self, double x, double y, GtkEventController *controller)
{
  if (!self->is_carrying && nq_pointer_has_moved (controller) &&
      (gtk_event_controller_get_current_event_state (controller) & GDK_BUTTON1_MASK) == 0)
    nq_board_view_point_at (self->board, pick (self, (NqPoint){ x, y }));
}

static void
on_leave (NqBoardSquares *self)
{
  if (self->board != NULL)
    nq_board_view_point_at (self->board, NQ_NO_SQUARE);
}

static void
nq_board_squares_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqBoardSquares *self = NQ_BOARD_SQUARES (widget);
  NqLook look = nq_settings_get_look ();
  NqGeometry geometry;

  if (self->board == NULL || !self->has_cells)
    return;
  geometry = nq_geometry_fit (nq_board_view_get_scene (self->board), &look,
                              (NqRect){ 0, 0, width, height });
  for (int i = 0; i < self->size * self->size; i++)
    {
      NqSquare square = { i / self->size, i % self->size };
      NqRect box = nq_geometry_get_square (&geometry, square);

      gtk_widget_measure (get_cell (self, square), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (get_cell (self, square),
                                &(GtkAllocation){ (int) round (box.x), (int) round (box.y),
                                                  (int) round (box.width),
                                                  (int) round (box.height) },
                                -1);
    }
}

static void
nq_board_squares_unroot (GtkWidget *widget)
{
  NQ_BOARD_SQUARES (widget)->board = NULL;
  GTK_WIDGET_CLASS (nq_board_squares_parent_class)->unroot (widget);
}

static void
nq_board_squares_dispose (GObject *object)
{
  for (GtkWidget *cell; (cell = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (cell);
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
  widget_class->size_allocate = nq_board_squares_size_allocate;
  widget_class->grab_focus = nq_board_squares_grab_focus;
  widget_class->focus = nq_board_squares_focus;
  widget_class->unroot = nq_board_squares_unroot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);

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
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *secondary =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  GtkEventController *long_press =
      g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (secondary, "pressed", G_CALLBACK (on_secondary_click), self);
  g_signal_connect_swapped (long_press, "pressed", G_CALLBACK (on_long_press), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), secondary);
  gtk_widget_add_controller (GTK_WIDGET (self), long_press);
  nq_settings_watch_look (G_CALLBACK (gtk_widget_queue_allocate), self);
}
