#include "support/oracle.h"
#include "support/wait.h"

#include "lesson/nq-lesson-file.h"
#include "lesson/nq-screen-words.h"
#include "model/learn/nq-learn-screen.h"
#include "model/lesson/nq-editor.h"
#include "model/nq-task.h"
#include "teach/nq-teachings.h"

typedef struct
{
  NqDraft *draft;
  NqPen *pen;
  NqEditor *editor;
  NqLearn *learn;
  NqScene *board;
  char *refusal;
} Fixture;

static void
on_refused (Fixture *f, const char *why)
{
  g_free (f->refusal);
  f->refusal = g_strdup (why);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  g_autoptr (NqLesson) lesson = nq_lesson_new ("");

  *f = (Fixture){ g_object_new (NQ_TYPE_DRAFT, NULL), g_object_new (NQ_TYPE_PEN, NULL),
                  g_object_new (NQ_TYPE_EDITOR, NULL), g_object_new (NQ_TYPE_LEARN, NULL),
                  g_new0 (NqScene, 1) };
  nq_editor_follow (f->editor, f->draft, f->pen);
  g_signal_connect_swapped (f->editor, "refused", G_CALLBACK (on_refused), f);
  nq_draft_open (f->draft, lesson, TRUE);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->learn);
  g_object_unref (f->editor);
  g_object_unref (f->pen);
  g_object_unref (f->draft);
  g_free (f->board);
  g_free (f->refusal);
  nq_task_wait_for_all ();
}

static const NqScreen *
add_board (Fixture *f, NqPosition position)
{
  f->board->position = position;
  nq_pen_set_board (f->pen, f->board);
  nq_editor_add (f->editor, NULL);
  return nq_editor_get_screen (f->editor);
}

static const NqScreen *
add_from_learn (Fixture *f, NqPanes panes)
{
  nq_editor_add (f->editor,
                 nq_learn_make_screen (f->learn, panes, NQ_LANGUAGE_C, &f->board->annotations));
  return nq_editor_get_screen (f->editor);
}

static void
assert_file_has (Fixture *f, const char *lines)
{
  g_autofree char *text = nq_lesson_write (nq_draft_get_lesson (f->draft), NULL);

  if (strstr (text, lines) == NULL)
    g_assert_cmpstr (text, ==, lines);
}

static void
test_a_board_gets_a_fitting_sentence (Fixture *f, gconstpointer data)
{
  g_assert_true (g_str_has_prefix (add_board (f, (NqPosition){ 4 })->text, "Put a queen"));
  g_assert_true (
      g_str_has_prefix (add_board (f, (NqPosition){ 4, { 2, 8, 1, 4 } })->text, "A solution"));
  g_assert_nonnull (strstr (add_board (f, (NqPosition){ 4, { 2 } })->text, "3 more are needed"));
  g_assert_nonnull (strstr (add_board (f, (NqPosition){ 4, { 1, 2 } })->text, "diagonal"));
}

static void
test_a_wrong_board_keeps_its_faults (Fixture *f, gconstpointer data)
{
  f->board->marks[NQ_MARK_FAULT][1] = 3;
  f->board->marks[NQ_MARK_CROSS][0] = 2;
  add_board (f, (NqPosition){ 2, { 1 } });
  assert_file_has (f, "Annotations=cross 0,1 red;shade 1,0 red;shade 1,1 red");
}

static void
test_a_step_keeps_its_bug_and_parts (Fixture *f, gconstpointer data)
{
  g_autofree char *sentence = NULL;

  nq_learn_set_size (f->learn, 4);
  nq_learn_break (f->learn, NQ_BUG_NEGATIVE_INDEX);
  nq_task_wait_for_all ();
  g_object_get (f->learn, "sentence", &sentence, NULL);
  g_assert_cmpstr (add_from_learn (f, NQ_PANE_CODE | NQ_PANE_TREE)->text, ==, sentence);
  assert_file_has (f, "Bug=negative-index\n");
  assert_file_has (f, "Show=board;memory;code;tree");
  assert_file_has (f, "Language=c\n");
}

static void
test_predict_gives_a_question (Fixture *f, gconstpointer data)
{
  nq_learn_set_size (f->learn, 4);
  nq_learn_predict (f->learn);
  nq_learn_guess (f->learn, (NqSquare){ 0, 0 });
  add_from_learn (f, 0);
  assert_file_has (f, "Answers=1,2\n");
}

static void
test_what_cannot_be_added_is_explained (Fixture *f, gconstpointer data)
{
  nq_editor_add (f->editor, NULL);
  g_assert_nonnull (strstr (f->refusal, "one board or one step"));
  for (int i = 0; i <= NQ_MAX_SCREENS; i++)
    add_board (f, (NqPosition){ 1 });
  g_assert_nonnull (strstr (f->refusal, "at most 1"));
  g_assert_cmpuint (nq_editor_count_screens (f->editor), ==, 1000);
}

static void
test_typed_figures_are_found (Fixture *f, gconstpointer data)
{
  g_autofree char *words = NULL;

  add_board (f, (NqPosition){ 8 });
  nq_editor_set_words (f->editor, "{solutions} ways");
  WAIT_UNTIL (!nq_screen_needs_figures (nq_editor_get_screen (f->editor)));
  words =
      nq_screen_fill_in (nq_editor_get_screen (f->editor), nq_editor_get_screen (f->editor)->text);
  g_assert_cmpstr (words, ==, "92 ways");
}

static char *
spell_lesson (Fixture *f)
{
  GString *letters = g_string_new (NULL);

  for (guint i = 0; i < nq_editor_count_screens (f->editor); i++)
    g_string_append (letters, nq_lesson_get_screen (nq_draft_get_lesson (f->draft), i)->text);
  return g_string_free (letters, FALSE);
}

/* Each screen's words are one letter, so a string can be edited alongside. Returns FALSE if the
 * dice chose a change that changes nothing. */
static gboolean
edit_at_random (Fixture *f, GString *letters, GRand *rand)
{
  int dice = letters->len > 0 ? g_rand_int_range (rand, 0, 6) : 0;
  int index = g_rand_int_range (rand, 0, MAX ((int) letters->len, 1));
  int other = g_rand_int_range (rand, 0, MAX ((int) letters->len, 1));
  char fresh[2] = { (char) g_rand_int_range (rand, 'a', 'z') };
  char old = letters->str[index];
  NqScreen *screen;

  nq_editor_choose (f->editor, index);
  switch (dice)
    {
    case 0:
      screen = nq_screen_new (4);
      g_free (screen->text);
      screen->text = g_strdup (fresh);
      nq_editor_add (f->editor, screen);
      g_string_insert (letters, letters->len > 0 ? index + 1 : 0, fresh);
      return TRUE;
    case 1:
      nq_editor_duplicate (f->editor);
      g_string_insert_c (letters, index, old);
      return TRUE;
    case 2:
      nq_editor_delete (f->editor);
      g_string_erase (letters, index, 1);
      return TRUE;
    case 3:
      nq_editor_move_to (f->editor, other);
      g_string_insert_c (g_string_erase (letters, index, 1), other, old);
      return other != index;
    case 4:
      nq_editor_set_words (f->editor, "half typed");
      nq_editor_set_words (f->editor, fresh);
      letters->str[index] = *fresh;
      return TRUE;
    default:
      nq_editor_toggle_answer (f->editor, (NqSquare){ index % 4, other % 4 });
      return TRUE;
    }
}

static void
test_random_edits_undo_and_reopen (Fixture *f, gconstpointer data)
{
  g_autoptr (GRand) rand = oracle_rand ();
  g_autoptr (GString) letters = g_string_new (NULL);
  g_autoptr (GPtrArray) past = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (NqLesson) reopened = NULL;
  g_autoptr (GBytes) file = NULL;
  char *text;

  g_ptr_array_add (past, g_strdup (""));
  while (past->len < 300)
    if (edit_at_random (f, letters, rand))
      g_ptr_array_add (past, g_strdup (letters->str));

  text = nq_lesson_write (nq_draft_get_lesson (f->draft), NULL);
  file = g_bytes_new_take (text, strlen (text));
  reopened = nq_lesson_read (file, "random", FALSE, &(NqJob){ 0 }, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (reopened->screens->len, ==, letters->len);

  for (int i = 1 - (int) past->len; i < (int) past->len; i++)
    {
      g_autofree char *spelled = spell_lesson (f);

      g_assert_cmpstr (spelled, ==, past->pdata[ABS (i)]);
      g_assert_cmpint (nq_draft_is_modified (f->draft), ==, i != 0);
      if (i < 0)
        nq_editor_undo (f->editor);
      else if (i + 1 < (int) past->len)
        nq_editor_redo (f->editor);
    }
}

int
main (int argc, char **argv)
{
#define ADD(name, test) g_test_add ("/editor/" name, Fixture, NULL, set_up, test, tear_down)

  g_test_init (&argc, &argv, NULL);
  ADD ("a-board-gets-a-fitting-sentence", test_a_board_gets_a_fitting_sentence);
  ADD ("a-wrong-board-keeps-its-faults", test_a_wrong_board_keeps_its_faults);
  ADD ("a-step-keeps-its-bug-and-parts", test_a_step_keeps_its_bug_and_parts);
  ADD ("predict-gives-a-question", test_predict_gives_a_question);
  ADD ("what-cannot-be-added-is-explained", test_what_cannot_be_added_is_explained);
  ADD ("typed-figures-are-found", test_typed_figures_are_found);
  ADD ("random-edits-undo-and-reopen", test_random_edits_undo_and_reopen);
  return g_test_run ();
}
