#include "check/nq-log-words.h"
#include "check/nq-marking.h"
#include "support/oracle.h"
#include "support/samples.h"
#include "support/scratch.h"

/* The start of the right search for n = 4. */
#define START "place 0,0\nplace 1,2\nplace 1,3\nplace 2,1\nplace 0,1\n"
#define WHOLE                                                                                      \
  START                                                                                            \
  "place 1,3\nplace 2,0\nplace 3,2\nplace 0,2\nplace 1,0\nplace 2,3\nplace 3,1\nplace 0,3\nplace 1,0\nplace 2,2\nplace 1,1\n"

static GPtrArray *
try_to_check (const char *text, int size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GPtrArray) readings = nq_marking_read (
      bytes, &(NqReadOptions){ NULL, NQ_PURPOSE_EITHER, size }, &(NqJob){ 0 }, error);

  return readings != NULL ? nq_check_parts (readings, &(NqJob){ 0 }, error) : NULL;
}

static NqCheck *
check_text (const char *text, int size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) parts = try_to_check (text, size, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (parts->len, ==, 1);
  g_assert_nonnull (((NqCheck *) parts->pdata[0])->reading->log);
  return g_ptr_array_steal_index (parts, 0);
}

static NqCheck *
check_sample (const char *path)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return check_text (text, 0);
}

/* As a row of the samples' table has it. */
static char *
tabulate (const NqLog *log)
{
  NqSquare square = nq_log_to_printed (log, log->departure.square);

  if (log->departure.kind == NQ_DEPARTS_NOWHERE)
    return g_strdup_printf ("%d %u - - - -", log->size, log->placements->len);
  return g_strdup_printf ("%d %u %s %u %d %d", log->size, log->placements->len,
                          nq_departure_names[log->departure.kind], log->departure.placement,
                          square.row, square.column);
}

static void
test_the_samples_depart_where_their_table_says (void)
{
  g_autoptr (GPtrArray) samples = samples_load ("logs");

  for (guint i = 0; i < samples->len; i++)
    {
      char **fields = samples->pdata[i];
      g_autoptr (NqCheck) check = check_sample (fields[0]);
      g_autofree char *found = tabulate (check->reading->log);
      g_autofree char *actual =
          g_strjoin (" ", fields[0], found, nq_check_passes (check, TRUE) ? "yes" : "no", NULL);
      g_autofree char *expected = g_strjoinv (" ", fields);

      g_assert_cmpstr (actual, ==, expected);
    }
}

static void
test_the_words_point_at_the_bug (void)
{
  static const char *const cases[][3] = {
    { "scan-misses-last-row-4",
      "Placement 9 puts a queen on (2, 2), but the queen on (3, 1) attacks it along a rising diagonal.",
      "attacker in the last row" },
    { "rising-one-row-up-5", "Placement 19", "two or more squares away" },
    { "one-flag-not-undone-5", "backs out of row 2, but (2, 1) is safe",
      "shares a diagonal with a queen who has gone" },
    { "absolute-index-5", "(3, 1) is safe", "abs(r − c)" },
    { "one-per-first-column-5", "After placement 5", "a return or a break" },
    { "never-backtracks-4", "ends after placement 2", "never takes a queen back" },
    { "recurses-on-column-4", "row 2 has no queen yet", "chooses its own order" },
    { "square-twice-5", "(0, 4) again", "A second print" },
    { "column-past-the-edge-5", "(2, 5), which is off the board",
      "where the loop starts and stops" },
    { "drawing-wrong-4", "right, in all 16 placements", "storing or drawing" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = g_strconcat (cases[i][0], ".txt", NULL);
      g_autoptr (NqCheck) check =
          check_sample (g_test_get_filename (G_TEST_DIST, "text/notations/logs", name, NULL));
      g_autofree char *fact = nq_log_describe (check->reading->log);
      g_autofree char *pattern = nq_log_explain (check, TRUE);

      assert_contains (fact, cases[i][1]);
      assert_contains (pattern, cases[i][2]);
    }
}

static void
test_verdicts_follow_the_answer_or_else_the_log (void)
{
  static const struct
  {
    const char *text;
    const char *log;
    NqVerdict verdict; /* with no need to be complete */
  } cases[] = {
    { "n = 4\n" WHOLE, "4 16 - - - -", NQ_VERDICT_CORRECT },
    { "n = 4\n" WHOLE "[]\n", "4 16 - - - -", NQ_VERDICT_INCOMPLETE },
    { "n = 4\n" WHOLE "No solution\n", "4 16 - - - -", NQ_VERDICT_INCOMPLETE },
    { "n = 4\n" WHOLE "Total: 2\n", "4 16 - - - -", NQ_VERDICT_CORRECT },
    { "n = 4\n" WHOLE "Segmentation fault\n", "4 16 - - - -", NQ_VERDICT_UNREADABLE },
    { "place 0,0\nplace 1,1\n[[1,3,0,2],[2,0,3,1]]\n", "4 2 attacked 2 1 1", NQ_VERDICT_CORRECT },
    { "n = 4\nplace 0,0\nplace 1,1\n", "4 2 attacked 2 1 1", NQ_VERDICT_WRONG },
    { "n = 4\nplace 0,1\nplace 2,0\n", "4 2 jumped 2 2 0", NQ_VERDICT_UNREADABLE },
    { "n = 4\nplace 0,1\nplace 1,-1\n", "4 2 off-board 2 1 -1", NQ_VERDICT_WRONG },
    { "n = 4\n" START "place 1,3\nplace 2,0\nplace 3,2\n", "4 8 ends-early 8 0 2",
      NQ_VERDICT_NO_WRONG_BOARD },
    { "n = 4\n" START "pla 345 more chars\n", "4 5 - - - -", NQ_VERDICT_CUT_OFF },
    { "n = 4\n" START "place 1,\n345 more chars\n", "4 5 - - - -", NQ_VERDICT_CUT_OFF },
    { "n = 4\n" START "place 1,3 345 more chars\n", "4 5 - - - -", NQ_VERDICT_CUT_OFF },
    { "n = 4\n" START "345 more chars\n", "4 4 - - - -", NQ_VERDICT_CUT_OFF },
    { "Output Limit Exceeded\nLast Executed Input\nn =\n4\nStdout\n" START, "4 4 - - - -",
      NQ_VERDICT_CUT_OFF },
    { "Time Limit Exceeded\nLast Executed Input\nn =\n4\nStdout\n" START, "4 4 - - - -",
      NQ_VERDICT_CUT_OFF },
    { "Input\nn =\n4\nStdout\n" START
      "12 more chars\nOutput\n[[1,3,0,2],[2,0,3,1]]\nExpected\n[]\n",
      "4 4 - - - -", NQ_VERDICT_CORRECT },
    { "n = 4\r\n  [debug] place 0, 0 \r\nused=[0]\r\nplace 1 , 2\r\nremove 1,2\r\nused=[0, 2, 1, 3]\r\n",
      "4 2 ends-early 2 1 3", NQ_VERDICT_INCOMPLETE },
    { "Enter n: 4\nplace 0,1\nplace 1,3\nplace 2,0\nplace 3,2\n. Q . .\n. . . Q\nQ . . .\n. . Q .\nplace 0,2\nplace 1,0\nplace 2,3\nplace 3,1\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n",
      "4 8 - - - -", NQ_VERDICT_CORRECT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NqCheck) check = check_text (cases[i].text, 0);
      g_autofree char *log = tabulate (check->reading->log);

      g_test_message ("case %zu", i);
      g_assert_cmpstr (log, ==, cases[i].log);
      g_assert_cmpint (nq_verdict_get (check, FALSE), ==, cases[i].verdict);
    }
}

static void
test_sizes_come_from_headings (void)
{
  static const char *const texts[] = { "n = 2\nplace 0,0\nplace 0,1\nn = 4\n" START,
                                       "place 0,0\nplace 0,1\nn = 2: 0 solutions\n" START
                                       "n = 4: 0 solutions\n" };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GPtrArray) parts = try_to_check (texts[i], 0, NULL);
      g_autofree char *first = tabulate (((NqCheck *) parts->pdata[0])->reading->log);
      g_autofree char *second = tabulate (((NqCheck *) parts->pdata[1])->reading->log);

      g_assert_cmpstr (first, ==, "2 2 - - - -");
      g_assert_cmpstr (second, ==, "4 5 ends-early 5 1 3");
    }
  g_assert_null (try_to_check (START, 0, &error));
  g_assert_error (error, NQ_READ_ERROR, NQ_READ_ERROR_NEEDS_SIZE);
}

static void
test_the_command_reads_its_own_traces (void)
{
  static const char *const bugs[] = { "no-column-test",   "no-rising-test",     "no-falling-test",
                                      "no-diagonal-test", "flag-never-cleared", "absolute-index",
                                      "never-removed",    "neighbours-only" };
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (
      scratch,
      "for m in scan bits forward-checking; do cli trace 6 --method $m | cli check - --size 6 --complete --json | grep -c '\"departure\":null'; done",
      "1\n1\n1\n");
  for (gsize i = 0; i < G_N_ELEMENTS (bugs); i++)
    assert_contains (
        strstr (scratch_run (scratch, "cli trace 6 --bug %s | cli check - --size 6 --json", bugs[i])
                    .out,
                "\"causes\""),
        bugs[i]);

  /* One placement more, and it is another program. */
  assert_contains (
      scratch_run (
          scratch,
          "(cli trace 6 --bug no-rising-test; echo place 0,0) | cli check - --size 6 --json")
          .out,
      "\"causes\":[]");
  assert_contains (
      scratch_run (scratch, "printf 'place 0,0\\nplace 1,1\\n' | cli check - --size 4 --json").out,
      "\"search\":{\"placements\":2,\"departure\":{\"kind\":\"attacked\",\"placement\":2,\"row\":1,\"column\":1,\"message\":");
  scratch_expect_refusal (scratch, "yes place 0,0 | head -n 5000001 | cli check - --size 4",
                          "5000000 placements");
}

/* A right search in a random order, by a solver of the test's own. */
typedef struct
{
  int depth;
  int column;
  guint end;      /* of the placements below it */
  guint call_end; /* of all that its own call makes */
  gboolean leads_to_solution;
  int attacked_below; /* a column of the next row */
} Node;

static gboolean
search (GRand *rand, int size, int *columns, int depth, GArray *nodes)
{
  guint start = nodes->len;
  gboolean any = depth == size;

  for (guint left = depth < size ? (1U << size) - 1 : 0; left != 0;)
    {
      int column = g_rand_int_range (rand, 0, size);
      gboolean is_safe = (left >> column & 1) != 0;
      guint index = nodes->len;
      gboolean solves;

      left &= ~(1U << column);
      for (int row = 0; row < depth; row++)
        is_safe &= columns[row] != column && abs (columns[row] - column) != depth - row;
      if (!is_safe)
        continue;
      columns[depth] = column;
      g_array_set_size (nodes, index + 1);
      solves = search (rand, size, columns, depth + 1, nodes);
      g_array_index (nodes, Node, index) =
          (Node){ depth, column, nodes->len,
                  0,     solves, columns[g_rand_int_range (rand, 0, depth + 1)] };
      any |= solves;
    }
  for (guint i = start; i < nodes->len; i = g_array_index (nodes, Node, i).end)
    g_array_index (nodes, Node, i).call_end = nodes->len;
  return any;
}

typedef struct
{
  int size;
  int direction; /* down, right, up, left */
  NqSquare base;
} Habit;

static NqSquare
print_as (Habit habit, int depth, int column)
{
  int line = habit.direction < 2 ? depth : habit.size - 1 - depth;

  return (NqSquare){ habit.base.row + (habit.direction % 2 == 0 ? line : column),
                     habit.base.column + (habit.direction % 2 == 0 ? column : line) };
}

static void
append_placement (GString *text, NqSquare square)
{
  g_string_append_printf (text, "place %d,%d\n", square.row, square.column);
}

/* Damages the search at one node, and returns what its table row should be; or NULL if it cannot.
 */
static char *
damage (Habit habit, const GArray *nodes, guint at, NqDepartureKind kind, GString *text)
{
  const Node *node = &g_array_index (nodes, Node, at);
  gboolean skips = kind == NQ_DEPARTS_SKIPPED;
  int depth = node->depth + (kind == NQ_DEPARTS_JUMPED ? 2 : kind == NQ_DEPARTS_ATTACKED);
  NqSquare square = print_as (habit, depth,
                              kind == NQ_DEPARTS_OFF_BOARD  ? habit.size + 2
                              : kind == NQ_DEPARTS_ATTACKED ? node->attacked_below
                                                            : node->column);
  guint n_cut = skips ? node->end - at : 0;

  if (depth >= habit.size || (skips && !node->leads_to_solution))
    return NULL;
  for (guint i = 0; i < nodes->len; i++)
    {
      if (i < at || i >= at + n_cut)
        append_placement (text, print_as (habit, g_array_index (nodes, Node, i).depth,
                                          g_array_index (nodes, Node, i).column));
      if (i == at && !skips && kind != NQ_DEPARTS_NOWHERE)
        append_placement (text, square);
    }
  if (kind == NQ_DEPARTS_NOWHERE)
    return g_strdup_printf ("%d %u - - - -", habit.size, nodes->len);
  return g_strdup_printf (
      "%d %u %s %u %d %d", habit.size, skips ? nodes->len - n_cut : nodes->len + 1,
      skips && node->call_end == nodes->len ? "ends-early" : nq_departure_names[kind],
      skips ? node->call_end - n_cut : at + 2, square.row, square.column);
}

static void
test_damage_is_found_in_every_order_direction_and_base (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 960;)
    {
      Habit habit = { g_rand_int_range (rand, 5, 8), round % 4, { round / 4 % 2, round / 8 % 2 } };
      g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (NqCheck) check = NULL;
      g_autofree char *expected = NULL;
      g_autofree char *actual = NULL;
      int columns[NQ_MAX_SIZE];

      search (rand, habit.size, columns, 0, nodes);
      expected = damage (habit, nodes, g_rand_int_range (rand, 0, (int) nodes->len),
                         round / 16 % NQ_DEPARTS_ENDS_EARLY, text);
      if (expected == NULL)
        continue;
      check = check_text (text->str, habit.size);
      actual = tabulate (check->reading->log);
      g_assert_cmpstr (actual, ==, expected);
      round++;
    }
}

static void
test_the_words_point_past_a_test_that_is_right (void)
{
  static const struct
  {
    int size;
    const char *squares;
    const char *words;
    const char *not_words;
  } logs[] = {
    { 4, "0,0 1,2 1,3 2,1 0,1 1,3 2,0 0,2 1,0 2,3 0,3 1,0 2,2 1,1",
      "the test that ends the recursion" }, /* it ends at row n - 1 */
    { 5, "0,0 1,2 2,3 3,1 3,4 2,4 1,3 2,1 3,2 3,4 2,4 3,2 1,4 2,1",
      "the same index" }, /* it marks c - r, and tests r - c */
    { 5, "0,0 1,2 2,4 3,1 4,3 3,2 4,0 1,3 2,0 3,2 3,4 4,1 2,1 3,4 4,2 2,3",
      "the undo clears too much", "that test" }, /* the undo frees every column */
    { 4, "0,0 1,2 2,0 3,3 2,1 3,3 2,2 3,0 1,3 2,0",
      "a square that got no queen" }, /* the undo stands outside the if */
    { 4, "0,0 1,1 2,3 1,2 1,3 2,1 0,1 1,2 2,0 3,3 1,3 2,0 3,2 0,2 1,0 2,1", "at the edge",
      "just before" }, /* > 0 for >= 0 */
    { 4, "0,0 0,1 0,2 1,0 0,3 1,0 1,1",
      "rows: After placement 1 the search backs out of row 1, but (1, 2) is safe and was never tried.\nIt gives up at the first attacked square" }, /* break for continue */
    { 4, "0,0 2,1 3,1 1,0 2,0 3,0",
      "columns: After placement 3 the search backs out of column 2, but (1, 2) is safe and was never tried.\nEvery skipped square shares a line with a queen who has gone",
      "recursive call is given" }, /* it fills columns, and has no undo */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (logs); i++)
    {
      g_autoptr (GString) text = g_string_new (logs[i].squares);
      g_autoptr (NqCheck) check = NULL;
      g_autofree char *words = NULL;

      g_string_replace (g_string_prepend_c (text, ' '), " ", "\nplace ", 0);
      check = check_text (text->str, logs[i].size);
      words = nq_log_explain (check, TRUE);
      assert_contains (words, logs[i].words);
      g_assert_true (logs[i].not_words == NULL || strstr (words, logs[i].not_words) == NULL);
    }
}

static void
test_a_log_that_reads_two_ways_keeps_its_departure (void)
{
  g_autoptr (NqCheck) check =
      check_text ("place 0,0\nplace 2,1\nplace 3,1\nplace 1,0\nplace 2,0\nplace 3,0\n[]\n", 4);
  g_autofree char *row = tabulate (check->reading->log);
  g_autofree char *summary = nq_log_summarize (check);

  g_assert_cmpstr (row, ==, "4 6 jumped 2 2 1");
  assert_contains (summary, "If the program fills rows: Placement 2");
}

static void
test_a_search_that_tests_only_full_boards_is_called_slow (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (NqCheck) check = NULL;
  g_autofree char *words = NULL;

  /* Two bits are a row's column, and a row gets a queen when the rows below it start again. */
  for (int board = 0; board < 256; board++)
    for (int row = 0, shift = 6; row < 4; row++, shift -= 2)
      if (board % (1 << shift) == 0)
        append_placement (text, (NqSquare){ row, board >> shift & 3 });
  check = check_text (g_string_append (text, "[[1,3,0,2],[2,0,3,1]]")->str, 4);
  words = nq_log_explain (check, TRUE);
  assert_contains (words, "makes it slow");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/logs/the-samples-depart-where-their-table-says",
                   test_the_samples_depart_where_their_table_says);
  g_test_add_func ("/logs/the-words-point-at-the-bug", test_the_words_point_at_the_bug);
  g_test_add_func ("/logs/verdicts-follow-the-answer-or-else-the-log",
                   test_verdicts_follow_the_answer_or_else_the_log);
  g_test_add_func ("/logs/sizes-come-from-headings", test_sizes_come_from_headings);
  g_test_add_func ("/logs/the-command-reads-its-own-traces", test_the_command_reads_its_own_traces);
  g_test_add_func ("/logs/damage-is-found-in-every-order-direction-and-base",
                   test_damage_is_found_in_every_order_direction_and_base);
  g_test_add_func ("/logs/the-words-point-past-a-test-that-is-right",
                   test_the_words_point_past_a_test_that_is_right);
  g_test_add_func ("/logs/a-log-that-reads-two-ways-keeps-its-departure",
                   test_a_log_that_reads_two_ways_keeps_its_departure);
  g_test_add_func ("/logs/a-search-that-tests-only-full-boards-is-called-slow",
                   test_a_search_that_tests_only_full_boards_is_called_slow);
  return g_test_run ();
}
