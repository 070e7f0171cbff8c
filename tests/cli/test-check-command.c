#include "support/scratch.h"

static void
test_the_status_says_whether_it_passed (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (
      scratch,
      "for f in leetcode columns grid fen algebraic tikz; do for n in 1 3 6; do cli list $n --format $f | cli check - --complete --size $n >/dev/null || echo $f $n; done; done",
      "");
  g_assert_cmpint (scratch_run (scratch, "echo 1 3 0 2 | cli check -").status, ==, 0);
  assert_contains (scratch_run (scratch, "echo [] | cli check - --size 8").out, "No Wrong Board");
  g_assert_cmpint (scratch_run (scratch, "echo 1 3 0 2 | cli check - --complete").status, ==, 1);
  g_assert_cmpint (scratch_run (scratch, "echo 1 3 2 0 | cli check -").status, ==, 1);
  g_assert_cmpint (scratch_run (scratch, "cli list 17 --limit 2 | cli check - --complete").status,
                   ==, 1);
  scratch_expect_refusal (scratch, "echo [] | cli check -", "--size");
  scratch_expect_refusal (scratch, "cli check gone.txt", "gone.txt: No such file");
  scratch_expect_refusal (scratch, "cli check", "Name the file");
}

static void
test_a_folder_gets_a_line_a_file (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  Outcome outcome = scratch_run (
      scratch, "mkdir in; cli list 4 >in/a; echo hello >in/b; echo 0 0 2 3 >in/c; cli check in");

  g_assert_cmpstr (
      outcome.out, ==,
      "in/a: Correct (n = 4): 2 right, none missing\nin/b: Unreadable\nin/c: Wrong (n = 4): 0 right, 1 wrong, 2 missing\n");
  assert_contains (outcome.err, "in/b: There is no board");
  g_assert_cmpint (outcome.status, ==, 2);
}

/* The pipe has lost its reader before the first file is checked. */
static void
test_a_closed_pipe_leaves_the_status_alone (void)
{
  const char *line =
      "python3 -c 'import os, subprocess; r, w = os.pipe(); os.close(r); print(subprocess.call([os.environ[\"NQUEENS_CLI\"], \"check\", \"in\"], stdout=w))'";
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch, "mkdir in; cli list 4 >in/a; cli list 5 >in/b", "");
  scratch_expect (scratch, line, "0\n");
  scratch_write (scratch, "in/c", "0 0 2 3\n");
  scratch_expect (scratch, line, "1\n");
  scratch_write (scratch, "in/d", "hello\n");
  g_assert_cmpstr (scratch_run (scratch, "%s", line).out, ==, "2\n");
}

static void
test_json_is_read_by_a_json_parser (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "a\"\\\n\037八", "1 3 0 2\n1 3 0 2\n0 0 2 3\n");
  scratch_write (
      scratch, "show.py",
      "import json, sys\nfor o in map(json.loads, sys.stdin):\n    print([o[key] for key in 'file n read valid repeated missing'.split()], [f['kind'] for f in o['faults']])\n");
  scratch_expect (
      scratch, "cli list 17 --limit 1 >b; cli check --json a* b c 2>/dev/null | python3 show.py",
      "['a\"\\\\\\n\\x1f八', 4, 3, 2, 1, 1] ['repeat', 'attack']\n['b', 17, 1, 1, 0, None] []\n['c', None, 0, 0, 0, None] []\n");
}

static void
test_a_report_on_many_faults_stays_short (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  Outcome outcome =
      scratch_run (scratch, "yes 0 2 2 3 | head -n 50000 >a; cli check a; cli check --json a");

  assert_contains (outcome.out, "49990 more");
  g_assert_cmpuint (strlen (outcome.out), <, 5000);
}

static void
test_convert_loses_nothing (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch, "echo 2413 | cli convert -",
                  "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]\n");
  scratch_write (scratch, "a",
                 "letting n = 4\nletting init = [[0, 1]]\nletting blocks = [[4, 4]]\n");
  scratch_expect (scratch, "cli convert a --format grid", ".Q..\n....\n....\n...*\n");
  scratch_expect_refusal (scratch, "cli convert a", "blocked squares");
  scratch_expect_refusal (scratch, "echo 1Q2/4/4/4 | cli convert - --format columns",
                          "one queen in every row");
  scratch_expect_refusal (scratch, "echo 0 4 1 2 | cli convert -", "-:1: The number 4");
}

static void
test_a_board_is_a_puzzle_in_any_notation (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (
      scratch,
      "for b in Q7/8/8/8/8/8/8/8 '[0,-1,-1,-1,-1,-1,-1,-1]' a8 '(0,0)'; do echo $b | cli count 8 --board -; done",
      "4\n4\n4\n4\n");
  scratch_expect (scratch,
                  "printf '.*..\\n....\\n....\\n....' | cli list --board - --format columns",
                  "2,0,3,1\n");
  scratch_expect (scratch, "printf '.#..\\n....\\n....\\n....' | cli count --board -", "1\n");
  scratch_expect_refusal (scratch, "printf '.x..\\n....\\n....\\n....' | cli count --board -",
                          "queen or a blocked square");
  scratch_expect_refusal (scratch, "echo 2 0 1 0 | cli count --board -", "Write -1");
  scratch_expect_refusal (scratch, "cli list 4 | cli count --board -", "second board");
  scratch_expect_refusal (scratch, "echo 1Q2/4/4/4 | cli count 5 --board -", "4 × 4, not 5 × 5");
  scratch_expect_refusal (scratch, "printf '.Q..\\n....\\n...\\n....\\n' | cli count --board -",
                          "-:3: Row 2 has 3 squares");
}

static void
test_a_course_sites_download_is_marked (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  Outcome outcome;

  scratch_expect (
      scratch,
      "mkdir -p in/ann/src in/bo/.git && cli list 6 >in/ann/queens.8 && cli list 6 >in/bo/out.txt && "
      "echo '// 0 0 2 3' >in/ann/src/Q.java && cli export 4 --limit 1 -o in/ann/board.png >/dev/null && printf '\\177ELF\\2\\1' >in/ann/a.out && "
      "echo 'Sorry that it is late' >in/bo/note.txt && echo 0 0 2 3 >in/bo/.git/x && mkfifo in/bo/pipe && ln -s .. in/bo/up && cli check --complete in",
      "in/ann/a.out: Skipped\nin/ann/board.png: Skipped\nin/ann/queens.8: Correct (n = 6): 4 right, none missing\nin/ann/src/Q.java: Skipped\n"
      "in/bo/note.txt: Skipped\nin/bo/out.txt: Correct (n = 6): 4 right, none missing\nin/bo/pipe: Skipped\nin/bo/up: Skipped\n");

  outcome = scratch_run (
      scratch,
      "rm -r in/*; mkdir in/cy; echo Segmentation fault >in/cy/run; mkfifo in/pipe; ln -s loop in/loop; cli list 4 >'in/a\nb'; cli check in");
  g_assert_cmpstr (
      outcome.out, ==,
      "in/a␊b: Correct (n = 4): 2 right, none missing\nin/cy/run: Unreadable\nin/loop: Unreadable\nin/pipe: Unreadable\n");
  g_assert_cmpint (outcome.status, ==, 2);
}

static void
test_a_folder_past_a_limit_is_refused (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (
      scratch,
      "mkdir -p deep/$(seq -s / 16); cli list 4 >deep/$(seq -s / 16)/a; cli check deep >/dev/null",
      "");
  scratch_expect_refusal (scratch, "mkdir -p deep/$(seq -s / 17); cli check deep", "16 deep");
  scratch_expect_refusal (scratch,
                          "mkdir -p wide/a; (cd wide/a; seq 10001 | xargs touch); cli check wide",
                          "over 10000 files");
}

static void
test_csv_is_read_by_a_csv_parser (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "=1+1", "n = 4\n1 3 0 2\n2 0 3 1\nn = 6\n[]\n");
  scratch_write (scratch, "a,\"\n八", "1 3 0 2\n1 3 0 2\n0 0 2 3\n");
  scratch_write (scratch, "crash", "java.lang.ArrayIndexOutOfBoundsException: -1");
  scratch_write (
      scratch, "show.py",
      "import csv, sys\nassert open('t', 'rb').read().startswith(b'\\xef\\xbb\\xbffile,verdict,n,read,valid,repeated,missing,causes,message\\r\\n')\n"
      "for row in list(csv.reader(open('t', newline='', encoding='utf-8-sig'), strict=True))[1:]:\n    print(row[:8], row[8][:16])\n");
  scratch_expect (
      scratch, "cli check --csv --complete =* a* crash >t 2>/dev/null; python3 show.py",
      "[\"'=1+1\", 'incomplete', '6', '2', '2', '0', '4', 'flag-never-cleared never-removed absolute-index'] n = 6: 0 right, \n"
      "['a,\"\\n八', 'wrong', '4', '3', '2', '1', '1', ''] Board 2, line 2:\n"
      "['crash', 'unreadable', '', '', '', '', '', 'negative-index'] crash: The progr\n");
  scratch_expect (
      scratch,
      "cli check --json =* | python3 -c 'import json; print([(p[\"n\"], p[\"missing\"]) for p in json.loads(input())[\"parts\"]])'",
      "[(4, 0), (6, 4)]\n");
  scratch_expect_refusal (scratch, "cli check --csv --json crash", "not both");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/check-command/the-status-says-whether-it-passed",
                   test_the_status_says_whether_it_passed);
  g_test_add_func ("/check-command/a-folder-gets-a-line-a-file", test_a_folder_gets_a_line_a_file);
  g_test_add_func ("/check-command/a-closed-pipe-leaves-the-status-alone",
                   test_a_closed_pipe_leaves_the_status_alone);
  g_test_add_func ("/check-command/json-is-read-by-a-json-parser",
                   test_json_is_read_by_a_json_parser);
  g_test_add_func ("/check-command/a-report-on-many-faults-stays-short",
                   test_a_report_on_many_faults_stays_short);
  g_test_add_func ("/check-command/convert-loses-nothing", test_convert_loses_nothing);
  g_test_add_func ("/check-command/a-board-is-a-puzzle-in-any-notation",
                   test_a_board_is_a_puzzle_in_any_notation);
  g_test_add_func ("/check-command/a-course-sites-download-is-marked",
                   test_a_course_sites_download_is_marked);
  g_test_add_func ("/check-command/a-folder-past-a-limit-is-refused",
                   test_a_folder_past_a_limit_is_refused);
  g_test_add_func ("/check-command/csv-is-read-by-a-csv-parser", test_csv_is_read_by_a_csv_parser);
  return g_test_run ();
}
