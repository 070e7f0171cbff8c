#include "config.h"

#include "ui/export/nq-printer.h"

#include "ui/nq-settings.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

static const char *const keys_of_one_print[] = {
  GTK_PRINT_SETTINGS_N_COPIES,
  GTK_PRINT_SETTINGS_PRINT_PAGES,
  GTK_PRINT_SETTINGS_PAGE_RANGES,
  GTK_PRINT_SETTINGS_PAGE_SET,
  GTK_PRINT_SETTINGS_OUTPUT_BASENAME,
  GTK_PRINT_SETTINGS_OUTPUT_DIR,
  "print-at",
  "print-at-time",
  "cups-job-hold-until",
  /* These would overrule the page setup. */
  GTK_PRINT_SETTINGS_ORIENTATION,
  GTK_PRINT_SETTINGS_PAPER_FORMAT,
  GTK_PRINT_SETTINGS_PAPER_WIDTH,
  GTK_PRINT_SETTINGS_PAPER_HEIGHT,
};

static void
store_choices (GtkPrintOperation *operation, GtkPrintContext *context, const char *layout_paper)
{
  g_autoptr (GtkPrintSettings) settings =
      gtk_print_settings_copy (gtk_print_operation_get_print_settings (operation));
  GtkPaperSize *paper = gtk_page_setup_get_paper_size (gtk_print_context_get_page_setup (context));

  for (gsize i = 0; i < G_N_ELEMENTS (keys_of_one_print); i++)
    gtk_print_settings_unset (settings, keys_of_one_print[i]);
  g_settings_set_value (nq_settings_get (), "print-settings",
                        gtk_print_settings_to_gvariant (settings));
  g_settings_set (nq_settings_get (), "print-paper", "(s@a{sv})", layout_paper,
                  gtk_paper_size_to_gvariant (paper));
}

/* Print to File offers @name in the last file's folder. */
static GtkPrintSettings *
load_settings (const char *name)
{
  g_autoptr (GVariant) stored = g_settings_get_value (nq_settings_get (), "print-settings");
  GtkPrintSettings *settings = gtk_print_settings_new_from_gvariant (stored);
  const char *uri = gtk_print_settings_get (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
  g_autofree char *path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;

  /* The portal sends the settings over D-Bus, as UTF-8. */
  if (folder != NULL && g_utf8_validate (folder, -1, NULL))
    gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_DIR, folder);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
  return settings;
}

static GtkPaperSize *
load_paper (const char *layout_paper)
{
  g_autofree char *last_layout_paper = NULL;
  g_autoptr (GVariant) stored = NULL;
  GtkPaperSize *paper = NULL;

  g_settings_get (nq_settings_get (), "print-paper", "(s@a{sv})", &last_layout_paper, &stored);
  if (g_str_equal (layout_paper, last_layout_paper))
    paper = gtk_paper_size_new_from_gvariant (stored);
  return paper != NULL ? paper : gtk_paper_size_new (layout_paper);
}

/* The document is laid out for @paper, which is also the paper offered unless the last print had
 * the same layout. */
static void
set_up (GtkPrintOperation *operation, const char *name, NqPaper paper, gboolean is_wide)
{
  const char *layout_paper = paper == NQ_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER;
  g_autoptr (GtkPrintSettings) settings = load_settings (name);
  g_autoptr (GtkPaperSize) size = load_paper (layout_paper);
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();

  gtk_page_setup_set_paper_size (setup, size);
  if (is_wide)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  g_object_set (operation, "job-name", name, "print-settings", settings, "default-page-setup",
                setup, "embed-page-setup", TRUE, NULL);
  g_signal_connect (operation, "begin-print", G_CALLBACK (store_choices), (gpointer) layout_paper);
}

static void
on_draw_page (GtkPrintOperation *operation,
              GtkPrintContext *context,
              int page,
              NqExportRequest *request)
{
  g_auto (NqCanvas) canvas =
      nq_canvas_begin (gtk_print_context_get_cairo_context (context), &request->options.look, 0);
  NqRect paper = { 0, 0, gtk_print_context_get_width (context),
                   gtk_print_context_get_height (context) };

  nq_document_paint (request->document, page, &canvas, paper, &(NqJob){ 0 }, NULL);
}

static void
on_print_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *window)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  nq_toast (window, _ ("Cannot print: %s"), error->message);
}

void
nq_printer_print (GtkWindow *window, NqExportRequest *request)
{
  const NqDocument *document = request->document;
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autofree char *name = nq_subject_suggest_name (request->subject);

  set_up (operation, name, request->options.paper, document->width > document->height);
  g_object_set (operation, "n-pages", document->n_pages, "use-full-page", TRUE, "unit",
                GTK_UNIT_POINTS, "show-progress", TRUE, "allow-async", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (operation), "request", nq_export_request_ref (request),
                          (GDestroyNotify) nq_export_request_unref);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), request);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_print_done), window, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}
