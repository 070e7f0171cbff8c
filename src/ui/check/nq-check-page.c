#include "ui/check/nq-check-page.h"

#include "check/nq-diagnosis.h"
#include "check/nq-verdict.h"
#include "draw/nq-fault-scene.h"
#include "io/nq-input.h"
#include "text/nq-describe.h"
#include "ui/check/nq-finding-list.h"
#include "ui/export/nq-image-provider.h"
#include "ui/nq-board-view.h"
#include "ui/nq-job-bar.h"
#include "ui/nq-number-field.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

/* A text, how to read it, and what came of that. */
typedef struct
{
  char *name;    /* NULL for a text that was pasted or dropped */
  char *path;    /* NULL for that, and for standard input */
  GBytes *bytes; /* the text, unless it is a regular file's and so can be read again */
  NqPurpose purpose;
  int size;
  GInputStream *stream; /* where the text is still to come from, if not from @path */

  NqPosition puzzle; /* if it has a size */
  NqCheck *check;
} Submission;

struct _NqCheckPage
{
  NqPage parent_instance;

  GtkStack *stack;
  GtkWidget *headline;
  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *counts;
  GtkWidget *paste_button;
  GtkLabel *problem;
  GtkLabel *question;
  GtkSpinButton *size_field;
  GtkWidget *check_button;
  GtkLabel *how;
  GtkWidget *advice;
  GtkLabel *causes;
  NqFindingList *list;
  NqBoardView *board;
  GtkLabel *sentence;
  GtkWidget *puzzle_button;

  Submission last;
  NqCheck *check;
  gboolean is_following; /* the size is being set from the text, not by the user */
};

G_DEFINE_FINAL_TYPE (NqCheckPage, nq_check_page, NQ_TYPE_PAGE)

static void
submission_clear (Submission *submission)
{
  g_clear_pointer (&submission->name, g_free);
  g_clear_pointer (&submission->path, g_free);
  g_clear_object (&submission->stream);
  g_clear_pointer (&submission->bytes, g_bytes_unref);
  g_clear_pointer (&submission->check, nq_check_free);
}

static void
submission_free (gpointer submission)
{
  submission_clear (submission);
  g_free (submission);
}

static GBytes *
get_text (Submission *submission, GCancellable *cancellable, GError **error)
{
  GBytes *bytes;

  if (submission->bytes != NULL)
    return g_bytes_ref (submission->bytes);

  bytes = submission->stream != NULL ? nq_input_read_stream (submission->stream, cancellable, error)
                                     : nq_input_read (submission->path, cancellable, error);
  if (bytes == NULL)
    g_prefix_error (error, "%s: ", submission->name);
  else if (submission->stream != NULL || !g_file_test (submission->path, G_FILE_TEST_IS_REGULAR))
    submission->bytes = g_bytes_ref (bytes);
  return bytes;
}

static gboolean
read_and_check (gpointer data, const NqJob *job, GError **error)
{
  Submission *submission = data;
  NqReadOptions options = { submission->name, submission->purpose, submission->size };
  g_autoptr (GBytes) text = get_text (submission, job->cancellable, error);
  g_autoptr (NqReading) reading = text != NULL ? nq_read (text, &options, job, error) : NULL;

  if (reading == NULL)
    return FALSE;
  if (reading->is_puzzle)
    submission->puzzle = nq_read_boards_get (reading->boards, 0).position;
  else
    submission->check = nq_check_new (g_steal_pointer (&reading), job, error);
  return submission->check != NULL || reading != NULL;
}

static void
on_selected (NqCheckPage *self)
{
  g_auto (NqFinding) finding = { 0 };
  gboolean has_board = nq_finding_list_get_selected (self->list, &finding);
  g_autofree char *position = NULL;
  g_autofree char *description = NULL;
  NqScene scene = { { nq_page_get_size (self) } };

  if (has_board)
    nq_fault_scene_fill (&scene, &finding.board, self->check->reading->size);
  position = nq_describe_position (&scene.position);
  description = g_strjoin (" ", position, finding.sentence, NULL);
  nq_board_view_set_scene (self->board, &scene, description);
  gtk_label_set_text (self->sentence, has_board ? finding.sentence : _ ("There are none."));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "check.practise", has_board);
}

static void
show_verdict (NqCheckPage *self, const NqCheck *check)
{
  gboolean is_right = nq_check_passes (check, check->knows_total);
  gboolean is_wrong = check->wrong->len + check->repeats->len > 0;
  const char *style = is_right ? "success" : is_wrong ? "error" : "warning";
  g_autofree char *counts = nq_verdict_summarize (check);
  g_autofree char *reading = nq_verdict_describe_reading (check->reading);
  g_autofree char *remark = nq_verdict_describe_remark (check->reading);
  g_autofree char *how = g_strjoin ("\n", reading, remark, NULL);
  g_autoptr (GString) causes = g_string_new (NULL);

  gtk_image_set_from_icon_name (self->icon,
                                is_right ? "object-select-symbolic" : "dialog-warning-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ style, NULL });
  gtk_label_set_text (self->verdict, nq_verdict_get_title (check, check->knows_total));
  gtk_label_set_text (self->counts, counts);
  gtk_label_set_text (self->how, how);

  for (guint i = 0; i < check->causes->len; i++)
    g_string_append_printf (causes, "%s%s", i > 0 ? "\n" : "",
                            nq_cause_describe (g_array_index (check->causes, NqCause, i)));
  gtk_label_set_text (self->causes, causes->str);
  gtk_widget_set_visible (self->advice, causes->len > 0);
}

/* Takes @check, which may be NULL. */
static void
show (NqCheckPage *self, const char *state, NqCheck *check)
{
  nq_finding_list_show (self->list, NULL);
  g_clear_pointer (&self->check, nq_check_free);
  self->check = check;
  gtk_widget_set_visible (self->headline, check != NULL);
  gtk_widget_set_visible (self->puzzle_button,
                          check != NULL && check->n_read == 1 && check->reading->queen == '*');
  if (check != NULL)
    {
      self->is_following = TRUE;
      nq_page_set_size (self, check->reading->size);
      self->is_following = FALSE;
      show_verdict (self, check);
      nq_finding_list_show (self->list, check);
    }
  gtk_stack_set_visible_child_name (self->stack, state);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "check");
}

static void
on_checked (gpointer owner, gpointer data, const GError *error)
{
  NqCheckPage *self = owner;
  Submission *submission = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      nq_toast (self, _ ("Stopped"));
      return;
    }

  nq_toast_dismiss (self);
  submission_clear (&self->last);
  self->last =
      (Submission){ g_steal_pointer (&submission->name), g_steal_pointer (&submission->path),
                    g_steal_pointer (&submission->bytes), submission->purpose };

  if (error != NULL)
    {
      gboolean needs_size = g_error_matches (error, NQ_READ_ERROR, NQ_READ_ERROR_NEEDS_SIZE);

      gtk_label_set_text (needs_size ? self->question : self->problem, error->message);
      show (self, needs_size ? "question" : "problem", NULL);
    }
  else if (submission->check != NULL)
    show (self, "result", g_steal_pointer (&submission->check));
  else
    {
      nq_page_send_position (self, "win.practise", &submission->puzzle);
      if (submission->purpose == NQ_PURPOSE_EITHER)
        nq_toast_with_button (self, _ ("Opened as a puzzle"), _ ("_Check as an Answer"),
                              "win.check-as-answer");
    }
}

static void
submit (NqCheckPage *self, Submission submission)
{
  static const NqTaskKind kind = { "check answer", read_and_check, on_checked, submission_free };

  nq_job_bar_run (self, _ ("Reading the boards"), &kind,
                  g_memdup2 (&submission, sizeof submission));
}

void
nq_check_page_read_text (NqCheckPage *self, char *text)
{
  submit (self,
          (Submission){ NULL, NULL, g_bytes_new_take (text, strlen (text)), NQ_PURPOSE_EITHER });
}

void
nq_check_page_read_file (NqCheckPage *self, const char *path, NqPurpose purpose, int size)
{
  submit (self,
          (Submission){ g_filename_display_basename (path), g_strdup (path), NULL, purpose, size });
}

void
nq_check_page_read_stdin (NqCheckPage *self, GInputStream *stream, int size)
{
  submit (self, (Submission){ g_strdup (_ ("Standard input")), NULL, NULL, NQ_PURPOSE_EITHER, size,
                              g_object_ref (stream) });
}

static void
read_again (NqCheckPage *self, NqPurpose purpose, int size)
{
  if (self->last.path != NULL || self->last.bytes != NULL)
    submit (self, (Submission){ g_strdup (self->last.name), g_strdup (self->last.path),
                                self->last.bytes != NULL ? g_bytes_ref (self->last.bytes) : NULL,
                                purpose, size });
}

static void
switch_purpose (GtkWidget *widget, const char *action, GVariant *parameter)
{
  read_again (NQ_CHECK_PAGE (widget),
              g_str_equal (action, "check.as-puzzle") ? NQ_PURPOSE_PUZZLE : NQ_PURPOSE_ANSWER, 0);
}

static void
on_size_given (NqCheckPage *self)
{
  gtk_spin_button_update (self->size_field);
  read_again (self, self->last.purpose, gtk_spin_button_get_value_as_int (self->size_field));
}

static void
on_learn_clicked (NqCheckPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-cause", "s",
                              nq_cause_names[g_array_index (self->check->causes, NqCause, 0)]);
  nq_toast_with_button (self, _ ("This is the step to compare with yours"),
                        _ ("_Back to the Check"), "win.check");
}

static void
move (GtkWidget *widget, const char *action, GVariant *steps)
{
  nq_finding_list_move (NQ_CHECK_PAGE (widget)->list, g_variant_get_int32 (steps));
}

static const NqScene *
get_scene (gpointer self)
{
  return nq_board_view_get_scene (NQ_CHECK_PAGE (self)->board);
}

static void
send_to_practice (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nq_page_send_position (widget, "win.practise", &get_scene (widget)->position);
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (NQ_CHECK_PAGE (widget)->check != NULL)
    nq_page_copy_position (widget, &get_scene (widget)->position);
}

static void
nq_check_page_resize (NqPage *page)
{
  NqCheckPage *self = NQ_CHECK_PAGE (page);

  gtk_spin_button_set_value (self->size_field, nq_page_get_size (self));
  if (self->check == NULL)
    on_selected (self);
  else if (!self->is_following)
    read_again (self, NQ_PURPOSE_ANSWER, nq_page_get_size (self));
}

/* Its work is the job bar's to stop, so Escape leaves the page. */
static gboolean
nq_check_page_stop (NqPage *page)
{
  gtk_widget_activate_action (GTK_WIDGET (page), "win.back", NULL);
  return FALSE;
}

static NqSubject *
nq_check_page_dup_subject (NqPage *page)
{
  return nq_board_subject_new (get_scene (page));
}

static void
nq_check_page_focus_home (NqPage *page)
{
  NqCheckPage *self = NQ_CHECK_PAGE (page);
  gboolean is_asking = g_str_equal (gtk_stack_get_visible_child_name (self->stack), "question");

  gtk_widget_grab_focus (self->check != NULL ? GTK_WIDGET (self->board)
                         : is_asking         ? self->check_button
                                             : self->paste_button);
}

static void
come_forward (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqCheckPage *self = NQ_CHECK_PAGE (widget);

  /* The last result is kept, for the way back from Practice or Learn. */
  if (self->check == NULL)
    gtk_stack_set_visible_child_name (self->stack, "welcome");
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "check");
}

static void
nq_check_page_finalize (GObject *object)
{
  submission_clear (&NQ_CHECK_PAGE (object)->last);
  g_clear_pointer (&NQ_CHECK_PAGE (object)->check, nq_check_free);
  G_OBJECT_CLASS (nq_check_page_parent_class)->finalize (object);
}

static void
nq_check_page_class_init (NqCheckPageClass *klass)
{
  static const NqKey keys[] = {
    { "Right|Down", "check.move(1)" },  { "Left|Up", "check.move(-1)" },
    { "Page_Down", "check.move(8)" },   { "Page_Up", "check.move(-8)" },
    { "Home", "check.move(-1000000)" }, { "End", "check.move(1000000)" },
    { "<Control>c", "check.copy" },     { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  NqPageClass *page_class = NQ_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_check_page_finalize;
  page_class->keys = keys;
  page_class->resize = nq_check_page_resize;
  page_class->stop = nq_check_page_stop;
  page_class->dup_subject = nq_check_page_dup_subject;
  page_class->focus_home = nq_check_page_focus_home;

  gtk_widget_class_install_action (widget_class, "check.show", NULL, come_forward);
  gtk_widget_class_install_action (widget_class, "check.move", "i", move);
  gtk_widget_class_install_action (widget_class, "check.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "check.practise", NULL, send_to_practice);
  gtk_widget_class_install_action (widget_class, "check.as-puzzle", NULL, switch_purpose);
  gtk_widget_class_install_action (widget_class, "check.as-answer", NULL, switch_purpose);

  /* The window leaves Escape to the size field, which has no use for it. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);

  g_type_ensure (NQ_TYPE_BOARD_VIEW);
  g_type_ensure (NQ_TYPE_FINDING_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/check/nq-check-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, stack);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, headline);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, icon);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, counts);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, paste_button);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, problem);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, question);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, size_field);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, how);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, advice);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, causes);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, list);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, board);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, sentence);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, puzzle_button);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, check_button);
  gtk_widget_class_bind_template_callback (widget_class, on_learn_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_size_given);
}

static void
nq_check_page_init (NqCheckPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_image_provider_add_drag_source (GTK_WIDGET (self->board));
  nq_number_field_guard (self->size_field, _ ("The board size"));
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->size_field)), "activate",
                            G_CALLBACK (on_size_given), self);
}
