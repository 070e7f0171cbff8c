/* Preferences: its choices, and the boards that they show. */
#include "support/harness.h"
#include "ui/nq-compat.h"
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

/* A colour that the style sheet names wrongly gives no warning. These are GNOME's Blue 3, and the
 * white that libadwaita puts on an error's red. */
static void
test_the_style_sheet_finds_its_colours (void)
{
  static const char *const cases[][3] = { { "swatch", "blue", "rgb(53,132,228)" },
                                          { "bug-banner", NULL, "rgb(255,255,255)" } };
  NqWindow *window = harness_open (8);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GtkWidget) label = g_object_ref_sink (gtk_label_new (NULL));
      g_autofree char *text = NULL;
      GdkRGBA color;

      gtk_widget_set_css_classes (label, (const char *[]){ cases[i][0], cases[i][1], NULL });
      color = nq_compat_get_color (label);
      text = gdk_rgba_to_string (&color);
      g_assert_cmpstr (text, ==, cases[i][2]);
    }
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
  g_test_add_func ("/preferences/the-style-sheet-finds-its-colours",
                   test_the_style_sheet_finds_its_colours);
  return g_test_run ();
}
