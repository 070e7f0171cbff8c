#include "lesson/nq-tours.h"
#include "model/learn/nq-learn-screen.h"
#include "model/nq-task.h"
#include "properties.h"
#include "support/wait.h"

static void
finish (NqPlayer *player)
{
  WAIT_UNTIL (!(nq_player_is_seeking (player) || nq_player_is_playing (player)));
}

static NqLearn *
open_learn (int size)
{
  NqLearn *learn = g_object_new (NQ_TYPE_LEARN, NULL);

  nq_learn_set_size (learn, size);
  return learn;
}

static void
test_properties_notify_only_on_change (void)
{
  g_autoptr (NqLearn) learn = open_learn (4);
  NqPlayer *player = nq_learn_get_player (learn);
  int n_steps = 0;
  int n_backs = 0;

  g_signal_connect_swapped (player, "notify::step", G_CALLBACK (count_notice), &n_steps);
  g_signal_connect_swapped (player, "notify::can-go-back", G_CALLBACK (count_notice), &n_backs);
  for (int i = 0; i < 8; i++)
    nq_player_forward (player);
  g_assert_cmpint (n_steps, ==, 8);
  g_assert_cmpint (n_backs, ==, 1);
  assert_says (learn, "sentence", "r + c = 3");
}

static void
test_playing_ends_at_the_last_step (void)
{
  g_autoptr (NqLearn) learn = open_learn (4);
  NqPlayer *player = nq_learn_get_player (learn);

  nq_player_set_on_show (player, TRUE);
  g_object_set (player, "speed", 1.0, NULL);
  nq_player_play (player);
  finish (player);
  WAIT_UNTIL (nq_player_get_overview (player) != NULL);
  assert_says (player, "place", "Step 94 of 94");
}

static void
test_a_stopped_seek_changes_nothing (void)
{
  g_autoptr (NqLearn) learn = open_learn (32);
  NqPlayer *player = nq_learn_get_player (learn);

  nq_player_forward (player);
  nq_player_forward (player);
  nq_player_seek_subtree_end (player);
  g_assert_true (nq_player_is_seeking (player));
  nq_player_stop (player);
  g_assert_cmpuint (nq_player_get_step (player)->number, ==, 2);

  nq_player_set_method (player, nq_teachings_find ("columns"));
  finish (player);
  assert_says (learn, "sentence", "queens[0] becomes 0");
}

static void
test_predict_follows_the_search_to_its_first_solution (void)
{
  /* A click on the queen who must come off counts as backing up. */
  static const NqSquare moves[] = { { 0, 0 }, { 1, 2 }, { 1, 2 }, { 1, 3 }, { 2, 1 }, { -1, -1 },
                                    { 1, 3 }, { 0, 0 }, { 0, 1 }, { 1, 3 }, { 2, 0 }, { 3, 2 } };
  g_autoptr (NqLearn) learn = open_learn (4);

  g_object_set (learn, "predicting", TRUE, NULL);
  nq_learn_guess (learn, (NqSquare){ 0, 1 });
  assert_says (nq_learn_get_predict (learn), "question", "another safe one first");
  nq_learn_guess (learn, NQ_NO_SQUARE);
  assert_says (nq_learn_get_predict (learn), "question", "Not yet");
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      nq_learn_guess (learn, moves[i]);
      assert_says (nq_learn_get_predict (learn), "question", "Right!");
    }
  assert_says (learn, "sentence", "solution 1");
}

static void
start_tour (NqLearn *learn, const char *name)
{
  nq_lesson_player_start_tour (nq_learn_get_lesson_player (learn), name);
  WAIT_UNTIL (nq_learn_get_mode (learn) == NQ_LEARN_IN_LESSON);
}

/* It fills columns and counts from 1, and its third queen is attacked. Only Learn keeps it. */
static void
watch_log (NqLearn *learn)
{
  static const NqPlacement placements[] = { { 1, 1 }, { 3, 2 }, { 2, 3 }, { 4, 2 }, { 2, 3 } };
  GArray *printed = g_array_new (FALSE, FALSE, sizeof (NqPlacement));
  g_autoptr (NqLog) log =
      nq_log_new (4, g_array_append_vals (printed, placements, G_N_ELEMENTS (placements)), FALSE,
                  &(NqJob){ 0 }, NULL);

  nq_learn_watch (learn, log);
}

static void
test_a_log_opens_where_it_goes_wrong (void)
{
  g_autoptr (NqLearn) learn = open_learn (8);
  NqPlayer *player = nq_learn_get_player (learn);
  NqBreakIt *break_it = nq_learn_get_break_it (learn);
  g_autoptr (NqScreen) screen = NULL;
  g_autofree char *arrow = NULL;

  nq_player_set_on_show (player, TRUE);
  nq_player_set_method (player, nq_teachings_find ("bits"));
  watch_log (learn);
  assert_says (learn, "sentence", "puts a queen on (2, 3), but the queen on (3, 2) attacks");
  g_assert_cmpint (nq_learn_choose_panes (learn, NQ_PANE_CODE | NQ_PANE_TREE), ==, NQ_PANE_TREE);
  g_assert_false (get_number (break_it, "can-seek-departure"));
  WAIT_UNTIL (nq_break_it_get_effect (break_it) != NULL);
  assert_says (break_it, "expected", "2 solutions");

  nq_learn_go_to_end (learn);
  finish (player);
  nq_break_it_seek_departure (break_it);
  finish (player);
  screen = nq_learn_make_screen (learn, NQ_PANE_TREE, NQ_LANGUAGE_C,
                                 &nq_learn_get_scene (learn)->annotations);
  g_assert_null (screen->program.method);
  assert_contains (screen->text, "puts a queen on (1, 2), but the queen on (2, 1) attacks");
  arrow = nq_annotation_format (&g_array_index (screen->annotations, NqAnnotation, 0));
  g_assert_cmpstr (arrow, ==, "arrow 2,1 1,2 red");

  nq_learn_set_size (learn, 5);
  assert_says (player, "method", "bits");
  watch_log (learn);
  nq_player_set_method (player, nq_teachings_find ("scan"));
  g_assert_cmpint (nq_learn_get_mode (learn), ==, NQ_LEARN_STEPPING);
}

static void
enter_mode (NqLearn *learn, NqLearnMode mode)
{
  if (mode == NQ_LEARN_IN_LESSON)
    start_tour (learn, "backtracking");
  else if (mode == NQ_LEARN_PREDICTING)
    nq_learn_predict (learn);
  else if (mode == NQ_LEARN_BROKEN)
    nq_learn_break (learn, NQ_BUG_NO_COLUMN_TEST);
  else if (mode == NQ_LEARN_COMPARING)
    nq_learn_compare (learn);
  else if (mode == NQ_LEARN_WATCHING)
    watch_log (learn);
  else
    nq_learn_show_cause (learn, NQ_CAUSE_STOPS_AT_FIRST);
}

static void
test_each_mode_leaves_every_other (void)
{
  for (NqLearnMode first = 0; first <= NQ_LEARN_WATCHING; first++)
    for (NqLearnMode next = 0; next <= NQ_LEARN_WATCHING; next++)
      {
        g_autoptr (NqLearn) learn = open_learn (4);
        NqPlayer *player = nq_learn_get_player (learn);

        enter_mode (learn, first);
        enter_mode (learn, next);
        g_assert_cmpint (nq_learn_get_mode (learn), ==, next);
        g_assert_cmpint (nq_player_get_step (player)->program.bug != NQ_BUG_NONE, ==,
                         next == NQ_LEARN_BROKEN);
        g_assert_cmpint (get_number (nq_learn_get_compare (learn), "working"), ==,
                         next == NQ_LEARN_COMPARING);

        /* The tour starts on a full board, and so does the step that shows this cause. */
        if (next == NQ_LEARN_PREDICTING)
          g_assert_cmpint (nq_position_count_queens (&nq_player_get_step (player)->board), ==, 0);
      }
}

static void
test_a_tour_can_be_left_at_any_screen (void)
{
  g_autoptr (NqLearn) learn = open_learn (5);
  NqLessonPlayer *lesson_player = nq_learn_get_lesson_player (learn);

  start_tour (learn, "arrays");
  g_assert_cmpint (nq_learn_get_size (learn), ==, 8);
  nq_learn_forward (learn);
  nq_learn_forward (learn);
  nq_learn_guess (learn, (NqSquare){ 0, 1 });
  assert_says (lesson_player, "remark", "r + c = 1");
  nq_learn_guess (learn, (NqSquare){ 0, 3 });
  assert_says (lesson_player, "remark", "Right!");
  nq_learn_forward (learn);
  assert_says (learn, "sentence", "rising diagonal");

  nq_lesson_player_go_to (lesson_player, 14);
  nq_learn_explore (learn);
  assert_says (learn, "sentence", "Row 2, column 1 is attacked");

  nq_learn_set_size (learn, 7);
  nq_learn_return_to_lesson (learn);
  assert_says (learn, "sentence", "To test");
  g_assert_cmpint (nq_learn_get_size (learn), ==, 4);
  WAIT_FOR_TASKS ();
}

static void
test_a_bug_leads_to_its_departure_and_can_be_fixed (void)
{
  g_autoptr (NqLearn) learn = open_learn (20);
  NqBreakIt *break_it = nq_learn_get_break_it (learn);
  NqPlayer *player = nq_learn_get_player (learn);
  gboolean can_seek;

  nq_learn_break (learn, NQ_BUG_NEGATIVE_INDEX);
  WAIT_UNTIL (nq_break_it_is_at_departure (break_it));
  g_assert_cmpint (nq_learn_get_size (learn), ==, 8);
  assert_says (learn, "sentence", "Here it goes wrong");
  assert_says (break_it, "expected", "92 boards");
  assert_says (break_it, "remark", "Python");

  nq_learn_back (learn);
  g_object_get (break_it, "can-seek-departure", &can_seek, NULL);
  g_assert_true (can_seek);
  nq_break_it_fix (break_it);
  g_assert_cmpint (nq_player_get_step (player)->program.bug, ==, NQ_BUG_NONE);
  g_assert_cmpuint (nq_player_get_step (player)->number, ==, 4);
}

static void
test_a_clicker_goes_through_every_tour_and_back (void)
{
  g_autoptr (NqLearn) learn = open_learn (4);
  NqLessonPlayer *lesson_player = nq_learn_get_lesson_player (learn);
  guint n_screens = 0;

  start_tour (learn, "backtracking");
  for (const char *const *name = nq_tour_names; *name != NULL; name++)
    {
      guint length;

      WAIT_UNTIL (g_str_equal (nq_lesson_player_get_lesson (lesson_player)->tour, *name));
      length = nq_lesson_player_get_lesson (lesson_player)->screens->len;
      for (guint i = 0; i < length; i++, n_screens++)
        {
          g_assert_cmpuint (nq_lesson_player_get_index (lesson_player), ==, i);
          if (nq_learn_is_asking (learn))
            nq_learn_forward (learn);
          g_assert_false (nq_learn_is_asking (learn));
          nq_learn_forward (learn);
        }
    }
  g_assert_false (nq_lesson_player_can_move (lesson_player, 1));

  /* Clicks that come while the tour before is being read are not lost. */
  for (; n_screens > 1; n_screens--)
    nq_learn_back (learn);
  WAIT_FOR_TASKS ();
  g_assert_cmpstr (nq_lesson_player_get_lesson (lesson_player)->tour, ==, "backtracking");
  g_assert_false (nq_lesson_player_can_move (lesson_player, -1));
  WAIT_FOR_TASKS ();
}

static void
test_the_sentence_points_out_the_step_of_a_cause (void)
{
  g_autoptr (NqLearn) learn = open_learn (4);
  g_autofree char *next = NULL;

  nq_learn_show_cause (learn, NQ_CAUSE_STOPS_AT_FIRST);
  assert_says (learn, "sentence", "Compare this step");
  nq_learn_forward (learn);
  g_object_get (learn, "sentence", &next, NULL);
  g_assert_null (strstr (next, "Compare"));
}

static void
test_a_log_that_reads_two_ways_names_the_way_it_is_shown (void)
{
  static const NqPlacement placements[] = { { 0, 0 }, { 2, 1 }, { 3, 1 },
                                            { 1, 0 }, { 2, 0 }, { 3, 0 } };
  GArray *printed = g_array_new (FALSE, FALSE, sizeof (NqPlacement));
  g_autoptr (NqLog) log =
      nq_log_new (4, g_array_append_vals (printed, placements, G_N_ELEMENTS (placements)), FALSE,
                  &(NqJob){ 0 }, NULL);
  g_autoptr (NqLearn) learn = open_learn (4);
  NqBreakIt *break_it = nq_learn_get_break_it (learn);
  g_autofree char *title = NULL;

  nq_learn_watch (learn, log);
  WAIT_UNTIL (nq_break_it_get_effect (break_it) != NULL);
  assert_says (break_it, "title", "If the program fills rows: The search first goes wrong at");

  watch_log (learn);
  nq_task_wait_for_all ();
  g_object_get (break_it, "title", &title, NULL);
  g_assert_cmpstr (title, ==, "The search first goes wrong at placement 3.");
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/learn-model/a-log-that-reads-two-ways-names-the-way-it-is-shown",
                   test_a_log_that_reads_two_ways_names_the_way_it_is_shown);
  g_test_add_func ("/learn-model/properties-notify-only-on-change",
                   test_properties_notify_only_on_change);
  g_test_add_func ("/learn-model/the-sentence-points-out-the-step-of-a-cause",
                   test_the_sentence_points_out_the_step_of_a_cause);
  g_test_add_func ("/learn-model/playing-ends-at-the-last-step",
                   test_playing_ends_at_the_last_step);
  g_test_add_func ("/learn-model/a-stopped-seek-changes-nothing",
                   test_a_stopped_seek_changes_nothing);
  g_test_add_func ("/learn-model/predict-follows-the-search-to-its-first-solution",
                   test_predict_follows_the_search_to_its_first_solution);
  g_test_add_func ("/learn-model/each-mode-leaves-every-other", test_each_mode_leaves_every_other);
  g_test_add_func ("/learn-model/a-tour-can-be-left-at-any-screen",
                   test_a_tour_can_be_left_at_any_screen);
  g_test_add_func ("/learn-model/a-bug-leads-to-its-departure-and-can-be-fixed",
                   test_a_bug_leads_to_its_departure_and_can_be_fixed);
  g_test_add_func ("/learn-model/a-clicker-goes-through-every-tour-and-back",
                   test_a_clicker_goes_through_every_tour_and_back);
  g_test_add_func ("/learn-model/a-log-opens-where-it-goes-wrong",
                   test_a_log_opens_where_it_goes_wrong);
  status = g_test_run ();
  WAIT_FOR_TASKS ();
  return status;
}
