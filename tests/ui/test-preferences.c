/* Preferences: its choices, and the boards that they show. */
#include "support/harness.h"
#include "ui/nq-settings.h"

static void
test_each_choice_changes_the_boards (void)
{
  NqWindow *window = harness_open (8);
  GtkWidget *preferences;

  harness_keys ("ctrl+comma");
  preferences = harness_wait_for_dialog ();
  harness_settle (preferences);
  g_assert_cmpint (gtk_widget_get_width (preferences), <=, 600);
  g_assert_cmpint (gtk_widget_get_height (preferences), <=, 500);

  harness_keys ("alt+w");
  WAIT_UNTIL (nq_settings_get_look ().style == NQ_STYLE_WOOD);
  harness_keys ("Tab space");
  WAIT_UNTIL (nq_settings_get_look ().style == NQ_STYLE_CONTRAST);
  harness_keys ("alt+1");
  WAIT_UNTIL (nq_settings_get_look ().coordinates == NQ_COORDINATES_FROM_1);
  harness_click (harness_find (preferences, "dark"));
  WAIT_UNTIL (nq_settings_get_look ().dark);
  g_assert_true (gtk_toggle_button_get_active (harness_find (preferences, "dark")));

  g_object_add_weak_pointer (G_OBJECT (preferences), (gpointer *) &preferences);
  harness_keys ("Escape");
  WAIT_UNTIL (preferences == NULL);
  harness_close (window);
}

static void
test_a_preview_changes_only_its_own_choice (void)
{
  NqWindow *window = harness_open (8);
  NqLook look;

  harness_activate (window, "app.board-style::wood");
  harness_activate (window, "app.color-scheme::dark");
  look = nq_settings_try_look ("coordinates", "algebraic", FALSE);
  g_assert_cmpint (look.coordinates, ==, NQ_COORDINATES_ALGEBRAIC);
  g_assert_cmpint (look.style, ==, NQ_STYLE_WOOD);
  g_assert_true (look.dark);
  g_assert_false (nq_settings_try_look ("color-scheme", "light", TRUE).dark);
  g_assert_false (nq_settings_try_look ("color-scheme", "system", FALSE).dark);
  g_assert_cmpint (nq_settings_get_look ().coordinates, ==, NQ_COORDINATES_FROM_0);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/preferences/each-choice-changes-the-boards",
                   test_each_choice_changes_the_boards);
  g_test_add_func ("/preferences/a-preview-changes-only-its-own-choice",
                   test_a_preview_changes_only_its_own_choice);
  return g_test_run ();
}
