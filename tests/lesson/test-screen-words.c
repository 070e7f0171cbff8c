#include "lesson/nq-screen-scene.h"
#include "lesson/nq-screen-words.h"
#include "lesson/nq-tours.h"

/* The textbook has 14 in a hundred. No tour says so, since a class is asked to guess it. */
static void
test_the_share_is_the_textbooks (void)
{
  g_autoptr (NqLesson) tour = nq_tour_read ("local-search", &(NqJob){ 0 }, NULL);
  g_autoptr (NqScreen) screen = nq_screen_copy (nq_lesson_get_screen (tour, 0));
  g_autofree char *text = NULL;

  g_free (screen->text);
  screen->text = g_strdup ("{share}");
  g_assert_true (nq_screen_find_figures (screen, &(NqJob){ 0 }, NULL));
  text = nq_screen_fill_in (screen, screen->text);
  g_assert_cmpstr (text, ==, "14");
}

static void
test_a_bar_is_as_long_as_its_number (void)
{
  static const struct
  {
    const char *bar;
    const char *amount; /* or NULL, if it is refused */
    float value;
  } cases[] = {
    { "a: 1724", "1724", 1724 },
    { "a:b : 1,724", "1724", 1724 },
    { "a: 16\u202f777\u202f216", "16777216", 1 << 24 },
    { "a: 1,67,77,216", "16777216", 1 << 24 },
    { "爬山法：14%", "14%", 14 },
    { "a: {boards} boards", "256 boards", 256 },
    { "a: 0", "0", 0 },
    { "a: 1.5" },
    { "a: 14 of 100" },
    { "a: 14/100" },
    { "a: -3" },
    { "a: 99999999999999999999" },
    { "a:" },
    { "14" },
  };
  g_autoptr (NqScreen) screen = nq_screen_new (4);
  NqSeries series;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpint (nq_screen_read_bar (screen, cases[i].bar, &series), ==,
                       cases[i].amount != NULL);
      if (cases[i].amount == NULL)
        continue;
      g_assert_cmpstr (series.amount, ==, cases[i].amount);
      g_assert_cmpfloat (series.values[0], ==, cases[i].value);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/screen-words/the-share-is-the-textbooks", test_the_share_is_the_textbooks);
  g_test_add_func ("/screen-words/a-bar-is-as-long-as-its-number",
                   test_a_bar_is_as_long_as_its_number);
  return g_test_run ();
}
