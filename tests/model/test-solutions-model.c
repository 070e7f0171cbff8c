#include "model/nq-task.h"
#include "model/solutions/nq-captions.h"
#include "model/solutions/nq-slide-show.h"
#include "model/solutions/nq-square-filter.h"
#include "properties.h"
#include "support/oracle.h"
#include "support/wait.h"

static NqSolutions *
open_puzzle (NqPosition puzzle)
{
  NqSolutions *model = g_object_new (NQ_TYPE_SOLUTIONS, NULL);

  nq_solutions_set_puzzle (model, &puzzle);
  return model;
}

static void
finish_count (NqSolutions *model)
{
  WAIT_UNTIL (nq_counter_get_tally (nq_solutions_get_counter (model))->complete);
}

static void
assert_text (gpointer model, const char *property, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (model, property, &text, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
assert_caption (NqSolutions *model, const char *property, const char *expected)
{
  g_autoptr (NqCaptions) captions = g_object_new (NQ_TYPE_CAPTIONS, "solutions", model, NULL);

  assert_text (captions, property, expected);
}

static void
assert_board (NqSolutions *model, const NqSolution *expected)
{
  g_autofree char *answer = oracle_leetcode (expected);

  WAIT_UNTIL (nq_solution_list_get_selected_solution (nq_solutions_get_list (model)) != NULL);
  for (int row = 0; row < expected->rows; row++)
    g_assert_cmphex (nq_solutions_get_scene (model)->position.queens[row], ==,
                     1U << expected->columns[row]);
  assert_text (model, "answer", answer);
}

static void
assert_lists (NqSolutions *model, GArray *expected)
{
  NqSolutionList *list = nq_solutions_get_list (model);

  finish_count (model);
  WAIT_UNTIL (!nq_solution_list_is_growing (list));
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (list)), ==, expected->len);
  for (guint i = 0; i < expected->len; i++)
    {
      g_autoptr (NqSolutionItem) item = g_list_model_get_item (G_LIST_MODEL (list), i);

      WAIT_UNTIL (nq_solution_item_get_solution (item) != NULL);
      oracle_assert_same (nq_solution_item_get_solution (item),
                          &g_array_index (expected, NqSolution, i));
      assert_board (model, &g_array_index (expected, NqSolution, i));
      nq_solutions_move_by (model, 1);
    }
  g_assert_cmpuint (nq_solution_list_get_selected (list), ==, MAX (expected->len, 1));
  g_assert_cmpint (nq_solutions_is_empty (model), ==, expected->len == 0);
}

static void
test_the_list_follows_the_puzzle_and_the_filter (void)
{
  static const NqPosition positions[] = {
    { 9 }, { 3 }, { 1 }, { 8, .queens = { 8 }, .blocks = { 0, 1 } }, { 5, .queens = { 1, 2 } },
  };
  g_autoptr (NqSolutions) model = open_puzzle ((NqPosition){ 32 });

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    for (int fundamental = 0; fundamental < 2; fundamental++)
      {
        NqPuzzle puzzle = nq_puzzle_from_position (&positions[i]);
        g_autoptr (GArray) expected = oracle_solve (&puzzle, fundamental);

        g_object_set (model, "filter", fundamental, NULL);
        nq_solutions_set_puzzle (model, &positions[i]);
        assert_lists (model, expected);
      }
  assert_caption (model, "empty-reason", "Some of its queens attack each other.");
}

static void
test_an_image_is_selected_if_it_has_a_number (void)
{
  g_autoptr (NqSolutions) model = open_puzzle ((NqPosition){ 8 });
  NqSymmetryImages *images = nq_solutions_get_images (model);
  NqSolution first = oracle_parse ("0,4,7,5,2,6,1,3");
  NqSolution turned = oracle_transform (first, 1, FALSE);

  nq_symmetry_images_set_on_show (images, TRUE);
  finish_count (model);
  WAIT_UNTIL (nq_symmetry_images_get_numbers (images)[NQ_SYMMETRY_TURN_RIGHT] > 0);
  nq_solutions_choose_image (model, NQ_SYMMETRY_TURN_RIGHT);
  assert_board (model, &turned);
  oracle_assert_same (nq_solution_list_get_selected_solution (nq_solutions_get_list (model)),
                      &turned);

  g_object_set (model, "filter", NQ_FILTER_FUNDAMENTAL, NULL);
  assert_board (model, &first);
  WAIT_UNTIL (nq_solutions_get_number (model) == 1 &&
              nq_solution_list_get_selected_solution (nq_solutions_get_list (model)) != NULL);
  nq_solutions_choose_image (model, NQ_SYMMETRY_TURN_RIGHT);
  assert_board (model, &turned);
  assert_caption (model, "caption", "A turn or mirror image of solution 1");
}

static void
keep_solution (const NqSolution *solution, guint64 number, gpointer kept)
{
  *(NqSolution *) kept = *solution;
}

static void
test_a_use_waits_for_its_own_solution (void)
{
  g_autoptr (NqSolutions) model = open_puzzle ((NqPosition){ 8 });
  NqSolution second = oracle_parse ("0,5,7,2,6,3,1,4");
  NqSolution dropped = { 0 };
  NqSolution kept = { 0 };

  nq_solutions_use (model, keep_solution, &dropped, NULL);
  nq_solutions_move_by (model, 1);
  nq_solutions_use (model, keep_solution, &kept, NULL);
  WAIT_UNTIL (kept.rows > 0);
  oracle_assert_same (&kept, &second);
  g_assert_cmpint (dropped.rows, ==, 0);
}

static void
test_what_cannot_be_done_is_refused (void)
{
  g_autoptr (GString) refusals = g_string_new (NULL);
  g_autoptr (NqSolutions) model = open_puzzle ((NqPosition){ 8 });
  NqSolution kept = { 0 };

  g_signal_connect_swapped (model, "refused", G_CALLBACK (g_string_append), refusals);
  finish_count (model);
  nq_solutions_go_to_typed (model, "93");
  assert_contains (refusals->str, "from 1 to 92");

  nq_solutions_set_puzzle (model, &(NqPosition){ 2 });
  finish_count (model);
  nq_solutions_use (model, keep_solution, &kept, NULL);
  assert_contains (refusals->str, "There is no solution to use");
  assert_caption (model, "empty-title", "No Solution on a 2 × 2 Board");
}

static void
test_the_gallery_ends_the_slide_show (void)
{
  g_autoptr (NqSolutions) model = open_puzzle ((NqPosition){ 8 });
  g_autoptr (NqSlideShow) show = g_object_new (NQ_TYPE_SLIDE_SHOW, "solutions", model, NULL);

  nq_slide_show_toggle (show);
  g_assert_true (get_number (show, "running"));
  nq_solutions_set_view (model, "gallery");
  g_assert_false (get_number (show, "running"));
}

static void
test_a_presentation_names_what_is_on_show (void)
{
  g_autoptr (NqSolutions) model = open_puzzle ((NqPosition){ 8 });

  finish_count (model);
  nq_solutions_go_to (model, 3);
  assert_caption (model, "title", "Solution 3 of 92");
  nq_solutions_set_view (model, "gallery");
  assert_caption (model, "title", "92 solutions");
  g_object_set (model, "filter", NQ_FILTER_FUNDAMENTAL, NULL);
  finish_count (model);
  assert_caption (model, "title", "12 fundamental solutions");
}

static void
test_a_stopped_search_selects_its_last_solution (void)
{
  g_autoptr (NqSolutions) model = open_puzzle ((NqPosition){ 32 });

  nq_solutions_go_to_typed (model, "900000000000");
  nq_counter_stop (nq_solutions_get_counter (model));
  assert_text (nq_solutions_get_counter (model), "status", "Stopped");
  g_assert_cmpuint (nq_solution_list_get_selected (nq_solutions_get_list (model)), ==,
                    MAX (nq_counter_get_tally (nq_solutions_get_counter (model))->count, 1));
}

static gboolean
is_same (const NqSolution *a, NqSolution b)
{
  return memcmp (a->columns, b.columns, a->rows) == 0;
}

static GArray *
solve_plainly (const NqScope *scope)
{
  NqPuzzle puzzle = { scope->puzzle.size };
  GArray *solutions;

  for (int row = 0; row < puzzle.size; row++)
    {
      guint32 queens = scope->puzzle.queens[row];

      puzzle.allowed[row] = queens == 0 ? nq_full_row (puzzle.size) & ~scope->puzzle.blocks[row]
                            : nq_count_columns (queens) == 1 ? queens
                                                             : 0;
    }
  solutions = oracle_solve (&puzzle, scope->filter == NQ_FILTER_FUNDAMENTAL);
  for (guint i = solutions->len; i-- > 0 && scope->filter == NQ_FILTER_SYMMETRIC;)
    {
      const NqSolution *solution = &g_array_index (solutions, NqSolution, i);

      if (!is_same (solution, oracle_transform (*solution, 2, FALSE)))
        g_array_remove_index (solutions, i);
    }
  return solutions;
}

/* The place of @board in @list, or of any of its images if @by_class, or else the first. */
static guint
find_place (GArray *list, NqSolution board, gboolean by_class)
{
  for (guint i = 0; i < list->len && board.rows > 0; i++)
    for (int image = 0; image < (by_class ? 8 : 1); image++)
      if (is_same (&g_array_index (list, NqSolution, i),
                   oracle_transform (board, image % 4, image / 4)))
        return i;
  return 0;
}

static void
assert_scope (NqSolutions *model, const NqScope *scope, NqSolution board_before)
{
  g_autoptr (GArray) expected = solve_plainly (scope);
  g_autoptr (GArray) listed = NULL;
  guint place = find_place (expected, board_before, scope->filter == NQ_FILTER_FUNDAMENTAL);

  g_assert_cmpmem (nq_solutions_get_scope (model), sizeof *scope, scope, sizeof *scope);
  finish_count (model);
  listed = nq_catalog_fetch (nq_counter_get_catalog (nq_solutions_get_counter (model)),
                             NQ_RANGE_ALL, &(NqJob){ 0 }, NULL);
  oracle_assert_slice (listed, expected, 1, NQ_NO_LIMIT);
  if (expected->len == 0)
    return;
  WAIT_UNTIL (nq_solutions_get_number (model) > 0);
  g_assert_cmpuint (nq_solutions_get_number (model), ==, place + 1);
  assert_board (model, &g_array_index (expected, NqSolution, place));
}

/* Returns the scope that should follow. Half of the clicks are on a queen of the board on show. */
static NqScope
click_at_random (NqSolutions *model, NqSquareFilter *filter, GRand *rand)
{
  NqScope before = *nq_solutions_get_scope (model);
  NqScope after = before;
  int size = before.puzzle.size;
  int row = g_rand_int_range (rand, 0, size);
  int column = g_rand_boolean (rand) ? nq_solutions_get_board (model)->columns[row]
                                     : g_rand_int_range (rand, 0, size);
  gboolean is_primary = g_rand_boolean (rand);
  guint32 *own = is_primary ? after.puzzle.queens : after.puzzle.blocks;
  guint32 *other = is_primary ? after.puzzle.blocks : after.puzzle.queens;
  g_autoptr (GString) refusal = g_string_new (NULL);
  gulong handler =
      g_signal_connect_swapped (filter, "refused", G_CALLBACK (g_string_append), refusal);
  g_autoptr (GArray) left = NULL;

  own[row] ^= 1U << column;
  other[row] &= ~(1U << column);
  left = solve_plainly (&after);

  nq_square_filter_toggle (filter, (NqSquare){ row, column },
                           is_primary ? NQ_SQUARE_PINNED : NQ_SQUARE_BLOCKED,
                           NQ_COORDINATES_FROM_0);
  WAIT_UNTIL (!nq_square_filter_is_busy (filter));
  g_signal_handler_disconnect (filter, handler);
  g_assert_cmpint (refusal->len > 0, ==, left->len == 0);
  return left->len > 0 ? after : before;
}

static void
test_random_clicks_and_filters_agree_with_the_plain_solver (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  g_autoptr (NqSolutions) model = open_puzzle ((NqPosition){ 2 });
  g_autoptr (NqSquareFilter) filter = nq_square_filter_new (model);

  for (int round = 0; round < 40; round++)
    {
      nq_solutions_set_puzzle (model,
                               &(NqPosition){ round == 0 ? 1 : g_rand_int_range (rand, 4, 10) });
      assert_scope (model, nq_solutions_get_scope (model), (NqSolution){ 0 });
      for (int step = 0; step < 15 && !nq_solutions_is_empty (model); step++)
        {
          NqScope scope = *nq_solutions_get_scope (model);
          NqSolution board;

          nq_solutions_go_to (model, g_rand_int_range (rand, 1, 40));
          WAIT_UNTIL (nq_solution_list_get_selected_solution (nq_solutions_get_list (model)) !=
                      NULL);
          board = *nq_solutions_get_board (model);
          if (g_rand_int_range (rand, 0, 4) > 0)
            scope = click_at_random (model, filter, rand);
          else
            {
              scope.filter = g_rand_int_range (rand, 0, NQ_N_FILTERS);
              g_object_set (model, "filter", scope.filter, NULL);
            }
          assert_scope (model, &scope, board);
        }
    }
}

static void
test_quick_clicks_are_taken_in_order (void)
{
  static const NqSquare clicks[] = { { 0, 3 }, { 1, 3 }, { 1, 1 }, { 7, 7 }, { 9, 9 } };
  g_autoptr (NqSolutions) model = open_puzzle ((NqPosition){ 8 });
  g_autoptr (NqSquareFilter) filter = nq_square_filter_new (model);

  for (gsize i = 0; i < G_N_ELEMENTS (clicks); i++)
    nq_square_filter_toggle (filter, clicks[i], NQ_SQUARE_PINNED, NQ_COORDINATES_FROM_0);
  WAIT_UNTIL (!nq_square_filter_is_busy (filter));
  assert_scope (model, &(NqScope){ { 8, .queens = { 1 << 3, 1 << 1 } } }, (NqSolution){ 0 });
}

static void
test_a_move_waits_for_the_number_of_its_board (void)
{
  g_autoptr (GArray) all = oracle_solve_size (8);
  g_autoptr (NqSolutions) model = open_puzzle ((NqPosition){ 8 });

  nq_solutions_open (model, &(NqScope){ { 8 } }, &g_array_index (all, NqSolution, 49), 1);
  oracle_assert_same (nq_solutions_get_board (model), &g_array_index (all, NqSolution, 49));
  nq_solutions_move_by (model, 1);
  WAIT_UNTIL (nq_solutions_get_number (model) > 0);
  assert_board (model, &g_array_index (all, NqSolution, 50));
}

static void
test_random_goes_to_every_other_solution (void)
{
  g_autoptr (NqSolutions) model = open_puzzle ((NqPosition){ 5 });
  guint32 seen = 0;

  g_random_set_seed (1);
  finish_count (model);
  for (int i = 0; i < 200; i++)
    {
      guint64 before = nq_solutions_get_number (model);

      nq_solutions_go_to_random (model);
      g_assert_cmpuint (nq_solutions_get_number (model), !=, before);
      seen |= 1U << (nq_solutions_get_number (model) - 1);
    }
  g_assert_cmphex (seen, ==, (1U << oracle_totals[5]) - 1);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solutions-model/the-list-follows-the-puzzle-and-the-filter",
                   test_the_list_follows_the_puzzle_and_the_filter);
  g_test_add_func ("/solutions-model/an-image-is-selected-if-it-has-a-number",
                   test_an_image_is_selected_if_it_has_a_number);
  g_test_add_func ("/solutions-model/a-use-waits-for-its-own-solution",
                   test_a_use_waits_for_its_own_solution);
  g_test_add_func ("/solutions-model/what-cannot-be-done-is-refused",
                   test_what_cannot_be_done_is_refused);
  g_test_add_func ("/solutions-model/the-gallery-ends-the-slide-show",
                   test_the_gallery_ends_the_slide_show);
  g_test_add_func ("/solutions-model/a-presentation-names-what-is-on-show",
                   test_a_presentation_names_what_is_on_show);
  g_test_add_func ("/solutions-model/a-stopped-search-selects-its-last-solution",
                   test_a_stopped_search_selects_its_last_solution);

  g_test_add_func ("/solutions-model/random-clicks-and-filters-agree-with-the-plain-solver",
                   test_random_clicks_and_filters_agree_with_the_plain_solver);
  g_test_add_func ("/solutions-model/quick-clicks-are-taken-in-order",
                   test_quick_clicks_are_taken_in_order);
  g_test_add_func ("/solutions-model/a-move-waits-for-the-number-of-its-board",
                   test_a_move_waits_for_the_number_of_its_board);
  g_test_add_func ("/solutions-model/random-goes-to-every-other-solution",
                   test_random_goes_to_every_other_solution);
  status = g_test_run ();
  WAIT_FOR_TASKS ();
  return status;
}
