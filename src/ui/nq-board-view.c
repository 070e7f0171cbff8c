#include "ui/nq-board-view.h"

#include "draw/nq-memory-painter.h"
#include "draw/nq-painter.h"
#include "draw/nq-queen.h"
#include "teach/nq-indexes.h"
#include "ui/nq-settings.h"
#include "ui/pen/nq-pen-holder.h"

#define MIN_WIDTH 160
#define MIN_HEIGHT 80 /* so that a small window has room for every bar at once */
#define GLIDE_MS 260

struct _NqBoardView
{
  GtkWidget parent_instance;

  NqScene *bare;  /* as it was given */
  NqScene *scene; /* with what is drawn on it */
  char *description;
  NqPen *pen; /* while it is on show */

  NqPoint pointer;
  gboolean pointer_rests; /* it has not moved since the step changed */
  NqSquare cell;          /* that the keyboard points at: its array, and its index */
  NqSquare carried;
  gboolean offers_queen;
  gboolean has_moved; /* the pointer, to another square, since the scene was set */

  AdwAnimation *glide;
  NqPoint glide_start[NQ_MAX_SIZE]; /* each row's drift when the glide began */
  double motion_start;
};

G_DEFINE_FINAL_TYPE (NqBoardView, nq_board_view, GTK_TYPE_WIDGET)

enum
{
  PROP_SCENE = 1,
  PROP_OFFERS_QUEEN
};

static const NqPoint nowhere = { -1e4, -1e4 };

static NqRect
get_box (NqBoardView *self)
{
  return (NqRect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                   gtk_widget_get_height (GTK_WIDGET (self)) };
}

NqGeometry
nq_board_view_get_geometry (NqBoardView *self)
{
  NqLook look = nq_settings_get_look ();

  return nq_geometry_fit (self->scene, &look, get_box (self));
}

const NqScene *
nq_board_view_get_scene (NqBoardView *self)
{
  return self->scene;
}

/* The array and the index of the cell under the pointer, or of no cell. */
static NqSquare
pick_cell (NqBoardView *self, const NqGeometry *geometry)
{
  const NqMemory *memory = &self->scene->memory;

  for (int line = 0; line < NQ_N_LINES && nq_memory_has_flags (memory); line++)
    for (int index = 0; index < memory->grids[line].n_columns; index++)
      {
        NqRect box = nq_memory_locate_cell (memory, geometry->memory, line, (NqSquare){ 0, index });

        if (graphene_rect_contains_point (&GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height),
                                          &GRAPHENE_POINT_INIT (self->pointer.x, self->pointer.y)))
          return (NqSquare){ line, index };
      }
  return NQ_NO_SQUARE;
}

/* Only a pointer that moves gets one, so that she is not taken for a part of the next board. */
static gboolean
offers_queen_on (NqBoardView *self, NqSquare square)
{
  const NqPosition *position = &self->scene->position;

  return self->offers_queen && self->has_moved && nq_square_on_board (square, position->size) &&
         !nq_position_has_queen (position, square) && !nq_position_has_block (position, square) &&
         *self->scene->labels[square.row][square.column] == '\0';
}

static void
show_what_is_pointed_at (NqBoardView *self, NqScene *scene, const NqGeometry *geometry)
{
  NqSquare square = self->pointer_rests ? NQ_NO_SQUARE : nq_geometry_pick (geometry, self->pointer);
  NqSquare cell =
      self->pointer_rests || self->cell.row >= 0 ? self->cell : pick_cell (self, geometry);

  if (!nq_memory_has_flags (&scene->memory))
    {
      if (nq_position_has_queen (&scene->position, square) &&
          adw_animation_get_state (self->glide) != ADW_ANIMATION_PLAYING)
        nq_scene_mark (scene, NQ_MARK_RAYS, square);
      else if (offers_queen_on (self, square) &&
               (self->pen == NULL || !nq_pen_is_in_hand (self->pen)))
        nq_scene_mark (scene, NQ_MARK_GHOST, square);
    }
  else if (cell.row >= 0 && cell.column < scene->memory.grids[cell.row].n_columns)
    {
      NqSquare center = scene->memory.grids[cell.row].center;

      nq_indexes_point_at_cell (scene, cell.row, cell.column);
      /* A long array must not scroll away from under the pointer. */
      if (self->cell.row < 0)
        scene->memory.grids[cell.row].center = center;
    }
  else if (nq_square_on_board (square, geometry->size))
    nq_indexes_point_at_square (scene, square);
}

static void
nq_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqBoardView *self = NQ_BOARD_VIEW (widget);
  NqRect box = get_box (self);
  NqLook look = nq_settings_get_look ();
  NqScene scene = *self->scene;
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, box.width, box.height));
  NqCanvas canvas = nq_canvas_begin (cr, &look, gtk_widget_get_scale_factor (widget));
  NqGeometry geometry = nq_geometry_fit (&scene, &look, box);
  NqSquare pointed = nq_geometry_pick (&geometry, self->pointer);
  gboolean is_carrying = nq_position_has_queen (&scene.position, self->carried);

  if (is_carrying)
    {
      scene.position.queens[self->carried.row] ^= nq_bit (self->carried.column);
      nq_scene_mark (&scene, NQ_MARK_GHOST, self->carried);
      if (nq_square_on_board (pointed, geometry.size))
        nq_scene_mark (&scene, NQ_MARK_FRAME, pointed);
    }
  else if (self->pen == NULL || !nq_pen_preview (self->pen, &scene, pointed))
    show_what_is_pointed_at (self, &scene, &geometry);

  nq_paint_scene (&canvas, &scene, box);
  if (is_carrying)
    nq_queen_draw (&canvas, (NqRect){ self->pointer.x - geometry.square / 2,
                                      self->pointer.y - geometry.square / 2, geometry.square,
                                      geometry.square });
  nq_canvas_end (&canvas);
  cairo_destroy (cr);
}

static void
on_glide (double remaining, gpointer data)
{
  NqBoardView *self = data;

  for (int row = 0; row < NQ_MAX_SIZE; row++)
    self->scene->drift[row] =
        (NqPoint){ self->glide_start[row].x * remaining, self->glide_start[row].y * remaining };
  self->scene->motion = self->motion_start * remaining;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Where the system has animation off, this goes straight to its end. */
static void
start_glide (NqBoardView *self)
{
  on_glide (1, self);
  adw_animation_play (self->glide);
}

static void
show_annotations (NqBoardView *self)
{
  g_autofree char *sentences = NULL;
  g_autofree char *description = NULL;

  self->scene->annotations = self->bare->annotations;
  if (self->pen != NULL)
    nq_sketchbook_apply (nq_pen_get_sketchbook (self->pen), self->scene);

  sentences = nq_annotations_describe (&self->scene->annotations, self->scene->first);
  description = g_strjoin (" ", self->description, sentences, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  g_strchomp (description), -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), "scene");
}

void
nq_board_view_set_scene (NqBoardView *self, const NqScene *scene, const char *description)
{
  memset (self->glide_start, 0, sizeof self->glide_start);
  self->motion_start = 0;
  self->pointer_rests = scene->is_lesson;
  self->has_moved = FALSE;
  *self->scene = *self->bare = *scene;
  g_free (self->description);
  self->description = g_strdup (description);
  adw_animation_skip (self->glide);
  if (self->pen != NULL)
    nq_pen_set_board (self->pen, self->bare);
  else
    show_annotations (self);
}

void
nq_board_view_glide_to (NqBoardView *self, const NqScene *scene, const char *description)
{
  NqScene old = *self->scene;

  nq_board_view_set_scene (self, scene, description);
  if (old.position.size != scene->position.size)
    return;

  for (int row = 0; row < old.position.size; row++)
    if (old.position.queens[row] != 0 && scene->position.queens[row] != 0)
      {
        int distance = nq_first_column (old.position.queens[row]) -
                       nq_first_column (scene->position.queens[row]);

        self->glide_start[row] = (NqPoint){ old.drift[row].x + distance, old.drift[row].y };
      }

  start_glide (self);
}

void
nq_board_view_step_to (NqBoardView *self, const NqScene *scene, const char *description)
{
  nq_board_view_set_scene (self, scene, description);
  self->motion_start = 1;
  start_glide (self);
}

void
nq_board_view_turn_to (NqBoardView *self,
                       NqSymmetry symmetry,
                       const NqScene *scene,
                       const char *description)
{
  NqPosition old = self->scene->position;

  nq_board_view_set_scene (self, scene, description);
  NQ_FOR_EACH_SQUARE (queen, old.queens, old.size)
    {
      NqSquare image = nq_symmetry_map_square (symmetry, old.size, queen);

      self->glide_start[image.row] =
          (NqPoint){ queen.column - image.column, queen.row - image.row };
    }
  start_glide (self);
}

void
nq_board_view_carry (NqBoardView *self, NqSquare square, NqPoint point)
{
  self->carried = square;
  self->pointer = point;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nq_board_view_move_pointer (NqBoardView *self, NqPoint point)
{
  NqGeometry geometry = nq_board_view_get_geometry (self);
  NqSquare before = nq_geometry_pick (&geometry, self->pointer);
  NqSquare now = nq_geometry_pick (&geometry, point);
  gboolean may_be_on_cell =
      nq_memory_has_flags (&self->scene->memory) && !nq_square_on_board (now, geometry.size);

  if (point.x == self->pointer.x && point.y == self->pointer.y)
    return;
  if (self->pointer_rests || may_be_on_cell || !nq_square_equal (before, now))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->has_moved |= !nq_square_equal (before, now);
  self->pointer = point;
  self->pointer_rests = FALSE;
}

void
nq_board_view_point_at_cell (NqBoardView *self, NqSquare cell)
{
  self->cell = cell;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nq_board_view_point_at (NqBoardView *self, NqSquare square)
{
  NqGeometry geometry = nq_board_view_get_geometry (self);
  NqPoint point = nq_square_on_board (square, geometry.size)
                      ? nq_geometry_get_center (&geometry, square)
                      : nowhere;

  nq_board_view_move_pointer (self, point);
}

static void
forget_pointer (NqBoardView *self)
{
  nq_board_view_move_pointer (self, nowhere);
}

static void
nq_board_view_map (GtkWidget *widget)
{
  NqBoardView *self = NQ_BOARD_VIEW (widget);

  GTK_WIDGET_CLASS (nq_board_view_parent_class)->map (widget);
  self->pen = nq_pen_find (self);
  g_signal_connect_swapped (self->pen, "notify::scene", G_CALLBACK (show_annotations), self);
  g_signal_connect_swapped (self->pen, "notify::in-hand", G_CALLBACK (forget_pointer), self);
  nq_pen_set_board (self->pen, self->bare);
}

static void
nq_board_view_unmap (GtkWidget *widget)
{
  NqBoardView *self = NQ_BOARD_VIEW (widget);

  g_signal_handlers_disconnect_by_data (self->pen, self);
  nq_pen_leave_board (g_steal_pointer (&self->pen), self->bare);
  GTK_WIDGET_CLASS (nq_board_view_parent_class)->unmap (widget);
}

static void
nq_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, NQ_BOARD_VIEW (object)->scene);
}

static void
nq_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NQ_BOARD_VIEW (object)->offers_queen = g_value_get_boolean (value);
  gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
nq_board_view_dispose (GObject *object)
{
  NqBoardView *self = NQ_BOARD_VIEW (object);

  g_clear_object (&self->glide);
  G_OBJECT_CLASS (nq_board_view_parent_class)->dispose (object);
}

static void
nq_board_view_finalize (GObject *object)
{
  NqBoardView *self = NQ_BOARD_VIEW (object);

  g_free (self->description);
  g_free (self->scene);
  g_free (self->bare);
  G_OBJECT_CLASS (nq_board_view_parent_class)->finalize (object);
}

static void
nq_board_view_class_init (NqBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_board_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = nq_board_view_finalize;
  G_OBJECT_CLASS (klass)->get_property = nq_board_view_get_property;
  G_OBJECT_CLASS (klass)->set_property = nq_board_view_set_property;
  widget_class->snapshot = nq_board_view_snapshot;
  widget_class->map = nq_board_view_map;
  widget_class->unmap = nq_board_view_unmap;

  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_SCENE,
                                   g_param_spec_pointer ("scene", NULL, NULL, G_PARAM_READABLE));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_OFFERS_QUEEN,
      g_param_spec_boolean ("offers-queen", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
nq_board_view_init (NqBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->bare = g_new0 (NqScene, 1);
  self->scene = g_new0 (NqScene, 1);
  self->scene->position.size = self->bare->position.size = 1;
  self->pointer = nowhere;
  self->carried = self->cell = NQ_NO_SQUARE;
  self->glide = adw_timed_animation_new (widget, 1, 0, GLIDE_MS,
                                         adw_callback_animation_target_new (on_glide, self, NULL));

  gtk_widget_set_size_request (widget, MIN_WIDTH, MIN_HEIGHT);
  nq_settings_watch_look (G_CALLBACK (gtk_widget_queue_draw), self);
}
