/* Each page has fewer controls and menu items than it had in 1.1, where the same functions counted
 * them. */
#include "support/controls.h"
#include "support/harness.h"

static void
assert_fewer (gpointer root, guint n_controls, int n_items)
{
  g_autoptr (GPtrArray) controls = NULL;

  harness_settle (root);
  controls = controls_list (root);
  g_assert_cmpuint (controls->len, >, 0);
  g_assert_cmpuint (controls->len, <, n_controls);
  g_assert_cmpint (controls_count_menu_items (root), <, n_items);
}

static void
test_each_page_is_calmer_than_in_1_1 (void)
{
  static const struct
  {
    const char *keys;
    guint n_controls;
    int n_items;
  } pages[] = {
    { "alt+1", 13, 19 }, { "ctrl+2", 8, 11 }, { "alt+2", 15, 38 }, /* with the offer of a tour */
    { "alt+3", 7, 10 },  { "alt+2", 13, 38 }, { "F9 shift+F9", 18, 38 },
  };
  NqWindow *window = harness_open (8);

  WAIT_FOR_TASKS ();
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      harness_keys (pages[i].keys);
      assert_fewer (nq_window_get_page (window), pages[i].n_controls, pages[i].n_items);
    }
  harness_paste_from_outside ("[[0,1,2,3],[1,3,0,2]]");
  WAIT_UNTIL (nq_window_get_page (window) == harness_find (window, "check"));
  assert_fewer (nq_window_get_page (window), 7, 1);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/calm/each-page-is-calmer-than-in-1.1", test_each_page_is_calmer_than_in_1_1);
  return g_test_run ();
}
