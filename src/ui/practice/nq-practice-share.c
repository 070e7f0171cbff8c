/* The Practice page's ways to take its board elsewhere. */

#include "config.h"

#include "io/nq-output.h"
#include "text/nq-format.h"
#include "ui/export/nq-export-dialog.h"
#include "ui/nq-compat.h"
#include "ui/nq-job-bar.h"
#include "ui/nq-toast.h"
#include "ui/practice/nq-practice-page.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path;
  char *grid;
} Saving;

static const NqPosition *
get_position (gpointer self)
{
  return &nq_game_get (nq_practice_page_get_game (self))->position;
}

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  g_free (saving->path);
  g_free (saving->grid);
  g_free (saving);
}

static gboolean
write_grid (gpointer data, const NqJob *job, GError **error)
{
  Saving *saving = data;
  g_autoptr (NqOutput) output = nq_output_open (saving->path, job->cancellable, error);

  return output != NULL && nq_output_write (output, saving->grid, strlen (saving->grid), error) &&
         nq_output_write (output, "\n", 1, error) && nq_output_commit (output, error);
}

static void
on_saved (gpointer self, gpointer saving, const GError *error)
{
  nq_job_report_saved (self, ((Saving *) saving)->path, error);
}

static void
start_saving (gpointer self, const char *path)
{
  static const NqTaskKind kind = { "save puzzle", write_grid, on_saved, saving_free,
                                   .is_saving = TRUE };
  Saving saving = { g_strdup (path), nq_format_position (NQ_FORMAT_GRID, get_position (self)) };

  nq_job_bar_run (self, _ ("Saving the puzzle"), &kind, g_memdup2 (&saving, sizeof saving));
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_strdup_printf ("queens-%d-puzzle.txt", nq_page_get_size (widget));

  nq_compat_choose_save_path (widget, _ ("Save Puzzle"), name, start_saving);
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nq_page_copy_position (widget, get_position (widget));
}

static void
show_solutions (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nq_page_send_position (widget, "win.show-solutions", get_position (widget));
}

static void
make_worksheet (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (NqSubject) subject = nq_worksheet_subject_new (nq_page_get_size (widget));

  nq_export_dialog_show (widget, subject, NQ_TARGET_FILE);
}

void
nq_practice_page_install_share_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "practice.save", NULL, save);
  gtk_widget_class_install_action (widget_class, "practice.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "practice.show-solutions", NULL, show_solutions);
  gtk_widget_class_install_action (widget_class, "practice.worksheet", NULL, make_worksheet);
}
