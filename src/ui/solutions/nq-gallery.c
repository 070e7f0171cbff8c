#include "config.h"

#include "ui/solutions/nq-gallery.h"

#include "text/nq-choice.h"
#include "ui/nq-actions.h"
#include "ui/nq-settings.h"
#include "ui/solutions/nq-copy-menu.h"
#include "ui/solutions/nq-gallery-grid.h"
#include "ui/solutions/nq-selection-copy.h"

#include <glib/gi18n.h>

/* How far two fingers spread for one step of the zoom. */
#define PINCH_STEP 1.25

struct _NqGallery
{
  NqSolutionsPart parent_instance;

  GMenu *copy_section;
  NqScroller *grid;
  GtkLabel *summary;
  GtkPopover *menu;

  NqSelection *selection;
  double pinch; /* the gesture's scale at the last step */
  double wheel; /* the part of a step that has been scrolled */
};

G_DEFINE_FINAL_TYPE (NqGallery, nq_gallery, NQ_TYPE_SOLUTIONS_PART)

static guint opened_signal;

static NqSolutions *
get_model (NqGallery *self)
{
  return nq_solutions_part_get_model (NQ_SOLUTIONS_PART (self));
}

static NqCatalog *
get_catalog (NqGallery *self)
{
  return nq_counter_get_catalog (nq_solutions_get_counter (get_model (self)));
}

NqSubject *
nq_gallery_dup_subject (NqGallery *self)
{
  g_autoptr (GArray) ranges = nq_selection_dup_ranges (self->selection);
  const NqPosition *puzzle = &nq_solutions_get_scope (get_model (self))->puzzle;

  if (ranges->len == 0)
    return nq_solutions_dup_subject (get_model (self));
  if (nq_selection_get_count (self->selection) == 1)
    return nq_solutions_subject_new (get_catalog (self), puzzle,
                                     g_array_index (ranges, NqRange, 0).first);
  return nq_chosen_solutions_subject_new (get_catalog (self), puzzle, ranges);
}

static void
copy_selection (GSimpleAction *action, GVariant *name, gpointer data)
{
  NqGallery *self = data;
  int format = nq_choice_find (nq_format_names, g_variant_get_string (name, NULL));
  g_autoptr (NqCopyRequest) request = NULL;

  if (format < 0 || nq_selection_get_count (self->selection) == 0)
    return;
  request = nq_copy_request_new (get_model (self), self->selection, format);
  nq_selection_copy_start (self, request);
}

typedef struct
{
  int steps;
  NqPick pick;
} Move;

/* Also brings the focus and the view to the cursor, which may be unable to move. */
static Move
begin_move (NqGallery *self, GVariant *target)
{
  int steps;
  int pick;

  g_variant_get (target, "(ii)", &steps, &pick);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  nq_scroller_reveal_cursor (self->grid);
  return (Move){ CLAMP (steps, -1, 1), CLAMP (pick, NQ_PICK_ONLY, NQ_PICK_PASS) };
}

static void
move_across (GSimpleAction *action, GVariant *target, gpointer data)
{
  NqGallery *self = data;
  Move move = begin_move (self, target);
  int steps = gtk_widget_get_direction (data) == GTK_TEXT_DIR_RTL ? -move.steps : move.steps;

  nq_selection_pick (self->selection, nq_selection_get_cursor (self->selection) + steps, move.pick);
}

static void
move_rows (GSimpleAction *action, GVariant *target, gpointer data)
{
  NqGallery *self = data;
  Move move = begin_move (self, target);

  nq_selection_move_rows (self->selection, move.steps, nq_scroller_get_rows (self->grid)->columns,
                          move.pick);
}

static void
move_pages (GSimpleAction *action, GVariant *target, gpointer data)
{
  NqGallery *self = data;
  Move move = begin_move (self, target);

  nq_selection_move_rows (self->selection, move.steps * nq_scroller_get_page_rows (self->grid),
                          nq_scroller_get_rows (self->grid)->columns, move.pick);
}

static void
move_to_end (GSimpleAction *action, GVariant *target, gpointer data)
{
  NqGallery *self = data;
  Move move = begin_move (self, target);

  nq_selection_pick (self->selection, move.steps < 0 ? 1 : G_MAXUINT64, move.pick);
}

static void
toggle (NqSelection *selection)
{
  nq_selection_pick (selection, nq_selection_get_cursor (selection), NQ_PICK_TOGGLE);
}

static void
open_cursor (NqGallery *self)
{
  g_signal_emit (self, opened_signal, 0);
}

static void
zoom_in (NqGalleryGrid *grid)
{
  nq_gallery_grid_zoom (grid, 1);
}

static void
zoom_out (NqGalleryGrid *grid)
{
  nq_gallery_grid_zoom (grid, -1);
}

static void
zoom_to_fit (NqGalleryGrid *grid)
{
  nq_gallery_grid_zoom (grid, 0);
}

static gboolean
is_zoomed (NqGallery *self, int zoom)
{
  return zoom != NQ_GALLERY_FIT;
}

static void
show_menu (NqGallery *self)
{
  GdkRectangle point = nq_scroller_locate_cursor (self->grid);

  gtk_popover_set_pointing_to (self->menu, &point);
  gtk_popover_popup (self->menu);
}

static NqPick
get_pick (GtkEventController *controller)
{
  GdkModifierType held = gtk_event_controller_get_current_event_state (controller);

  if (held & GDK_SHIFT_MASK)
    return held & GDK_CONTROL_MASK ? NQ_PICK_ADD : NQ_PICK_EXTEND;
  return held & GDK_CONTROL_MASK ? NQ_PICK_TOGGLE : NQ_PICK_ONLY;
}

/* On release, so that a finger that scrolls selects nothing. A first click may have scrolled
 * another board under the pointer, and a double click opens the one that it began on. */
static void
on_click (NqGallery *self, int n_press, double x, double y, GtkEventController *gesture)
{
  guint64 number = nq_scroller_pick (self->grid, x, y);
  NqPick pick = get_pick (gesture);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (number == 0)
    return;
  if (n_press == 2 && pick == NQ_PICK_ONLY)
    open_cursor (self);
  else
    nq_selection_pick (self->selection, number, pick);
}

static void
on_long_press (NqGallery *self, double x, double y, GtkGesture *gesture)
{
  guint64 number = nq_scroller_pick (self->grid, x, y);

  if (number == 0)
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  nq_selection_pick (self->selection, number,
                     nq_selection_contains (self->selection, number) ? NQ_PICK_PASS : NQ_PICK_ONLY);
  show_menu (self);
}

static void
on_right_click (NqGallery *self, int n_press, double x, double y, GtkGesture *gesture)
{
  on_long_press (self, x, y, gesture);
}

static gboolean
on_wheel (NqGallery *self, double dx, double dy, GtkEventController *controller)
{
  if ((gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK) == 0)
    return GDK_EVENT_PROPAGATE;
  self->wheel += dy;
  if (ABS (self->wheel) >= 1)
    {
      nq_gallery_grid_zoom (NQ_GALLERY_GRID (self->grid), self->wheel < 0 ? 1 : -1);
      self->wheel = 0;
    }
  return GDK_EVENT_STOP;
}

static void
on_pinch_begun (NqGallery *self)
{
  self->pinch = 1;
}

static void
on_pinch (NqGallery *self, double scale)
{
  if (scale < self->pinch * PINCH_STEP && scale > self->pinch / PINCH_STEP)
    return;
  nq_gallery_grid_zoom (NQ_GALLERY_GRID (self->grid), scale > self->pinch ? 1 : -1);
  self->pinch = scale;
}

static void
add_actions (NqGallery *self)
{
  static const GActionEntry entries[] = {
    { "copy", copy_selection, "s" },        { "move-across", move_across, "(ii)" },
    { "move-rows", move_rows, "(ii)" },     { "move-pages", move_pages, "(ii)" },
    { "move-to-end", move_to_end, "(ii)" },
  };
  static const NqAction of_selection[] = {
    NQ_ACTION ("toggle", toggle, NULL),
    NQ_ACTION ("select-all", nq_selection_select_all, NULL),
    NQ_ACTION ("select-none", nq_selection_select_none, NULL),
    { NULL },
  };
  static const NqAction of_grid[] = {
    NQ_ACTION ("zoom-in", zoom_in, "can-zoom-in"),
    NQ_ACTION ("zoom-out", zoom_out, "can-zoom-out"),
    NQ_ACTION ("zoom-to-fit", zoom_to_fit, NULL),
    { NULL },
  };
  static const NqAction of_gallery[] = {
    NQ_ACTION ("open", open_cursor, NULL),
    NQ_ACTION ("menu", show_menu, NULL),
    { NULL },
  };
  GActionMap *group = nq_actions_new_group (GTK_WIDGET (self), "gallery");

  g_action_map_add_action_entries (group, entries, G_N_ELEMENTS (entries), self);
  nq_actions_add (group, self->selection, of_selection);
  nq_actions_add (group, self->grid, of_grid);
  nq_actions_add (group, self, of_gallery);
  nq_actions_enable_by (group, "copy", self->selection, "has-any");
}

static void
nq_gallery_set_up (NqSolutionsPart *part, NqSolutions *model)
{
  NqGallery *self = NQ_GALLERY (part);

  self->selection =
      nq_selection_new (nq_solutions_get_counter (model), nq_solutions_get_list (model));
  nq_gallery_grid_set_up (NQ_GALLERY_GRID (self->grid), model, self->selection);
  g_object_bind_property (self->selection, "summary", self->summary, "label",
                          G_BINDING_SYNC_CREATE);
  g_settings_bind (nq_settings_get (), "gallery-zoom", self->grid, "zoom", G_SETTINGS_BIND_DEFAULT);
  add_actions (self);
}

static gboolean
nq_gallery_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NQ_GALLERY (widget)->grid));
}

static void
nq_gallery_finalize (GObject *object)
{
  g_clear_object (&NQ_GALLERY (object)->selection);
  G_OBJECT_CLASS (nq_gallery_parent_class)->finalize (object);
}

static void
nq_gallery_class_init (NqGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_gallery_finalize;
  widget_class->grab_focus = nq_gallery_grab_focus;
  NQ_SOLUTIONS_PART_CLASS (klass)->set_up = nq_gallery_set_up;
  opened_signal = g_signal_new ("opened", NQ_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  g_type_ensure (NQ_TYPE_GALLERY_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/solutions/nq-gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, NqGallery, copy_section);
  gtk_widget_class_bind_template_child (widget_class, NqGallery, grid);
  gtk_widget_class_bind_template_child (widget_class, NqGallery, summary);
  gtk_widget_class_bind_template_child (widget_class, NqGallery, menu);
  gtk_widget_class_bind_template_callback (widget_class, is_zoomed);
  gtk_widget_class_bind_template_callback (widget_class, on_click);
  gtk_widget_class_bind_template_callback (widget_class, on_right_click);
  gtk_widget_class_bind_template_callback (widget_class, on_long_press);
  gtk_widget_class_bind_template_callback (widget_class, on_wheel);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch_begun);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch);
}

static void
nq_gallery_init (NqGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_copy_menu_prepend (self->copy_section, "gallery.copy");
}
