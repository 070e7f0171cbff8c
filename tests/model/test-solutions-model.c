#include "model/nq-solutions.h"
#include "model/nq-task.h"
#include "support/oracle.h"
#include "support/scratch.h"

#define TURN_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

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
  TURN_UNTIL (nq_counter_get_tally (nq_solutions_get_counter (model))->complete);
}

static void
assert_text (gpointer model, const char *property, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (model, property, &text, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
assert_board (NqSolutions *model, const NqSolution *expected)
{
  g_autofree char *answer = oracle_leetcode (expected);

  TURN_UNTIL (nq_solution_list_get_selected_solution (nq_solutions_get_list (model)) != NULL);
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
  TURN_UNTIL (!nq_solution_list_is_growing (list));
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (list)), ==, expected->len);
  for (guint i = 0; i < expected->len; i++)
    {
      g_autoptr (NqSolutionItem) item = g_list_model_get_item (G_LIST_MODEL (list), i);

      TURN_UNTIL (nq_solution_item_get_solution (item) != NULL);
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
    for (int distinct = 0; distinct < 2; distinct++)
      {
        NqPuzzle puzzle = nq_puzzle_from_position (&positions[i]);
        g_autoptr (GArray) expected = oracle_solve (&puzzle, distinct);

        nq_solutions_set_puzzle (model, &positions[i]);
        g_object_set (model, "distinct", distinct, NULL);
        assert_lists (model, expected);
      }
  assert_text (model, "empty-reason", "Some of its queens attack each other.");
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
  TURN_UNTIL (nq_symmetry_images_get_numbers (images)[NQ_SYMMETRY_TURN_RIGHT] > 0);
  nq_solutions_choose_image (model, NQ_SYMMETRY_TURN_RIGHT);
  assert_board (model, &turned);
  oracle_assert_same (nq_solution_list_get_selected_solution (nq_solutions_get_list (model)),
                      &turned);

  g_object_set (model, "distinct", TRUE, NULL);
  assert_board (model, &first);
  nq_solutions_choose_image (model, NQ_SYMMETRY_TURN_RIGHT);
  assert_board (model, &turned);
  assert_text (model, "caption", "A turn or mirror image of solution 1");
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
  TURN_UNTIL (kept.rows > 0);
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
  assert_text (model, "empty-title", "No Solution on a 2 × 2 Board");
}

static void
test_stopping_ends_the_slide_show_and_the_search (void)
{
  g_autoptr (NqSolutions) model = open_puzzle ((NqPosition){ 32 });

  nq_solutions_toggle_slide_show (model);
  nq_solutions_go_to_typed (model, "900000000000");
  g_assert_true (nq_solutions_stop (model));
  g_assert_false (nq_solutions_stop (model));
  assert_text (nq_solutions_get_counter (model), "status", "Stopped");
  g_assert_cmpuint (nq_solution_list_get_selected (nq_solutions_get_list (model)), ==,
                    MAX (nq_counter_get_tally (nq_solutions_get_counter (model))->count, 1));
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
  g_test_add_func ("/solutions-model/stopping-ends-the-slide-show-and-the-search",
                   test_stopping_ends_the_slide_show_and_the_search);

  status = g_test_run ();
  nq_task_wait_for_all ();
  return status;
}
