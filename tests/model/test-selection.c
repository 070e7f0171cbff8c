#include "model/nq-task.h"
#include "model/properties.h"
#include "model/solutions/nq-rows.h"
#include "model/solutions/nq-selection-text.h"
#include "model/solutions/nq-selection.h"
#include "support/oracle.h"
#include "support/wait.h"

typedef struct
{
  NqCounter *counter;
  NqSolutionList *list;
  NqSelection *selection;
} Fixture;

static void
count_size (Fixture *fixture, int size)
{
  nq_counter_start (fixture->counter,
                    &(NqQuery){ nq_puzzle_from_position (&(NqPosition){ size }) });
  WAIT_UNTIL (nq_counter_get_tally (fixture->counter)->complete);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->counter = g_object_new (NQ_TYPE_COUNTER, NULL);
  fixture->list = nq_solution_list_new (fixture->counter);
  fixture->selection = nq_selection_new (fixture->counter, fixture->list);
  count_size (fixture, 8);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->selection);
  g_assert_finalize_object (fixture->list);
  g_assert_finalize_object (fixture->counter);
  WAIT_FOR_TASKS ();
}

static char *
write_text (Fixture *fixture, NqFormat format, GError **error)
{
  g_autoptr (GArray) ranges = nq_selection_dup_ranges (fixture->selection);

  return nq_selection_write_text (nq_counter_get_catalog (fixture->counter), ranges, format,
                                  &(NqJob){ 0 }, error);
}

static void
assert_text (Fixture *fixture, NqFormat format, const char *expected)
{
  g_autofree char *text = write_text (fixture, format, NULL);

  g_assert_cmpstr (text, ==, expected);
}

/* @flags has an entry for each number from 0 to 93. */
static void
assert_selected (NqSelection *selection, const gboolean *flags)
{
  g_autoptr (GArray) ranges = nq_selection_dup_ranges (selection);
  guint64 count = 0;
  guint runs = 0;

  for (guint64 number = 1; number <= 93; number++)
    {
      g_assert_cmpint (nq_selection_contains (selection, number), ==, flags[number]);
      count += flags[number];
      if (flags[number] && !flags[number - 1])
        g_assert_cmpuint (g_array_index (ranges, NqRange, runs++).first, ==, number);
    }
  g_assert_cmpuint (ranges->len, ==, runs);
  g_assert_cmpuint (nq_selection_get_count (selection), ==, count);
}

static void
test_random_picks_match_an_array_of_flags (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) rand = oracle_rand ();
  gboolean flags[94] = { [1] = TRUE };
  int anchor = 1;

  for (int round = 0; round < 3000; round++)
    {
      int number = g_rand_int_range (rand, 1, 93);
      NqPick pick =
          g_rand_boolean (rand) ? NQ_PICK_TOGGLE : g_rand_int_range (rand, 0, NQ_PICK_PASS + 1);

      if (round % 50 == 49)
        {
          nq_selection_select_all (fixture->selection);
          for (int i = 1; i <= 92; i++)
            flags[i] = TRUE;
        }
      nq_selection_pick (fixture->selection, number, pick);

      if (pick == NQ_PICK_ONLY || pick == NQ_PICK_EXTEND)
        memset (flags, 0, sizeof flags);
      if (pick == NQ_PICK_ONLY || pick == NQ_PICK_TOGGLE)
        {
          anchor = number;
          flags[number] = !flags[number];
        }
      else if (pick != NQ_PICK_PASS)
        for (int i = MIN (anchor, number); i <= MAX (anchor, number); i++)
          flags[i] = TRUE;
      assert_selected (fixture->selection, flags);
      g_assert_cmpuint (nq_solution_list_get_selected (fixture->list), ==, number);
    }
}

static void
test_the_list_and_a_new_catalog_start_it_afresh (Fixture *fixture, gconstpointer data)
{
  nq_selection_pick (fixture->selection, 5, NQ_PICK_EXTEND);
  assert_says (fixture->selection, "summary", "5 selected");
  nq_solution_list_go_to (fixture->list, 40);
  assert_selected (fixture->selection, (gboolean[94]){ [40] = TRUE });

  nq_selection_pick (fixture->selection, 1, NQ_PICK_EXTEND);
  count_size (fixture, 6);
  assert_selected (fixture->selection, (gboolean[94]){ [1] = TRUE });

  count_size (fixture, 3);
  nq_selection_select_all (fixture->selection);
  nq_selection_move_rows (fixture->selection, 1, 5, NQ_PICK_EXTEND);
  assert_says (fixture->selection, "summary", "None selected");
  g_assert_false (get_number (fixture->selection, "has-any"));
}

static void
test_moves_by_rows_keep_their_column (Fixture *fixture, gconstpointer data)
{
  static const int moves[][3] = { { 3, -1, 3 },  { 3, 1, 13 },  { 25, -9, 5 },
                                  { 81, 5, 91 }, { 85, 1, 92 }, { 91, 1, 91 } };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      nq_selection_pick (fixture->selection, moves[i][0], NQ_PICK_ONLY);
      nq_selection_move_rows (fixture->selection, moves[i][1], 10, NQ_PICK_ONLY);
      g_assert_cmpuint (nq_selection_get_cursor (fixture->selection), ==, moves[i][2]);
    }
}

static void
test_one_is_a_board_and_several_are_a_list (Fixture *fixture, gconstpointer data)
{
  g_autofree char *all = oracle_leetcode_all (8);

  nq_selection_select_all (fixture->selection);
  assert_text (fixture, NQ_FORMAT_LEETCODE, g_strchomp (all));

  count_size (fixture, 4);
  nq_selection_pick (fixture->selection, 2, NQ_PICK_ONLY);
  assert_text (fixture, NQ_FORMAT_LEETCODE, "[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]");
  nq_selection_pick (fixture->selection, 1, NQ_PICK_TOGGLE);
  assert_text (fixture, NQ_FORMAT_GRID, ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..");
}

/* A board of 13 takes 210 bytes with its comma, so 19,047 fit in 4,000,000. */
static void
test_the_clipboard_has_a_limit (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  count_size (fixture, 13);
  nq_selection_pick (fixture->selection, 19047, NQ_PICK_EXTEND);
  text = write_text (fixture, NQ_FORMAT_LEETCODE, NULL);
  g_assert_cmpuint (strlen (text), ==, 19047 * 210 + 1);

  nq_selection_pick (fixture->selection, 19048, NQ_PICK_EXTEND);
  g_assert_null (write_text (fixture, NQ_FORMAT_LEETCODE, &error));
  assert_contains (error->message, "19048 solutions are over the clipboard’s 4 MB");
  g_clear_error (&error);

  nq_selection_select_all (fixture->selection);
  g_assert_null (write_text (fixture, NQ_FORMAT_GRID, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
}

static void
test_watched_boards_are_fetched (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GArray) expected = oracle_solve_size (10);

  count_size (fixture, 10);
  nq_solution_list_watch (fixture->list, (NqRange){ 300, 1000 });
  for (guint number = 300; number <= expected->len; number++)
    {
      WAIT_UNTIL (nq_solution_list_look_up (fixture->list, number) != NULL);
      oracle_assert_same (nq_solution_list_look_up (fixture->list, number),
                          &g_array_index (expected, NqSolution, number - 1));
    }
}

static void
test_numbers_pass_32_bits (Fixture *fixture, gconstpointer data)
{
  guint64 far = G_GUINT64_CONSTANT (1) << 32;

  nq_solution_list_select (fixture->list, far + 1);
  g_assert_cmpuint (nq_selection_get_cursor (fixture->selection), ==, far + 1);
  g_assert_false (nq_selection_contains (fixture->selection, 1));
  nq_selection_pick (fixture->selection, 90, NQ_PICK_EXTEND);
  assert_selected (fixture->selection, (gboolean[94]){ [90] = TRUE, [91] = TRUE, [92] = TRUE });
}

static void
test_a_cell_is_found_where_it_is_laid_out (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 2000; round++)
    {
      int size = g_rand_int_range (rand, 4, 21);
      NqGalleryRequest request = { size,
                                   oracle_totals[size],
                                   g_rand_boolean (rand),
                                   g_rand_int_range (rand, 300, 2000),
                                   g_rand_int_range (rand, 200, 1200),
                                   90,
                                   15,
                                   g_rand_boolean (rand) * g_rand_int_range (rand, 1, 500) };
      NqRows layout = nq_rows_for_gallery (&request);
      guint64 number = 1 + (guint64) (g_rand_double (rand) * (double) request.count);
      NqRect cell = nq_rows_get_cell (&layout, number);
      double top =
          nq_rows_reveal (&layout, number, g_rand_double (rand) * layout.height, request.height);
      NqRange in_view = nq_rows_get_range (&layout, top, request.height);

      g_assert_cmpuint (nq_rows_pick (&layout, (NqPoint){ cell.x + 1, cell.y + 1 }), ==, number);
      g_assert_true (cell.x >= 0 && cell.x + cell.width <= request.width);
      g_assert_true (cell.y >= top && cell.y + cell.height <= top + request.height);
      g_assert_true (number >= in_view.first && number < in_view.first + in_view.limit);
    }
}

static void
test_the_zoom_steps_between_its_limits (void)
{
  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    {
      NqGalleryRequest request = { size, 1000, TRUE, 1000, 600, 30, 15, 1 };
      int side = nq_rows_for_gallery (&request).side;

      g_assert_cmpint (nq_gallery_step_zoom (&request, side, -1), ==, 0);
      while ((request.zoom = nq_gallery_step_zoom (&request, side, 1)) != 0)
        {
          g_assert_cmpint (nq_rows_for_gallery (&request).side, >, side);
          g_assert_cmpint (nq_gallery_step_zoom (&request, request.zoom, -1), >, 0);
          side = request.zoom;
        }
      g_assert_true (side > 360 && side < 410);
    }
}

#define ADD(name, func) g_test_add ("/selection/" name, Fixture, NULL, set_up, func, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("random-picks-match-an-array-of-flags", test_random_picks_match_an_array_of_flags);
  ADD ("the-list-and-a-new-catalog-start-it-afresh",
       test_the_list_and_a_new_catalog_start_it_afresh);
  ADD ("moves-by-rows-keep-their-column", test_moves_by_rows_keep_their_column);
  ADD ("one-is-a-board-and-several-are-a-list", test_one_is_a_board_and_several_are_a_list);
  ADD ("the-clipboard-has-a-limit", test_the_clipboard_has_a_limit);
  ADD ("watched-boards-are-fetched", test_watched_boards_are_fetched);
  ADD ("numbers-pass-32-bits", test_numbers_pass_32_bits);
  g_test_add_func ("/gallery-layout/a-cell-is-found-where-it-is-laid-out",
                   test_a_cell_is_found_where_it_is_laid_out);
  g_test_add_func ("/gallery-layout/the-zoom-steps-between-its-limits",
                   test_the_zoom_steps_between_its_limits);
  return g_test_run ();
}
