/* Every number in a tour, every answer, and what the words say of each picture, against the rules
 * of chess and a small solver that shares nothing with the program. */
#include "lesson/nq-screen-scene.h"
#include "lesson/nq-screen-words.h"
#include "lesson/nq-tours.h"
#include "support/annotations.h"
#include "support/contains.h"
#include "support/oracle.h"
#include "support/plain-board.h"
#include "teach/nq-listing.h"

/* A walk through a tour, which must stop at every screen. */
static struct
{
  NqLesson *tour;
  guint n_seen;
  const NqScreen *screen;
  const NqStep *step;
  Board board;
  NqScene scene;
  gboolean owes_answers;
} at;

static void
start (const char *name)
{
  g_autoptr (GError) error = NULL;

  at.tour = nq_tour_read (name, &(NqJob){ 0 }, &error);
  at.n_seen = 0;
  g_assert_no_error (error);
}

static void
finish (void)
{
  g_assert_false (at.owes_answers);
  g_assert_cmpuint (at.n_seen, ==, at.tour->screens->len);
  g_clear_pointer (&at.tour, nq_lesson_unref);
}

static char *
list_numbers (const char *text)
{
  g_autoptr (GRegex) number = g_regex_new ("-?\\d+(,\\d{3})*", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GString *list = g_string_new (NULL);

  for (g_regex_match (number, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *found = g_match_info_fetch (match, 0);

      g_string_append_printf (list, "%s ", found);
    }
  g_string_replace (list, ",", "", 0);
  return g_string_free (list, FALSE);
}

/* Goes on to a screen with this name and these queens, or with NULL a chart. Its words and bars
 * have just these numbers, apart from those of a formula in n. */
#define NEXT(name, queens, ...) next (name, queens, (const int[]){ 0, ##__VA_ARGS__, G_MININT })

static void
next (const char *name, const char *queens, const int *numbers)
{
  g_autoptr (GRegex) formula = g_regex_new ("2?n - [12]|diag[12]", 0, 0, NULL);
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autoptr (GString) words = NULL;
  g_autofree char *text = NULL;
  g_autofree char *plain = NULL;
  g_autofree char *actual = NULL;

  g_test_message ("Screen %s", name);
  g_assert_false (at.owes_answers);
  g_assert_cmpuint (at.n_seen, <, at.tour->screens->len);
  at.screen = nq_lesson_get_screen (at.tour, at.n_seen++);
  at.step = at.screen->step;
  at.owes_answers = nq_screen_is_question (at.screen);
  nq_screen_scene_fill (&at.scene, at.screen, (NqScreenView){ 0 });
  g_assert_cmpstr (at.screen->name, ==, name);
  g_assert_cmpint (at.scene.is_chart, ==, queens == NULL);

  at.board = parse (queens != NULL ? queens : "");
  g_assert_true (queens == NULL || at.scene.position.size == at.board.size);
  for (int row = 0; row < at.board.size; row++)
    g_assert_cmphex (at.scene.position.queens[row], ==,
                     queens[row] == '.' ? 0 : 1U << at.board.columns[row]);

  text = nq_screen_fill_in (at.screen, at.screen->text);
  words = g_string_new (text);
  for (int i = 0; at.screen->bars != NULL && i < at.scene.memory.chart.n_series; i++)
    g_string_append_printf (words, " %.0f", at.scene.memory.chart.series[i].values[0]);
  g_assert_null (strpbrk (text, "{}"));
  plain = g_regex_replace_literal (formula, words->str, -1, 0, "", 0, NULL);
  actual = list_numbers (plain);
  while (*++numbers != G_MININT)
    g_string_append_printf (expected, "%d ", *numbers);
  g_assert_cmpstr (actual, ==, expected->str);
}

#define FOR_EACH_SQUARE                                                                            \
  for (int r = 0, c = 0; r < at.board.size; c = (c + 1) % at.board.size, r += c == 0)

/* A click on the square r, c is right just where @condition holds. */
#define ANSWERS(condition) FOR_EACH_SQUARE check_answer ((NqSquare){ r, c }, condition)

static void
check_answer (NqSquare square, gboolean is_right)
{
  g_autofree char *objection = nq_screen_judge (at.screen, square);

  g_assert_cmpint (objection == NULL, ==, is_right);
  g_assert_true (is_right || strpbrk (objection, "{}") == NULL);
  at.owes_answers = FALSE;
}

static void
assert_says (const char *part)
{
  assert_contains (at.screen->text, part);
}

static void
assert_lit (const char *code)
{
  g_autoptr (GArray) lines = nq_listing_load (&at.step->program, at.screen->language);
  g_autoptr (GString) lit = g_string_new (NULL);

  g_assert_true (at.screen->panes & NQ_PANE_CODE);
  for (guint i = 0; i < lines->len; i++)
    if (nq_listing_line_runs (&g_array_index (lines, NqListingLine, i), at.step))
      g_string_append (lit, g_strstrip (g_array_index (lines, NqListingLine, i).code));
  assert_contains (lit->str, code);
}

/* With the root. */
static void
assert_tree (guint n_nodes)
{
  g_assert_true (at.screen->panes & NQ_PANE_TREE);
  g_assert_cmpuint (at.screen->tree->nodes->len, ==, n_nodes);
}

static void
assert_dead_row (int row)
{
  g_assert_cmpint (count_safe (at.board, row), ==, 0);
  g_assert_cmphex (at.scene.marks[NQ_MARK_CROSS][row] | at.scene.marks[NQ_MARK_REJECTED][row], ==,
                   (1U << at.board.size) - 1);
}

static void
assert_word (int index, const char *bits)
{
  NqGrid *grid = &at.scene.memory.grids[index];

  g_assert_cmpint (grid->is_hidden, ==, bits == NULL);
  for (int i = 0; bits != NULL && bits[i] != '\0'; i++)
    g_assert_cmpint (nq_memory_get_cell (&at.scene.memory, grid, 0, i)->text[0], ==, bits[i]);
}

static void
test_backtracking (void)
{
  Work all = search (parse ("........"), PLAIN);

  start ("backtracking");
  NEXT ("puzzle", "1302", 4, 4, 4);
  g_assert_cmpint (count_pairs (at.board), ==, 0);
  NEXT ("attacks", ".1..");
  NEXT ("ask-safe", "1...");
  ANSWERS (r > 0 && count_attacks (at.board, r, c) == 0);
  NEXT ("safe", "1...", count_all_safe (parse ("1..."), 1));
  NEXT ("one-a-row", "0203", 4 * 4 * 4 * 4);
  g_assert_cmpint (at.scene.n_links, ==, 2);
  NEXT ("first-queen", "0...");
  NEXT ("ask-second-queen", "0...", 1);
  ANSWERS (r == 1 && c == find_safe (at.board, 1, 0));
  NEXT ("test", "0...", 1, 2, 1, 2);
  assert_lit ("safe(r, c)");
  NEXT ("choose", "02..", 1, 2);
  assert_lit ("board[r][c] = true;solve(r + 1);");
  NEXT ("recurse", "02..", 2, 1);
  assert_lit ("board[r][c] = true;solve(r + 1);");
  NEXT ("dead-end", "02..", 2, 2);
  assert_dead_row (2);
  NEXT ("ask-undo", "02..");
  ANSWERS (r == 1 && c == at.board.columns[1]);
  NEXT ("undo", "0...", 1, 1, 2);
  assert_lit ("board[r][c] = false;");

  NEXT ("tree", "03..", 1, find_safe (parse ("0..."), 1, 3));
  assert_tree (4);
  NEXT ("deeper", "031.", 2, 3);
  assert_dead_row (3);
  assert_tree (5);
  NEXT ("ask-back-up", "031.");
  g_assert_cmpint (find_safe (parse ("03.."), 2, 2), ==, NONE);
  ANSWERS (r == 0 && c == 1);
  NEXT ("back-to-row-2", "03..", 2, 1, 2);
  g_assert_cmpint (at.step->calls[2].untried, ==, 0);
  NEXT ("back-to-row-1", "0...", 1, 3, 1);
  NEXT ("back-to-row-0", "....", 0, 0);
  g_assert_cmpint (search (parse ("0..."), PLAIN).solutions, ==, 0);
  assert_tree (2 + search (parse ("0..."), PLAIN).placements);
  NEXT ("new-branch", "1...", 3, 0, 1);
  assert_tree (6);
  NEXT ("solution", "1302", 1, 3, 0, 2);
  assert_tree (9);
  NEXT ("base-case", "1302");
  assert_lit ("if (r == n)");

  NEXT ("ruled-out", "0.......", 1, 1, 8 * 8 * 8 * 8 * 8 * 8);
  g_assert_cmpint (at.step->test.result, ==, NQ_TEST_ATTACKED);
  NEXT ("work", NULL, 8, (int) oracle_totals[8], 1 << 24, all.tests);
  finish ();
}

static void
test_arrays (void)
{
  int above = 0;

  for (int row = 0; row < 7; row++)
    above += 1 + (3 - (7 - row) >= 0) + (3 + (7 - row) < 8);

  start ("arrays");
  NEXT ("scanning", "0475261.", 7, 3, above);
  NEXT ("column", "....");
  NEXT ("ask-sum", "....", 3, 3);
  g_assert_cmphex (at.scene.marks[NQ_MARK_FRAME][2], ==, 1 << 1);
  ANSWERS (r + c == 3 && r != 2);
  NEXT ("rising", "....", 3);
  NEXT ("count-diagonals", "....", 0, 4, 2 * 4 - 1);
  assert_says ("2n - 1");
  FOR_EACH_SQUARE g_assert_cmpint (g_ascii_strtoll (at.scene.labels[r][c], NULL, 10), ==, r + c);
  NEXT ("ask-difference", "....", 1, 1);
  g_assert_cmphex (at.scene.marks[NQ_MARK_FRAME][2], ==, 1 << 1);
  ANSWERS (r - c == 1 && r != 2);
  NEXT ("falling", "....", 1);
  NEXT ("negative", "....", 0 - 3);
  FOR_EACH_SQUARE g_assert_cmpint (g_ascii_strtoll (at.scene.labels[r][c], NULL, 10), ==, r - c);
  NEXT ("shift", "....", 3, 3 + 0 - 3, 3 + 3 - 0);
  FOR_EACH_SQUARE g_assert_cmpint (g_ascii_strtoll (at.scene.labels[r][c], NULL, 10), ==,
                                   3 + r - c);
  NEXT ("flags", "....");
  assert_word (NQ_LINE_RISING, "FFFFFFF");
  NEXT ("declarations", "....");
  assert_lit (
      "columns = new boolean[n];rising = new boolean[2 * n - 1];falling = new boolean[2 * n - 1];");

  NEXT ("first-queen", "0...", 0, 0, 0, 0 + 0, 3 + 0 - 0);
  NEXT ("second-queen", "02..", 1, 2, 2, 1 + 2, 3 + 1 - 2);
  NEXT ("ask-flag", "02..", 3);
  assert_word (NQ_LINE_RISING, "TFFTFFF");
  ANSWERS (r + c == 3 && at.board.columns[r] != c);
  NEXT ("attacked", "02..", 2, 1, 3, 3);
  g_assert_cmpint (at.step->test.result, ==, NQ_TEST_ATTACKED);
  NEXT ("undo", "0...");
  g_assert_cmpint (at.step->kind, ==, NQ_STEP_REMOVE);
  NEXT ("test", "0...", 1, 3, 3, 1 + 3, 3 + 1 - 3);
  g_assert_cmpint (count_attacks (at.board, 1, 3), ==, 0);
  assert_lit ("if (columns[c]) continue;if (rising[r + c]) continue;if (falling[n - 1 + r - c])");
  NEXT ("three-reads", "0475261.", 7, 3, 3, above);
  finish ();
}

static void
test_bits (void)
{
  Work all = search (parse ("........"), PLAIN);

  start ("bits");
  NEXT ("one-at-a-time", "2.....");
  NEXT ("word", "......", 1, 2, 4, 0);
  assert_annotations (&at.scene,
                      "label 0,0 1;label 0,1 2;label 0,2 4;label 0,3 8;label 0,4 16;label 0,5 32");
  NEXT ("columns", "2.....", 0, 2, 2);
  assert_word (NQ_LINE_COLUMN, "001000");
  NEXT ("ask-rising", "2.....", 1);
  assert_word (NQ_LINE_RISING, NULL);
  ANSWERS (r == 1 && r + c == 0 + 2);
  NEXT ("rising", "2.....");
  assert_word (NQ_LINE_RISING, "010000");
  NEXT ("why-leftward", "2.....", 1 << 2, (1 << 2) >> 1);
  NEXT ("falling", "2.....");
  assert_word (NQ_LINE_FALLING, "000100");
  NEXT ("ask-free", "2.....", 1);
  assert_word (3, NULL);
  ANSWERS (r == 1 && c == find_safe (at.board, 1, 0));
  NEXT ("free", "2.....");
  assert_word (3, "100011");

  NEXT ("next-row", "20....", 1, 0, 2, count_safe (parse ("20...."), 2));
  NEXT ("negative", "20....", 1);
  assert_word (0, "000101");
  assert_word (1, "111010");
  assert_word (2, "000110");
  assert_word (3, NULL);
  NEXT ("ask-lowest-bit", "20....", 1, 2);
  assert_word (3, NULL);
  ANSWERS (r == 2 && c == find_safe (at.board, 2, 0));
  NEXT ("lowest-bit", "20....", 0);
  assert_word (3, "000100");
  NEXT ("code", "203...", 2, 3);
  assert_lit ("bit = free & -free");
  NEXT ("off-the-edge", "203...");
  assert_word (NQ_LINE_RISING, "001000"); /* the third queen's alone */
  NEXT ("dead-end", "20314.");
  g_assert_cmpint (count_safe (at.board, 5), ==, 0);
  assert_word (3, "000000");
  NEXT ("no-undo", "2031..", 4);
  g_assert_cmpint (at.step->kind, ==, NQ_STEP_REMOVE);
  NEXT ("work", NULL, 8, all.tests, all.placements);
  finish ();
}

/* The squares of the rows below that the queen of @row is the first to attack. */
static int
count_struck (const char *queens, int row)
{
  return count_all_safe (put (parse (queens), row, NONE), row + 1) -
         count_all_safe (parse (queens), row + 1);
}

static void
test_looking_ahead (void)
{
  Board empty = parse ("........");
  Board three = parse ("024.....");
  int plain = search (empty, PLAIN).placements;
  int forward = search (empty, FORWARD).placements;

  start ("looking-ahead");
  NEXT ("too-late", "02413.", 5);
  assert_dead_row (5);
  NEXT ("variable", ".2....", 1, 2);
  assert_says ("variable");
  NEXT ("constraint", ".2.4..");
  assert_says ("constraint");
  g_assert_cmpint (at.scene.n_links, ==, 1);
  NEXT ("domain", "......", 6);
  assert_says ("domain");
  NEXT ("cross-out", "0.....", 0, 0, count_struck ("0.....", 0));
  NEXT ("ask-next", "0.....", 1);
  ANSWERS (r == 1 && c == find_safe (at.board, 1, 0));
  NEXT ("shrink", "02....", 1, 2, count_struck ("02....", 1));
  NEXT ("ask-wipe-out", "024...", 3);
  g_assert_cmpint (count_safe (at.board, 3), ==, 1);
  assert_annotations (&at.scene, "ring 3,1");
  ANSWERS (r > 3 && count_attacks (at.board, r, c) == 0 &&
           count_safe (put (at.board, 3, 1), r) == 0);
  NEXT ("wipe-out", "0241..", 3, 1, 5, 4);
  assert_dead_row (5);
  NEXT ("give-back", "024...", count_struck ("0241..", 3));
  assert_annotations (&at.scene, "ring 4,1 green;ring 5,3 green");
  NEXT ("work", NULL, 8, plain, forward);

  NEXT ("ask-fewest", "024.....");
  ANSWERS (r > 2 && count_safe (three, r) == 1 && count_attacks (three, r, c) == 0);
  NEXT ("fewest", "024.....", 5);
  NEXT ("forced", "024713.6", 6, search (three, FEWEST).placements,
        search (three, FORWARD).placements);
  assert_dead_row (6);
  assert_annotations (&at.scene,
                      "shade 5,3 yellow;shade 7,6 yellow;shade 3,7 yellow;shade 4,1 yellow");
  g_assert_cmpint (search (three, PLAIN).solutions, ==, 0);
  NEXT ("less-work", NULL, plain, forward, search (empty, FEWEST).placements);
  finish ();
}

static void
assert_descends (int size)
{
  const NqDescent *descent = at.screen->descent;

  g_assert_cmpint (descent->size, ==, size);
  g_assert_cmpint (descent->attacked[0], >, 0);
  g_assert_cmpint (descent->attacked[descent->length - 1], ==, 0);
  g_assert_cmpint (descent->length, <, 100);
}

/* The start, its h of 17 and its best moves to 12 are in Russell and Norvig's textbook. */
static void
test_local_search (void)
{
  start ("local-search");
  NEXT ("start", "45634565");
  NEXT ("h", "45634565", 17);
  g_assert_cmpint (count_pairs (at.board), ==, 17);
  NEXT ("ask-best-move", "45634565");
  g_assert_cmpint (find_best (at.board), ==, 12);
  ANSWERS (count_pairs (put (at.board, r, c)) == 12);
  NEXT ("first-move", "45634065", 17, 12);
  assert_annotations (&at.scene, "arrow 5,5 5,0");
  NEXT ("three-more", "42637035", 3, count_pairs (parse ("42637035")));
  assert_annotations (&at.scene, "arrow 1,5 1,2;arrow 4,4 4,7;arrow 6,6 6,3");
  NEXT ("plateau", "42637035", count_pairs (parse ("42637035")));
  assert_says ("plateau");
  g_assert_cmpint (at.step->kind, ==, NQ_STEP_STUCK);
  g_assert_cmpint (find_best (at.board), ==, count_pairs (at.board));
  NEXT ("sideways", "42137035", 2, 1, find_best (parse ("42137035")));
  g_assert_cmpint (count_pairs (at.board), ==, count_pairs (parse ("42637035")));
  NEXT ("local-minimum", "72631405", count_pairs (parse ("72631405")));
  assert_says ("local minimum");
  g_assert_cmpint (find_best (at.board), >, count_pairs (at.board));
  NEXT ("restart", "25713064", 4); /* a move for each row that differs from the next screen */
  assert_says ("restart");
  g_assert_cmpint (count_pairs (at.board), ==, 0);
  NEXT ("guess", "45733674", 1000);

  /* The first step sets out, and the last reports the solution. */
  NEXT ("uphill", "05122747", count_pairs (parse ("05122744")), count_pairs (parse ("05122747")));
  assert_annotations (&at.scene, "arrow 7,4 7,7");
  g_assert_cmpint (at.step->counts.from, ==, 4);
  NEXT ("cooling", "50417263", 0, 395 - 2);
  g_assert_cmpuint (at.step->number, ==, 395);
  g_assert_cmpint (count_pairs (at.board), ==, 0);

  NEXT ("careful-start", "26175024");
  NEXT ("fewest-conflicts", "26175004");
  for (int column = 0; column < 8; column++)
    g_assert_cmpint (count_attacks (at.board, 6, column), >=, count_attacks (at.board, 6, 0));
  NEXT ("repaired", "26175304", 2);
  g_assert_cmpint (count_pairs (at.board), ==, 0);
  NEXT ("thousand", NULL, 1000);
  assert_descends (1000);
  NEXT ("million", NULL, 1000000);
  assert_descends (1000000);
  finish ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tours/backtracking-is-true", test_backtracking);
  g_test_add_func ("/tours/arrays-is-true", test_arrays);
  g_test_add_func ("/tours/bits-is-true", test_bits);
  g_test_add_func ("/tours/looking-ahead-is-true", test_looking_ahead);
  g_test_add_func ("/tours/local-search-is-true", test_local_search);
  return g_test_run ();
}
