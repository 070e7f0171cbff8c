#include "lesson/nq-lesson-file.h"
#include "lesson/nq-screen-words.h"
#include "support/oracle.h"
#include "support/scratch.h"
#include "teach/nq-teachings.h"
#include "trace/nq-bug.h"

#define HEAD "[Lesson]\nVersion=1\nTitle=T\n"
#define BOARD HEAD "[Screen one]\nSize=4\n"
#define STEP BOARD "Method=arrays\nStep=3\n"

static NqLesson *
try_to_read (const char *text, gssize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length >= 0 ? (gsize) length : strlen (text));

  return nq_lesson_read (bytes, "a.nqlesson", FALSE, &(NqJob){ 0 }, error);
}

static NqLesson *
read_text (const char *text, gssize length)
{
  g_autoptr (GError) error = NULL;
  NqLesson *lesson = try_to_read (text, length, &error);

  g_assert_no_error (error);
  return lesson;
}

static char *
load_version_1 (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data/released/1.2/version-1.nqlesson", NULL), &text, NULL,
      NULL));
  return text;
}

static void
assert_says (const NqLesson *lesson, guint index, const char *expected)
{
  const NqScreen *screen = nq_lesson_get_screen (lesson, index);
  g_autofree char *text = nq_screen_fill_in (screen, screen->text);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_version_1_opens_whole_and_saves_unchanged (void)
{
  g_autofree char *text = load_version_1 ();
  g_autoptr (NqLesson) lesson = read_text (text, -1);
  g_autofree char *written = nq_lesson_write (lesson, NULL);
  const NqScreen *board = nq_lesson_get_screen (lesson, 0);
  g_autofree char *objection = nq_screen_judge (board, (NqSquare){ 2, 1 });

  g_assert_cmpstr (written, ==, text);
  assert_says (
      lesson, 0,
      "Two queens; a block.\nClick a safe square of row 2, on this board of 5 {not a name}.");
  g_assert_cmpstr (g_array_index (board->annotations, NqAnnotation, 4).text, ==, "a;b");
  g_assert_cmpstr (objection, ==, "(2, 1) is attacked.");
  g_assert_null (nq_screen_judge (board, (NqSquare){ 2, 4 }));
  assert_says (lesson, 1, "To test (2, 1), read rising[3].");
  g_assert_true (
      nq_position_has_queen (&nq_lesson_get_screen (lesson, 2)->step->board, (NqSquare){ 1, 0 }));
  assert_says (lesson, 3, "h = 17");
  assert_says (lesson, 5, "Of 46656 boards, 4 are solutions.");
}

static void
test_any_editors_file_reads_alike (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  static const char *const endings[] = { "\n", "\r\n", "\r", " \t\n  " };
  g_autofree char *clean = load_version_1 ();

  for (gsize i = 0; i < G_N_ELEMENTS (encodings) * G_N_ELEMENTS (endings); i++)
    {
      g_autoptr (GString) text = g_string_new (clean);
      g_autoptr (NqLesson) lesson = NULL;
      g_autofree char *saved = NULL;
      g_autofree char *written = NULL;
      gsize length;

      g_string_replace (text, "\n", endings[i % G_N_ELEMENTS (endings)], 0);
      g_string_replace (text, "Size=", "Size = ", 0);
      g_string_replace (text, "0,0;1,2", "0, 0; 1, 2;", 0);
      g_string_prepend_unichar (text, 0xfeff);
      saved = g_convert (text->str, -1, encodings[i / G_N_ELEMENTS (endings)], "UTF-8", NULL,
                         &length, NULL);
      lesson = read_text (saved, (gssize) length);
      written = nq_lesson_write (lesson, NULL);
      g_assert_cmpstr (written, ==, clean);
    }
}

static void
test_typed_words_stay_as_typed (void)
{
  g_autoptr (NqLesson) lesson =
      read_text (BOARD "Text=\\frac{1}{2} <b>%s</b> a=b # C:\\temp {h}\\\n", -1);

  assert_says (lesson, 0, "\\frac{1}{2} <b>%s</b> a=b # C:\\temp {h}\\");
}

static void
test_a_bad_file_names_the_screen_and_the_key (void)
{
  static const char *const cases[][2] = {
    { "", "does not start with [Lesson]" },
    { "Q...\n", "does not start with [Lesson]" },
    { "[Lesson]\nVersion=2\nNew=1\n", "[Lesson] Version: This lesson needs a newer" },
    { "[Lesson]\nTitle=T\n", "[Lesson] Version: It is missing" },
    { "[Lesson]\nVersion=1 # note\n", "[Lesson] Version: It must be 1, not “1 # note”" },
    { HEAD "Author=A\n", "[Lesson] Author: There is no such key" },
    { HEAD "[Slide 1]\n", "[Slide 1]: A screen’s heading" },
    { HEAD "[Screen one]\nText=A\n", "[Screen one] Size: It is missing" },
    { HEAD "[Screen one]\nSize=33\n", "[Screen one] Size:" },
    { BOARD "[Screen one]\nSize=4\n", "[Screen one]: There are two" },
    { BOARD "Size=5\n", "[Screen one] Size: There are two" },
    { BOARD "[Screen two] # note\n", "[Screen two]: Line 6 must end at its heading" },
    { BOARD "[Screen two] # see [1]\n", "[Screen two]: Line 6 must end at its heading" },
    { BOARD "Text=A\nand more\n", "[Screen one]: Line 7" },
    { BOARD "Queen=0,0\n", "[Screen one] Queen: There is no such key" },
    { BOARD "Queens=0,4\n", "[Screen one] Queens:" },
    { BOARD "Queens=0,0\nBlocks=0,0\n", "[Screen one] Blocks: 0,0 has a queen" },
    { BOARD "Answers=a1\n", "[Screen one] Answers:" },
    { BOARD "Annotations=arrow 0,0\n", "[Screen one] Annotations:" },
    { BOARD "Step=1\n", "[Screen one] Step: It needs a Method" },
    { BOARD "Show=code\n", "[Screen one] Show: It needs a Method" },
    { BOARD "Bars=A: 1;B: many\n",
      "[Screen one] Bars: Each bar is a short name, a colon and a whole number, not “B: many”" },
    { BOARD "Method=magic\nStep=1\n", "[Screen one] Method: “magic” is none of scan" },
    { BOARD "Method=arrays\n", "[Screen one] Step: It is missing" },
    { BOARD "Method=arrays\nStep=95\n", "[Screen one] Step: This search ends at step 94" },
    { BOARD "Method=arrays\nStep=1000001\n", "[Screen one] Step:" },
    { BOARD "Method=bits\nBug=negative-index\nStep=1\n", "[Screen one] Bug:" },
    { STEP "Queens=0,0\n", "[Screen one] Queens: A screen has either" },
    { STEP "Seed=1\n", "[Screen one] Seed:" },
    { STEP "Cooling=0.5\n", "[Screen one] Cooling: It needs Method=annealing" },
    { STEP "Show=code\nAnswers=0,0\n", "[Screen one] Answers: A question must show" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (try_to_read (cases[i][0], -1, &error));
      g_assert_true (g_str_has_prefix (error->message, "a.nqlesson: "));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_the_limits_are_named (void)
{
  g_autoptr (GString) text = g_string_new (HEAD);
  g_autoptr (NqLesson) full = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *long_words = g_strnfill (4 << 20, 'a');

  for (int i = 0; i < 1000; i++)
    g_string_append_printf (text, "[Screen %d]\nSize=1\n", i);
  full = read_text (text->str, -1);
  g_assert_null (try_to_read (g_string_append (text, "[Screen last]\nSize=1\n")->str, -1, &error));
  assert_contains (error->message, "1,000 screens");
  g_clear_error (&error);
  g_assert_false (nq_lesson_insert (full, 0, nq_screen_new (1), &error));
  assert_contains (error->message, "1000 screens");
  g_clear_error (&error);

  g_assert_null (try_to_read (long_words, (4 << 20) + 1, &error));
  assert_contains (error->message, "4 MiB");
  g_clear_error (&error);
  g_free (full->title);
  full->title = g_steal_pointer (&long_words);
  g_assert_null (nq_lesson_write (full, &error));
  assert_contains (error->message, "4 MiB");
}

static char *
make_words (GRand *rand, int max_length)
{
  static const char *const pieces[] = { "a", " ", "\n", "\\", "n",  "s", ";", "#",
                                        "=", "[", "]",  "{",  "后", "é", "%", "\"" };
  GString *text = g_string_new (NULL);

  for (int left = g_rand_int_range (rand, 0, max_length + 1); left > 0; left--)
    g_string_append (text, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
  return g_string_free (text, FALSE);
}

static NqSquare
pick_square (GRand *rand, int size)
{
  int row = g_rand_int_range (rand, 0, size);

  return (NqSquare){ row, g_rand_int_range (rand, 0, size) };
}

static NqScreen *
make_step (GRand *rand, int size)
{
  g_auto (GStrv) methods = nq_teachings_list_names ();
  const NqTeaching *teaching =
      nq_teachings[g_rand_int_range (rand, 0, (int) g_strv_length (methods))];
  NqProgram program = g_rand_int_range (rand, 0, 4) == 0
                          ? nq_bug_get_program (g_rand_int_range (rand, 1, NQ_N_BUGS), size)
                          : nq_teaching_make_program (teaching, size);
  g_autoptr (NqTimeline) timeline = NULL;
  NqScreen *screen;

  if (nq_program_get_teaching (&program)->is_random)
    program.seed = g_rand_int (rand);
  timeline = nq_timeline_new (program);
  nq_timeline_seek (timeline, (NqGoal){ NQ_GOAL_STEP, g_rand_int_range (rand, 0, 200) },
                    &(NqJob){ 0 }, NULL);
  screen = nq_screen_new_for_step (timeline);
  screen->panes = NQ_PANE_BOARD | g_rand_int_range (rand, 0, 16);
  screen->language = g_rand_int_range (rand, 0, NQ_N_LANGUAGES);
  return screen;
}

static NqScreen *
make_screen (GRand *rand)
{
  int size = g_rand_int_range (rand, 1, NQ_MAX_SIZE + 1);
  NqScreen *screen = g_rand_boolean (rand) ? make_step (rand, size) : nq_screen_new (size);
  g_autofree NqAnnotations *annotations = g_new0 (NqAnnotations, 1);

  g_free (screen->text);
  screen->text = make_words (rand, 20);
  for (int left = g_rand_int_range (rand, 0, 12); left > 0; left--)
    {
      NqSquare square = pick_square (rand, size);
      NqAnnotation annotation = { g_rand_int_range (rand, 0, 5),
                                  g_rand_int_range (rand, 0, NQ_N_PENS), square,
                                  pick_square (rand, size) };
      g_autofree char *label = make_words (rand, 6);
      guint32 *masks = screen->program.method != NULL || left % 3 == 0 ? screen->answers
                       : (square.row + square.column) % 2 == 0         ? screen->board.queens
                                                                       : screen->board.blocks;

      masks[square.row] |= nq_bit (square.column);
      if (annotation.kind == NQ_ANNOTATION_LABEL ? nq_annotation_set_text (&annotation, label, NULL)
                                                 : !nq_square_equal (square, annotation.to))
        nq_annotations_toggle (annotations, annotation, NULL);
    }
  nq_screen_set_annotations (screen, annotations);
  return screen;
}

static void
assert_same_screen (const NqScreen *a, const NqScreen *b)
{
  g_assert_cmpstr (a->name, ==, b->name);
  g_assert_cmpstr (a->text, ==, b->text);
  g_assert_true (nq_program_equal (&a->program, &b->program));
  g_assert_cmpmem (&a->board, sizeof a->board, &b->board, sizeof b->board);
  g_assert_cmpmem (a->answers, sizeof a->answers, b->answers, sizeof b->answers);
  g_assert_cmpint (a->panes, ==, b->panes);
  g_assert_cmpint (a->language, ==, b->language);
  if (a->step != NULL)
    {
      g_assert_cmpuint (a->step->number, ==, b->step->number);
      g_assert_cmpmem (&a->step->board, sizeof (NqPosition), &b->step->board, sizeof (NqPosition));
    }
  g_assert_cmpuint (a->annotations->len, ==, b->annotations->len);
  for (guint i = 0; i < a->annotations->len; i++)
    {
      g_autofree char *one =
          nq_annotation_format (&g_array_index (a->annotations, NqAnnotation, i));
      g_autofree char *other =
          nq_annotation_format (&g_array_index (b->annotations, NqAnnotation, i));

      g_assert_cmpstr (one, ==, other);
    }
}

static void
test_random_lessons_reopen_as_they_were_saved (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 60; round++)
    {
      g_autofree char *title = make_words (rand, 8);
      g_autoptr (NqLesson) lesson = nq_lesson_new (title);
      g_autoptr (NqLesson) again = NULL;
      g_autofree char *text = NULL;

      for (int i = 0; i < round % 12; i++)
        g_assert_true (
            nq_lesson_insert (lesson, g_rand_int_range (rand, 0, i + 1), make_screen (rand), NULL));
      text = nq_lesson_write (lesson, NULL);
      again = read_text (text, -1);
      g_assert_cmpstr (again->title, ==, title);
      g_assert_cmpuint (again->screens->len, ==, round % 12);
      for (guint i = 0; i < lesson->screens->len; i++)
        assert_same_screen (nq_lesson_get_screen (lesson, i), nq_lesson_get_screen (again, i));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lesson-file/version-1-opens-whole-and-saves-unchanged",
                   test_version_1_opens_whole_and_saves_unchanged);
  g_test_add_func ("/lesson-file/any-editors-file-reads-alike", test_any_editors_file_reads_alike);
  g_test_add_func ("/lesson-file/typed-words-stay-as-typed", test_typed_words_stay_as_typed);
  g_test_add_func ("/lesson-file/a-bad-file-names-the-screen-and-the-key",
                   test_a_bad_file_names_the_screen_and_the_key);
  g_test_add_func ("/lesson-file/the-limits-are-named", test_the_limits_are_named);
  g_test_add_func ("/lesson-file/random-lessons-reopen-as-they-were-saved",
                   test_random_lessons_reopen_as_they_were_saved);
  return g_test_run ();
}
