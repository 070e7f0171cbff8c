#include "config.h"

#include "ui/solutions/nq-answer-bar.h"

#include "text/nq-answer.h"
#include "text/nq-choice.h"
#include "text/nq-number.h"
#include "ui/nq-actions.h"
#include "ui/nq-compat.h"
#include "ui/nq-job-bar.h"
#include "ui/nq-page.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

/* The user is asked before a larger answer is saved. That starts at n = 15. */
#define LARGE_ANSWER_BYTES 1e8

struct _NqAnswerBar
{
  NqSolutionsPart parent_instance;

  GtkWidget *answer;
};

G_DEFINE_FINAL_TYPE (NqAnswerBar, nq_answer_bar, NQ_TYPE_SOLUTIONS_PART)

typedef struct
{
  GtkWidget *bar;
  NqFormat format;
} Copy;

typedef struct
{
  NqQuery query;
  char *path;
  char *text;
  NqAnswerSize size;
  NqAnswerBar *bar;
} WholeAnswer;

static NqSolutions *
get_model (NqAnswerBar *self)
{
  return nq_solutions_part_get_model (NQ_SOLUTIONS_PART (self));
}

static NqCatalog *
get_catalog (NqAnswerBar *self)
{
  return nq_counter_get_catalog (nq_solutions_get_counter (get_model (self)));
}

static WholeAnswer *
whole_answer_new (NqAnswerBar *self, const char *path)
{
  WholeAnswer answer = { *nq_catalog_get_query (get_catalog (self)), g_strdup (path), .bar = self };

  return g_memdup2 (&answer, sizeof answer);
}

static void
whole_answer_free (gpointer data)
{
  WholeAnswer *answer = data;

  g_free (answer->path);
  g_free (answer->text);
  g_free (answer);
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

static void
offer_file (NqAnswerBar *self)
{
  nq_toast_with_button (self, _ ("The answer is over 4 MB, the most that the clipboard holds"),
                        _ ("_Save as File…"), "win.save-all");
}

static gboolean
gather (gpointer data, const NqJob *job, GError **error)
{
  WholeAnswer *answer = data;

  answer->text = nq_answer_for_clipboard (&answer->query, job, error);
  return answer->text != NULL;
}

static void
on_gathered (gpointer bar, gpointer data, const GError *error)
{
  WholeAnswer *answer = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    offer_file (bar);
  else if (error == NULL)
    {
      gdk_clipboard_set_text (gtk_widget_get_clipboard (bar), answer->text);
      nq_toast (bar, _ ("The whole answer is copied"));
    }
}

static void
copy_all (NqAnswerBar *self)
{
  static const NqTaskKind kind = { "copy all solutions", gather, on_gathered, whole_answer_free };
  NqCatalog *catalog = get_catalog (self);

  if (!nq_answer_fits_clipboard (nq_catalog_get_query (catalog)->puzzle.size,
                                 nq_catalog_get_tally (catalog).count))
    offer_file (self);
  else
    nq_job_bar_run (self, _ ("Copying all solutions"), &kind, whole_answer_new (self, NULL));
}

static gboolean
save (gpointer data, const NqJob *job, GError **error)
{
  WholeAnswer *answer = data;

  return nq_answer_save (&answer->query, answer->path, job, error);
}

static void
on_saved (gpointer bar, gpointer data, const GError *error)
{
  nq_job_report_saved (bar, ((WholeAnswer *) data)->path, error);
}

static void
start_saving (gpointer bar, const char *path)
{
  static const NqTaskKind kind = { "save all solutions", save, on_saved, whole_answer_free,
                                   .is_saving = TRUE };

  nq_job_bar_run (bar, _ ("Saving all solutions"), &kind, whole_answer_new (bar, path));
}

static void
choose_file (gpointer data)
{
  WholeAnswer *answer = data;
  g_autofree char *amount = nq_answer_describe_size (answer->size);
  /* Translators: %s is a size, such as “8.3 kB” or “about 253.1 GB”. */
  g_autofree char *title = g_strdup_printf (_ ("Save All Solutions (%s)"), amount);
  g_autofree char *name = g_strdup_printf ("queens-%d-solutions.json", answer->query.puzzle.size);

  nq_compat_choose_save_path (answer->bar, title, name, start_saving);
}

static gboolean
measure (gpointer data, const NqJob *job, GError **error)
{
  WholeAnswer *answer = data;

  return nq_answer_measure (&answer->query, &answer->size, job, error);
}

static void
on_measured (gpointer bar, gpointer data, const GError *error)
{
  WholeAnswer *answer = data;
  g_autofree char *amount = nq_answer_describe_size (answer->size);
  /* Translators: %s is a size, such as “8.3 kB” or “about 253.1 GB”. */
  g_autofree char *body = g_strdup_printf (_ ("The whole answer takes %s."), amount);

  if (nq_job_report_failure (bar, error))
    return;
  if (answer->size.most < LARGE_ANSWER_BYTES)
    choose_file (answer);
  else
    nq_compat_confirm (
        bar, (NqQuestion){ _ ("Save a Large File?"), body, _ ("_Save…"), ADW_RESPONSE_SUGGESTED },
        choose_file, g_memdup2 (answer, sizeof *answer), whole_answer_free);
}

static void
save_all (NqAnswerBar *self)
{
  static const NqTaskKind kind = { "measure all solutions", measure, on_measured,
                                   whole_answer_free };

  nq_job_bar_run (self, _ ("Saving all solutions"), &kind, whole_answer_new (self, NULL));
}

void
nq_answer_bar_add_actions (NqAnswerBar *self, GActionMap *group)
{
  static const GActionEntry entries[] = { { "copy", copy, "s" } };
  static const NqAction actions[] = {
    NQ_ACTION ("practise", practise, NULL),
    NQ_ACTION ("copy-all", copy_all, NULL),
    NQ_ACTION ("save-all", save_all, NULL),
    { NULL },
  };

  g_action_map_add_action_entries (group, entries, G_N_ELEMENTS (entries), self);
  nq_actions_add (group, self, actions);
}

static void
nq_answer_bar_class_init (NqAnswerBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/solutions/nq-answer-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NqAnswerBar, answer);
}

static void
nq_answer_bar_init (NqAnswerBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (self->answer, GTK_TEXT_DIR_LTR);
}
