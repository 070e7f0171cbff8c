#include "support/scratch.h"

/* Reads each format by its own rules, and prints the size of a solution. */
static const char verifier[] =
    "import json, re, sys\n"
    "text, form = sys.stdin.read(), sys.argv[1]\n"
    "def file(name): return sum((ord(c) - 96) * 26 ** i for i, c in enumerate(name[::-1])) - 1\n"
    "c = {'columns': lambda: [int(x) for x in text.split(',')],\n"
    "     'leetcode': lambda: [row.index('Q') for row in json.loads(text)[0]],\n"
    "     'grid': lambda: [row.index('Q') for row in text.split()],\n"
    "     'fen': lambda: [int(row.split('Q')[0] or 0) for row in text.split('/')],\n"
    "     'algebraic': lambda: [file(name) for name in re.findall('[a-z]+', text)],\n"
    "     'tikz': lambda: [int(x) for x in re.findall(r'\\d/(\\d+)', text)]}[form]()\n"
    "n = len(c)\n"
    "assert sorted(c) == list(range(n))\n"
    "assert len({x + r for r, x in enumerate(c)}) == len({x - r for r, x in enumerate(c)}) == n\n"
    "print(n)\n";

static void
test_every_format_holds_a_solution (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "verify.py", verifier);
  scratch_expect (
      scratch,
      "for f in columns leetcode grid fen algebraic tikz; do cli solve 1000 --format $f | python3 verify.py $f; done | uniq -c | xargs",
      "6 1000\n");
  scratch_expect (scratch, "cli solve 1,000,000 | python3 verify.py columns", "1000000\n");
}

static void
test_a_small_board_is_written_as_list_writes_it (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (
      scratch,
      "for n in 1 8 32; do cli solve $n >a; for f in columns leetcode grid fen algebraic tikz; do cli convert a --format $f >b; cli solve $n --format $f | cmp - b; done; done",
      "");
}

static void
test_a_seed_gives_the_same_board_everywhere (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch, "cli solve 8; cli solve 1000 --seed 1 | cksum",
                  "3,1,7,5,0,2,4,6\n1311868290 3890\n");
  scratch_expect (scratch, "for s in 0 1 2; do cli solve 100 --seed $s; done | sort -u | wc -l",
                  "3\n");
}

static void
test_sizes_with_no_solution_say_so (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  for (int size = 2; size <= 3; size++)
    {
      Outcome outcome = scratch_run (scratch, "cli solve %d --format leetcode", size);

      g_assert_cmpint (outcome.status, ==, 0);
      g_assert_cmpstr (outcome.out, ==, "");
      assert_contains (outcome.err, "no solution");
    }
}

static void
test_a_refusal_names_the_limit (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect_refusal (scratch, "cli solve", "10000000");
  scratch_expect_refusal (scratch, "cli solve 0", "10000000");
  scratch_expect_refusal (scratch, "cli solve 10000001", "10000000");
  scratch_expect_refusal (scratch, "cli solve 1001 --format grid", "up to 1000");
  scratch_expect_refusal (scratch, "cli solve 8 --seed x", "--seed");
  scratch_expect_refusal (scratch, "cli solve 8 >/dev/full", "No space");
  scratch_expect_refusal (scratch, "seq 0 10000000 | cli check -", "over 10000000");
}

static void
test_check_passes_what_it_prints (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  assert_contains (scratch_run (scratch, "cli solve 1000000 | cli check -").out,
                   "It is a solution");
  scratch_expect (
      scratch,
      "for s in $(seq 100); do cli solve 33 --seed $s | cli check - >/dev/null || echo $s; done",
      "");
}

static void
test_every_report_names_the_clash (void)
{
  const char *clash = "The queens on (0,\u00a00) and (1,\u00a01) share a falling diagonal";
  const char *const lines[] = { "cli check a", "cli check a a", "cli check --json a" };
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch, "seq 100 >a", "");
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      Outcome outcome = scratch_run (scratch, "%s", lines[i]);

      g_assert_cmpint (outcome.status, ==, 1);
      assert_contains (outcome.out, clash);
    }
  assert_contains (scratch_run (scratch, "cli solve 99 | cli check - --size 100").out,
                   "It has 99 rows, not 100.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solve-command/every-format-holds-a-solution",
                   test_every_format_holds_a_solution);
  g_test_add_func ("/solve-command/a-small-board-is-written-as-list-writes-it",
                   test_a_small_board_is_written_as_list_writes_it);
  g_test_add_func ("/solve-command/a-seed-gives-the-same-board-everywhere",
                   test_a_seed_gives_the_same_board_everywhere);
  g_test_add_func ("/solve-command/sizes-with-no-solution-say-so",
                   test_sizes_with_no_solution_say_so);
  g_test_add_func ("/solve-command/a-refusal-names-the-limit", test_a_refusal_names_the_limit);
  g_test_add_func ("/solve-command/check-passes-what-it-prints", test_check_passes_what_it_prints);
  g_test_add_func ("/solve-command/every-report-names-the-clash",
                   test_every_report_names_the_clash);
  return g_test_run ();
}
