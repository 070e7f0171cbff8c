#include "check/nq-verdict.h"
#include "support/oracle.h"
#include "support/scratch.h"

static const struct
{
  const char *before;
  const char *between;
  const char *after;
} styles[] = {
  { "", ",", "\n" },
  { "", " ", "" },
  { "", "\n", "\n" },
  { "", "\r\n", "\r\n" },
  { "[", ", ", "]\n" },
  { "[[", "\n ", "]]" },
  { "Solved in 53 moves\nSolution 1: ", "\t", "\nTime: 0.25 s\n" },
  { "{\"queens\": [\n", ",\n", "\n], \"moves\": 7}" },
  { "Queens:\n", "\n", "\nmoves = 12\n" },
};

/* Hoffman, Loessi and Moore's solution, for a size that leaves 0, 1, 4 or 5 over six. */
static int *
construct (int size)
{
  int *columns = g_new (int, size);

  for (int row = 0; row < size; row++)
    columns[row] = row < size / 2 ? 2 * row + 1 : 2 * (row - size / 2);
  return columns;
}

static char *
join (const int *columns, int size, int base, const char *between)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < size; row++)
    g_string_append_printf (text, "%s%d", row > 0 ? between : "", columns[row] + base);
  return g_string_free (text, FALSE);
}

static gboolean
is_solution (const int *columns, int size)
{
  for (int a = 0; a < size; a++)
    for (int b = a + 1; b < size; b++)
      if (columns[a] == columns[b] || abs (columns[a] - columns[b]) == b - a)
        return FALSE;
  return TRUE;
}

static NqCheck *
check_text (const char *text, gboolean takes_long_list, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  NqReading *reading =
      nq_read (bytes, &(NqReadOptions){ .takes_long_list = takes_long_list }, &(NqJob){ 0 }, error);

  return reading != NULL ? nq_check_new (reading, &(NqJob){ 0 }, error) : NULL;
}

/* @pattern has an @ for a solution of @size, with @between between its numbers. */
static char *
fill (const char *pattern, int size, const char *between)
{
  g_autofree int *columns = construct (size);
  g_autofree char *list = join (columns, size, 0, between);
  GString *text = g_string_new (pattern);

  g_string_replace (text, "@", list, 0);
  return g_string_free (text, FALSE);
}

static void
test_only_a_solution_passes_in_any_style (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (guint round = 0; round < 900; round++)
    {
      int size = 6 * g_rand_int_range (rand, 6, 60) + (int[]){ 0, 1, 4, 5 }[round % 4];
      int base = g_rand_boolean (rand);
      int row = g_rand_int_range (rand, 0, size);
      guint style = round % G_N_ELEMENTS (styles);
      g_autofree int *columns = construct (size);
      g_autofree char *list = NULL;
      g_autofree char *text = NULL;
      g_autoptr (GError) error = NULL;
      g_autoptr (NqCheck) check = NULL;

      if (g_rand_boolean (rand))
        columns[row] = g_rand_int_range (rand, 0, size);
      list = join (columns, size, base, styles[style].between);
      text = g_strconcat (styles[style].before, list, styles[style].after, NULL);
      check = check_text (text, TRUE, &error);
      g_assert_no_error (error);
      g_assert_cmpint (check->reading->size, ==, size);
      g_assert_cmpint (nq_check_passes (check, FALSE), ==, is_solution (columns, size));
    }
}

static void
test_a_solution_with_anything_amiss_does_not_pass (void)
{
  static const char *const cases[][2] = {
    { "[@", "cut off" },
    { "[@, -1]", "Row 100 has no queen" },
    { "[@, 500]", "row 100 is off the board" },
    { "[@, 4294967396]", "row 100 is off the board" },
    { "n = 1,000\n@", "100 rows, not 1000" },
    { "[@, null]", "not a number" },
    { "[None, @]", "not a number" },
    { "None, @", "not a number" },
    { "@, 2.5", "not a number" },
    { "@\n@", "second list" },
    { "@\n7", "may not belong" },
    { "101\n@", "may not belong" },
    { "[[@], [1, 2]]", "may not belong" },
    { "@\n0 0 1 2\n", "" },
    { "Output:\nExpected:\n[@]", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = fill (cases[i][0], 100, ", ");
      g_autoptr (GError) error = NULL;
      g_autoptr (NqCheck) check = check_text (text, TRUE, &error);
      g_autofree char *sentence = check != NULL && nq_reading_is_long (check->reading)
                                      ? nq_verdict_describe_long_list (check)
                                      : g_strdup (check == NULL ? error->message : "");

      g_test_message ("%s", cases[i][0]);
      g_assert_true (check == NULL || !nq_check_passes (check, FALSE));
      assert_contains (sentence, cases[i][1]);
    }
}

static void
test_an_unfilled_array_is_a_wrong_board (void)
{
  static const int zeros[1000];

  for (gsize style = 0; style < G_N_ELEMENTS (styles); style++)
    for (int filler = -1; filler <= 0; filler++)
      {
        g_autofree char *list = join (zeros, G_N_ELEMENTS (zeros), filler, styles[style].between);
        g_autofree char *text = g_strconcat (styles[style].before, list, styles[style].after, NULL);
        g_autoptr (GError) error = NULL;
        g_autoptr (NqCheck) check = check_text (text, TRUE, &error);
        g_autofree char *sentence = NULL;

        g_assert_no_error (error);
        g_assert_cmpint (check->reading->size, ==, G_N_ELEMENTS (zeros));
        sentence = nq_verdict_describe_long_list (check);
        assert_contains (sentence, filler == 0 ? "share a column" : "Row 0 has no queen");
      }
}

static void
assert_reads_as_before (const char *text)
{
  g_autoptr (GError) old_error = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (NqCheck) old = check_text (text, FALSE, &old_error);
  g_autoptr (NqCheck) check = check_text (text, TRUE, &error);

  g_assert_cmpstr (error != NULL ? error->message : NULL, ==,
                   old_error != NULL ? old_error->message : NULL);
  if (old != NULL && check != NULL)
    g_assert_cmpint (check->reading->size, ==, old->reading->size);
}

static void
test_small_boards_are_never_a_long_list (void)
{
  static const char *const patterns[] = { "@",      "@ @ @ @ @ @ @ @ @", "1 @", "32\n@", "@\n1\n",
                                          "[@, @]", "@,\n@,\n@" };
  g_autoptr (GString) digits = g_string_new (NULL);

  for (int size = 4; size <= NQ_MAX_SIZE; size++)
    for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
      {
        g_autofree char *text = fill (patterns[i], size, " ");

        assert_reads_as_before (text);
      }
  for (int i = 0; i < 6000; i++)
    g_string_append_printf (digits, "%d%d%d%d\n", 1 + i % 4, 1 + i / 4 % 4, 1 + i / 16 % 4,
                            1 + i / 64 % 4);
  assert_reads_as_before (digits->str);
  assert_reads_as_before (
      "[0 0 0 0 0 0; 0 0 0 0 0 0; 0 0 0 0 0 0; 0 0 0 0 0 0; 0 0 0 0 0 0; 0 0 0 0 0 0]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/long-list/only-a-solution-passes-in-any-style",
                   test_only_a_solution_passes_in_any_style);
  g_test_add_func ("/long-list/a-solution-with-anything-amiss-does-not-pass",
                   test_a_solution_with_anything_amiss_does_not_pass);
  g_test_add_func ("/long-list/an-unfilled-array-is-a-wrong-board",
                   test_an_unfilled_array_is_a_wrong_board);
  g_test_add_func ("/long-list/small-boards-are-never-a-long-list",
                   test_small_boards_are_never_a_long_list);
  return g_test_run ();
}
