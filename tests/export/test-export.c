#include "export/nq-export.h"
#include "export/nq-subjects.h"
#include "lesson/nq-tours.h"
#include "support/oracle.h"
#include "support/picture.h"
#include "support/scratch.h"
#include "teach/nq-teachings.h"

static NqExportOptions
plain_options (NqLayout layout)
{
  NqExportOptions options = nq_export_options_new ();

  options.layout = layout;
  options.look.style = NQ_STYLE_PRINT;
  return options;
}

static gboolean
try_export (int size,
            NqRange range,
            NqExportOptions options,
            const char *path,
            const NqJob *job,
            GError **error)
{
  g_autoptr (NqCatalog) catalog = nq_catalog_new (&(NqQuery){ nq_puzzle_new (size) });
  g_autoptr (NqSubject) subject = nq_solutions_subject_new (catalog, &(NqPosition){ size }, 1);
  g_autoptr (NqDocument) document = NULL;

  g_assert_true (nq_export_options_take_type (&options, path, NULL));
  subject->range = range;
  document = nq_document_new (subject, &options, &(NqJob){ 0 }, NULL);
  return nq_export_save (document, path, job, error);
}

static const char *export(int size, NqRange range, NqExportOptions options, const char *path)
{
  g_assert_true (try_export (size, range, options, path, &(NqJob){ 0 }, NULL));
  return path;
}

static void
test_every_format_has_each_queen_on_her_square (void)
{
  static const char *const names[] = { "a.png", "a.svg", "a.pdf" };
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 18; round++)
    {
      int size = g_rand_int_range (rand, 4, 11);
      g_autoptr (GArray) all = oracle_solve_size (size);
      int index = g_rand_int_range (rand, 0, (int) all->len);
      NqExportOptions options = plain_options (NQ_LAYOUT_SEPARATE);
      g_autoptr (Picture) picture = NULL;

      options.look.coordinates = g_rand_int_range (rand, 0, 4);
      options.captions = g_rand_boolean (rand);
      options.transparent = g_rand_boolean (rand);
      options.unit = g_rand_boolean (rand);
      options.width = options.unit == NQ_UNIT_PIXELS ? g_rand_int_range (rand, 400, 900)
                                                     : g_rand_int_range (rand, 40, 90);
      picture = picture_load (export(size, (NqRange){ index + 1, 1 }, options,
                                     scratch_path (scratch, names[round % 3])),
                              0, 600);
      picture_assert_queens (picture, 1, 1, 0, &g_array_index (all, NqSolution, index));
    }
}

static void
test_a_large_svg_is_small_and_has_a_title (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqSolution first = oracle_parse (oracle_landmarks[10].columns);
  g_autoptr (Picture) picture =
      picture_load (export(32, (NqRange){ 1, 1 }, plain_options (NQ_LAYOUT_SEPARATE),
                           scratch_path (scratch, "a.svg")),
                    0, 1200);
  const char *svg = scratch_read (scratch, "a.svg");

  picture_assert_queens (picture, 1, 1, 0, &first);
  g_assert_cmpuint (strlen (svg), <, 100000);
  assert_contains (svg, "<title>Solution 1 of the 32-queens puzzle");
  g_assert_null (strstr (svg, "<image"));
  g_assert_null (strstr (svg, "<text"));
  /* Her engraving is the only white stroke. */
  scratch_expect (scratch, "grep -cE 'stroke[:=\"]+rgb.100%' a.svg", "1\n");
}

static void
test_a_sheet_holds_all_92 (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GArray) all = oracle_solve_size (8);
  NqExportOptions options = plain_options (NQ_LAYOUT_SHEET);
  g_autoptr (Picture) picture = NULL;

  options.width = 2600;
  picture =
      picture_load (export(8, NQ_RANGE_ALL, options, scratch_path (scratch, "a.png")), 0, 2600);
  for (int i = 0; i < 92; i++)
    picture_assert_queens (picture, 14, 7, i, &g_array_index (all, NqSolution, i));
}

static void
test_pages_are_paper_and_captions_stay_text (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqExportOptions options = plain_options (NQ_LAYOUT_PAGES);
  const char *path = scratch_path (scratch, "a.pdf");
  g_autofree char *text = NULL;

  options.paper = NQ_PAPER_LETTER;
  options.captions = TRUE;
  nq_export_options_set_caption (&options, "<b>&%s {number}", NULL);
  g_assert_cmpint (picture_count_pages (export(8, NQ_RANGE_ALL, options, path)), ==, 8);
  g_assert_cmpfloat_with_epsilon (picture_get_page_width (path), 612, 0.1);
  text = picture_get_text (path, 7);
  assert_contains (text, "<b>&%s 92");
}

static void
stop_late (double fraction, gpointer cancellable)
{
  if (fraction > 0.5)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel_keeps_the_old_file (void)
{
  static const char *const names[] = { "a.png", "a.svg", "a.pdf", "a.gif", "a.html" };
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "a-01.png", "old");
  scratch_write (scratch, "a.pdf", "old");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;

      g_assert_false (try_export (5, NQ_RANGE_ALL, plain_options (NQ_LAYOUT_SEPARATE),
                                  scratch_path (scratch, names[i]),
                                  &(NqJob){ cancellable, 1, stop_late, cancellable }, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
  scratch_expect (scratch, "LC_ALL=C ls -A; cat *", "a-01.png\na.pdf\noldold");
}

static void
test_a_sheet_in_parts_is_one_picture (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Picture) vector = NULL;
  g_autoptr (Picture) image = NULL;
  NqExportOptions options = plain_options (NQ_LAYOUT_SHEET);
  const char *svg;

  options.width = 3000;
  options.captions = TRUE;
  options.look.coordinates = NQ_COORDINATES_NONE;
  vector =
      picture_load (export(11, NQ_RANGE_ALL, options, scratch_path (scratch, "a.svg")), 0, 500);
  image = picture_load (export(11, NQ_RANGE_ALL, options, scratch_path (scratch, "a.png")), 0, 500);
  svg = scratch_read (scratch, "a.svg");
  assert_contains (svg, "id=\"p2-");
  g_assert_cmpfloat (picture_compare (vector, image), <, 0.01);
  scratch_expect (scratch, "grep -o ' id=\"[^\"]*' a.svg | sort | uniq -d", "");
}

static const char *
save (NqSubject *subject, NqLayout layout, const char *path)
{
  NqExportOptions options = nq_subject_get_defaults (subject, layout);
  g_autoptr (NqDocument) document = NULL;

  options.type = NQ_FILE_PDF;
  options.paper = NQ_PAPER_A4;
  document = nq_document_new (subject, &options, &(NqJob){ 0 }, NULL);
  g_assert_true (nq_export_save (document, path, &(NqJob){ 0 }, NULL));
  nq_subject_free (subject);
  return path;
}

static guint
count_closing_charts (const NqLesson *tour)
{
  const NqScreen *screen;
  guint count = 0;

  while (screen = nq_lesson_get_screen (tour, tour->screens->len - 1 - count),
         screen->bars != NULL || screen->descent != NULL)
    count++;
  return count;
}

/* What earlier pages have defined must not be used where it does not fit. */
static void
assert_last_board_is_its_image (const NqLesson *tour, const char *pdf)
{
  guint from_end = 1 + count_closing_charts (tour);
  g_autoptr (NqSubject) last = nq_screen_subject_new (tour, tour->screens->len - from_end, TRUE);
  NqExportOptions options = nq_subject_get_defaults (last, NQ_LAYOUT_SEPARATE);
  g_autoptr (NqDocument) document = nq_document_new (last, &options, &(NqJob){ 0 }, NULL);
  g_autoptr (Picture) image = nq_document_render (document, 0, 1920, &(NqJob){ 0 }, NULL);
  g_autoptr (Picture) page = picture_load (pdf, picture_count_pages (pdf) - (int) from_end, 1920);

  g_assert_cmpfloat (picture_compare (image, page), <, 0.006);
}

static void
test_a_tour_is_a_slide_a_screen (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  for (const char *const *name = nq_tour_names; *name != NULL; name++)
    {
      g_autoptr (NqLesson) tour = nq_tour_read (*name, &(NqJob){ 0 }, NULL);
      const char *path =
          save (nq_lesson_subject_new (tour), NQ_LAYOUT_SEPARATE, scratch_path (scratch, "a.pdf"));
      g_autoptr (Picture) slide = picture_load (path, 0, 480);
      g_autofree char *text = picture_get_text (path, (int) tour->screens->len - 1);
      guint n_pages = tour->screens->len;

      for (guint i = 0; i < tour->screens->len; i++)
        n_pages += nq_screen_is_question (nq_lesson_get_screen (tour, i));
      g_assert_cmpint (picture_count_pages (path), ==, n_pages);
      g_assert_cmpint (cairo_image_surface_get_height (slide), ==, 270);
      assert_contains (text, tour->title);
      assert_last_board_is_its_image (tour, path);
    }
}

static void
test_homework_lies_on_its_side_and_has_its_answers (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqTreePart whole = { nq_teaching_make_program (nq_usual_teaching, 4) };
  const char *path =
      save (nq_tree_subject_new (whole, TRUE), NQ_LAYOUT_PAGES, scratch_path (scratch, "a.pdf"));
  g_autofree char *task = picture_get_text (path, 0);
  g_autofree char *answers = picture_get_text (path, 1);

  g_assert_cmpfloat_with_epsilon (picture_get_page_width (path), 841.9, 0.1);
  assert_contains (task, "The search tree for 4 queens");
  assert_contains (task, "Name:");
  assert_contains (task, "Row 3");
  assert_contains (task, "a dead end");
  assert_contains (answers, "Answers");
}

static void
test_names_tell_how_the_list_was_narrowed (void)
{
  static const struct
  {
    NqPosition squares;
    gboolean unique;
    gboolean symmetric;
    const char *name;
    const char *caption;
    const char *title;
  } cases[] = {
    { { 8 },
      FALSE,
      FALSE,
      "queens-8-solution-1",
      "Solution 1",
      "Solutions 1 to 92 of the 8-queens puzzle" },
    { { 8 },
      TRUE,
      FALSE,
      "queens-8-fundamental-solution-1",
      "Fundamental solution 1",
      "Fundamental solutions 1 to 12 of the 8-queens puzzle" },
    { { 8 },
      FALSE,
      TRUE,
      "queens-8-symmetric-solution-1",
      "Symmetric solution 1",
      "Symmetric solutions 1 to 4 of the 8-queens puzzle" },
    { { 8, .queens = { 1 << 3 } },
      FALSE,
      FALSE,
      "queens-8-pin-r0c3-solution-1",
      "Matching solution 1",
      "Matching solutions 1 to 18 of the 8-queens puzzle, with a queen on (0,\u00a03)" },
    { { 8, .blocks = { 0x0f } },
      FALSE,
      FALSE,
      "queens-8-4-blocks-solution-1",
      "Matching solution 1",
      "Matching solutions 1 to 46 of the 8-queens puzzle, with no queen on 4 chosen squares" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NqCatalog) catalog =
          nq_catalog_new (&(NqQuery){ nq_puzzle_from_position (&cases[i].squares),
                                      .unique = cases[i].unique, .symmetric = cases[i].symmetric });
      g_autoptr (NqSubject) subject = nq_solutions_subject_new (catalog, &cases[i].squares, 1);
      NqExportOptions options = nq_subject_get_defaults (subject, NQ_LAYOUT_PAGES);
      g_autofree char *name = nq_subject_suggest_name (subject);
      g_autoptr (NqDocument) document = NULL;
      g_autofree char *title = NULL;
      g_auto (NqHeading) heading = { NULL };
      g_auto (NqCard) card = { 0 };

      subject->range = NQ_RANGE_ALL;
      document = nq_document_new (subject, &options, &(NqJob){ 0 }, NULL);
      title = nq_document_describe (document, -1);
      heading = nq_subject_get_heading (document->subject, 0);
      nq_subject_deal (document->subject, 0, &card);
      g_assert_cmpstr (name, ==, cases[i].name);
      g_assert_cmpstr (title, ==, cases[i].title);
      g_assert_cmpstr (heading.title, ==, i > 0 ? cases[i].title : NULL);
      g_assert_cmpstr (card.caption, ==, cases[i].caption);
      g_assert_true (g_str_has_prefix (card.description, cases[i].caption));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/every-format-has-each-queen-on-her-square",
                   test_every_format_has_each_queen_on_her_square);
  g_test_add_func ("/export/a-large-svg-is-small-and-has-a-title",
                   test_a_large_svg_is_small_and_has_a_title);
  g_test_add_func ("/export/a-sheet-holds-all-92", test_a_sheet_holds_all_92);
  g_test_add_func ("/export/pages-are-paper-and-captions-stay-text",
                   test_pages_are_paper_and_captions_stay_text);
  g_test_add_func ("/export/a-sheet-in-parts-is-one-picture", test_a_sheet_in_parts_is_one_picture);
  g_test_add_func ("/export/cancel-keeps-the-old-file", test_cancel_keeps_the_old_file);

  g_test_add_func ("/export/a-tour-is-a-slide-a-screen", test_a_tour_is_a_slide_a_screen);
  g_test_add_func ("/export/homework-lies-on-its-side-and-has-its-answers",
                   test_homework_lies_on_its_side_and_has_its_answers);
  g_test_add_func ("/export/names-tell-how-the-list-was-narrowed",
                   test_names_tell_how_the_list_was_narrowed);
  return g_test_run ();
}
