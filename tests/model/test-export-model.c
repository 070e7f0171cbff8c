#include "export/nq-subjects.h"
#include "model/export/nq-export-request.h"
#include "model/export/nq-rendering.h"
#include "support/scratch.h"

/* The solutions of n = 6, which has four, from the first on. */
static NqSubject *
take_solutions (guint64 limit)
{
  g_autoptr (NqCatalog) catalog = nq_catalog_new (&(NqQuery){ nq_puzzle_new (6) });
  NqSubject *subject = nq_solutions_subject_new (catalog, &(NqPosition){ 6 }, 1);

  subject->range.limit = limit;
  return subject;
}

static NqExportRequest *
prepare (NqExportRequest *request)
{
  g_assert_true (nq_export_request_prepare (request, &(NqJob){ 0 }, NULL));
  return request;
}

static void
assert_saves (NqExportRequest *request, const char *expected)
{
  g_autofree char *words = nq_export_request_describe_saved (request);

  g_assert_true (nq_export_request_save (request, &(NqJob){ 0 }, NULL));
  g_assert_cmpstr (words, ==, expected);
}

static void
test_numbered_files_are_asked_about (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqSubject) subject = take_solutions (4);
  NqExportOptions options = nq_export_options_new ();
  g_autoptr (NqExportRequest) first =
      prepare (nq_export_request_new_for_folder (subject, &options, scratch->folder));
  g_autoptr (NqExportRequest) second = NULL;
  g_autofree char *words = NULL;

  g_assert_cmpuint (first->n_replaced, ==, 0);
  assert_saves (first, "Saved 4 files, from “queens-6-solutions-01.png” on");
  g_assert_no_errno (remove (scratch_path (scratch, "queens-6-solutions-01.png")));

  second = prepare (nq_export_request_new_for_folder (subject, &options, scratch->folder));
  words = nq_export_request_describe_replaced (second);
  g_assert_cmpuint (second->n_replaced, ==, 3);
  g_assert_cmpstr (words, ==, "“queens-6-solutions-02.png” and others are already in that folder.");
}

static void
test_a_chosen_name_is_kept_and_gives_the_type (void)
{
  static const char *const cases[][2] = { { "a.svg", "<svg" },
                                          { "b.pdf", "%PDF" },
                                          { "c", "PNG" } };
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqSubject) subject = take_solutions (1);
  NqExportOptions options = nq_export_options_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *path = scratch_write (scratch, cases[i][0], "old");
      g_autoptr (NqExportRequest) request =
          prepare (nq_export_request_new_for_file (subject, &options, path, NULL, NULL));
      g_autofree char *words = g_strdup_printf ("Saved “%s”", cases[i][0]);

      g_assert_cmpuint (request->n_replaced, ==, 0);
      assert_saves (request, words);
      assert_contains (scratch_read (scratch, cases[i][0]), cases[i][1]);
    }
  g_assert_cmpstr (scratch_list (scratch), ==, "a.svg b.pdf c");
}

static void
test_a_type_that_cannot_hold_it_is_refused (void)
{
  static const char *const cases[][2] = { { "a.bmp", "must end in" },
                                          { "a.png", "Only a PDF holds" } };
  g_autoptr (NqSubject) subject = take_solutions (4);
  NqExportOptions options = nq_export_options_new ();

  options.type = NQ_FILE_PDF;
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (nq_export_request_new_for_file (subject, &options, cases[i][0], NULL, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_a_key_has_a_file_of_its_own (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqSubject) subject = nq_worksheet_subject_new (6);
  NqExportOptions options = nq_subject_get_defaults (subject, NQ_LAYOUT_PAGES);
  const char *path = scratch_path (scratch, "a.pdf");
  const char *key_path = scratch_path (scratch, "key");
  g_autoptr (NqExportRequest) request = NULL;

  g_assert_false (nq_export_check_key_path (path, path, NULL));
  g_assert_true (nq_export_check_key_path (path, key_path, NULL));
  options.key = NQ_KEY_LEFT_OUT;
  request = prepare (nq_export_request_new_for_file (subject, &options, path, key_path, NULL));
  assert_saves (request, "Saved “a.pdf” and its answer key");
  g_assert_cmpstr (scratch_list (scratch), ==, "a.pdf key");
}

static void
test_a_preview_says_how_much_is_exported (void)
{
  static const char *const amounts[] = { [NQ_FILE_PNG] = "4 files, ",
                                         [NQ_FILE_SVG] = "4 files, ",
                                         [NQ_FILE_PDF] = "4 pages, 212 × 212 mm",
                                         [NQ_FILE_GIF] = "4 frames, " };
  NqExportOptions options = nq_export_options_new ();

  for (options.type = 0; options.type < G_N_ELEMENTS (amounts); options.type++)
    {
      g_autoptr (NqRendering) rendering = nq_rendering_new (take_solutions (4), &options);
      g_autofree char *summary = NULL;

      g_assert_true (nq_rendering_draw_page (rendering, &(NqJob){ 0 }, NULL));
      summary = nq_rendering_summarize (rendering);
      assert_contains (summary, amounts[options.type]);
      g_assert_cmpint (rendering->board_size, ==, 6);
    }
}

static void
test_a_name_alone_puts_no_answer_in_a_web_page (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqSubject) subject = nq_worksheet_subject_new (6);
  NqExportOptions options = nq_subject_get_defaults (subject, NQ_LAYOUT_PAGES);
  g_autoptr (NqExportRequest) request = prepare (nq_export_request_new_for_file (
      subject, &options, scratch_path (scratch, "a.html"), NULL, NULL));

  assert_saves (request, "Saved “a.html”");
  assert_contains (scratch_read (scratch, "a.html"), "Puzzle 1");
  g_assert_null (strstr (scratch_read (scratch, "a.html"), "Answer 1"));
}

static void
test_a_web_puzzle_has_no_clash (void)
{
  g_autoptr (NqSubject) subject = nq_board_subject_new (&(NqScene){ { 4, { 1, 1 } } });
  NqExportOptions options = nq_export_options_new ();
  g_autoptr (GError) error = NULL;

  options.type = NQ_FILE_HTML;
  g_assert_null (nq_document_new (subject, &options, &(NqJob){ 0 }, &error));
  assert_contains (error->message, "attack each other");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export-model/numbered-files-are-asked-about",
                   test_numbered_files_are_asked_about);
  g_test_add_func ("/export-model/a-chosen-name-is-kept-and-gives-the-type",
                   test_a_chosen_name_is_kept_and_gives_the_type);
  g_test_add_func ("/export-model/a-type-that-cannot-hold-it-is-refused",
                   test_a_type_that_cannot_hold_it_is_refused);
  g_test_add_func ("/export-model/a-key-has-a-file-of-its-own", test_a_key_has_a_file_of_its_own);
  g_test_add_func ("/export-model/a-preview-says-how-much-is-exported",
                   test_a_preview_says_how_much_is_exported);
  g_test_add_func ("/export-model/a-name-alone-puts-no-answer-in-a-web-page",
                   test_a_name_alone_puts_no_answer_in_a_web_page);
  g_test_add_func ("/export-model/a-web-puzzle-has-no-clash", test_a_web_puzzle_has_no_clash);
  return g_test_run ();
}
