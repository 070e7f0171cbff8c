#include "support/harness.h"
#include "support/picture.h"
#include "support/scratch.h"
#include "support/toolkit-leaks.h"
#include "ui/export/nq-export-job.h"

#include <gtk/gtkunixprint.h>

/* GTK's own dialog, for the 92 solutions of n = 8 on 8 pages. */
static GtkPrintUnixDialog *
open_dialog (NqWindow *window, NqPaper paper)
{
  g_autoptr (NqSubject) subject = nq_page_dup_subject (nq_window_get_page (window));
  NqExportOptions options = nq_export_options_new ();

  toolkit_leaks_excuse ();
  subject->range = NQ_RANGE_ALL;
  options.layout = NQ_LAYOUT_PAGES;
  options.captions = TRUE;
  options.paper = paper;
  nq_export_job_print (GTK_WIDGET (window), subject, &options);
  return harness_wait_for_dialog ();
}

static void
choose_file (GtkPrintUnixDialog *dialog, GtkPrintSettings *settings, const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  gtk_print_settings_set_printer (settings, "Print to File");
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_URI, uri);
  gtk_print_unix_dialog_set_settings (dialog, settings);
  WAIT_UNTIL (gtk_print_unix_dialog_get_selected_printer (dialog) != NULL);
}

static void
print (GtkPrintUnixDialog *dialog, Scratch *scratch, const char *name)
{
  WAIT_UNTIL (gtk_print_unix_dialog_get_selected_printer (dialog) != NULL);
  harness_press (dialog, "Print");
  WAIT_UNTIL (scratch_run (scratch, "tail -c 9 %s | grep -q EOF", name).status == 0);
}

static const char *
print_to_file (Scratch *scratch, int pages_to_a_sheet)
{
  const char *path = scratch_path (scratch, "printed.pdf");
  NqWindow *window = harness_open (8);
  GtkPrintUnixDialog *dialog = open_dialog (window, nq_export_options_new ().paper);
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();

  gtk_print_settings_set_number_up (settings, pages_to_a_sheet);
  choose_file (dialog, settings, path);
  print (dialog, scratch, "printed.pdf");
  harness_close (window);
  return path;
}

static void
test_paper_matches_the_pdf (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Picture) printed = picture_load (print_to_file (scratch, 1), 7, 700);
  g_autoptr (Picture) exported = NULL;

  scratch_expect (scratch, "cli export 8 --per-page 3x4 -o exported.pdf", "");
  exported = picture_load (scratch_path (scratch, "exported.pdf"), 7, 700);
  g_assert_cmpfloat (picture_compare (printed, exported), <, 0.001);
}

static int
count_dark_pixels (Picture *picture, int half)
{
  int n_pixels = cairo_image_surface_get_width (picture) * cairo_image_surface_get_height (picture);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);
  int count = 0;

  for (int i = half * n_pixels / 2; i < (half + 1) * n_pixels / 2; i++)
    count += (pixels[i] & 0xff) < 0x80;
  return count;
}

static void
test_two_pages_share_a_sheet (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = print_to_file (scratch, 2);
  g_autoptr (Picture) sheet = picture_load (path, 0, 700);
  int upper = count_dark_pixels (sheet, 0);

  /* The pages lie on their sides, one above the other, and each has 96 queens. */
  g_assert_cmpint (picture_count_pages (path), ==, 4);
  g_assert_cmpint (cairo_image_surface_get_height (sheet), >, 700);
  g_assert_cmpint (upper, >, 1000);
  g_assert_cmpfloat_with_epsilon (count_dark_pixels (sheet, 1), upper, 0.1 * upper);
}

static const char *
get_paper (GtkPrintUnixDialog *dialog)
{
  return gtk_paper_size_get_name (
      gtk_page_setup_get_paper_size (gtk_print_unix_dialog_get_page_setup (dialog)));
}

static void
test_the_next_print_keeps_the_printer_but_not_the_pages (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autoptr (GtkPaperSize) small = gtk_paper_size_new (GTK_PAPER_NAME_A5);
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  NqWindow *window = harness_open (8);
  GtkPrintUnixDialog *dialog = open_dialog (window, NQ_PAPER_A4);

  gtk_print_settings_set_number_up (settings, 2);
  gtk_print_settings_set_n_copies (settings, 3);
  gtk_print_settings_set_print_pages (settings, GTK_PRINT_PAGES_RANGES);
  gtk_print_settings_set_page_ranges (settings, &(GtkPageRange){ 0, 1 }, 1);
  choose_file (dialog, settings, scratch_path (scratch, "first.pdf"));
  gtk_page_setup_set_paper_size (setup, small);
  gtk_print_unix_dialog_set_page_setup (dialog, setup);
  print (dialog, scratch, "first.pdf");
  g_assert_cmpint (picture_count_pages (scratch_path (scratch, "first.pdf")), ==, 3);
  harness_close (window);

  /* Another paper in Export wins, and a print that is cancelled changes nothing. */
  window = harness_reopen ();
  dialog = open_dialog (window, NQ_PAPER_LETTER);
  g_assert_cmpstr (get_paper (dialog), ==, GTK_PAPER_NAME_LETTER);
  harness_press (dialog, "Cancel");
  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));

  dialog = open_dialog (window, NQ_PAPER_A4);
  g_assert_cmpstr (get_paper (dialog), ==, GTK_PAPER_NAME_A5);
  print (dialog, scratch, "queens-8-solutions.pdf");
  g_assert_cmpint (picture_count_pages (scratch_path (scratch, "queens-8-solutions.pdf")), ==, 4);
  harness_close (window);
}

static gboolean
is_printing (void)
{
  return GTK_IS_PRINT_UNIX_DIALOG (harness_wait_for_dialog ());
}

static void
test_an_annotated_step_is_printed_by_keys (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autoptr (Picture) printed = NULL;
  g_autoptr (Picture) annotated = NULL;
  g_autoptr (Picture) bare = NULL;
  NqWindow *window = harness_open_learn ();
  GtkPrintUnixDialog *dialog;

  toolkit_leaks_excuse ();
  harness_keys ("Right m 3 Return Escape ctrl+p");
  WAIT_FOR_TEXT (harness_text (harness_wait_for_dialog (), "summary"), "1 page");
  harness_keys ("alt+p");
  WAIT_UNTIL (is_printing ());
  dialog = harness_wait_for_dialog ();
  choose_file (dialog, settings, scratch_path (scratch, "a.pdf"));
  print (dialog, scratch, "a.pdf");
  harness_close (window);

  scratch_expect (
      scratch,
      "cli export 4 --steps --limit 1 --per-page 1x1 --annotate 'cross 0,0' -o b.pdf && "
      "cli export 4 --steps --limit 1 --per-page 1x1 -o c.pdf",
      "");
  printed = picture_load (scratch_path (scratch, "a.pdf"), 0, 700);
  annotated = picture_load (scratch_path (scratch, "b.pdf"), 0, 700);
  bare = picture_load (scratch_path (scratch, "c.pdf"), 0, 700);
  g_assert_cmpfloat (picture_compare (printed, annotated), <, picture_compare (printed, bare) / 2);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/print/paper-matches-the-pdf", test_paper_matches_the_pdf);
  g_test_add_func ("/print/two-pages-share-a-sheet", test_two_pages_share_a_sheet);
  g_test_add_func ("/print/the-next-print-keeps-the-printer-but-not-the-pages",
                   test_the_next_print_keeps_the_printer_but_not_the_pages);
  g_test_add_func ("/print/an-annotated-step-is-printed-by-keys",
                   test_an_annotated_step_is_printed_by_keys);
  return g_test_run ();
}
