#include "ui/solutions/nq-gallery-grid.h"

#include "model/solutions/nq-gallery-layout.h"
#include "ui/nq-settings.h"
#include "ui/solutions/nq-gallery-cell.h"

#include <math.h>

struct _NqGalleryGrid
{
  GtkWidget parent_instance;

  NqSolutions *model;
  NqSelection *selection;
  NqCatalog *catalog; /* the one that the cells' boards belong to */
  GtkAdjustment *adjustment;

  NqGalleryRequest request;
  NqGalleryLayout layout;
  NqThumbnailer *thumbnailer;
  GHashTable *cells; /* number → cell */
  gboolean reveal_pending;
  gboolean is_allocating;
  gboolean can_zoom_in;
  gboolean can_zoom_out;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (NqGalleryGrid,
                               nq_gallery_grid,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
  PROP_CAN_ZOOM_IN,
  PROP_CAN_ZOOM_OUT,
};

#define FOR_EACH_CELL(cell, self)                                                                  \
  for (gpointer cell = gtk_widget_get_first_child (GTK_WIDGET (self)); (cell) != NULL;             \
       (cell) = gtk_widget_get_next_sibling (cell))

/* A layout may add cells or bring out the scroll bar, and either has the ancestors resized. They
 * are only drawn in the same frame if their own allocation is under way by then. */
static void
queue_layout (NqGalleryGrid *self)
{
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static double
get_top (NqGalleryGrid *self)
{
  return round (gtk_adjustment_get_value (self->adjustment));
}

static guint64
get_cursor (NqGalleryGrid *self)
{
  return nq_selection_get_cursor (self->selection);
}

static gboolean
is_within (NqRange range, guint64 number)
{
  return number >= range.first && number - range.first < range.limit;
}

/* Right-to-left languages have the first column on the right. */
static double
mirror (NqGalleryGrid *self, double x, double width)
{
  return gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL
             ? self->request.width - x - width
             : x;
}

/* The cell for @number, filled in. One that is missing is taken from @spare, or made. */
static NqGalleryCell *
provide_cell (NqGalleryGrid *self, guint64 number, GQueue *spare)
{
  NqGalleryCell *cell = g_hash_table_lookup (self->cells, &number);

  if (cell == NULL)
    {
      cell = spare != NULL ? g_queue_pop_head (spare) : NULL;
      if (cell == NULL)
        {
          cell = g_object_new (NQ_TYPE_GALLERY_CELL, NULL);
          gtk_widget_set_parent (GTK_WIDGET (cell), GTK_WIDGET (self));
        }
      g_hash_table_insert (self->cells, g_memdup2 (&number, sizeof number), cell);
    }
  nq_gallery_cell_set (cell, number,
                       nq_solution_list_look_up (nq_solutions_get_list (self->model), number));
  nq_gallery_cell_set_selected (cell, nq_selection_contains (self->selection, number));
  return cell;
}

static void
provide_cells (NqGalleryGrid *self, NqRange in_view)
{
  GQueue spare = G_QUEUE_INIT;

  FOR_EACH_CELL (cell, self)
    {
      guint64 number = nq_gallery_cell_get_number (cell);

      if (!is_within (in_view, number) && number != get_cursor (self))
        {
          g_hash_table_remove (self->cells, &number);
          g_queue_push_tail (&spare, cell);
        }
    }
  for (guint64 i = 0; i < in_view.limit; i++)
    provide_cell (self, in_view.first + i, &spare);
  g_queue_clear_full (&spare, (GDestroyNotify) gtk_widget_unparent);
}

static void
forget_pictures (NqGalleryGrid *self)
{
  g_clear_pointer (&self->thumbnailer, nq_thumbnailer_free);
  FOR_EACH_CELL (cell, self)
    nq_gallery_cell_forget_picture (cell);
}

static void
on_look_changed (NqGalleryGrid *self)
{
  forget_pictures (self);
  queue_layout (self);
}

/* Where the view goes when the layout changes, so that the cursor, or else the first board in view,
 * stays where it is. */
static double
keep_place (NqGalleryGrid *self, const NqGalleryLayout *old, double old_height)
{
  double top = get_top (self);
  NqRange in_view;
  guint64 number;

  if (old->columns == 0 ||
      (old->columns == self->layout.columns && old->row_height == self->layout.row_height))
    return top;
  in_view = nq_gallery_layout_get_range (old, top, old_height);
  number = is_within (in_view, get_cursor (self)) ? get_cursor (self) : in_view.first;
  self->reveal_pending |= number == get_cursor (self);
  return top + nq_gallery_layout_get_cell (&self->layout, number).y -
         nq_gallery_layout_get_cell (old, number).y;
}

static void
update_can_zoom (NqGalleryGrid *self, gboolean *can_zoom, int direction, const char *property)
{
  gboolean can = nq_gallery_layout_step_zoom (&self->request, self->layout.side, direction) > 0;

  if (can == *can_zoom)
    return;
  *can_zoom = can;
  g_object_notify (G_OBJECT (self), property);
}

static void
lay_out (NqGalleryGrid *self, int width, int height)
{
  NqCounter *counter = nq_solutions_get_counter (self->model);
  NqGalleryRequest *request = &self->request;
  NqGalleryLayout old = self->layout;
  double top;

  request->count = nq_counter_get_tally (counter)->count;
  request->is_complete = nq_counter_get_tally (counter)->complete;
  request->width = width;
  request->height = height;
  nq_gallery_cell_measure_label (provide_cell (self, get_cursor (self), NULL),
                                 MAX (request->count, nq_counter_get_total (counter)),
                                 &request->label_width, &request->label_height);
  self->layout = nq_gallery_layout_new (request);
  if (self->layout.side != old.side)
    forget_pictures (self);
  update_can_zoom (self, &self->can_zoom_in, 1, "can-zoom-in");
  update_can_zoom (self, &self->can_zoom_out, -1, "can-zoom-out");

  top = keep_place (self, &old, gtk_adjustment_get_page_size (self->adjustment));
  if (self->reveal_pending && get_cursor (self) <= request->count)
    {
      self->reveal_pending = FALSE;
      top = nq_gallery_layout_reveal (&self->layout, get_cursor (self), top, height);
    }
  self->is_allocating = TRUE;
  gtk_adjustment_configure (self->adjustment, top, 0, MAX (self->layout.height, height),
                            self->layout.row_height, 0.9 * height, height);
  self->is_allocating = FALSE;
}

static void
nq_gallery_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqGalleryGrid *self = NQ_GALLERY_GRID (widget);
  NqRange in_view;

  if (self->catalog == NULL || self->adjustment == NULL)
    return;
  lay_out (self, width, height);
  in_view = nq_gallery_layout_get_range (&self->layout, get_top (self), height);
  provide_cells (self, in_view);

  /* The screens before and after are fetched too, so that scrolling shows no empty boards. */
  nq_solution_list_watch (
      nq_solutions_get_list (self->model),
      (NqRange){ in_view.first - MIN (in_view.limit, in_view.first - 1), 3 * in_view.limit });

  if (self->thumbnailer == NULL)
    self->thumbnailer = nq_thumbnailer_new (self->request.size, self->layout.side,
                                            gtk_widget_get_scale_factor (widget));
  FOR_EACH_CELL (cell, self)
    {
      guint64 number = nq_gallery_cell_get_number (cell);
      NqRect box = nq_gallery_layout_get_cell (&self->layout, number);
      double y = is_within (in_view, number) ? box.y - get_top (self) : -2 * box.height;

      nq_gallery_cell_paint (cell, self->thumbnailer, self->layout.side);
      gtk_widget_measure (cell, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (cell,
                                &(GtkAllocation){ (int) mirror (self, box.x, box.width), (int) y,
                                                  (int) box.width, (int) box.height },
                                -1);
    }
}

/* The window may have grown since the grid was last on show. */
static void
nq_gallery_grid_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nq_gallery_grid_parent_class)->map (widget);
  queue_layout (NQ_GALLERY_GRID (widget));
}

int
nq_gallery_grid_get_columns (NqGalleryGrid *self)
{
  return MAX (self->layout.columns, 1);
}

int
nq_gallery_grid_get_page_rows (NqGalleryGrid *self)
{
  return MAX (self->request.height / MAX (self->layout.row_height, 1), 1);
}

guint64
nq_gallery_grid_pick (NqGalleryGrid *self, double x, double y)
{
  if (self->layout.columns == 0)
    return 0;
  return nq_gallery_layout_pick (&self->layout,
                                 (NqPoint){ mirror (self, x, 0), y + get_top (self) });
}

NqPoint
nq_gallery_grid_locate_cursor (NqGalleryGrid *self)
{
  NqRect box;

  if (self->layout.columns == 0)
    return (NqPoint){ 0 };
  box = nq_gallery_layout_get_cell (&self->layout, get_cursor (self));
  return (NqPoint){ mirror (self, box.x + box.width / 2, 0),
                    CLAMP (box.y + box.height / 2 - get_top (self), 0, self->request.height) };
}

void
nq_gallery_grid_reveal_cursor (NqGalleryGrid *self)
{
  self->reveal_pending = TRUE;
  queue_layout (self);
}

void
nq_gallery_grid_zoom (NqGalleryGrid *self, int direction)
{
  int side = nq_gallery_layout_new (&self->request).side;
  int stepped = nq_gallery_layout_step_zoom (&self->request, side, direction);

  if (direction == 0)
    self->request.zoom = NQ_GALLERY_FIT;
  else if (stepped > 0)
    self->request.zoom = stepped;
  queue_layout (self);
}

static gboolean
nq_gallery_grid_grab_focus (GtkWidget *widget)
{
  NqGalleryGrid *self = NQ_GALLERY_GRID (widget);

  return self->model != NULL &&
         gtk_widget_grab_focus (GTK_WIDGET (provide_cell (self, get_cursor (self), NULL)));
}

/* Tab stops once in the grid, on the cursor. */
static gboolean
nq_gallery_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && nq_gallery_grid_grab_focus (widget);
}

static void
follow_cursor (NqGalleryGrid *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    nq_gallery_grid_grab_focus (GTK_WIDGET (self));
  nq_gallery_grid_reveal_cursor (self);
}

static void
follow_counter (NqGalleryGrid *self)
{
  NqCatalog *catalog = nq_counter_get_catalog (nq_solutions_get_counter (self->model));

  queue_layout (self);
  if (catalog == self->catalog)
    return;
  g_clear_pointer (&self->catalog, nq_catalog_unref);
  self->catalog = nq_catalog_ref (catalog);
  if (self->request.size != nq_catalog_get_query (catalog)->puzzle.size)
    self->request.zoom = NQ_GALLERY_FIT;
  self->request.size = nq_catalog_get_query (catalog)->puzzle.size;
  self->reveal_pending = TRUE;
  forget_pictures (self);
  FOR_EACH_CELL (cell, self)
    nq_gallery_cell_forget_solution (cell);
}

static void
on_scrolled (NqGalleryGrid *self)
{
  NqRange in_view;

  if (self->is_allocating || self->layout.columns == 0)
    return;
  in_view = nq_gallery_layout_get_range (&self->layout, get_top (self), self->request.height);
  nq_counter_want (nq_solutions_get_counter (self->model), in_view.first + 2 * in_view.limit);
  queue_layout (self);
}

void
nq_gallery_grid_set_up (NqGalleryGrid *self, NqSolutions *model, NqSelection *selection)
{
  self->model = g_object_ref (model);
  self->selection = g_object_ref (selection);
  g_signal_connect_object (nq_solutions_get_counter (model), "notify::tally",
                           G_CALLBACK (follow_counter), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_solutions_get_list (model), "fetched", G_CALLBACK (queue_layout),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (selection, "notify::ranges", G_CALLBACK (queue_layout), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (selection, "notify::cursor", G_CALLBACK (follow_cursor), self,
                           G_CONNECT_SWAPPED);
  follow_counter (self);
}

static void
nq_gallery_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VADJUSTMENT)
    g_value_set_object (value, NQ_GALLERY_GRID (object)->adjustment);
  else if (id == PROP_CAN_ZOOM_IN)
    g_value_set_boolean (value, NQ_GALLERY_GRID (object)->can_zoom_in);
  else if (id == PROP_CAN_ZOOM_OUT)
    g_value_set_boolean (value, NQ_GALLERY_GRID (object)->can_zoom_out);
  else
    g_param_value_set_default (pspec, value);
}

/* The grid never scrolls sideways, so it keeps only the vertical adjustment. */
static void
nq_gallery_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqGalleryGrid *self = NQ_GALLERY_GRID (object);

  if (id != PROP_VADJUSTMENT)
    return;
  if (self->adjustment != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustment, self);
  g_set_object (&self->adjustment, g_value_get_object (value));
  if (self->adjustment != NULL)
    g_signal_connect_object (self->adjustment, "value-changed", G_CALLBACK (on_scrolled), self,
                             G_CONNECT_SWAPPED);
}

static void
nq_gallery_grid_dispose (GObject *object)
{
  NqGalleryGrid *self = NQ_GALLERY_GRID (object);

  g_hash_table_remove_all (self->cells);
  while (gtk_widget_get_last_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_unparent (gtk_widget_get_last_child (GTK_WIDGET (self)));
  G_OBJECT_CLASS (nq_gallery_grid_parent_class)->dispose (object);
}

static void
nq_gallery_grid_finalize (GObject *object)
{
  NqGalleryGrid *self = NQ_GALLERY_GRID (object);

  g_hash_table_unref (self->cells);
  g_clear_pointer (&self->thumbnailer, nq_thumbnailer_free);
  g_clear_pointer (&self->catalog, nq_catalog_unref);
  g_clear_object (&self->adjustment);
  g_clear_object (&self->selection);
  g_clear_object (&self->model);
  G_OBJECT_CLASS (nq_gallery_grid_parent_class)->finalize (object);
}

static void
nq_gallery_grid_class_init (NqGalleryGridClass *klass)
{
  static const guint enters[] = { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = nq_gallery_grid_get_property;
  object_class->set_property = nq_gallery_grid_set_property;
  object_class->dispose = nq_gallery_grid_dispose;
  object_class->finalize = nq_gallery_grid_finalize;
  widget_class->map = nq_gallery_grid_map;
  widget_class->size_allocate = nq_gallery_grid_size_allocate;
  widget_class->grab_focus = nq_gallery_grid_grab_focus;
  widget_class->focus = nq_gallery_grid_focus;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_object_class_install_property (
      object_class, PROP_CAN_ZOOM_IN,
      g_param_spec_boolean ("can-zoom-in", NULL, NULL, FALSE,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_CAN_ZOOM_OUT,
      g_param_spec_boolean ("can-zoom-out", NULL, NULL, FALSE,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  for (gsize i = 0; i < G_N_ELEMENTS (enters); i++)
    gtk_widget_class_add_binding_action (widget_class, enters[i], 0, "gallery.open", NULL);
}

static void
nq_gallery_grid_init (NqGalleryGrid *self)
{
  self->cells = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (on_look_changed), NULL);
  nq_settings_watch_look (G_CALLBACK (on_look_changed), self);
}
