#include "ui/solutions/nq-gallery-grid.h"

#include "ui/nq-settings.h"
#include "ui/solutions/nq-gallery-cell.h"

struct _NqGalleryGrid
{
  NqScroller parent_instance;

  NqSelection *selection;
  NqCatalog *catalog; /* the one that the cells' boards belong to */

  NqGalleryRequest request;
  int zoom; /* outside a presentation */
  NqThumbnailer *thumbnailer;
  GHashTable *cells; /* number → cell */
  gboolean can_zoom_in;
  gboolean can_zoom_out;
};

G_DEFINE_FINAL_TYPE (NqGalleryGrid, nq_gallery_grid, NQ_TYPE_SCROLLER)

enum
{
  PROP_CAN_ZOOM_IN = 1,
  PROP_CAN_ZOOM_OUT,
  PROP_ZOOM,
  PROP_PRESENTING,
};

#define FOR_EACH_CELL(cell, self)                                                                  \
  for (gpointer cell = gtk_widget_get_first_child (GTK_WIDGET (self)); (cell) != NULL;             \
       (cell) = gtk_widget_get_next_sibling (cell))

static NqSolutions *
get_model (NqGalleryGrid *self)
{
  return nq_scroller_get_model (NQ_SCROLLER (self));
}

static guint64
get_cursor (NqGalleryGrid *self)
{
  return nq_selection_get_cursor (self->selection);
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
                       nq_solution_list_look_up (nq_solutions_get_list (get_model (self)), number));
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

      if (!nq_range_contains (in_view, number) && number != get_cursor (self))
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
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
update_can_zoom (NqGalleryGrid *self, gboolean *can_zoom, int direction, const char *property)
{
  int side = nq_scroller_get_rows (NQ_SCROLLER (self))->side;
  gboolean can = nq_gallery_step_zoom (&self->request, side, direction) > 0;

  if (can == *can_zoom)
    return;
  *can_zoom = can;
  g_object_notify (G_OBJECT (self), property);
}

static NqRows
nq_gallery_grid_lay_out (NqScroller *scroller, int width, int height)
{
  NqGalleryGrid *self = NQ_GALLERY_GRID (scroller);
  NqCounter *counter = nq_solutions_get_counter (get_model (self));
  NqGalleryRequest *request = &self->request;
  NqRows rows;

  request->count = nq_counter_get_tally (counter)->count;
  request->is_complete = nq_counter_get_tally (counter)->complete;
  request->width = width;
  request->height = height;
  nq_gallery_cell_measure_label (provide_cell (self, get_cursor (self), NULL),
                                 MAX (request->count, nq_counter_get_total (counter)),
                                 &request->label_width, &request->label_height);
  rows = nq_rows_for_gallery (request);
  if (rows.side != nq_scroller_get_rows (scroller)->side)
    forget_pictures (self);
  return rows;
}

static void
nq_gallery_grid_show (NqScroller *scroller, double top, NqRange in_view)
{
  NqGalleryGrid *self = NQ_GALLERY_GRID (scroller);
  int side = nq_scroller_get_rows (scroller)->side;

  update_can_zoom (self, &self->can_zoom_in, 1, "can-zoom-in");
  update_can_zoom (self, &self->can_zoom_out, -1, "can-zoom-out");
  provide_cells (self, in_view);

  /* The screens before and after are fetched too, so that scrolling shows no empty boards. */
  nq_solution_list_watch (
      nq_solutions_get_list (get_model (self)),
      (NqRange){ in_view.first - MIN (in_view.limit, in_view.first - 1), 3 * in_view.limit });

  if (self->thumbnailer == NULL)
    self->thumbnailer = nq_thumbnailer_new (self->request.size, side,
                                            gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  FOR_EACH_CELL (cell, self)
    {
      guint64 number = nq_gallery_cell_get_number (cell);
      NqRect box = nq_scroller_get_cell (scroller, number);
      double y = nq_range_contains (in_view, number) ? box.y : -2 * box.height;

      nq_gallery_cell_paint (cell, self->thumbnailer, side);
      gtk_widget_measure (cell, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (
          cell, &(GtkAllocation){ (int) box.x, (int) y, (int) box.width, (int) box.height }, -1);
    }
}

void
nq_gallery_grid_zoom (NqGalleryGrid *self, int direction)
{
  int side = nq_rows_for_gallery (&self->request).side;
  int stepped = nq_gallery_step_zoom (&self->request, side, direction);

  if (direction == 0)
    self->request.zoom = NQ_GALLERY_FIT;
  else if (stepped > 0)
    self->request.zoom = stepped;
  if (!self->request.is_presented)
    g_object_set (self, "zoom", self->request.zoom, NULL);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static gboolean
nq_gallery_grid_grab_focus (GtkWidget *widget)
{
  NqGalleryGrid *self = NQ_GALLERY_GRID (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (provide_cell (self, get_cursor (self), NULL)));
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
}

static void
follow_counter (NqGalleryGrid *self)
{
  NqCatalog *catalog = nq_counter_get_catalog (nq_solutions_get_counter (get_model (self)));

  if (catalog == self->catalog)
    return;
  g_clear_pointer (&self->catalog, nq_catalog_unref);
  self->catalog = nq_catalog_ref (catalog);
  self->request.size = nq_catalog_get_query (catalog)->puzzle.size;
  forget_pictures (self);
  FOR_EACH_CELL (cell, self)
    nq_gallery_cell_forget_solution (cell);
}

void
nq_gallery_grid_set_up (NqGalleryGrid *self, NqSolutions *model, NqSelection *selection)
{
  nq_scroller_set_model (NQ_SCROLLER (self), model);
  self->selection = g_object_ref (selection);
  g_signal_connect_object (nq_solutions_get_counter (model), "notify::tally",
                           G_CALLBACK (follow_counter), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_solutions_get_list (model), "fetched",
                           G_CALLBACK (gtk_widget_queue_resize), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (selection, "notify::ranges", G_CALLBACK (gtk_widget_queue_resize), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (selection, "notify::cursor", G_CALLBACK (follow_cursor), self,
                           G_CONNECT_SWAPPED);
  follow_counter (self);
}

static void
nq_gallery_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NqGalleryGrid *self = NQ_GALLERY_GRID (object);

  if (id == PROP_ZOOM)
    g_value_set_int (value, self->zoom);
  else
    g_value_set_boolean (value, id == PROP_CAN_ZOOM_IN ? self->can_zoom_in : self->can_zoom_out);
}

static void
nq_gallery_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqGalleryGrid *self = NQ_GALLERY_GRID (object);

  if (id == PROP_ZOOM)
    self->zoom = g_value_get_int (value);
  else
    self->request.is_presented = g_value_get_boolean (value);
  self->request.zoom = self->request.is_presented ? NQ_GALLERY_FIT : self->zoom;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
nq_gallery_grid_finalize (GObject *object)
{
  NqGalleryGrid *self = NQ_GALLERY_GRID (object);

  g_hash_table_unref (self->cells);
  g_clear_pointer (&self->thumbnailer, nq_thumbnailer_free);
  g_clear_pointer (&self->catalog, nq_catalog_unref);
  g_clear_object (&self->selection);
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
  object_class->finalize = nq_gallery_grid_finalize;
  NQ_SCROLLER_CLASS (klass)->lay_out = nq_gallery_grid_lay_out;
  NQ_SCROLLER_CLASS (klass)->show = nq_gallery_grid_show;
  widget_class->grab_focus = nq_gallery_grid_grab_focus;
  widget_class->focus = nq_gallery_grid_focus;

  g_object_class_install_property (
      object_class, PROP_CAN_ZOOM_IN,
      g_param_spec_boolean ("can-zoom-in", NULL, NULL, FALSE,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_CAN_ZOOM_OUT,
      g_param_spec_boolean ("can-zoom-out", NULL, NULL, FALSE,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_ZOOM,
                                   g_param_spec_int ("zoom", NULL, NULL, 0, G_MAXINT,
                                                     NQ_GALLERY_FIT,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_PRESENTING,
      g_param_spec_boolean ("presenting", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  for (gsize i = 0; i < G_N_ELEMENTS (enters); i++)
    gtk_widget_class_add_binding_action (widget_class, enters[i], 0, "gallery.open", NULL);
}

static void
nq_gallery_grid_init (NqGalleryGrid *self)
{
  self->cells = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (on_look_changed), NULL);
  nq_settings_watch_look (G_CALLBACK (on_look_changed), self);
}
