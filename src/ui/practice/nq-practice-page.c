#include "config.h"

#include "ui/practice/nq-practice-page.h"

#include "text/nq-format.h"
#include "ui/export/nq-export-dialog.h"
#include "ui/nq-actions.h"
#include "ui/nq-board-squares.h"
#include "ui/nq-files.h"
#include "ui/nq-fit-label.h"
#include "ui/nq-progress.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"
#include "ui/pen/nq-pen-holder.h"

#include <glib/gi18n.h>

struct _NqPracticePage
{
  NqPage parent_instance;

  NqPractice *model;
  NqBoardView *board;
  NqBoardSquares *squares;
  GtkWidget *message;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (NqPracticePage, nq_practice_page, NQ_TYPE_PAGE)

NqPractice *
nq_practice_page_get_model (NqPracticePage *self)
{
  return self->model;
}

static const NqPosition *
get_position (NqPracticePage *self)
{
  return &nq_practice_get_exercise (self->model)->position;
}

static void
on_scene_changed (NqPracticePage *self)
{
  static const char *const styles[] = { [NQ_PRACTICE_UNDER_WAY] = "dimmed",
                                        [NQ_PRACTICE_HINTED] = "accent",
                                        [NQ_PRACTICE_CLASHING] = "error",
                                        [NQ_PRACTICE_SOLVED] = "success" };
  g_autofree char *description = nq_describe_position (get_position (self));
  const char *style = styles[nq_practice_get_state (self->model)];

  /* A large board has many widgets, so they wait until the page is shown. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  nq_board_view_set_scene (self->board, nq_practice_get_scene (self->model), description);
  g_object_set (self->message, "style", style, NULL);
}

static void
on_progress (NqPracticePage *self, GParamSpec *pspec, NqAidFinder *aid_finder)
{
  nq_progress_show (self->progress, nq_aid_finder_get_fraction (aid_finder));
}

static gboolean
has_text (NqPracticePage *self, const char *text)
{
  return text != NULL;
}

/* A toast finds its button's action in the window. */
static void
on_refused (NqPracticePage *self, const char *reason, gboolean is_given)
{
  static const NqAction actions[] = { NQ_ACTION ("unpin", nq_practice_unpin, NULL), { NULL } };
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  if (is_given)
    {
      nq_actions_add (nq_actions_new_group (window, "given"), self->model, actions);
      nq_toast_with_button (self, reason, _ ("_Unpin All"), "given.unpin");
    }
  else
    nq_toast (self, "%s", reason);
}

static void
on_square_pressed (NqPracticePage *self, int row, int column)
{
  nq_page_focus_home (NQ_PAGE (self));
  nq_practice_press (self->model, (NqSquare){ row, column });
}

static void
on_square_crossed (NqPracticePage *self, int row, int column)
{
  if (nq_practice_is_blocking (self->model))
    on_square_pressed (self, row, column);
  else
    nq_pen_toggle_cross (nq_pen_find (self), (NqSquare){ row, column });
}

static void
on_queen_moved (NqPracticePage *self, int row, int column)
{
  NqSquare to = { row, column };

  if (nq_practice_move (self->model, nq_board_squares_get_cursor (self->squares), to))
    nq_board_squares_set_cursor (self->squares, to);
}

static void
on_path_chosen (NqPracticePage *self, const char *path)
{
  g_autofree char *grid = nq_format_position (NQ_FORMAT_GRID, get_position (self));

  nq_files_save_text (self, g_strconcat (grid, "\n", NULL), path);
}

static void
save (NqPracticePage *self)
{
  g_autofree char *name = g_strdup_printf ("queens-%d-puzzle.txt", get_position (self)->size);

  nq_files_choose_save_path (GTK_WIDGET (self), _ ("Save Puzzle"), name,
                             (NqPathFunc) on_path_chosen);
}

static void
copy (NqPracticePage *self)
{
  nq_page_copy_position (NQ_PAGE (self), get_position (self));
}

static void
show_solutions (NqPracticePage *self)
{
  nq_page_send_position (NQ_PAGE (self), "win.show-solutions", get_position (self));
}

static void
make_worksheet (NqPracticePage *self)
{
  g_autoptr (NqSubject) subject = nq_worksheet_subject_new (get_position (self)->size);

  nq_export_dialog_show (GTK_WIDGET (self), subject);
}

static void
nq_practice_page_resize (NqPage *page)
{
  if (nq_practice_resize (NQ_PRACTICE_PAGE (page)->model, nq_page_get_size (page)))
    nq_toast_with_button (GTK_WIDGET (page), _ ("Practice has a new board"), _ ("_Undo"),
                          "win.undo-practice");
}

static void
nq_practice_page_stop (NqPage *page)
{
  nq_aid_finder_stop (nq_practice_get_aid_finder (NQ_PRACTICE_PAGE (page)->model));
}

static void
nq_practice_page_add_topics (NqPage *page, GArray *topics)
{
  nq_topics_add (topics, nq_worksheet_subject_new (get_position (NQ_PRACTICE_PAGE (page))->size));
}

static NqSubject *
nq_practice_page_dup_subject (NqPage *page)
{
  return nq_board_subject_new (nq_practice_get_scene (NQ_PRACTICE_PAGE (page)->model));
}

static void
nq_practice_page_focus_home (NqPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (NQ_PRACTICE_PAGE (page)->squares));
}

static void
nq_practice_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nq_practice_page_parent_class)->map (widget);
  nq_practice_set_on_show (NQ_PRACTICE_PAGE (widget)->model, TRUE);
}

static void
nq_practice_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nq_practice_page_parent_class)->unmap (widget);
  nq_practice_set_on_show (NQ_PRACTICE_PAGE (widget)->model, FALSE);
}

static void
add_actions (NqPracticePage *self)
{
  static const NqAction of_model[] = {
    NQ_ACTION ("undo", nq_practice_undo, "can-undo"),
    NQ_ACTION ("redo", nq_practice_redo, "can-redo"),
    NQ_ACTION ("clear", nq_practice_clear, "can-clear"),
    NQ_ACTION ("unpin", nq_practice_unpin, "can-unpin"),
    { NULL },
  };
  static const NqAction of_aid_finder[] = {
    NQ_ACTION ("hint", nq_aid_finder_find_hint, "can-hint"),
    NQ_ACTION ("new-puzzle", nq_aid_finder_make_exercise, NULL),
    { NULL },
  };
  static const NqAction of_page[] = {
    NQ_ACTION ("save", save, NULL),
    NQ_ACTION ("copy", copy, NULL),
    NQ_ACTION ("show-solutions", show_solutions, NULL),
    NQ_ACTION ("worksheet", make_worksheet, NULL),
    { NULL },
  };
  static const char *const aid_names[] = { "shade", "count", "map", "block" };
  GActionMap *group = nq_actions_new_group (GTK_WIDGET (self), "practice");
  GActionMap *aids = nq_actions_new_group (GTK_WIDGET (self), "aids");

  nq_actions_add (group, self->model, of_model);
  nq_actions_add (group, nq_practice_get_aid_finder (self->model), of_aid_finder);
  nq_actions_add_property (group, "level", nq_practice_get_aid_finder (self->model), "level");
  nq_actions_add (group, self, of_page);
  for (gsize i = 0; i < G_N_ELEMENTS (aid_names); i++)
    nq_actions_add_property (aids, aid_names[i], self->model, aid_names[i]);
}

static void
nq_practice_page_class_init (NqPracticePageClass *klass)
{
  static const NqKey keys[] = {
    NQ_KEY_GROUP (N_ ("Playing")),
    { "space Return", NULL, N_ ("Place or remove a queen") },
    { "<Shift>Left <Shift>Right", NULL, N_ ("Move the queen") },
    { "x", NULL, N_ ("Pencil a cross") },
    { "<Control>z", "practice.undo", N_ ("Undo") },
    { "<Control><Shift>z|<Control>y", "practice.redo", N_ ("Redo") },
    { "<Control>n", "practice.new-puzzle", N_ ("New puzzle") },
    { "<Control>s", "practice.save", N_ ("Save the puzzle") },
    { "<Control>c", "practice.copy", N_ ("Copy for LeetCode") },

    NQ_KEY_GROUP (N_ ("Help")),
    { "h", "practice.hint", N_ ("Hint") },
    { "a", "aids.shade", N_ ("Shade attacked squares") },
    { "w", "aids.count", N_ ("Count the ways to finish") },
    { "e", "aids.map", N_ ("Count on every square") },
    { "b", "aids.block", N_ ("Block squares") },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  NqPageClass *page_class = NQ_PAGE_CLASS (klass);

  widget_class->map = nq_practice_page_map;
  widget_class->unmap = nq_practice_page_unmap;
  page_class->keys = keys;
  page_class->resize = nq_practice_page_resize;
  page_class->stop = nq_practice_page_stop;
  page_class->dup_subject = nq_practice_page_dup_subject;
  page_class->add_topics = nq_practice_page_add_topics;
  page_class->focus_home = nq_practice_page_focus_home;

  g_type_ensure (NQ_TYPE_FIT_LABEL);
  g_type_ensure (NQ_TYPE_PRACTICE);
  g_type_ensure (NQ_TYPE_BOARD_SQUARES);
  g_type_ensure (NQ_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/practice/nq-practice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqPracticePage, board);
  gtk_widget_class_bind_template_child (widget_class, NqPracticePage, squares);
  gtk_widget_class_bind_template_child (widget_class, NqPracticePage, model);
  gtk_widget_class_bind_template_child (widget_class, NqPracticePage, message);
  gtk_widget_class_bind_template_child (widget_class, NqPracticePage, progress);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
  gtk_widget_class_bind_template_callback (widget_class, nq_page_focus_home);
  gtk_widget_class_bind_template_callback (widget_class, on_square_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_square_crossed);
  gtk_widget_class_bind_template_callback (widget_class, on_queen_moved);
}

static void
nq_practice_page_init (NqPracticePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_actions (self);

  g_object_bind_property (self->model, "size", self, "size", G_BINDING_DEFAULT);
  g_settings_bind (nq_settings_get (), "coordinates", self->model, "coordinates",
                   G_SETTINGS_BIND_GET);
  g_signal_connect_object (self->model, "notify::scene", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "refused", G_CALLBACK (on_refused), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_practice_get_aid_finder (self->model), "notify::fraction",
                           G_CALLBACK (on_progress), self, G_CONNECT_SWAPPED);
}
