#include "support/oracle.h"
#include "support/picture.h"
#include "support/scratch.h"
#include "support/wait.h"

static void
test_batches_are_numbered_by_solution (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqSolution last = oracle_parse ("7,3,0,2,5,1,6,4");
  g_autoptr (Picture) picture = NULL;

  scratch_expect (scratch, "cli export 8 -o one.png; cli export 4 --limit 9 -o b.SVG", "");
  scratch_expect (scratch, "cli export 9 --from 99 --limit 2 --pixels 16 -o c.png", "");
  scratch_expect (scratch, "cli export 8 --from 92 --limit 2 --style print -o '八 &<%s.png'", "");
  g_assert_cmpstr (scratch_list (scratch), ==,
                   "b-01.SVG b-02.SVG c-099.png c-100.png one.png 八 &<%s-92.png");
  picture = picture_load (scratch_path (scratch, "八 &<%s-92.png"), 0, 800);
  picture_assert_queens (picture, 1, 1, 0, &last);
}

static void
test_a_pdf_takes_every_solution_cropped (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch,
                  "cli export 5 --mm 254 -o a.pdf; cli export 5 --per-page 2x2 --paper a4 -o b.pdf",
                  "");
  g_assert_cmpint (picture_count_pages (scratch_path (scratch, "a.pdf")), ==, 10);
  g_assert_cmpfloat_with_epsilon (picture_get_page_width (scratch_path (scratch, "a.pdf")), 720,
                                  0.1);
  g_assert_cmpint (picture_count_pages (scratch_path (scratch, "b.pdf")), ==, 3);
  g_assert_cmpfloat_with_epsilon (picture_get_page_width (scratch_path (scratch, "b.pdf")), 595.3,
                                  0.1);
}

static void
test_failures_name_the_cause_and_change_nothing (void)
{
  static const char *const cases[][2] = {
    { "cli export 8", "-o FILE" },
    { "cli export 8 -o a.jpg", ".png, .svg, .pdf, .gif or .html" },
    { "cli export 8 -o gone/a.png", "folder does not exist" },
    { "cli export 8 --from 93 -o a.png", "from 1 to 92" },
    { "cli export 3 -o a.png", "no solution" },
    { "cli export 8 --pixels 15 -o a.png", "16 to 16384" },
    { "cli export 12 -o a.pdf", "10000" },
    { "cli export 12 --limit 10001 -o a.png", "10000" },
    { "cli export 8 --per-page 3x4 -o a.png", "must end in .pdf" },
    { "cli export 8 --per-page 3 -o a.pdf", "like 3x4" },
    { "cli export 8 --sheet --strip -o a.png", "only one" },
    { "cli export 8 --limit 0 -o a.png", "1 or more" },
    { "cli export 11 --strip --mm 5 -o a.pdf", "at most 566, or a width of at least 24 mm" },
    { "cli export 12 --limit 10000 --strip --pixels 300 -o a.pdf", "at least 334 pixels" },
    { "cli export 14 -o a.html", "holds 2000" },
    { "cli export 20 --steps -o a.html", "holds 2000" },
    { "cli export 4 --tree -o a.html", "choose PNG, SVG or PDF" },
    { "cli export 4 --pixels 100 -o a.HTML", "takes no --pixels" },
    { "cli export 4 --mm 100 -o a.html", "takes no --mm" },
    { "cli export 4 --dark -o a.html", "takes no --dark" },
    { "cli export 4 --slide -o a.html", "takes no --slide" },
    { "cli export 4 --no-captions -o a.html", "takes no --no-captions" },
    { "cli export 4 --delay 50 -o a.html", "takes no --delay" },
    { "cli export --lesson bits --caption x -o a.html", "takes no --caption" },
    { "cli export --lesson bits --depth 2 -o a.pdf", "A lesson says what each screen shows" },
    { "cli export --lesson bits --under 1 -o a.pdf", "A lesson says what each screen shows" },
    { "cli worksheet 6 --per-page 2x2 -o a.html", "takes no --per-page" },
    { "cli worksheet 6 --paper a4 -o a.html --key k.html", "takes no --paper" },
    { "ulimit -f 1; cli export 4 -o a.html", "too large" },
    { "ulimit -f 1; cli export 8 -o a.png", "too large" },
    { "ulimit -f 1; cli export 8 --limit 3 -o a.svg", "too large" },
    { "ulimit -f 1; cli export 10 -o a.pdf", "too large" },
  };
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "a.png", "old");
  scratch_write (scratch, "a.pdf", "old");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    scratch_expect_refusal (scratch, cases[i][0], cases[i][1]);
  scratch_expect (scratch, "ls -A; cat *", "a.pdf\na.png\noldold");
}

static void
test_a_web_worksheet_keeps_its_key_apart (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch,
                  "w() { cli worksheet 8 --seed 1 \"$@\"; }; w -o a.html --key k.html; "
                  "w -o b.html --key k.pdf --per-page 1x1; w -o c.pdf --key l.pdf --per-page 1x1; "
                  "w -o m.html --style modern; w -o p.html --style print; "
                  "cmp a.html b.html; cmp a.html m.html; cmp -s a.html p.html && echo same; "
                  "for f in k l; do grep -av CreationDate $f.pdf >$f; done; cmp k l; "
                  "grep -l 'Answer 6' *.html",
                  "k.html\n");
  g_assert_cmpint (picture_count_pages (scratch_path (scratch, "k.pdf")), ==, 6);
}

static void
test_an_interrupt_leaves_no_file (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  Outcome outcome = scratch_run (scratch, "\"$NQUEENS_CLI\" export 11 --limit 2000 -o a.png & "
                                          "await_file $!; kill $!; wait");

  assert_contains (outcome.err, "Stopped");
  g_assert_cmpstr (scratch_list (scratch), ==, "");
}

static void
test_tikz_compiles_to_the_same_board (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqSolution second = oracle_parse ("0,5,7,2,6,3,1,4");
  g_autoptr (Picture) picture = NULL;

  if (scratch_run (scratch, "command -v pdflatex && kpsewhich tikz.sty").status != 0)
    {
      g_test_skip ("pdflatex or TikZ is not installed");
      return;
    }
  scratch_write (scratch, "a.tex",
                 "\\documentclass{article}\\usepackage{tikz}\\begin{document}"
                 "\\pdfpagewidth=80mm\\pdfpageheight=80mm\\hoffset=-20mm\\voffset=-20mm"
                 "\\shipout\\hbox{\\input{b}}\\end{document}\n");
  scratch_expect (
      scratch,
      "cli list 8 --from 2 --limit 1 --format tikz >b.tex && pdflatex -halt-on-error a.tex >/dev/null",
      "");
  picture = picture_load (scratch_path (scratch, "a.pdf"), 0, 800);
  picture_assert_queens (picture, 1, 1, 0, &second);
}

static void
test_steps_and_trees_are_figures (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *text = NULL;

  scratch_expect (
      scratch,
      "cli export 4 --steps -o a.pdf; cli export 8 --tree --blank -o b.svg; cli export 4 --steps --limit 3 --strip -o c.svg",
      "");
  g_assert_cmpint (picture_count_pages (scratch_path (scratch, "a.pdf")), ==, 94);
  text = picture_get_text (scratch_path (scratch, "a.pdf"), 93);
  assert_contains (text, "Step 94.");
  assert_contains (scratch_read (scratch, "b.svg"), "up to the first solution");
  assert_contains (scratch_read (scratch, "c.svg"), "Steps 1 to 3");
  scratch_expect_refusal (scratch, "cli export 4 --steps --from 95 -o a.png", "from 1 to 94");
}

static void
test_a_tree_says_whose_it_is_and_which_part (void)
{
  static const char *const figures[][2] = {
    { "6 --tree --method forward-checking", "Forward Checking" },
    { "4 --blank --bug no-column-test", "Three Arrays · Bug: Forget to test the column" },
    { "8 --tree --under 1,3 --depth 2", "Below the queens on (0, 1), (1, 3) · Cut at depth 2" },
    { "9 --tree --first", "Up to the first solution" },
  };
  static const char *const refusals[][2] = {
    { "9 --tree", "too large to read" },
    { "8 --tree --method annealing", "has no search tree" },
    { "8 --tree --under 1,2", "after 1, its next queen never goes in column 2" },
    { "8 --tree --under 8", "from 0 to 7" },
    { "2 --tree --under 0,1,0", "only 2 rows" },
    { "8 --tree --depth 0", "from 1 to 32" },
    { "8 --under 1", "--tree" },
  };
  g_autoptr (Scratch) scratch = scratch_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      g_autofree char *text = NULL;

      g_assert_cmpint (scratch_run (scratch, "cli export %s -o a.pdf", figures[i][0]).status, ==,
                       0);
      text = picture_get_text (scratch_path (scratch, "a.pdf"), 0);
      assert_contains (text, figures[i][1]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autofree char *line = g_strdup_printf ("cli export %s -o a.png", refusals[i][0]);

      scratch_expect_refusal (scratch, line, refusals[i][1]);
    }
}

static void
test_every_board_of_a_tree_is_annotated (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *text = NULL;
  g_auto (GStrv) pieces = NULL;

  scratch_expect (scratch, "cli export 4 --tree --annotate 'label 3,3 Z' -o a.pdf", "");
  text = picture_get_text (scratch_path (scratch, "a.pdf"), 0);
  pieces = g_strsplit (text, "Z", -1);
  g_assert_cmpuint (g_strv_length (pieces) - 1, ==, 17);
}

static void
test_a_worksheet_has_its_key_on_other_pages (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *puzzles = NULL;
  g_autofree char *answers = NULL;
  gint64 second;

  /* A date in the file would differ between the two. */
  scratch_expect (scratch, "cli worksheet 8 --puzzles 7 --seed 5 -o a.pdf", "");
  second = g_get_real_time () / G_USEC_PER_SEC;
  WAIT_UNTIL (g_get_real_time () / G_USEC_PER_SEC > second);
  scratch_expect (scratch, "cli worksheet 8 --puzzles 7 --seed 5 -o b.pdf; cmp a.pdf b.pdf", "");
  g_assert_cmpint (picture_count_pages (scratch_path (scratch, "a.pdf")), ==, 4);
  puzzles = picture_get_text (scratch_path (scratch, "a.pdf"), 1);
  answers = picture_get_text (scratch_path (scratch, "a.pdf"), 2);
  assert_contains (puzzles, "Puzzle 7");
  g_assert_null (strstr (puzzles, "Answer"));
  assert_contains (answers, "Answer 1");

  /* Each of the two solutions is fixed by any one of its four queens. */
  assert_contains (scratch_run (scratch, "cli worksheet 4 --puzzles 20 -o c.pdf").err,
                   "only 8 different");
  scratch_expect_refusal (scratch, "cli worksheet 3 -o d.pdf", "no solution");
  scratch_expect_refusal (scratch, "cli worksheet 8 -o d.png", "must end in .pdf");
}

static void
test_what_a_refusal_suggests_fits (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch,
                  "cli export 11 --strip --mm 5 --limit 566 -o a.pdf && "
                  "cli export 11 --strip --mm 24 --no-captions --transparent -o b.pdf",
                  "");
  g_assert_cmpint (picture_count_pages (scratch_path (scratch, "a.pdf")), ==, 1);
  g_assert_cmpint (picture_count_pages (scratch_path (scratch, "b.pdf")), ==, 1);
}

static void
test_what_repeats_is_defined_once (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch,
                  "cli export 32 --steps --limit 500 --sheet -o a.svg && "
                  "xmllint --noout --stream a.svg && find a.svg -size -50000000c",
                  "a.svg\n");
}

static void
test_too_little_memory_gives_a_message (void)
{
  static const char *const cases[] = {
    "ulimit -v 200000; cli export 12 --limit 10000 --sheet -o a.pdf",
    "ulimit -v 200000; cli export 8 --pixels 16000 -o a.png",
    "ulimit -v 200000; cli export 15 --per-page 20x20 --threads 1 -o a.pdf",
  };
  g_autoptr (Scratch) scratch = scratch_new ();

  if (g_getenv ("NQ_TEST_SANITIZED") != NULL)
    {
      g_test_skip ("The sanitizers cannot start under a limit on memory");
      return;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    scratch_expect_refusal (scratch, cases[i], "not enough memory");
  g_assert_cmpstr (scratch_list (scratch), ==, "");
}

static const char *
pick (GRand *rand, const char *const *choices)
{
  return choices[g_rand_int_range (rand, 0, (int) g_strv_length ((char **) choices))];
}

#define PICK(rand, ...) pick (rand, (const char *const[]){ __VA_ARGS__, NULL })

static char *
choose_options (GRand *rand)
{
  GString *line = g_string_new (PICK (rand, "1", "3", "4", "7", "10", "10", "17"));
  const char *layout = PICK (rand, "", "--sheet", "--strip", "--strip", "--per-page 20x20");

  g_string_append_printf (line, " %s ", layout);
  g_string_append (line, *layout == '\0' ? PICK (rand, "--limit 1", "--limit 2")
                                         : PICK (rand, "--limit 2", "--limit 40", "--limit 300"));
  g_string_append (line, PICK (rand, "", "", " --pin 0,0", " --block 0,0 --unsolved", " --steps",
                               " --steps --method bits", " --steps --method scan", " --tree",
                               " --by-queen --show tree,code", " --show memory"));
  g_string_append (line, PICK (rand, "", "", " --slide", " --title '<&>'", " --lines 0"));
  g_string_append (line, PICK (rand, "", " --pixels 16", " --pixels 300", " --mm 5", " --mm 90"));
  g_string_append (line, PICK (rand, "", " --no-captions", " --caption '<{number}>'"));
  g_string_append (line, PICK (rand, "", " --coordinates none", " --coordinates algebraic"));
  g_string_append (line, PICK (rand, "", " --transparent", " --dark --attacks", " --style print"));
  return g_string_free (line, FALSE);
}

static void
test_any_options_give_a_readable_file_or_a_message (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  int n_files = 0;

  for (int round = 0; round < 60; round++)
    {
      g_autoptr (Scratch) scratch = scratch_new ();
      g_autofree char *options = choose_options (rand);
      const char *type = PICK (rand, "png", "svg", "pdf", "pdf");
      Outcome outcome = scratch_run (scratch, "cli export %s -o a.%s", options, type);
      g_auto (GStrv) names = g_strsplit (scratch_list (scratch), " ", -1);

      g_test_message ("export %s -o a.%s", options, type);
      g_assert_cmpint (outcome.status, ==, names[0] != NULL ? 0 : 2);
      g_assert_true (names[0] != NULL
                         ? *outcome.err == '\0' || strstr (outcome.err, "columns from 0") != NULL
                         : g_str_has_prefix (outcome.err, "nqueens-cli: "));
      for (char **name = names; *name != NULL; name++, n_files++)
        {
          g_autoptr (Picture) picture = picture_load (scratch_path (scratch, *name), 0, 100);

          g_assert_cmpint (cairo_surface_status (picture), ==, CAIRO_STATUS_SUCCESS);
        }
    }
  g_assert_cmpint (n_files, >, 20);
}

static void
test_a_search_counts_from_0_or_has_no_labels (void)
{
  static const char *const figures[] = { "--steps", "--steps --show tree", "--tree", "--blank" };
  g_autoptr (Scratch) scratch = scratch_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      g_autofree char *line = g_strdup_printf (
          "for c in zero none one algebraic; do "
          "cli export 4 %s --pixels 400 --coordinates $c -o $c.png 2>$c.err || echo failed; done; "
          "cmp zero.png one.png; cmp zero.png algebraic.png; cmp -s zero.png none.png && echo same; "
          "grep -l 'from 0' *.err; cat zero.err none.err",
          figures[i]);

      scratch_expect (scratch, line, "algebraic.err\none.err\n");
    }
}

static void
test_a_log_is_drawn_up_to_where_it_goes_wrong (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "log", "place 1,1\nplace 2,3\nplace 3,2\nplace 2,4\n");
  scratch_write (scratch, "list", "[1, 3, 0, 2]\n");
  scratch_expect (scratch, "cli export --log log --size 4 --show board,tree -o a.html", "");
  assert_contains (scratch_read (scratch, "a.html"), "attacks it along a rising diagonal");
  assert_contains (scratch_read (scratch, "a.html"), "(3, 2). A red arrow from (2, 3) to (3, 2).");
  g_assert_null (strstr (scratch_read (scratch, "a.html"), "Placement 4"));
  scratch_expect (scratch,
                  "cli export 4 --log log -o a.png; cli export 4 --log log --from 3 -o b.png;"
                  "cmp a.png b.png",
                  "");
  scratch_expect (scratch, "cli export 4 --log log --limit 5 -o a.pdf", "");
  g_assert_cmpint (picture_count_pages (scratch_path (scratch, "a.pdf")), ==, 5);
  scratch_expect (scratch, "cli export 4 --log log --tree -o a.svg", "");

  scratch_expect_refusal (scratch, "cli export --log log -o c.png", "--size");
  scratch_expect_refusal (scratch, "cli export --log list -o c.png", "is no log");
  scratch_expect_refusal (scratch, "cli export --log gone -o c.png", "gone: ");
  scratch_expect_refusal (scratch, "cli export 4 --log log --show code -o c.png", "no memory");
  scratch_expect_refusal (scratch, "cli export 4 --log log --method bits -o c.png", "no method");
  scratch_expect_refusal (scratch, "cli export --size 4 -o c.png", "--log");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export-command/batches-are-numbered-by-solution",
                   test_batches_are_numbered_by_solution);
  g_test_add_func ("/export-command/a-pdf-takes-every-solution-cropped",
                   test_a_pdf_takes_every_solution_cropped);
  g_test_add_func ("/export-command/failures-name-the-cause-and-change-nothing",
                   test_failures_name_the_cause_and_change_nothing);
  g_test_add_func ("/export-command/an-interrupt-leaves-no-file", test_an_interrupt_leaves_no_file);
  g_test_add_func ("/export-command/tikz-compiles-to-the-same-board",
                   test_tikz_compiles_to_the_same_board);

  g_test_add_func ("/export-command/steps-and-trees-are-figures", test_steps_and_trees_are_figures);
  g_test_add_func ("/export-command/a-tree-says-whose-it-is-and-which-part",
                   test_a_tree_says_whose_it_is_and_which_part);
  g_test_add_func ("/export-command/every-board-of-a-tree-is-annotated",
                   test_every_board_of_a_tree_is_annotated);
  g_test_add_func ("/export-command/a-worksheet-has-its-key-on-other-pages",
                   test_a_worksheet_has_its_key_on_other_pages);
  g_test_add_func ("/export-command/what-a-refusal-suggests-fits",
                   test_what_a_refusal_suggests_fits);
  g_test_add_func ("/export-command/what-repeats-is-defined-once",
                   test_what_repeats_is_defined_once);
  g_test_add_func ("/export-command/too-little-memory-gives-a-message",
                   test_too_little_memory_gives_a_message);
  g_test_add_func ("/export-command/any-options-give-a-readable-file-or-a-message",
                   test_any_options_give_a_readable_file_or_a_message);
  g_test_add_func ("/export-command/a-search-counts-from-0-or-has-no-labels",
                   test_a_search_counts_from_0_or_has_no_labels);
  g_test_add_func ("/export-command/a-web-worksheet-keeps-its-key-apart",
                   test_a_web_worksheet_keeps_its_key_apart);
  g_test_add_func ("/export-command/a-log-is-drawn-up-to-where-it-goes-wrong",
                   test_a_log_is_drawn_up_to_where_it_goes_wrong);
  return g_test_run ();
}
