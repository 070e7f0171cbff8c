#include "config.h"

#include "ui/solutions/nq-selection-copy.h"

#include "export/nq-list-name.h"
#include "model/solutions/nq-selection-text.h"
#include "text/nq-number.h"
#include "ui/nq-actions.h"
#include "ui/nq-files.h"
#include "ui/nq-job-bar.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

/* The widget keeps the last copy that was too large, as the selection may change meanwhile. */
#define REFUSED_COPY "nq-refused-copy"

typedef struct
{
  NqCatalog *catalog;
  GArray *ranges;
  guint64 count;
  NqFormat format;
  char *stem;
  char *text;
  char *path;
} Copy;

static Copy *
copy_dup (const Copy *copy)
{
  Copy other = { nq_catalog_ref (copy->catalog), g_array_ref (copy->ranges), copy->count,
                 copy->format, g_strdup (copy->stem) };

  return g_memdup2 (&other, sizeof other);
}

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  nq_catalog_unref (copy->catalog);
  g_array_unref (copy->ranges);
  g_free (copy->stem);
  g_free (copy->text);
  g_free (copy->path);
  g_free (copy);
}

static gboolean
save_text (gpointer data, const NqJob *job, GError **error)
{
  const Copy *copy = data;

  return nq_selection_save_text (copy->catalog, copy->ranges, copy->format, copy->path, job, error);
}

static void
on_saved (gpointer widget, gpointer data, const GError *error)
{
  nq_job_report_saved (widget, ((Copy *) data)->path, error);
}

static void
start_saving (gpointer widget, const char *path)
{
  static const NqTaskKind kind = { "save selected solutions", save_text, on_saved, copy_free,
                                   .is_saving = TRUE };
  Copy *copy = copy_dup (g_object_get_data (widget, REFUSED_COPY));

  copy->path = g_strdup (path);
  nq_job_bar_run (widget, _ ("Saving solutions"), &kind, copy);
}

static const char *
get_ending (NqFormat format)
{
  if (format == NQ_FORMAT_LEETCODE)
    return "json";
  return format == NQ_FORMAT_TIKZ ? "tex" : "txt";
}

static void
choose_file (GtkWidget *widget)
{
  const Copy *copy = g_object_get_data (G_OBJECT (widget), REFUSED_COPY);
  g_autofree char *name =
      g_strdup_printf ("%s-selected-solutions.%s", copy->stem, get_ending (copy->format));

  nq_files_choose_save_path (widget, _ ("Save the Selected Solutions"), name, start_saving);
}

/* A toast finds its button's action in the window. */
static void
offer_file (GtkWidget *widget, const Copy *copy, const char *reason)
{
  static const NqAction actions[] = { NQ_ACTION ("save", choose_file, NULL), { NULL } };

  g_object_set_data_full (G_OBJECT (widget), REFUSED_COPY, copy_dup (copy), copy_free);
  nq_actions_add (nq_actions_new_group (GTK_WIDGET (gtk_widget_get_root (widget)), "refused-copy"),
                  widget, actions);
  nq_toast_with_button (widget, reason, _ ("_Save as File…"), "refused-copy.save");
}

static gboolean
write_text (gpointer data, const NqJob *job, GError **error)
{
  Copy *copy = data;

  copy->text = nq_selection_write_text (copy->catalog, copy->ranges, copy->format, job, error);
  return copy->text != NULL;
}

static void
hand_over (GtkWidget *widget, const Copy *copy)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), copy->text);
  if (copy->count == 1)
    nq_toast (widget, _ ("Solution %s copied"),
              nq_number (g_array_index (copy->ranges, NqRange, 0).first).text);
  else
    nq_toast (widget,
              ngettext ("%s solution copied", "%s solutions copied", nq_plural (copy->count)),
              nq_number (copy->count).text);
}

static void
on_written (gpointer widget, gpointer copy, const GError *error)
{
  if (error == NULL)
    hand_over (widget, copy);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    offer_file (widget, copy, error->message);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    nq_job_report_failure (widget, error);
}

void
nq_selection_copy_start (gpointer widget,
                         NqSolutions *model,
                         NqSelection *selection,
                         NqFormat format)
{
  static const NqTaskKind kind = { "copy selected solutions", write_text, on_written, copy_free };
  NqCatalog *catalog = nq_counter_get_catalog (nq_solutions_get_counter (model));
  NqListName list = { nq_catalog_get_query (catalog), &nq_solutions_get_scope (model)->puzzle };
  Copy *copy = g_new (Copy, 1);
  const NqSolution *only = NULL;

  *copy = (Copy){ nq_catalog_ref (catalog), nq_selection_dup_ranges (selection),
                  nq_selection_get_count (selection), format, nq_list_name_get_stem (list) };

  /* One board that is at hand is copied at once, even while another job has the bar. */
  if (copy->count == 1)
    only = nq_solution_list_look_up (nq_solutions_get_list (model),
                                     g_array_index (copy->ranges, NqRange, 0).first);
  if (only != NULL)
    {
      NqPosition position = nq_position_from_solution (only);

      copy->text = nq_format_position (format, &position);
      hand_over (widget, copy);
      copy_free (copy);
    }
  else
    nq_job_bar_run (widget, _ ("Copying the selected solutions"), &kind, copy);
}
