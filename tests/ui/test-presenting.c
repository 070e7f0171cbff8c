/* A presentation: nothing shows while the pointer rests, and nothing is covered or moved when it
 * stirs. */
#include "support/controls.h"
#include "support/harness.h"

#define WRONG_ANSWER "[[0,1,2,3],[3,2,1,0],[1,3,0,2]]"

static gboolean
is_resting (NqWindow *window)
{
  return gtk_widget_has_css_class (GTK_WIDGET (window), "resting");
}

static void
present (NqWindow *window)
{
  harness_keys ("F5");
  WAIT_UNTIL (gtk_window_is_fullscreen (GTK_WINDOW (window)) &&
              gtk_widget_get_width (GTK_WIDGET (window)) >= 1900);
  harness_settle (window);
}

static graphene_rect_t
get_bounds (gpointer widget)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &bounds));
  return bounds;
}

static gboolean
is_chrome (GtkWidget *widget)
{
  return widget != NULL && (gtk_widget_has_css_class (widget, "chrome") ||
                            is_chrome (gtk_widget_get_parent (widget)));
}

/* Presents the page on show, stirs the pointer, and leaves again. */
static void
assert_presents_calmly (NqWindow *window)
{
  g_autoptr (GPtrArray) controls = NULL;
  g_autofree graphene_rect_t *before = NULL;

  present (window);
  g_assert_true (is_resting (window));
  controls = controls_list (window);
  before = g_new (graphene_rect_t, controls->len);
  for (guint i = 0; i < controls->len; i++)
    before[i] = get_bounds (controls->pdata[i]);

  harness_xdotool ("mousemove 4 400 mousemove 2 402");
  WAIT_UNTIL (!is_resting (window));
  harness_settle (window);
  for (guint i = 0; i < controls->len; i++)
    {
      GtkWidget *control = controls->pdata[i];
      graphene_rect_t bounds = get_bounds (control);
      graphene_point_t center;
      GtkWidget *hit;

      graphene_rect_get_center (&bounds, &center);
      hit = gtk_widget_pick (GTK_WIDGET (window), center.x, center.y, GTK_PICK_INSENSITIVE);
      g_assert_true (graphene_rect_equal (&bounds, &before[i]));
      g_assert_true (hit == control || gtk_widget_is_ancestor (hit, control));
      g_assert_true (is_chrome (control));
    }
  harness_activate (window, "win.leave-presentation");
  WAIT_UNTIL (!gtk_window_is_fullscreen (GTK_WINDOW (window)));
}

static void
test_no_control_is_covered_or_moved (void)
{
  static const char *const keys[] = { "alt+1", "ctrl+2", "alt+3", "alt+2 n" };
  static const char *const actions[] = {
    "learn.break::never-removed",  "learn.fix",     "learn.predict",
    "learn.method::hill-climbing", "learn.compare", "learn.tour::arrays"
  };
  NqWindow *window = harness_open (8);

  harness_xdotool ("mousemove 2 402");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      harness_keys (keys[i]);
      assert_presents_calmly (window);
    }
  harness_keys ("alt+1 ctrl+1");
  nq_page_set_size (nq_window_get_page (window), 3);
  assert_presents_calmly (window);
  harness_keys ("alt+2");
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      harness_activate (harness_find (window, "learn"), actions[i]);
      assert_presents_calmly (window);
    }
  harness_paste_from_outside ("n = 4\nplace 0,0\nplace 1,1\n");
  WAIT_UNTIL (harness_find_control (window, "Watch It") != NULL);
  assert_presents_calmly (window);
  harness_close (window);
}

static void
test_a_clicker_goes_through_the_wrong_boards (void)
{
  NqWindow *window = harness_open (8);
  GtkWidget *check = harness_find (window, "check");

  harness_paste_from_outside (WRONG_ANSWER);
  WAIT_UNTIL (nq_window_get_page (window) == NQ_PAGE (check));
  present (window);
  g_assert_false (gtk_widget_get_mapped (harness_find (check, "list")));
  WAIT_FOR_TEXT (harness_text (check, "caption"), "falling diagonal");
  harness_keys ("Page_Down");
  WAIT_FOR_TEXT (harness_text (check, "caption"), "rising diagonal");

  harness_keys ("Escape");
  WAIT_UNTIL (!gtk_window_is_fullscreen (GTK_WINDOW (window)));
  g_assert_true (nq_window_get_page (window) == NQ_PAGE (check));
  harness_close (window);
}

static void
test_a_narrow_window_gets_its_size_back (void)
{
  NqWindow *window = harness_open_learn ();

  gtk_window_set_default_size (GTK_WINDOW (window), 600, 500);
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window)) <= 600);
  present (window);
  harness_keys ("F5");
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window)) < 1900);
  harness_settle (window);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 600);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/presenting/no-control-is-covered-or-moved",
                   test_no_control_is_covered_or_moved);
  g_test_add_func ("/presenting/a-clicker-goes-through-the-wrong-boards",
                   test_a_clicker_goes_through_the_wrong_boards);
  g_test_add_func ("/presenting/a-narrow-window-gets-its-size-back",
                   test_a_narrow_window_gets_its_size_back);
  return g_test_run ();
}
