#include "config.h"

#include "ui/solutions/nq-answer-bar.h"

#include "model/solutions/nq-answer-request.h"
#include "text/nq-choice.h"
#include "text/nq-number.h"
#include "ui/nq-actions.h"
#include "ui/nq-compat.h"
#include "ui/nq-files.h"
#include "ui/nq-job-bar.h"
#include "ui/nq-page.h"
#include "ui/nq-toast.h"
#include "ui/solutions/nq-copy-menu.h"

#include <glib/gi18n.h>

struct _NqAnswerBar
{
  NqSolutionsPart parent_instance;

  GMenu *copy_section;
  GtkWidget *answer;
  NqAnswerRequest *choosing; /* the last one that asked for a file */
};

G_DEFINE_FINAL_TYPE (NqAnswerBar, nq_answer_bar, NQ_TYPE_SOLUTIONS_PART)

typedef struct
{
  GtkWidget *bar;
  NqFormat format;
} Copy;

static NqSolutions *
get_model (NqAnswerBar *self)
{
  return nq_solutions_part_get_model (NQ_SOLUTIONS_PART (self));
}

static void
copy_solution (const NqSolution *solution, guint64 number, gpointer data)
{
  const Copy *request = data;
  g_autoptr (GString) text = g_string_new (NULL);

  nq_format_append_solution (text, request->format, solution);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (request->bar), text->str);
  if (number > 0)
    nq_toast (request->bar, _ ("Solution %s copied"), nq_number (number).text);
  else
    nq_toast (request->bar, _ ("Board copied"));
}

static void
copy (GSimpleAction *action, GVariant *name, gpointer bar)
{
  int format = nq_choice_find (nq_format_names, g_variant_get_string (name, NULL));
  Copy request = { bar, format };

  if (format >= 0)
    nq_solutions_use (get_model (bar), copy_solution, g_memdup2 (&request, sizeof request), g_free);
}

static void
send_to_practice (const NqSolution *solution, guint64 number, gpointer page)
{
  NqPosition position = nq_position_from_solution (solution);

  nq_page_send_position (page, "win.practise", &position);
}

static void
practise (NqAnswerBar *self)
{
  nq_solutions_use (get_model (self), send_to_practice,
                    gtk_widget_get_ancestor (GTK_WIDGET (self), NQ_TYPE_PAGE), NULL);
}

static void carry_on (NqAnswerBar *self, NqAnswerRequest *request);

static void
on_worked (gpointer bar, gpointer data, const GError *error)
{
  NqAnswerRequest *request = data;

  if (error == NULL)
    carry_on (bar, request);
  else if (request->stage != NQ_ANSWER_GATHERING)
    nq_job_report_failure (bar, error);
}

static void
work (NqAnswerBar *self, NqAnswerRequest *request, const char *title)
{
  static const NqTaskKind kinds[] = {
    [NQ_ANSWER_GATHERING] = { "copy all solutions", (NqWorkFunc) nq_answer_request_run, on_worked,
                              (GDestroyNotify) nq_answer_request_unref },
    [NQ_ANSWER_MEASURING] = { "measure all solutions", (NqWorkFunc) nq_answer_request_run,
                              on_worked, (GDestroyNotify) nq_answer_request_unref,
                              .is_long = TRUE },
    [NQ_ANSWER_SAVING] = { "save all solutions", (NqWorkFunc) nq_answer_request_run, on_worked,
                           (GDestroyNotify) nq_answer_request_unref, .is_saving = TRUE },
  };

  nq_job_bar_run (self, title, &kinds[request->stage], nq_answer_request_ref (request));
}

static void
on_confirmed (gpointer bar, gpointer request)
{
  nq_answer_request_confirm (request);
  carry_on (bar, request);
}

static void
on_path_chosen (gpointer bar, const char *path)
{
  g_autoptr (NqAnswerRequest) request = g_steal_pointer (&NQ_ANSWER_BAR (bar)->choosing);

  if (request == NULL)
    return;
  nq_answer_request_set_path (request, path);
  carry_on (bar, request);
}

static void
carry_on (NqAnswerBar *self, NqAnswerRequest *request)
{
  g_autofree char *words = nq_answer_request_describe (request);
  g_autofree char *name = nq_answer_request_suggest_name (request);

  switch (request->stage)
    {
    case NQ_ANSWER_CONFIRMING:
      nq_compat_confirm (
          self,
          (NqQuestion){ _ ("Save a Large File?"), words, _ ("_Save…"), ADW_RESPONSE_SUGGESTED },
          on_confirmed, nq_answer_request_ref (request), (GDestroyNotify) nq_answer_request_unref);
      break;
    case NQ_ANSWER_CHOOSING:
      g_clear_pointer (&self->choosing, nq_answer_request_unref);
      self->choosing = nq_answer_request_ref (request);
      nq_files_choose_save_path (self, words, name, on_path_chosen);
      break;
    case NQ_ANSWER_TOO_LARGE:
      nq_toast_with_button (self, words, _ ("_Save as File…"),
                            nq_answer_request_is_whole (request) ? "win.save-all"
                                                                 : "win.save-listed");
      break;
    case NQ_ANSWER_GATHERED:
      gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), request->text);
      nq_toast (self, "%s", words);
      break;
    case NQ_ANSWER_SAVED:
      nq_toast (self, "%s", words);
      break;
    default:
      work (self, request, words);
    }
}

static void
copy_all (NqAnswerBar *self)
{
  g_autoptr (NqAnswerRequest) request = nq_answer_request_new_copy (get_model (self), TRUE);

  carry_on (self, request);
}

static void
copy_listed (NqAnswerBar *self)
{
  g_autoptr (NqAnswerRequest) request = nq_answer_request_new_copy (get_model (self), FALSE);

  carry_on (self, request);
}

static void
save_all (NqAnswerBar *self)
{
  g_autoptr (NqAnswerRequest) request = nq_answer_request_new_save (get_model (self), TRUE);

  carry_on (self, request);
}

static void
save_listed (NqAnswerBar *self)
{
  g_autoptr (NqAnswerRequest) request = nq_answer_request_new_save (get_model (self), FALSE);

  carry_on (self, request);
}

void
nq_answer_bar_add_actions (NqAnswerBar *self, GActionMap *group)
{
  static const GActionEntry entries[] = { { "copy", copy, "s" } };
  static const NqAction actions[] = {
    NQ_ACTION ("practise", practise, NULL),       NQ_ACTION ("copy-all", copy_all, NULL),
    NQ_ACTION ("save-all", save_all, NULL),       NQ_ACTION ("copy-listed", copy_listed, NULL),
    NQ_ACTION ("save-listed", save_listed, NULL), { NULL },
  };

  g_action_map_add_action_entries (group, entries, G_N_ELEMENTS (entries), self);
  nq_actions_add (group, self, actions);
  nq_actions_enable_by (group, "copy-listed", get_model (self), "narrowed");
  nq_actions_enable_by (group, "save-listed", get_model (self), "narrowed");
}

static void
nq_answer_bar_finalize (GObject *object)
{
  g_clear_pointer (&NQ_ANSWER_BAR (object)->choosing, nq_answer_request_unref);
  G_OBJECT_CLASS (nq_answer_bar_parent_class)->finalize (object);
}

static void
nq_answer_bar_class_init (NqAnswerBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_answer_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/solutions/nq-answer-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NqAnswerBar, copy_section);
  gtk_widget_class_bind_template_child (widget_class, NqAnswerBar, answer);
}

static void
nq_answer_bar_init (NqAnswerBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_copy_menu_prepend (self->copy_section, "solutions.copy");
  gtk_widget_set_direction (self->answer, GTK_TEXT_DIR_LTR);
}
