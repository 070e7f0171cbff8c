/* The Solutions page's ways to hand over one solution, or the whole answer. */
#include "config.h"

#include "text/nq-answer.h"
#include "text/nq-choice.h"
#include "text/nq-number.h"
#include "ui/nq-compat.h"
#include "ui/nq-job-bar.h"
#include "ui/nq-toast.h"
#include "ui/solutions/nq-solutions-page.h"

#include <glib/gi18n.h>

/* Above this, as from n = 15, the size gets a question of its own. */
#define LARGE_ANSWER_BYTES 1e8

typedef struct
{
  NqQuery query;
  char *path;
  char *text;
  NqAnswerSize size;
  NqSolutionsPage *page;
} WholeAnswer;

static const NqQuery *
get_query (NqSolutionsPage *self)
{
  return nq_catalog_get_query (nq_counter_get_catalog (nq_solutions_page_get_counter (self)));
}

static WholeAnswer *
whole_answer_new (NqSolutionsPage *self, const char *path)
{
  WholeAnswer answer = { *get_query (self), g_strdup (path), .page = self };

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
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (widget);
  const NqSolution *solution = nq_solutions_page_need_solution (self, action, parameter);
  int format = nq_choice_find (nq_format_names, g_variant_get_string (parameter, NULL));
  g_autoptr (GString) text = g_string_new (NULL);

  if (solution == NULL || format < 0)
    return;
  nq_format_append_solution (text, format, solution);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text->str);
  if (solution == nq_solution_list_get_selected_solution (nq_solutions_page_get_list (self)))
    nq_toast (self, _ ("Solution %s copied"),
              nq_number (nq_solution_list_get_selected (nq_solutions_page_get_list (self))).text);
  else
    nq_toast (self, _ ("Board copied"));
}

static void
send_to_practice (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const NqSolution *solution =
      nq_solutions_page_need_solution (NQ_SOLUTIONS_PAGE (widget), action, parameter);

  if (solution != NULL)
    {
      NqPosition position = nq_position_from_solution (solution);

      nq_page_send_position (widget, "win.practise", &position);
    }
}

static void
offer_file (gpointer self)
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
on_gathered (gpointer self, gpointer data, const GError *error)
{
  WholeAnswer *answer = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    offer_file (self);
  else if (error == NULL)
    {
      gdk_clipboard_set_text (gtk_widget_get_clipboard (self), answer->text);
      nq_toast (self, _ ("The whole answer is copied"));
    }
}

static void
copy_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const NqTaskKind kind = { "copy all solutions", gather, on_gathered, whole_answer_free };
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (widget);
  const NqTally *tally = nq_counter_get_tally (nq_solutions_page_get_counter (self));

  if (!nq_answer_fits_clipboard (nq_page_get_size (self), tally->count))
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
on_saved (gpointer self, gpointer data, const GError *error)
{
  nq_job_report_saved (self, ((WholeAnswer *) data)->path, error);
}

static void
start_saving (gpointer self, const char *path)
{
  static const NqTaskKind kind = { "save all solutions", save, on_saved, whole_answer_free,
                                   .is_saving = TRUE };

  nq_job_bar_run (self, _ ("Saving all solutions"), &kind, whole_answer_new (self, path));
}

static void
choose_file (gpointer data)
{
  WholeAnswer *answer = data;
  g_autofree char *amount = nq_answer_describe_size (answer->size);
  /* Translators: %s is a size, such as “8.3 kB” or “about 253.1 GB”. */
  g_autofree char *title = g_strdup_printf (_ ("Save All Solutions (%s)"), amount);
  g_autofree char *name = g_strdup_printf ("queens-%d-solutions.json", answer->query.puzzle.size);

  nq_compat_choose_save_path (answer->page, title, name, start_saving);
}

static gboolean
measure (gpointer data, const NqJob *job, GError **error)
{
  WholeAnswer *answer = data;

  return nq_answer_measure (&answer->query, &answer->size, job, error);
}

static void
on_measured (gpointer self, gpointer data, const GError *error)
{
  WholeAnswer *answer = data;
  g_autofree char *amount = nq_answer_describe_size (answer->size);
  /* Translators: %s is a size, such as “8.3 kB” or “about 253.1 GB”. */
  g_autofree char *body = g_strdup_printf (_ ("The whole answer takes %s."), amount);

  if (nq_job_report_failure (self, error))
    return;
  if (answer->size.most < LARGE_ANSWER_BYTES)
    choose_file (answer);
  else
    nq_compat_confirm (
        self, (NqQuestion){ _ ("Save a Large File?"), body, _ ("_Save…"), ADW_RESPONSE_SUGGESTED },
        choose_file, g_memdup2 (answer, sizeof *answer), whole_answer_free);
}

static void
save_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const NqTaskKind kind = { "measure all solutions", measure, on_measured,
                                   whole_answer_free };

  nq_job_bar_run (widget, _ ("Saving all solutions"), &kind,
                  whole_answer_new (NQ_SOLUTIONS_PAGE (widget), NULL));
}

static void
save_all_to (GtkWidget *widget, const char *action, GVariant *path)
{
  start_saving (widget, g_variant_get_string (path, NULL));
}

void
nq_solutions_page_install_copy_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "solutions.copy", "s", copy);
  gtk_widget_class_install_action (widget_class, "solutions.practise", NULL, send_to_practice);
  gtk_widget_class_install_action (widget_class, "solutions.copy-all", NULL, copy_all);
  gtk_widget_class_install_action (widget_class, "solutions.save-all", NULL, save_all);
  gtk_widget_class_install_action (widget_class, "solutions.save-all-to", "s", save_all_to);
}
