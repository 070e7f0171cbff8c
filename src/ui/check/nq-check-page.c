#include "ui/check/nq-check-page.h"

#include "teach/nq-listing.h"
#include "text/nq-choice.h"
#include "ui/check/nq-board-list-view.h"
#include "ui/check/nq-bug-strip.h"
#include "ui/check/nq-class-view.h"
#include "ui/check/nq-guidance-view.h"
#include "ui/export/nq-image-provider.h"
#include "ui/nq-actions.h"
#include "ui/nq-board-squares.h"
#include "ui/nq-drop-down.h"
#include "ui/nq-files.h"
#include "ui/nq-job-bar.h"
#include "ui/nq-number-field.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

struct _NqCheckPage
{
  NqPage parent_instance;

  NqChecker *model;
  NqReport *report; /* the model's */
  GtkImage *icon;
  GtkImage *long_icon;
  GtkWidget *paste_button;
  GtkWidget *first_paste_button;
  GtkSpinButton *size_field;
  GtkWidget *check_button;
  GtkDropDown *parts;
  NqBugStrip *bug_strip;
  NqClassView *class_view;
  NqGuidanceView *guidance_view;
  GtkStack *sides;
  NqBoardListView *list;
  NqBoardView *board;
  GtkWidget *squares;
};

G_DEFINE_FINAL_TYPE (NqCheckPage, nq_check_page, NQ_TYPE_PAGE)

static void
show_state (GtkImage *icon, NqReportState state)
{
  static const char *const styles[] = {
    [NQ_REPORT_APPROVED] = "success", [NQ_REPORT_LACKING] = "warning", [NQ_REPORT_FAULTY] = "error"
  };

  gtk_image_set_from_icon_name (icon, state == NQ_REPORT_APPROVED ? "object-select-symbolic"
                                                                  : "dialog-warning-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (icon), (const char *[]){ styles[state], NULL });
}

static void
on_scene_changed (NqCheckPage *self)
{
  g_autofree char *description = nq_report_describe_scene (self->report);

  nq_board_view_set_scene (self->board, nq_report_get_scene (self->report), description);
  show_state (self->icon, nq_report_get_state (self->report));
  show_state (self->long_icon, nq_report_get_state (self->report));
}

static void
come_forward (NqCheckPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "check");
}

static void
on_checked (NqCheckPage *self, NqSubmission *submission, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      nq_toast (GTK_WIDGET (self), _ ("Stopped"));
      return;
    }

  nq_toast_dismiss (GTK_WIDGET (self));
  if (nq_checker_accept (self->model, submission, error))
    come_forward (self);
  else
    {
      nq_page_send_position (NQ_PAGE (self), "win.practise", &submission->puzzle);
      if (submission->purpose == NQ_PURPOSE_EITHER)
        nq_toast_with_button (GTK_WIDGET (self), _ ("Opened as a puzzle"),
                              _ ("_Check as an Answer"), "win.check-as-answer");
    }
}

int
nq_check_page_get_language (NqCheckPage *self)
{
  const NqSnippets *language = nq_checker_get_language (self->model);

  return language != NULL ? nq_choice_find (nq_language_names, language->name) : -1;
}

const NqLog *
nq_check_page_get_log (NqCheckPage *self)
{
  return nq_report_get_log (self->report);
}

void
nq_check_page_submit (NqCheckPage *self, NqSubmission *submission)
{
  static const NqTaskKind kind = { "check answer", (NqWorkFunc) nq_submission_run,
                                   (NqDoneFunc) on_checked, (GDestroyNotify) nq_submission_unref,
                                   .is_long = TRUE };

  if (submission != NULL)
    nq_job_bar_run (GTK_WIDGET (self), _ ("Checking"), &kind, submission);
}

static void
show (NqCheckPage *self)
{
  nq_checker_forget_problem (self->model);
  come_forward (self);
}

static void
read_as_puzzle (NqCheckPage *self)
{
  nq_check_page_submit (self, nq_checker_read_as (self->model, NQ_PURPOSE_PUZZLE));
}

static void
read_as_answer (NqCheckPage *self)
{
  nq_check_page_submit (self, nq_checker_read_as (self->model, NQ_PURPOSE_ANSWER));
}

static void
on_size_given (NqCheckPage *self)
{
  gtk_spin_button_update (self->size_field);
  nq_check_page_submit (self, nq_checker_give_size (self->model, gtk_spin_button_get_value_as_int (
                                                                     self->size_field)));
}

static void
on_row_opened (NqCheckPage *self, const NqClassFile *file)
{
  nq_check_page_submit (self, nq_checker_open_row (self->model, file));
}

static void
size_class (NqCheckPage *self)
{
  nq_check_page_submit (self, nq_checker_size_class (self->model));
}

static void
on_part_chosen (NqCheckPage *self)
{
  nq_checker_set_part (self->model, gtk_drop_down_get_selected (self->parts));
}

static void
on_check_changed (NqCheckPage *self)
{
  g_auto (GStrv) names = NULL;
  guint part;

  if (nq_report_get_check (self->report) == NULL)
    return;
  names = nq_checker_name_parts (self->model);
  g_object_get (self->model, "part", &part, NULL);
  nq_drop_down_refill (self->parts, (const char *const *) names, part, G_CALLBACK (on_part_chosen),
                       self);
}

static void
go_back (NqCheckPage *self)
{
  if (nq_checker_go_back (self->model))
    nq_page_focus_home (NQ_PAGE (self));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

/* GTK 4.8 leaks a widget that is hidden around the focus, if one inside it is hidden too. */
static void
guide (NqCheckPage *self)
{
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  nq_checker_guide (self->model);
  nq_page_focus_home (NQ_PAGE (self));
}

static void
save_csv_to (NqCheckPage *self, const char *path)
{
  char *text = nq_class_table_write_csv (nq_checker_get_table (self->model));

  if (text != NULL)
    nq_files_save_text (self, text, path);
}

static void
save_csv (NqCheckPage *self)
{
  /* Translators: a file's name. Keep the ending. */
  nq_files_choose_save_path (self, _ ("Save the Table"), _ ("marks.csv"), (NqPathFunc) save_csv_to);
}

static void
sort (GtkWidget *widget, const char *action, GVariant *column)
{
  nq_class_view_sort (NQ_CHECK_PAGE (widget)->class_view,
                      CLAMP (g_variant_get_int32 (column), 0, NQ_N_CLASS_COLUMNS - 1));
}

static void
move (GtkWidget *widget, const char *action, GVariant *steps)
{
  NqCheckPage *self = NQ_CHECK_PAGE (widget);

  if (nq_report_move (self->report, g_variant_get_int32 (steps)))
    nq_board_list_view_scroll_to_selected (self->list);
}

static void
send_to_practice (NqCheckPage *self)
{
  nq_page_send_position (NQ_PAGE (self), "win.practise",
                         &nq_report_get_scene (self->report)->position);
}

static void
copy (NqCheckPage *self)
{
  nq_page_copy_position (NQ_PAGE (self), &nq_report_get_scene (self->report)->position);
}

static void
nq_check_page_resize (NqPage *page)
{
  NqCheckPage *self = NQ_CHECK_PAGE (page);

  gtk_spin_button_set_value (self->size_field, nq_page_get_size (page));
  nq_check_page_submit (self, nq_checker_resize (self->model, nq_page_get_size (page)));
}

/* The job bar stops this page's work, so Escape only goes back, unless it ends a presentation. */
static void
nq_check_page_stop (NqPage *page)
{
  if (!nq_page_is_presenting (page))
    go_back (NQ_CHECK_PAGE (page));
}

static NqSubject *
nq_check_page_dup_subject (NqPage *page)
{
  return nq_board_subject_new (nq_report_get_scene (NQ_CHECK_PAGE (page)->report));
}

static void
nq_check_page_focus_home (NqPage *page)
{
  NqCheckPage *self = NQ_CHECK_PAGE (page);

  if (nq_checker_is_guiding (self->model))
    gtk_widget_grab_focus (GTK_WIDGET (self->guidance_view));
  else if (nq_report_get_check (self->report) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  else if (nq_checker_shows_table (self->model))
    gtk_widget_grab_focus (GTK_WIDGET (self->class_view));
  else if (nq_checker_is_asking (self->model))
    gtk_widget_grab_focus (self->check_button);
  else
    gtk_widget_grab_focus (gtk_widget_get_visible (self->paste_button) ? self->paste_button
                                                                       : self->first_paste_button);
}

static void
add_actions (NqCheckPage *self)
{
  static const NqAction actions[] = {
    NQ_ACTION ("show", show, NULL),
    NQ_ACTION ("back", go_back, NULL),
    NQ_ACTION ("guide", guide, NULL),
    NQ_ACTION ("save-csv", save_csv, NULL),
    NQ_ACTION ("size-class", size_class, NULL),
    NQ_ACTION ("copy", copy, NULL),
    NQ_ACTION ("practise", send_to_practice, NULL),
    NQ_ACTION ("as-puzzle", read_as_puzzle, NULL),
    NQ_ACTION ("as-answer", read_as_answer, NULL),
    { NULL },
  };
  GActionMap *group = nq_actions_new_group (GTK_WIDGET (self), "check");

  nq_actions_add (group, self, actions);
  nq_actions_enable_by (group, "save-csv", self->model, "shows-table");
  nq_actions_enable_by (group, "size-class", self->model, "needs-size");
  nq_actions_enable_by (group, "copy", self->model, "has-result");
  nq_actions_enable_by (group, "practise", self->report, "has-board");
}

static void
nq_check_page_class_init (NqCheckPageClass *klass)
{
  static const NqKey keys[] = {
    { "<Alt>Left", "check.back" },
    { "Right Down", "check.move(1)", NULL, "board" },
    { "Left Up", "check.move(-1)", NULL, "board" },
    { "Page_Down space", "check.move(1)", NULL, "caption" },
    { "Page_Up", "check.move(-1)", NULL, "caption" },
    { "Page_Down", "check.move(8)", NULL, "board" },
    { "Page_Up", "check.move(-8)", NULL, "board" },
    { "Home", "check.move(-1000000)", NULL, "board" },
    { "End", "check.move(1000000)", NULL, "board" },
    { "<Control>c", "check.copy", NULL, "board" },
    { "1", "check.sort(0)", NULL, "class_view" },
    { "2", "check.sort(1)", NULL, "class_view" },
    { "3", "check.sort(2)", NULL, "class_view" },
    { "4", "check.sort(3)", NULL, "class_view" },
    { "5", "check.sort(4)", NULL, "class_view" },
    { "6", "check.sort(5)", NULL, "class_view" },
    { "7", "check.sort(6)", NULL, "class_view" },
    { "<Control>s", "check.save-csv", NULL, "class_view" },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  NqPageClass *page_class = NQ_PAGE_CLASS (klass);

  page_class->keys = keys;
  page_class->resize = nq_check_page_resize;
  page_class->stop = nq_check_page_stop;
  page_class->dup_subject = nq_check_page_dup_subject;
  page_class->focus_home = nq_check_page_focus_home;

  gtk_widget_class_install_action (widget_class, "check.move", "i", move);
  gtk_widget_class_install_action (widget_class, "check.sort", "i", sort);

  /* The window leaves Escape to the size field, which has no use for it. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "check.back", NULL);

  g_type_ensure (NQ_TYPE_BUG_STRIP);
  g_type_ensure (NQ_TYPE_BOARD_SQUARES);
  g_type_ensure (NQ_TYPE_BOARD_VIEW);
  g_type_ensure (NQ_TYPE_CLASS_VIEW);
  g_type_ensure (NQ_TYPE_CHECKER);
  g_type_ensure (NQ_TYPE_GUIDANCE_VIEW);
  g_type_ensure (NQ_TYPE_BOARD_LIST_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/check/nq-check-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, model);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, icon);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, long_icon);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, paste_button);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, first_paste_button);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, size_field);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, list);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, board);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, squares);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, check_button);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, parts);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, bug_strip);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, class_view);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, guidance_view);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, sides);
  gtk_widget_class_bind_template_child_full (widget_class, "caption", FALSE, 0);
  gtk_widget_class_bind_template_callback (widget_class, on_part_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_row_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_size_given);
}

static void
nq_check_page_init (NqCheckPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->report = nq_checker_get_report (self->model);
  add_actions (self);
  nq_board_list_view_follow (self->list, self->report);
  nq_bug_strip_follow (self->bug_strip, self->model);
  nq_guidance_view_follow (self->guidance_view, nq_checker_get_guidance (self->model));
  g_object_bind_property (self->report, "side", self->sides, "visible-child-name",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  nq_class_view_follow (self->class_view, nq_checker_get_table (self->model));
  g_object_bind_property (self->model, "has-result", self, "has-board", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->report, "notify::check", G_CALLBACK (on_check_changed), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (self->model, "size", self, "size", G_BINDING_DEFAULT);
  g_signal_connect_object (self->report, "notify::scene", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  nq_image_provider_add_drag_source (GTK_WIDGET (self->board), self->squares);
  nq_number_field_guard (self->size_field, _ ("The board size"));
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->size_field)), "activate",
                            G_CALLBACK (on_size_given), self);
}
