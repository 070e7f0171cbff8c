#include "model/check/nq-checker.h"
#include "properties.h"
#include "support/oracle.h"

/* Takes @submission. */
static gboolean
submit (NqChecker *checker, NqSubmission *submission)
{
  g_autoptr (NqSubmission) taken = submission;
  g_autoptr (GError) error = NULL;

  nq_submission_run (taken, &(NqJob){ 0 }, &error);
  return nq_checker_accept (checker, taken, error);
}

static NqChecker *
check_text (const char *text)
{
  NqChecker *checker = g_object_new (NQ_TYPE_CHECKER, NULL);

  g_assert_null (nq_checker_resize (checker, 8));
  submit (checker, nq_submission_new_for_text (text));
  return checker;
}

static void
test_the_wrong_boards_come_first (void)
{
  g_autoptr (NqChecker) checker = check_text ("[1,3,0,2]\n[0,2,1,3]\n[1,3,0,2]\n[0,0,3,1]\n");
  g_auto (GStrv) lists = nq_report_name_lists (nq_checker_get_report (checker));
  int n_notices = 0;

  g_signal_connect_swapped (nq_checker_get_report (checker), "notify::counts",
                            G_CALLBACK (count_notice), &n_notices);
  g_assert_cmpint (get_number (checker, "size"), ==, 4);
  g_assert_cmpstr (lists[nq_report_get_list (nq_checker_get_report (checker))], ==, "Wrong (2)");
  assert_says (nq_checker_get_report (checker), "counts", "1 right, 2 wrong, 1 repeat, 1 missing");
  g_assert_cmpint (nq_report_get_state (nq_checker_get_report (checker)), ==, NQ_REPORT_FAULTY);
  assert_says (nq_checker_get_report (checker), "sentence", "falling diagonal");
  nq_report_move (nq_checker_get_report (checker), 1000000);
  assert_says (nq_checker_get_report (checker), "sentence", "share a column");
  nq_report_move (nq_checker_get_report (checker), -8);
  g_assert_cmpint (get_number (nq_checker_get_report (checker), "selected"), ==, 0);

  nq_report_set_list (nq_checker_get_report (checker), NQ_BOARD_LIST_MISSING);
  g_assert_cmphex (nq_report_get_scene (nq_checker_get_report (checker))->position.queens[0], ==,
                   1 << 2);
  g_assert_cmpint (n_notices, ==, 0);
}

static void
test_a_long_list_has_a_verdict_and_no_board (void)
{
  g_autoptr (NqChecker) checker = check_text ("1 3 0 2");
  g_autoptr (GString) text = g_string_new (NULL);

  for (int row = 0; row < 100; row++)
    g_string_append_printf (text, "%d ", row < 50 ? 2 * row + 1 : 2 * row - 100);
  submit (checker, nq_submission_new_for_text (text->str));
  assert_says (checker, "stage", "long-list");
  assert_says (nq_checker_get_report (checker), "verdict", "A Solution");
  g_assert_cmpint (get_number (checker, "size"), ==, 4);
  g_assert_null (nq_checker_resize (checker, 5));
  g_assert_false (nq_report_move (nq_checker_get_report (checker), 1));

  submit (checker, nq_submission_new_for_text (g_string_append (text, "1")->str));
  g_assert_cmpint (nq_report_get_state (nq_checker_get_report (checker)), ==, NQ_REPORT_FAULTY);
  assert_says (nq_checker_get_report (checker), "sentence", "share a column");
  submit (checker, nq_submission_new_for_text ("1 3 0 2"));
  assert_says (checker, "stage", "result");
}

static void
test_an_empty_list_has_no_board (void)
{
  g_autoptr (NqChecker) checker = check_text ("[1,3,0,2]\n[2,0,3,1]\n");

  assert_says (nq_checker_get_report (checker), "verdict", "Correct");
  nq_report_set_list (nq_checker_get_report (checker), NQ_BOARD_LIST_WRONG);
  g_assert_false (nq_report_move (nq_checker_get_report (checker), 1));
  assert_says (nq_checker_get_report (checker), "sentence", "There are none");
  g_assert_true (
      nq_position_is_empty (&nq_report_get_scene (nq_checker_get_report (checker))->position));
}

static void
test_a_missing_size_is_asked_for (void)
{
  g_autoptr (NqChecker) checker = check_text ("[]");

  assert_says (checker, "stage", "question");
  submit (checker, nq_checker_give_size (checker, 6));
  assert_says (nq_checker_get_report (checker), "counts", "4 missing");
  g_assert_null (nq_checker_resize (checker, 6));
  submit (checker, nq_checker_resize (checker, 5));
  assert_says (nq_checker_get_report (checker), "counts", "10 missing");
  nq_checker_forget_problem (checker);
  assert_says (checker, "stage", "result");
}

static void
test_a_list_outlives_its_result (void)
{
  g_autoptr (NqChecker) checker = check_text ("1 3 0 2");
  g_autoptr (NqBoardListModel) list =
      g_object_ref (nq_report_get_boards (nq_checker_get_report (checker)));
  g_auto (NqListedBoard) listed = { 0 };

  submit (checker, nq_submission_new_for_text ("<b>&"));
  assert_says (checker, "problem", "no board");
  g_assert_null (nq_report_get_boards (nq_checker_get_report (checker)));
  listed = nq_board_list_model_get (list, 0);
  g_assert_cmphex (listed.board.position.queens[1], ==, 1 << 3);
  nq_checker_forget_problem (checker);
  assert_says (checker, "stage", "welcome");
}

static void
test_a_puzzle_can_be_read_as_an_answer (void)
{
  g_autoptr (NqChecker) checker = check_text (".*..\n....\n...*\n....\n");

  assert_says (checker, "stage", "welcome");
  g_assert_false (submit (checker, nq_checker_read_as (checker, NQ_PURPOSE_PUZZLE)));
  g_assert_true (submit (checker, nq_checker_read_as (checker, NQ_PURPOSE_ANSWER)));
  assert_says (nq_checker_get_report (checker), "sentence", "2 queens, not 4");
  g_assert_true (get_number (nq_checker_get_report (checker), "may-be-puzzle"));
}

static void
test_a_file_is_read_afresh (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqChecker) checker = check_text ("[]");

  submit (checker, nq_submission_new_for_files (
                       (const char *[]){ scratch_write (scratch, "a", "0 0 3 1"), NULL },
                       NQ_PURPOSE_EITHER, 0));
  assert_says (nq_checker_get_report (checker), "counts", "1 wrong");
  scratch_write (scratch, "a", "1 3 0 2");
  submit (checker, nq_checker_read_as (checker, NQ_PURPOSE_ANSWER));
  assert_says (nq_checker_get_report (checker), "counts", "1 right");
}

static void
test_a_lone_solution_is_named (void)
{
  g_autoptr (GArray) solutions = oracle_solve_size (8);

  for (guint i = 0; i < solutions->len; i++)
    {
      g_autofree char *text = oracle_leetcode (&g_array_index (solutions, NqSolution, i));
      g_autofree char *expected = g_strdup_printf ("Solution %u of 92", i + 1);
      g_autoptr (NqChecker) checker = check_text (text);

      assert_says (nq_checker_get_report (checker), "verdict", expected);
      assert_says (checker, "causes", i == 0 ? "first" : "This board is right");
      g_assert_cmpint (nq_checker_get_diagnosis (checker).causes != 0, ==, i == 0);
    }
}

static void
test_unreadable_text_leaves_no_board_behind (void)
{
  g_autoptr (NqChecker) checker = check_text ("0 0 3 1");

  submit (checker, nq_submission_new_for_text ("nothing"));
  g_assert_true (
      nq_position_is_empty (&nq_report_get_scene (nq_checker_get_report (checker))->position));
}

static void
submit_folder (NqChecker *checker, const char *path, int size)
{
  submit (checker,
          nq_submission_new_for_files ((const char *[]){ path, NULL }, NQ_PURPOSE_EITHER, size));
}

static NqClassRow *
find_row (NqChecker *checker, const char *name)
{
  g_autoptr (GListModel) rows = NULL;

  g_object_get (nq_checker_get_table (checker), "answers", &rows, NULL);
  for (guint i = 0;; i++)
    {
      g_autoptr (NqClassRow) row = g_list_model_get_item (rows, i);

      g_assert_nonnull (row);
      if (g_str_equal (nq_class_row_get_file (row)->short_name, name))
        return row;
    }
}

static void
open_row (NqChecker *checker, const char *name)
{
  submit (checker, nq_checker_open_row (checker, nq_class_row_get_file (find_row (checker, name))));
}

static void
test_a_class_has_a_table_to_come_back_to (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqChecker) checker = check_text ("[]");
  NqClassTable *table = nq_checker_get_table (checker);

  scratch_expect (
      scratch,
      "mkdir a b; cli list 5 >a/out; touch a/q.py; cli list 5 --limit 3 >b/out; echo [] >c; cli list 5 | tr Q . | tee d >e",
      "");
  submit_folder (checker, scratch->folder, 0);
  assert_says (table, "summary", "1 correct, 1 incomplete, 2 wrong, 1 unreadable");
  assert_says (checker, "size-note", "1 answer cannot");
  submit (checker, nq_checker_size_class (checker));
  g_assert_false (get_number (checker, "needs-size"));
  assert_says (table, "summary", "1 correct, 2 incomplete, 2 wrong; 2 with no copy of the board");
  assert_says (table, "skipped-count", "1 file skipped");
  g_assert_cmpint (get_number (checker, "size"), ==, 5);

  open_row (checker, "c");
  assert_says (checker, "name", "c");
  assert_says (nq_checker_get_report (checker), "counts", "10 missing");
  g_assert_true (nq_checker_go_back (checker));
  g_assert_false (nq_checker_go_back (checker));
  submit (checker, nq_checker_resize (checker, 4));
  assert_says (table, "summary", "1 incomplete, 4 wrong");

  submit (checker, nq_submission_new_for_text ("1 3 0 2"));
  g_assert_false (nq_checker_go_back (checker));
}

/* Each class is a seeded choice of files, some of them in subfolders. */
static void
test_the_table_is_what_the_command_prints (void)
{
  static const char *const makers[] = {
    "cli list 6",
    "cli list 6 --limit 2",
    "cli list 17 --limit 1",
    "cli solve 50",
    "echo []",
    "echo Solution does not exist",
    "echo 0 0 3 1",
    "echo Sorry",
    "printf '.Q..\\n...\\n....\\n....'",
    "echo n = 4; cli list 4; echo n = 5; cli list 5",
    "echo file,verdict,n,read",
    "printf '\\1\\2'",
  };
  static const char *const names[] = { "out",    "a/out",    "b/c/run.txt",
                                       "b/q.py", "=1,\\351", "\\325\\305/x" };
  g_autoptr (GRand) random = oracle_rand ();

  for (int round = 0; round < 12; round++)
    {
      g_autoptr (Scratch) scratch = scratch_new ();
      g_autoptr (NqChecker) checker = check_text ("[]");
      NqClassTable *table = nq_checker_get_table (checker);
      int size = round % 3 == 0 ? 6 : 0;

      scratch_expect (scratch, "mkdir in; cli list 4 >in/whole", "");
      for (guint i = 0; i < G_N_ELEMENTS (names); i++)
        scratch_run (scratch, "f=$(printf 'in/%s'); mkdir -p \"${f%%/*}\"; (%s) >\"$f\"", names[i],
                     makers[g_rand_int_range (random, 0, G_N_ELEMENTS (makers))]);
      submit_folder (checker, scratch_path (scratch, "in"), size);
      for (gboolean complete = FALSE; complete <= TRUE; complete++)
        {
          g_autofree char *csv = NULL;

          g_object_set (table, "complete", complete, NULL);
          csv = nq_class_table_write_csv (table);
          g_assert_cmpstr (csv, ==,
                           scratch_run (scratch, "cli check --csv %s %s in",
                                        complete ? "--complete" : "", size > 0 ? "--size 6" : "")
                               .out);
        }
    }
}

static void
test_an_opened_row_says_what_the_table_does (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqChecker) checker = check_text ("[]");
  NqReport *report = nq_checker_get_report (checker);
  g_autofree char *cause = NULL;

  scratch_expect (
      scratch,
      "cli list 5 --limit 3 >some; echo 2 0 3 1 >one; mkfifo pipe; mkdir -p deep/$(seq -s / 17)",
      "");
  submit_folder (checker, scratch->folder, 0);
  open_row (checker, "some");
  assert_says (report, "verdict", "Incomplete");
  open_row (checker, "one");
  g_assert_cmpint (nq_report_get_state (report), ==, NQ_REPORT_LACKING);
  open_row (checker, "pipe");
  assert_says (checker, "problem", "pipe: A pipe");
  open_row (checker, "deep");
  assert_says (checker, "problem", "16 deep");
  cause = nq_class_row_write (find_row (checker, "deep"), NQ_CLASS_COLUMN_CAUSE);
  g_assert_cmpstr (cause, ==, "Subfolders over 16 deep were not checked");

  g_object_set (nq_checker_get_table (checker), "complete", FALSE, NULL);
  open_row (checker, "some");
  assert_says (report, "verdict", "No Wrong Board");
  open_row (checker, "one");
  g_assert_cmpint (nq_report_get_state (report), ==, NQ_REPORT_APPROVED);
  g_assert_false (get_number (checker, "has-diagnosis"));
}

static void
test_a_class_of_large_boards_needs_one_solution_each (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqChecker) checker = check_text ("[]");

  scratch_expect (scratch, "cli solve 20 >a; cli solve 100 >b", "");
  submit_folder (checker, scratch->folder, 0);
  assert_says (nq_checker_get_table (checker), "summary", "2 with no wrong board");
  g_assert_false (get_number (nq_checker_get_table (checker), "can-be-complete"));
}

static void
test_several_sizes_open_on_the_first_that_fails (void)
{
  g_autoptr (NqChecker) checker = check_text ("n = 1\nQ\nn = 4\n0 0 3 1\nn = 3\n[]\n");
  g_auto (GStrv) parts = nq_checker_name_parts (checker);

  g_assert_cmpstrv (parts,
                    ((const char *[]){ "n = 1: Correct", "n = 4: Wrong", "n = 3: Correct", NULL }));
  g_assert_cmpint (get_number (checker, "size"), ==, 4);
  g_assert_null (nq_checker_resize (checker, 3));
  assert_says (nq_checker_get_report (checker), "counts", "no solution");
}

static void
test_a_log_opens_where_it_goes_wrong (void)
{
  g_autoptr (NqChecker) checker = check_text ("place 1,1\nplace 2,3\nplace 3,2\n");
  NqReport *report = nq_checker_get_report (checker);
  const NqScene *scene = nq_report_get_scene (report);

  assert_says (checker, "stage", "question");
  submit (checker, nq_checker_give_size (checker, 4));
  assert_says (report, "side", "search");
  assert_says (report, "event", "(3,\u00a02), but the queen on (2,\u00a03) attacks it");
  g_assert_cmpint (nq_report_get_state (report), ==, NQ_REPORT_FAULTY);
  g_assert_false (get_number (checker, "offers-guidance"));
  g_assert_cmpint (nq_position_count_queens (&scene->position), ==, 3);
  g_assert_cmpint (scene->annotations.length, ==, 1);
  g_assert_true (nq_square_equal (scene->annotations.items->square, (NqSquare){ 1, 2 }));
  g_assert_true (nq_square_equal (scene->annotations.items->to, (NqSquare){ 2, 1 }));

  g_assert_true (nq_report_move (report, 1));
  assert_says (report, "side", "boards");
  assert_says (report, "sentence", "missing");
  g_assert_cmpint (get_number (report, "selected"), ==, 0);
  g_assert_cmpint (scene->annotations.length, ==, 0);

  submit (checker, nq_submission_new_for_text (
                       "n = 4\nplace 0,0\nplace 1,2\nIndexError: list index out of range\n"));
  assert_says (report, "clues", "crashed");
  g_assert_true (nq_scene_has_mark (scene, NQ_MARK_GHOST, (NqSquare){ 1, 3 }));

  submit (checker, nq_submission_new_for_text (
                       "n = 1\nplace 0,0\n[[\"Q\"]]\nn = 4\nplace 0,0\nplace 1,4\n[]\n"));
  assert_says (report, "event", "off the board");
  g_assert_cmpint (nq_position_count_queens (&scene->position), ==, 1);
  nq_checker_set_part (checker, 0);
  assert_says (report, "event", "The search is right");
  assert_says (report, "sentence", "It is a solution");

  /* Its one full board is no solution that someone has copied. */
  submit (checker, nq_submission_new_for_text (
                       "n = 4\nplace 0,2\nplace 1,0\nplace 2,3\nplace 3,1\nplace 0,4\n"));
  assert_says (report, "verdict", "Wrong");
  g_assert_false (get_number (checker, "lone"));
}

static void
test_a_row_of_a_class_has_its_log_and_its_language (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqChecker) checker = check_text ("1 3 0 2");
  NqSubmission *class =
      nq_submission_new_for_files ((const char *[]){ scratch->folder, NULL }, NQ_PURPOSE_ANSWER, 0);

  scratch_write (scratch, "a.txt",
                 "n = 4\nplace 0,0\nplace 1,0\n\tat Solution.solve(Solution.java:9)\n");
  submit (checker, class);
  submit (checker,
          nq_checker_open_row (checker, &g_array_index (class->class_files, NqClassFile, 0)));
  assert_says (nq_checker_get_report (checker), "event", "along a column");
  g_assert_cmpstr (nq_checker_get_language (checker)->name, ==, "java");
}

static void
test_a_judges_refusal_leads_on (void)
{
  g_autoptr (NqChecker) checker = check_text ("Time Limit Exceeded\nLast Executed Input\nn =\n9\n");
  g_autofree char *problem = NULL;

  assert_says (checker, "problem-title", "Too Slow");
  g_assert_true (get_number (checker, "offers-guidance"));

  /* The only line that it names is the program's. */
  submit (checker, nq_submission_new_for_text (
                       "Runtime Error\nNameError: x\nLine 12 in solve (Solution.py)\n"));
  g_object_get (checker, "problem", &problem, NULL);
  g_assert_cmpstr (problem, ==, "The program crashed; see line 12 of Solution.py: “NameError: x”");
}

static void
test_a_log_is_asked_for_where_no_cause_is_firm (void)
{
  g_autoptr (NqChecker) checker = check_text ("[1,3,0,2]\n[2,0,3,1]\n");
  NqGuidance *guidance = nq_checker_get_guidance (checker);

  g_assert_false (get_number (checker, "offers-guidance"));
  submit (checker, nq_submission_new_for_text (
                       "[['....','....','....','....'],['....','....','....','....']]"));
  assert_says (checker, "causes", "One bug gives exactly");
  g_assert_false (get_number (checker, "offers-guidance"));

  submit (checker, nq_submission_new_for_text ("n = 6\n[]\n"));
  assert_says (checker, "causes", "run the program for n = 5");
  nq_checker_guide (checker);
  assert_says (checker, "stage", "guidance");
  assert_says (guidance, "last-step", "n = 5");
  g_assert_false (get_number (guidance, "offers-main"));
  g_assert_true (nq_checker_go_back (checker));
  assert_says (checker, "stage", "result");

  submit (checker,
          nq_submission_new_for_text ("class Solution {\npublic:\n  vector<int> queens;\n};\n"));
  assert_says (checker, "stage", "guidance");
  assert_says (guidance, "example", "<b>std::cout &lt;&lt;");
  g_assert_true (get_number (guidance, "offers-main"));
  g_assert_false (nq_checker_go_back (checker));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/checker/the-wrong-boards-come-first", test_the_wrong_boards_come_first);
  g_test_add_func ("/checker/an-empty-list-has-no-board", test_an_empty_list_has_no_board);
  g_test_add_func ("/checker/a-missing-size-is-asked-for", test_a_missing_size_is_asked_for);
  g_test_add_func ("/checker/a-list-outlives-its-result", test_a_list_outlives_its_result);
  g_test_add_func ("/checker/a-puzzle-can-be-read-as-an-answer",
                   test_a_puzzle_can_be_read_as_an_answer);
  g_test_add_func ("/checker/a-file-is-read-afresh", test_a_file_is_read_afresh);
  g_test_add_func ("/checker/a-lone-solution-is-named", test_a_lone_solution_is_named);
  g_test_add_func ("/checker/unreadable-text-leaves-no-board-behind",
                   test_unreadable_text_leaves_no_board_behind);
  g_test_add_func ("/checker/a-long-list-has-a-verdict-and-no-board",
                   test_a_long_list_has_a_verdict_and_no_board);
  g_test_add_func ("/checker/a-class-has-a-table-to-come-back-to",
                   test_a_class_has_a_table_to_come_back_to);
  g_test_add_func ("/checker/several-sizes-open-on-the-first-that-fails",
                   test_several_sizes_open_on_the_first_that_fails);
  g_test_add_func ("/checker/the-table-is-what-the-command-prints",
                   test_the_table_is_what_the_command_prints);
  g_test_add_func ("/checker/an-opened-row-says-what-the-table-does",
                   test_an_opened_row_says_what_the_table_does);
  g_test_add_func ("/checker/a-class-of-large-boards-needs-one-solution-each",
                   test_a_class_of_large_boards_needs_one_solution_each);
  g_test_add_func ("/checker/a-log-opens-where-it-goes-wrong",
                   test_a_log_opens_where_it_goes_wrong);
  g_test_add_func ("/checker/a-row-of-a-class-has-its-log-and-its-language",
                   test_a_row_of_a_class_has_its_log_and_its_language);
  g_test_add_func ("/checker/a-log-is-asked-for-where-no-cause-is-firm",
                   test_a_log_is_asked_for_where_no_cause_is_firm);
  g_test_add_func ("/checker/a-judges-refusal-leads-on", test_a_judges_refusal_leads_on);
  return g_test_run ();
}
