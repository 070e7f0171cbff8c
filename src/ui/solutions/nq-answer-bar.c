#include "config.h"

#include "ui/solutions/nq-answer-bar.h"

#include "export/nq-list-name.h"
#include "text/nq-answer.h"
#include "text/nq-choice.h"
#include "text/nq-number.h"
#include "ui/nq-actions.h"
#include "ui/nq-compat.h"
#include "ui/nq-files.h"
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
  NqQuery to_save; /* while the user chooses its file */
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
  NqPosition squares;
  char *path;
  char *text;
  NqAnswerSize size;
  NqAnswerBar *bar;
} Answer;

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

static const NqQuery *
get_listed (NqAnswerBar *self)
{
  return nq_catalog_get_query (get_catalog (self));
}

/* LeetCode accepts nothing less, whatever the list has been narrowed to. */
static NqQuery
get_whole (NqAnswerBar *self)
{
  return (NqQuery){ nq_puzzle_new (get_listed (self)->puzzle.size) };
}

static gboolean
is_whole (const NqQuery *query)
{
  return nq_puzzle_is_plain (&query->puzzle) && !query->unique && !query->symmetric;
}

static Answer *
answer_new (NqAnswerBar *self, NqQuery query, const char *path)
{
  Answer answer = { query,
                    is_whole (&query) ? (NqPosition){ query.puzzle.size }
                                      : nq_solutions_get_scope (get_model (self))->puzzle,
                    g_strdup (path), .bar = self };

  return g_memdup2 (&answer, sizeof answer);
}

static void
answer_free (gpointer data)
{
  Answer *answer = data;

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
offer_file (NqAnswerBar *self, const NqQuery *query)
{
  if (is_whole (query))
    nq_toast_with_button (self, _ ("The answer is over 4 MB, the most that the clipboard holds"),
                          _ ("_Save as File…"), "win.save-all");
  else
    nq_toast_with_button (self, _ ("This list is over 4 MB, the most that the clipboard holds"),
                          _ ("_Save as File…"), "win.save-listed");
}

/* Each board opens one bracket, and so does the list. */
static guint64
count_boards (const char *text)
{
  guint64 brackets = 0;

  for (; *text != '\0'; text++)
    brackets += *text == '[';
  return brackets - 1;
}

static void
say_copied (NqAnswerBar *self, const NqQuery *query, guint64 count)
{
  NqNumber number = nq_number (count);
  gulong plural = nq_plural (count);

  if (is_whole (query))
    nq_toast (self,
              ngettext ("The whole answer is copied: %s solution",
                        "The whole answer is copied: %s solutions", plural),
              number.text);
  else if (query->unique)
    nq_toast (self,
              ngettext ("%s distinct solution copied, not the whole answer",
                        "%s distinct solutions copied, not the whole answer", plural),
              number.text);
  else if (query->symmetric)
    nq_toast (self,
              ngettext ("%s symmetric solution copied, not the whole answer",
                        "%s symmetric solutions copied, not the whole answer", plural),
              number.text);
  else
    nq_toast (self,
              ngettext ("%s matching solution copied, not the whole answer",
                        "%s matching solutions copied, not the whole answer", plural),
              number.text);
}

static gboolean
gather (gpointer data, const NqJob *job, GError **error)
{
  Answer *answer = data;

  answer->text = nq_answer_for_clipboard (&answer->query, job, error);
  return answer->text != NULL;
}

static void
on_gathered (gpointer bar, gpointer data, const GError *error)
{
  Answer *answer = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    offer_file (bar, &answer->query);
  else if (error == NULL)
    {
      gdk_clipboard_set_text (gtk_widget_get_clipboard (bar), answer->text);
      say_copied (bar, &answer->query, count_boards (answer->text));
    }
}

static void
copy_several (NqAnswerBar *self, NqQuery query)
{
  static const NqTaskKind kind = { "copy all solutions", gather, on_gathered, answer_free };

  if (!nq_answer_fits_clipboard (query.puzzle.size,
                                 nq_catalog_get_tally (get_catalog (self)).count))
    offer_file (self, &query);
  else
    nq_job_bar_run (self, _ ("Copying solutions"), &kind, answer_new (self, query, NULL));
}

static void
copy_all (NqAnswerBar *self)
{
  copy_several (self, get_whole (self));
}

static void
copy_listed (NqAnswerBar *self)
{
  copy_several (self, *get_listed (self));
}

static gboolean
save (gpointer data, const NqJob *job, GError **error)
{
  Answer *answer = data;

  return nq_answer_save (&answer->query, answer->path, job, error);
}

static void
on_saved (gpointer bar, gpointer data, const GError *error)
{
  nq_job_report_saved (bar, ((Answer *) data)->path, error);
}

static void
start_saving (gpointer bar, const char *path)
{
  static const NqTaskKind kind = { "save all solutions", save, on_saved, answer_free,
                                   .is_saving = TRUE };

  nq_job_bar_run (bar, _ ("Saving solutions"), &kind,
                  answer_new (bar, NQ_ANSWER_BAR (bar)->to_save, path));
}

static void
choose_file (gpointer bar, gpointer data)
{
  Answer *answer = data;
  g_autofree char *amount = nq_answer_describe_size (answer->size);
  gboolean whole = is_whole (&answer->query);
  /* Translators: %s is a size, such as “8.3 kB” or “about 253.1 GB”. */
  g_autofree char *title =
      g_strdup_printf (whole ? _ ("Save All Solutions (%s)") : _ ("Save This List (%s)"), amount);
  g_autofree char *stem = nq_list_name_get_stem ((NqListName){ &answer->query, &answer->squares });
  g_autofree char *name = g_strconcat (stem, "-solutions.json", NULL);

  answer->bar->to_save = answer->query;
  nq_files_choose_save_path (answer->bar, title, name, start_saving);
}

static gboolean
measure (gpointer data, const NqJob *job, GError **error)
{
  Answer *answer = data;

  return nq_answer_measure (&answer->query, &answer->size, job, error);
}

static void
on_measured (gpointer bar, gpointer data, const GError *error)
{
  Answer *answer = data;
  g_autofree char *amount = nq_answer_describe_size (answer->size);
  /* Translators: %s is a size, such as “8.3 kB” or “about 253.1 GB”. */
  g_autofree char *body = g_strdup_printf (
      is_whole (&answer->query) ? _ ("The whole answer takes %s.") : _ ("This list takes %s."),
      amount);

  if (nq_job_report_failure (bar, error))
    return;
  if (answer->size.most < LARGE_ANSWER_BYTES)
    choose_file (bar, answer);
  else
    nq_compat_confirm (
        bar, (NqQuestion){ _ ("Save a Large File?"), body, _ ("_Save…"), ADW_RESPONSE_SUGGESTED },
        choose_file, g_memdup2 (answer, sizeof *answer), answer_free);
}

static void
save_several (NqAnswerBar *self, NqQuery query)
{
  static const NqTaskKind kind = { "measure all solutions", measure, on_measured, answer_free,
                                   .is_long = TRUE };

  nq_job_bar_run (self, _ ("Saving solutions"), &kind, answer_new (self, query, NULL));
}

static void
save_all (NqAnswerBar *self)
{
  save_several (self, get_whole (self));
}

static void
save_listed (NqAnswerBar *self)
{
  save_several (self, *get_listed (self));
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
