#include "config.h"

#include "ui/lesson/nq-strip.h"

#include "ui/lesson/nq-strip-cell.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

/* A drag scrolls the list while it is this near an end, by up to this much a frame. In pixels. */
#define EDGE 36
#define TOP_SPEED 16

struct _NqStrip
{
  AdwBin parent_instance;

  GtkLabel *lesson_title;
  GtkWidget *unsaved_dot;
  GtkPopover *title_popover;
  GtkWidget *title_entry;
  GtkStack *screens_stack;
  GtkListView *screens;
  GtkStack *add_stack;
  GtkWidget *present_button;
  GtkPopoverMenu *screen_popover;

  /* An item stands for a place, and never moves. So no edit replaces a row, or the focus in it. */
  GListStore *places;
  GtkSingleSelection *selection;

  NqEditor *editor;
  guint scroll_tick;
  double drag_x; /* or −1 */
};

G_DEFINE_FINAL_TYPE (NqStrip, nq_strip, ADW_TYPE_BIN)

const NqKey nq_strip_keys[] = {
  NQ_KEY_GROUP (N_ ("Making a Lesson")),
  { "<Control>m|Insert", "win.add-screen", N_ ("Add this screen") },
  { "<Alt>5", "editor.show", N_ ("Edit the screens") },
  { "<Control>z", "editor.undo", N_ ("Undo") },
  { "<Control><Shift>z|<Control>y", "editor.redo", N_ ("Redo") },
  { "<Control>s", NULL, N_ ("Save the lesson") },

  NQ_KEY_GROUP (N_ ("Presenting a Lesson")),
  { "Page_Up Page_Down", NULL, N_ ("Previous or next screen") },
  { "period", NULL, N_ ("Explore from here") },
  { "period Escape", NULL, N_ ("Back to the lesson") },

  NQ_KEY_GROUP (N_ ("Editing a Screen")),
  { "Page_Up Page_Down", NULL, N_ ("Previous or next screen") },
  { "F2", NULL, N_ ("Rewrite the words") },
  { "Tab", NULL, N_ ("Go from the board to its squares") },
  { "space Return", NULL, N_ ("Make the square a right answer") },
  { "<Alt>Left <Alt>Right", NULL, N_ ("Move the screen") },
  { "<Alt>Home <Alt>End", NULL, N_ ("Move it to the start or end") },
  { "<Control>d", NULL, N_ ("Duplicate") },
  { "Delete", NULL, N_ ("Delete") },
  { "Menu|<Shift>F10", "strip.menu" },
  { NULL },
};

/* The list can scroll to a new row only once it has been laid out with it. */
static gboolean
scroll_to_chosen (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  NqStrip *self = NQ_STRIP (widget);

  self->scroll_tick = 0;
  if (nq_editor_get_screen (self->editor) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->screens), "list.scroll-to-item", "u",
                                nq_editor_get_index (self->editor));
  return G_SOURCE_REMOVE;
}

static void
scroll_later (NqStrip *self)
{
  if (self->scroll_tick == 0)
    self->scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_chosen, NULL, NULL);
}

static void
on_selected (NqStrip *self)
{
  guint index = gtk_single_selection_get_selected (self->selection);

  if (index != GTK_INVALID_LIST_POSITION)
    nq_editor_choose (self->editor, index);
}

static void
count_places (NqStrip *self, guint n_screens)
{
  guint n_places = g_list_model_get_n_items (G_LIST_MODEL (self->places));
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  if (n_screens < n_places && gtk_widget_get_focus_child (GTK_WIDGET (self->screens)) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  while (n_places + added->len < n_screens)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  if (n_screens != n_places)
    g_list_store_splice (self->places, MIN (n_places, n_screens),
                         n_places - MIN (n_places, n_screens), added->pdata, added->len);
}

static void
update (NqStrip *self)
{
  gboolean is_on_show = nq_editor_is_on_show (self->editor);
  guint n_screens = nq_editor_count_screens (self->editor);

  g_signal_handlers_block_by_func (self->selection, on_selected, self);
  count_places (self, n_screens);
  gtk_single_selection_set_selected (self->selection, nq_editor_get_index (self->editor));
  g_signal_handlers_unblock_by_func (self->selection, on_selected, self);

  gtk_stack_set_visible_child_name (self->screens_stack, n_screens > 0 ? "screens" : "empty");
  gtk_stack_set_visible_child_name (self->add_stack, is_on_show ? "more" : "this");
  (is_on_show ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (self),
                                                                         "adding");
  scroll_later (self);
}

static void
on_added (NqStrip *self)
{
  if (nq_editor_count_screens (self->editor) == 1)
    nq_toast (self, _ ("Added. Add more, or click a screen below to change its words."));
}

static void
set_up_cell (NqStrip *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, nq_strip_cell_new (self->editor, item));
}

static void
on_activated (NqStrip *self, guint index)
{
  nq_editor_choose (self->editor, index);
}

static void
open_menu (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqStrip *self = NQ_STRIP (widget);
  graphene_rect_t box;

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->screens)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED &&
        gtk_widget_compute_bounds (row, gtk_widget_get_parent (GTK_WIDGET (self->screen_popover)),
                                   &box))
      {
        gtk_popover_set_pointing_to (
            GTK_POPOVER (self->screen_popover),
            &(GdkRectangle){ (int) box.origin.x, (int) box.origin.y, (int) box.size.width, 1 });
        gtk_popover_popup (GTK_POPOVER (self->screen_popover));
      }
}

static GtkAdjustment *
get_scroll (NqStrip *self)
{
  return gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (self->screens));
}

/* A mouse's wheel only turns one way. */
static gboolean
on_wheel (NqStrip *self, double dx, double dy)
{
  gtk_adjustment_set_value (get_scroll (self),
                            gtk_adjustment_get_value (get_scroll (self)) + 2 * EDGE * dy);
  return dy != 0;
}

static gboolean
scroll_under_drag (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  NqStrip *self = NQ_STRIP (widget);
  double width = gtk_widget_get_width (GTK_WIDGET (self->screens));
  double depth = self->drag_x - CLAMP (self->drag_x, EDGE, width - EDGE);

  if (self->drag_x < 0)
    return G_SOURCE_REMOVE;
  gtk_adjustment_set_value (get_scroll (self), gtk_adjustment_get_value (get_scroll (self)) +
                                                   TOP_SPEED * depth / EDGE);
  return G_SOURCE_CONTINUE;
}

static void
on_drag_motion (NqStrip *self, double x)
{
  if (self->drag_x < 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_under_drag, NULL, NULL);
  self->drag_x = MAX (x, 0);
}

static void
on_drag_leave (NqStrip *self)
{
  self->drag_x = -1;
}

static void
on_title_entered (NqStrip *self)
{
  gtk_popover_popdown (self->title_popover);
}

static void
on_title_menu_closed (NqStrip *self)
{
  nq_draft_end_run (nq_editor_get_draft (self->editor));
}

static gboolean
name_lesson (GBinding *binding, const GValue *title, GValue *label, gpointer data)
{
  g_value_set_string (label, *g_value_get_string (title) != '\0' ? g_value_get_string (title)
                                                                 : _ ("Untitled"));
  return TRUE;
}

void
nq_strip_follow (NqStrip *self, NqEditor *editor, GMenuModel *screen_menu)
{
  static const char *const followed[] = { "notify::n-screens", "notify::index", "notify::on-show" };

  self->editor = g_object_ref (editor);
  gtk_popover_menu_set_menu_model (self->screen_popover, screen_menu);
  g_object_bind_property_full (editor, "title", self->lesson_title, "label", G_BINDING_SYNC_CREATE,
                               name_lesson, NULL, NULL, NULL);
  g_object_bind_property (editor, "title", self->title_entry, "text", G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (editor, "has-screen", self->present_button, "sensitive",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (nq_editor_get_draft (editor), "modified", self->unsaved_dot, "visible",
                          G_BINDING_SYNC_CREATE);
  for (gsize i = 0; i < G_N_ELEMENTS (followed); i++)
    g_signal_connect_object (editor, followed[i], G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_scroll (self), "notify::page-size", G_CALLBACK (scroll_later), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "added", G_CALLBACK (on_added), self, G_CONNECT_SWAPPED);
  nq_keys_bind (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), GTK_WIDGET (self),
                nq_strip_keys);
}

static void
nq_strip_finalize (GObject *object)
{
  g_clear_object (&NQ_STRIP (object)->editor);
  G_OBJECT_CLASS (nq_strip_parent_class)->finalize (object);
}

static void
nq_strip_class_init (NqStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_strip_finalize;
  gtk_widget_class_install_action (widget_class, "strip.menu", NULL, open_menu);
  gtk_widget_class_set_css_name (widget_class, "strip");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/lesson/nq-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, NqStrip, lesson_title);
  gtk_widget_class_bind_template_child (widget_class, NqStrip, unsaved_dot);
  gtk_widget_class_bind_template_child (widget_class, NqStrip, title_popover);
  gtk_widget_class_bind_template_child (widget_class, NqStrip, title_entry);
  gtk_widget_class_bind_template_child (widget_class, NqStrip, screens_stack);
  gtk_widget_class_bind_template_child (widget_class, NqStrip, screens);
  gtk_widget_class_bind_template_child (widget_class, NqStrip, add_stack);
  gtk_widget_class_bind_template_child (widget_class, NqStrip, present_button);
  gtk_widget_class_bind_template_child (widget_class, NqStrip, screen_popover);
  gtk_widget_class_bind_template_child (widget_class, NqStrip, places);
  gtk_widget_class_bind_template_child (widget_class, NqStrip, selection);
  gtk_widget_class_bind_template_callback (widget_class, set_up_cell);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_wheel);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_title_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_title_menu_closed);
}

static void
nq_strip_init (NqStrip *self)
{
  self->drag_x = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_popover_menu_add_child (GTK_POPOVER_MENU (self->title_popover), self->title_entry, "title");
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
}
