/* No verdict is given that the text does not prove. */

#include "check/nq-grade.h"
#include "support/oracle.h"
#include "support/samples.h"
#include "support/scratch.h"

#define FOUR "1 3 0 2\n2 0 3 1\n"
#define SIX "1 3 5 0 2 4\n2 5 1 4 0 3\n3 0 4 1 5 2\n4 2 0 5 3 1\n"
#define LIST "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]"

static NqGrade
grade_text (const char *text, int size, gboolean complete)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) readings =
      nq_read_sizes (bytes, &(NqReadOptions){ "text", .size = size, .takes_long_list = TRUE },
                     &(NqJob){ 0 }, &error);
  g_autoptr (GPtrArray) checks =
      readings != NULL ? nq_check_parts (readings, &(NqJob){ .threads = 1 }, NULL) : NULL;

  return checks != NULL ? nq_grade_checks ((NqCheck **) checks->pdata, checks->len, complete)
                        : nq_grade_error (error);
}

static gboolean
passes (const NqGrade *grade)
{
  return grade->verdict <= NQ_VERDICT_NO_WRONG_BOARD;
}

static void
expect (gboolean is_as_expected, const char *text, const NqGrade *grade)
{
  g_autofree char *escaped = g_strescape (text, NULL);

  if (!is_as_expected)
    {
      g_test_message ("%s (%s) came of %.600s", nq_verdict_names[grade->verdict], grade->message,
                      escaped);
      g_test_fail ();
    }
}

/* Each case is a text, and its verdict or a part of the refusal. */
static void
expect_cases (const char *const (*cases)[2], gsize n_cases, int size, gboolean complete)
{
  for (gsize i = 0; i < n_cases; i++)
    {
      g_auto (NqGrade) grade = grade_text (cases[i][0], size, complete);

      expect (grade.verdict == NQ_VERDICT_UNREADABLE
                  ? strstr (grade.message, cases[i][1]) != NULL
                  : g_str_equal (nq_verdict_names[grade.verdict], cases[i][1]),
              cases[i][0], &grade);
    }
}

static void
test_the_samples_get_their_outcomes (void)
{
  g_autoptr (GPtrArray) samples = samples_load ("verdicts");

  for (guint i = 0; i < samples->len; i++)
    {
      char **row = g_ptr_array_index (samples, i);
      const char *size = strstr (row[1], "--size ");
      g_autofree char *text = NULL;
      g_auto (NqGrade) grade = { 0 };
      gboolean is_refused;

      g_assert_true (g_file_get_contents (row[0], &text, NULL, NULL));
      grade = grade_text (text, size != NULL ? size[strlen ("--size ")] - '0' : 0,
                          strstr (row[1], "--complete") != NULL);
      is_refused = grade.verdict == NQ_VERDICT_UNREADABLE;
      expect (g_str_equal (row[2], "passes")    ? passes (&grade)
              : g_str_equal (row[2], "fails")   ? !passes (&grade)
              : g_str_equal (row[2], "faulted") ? !passes (&grade) && !is_refused
              : g_str_equal (row[2], "crashed")
                  ? strstr (grade.message, "crashed; see line") != NULL
                  : passes (&grade) || is_refused,
              row[0], &grade);
    }
}

static void
test_every_named_size_is_accounted_for (void)
{
  static const char *const cases[][2] = {
    { "Board size: 8\n" FOUR, "text:1: This line gives the size as 8, but the board on line 2" },
    { "Solving 8 queens\n" FOUR, "text:1: This line gives the size as 8" },
    { "n = 8\n(0,1) (1,3) (2,0) (3,2)\n", "text:1: This line gives the size as 8" },
    { "Enter n: 2\n" FOUR, "text:1: This line gives the size as 2" },
    { "n = 4\n" FOUR "Solving for n = 6...\n", "text:4: This line names the size 6" },
    { "n = 4: 2 solutions\n" FOUR "n = 6: 4 solutions\n", "text:4: This line names the size 6" },
    { FOUR SIX, "text:1: This is a solution for n = 4, but the board on line 3" },
    { "n = 4\n" FOUR SIX, "text:4: This is a solution for n = 6" },
    { "n = 4\n" FOUR "n = 6\n", "incomplete" },
    { "n = 4\n" FOUR "6 queens:\n[]\n", "incomplete" },
    { "n = 2: 0\nn = 3: 0\n" FOUR "n = 4: 2\n" SIX "n = 6: 4\n", "correct" },
    { FOUR "n solutions ms\n4 2 1\n5 0 1\n", "incomplete" },
    { FOUR "n solutions ms\n1 1 0\n2 0 0\n3 0 0\n4 2 1\n", "correct" },
    { "n=4: [[1,3,0,2],[2,0,3,1]]\nn=5: []\n", "incomplete" },
    { "[{\"n\": 1, \"all\": [[0]]}, {\"n\": 4, \"all\": [[1,3,0,2],[2,0,3,1]]}]", "correct" },
    { "Enter n: 4\n" FOUR "Enter n: 4\n" FOUR, "correct" },
    { "Enter the size (4-12): " FOUR, "correct" },
    { "请输入皇后的数量(4-12)：6\n" SIX "共有4种解法\n", "correct" },
    { "8 Queens Problem\nn = 4\n" FOUR, "correct" },
    { "n = 4\nIt is like the 8 queens puzzle\n" FOUR, "correct" },
    { "Enter a size greater than 3: 6\n" SIX, "correct" },
    { "Enter n, e.g. 8 for 8x8: 6\n" SIX, "correct" },
    { "There is no solution for n = 2 or n = 3.\n" SIX, "correct" },
    { "There is no solution for n = 2 or n = 3.\n[]\n", "is empty" },
    { "Lab 4 Queens\n" SIX, "correct" },
    { "实验4 皇后问题\n" SIX, "correct" },
    { "$ python 8queens.py\n" SIX, "correct" },
    { "solve(4):\n" FOUR "solve(6):\n" SIX, "correct" },
    { "solve(4):\n" FOUR "solve(6):\n[]\n", "incomplete" },
    { "For 4:\n" FOUR "For 6: no solution\n", "incomplete" },
    { "For 4: " LIST "\nFor 6: no solution\n", "incomplete" },
    { "n = 4\n" FOUR "No solution exists for 6.\n", "incomplete" },
    { "For 3: no solution\nFor 4:\n" FOUR "For 6:\n" SIX, "correct" },
    { "There is no solution for 2 or 3.\n" SIX, "correct" },
    { "Solutions for 4: 2\nSolutions for 5: 10\n" FOUR, "correct" },
    { "n = 8\n0\n", "incomplete" },
    { "n = 4\n" FOUR "n = 6\nToo many to print\n", "text:4: This line names the size 6" },
    { "n = 4\nTime: 1 ms\n" FOUR "n = 6\nTime: 2 ms\n", "incomplete" },
    { "n = 4\n" FOUR "It is impossible to do n = 30 so\n", "text:4: This line names the size 30" },
    { "n = 4\n" FOUR "n=8 solutions=92 ms=0\nn=9 solutions=352 ms=1\n", "correct" },
    { "n = 4\n" FOUR "n = 6\n" SIX "1 3 x 0 2 4\n", "text:9: " },
    { "n = 2: 0\nn = 4: 2\n4 queens\n[]\n6 queens\n" SIX "n = 2: 0\nn = 4: 2\n",
      "This line names the size 4" },
    { LIST "\n[]\n", "text:2: This is an empty answer, but line 1 has a board" },
    { "n = 6\n" FOUR SIX, "wrong" },
    { "n = 4\n" FOUR "n = 6\n" FOUR, "wrong" },
    { "n = 2\n" LIST, "wrong" },
    { "[[1,3,0,2],[2,0,3,1],[0,2,4,1,3]]", "wrong" },
    { "Input: n = 5\nOutput: " LIST, "wrong" },
  };

  expect_cases (cases, G_N_ELEMENTS (cases), 0, TRUE);
}

static void
test_two_readings_are_refused_until_the_size_settles_it (void)
{
  static const char *const texts[] = { "[0, 1, 3, 5, 2, 4]",    "[-1, 1, 3, 5, 2, 4]",
                                       "5 1 3 5 2 4",           "1 2 2 5 3 3 4 1 5 4",
                                       "5 0 1 1 4 2 2 3 0 4 3", "8 queens\n1 3 5 2 4" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_auto (NqGrade) doubted = grade_text (texts[i], 0, FALSE);
      g_auto (NqGrade) settled = grade_text (texts[i], 5, FALSE);

      expect (doubted.verdict == NQ_VERDICT_UNREADABLE, texts[i], &doubted);
      expect (passes (&settled), texts[i], &settled);
    }
}

static void
test_other_numbers_are_no_wrong_boards (void)
{
  static const char *const cases[][2] = {
    { "Solution: 1 3 0 2\nNodes: 4 6 4 2\n", "text:2: These numbers have another title" },
    { "Start: [3, 1, 1, 2]\nEnd: [1, 3, 0, 2]\n", "text:1: These numbers have another title" },
    { "Solution: 1 3 0 2\nSolution: 3 1 1 2\n", "wrong" },
    { ".Q..\n...Q\nQ...\n..Q.\nCalls per row: 10 40 60 40 20\n", "no-wrong-board" },
    { "1 -1 -1 -1\n1 3 -1 -1\n1 3 0 -1\n1 3 0 2\n", "a search on its way" },
    { "....\n....\n....\n....\n\n.Q..\n...Q\nQ...\n..Q.\n", "a search on its way" },
    { "[[1,3,-1,-1],[1,3,0,-1],[1,3,0,2]]", "wrong" },
    { "Recursion\n" FOUR "Iteration\n" FOUR, "text:5: The boards from line 2 start again" },
    { FOUR FOUR, "wrong" },
    { "[[1,3,0,2],[2,0,3,1],\n[1,3,0,2],[2,0,3,1]]", "wrong" },
    { "Number of solutions:\n1\n", "no board" },
    { "True\n", "no board" },
    { "n = 1\nSolution:\n0\n", "correct" },
    { "n = 1\nNumber of solutions:\n0\n", "incomplete" },
  };

  expect_cases (cases, G_N_ELEMENTS (cases), 0, FALSE);
}

static const char *const empty_answers[] = {
  "[]",
  "No solution",
  "There is no solution.",
  "Solution does not exist",
  "Found 0 solutions",
  "Total: 0",
  "Number of solutions:\n0",
  "None",
  "False",
  "无解",
  "没有找到解",
  "共有0种解法",
};

static void
test_an_empty_answer_passes_only_where_there_is_no_solution (void)
{
  static const int sizes[] = { 1, 2, 3, 4, 8, 20 };

  for (gsize i = 0; i < G_N_ELEMENTS (empty_answers); i++)
    {
      g_auto (NqGrade) unsized = grade_text (empty_answers[i], 0, FALSE);

      expect (strstr (unsized.message, "is empty") != NULL, empty_answers[i], &unsized);
      for (gsize j = 0; j < G_N_ELEMENTS (sizes); j++)
        {
          g_auto (NqGrade) grade = grade_text (empty_answers[i], sizes[j], FALSE);

          expect (grade.verdict ==
                      (sizes[j] == 2 || sizes[j] == 3 ? NQ_VERDICT_CORRECT : NQ_VERDICT_INCOMPLETE),
                  empty_answers[i], &grade);
        }
    }
}

static void
test_what_is_no_answer_is_named (void)
{
  static const char *const cases[][2] = {
    { "// " LIST "\n#include <stdio.h>\n", "text:2: This is a program" },
    { "print(" LIST ")\n", "text:1: This is a program" },
    { "class Solution {\n  // " LIST "\n}\n", "text:1: This is a program" },
    { "/* " LIST " */\nvar solveNQueens = function(n) {};\n", "text:2: This is a program" },
    { FOUR "Segmentation fault (core dumped)\n", "text:3: The program crashed" },
    { FOUR "段错误 (核心已转储)\n", "text:3: The program crashed" },
    { "Enter n: Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n"
      "  File \"/home/a.py\", line 4, in f\nIndexError: list index out of range\n" FOUR,
      "text:4: The program crashed; see line 4 of a.py: “IndexError: list index" },
    { LIST "\nthread 'main' panicked at src/main.rs:7:9:\n", "crashed; see line 7 of main.rs" },
    { "Runtime Error\nLine 12: Char 9: runtime error: index 8 out of bounds\nExpected\n" LIST,
      "text:2: The program crashed" },
    { "java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 7\n"
      "\tat Solution.solve(Solution.java:25)\n",
      "crashed on a negative array index; see line 25 of Solution.java" },
    { "Runtime Error\njava.lang.ArrayStoreException: java.lang.Character\n  at line 3427, java.base/java.util.Arrays.fill\n"
      "  at line 7, Solution.solveNQueens\n  at line 56, __DriverSolution__.__helper__\n",
      "see line 7 of Solution:" },
    { "IndexError: list index out of range\n    if falling[r - c]:\nLine 12 in solve (Solution.py)\n"
      "    solve(0)\nLine 19 in solveNQueens (Solution.py)\n",
      "see line 12 of Solution.py" },
    { "TypeError: 2 is not valid value\nLine 55 in _driver (Solution.py)\n", "see “TypeError" },
    { "Line 1037: Char 34: runtime error: addition of unsigned offset to 0x5070 overflowed to 0x506c (stl_vector.h)\n",
      "a negative array index" },
    { "Compile Error\nLine 5: error: ';' expected\nLine 9: error: no symbol\n", "“Line 5: error" },
    { "Time Limit Exceeded\n8 / 9 testcases passed\nLast Executed Input\nn =\n9\n", "out of time" },
    { "超出时间限制\n最后执行的输入\nn =\n9\n", "out of time" },
    { "My first try got Time Limit Exceeded\n", "no board" },
    { "q.c:3:14: error: expected ‘;’\n    3 | int a[] = {1,3,0,2}\n",
      "text:1: This is a compiler" },
    { "  File \"a.py\", line 2\n    x = " LIST "]\nSyntaxError: unmatched ']'\n", "a compiler" },
    { "Main.java:5: error: ';' expected\n" LIST, "text:1: This is a compiler" },
    { "error: expected `;`\n1 | [1,3,0,2]\nerror: aborting due to 1 previous error\n",
      "a compiler" },
    { "clang: error: linker command failed with exit code 1\n", "a compiler" },
    { FOUR "bash: line 1: 27020 Floating point exception./a\n", "text:3: The program crashed" },
    { FOUR "make: *** [Makefile:2: all] Segmentation fault\n", "text:3: The program crashed" },
    { FOUR "thread 'main' (277) has overflowed its stack\n", "text:3: The program crashed" },
    { FOUR "a.js:2\nthrow \"no\"\n^\nno\n\nNode.js v20.20.2\n", "The program crashed" },
    { FOUR "Illegal division by zero at a.pl line 1.\n", "text:3: The program crashed" },
    { "not ok 1 - four\n" LIST, "text:1: The program crashed" },
    { "/* " LIST " */\nchar ***solveNQueens(int n) {\n", "text:2: This is a program" },
    { "-- " LIST "\nqueens :: Int -> [[Int]]\n", "text:2: This is a program" },
    { "% " LIST "\nqueens(N, Qs) :- length(Qs, N).\n", "text:2: This is a program" },
    { "; " LIST "\n(defun queens (n) nil)\n", "text:2: This is a program" },
    { "# " LIST "\nsolve <- function(n) list()\n", "text:2: This is a program" },
    { "{ " LIST " }\nprogram Queens;\n", "text:2: This is a program" },
    { "# " LIST "\nimport sys, os\n", "text:2: This is a program" },
    { FOUR "Note: it used to end in a Segmentation fault\n", "correct" },
    { FOUR "I fixed the ArrayIndexOutOfBoundsException: Index -1 out of bounds\n", "correct" },
    { FOUR "# IndexError: list index out of range\n", "correct" },
    { "q.c:3:7: warning: unused variable\n    3 |   int unused;\n" FOUR, "correct" },
    { ">>> print(solve(4))\n" LIST, "correct" },
    { FOUR "Process finished with exit code 0\n", "correct" },
  };

  expect_cases (cases, G_N_ELEMENTS (cases), 0, TRUE);
}

static void
test_what_the_tools_print_is_no_part_of_the_answer (void)
{
  static const char *const cases[][2] = {
    { "li@lab:~/hw$ gcc -o 8queens a.c\nli@lab:~/hw$ ./8queens\n" FOUR, "correct" },
    { "PS C:\\8 queens> python a.py\n" FOUR, "correct" },
    { "a.c:5:7: warning: unused\n    5 | int a[] = {3, 1, 1, 2};\n      |     ^\n" FOUR,
      "correct" },
    { "a.c:4:5: warning: it calls itself\nint f(int n) {\n    ^\n" FOUR, "correct" },
    { "warning: unused\n --> a.rs:1:1\n  |\n1 | let a = [3, 1, 1, 2];\n  |     ^\n\n" FOUR,
      "correct" },
    { "  Finished dev [unoptimized + debuginfo] target(s)\n.Q..\n...Q\nQ...\n..Q.\n",
      "no-wrong-board" },
    { ".Q..\n...Q\nQ...\n..Q.\n....\n------\nRan 4 tests in 0.001s\n", "no-wrong-board" },
  };

  expect_cases (cases, G_N_ELEMENTS (cases), 0, FALSE);
}

static void
test_the_expected_answer_earns_no_mark (void)
{
  static const char *const cases[][2] = {
    { "Correct answer: " LIST "\nMy answer: []\n", "incomplete" },
    { "got [] want " LIST "\n", "incomplete" },
    { "期望输出：" LIST "\n实际输出：[]\n", "incomplete" },
    { "Expected: 1 3 0 2\nGot: 3 1 1 2\n", "wrong" },
    { "Expected: " LIST "\nReceived: " LIST "\n", "correct" },
    { "Correct answer:\n" FOUR, "this is the expected answer" },
  };

  expect_cases (cases, G_N_ELEMENTS (cases), 4, FALSE);
}

#define OUT_OF_BOUNDS "java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds\n"

static void
test_a_crash_names_no_cause_under_size_four (void)
{
  for (int size = 2; size <= 5; size++)
    {
      g_autofree char *text = g_strdup_printf ("Enter n: %d\n" OUT_OF_BOUNDS, size);
      g_auto (NqGrade) stated = grade_text (text, 0, FALSE);
      g_auto (NqGrade) given = grade_text (OUT_OF_BOUNDS, size, FALSE);

      g_assert_cmpint (stated.diagnosis.causes != 0, ==, size >= 4);
      g_assert_cmpint (given.diagnosis.causes != 0, ==, size >= 4);
    }
}

static void
test_a_grid_of_64_is_not_64_boards_of_8 (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int row = 0; row < 64; row++)
    for (int column = 0; column <= 64; column++)
      g_string_append_c (text, column == 64 ? '\n' : column == (2 * row + 1) % 65 ? 'Q' : '.');
  expect_cases (&(const char *const[2]){ text->str, "a board of size 64" }, 1, 0, FALSE);
}

/* A long text is searched a stretch at a time. */
static void
test_a_statement_is_found_wherever_it_lies_on_a_long_line (void)
{
  for (int margin = 1000; margin < 1200; margin++)
    {
      g_autofree char *text = g_strdup_printf ("Done%*sn = 10 []\n", margin, "");
      g_auto (NqGrade) grade = grade_text (text, 0, FALSE);

      g_assert_cmpint (grade.size, ==, 10);
    }
}

static void
test_a_long_list_under_its_size_is_judged (void)
{
  static const char *const items[][2] = {
    { "'%d'", "wrong" }, { "\"%d\"", "wrong" }, { "%d.0", "wrong" },
    { "%d", "wrong" },   { "0%d", "wrong" },    { "%d.5", "no list of 64 columns" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (items); i++)
    {
      g_autoptr (GString) text = g_string_new ("n = 64\n[");

      for (int row = 0; row < 64; row++)
        {
          g_string_append_printf (text, "%s%s", items[i][0], row < 63 ? ", " : "]\n");
          g_string_replace (text, "%d", (char[]){ (char) ('0' + row % 3), '\0' }, 1);
        }
      expect_cases (&(const char *const[2]){ text->str, items[i][1] }, 1, 0, FALSE);
    }
}

static void
test_a_puzzle_with_two_readings_is_refused (void)
{
  static const char *const cases[][2] = {
    { "5 1 2 2 4\n", "or the rows and columns of a few queens" },
    { "1 2 2 4\n", "or the rows and columns of a few queens" },
    { "8\n0 1\n1 3\n2 0\n3 2\n", "gives the size as 8" },
    { "Board size: 8\n.Q..\n....\n....\n....\n", "gives the size as 8" },
    { "n = 6\nblocked: (0, 1)\n", "text:2: This line speaks of blocked squares" },
    { "n = 6\nn = 8\n(0, 1)\n", "text:2: This line gives the size as 8, but line 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NqReading) reading = samples_read (cases[i][0], NQ_PURPOSE_PUZZLE, 0, &error);

      assert_contains (reading == NULL ? error->message : cases[i][0], cases[i][1]);
    }
}

/* In these, $ stands for the size, @ for the number of boards, and ~ for any small number. */
static const char *const openings[] = {
  "",
  "n = $",
  "N=$ (~ ms)",
  "Input the size (4-12): $",
  "Enter the number of queens: $",
  "Board size: $",
  "--- $ queens ---",
  "Solutions for a $x$ board:",
  "n = $: @ solutions",
  "How many queens (between 4 and 12)? $",
  "Enter n [default 8]:\n$",
  "请输入皇后个数：$",
  "$皇后问题",
  "n＝$，共@种解法",
  "棋盘大小：$",
};
static const char *const closings[] = {
  "",
  "Total: @",
  "Found @ solutions in 0.~ s",
  "n = $: @ solutions in ~ ms",
  "Time: ~ ms",
  "Number of solutions:\n@",
  "Nodes per depth: 1 ~1 ~2 ~0 ~4",
  "共有@种解法",
  "用时 0.0~ 秒",
  "$ queens: done",
};
static const char *const notes[] = {
  "",
  "",
  "",
  "N-Queens, homework ~",
  "2026-12-2~ 12:00:01",
  "# fixed: it gave Index -1 out of bounds",
  "Note: no segmentation fault any more",
  "作业 ~：回溯法",
  "Process finished with exit code 0",
  "n = 1: 1 solution\nn = 2: 0 solutions\nn = 3: 0 solutions\nn = 4: 2 solutions\n",
  "n\tsolutions\ttime\n1\t1\t0.00\n2\t0\t0.00\n3\t0\t0.01\n4\t2\t0.0~\n",
  "| size | count | nodes | ms |\n|---|---|---|---|\n| 4 | 2 | 17 | ~ |\n| 5 | 10 | 54 | ~ |\n",
};

#define PICK(rand, array) ((array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))])

static void
append_line (GString *text, const char *pattern, int size, guint count, GRand *rand)
{
  for (const char *next = pattern; *next != '\0'; next++)
    if (strchr ("$@~", *next) != NULL)
      g_string_append_printf (text, "%d",
                              *next == '$'   ? size
                              : *next == '@' ? (int) count
                                             : g_rand_int_range (rand, 1, 10));
    else
      g_string_append_c (text, *next);
  g_string_append (text, *pattern != '\0' ? "\n" : "");
}

static void
append_boards (GString *text, const GArray *boards, int notation)
{
  for (guint i = 0; i < boards->len; i++)
    {
      const NqSolution *board = &g_array_index (boards, NqSolution, i);
      g_autofree char *strings = oracle_leetcode (board);

      if (notation == 0)
        g_string_append_printf (text, "%s%s%s", i == 0 ? "[" : ",", strings,
                                i + 1 == boards->len ? "]\n" : "");
      for (int row = 0; row < board->rows && notation > 0; row++)
        if (notation == 1)
          g_string_append_printf (text, "%.*s\n", board->rows,
                                  strings + 2 + (gsize) row * (board->rows + 3));
        else if (notation == 2)
          g_string_append_printf (text, "%s%d%s", row == 0 ? "[" : ", ", board->columns[row],
                                  row + 1 == board->rows ? "]" : "");
        else if (notation == 3)
          g_string_append_printf (text, "%d ", board->columns[row] + 1);
        else
          g_string_append_printf (text, "(%d, %d) ", row, board->columns[row]);
      g_string_append (text, notation > 0 ? "\n" : "");
    }
}

typedef enum
{
  RIGHT,
  WRONG,
  EMPTY,
} Truth;

/* The answers for one size or a few, of which one has the @truth. */
static char *
write_run (Truth truth, GRand *rand)
{
  GString *text = g_string_new (NULL);
  const char *opening = PICK (rand, openings);
  const char *closing = PICK (rand, closings);
  int notation = g_rand_int_range (rand, 0, 5);
  gboolean names_size = *opening != '\0' || strchr (closing, '$') != NULL;
  int first = g_rand_int_range (rand, 4, 7);
  int last = names_size ? g_rand_int_range (rand, first, 7) : first;
  int target = g_rand_int_range (rand, first, last + 1);

  append_line (text, PICK (rand, notes), 0, 0, rand);
  for (int size = first; size <= last; size++)
    {
      g_autoptr (GArray) boards = oracle_solve_size (size);
      NqSolution *board = &g_array_index (boards, NqSolution, g_rand_int_range (rand, 0, 2));

      if (size == target && truth == WRONG)
        board->columns[g_rand_int_range (rand, 1, size)] = board->columns[0];
      if (size == target && truth == EMPTY)
        g_array_set_size (boards, 0);
      append_line (text, opening, size, boards->len, rand);
      append_boards (text, boards, notation);
      if (boards->len == 0 && g_rand_boolean (rand))
        append_line (text, PICK (rand, empty_answers), 0, 0, rand);
      append_line (text, closing, size, boards->len, rand);
    }
  append_line (text, PICK (rand, notes), 0, 0, rand);
  return g_string_free (text, FALSE);
}

static void
test_the_words_round_an_answer_never_turn_its_verdict (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  int n_refused = 0;

  for (int round = 0; round < 1500; round++)
    {
      Truth truth = round % 3;
      g_autofree char *text = write_run (truth, rand);
      g_auto (NqGrade) grade = grade_text (text, 0, truth == RIGHT);
      gboolean is_refused = grade.verdict == NQ_VERDICT_UNREADABLE;

      expect (is_refused || passes (&grade) == (truth == RIGHT), text, &grade);
      n_refused += is_refused && truth == RIGHT;
    }
  g_assert_cmpint (n_refused, <, 25);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verdicts/the-samples-get-their-outcomes", test_the_samples_get_their_outcomes);
  g_test_add_func ("/verdicts/every-named-size-is-accounted-for",
                   test_every_named_size_is_accounted_for);
  g_test_add_func ("/verdicts/two-readings-are-refused-until-the-size-settles-it",
                   test_two_readings_are_refused_until_the_size_settles_it);
  g_test_add_func ("/verdicts/other-numbers-are-no-wrong-boards",
                   test_other_numbers_are_no_wrong_boards);
  g_test_add_func ("/verdicts/an-empty-answer-passes-only-where-there-is-no-solution",
                   test_an_empty_answer_passes_only_where_there_is_no_solution);
  g_test_add_func ("/verdicts/what-is-no-answer-is-named", test_what_is_no_answer_is_named);
  g_test_add_func ("/verdicts/what-the-tools-print-is-no-part-of-the-answer",
                   test_what_the_tools_print_is_no_part_of_the_answer);
  g_test_add_func ("/verdicts/the-expected-answer-earns-no-mark",
                   test_the_expected_answer_earns_no_mark);
  g_test_add_func ("/verdicts/a-crash-names-no-cause-under-size-four",
                   test_a_crash_names_no_cause_under_size_four);
  g_test_add_func ("/verdicts/a-grid-of-64-is-not-64-boards-of-8",
                   test_a_grid_of_64_is_not_64_boards_of_8);
  g_test_add_func ("/verdicts/a-statement-is-found-wherever-it-lies-on-a-long-line",
                   test_a_statement_is_found_wherever_it_lies_on_a_long_line);
  g_test_add_func ("/verdicts/a-long-list-under-its-size-is-judged",
                   test_a_long_list_under_its_size_is_judged);
  g_test_add_func ("/verdicts/a-puzzle-with-two-readings-is-refused",
                   test_a_puzzle_with_two_readings_is_refused);
  g_test_add_func ("/verdicts/the-words-round-an-answer-never-turn-its-verdict",
                   test_the_words_round_an_answer_never_turn_its_verdict);
  return g_test_run ();
}
