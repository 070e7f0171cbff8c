#include "support/oracle.h"
#include "support/scratch.h"

static void
test_list_is_leetcodes_answer (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  for (int size = 1; size <= 9; size++)
    {
      g_autofree char *answer = oracle_leetcode_all (size);
      g_autofree char *expected = g_strconcat (answer, "\n", NULL);

      g_assert_cmpstr (scratch_run (scratch, "cli list %d", size).out, ==, expected);
    }
}

static void
test_formats_follow_the_manual (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch, "cli list 4 --format columns", "1,3,0,2\n2,0,3,1\n");
  scratch_expect (scratch, "cli list 4 --format grid",
                  ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n");
  scratch_expect (scratch, "cli list 4 --format=fen", "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2\n");
  scratch_expect (scratch, "cli list --format algebraic 4", "b4 d3 a2 c1\nc4 a3 d2 b1\n");
  scratch_expect (scratch, "cli list 3 --format grid", "");
}

static void
test_from_and_limit_choose_a_range (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch, "cli list 12 --from 7,000 --limit 1 --format columns --threads 3",
                  "5,10,8,11,2,4,1,9,0,6,3,7\n");
  scratch_expect (scratch, "cli list 8 --from 93", "[]\n");
  scratch_expect (scratch, "cli list 8 --from 18446744073709551615 --limit 9", "[]\n");
  scratch_expect (scratch, "cli list 32 --limit 0", "[]\n");
}

static void
test_count_prints_the_bare_number (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch, "for n in 1 2 3 8 13; do cli count $n; done", "1\n0\n0\n92\n73712\n");
}

static void
test_wrong_usage_says_what_is_allowed (void)
{
  static const char *const cases[][2] = {
    { "cli", "Usage" },
    { "cli guess 8", "no command “guess”" },
    { "cli count", "from 1 to 32" },
    { "cli count 0", "from 1 to 32" },
    { "cli count 33", "from 1 to 32" },
    { "cli count -3", "from 1 to 32" },
    { "cli count 8 9", "“9”" },
    { "cli count 8 --fast", "no option --fast" },
    { "cli count 8 --threads 0", "from 1 to 1024" },
    { "cli list 8 --from 0", "1 or more" },
    { "cli list 8 --limit x", "0 or more" },
    { "cli list 8 --limit", "--limit" },
    { "cli list 8 --format xml", "leetcode, columns" },
    { "NQUEENS_KERNEL=mmx \"$NQUEENS_CLI\" count 8", "scalar" },
    { "cli count 8 >/dev/full", "No space" },
    { "cli list 8 >/dev/full", "No space" },
    { "env -u DISPLAY -u WAYLAND_DISPLAY GDK_BACKEND=x11 \"$NQUEENS\"", "nqueens-cli" },
    { "\"$NQUEENS\" 33", "from 1 to 32" },
  };
  g_autoptr (Scratch) scratch = scratch_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    scratch_expect_refusal (scratch, cases[i][0], cases[i][1]);
}

static void
test_a_closed_pipe_ends_it_quietly (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch, "{ cli list 20; echo $? >status; } | head -c 4; cat status", "[[\"Q0\n");
}

static void
test_help_and_version_succeed (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch, "cli --help | grep -c '^  count'", "1\n");
  scratch_expect (scratch, "cli list --help | grep -c -e --format", "1\n");
  scratch_expect (scratch, "cli --version | grep -c '^nqueens-cli [0-9]'", "1\n");
}

static void
test_trace_prints_steps_and_totals (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch, "cli trace 1",
                  "1\ttest 0,0 free\n2\tplace 0,0\n3\tsolution 1\n4\tremove 0,0\n");
  scratch_expect (scratch, "cli trace 4 --bug negative-index | tail -n 1",
                  "5\ttest 1,2 out-of-range -1\n");
  scratch_expect (scratch,
                  "cli trace 4 --bug flag-never-cleared --method arrays --from 15 --limit 1",
                  "15\ttest 2,1 attacked 1,2\n");
  scratch_expect (scratch, "cli trace 8 --method columns --first | tail -n 1",
                  "1095\tsolution 1\n");
  scratch_expect_refusal (scratch, "cli trace 4 --bug not-copied --method bits",
                          "belongs to the method scan");
  scratch_expect_refusal (scratch, "cli trace 4 --bug none", "no-column-test");
  scratch_expect (scratch, "cli trace 4 --from 8 --limit 1", "8\ttest 2,1 attacked 1,2\n");
  scratch_expect (scratch, "cli trace 4 --from 95; cli trace 2 --method bits",
                  "1\tplace 0,0\n2\tremove 0,0\n3\tplace 0,1\n4\tremove 0,1\n");

  scratch_expect (
      scratch, "cli trace 4 --summary",
      "steps: 94\ntests: 60\nreads: 115\nplacements: 16\nsolutions: 2\ntests-to-first: 26\nplacements-to-first: 8\nprofile: 1,4,6,4,2\n");
}

static void
test_puzzles_narrow_every_command (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  /* CSES 1624’s sample. */
  scratch_expect (
      scratch, "cli count 8 --block 2,2 --block 5,5 --block 5,6 --block 6,3 --block 6,3", "65\n");
  scratch_expect (scratch, "cli list 4 --pin 3,1 --format columns", "2,0,3,1\n");
  scratch_expect (scratch, "cli count 8 --pin 0,0 --pin 7,7; cli count 8 --pin 1,1 --block 1,1",
                  "0\n0\n");
  scratch_expect (scratch, "cli count 8 --unique; cli list 8 --unique --format fen | wc -l",
                  "12\n12\n");
  scratch_expect (scratch, "cli list 4 --unique --pin 0,2 --format columns", "2,0,3,1\n");
  scratch_expect (scratch, "cli count 32 $(seq -f '--block 31,%g' 0 31)", "0\n");
  scratch_expect_refusal (scratch, "cli count 8 --pin 8,0", "--pin 8,0 is off the board");
  scratch_expect_refusal (scratch, "cli list 8 --block a1", "like 2,3");
}

static void
test_symmetric_and_only_choose_boards (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch, "cli count 8 --symmetric; cli count 8 --symmetric --unique", "4\n1\n");
  scratch_expect (scratch, "cli list 8 --only 92-99,1,1 --format columns",
                  "0,4,7,5,2,6,1,3\n7,3,0,2,5,1,6,4\n");
  scratch_expect (scratch, "cli list 12 --only 7000,1,100 --format columns | tail -n 1",
                  "5,10,8,11,2,4,1,9,0,6,3,7\n");
  scratch_expect (scratch, "cli list 15 --only 5,1000000 --format columns | tail -n 1",
                  "6,12,7,5,3,0,10,14,9,2,13,11,8,1,4\n");
  scratch_expect (
      scratch,
      "cli export 8 --only 9-10,2 --pixels 16 -o a.png; cli export 4 --steps --only 3,90 -o b.svg; ls",
      "a-02.png\na-09.png\na-10.png\nb-03.svg\nb-90.svg\n");
  assert_contains (scratch_read (scratch, "b-90.svg"), "Step 90.");
  scratch_expect_refusal (scratch, "cli export 8 --only 1,93 -o c.pdf", "no solution 93");
  scratch_expect_refusal (scratch, "cli list 8 --only 1 --limit 2", "only one of");
  scratch_expect_refusal (scratch, "cli list 8 --only 1,000", "not “000”");
  scratch_expect_refusal (scratch, "cli list 8 --only 5-2", "rising ranges");
  scratch_expect_refusal (scratch, "cli list 8 --only ''", "as in 1,5,9-12");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/list-is-leetcodes-answer", test_list_is_leetcodes_answer);
  g_test_add_func ("/cli/formats-follow-the-manual", test_formats_follow_the_manual);
  g_test_add_func ("/cli/from-and-limit-choose-a-range", test_from_and_limit_choose_a_range);
  g_test_add_func ("/cli/count-prints-the-bare-number", test_count_prints_the_bare_number);
  g_test_add_func ("/cli/wrong-usage-says-what-is-allowed", test_wrong_usage_says_what_is_allowed);
  g_test_add_func ("/cli/a-closed-pipe-ends-it-quietly", test_a_closed_pipe_ends_it_quietly);
  g_test_add_func ("/cli/help-and-version-succeed", test_help_and_version_succeed);

  g_test_add_func ("/cli/trace-prints-steps-and-totals", test_trace_prints_steps_and_totals);
  g_test_add_func ("/cli/puzzles-narrow-every-command", test_puzzles_narrow_every_command);
  g_test_add_func ("/cli/symmetric-and-only-choose-boards", test_symmetric_and_only_choose_boards);
  return g_test_run ();
}
