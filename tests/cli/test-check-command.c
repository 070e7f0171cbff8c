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
  assert_contains (scratch_run (scratch, "echo [] | cli check - --size 8").out, "Incomplete");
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

/* The name and the verdict in each row of the table. */
#define VERDICTS "2>/dev/null | tail -n +2 | cut -d, -f1,2"

static void
test_a_subfolder_past_a_limit_gets_one_row (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  Outcome outcome;

  scratch_expect (
      scratch,
      "d=deep/ann/$(seq -s / 15); mkdir -p $d/a $d/b deep/bo; for f in $d deep/ann deep/bo $d/a; do cli list 4 >$f/out; done; cli check --csv deep " VERDICTS,
      "deep/ann/1/2/3/4/5/6/7/8/9/10/11/12/13/14/15/out,correct\ndeep/ann/out,correct\ndeep/ann,unreadable\ndeep/bo/out,correct\n");
  assert_contains (scratch_run (scratch, "cli check deep").err,
                   "deep/ann: Subfolders over 16 deep");

  scratch_expect (
      scratch,
      "mkdir -p in/ann/data in/ann/src in/bo; (cd in/ann/data; seq 10001 | xargs touch); for f in ann ann/src bo; do cli list 4 >in/$f/out; done; cli check --csv in " VERDICTS,
      "in/ann/data,unreadable\nin/ann/out,correct\nin/ann/src/out,correct\nin/bo/out,correct\n");
  outcome = scratch_run (scratch, "cli check in");
  assert_contains (outcome.err, "in/ann/data: Over 10000 files");
  g_assert_cmpint (outcome.status, ==, 2);

  scratch_expect (scratch, "mv in/ann/data/1* in/ann/src; cli check --csv in " VERDICTS,
                  "in/ann/out,correct\nin/ann,unreadable\nin/bo/out,correct\n");
}

static void
test_tools_folders_are_passed_over (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (
      scratch,
      "for f in ann/node_modules/x ann/any-name/bin ann/any-name/lib/python3 ann/__pycache__ bo/Scripts bo/Lib bo/results bo __MACOSX/ann "
      "cy/build/CMakeFiles cy/build cy/bin cy/obj di/conda-meta di/share obj; do mkdir -p in/$f; cli list 4 >in/$f/out; done; "
      "touch in/ann/any-name/pyvenv.cfg in/bo/pyvenv.cfg in/cy/obj/project.assets.json; echo '\"http-errors\": [1, 3, 0, 2]' >in/ann/package-lock.json; cli check --csv in " VERDICTS,
      "in/ann/package-lock.json,skipped\nin/bo/out,correct\nin/bo/results/out,correct\nin/cy/bin/out,correct\nin/cy/build/out,correct\nin/obj/out,correct\n");
  scratch_expect (scratch, "cli check --csv in/ann/node_modules " VERDICTS,
                  "in/ann/node_modules/x/out,correct\n");
  scratch_expect_refusal (scratch, "mkdir -p none/node_modules; cli check none",
                          "no file to check");
}

static void
test_a_failed_answer_is_never_skipped (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (
      scratch,
      "mkdir -p in/a; cd in/a; echo [] >brackets; : >empty; printf 'Q\\1\\2\\3' >stray.txt; echo Solution does not exist >words; cd ../..; cli check --csv in " VERDICTS,
      "in/a/brackets,unreadable\nin/a/empty,unreadable\nin/a/stray.txt,unreadable\nin/a/words,unreadable\n");
  scratch_expect (
      scratch, "cli check --csv --complete --size 8 in " VERDICTS,
      "in/a/brackets,incomplete\nin/a/empty,incomplete\nin/a/stray.txt,unreadable\nin/a/words,incomplete\n");
}

static void
test_saved_marks_are_no_answer (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (
      scratch,
      "mkdir -p in/a; cli list 4 >in/a/out; cli check --csv in >in/marks.csv 2>in/errors; echo $?; cat in/errors; rm in/errors; cat in/marks.csv " VERDICTS,
      "0\nin/a/out,correct\n");
  scratch_expect (
      scratch,
      "cli check --json in >in/json; cli check in >in/report; (echo Week 5; tr , ';' <in/marks.csv) >in/a/resaved; "
      "iconv -f UTF-8 -t UTF-16 in/a/resaved >in/wide; cli check --csv in " VERDICTS,
      "in/a/out,correct\nin/a/resaved,skipped\nin/json,skipped\nin/marks.csv,skipped\nin/report,skipped\nin/wide,skipped\n");
  scratch_expect_refusal (scratch, "cli check in/marks.csv", "a table of marks");
}

static void
test_names_that_are_not_utf8_are_kept_apart (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (
      scratch,
      "mkdir 班; for f in '\\300\\356' '\\325\\305' 'Jos\\351'; do cli list 4 >\"班/$(printf $f)\"; done; cli check --csv 班 " VERDICTS,
      "班/Jos\\xE9,correct\n班/\\xC0\\xEE,correct\n班/\\xD5\\xC5,correct\n");
  scratch_expect (scratch, "export G_FILENAME_ENCODING=UTF-8,GB18030; cli check --csv 班 " VERDICTS,
                  "班/Jos\\xE9,correct\n班/李,correct\n班/张,correct\n");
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
      "['crash', 'unreadable', '', '', '', '', '', 'negative-index'] crash:1: The pro\n");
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
  g_test_add_func ("/check-command/a-subfolder-past-a-limit-gets-one-row",
                   test_a_subfolder_past_a_limit_gets_one_row);
  g_test_add_func ("/check-command/tools-folders-are-passed-over",
                   test_tools_folders_are_passed_over);
  g_test_add_func ("/check-command/a-failed-answer-is-never-skipped",
                   test_a_failed_answer_is_never_skipped);
  g_test_add_func ("/check-command/saved-marks-are-no-answer", test_saved_marks_are_no_answer);
  g_test_add_func ("/check-command/names-that-are-not-utf8-are-kept-apart",
                   test_names_that_are_not_utf8_are_kept_apart);
  g_test_add_func ("/check-command/csv-is-read-by-a-csv-parser", test_csv_is_read_by_a_csv_parser);
  return g_test_run ();
}
