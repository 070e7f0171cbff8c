#include "model/nq-task.h"
#include "model/solutions/nq-answer-request.h"
#include "support/oracle.h"
#include "support/scratch.h"
#include "support/wait.h"

static NqSolutions *
list_solutions (NqPosition puzzle, NqFilter filter)
{
  NqSolutions *model = g_object_new (NQ_TYPE_SOLUTIONS, NULL);

  nq_solutions_set_scope (model, &(NqScope){ puzzle, filter });
  return model;
}

static void
assert_stage (const NqAnswerRequest *request, NqAnswerStage stage, const char *part)
{
  g_autofree char *words = nq_answer_request_describe (request);

  g_assert_cmpint (request->stage, ==, stage);
  assert_contains (words, part);
}

static void
run (NqAnswerRequest *request)
{
  g_autoptr (GError) error = NULL;

  nq_answer_request_run (request, &(NqJob){ 0 }, &error);
  g_assert_no_error (error);
}

static void
test_a_copy_says_how_many_and_of_what (void)
{
  static const struct
  {
    NqPosition puzzle;
    NqFilter filter;
    const char *words;
  } cases[] = {
    { { 1 }, NQ_FILTER_ALL, "The whole answer is copied: 1 solution" },
    { { 3 }, NQ_FILTER_ALL, "The whole answer is copied: 0 solutions" },
    { { 8 }, NQ_FILTER_ALL, "The whole answer is copied: 92 solutions" },
    { { 8 }, NQ_FILTER_FUNDAMENTAL, "12 fundamental solutions copied, not the whole answer" },
    { { 8 }, NQ_FILTER_SYMMETRIC, "4 symmetric solutions copied, not the whole answer" },
    { { 8, .queens = { 1 } }, NQ_FILTER_ALL, "4 matching solutions copied, not the whole answer" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NqSolutions) model = list_solutions (cases[i].puzzle, cases[i].filter);
      g_autoptr (NqAnswerRequest) listed = nq_answer_request_new_copy (model, FALSE);
      g_autoptr (NqAnswerRequest) whole = nq_answer_request_new_copy (model, TRUE);
      g_autofree char *expected = oracle_leetcode_all (cases[i].puzzle.size);

      run (listed);
      assert_stage (listed, NQ_ANSWER_GATHERED, cases[i].words);
      run (whole);
      g_assert_cmpstr (whole->text, ==, expected);
    }
}

static void
test_a_copy_may_be_too_large (void)
{
  g_autoptr (NqSolutions) model = list_solutions ((NqPosition){ 14 }, NQ_FILTER_FUNDAMENTAL);
  g_autoptr (NqAnswerRequest) early = nq_answer_request_new_copy (model, TRUE);
  g_autoptr (NqAnswerRequest) late = NULL;

  /* Whether this is known at once depends on how far the count has come. */
  if (early->stage == NQ_ANSWER_GATHERING)
    run (early);
  assert_stage (early, NQ_ANSWER_TOO_LARGE, "The answer is over 4 MB");

  WAIT_UNTIL (nq_counter_get_tally (nq_solutions_get_counter (model))->complete);
  late = nq_answer_request_new_copy (model, FALSE);
  assert_stage (late, NQ_ANSWER_TOO_LARGE, "This list is over 4 MB");
}

static void
test_a_small_file_is_saved_with_no_question (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqSolutions) model =
      list_solutions ((NqPosition){ 4, .queens = { 2 } }, NQ_FILTER_ALL);
  g_autoptr (NqAnswerRequest) request = nq_answer_request_new_save (model, FALSE);
  g_autofree char *name = nq_answer_request_suggest_name (request);

  run (request);
  assert_stage (request, NQ_ANSWER_CHOOSING, "Save This List (32");
  g_assert_cmpstr (name, ==, "queens-4-pin-r0c1-solutions.json");

  /* The request keeps its list, whatever happens while the user chooses. */
  nq_solutions_set_puzzle (model, &(NqPosition){ 5 });
  nq_answer_request_set_path (request, scratch_path (scratch, "a.json"));
  run (request);
  assert_stage (request, NQ_ANSWER_SAVED, "Saved “a.json”");
  g_assert_cmpstr (scratch_read (scratch, "a.json"), ==,
                   "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]\n");
}

static void
test_a_large_file_is_asked_about (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqSolutions) model =
      list_solutions ((NqPosition){ 15, .queens = { 1 } }, NQ_FILTER_ALL);
  g_autoptr (NqAnswerRequest) request = nq_answer_request_new_save (model, TRUE);
  g_autofree char *name = nq_answer_request_suggest_name (request);

  run (request);
  assert_stage (request, NQ_ANSWER_CONFIRMING, "The whole answer takes about");
  nq_answer_request_confirm (request);
  assert_stage (request, NQ_ANSWER_CHOOSING, "Save All Solutions (about");
  g_assert_cmpstr (name, ==, "queens-15-solutions.json");

  nq_answer_request_set_path (request, scratch_path (scratch, "absent/a.json"));
  g_assert_false (nq_answer_request_run (request, &(NqJob){ 0 }, NULL));
  g_assert_cmpint (request->stage, ==, NQ_ANSWER_SAVING);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/answer-request/a-copy-says-how-many-and-of-what",
                   test_a_copy_says_how_many_and_of_what);
  g_test_add_func ("/answer-request/a-copy-may-be-too-large", test_a_copy_may_be_too_large);
  g_test_add_func ("/answer-request/a-small-file-is-saved-with-no-question",
                   test_a_small_file_is_saved_with_no_question);
  g_test_add_func ("/answer-request/a-large-file-is-asked-about", test_a_large_file_is_asked_about);
  status = g_test_run ();
  WAIT_FOR_TASKS ();
  return status;
}
