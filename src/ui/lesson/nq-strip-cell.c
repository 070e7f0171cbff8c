#include "config.h"

#include "ui/lesson/nq-strip-cell.h"

#include "draw/nq-painter.h"
#include "lesson/nq-screen-scene.h"
#include "lesson/nq-screen-words.h"
#include "ui/nq-settings.h"

#include <glib/gi18n.h>

struct _NqStripCell
{
  AdwBin parent_instance;

  GtkDrawingArea *picture;
  GtkLabel *number;
  GtkWidget *question_badge;

  NqEditor *editor;
  guint index;
  NqScreen *screen; /* NULL while it has no place */
};

G_DEFINE_FINAL_TYPE (NqStripCell, nq_strip_cell, ADW_TYPE_BIN)

/* At this size, the memory, lines and numbers would only hide the queens. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const NqScreen *screen = NQ_STRIP_CELL (data)->screen;
  g_autofree NqScene *scene = g_new (NqScene, 1);
  NqLook look = nq_settings_get_look ();
  g_auto (NqCanvas) canvas =
      nq_canvas_begin (cr, &look, gtk_widget_get_scale_factor (GTK_WIDGET (area)));

  if (screen == NULL)
    return;
  nq_screen_scene_fill (scene, screen, (NqScreenView){ TRUE });
  scene->memory.n_grids = 0;
  scene->hides_board = FALSE;
  scene->n_lines = 0;
  memset (scene->marks[NQ_MARK_STROKE], 0, (NQ_N_MARKS - NQ_MARK_STROKE) * sizeof scene->marks[0]);
  memset (scene->labels, 0, sizeof scene->labels);
  canvas.look.coordinates = NQ_COORDINATES_NONE;
  nq_paint_scene (&canvas, scene, (NqRect){ 0, 0, width, height });
}

static void
update (NqStripCell *self)
{
  const NqScreen *screen =
      self->index < nq_editor_count_screens (self->editor)
          ? nq_lesson_get_screen (nq_draft_get_lesson (nq_editor_get_draft (self->editor)),
                                  self->index)
          : NULL;
  g_autofree char *number = NULL;
  g_autofree char *words = NULL;
  g_autofree char *name = NULL;

  if (screen == self->screen)
    return;
  g_clear_pointer (&self->screen, nq_screen_unref);
  if (screen == NULL)
    return;
  self->screen = nq_screen_ref (screen);
  number = g_strdup_printf ("%u", self->index + 1);
  words = nq_screen_fill_in (screen, screen->text);
  name = g_strdup_printf (nq_screen_is_question (screen) ? _ ("Screen %u, a question: %s")
                                                         : _ ("Screen %u: %s"),
                          self->index + 1, words);
  gtk_label_set_text (self->number, number);
  gtk_widget_set_visible (self->question_badge, nq_screen_is_question (screen));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), words);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->picture), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
}

static void
on_placed (NqStripCell *self, GParamSpec *pspec, GtkListItem *item)
{
  self->index = gtk_list_item_get_position (item);
  g_clear_pointer (&self->screen, nq_screen_unref);
  update (self);
}

static void
on_clicked (NqStripCell *self, int n_press, double x, double y, GtkGesture *click)
{
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  nq_editor_choose (self->editor, self->index);
  gtk_widget_activate_action (GTK_WIDGET (self),
                              n_press > 1 ? "editor.edit-words" : "editor.leave-words", NULL);
}

static void
on_menu_wanted (NqStripCell *self)
{
  nq_editor_choose (self->editor, self->index);
  gtk_widget_activate_action (GTK_WIDGET (self), "strip.menu", NULL);
}

static GdkContentProvider *
on_drag_prepare (NqStripCell *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (GTK_WIDGET (self->picture));
  g_autoptr (GdkPaintable) still = gdk_paintable_get_current_image (picture);

  gtk_drag_source_set_icon (source, still, -8, -8);
  return gdk_content_provider_new_typed (G_TYPE_UINT, self->index);
}

/* A line shows the side on which the screen will land. */
static GdkDragAction
on_drop_motion (NqStripCell *self, double x)
{
  gboolean is_left = 2 * x < gtk_widget_get_width (GTK_WIDGET (self));

  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ is_left ? "drop-left" : "drop-right", NULL });
  return GDK_ACTION_MOVE;
}

static void
on_drop_leave (NqStripCell *self)
{
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ NULL });
}

static gboolean
on_drop (NqStripCell *self, const GValue *value, double x)
{
  guint from = g_value_get_uint (value);
  gboolean is_after = (2 * x < gtk_widget_get_width (GTK_WIDGET (self))) ==
                      (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL);
  guint gap = self->index + is_after;

  on_drop_leave (self);
  nq_editor_choose (self->editor, from);
  nq_editor_move_to (self->editor, gap - (gap > from));
  return TRUE;
}

GtkWidget *
nq_strip_cell_new (NqEditor *editor, GtkListItem *item)
{
  NqStripCell *self = g_object_new (NQ_TYPE_STRIP_CELL, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (item, "notify::position", G_CALLBACK (on_placed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_editor_get_draft (editor), "notify::lesson", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
nq_strip_cell_finalize (GObject *object)
{
  g_clear_pointer (&NQ_STRIP_CELL (object)->screen, nq_screen_unref);
  g_object_unref (NQ_STRIP_CELL (object)->editor);
  G_OBJECT_CLASS (nq_strip_cell_parent_class)->finalize (object);
}

static void
nq_strip_cell_class_init (NqStripCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_strip_cell_finalize;
  gtk_widget_class_set_css_name (widget_class, "stripcell");
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/lesson/nq-strip-cell.ui");
  gtk_widget_class_bind_template_child (widget_class, NqStripCell, picture);
  gtk_widget_class_bind_template_child (widget_class, NqStripCell, number);
  gtk_widget_class_bind_template_child (widget_class, NqStripCell, question_badge);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_wanted);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_prepare);
}

static void
nq_strip_cell_init (NqStripCell *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_UINT, GDK_ACTION_MOVE);

  self->index = GTK_INVALID_LIST_POSITION;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw, self, NULL);
  nq_settings_watch_look (G_CALLBACK (gtk_widget_queue_draw), self->picture);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (on_drop_motion), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (on_drop_leave), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
