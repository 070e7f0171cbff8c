#include "export/nq-export.h"
#include "export/nq-subjects.h"
#include "support/harness.h"
#include "support/oracle.h"
#include "support/picture.h"
#include "support/scratch.h"
#include "ui/export/nq-export-dialog.h"
#include "ui/export/nq-export-job.h"
#include "ui/export/nq-image-provider.h"
#include "ui/nq-board-view.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"

static GtkWidget *
open_dialog (const char *summary)
{
  GtkWidget *dialog;

  harness_keys ("ctrl+e");
  dialog = harness_wait_for_dialog ();
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), summary);
  return dialog;
}

static char *
list_names (GtkWidget *dialog, const char *id)
{
  g_autoptr (GListModel) list = NULL;
  GString *names = g_string_new (NULL);

  g_object_get (harness_find (dialog, id), "model", &list, NULL);
  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? "|" : "",
                            gtk_string_list_get_string (GTK_STRING_LIST (list), i));
  return g_string_free (names, FALSE);
}

/* The first entry that starts with @name. */
static void
choose (GtkWidget *dialog, const char *id, const char *name)
{
  g_autofree char *joined = list_names (dialog, id);
  g_auto (GStrv) names = g_strsplit (joined, "|", -1);
  guint place = 0;

  while (names[place] != NULL && !g_str_has_prefix (names[place], name))
    place++;
  g_assert_nonnull (names[place]);
  g_object_set (harness_find (dialog, id), "selected", place, NULL);
}

static void
test_the_file_is_its_preview (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqSolution second = oracle_parse ("2,0,3,1");
  NqWindow *window = harness_open (4);
  g_autoptr (Picture) preview = NULL;
  g_autoptr (Picture) saved = NULL;
  GtkWidget *dialog;

  harness_activate (window, "app.color-scheme::dark");
  harness_activate (window, "app.board-style::print");
  harness_keys ("Right");
  dialog = open_dialog ("1 file, 800 × 800 pixels");
  harness_press (dialog, "More Options");
  harness_click (harness_find (dialog, "captions"));
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "800 × 880");
  gdk_texture_save_to_png (
      GDK_TEXTURE (gtk_picture_get_paintable (harness_find (dialog, "picture"))),
      scratch_path (scratch, "preview.png"));

  harness_press (dialog, "Save…");
  harness_choose_file (scratch_path (scratch, "皇后 &<%"));
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Saved “皇后 &<%”");
  scratch_expect (scratch, "mv '皇后 &<%' saved.png", "");
  preview = picture_load (scratch_path (scratch, "preview.png"), 0, 800);
  saved = picture_load (scratch_path (scratch, "saved.png"), 0, 800);
  g_assert_cmpfloat (picture_compare (preview, saved), ==, 0);
  picture_assert_queens (saved, 1, 1, 0, &second);

  /* The caption is remembered. */
  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  open_dialog ("800 × 880");
  harness_keys ("Escape");
  harness_close (window);
}

static void
test_bad_ranges_are_explained_at_once (void)
{
  NqWindow *window = harness_open (12);
  GtkWidget *dialog = open_dialog ("1 file");

  adw_combo_row_set_selected (harness_find (dialog, "scope"), 2);
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "10000");
  g_assert_false (gtk_widget_get_sensitive (harness_find (dialog, "confirm")));
  choose (dialog, "format", "Handout");
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "Solutions 1 to 120");
  adw_combo_row_set_selected (harness_find (dialog, "scope"), 2);
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "1184 pages");

  adw_combo_row_set_selected (harness_find (dialog, "scope"), 1);
  gtk_editable_set_text (harness_find (dialog, "first"), "20000");
  assert_contains (harness_text (dialog, "summary"), "20000 or more");
  gtk_editable_set_text (harness_find (dialog, "last"), "20001");
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "from 1 to 14200");
  harness_close (window);
}

static void
test_a_batch_asks_before_it_replaces (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (4);
  g_autoptr (NqSubject) subject = nq_page_dup_subject (nq_window_get_page (window));
  NqExportOptions options = nq_export_options_new ();

  subject->range = NQ_RANGE_ALL;
  options.type = NQ_FILE_SVG;
  scratch_write (scratch, "queens-4-solutions-02.svg", "old");
  nq_export_job_save_batch (GTK_WIDGET (window), subject, &options, scratch->folder);
  harness_answer (window, "Cancel");
  scratch_expect (scratch, "ls -A; cat *", "queens-4-solutions-02.svg\nold");

  nq_export_job_save_batch (GTK_WIDGET (window), subject, &options, scratch->folder);
  harness_answer (window, "Replace");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Saved 2 files");
  assert_contains (scratch_read (scratch, "queens-4-solutions-02.svg"), "Solution 2");

  nq_export_job_save (GTK_WIDGET (window), subject, &options, scratch_path (scratch, "a.bmp"),
                      NULL);
  WAIT_FOR_TEXT (nq_toast_get_text (window), "must end in");
  harness_close (window);
}

static void
test_the_image_goes_to_the_clipboard (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *line = g_strdup_printf ("xclip -o -selection clipboard -t image/png >%s",
                                           scratch_path (scratch, "a.png"));
  NqSolution last = oracle_parse ("7,3,0,2,5,1,6,4");
  NqWindow *window = harness_open (8);
  g_autoptr (Picture) picture = NULL;

  harness_activate (window, "app.board-style::print");
  harness_keys ("End ctrl+shift+c");
  g_free (harness_run (line));
  picture = picture_load (scratch_path (scratch, "a.png"), 0, 800);
  picture_assert_queens (picture, 1, 1, 0, &last);
  harness_close (window);
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *files, double x, double y, gpointer path)
{
  *(char **) path = g_file_get_path (((GSList *) g_value_get_boxed (files))->data);
  return TRUE;
}

static void
test_the_board_drags_out_as_a_file (void)
{
  NqSolution first = oracle_parse ("1,3,0,2");
  NqWindow *window = harness_open (4);
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_autoptr (Picture) picture = NULL;
  g_autofree char *path = NULL;

  harness_activate (window, "app.board-style::print");
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), &path);
  gtk_widget_add_controller (harness_find (window, "sidebar"), GTK_EVENT_CONTROLLER (target));
  harness_point (harness_find (window, "board"), 200, 200);
  harness_drag_to (harness_find (window, "sidebar"), 50, 200);
  WAIT_UNTIL (path != NULL && g_file_test (path, G_FILE_TEST_EXISTS));

  assert_contains (path, "/queens-4-solution-1-");
  picture = picture_load (path, 0, 800);
  picture_assert_queens (picture, 1, 1, 0, &first);
  harness_close (window);
}

static void
test_a_drag_can_start_before_the_board_is_redrawn (void)
{
  NqWindow *window = harness_open (4);
  g_autoptr (GListModel) controllers =
      gtk_widget_observe_controllers (harness_find (window, "squares"));
  g_autoptr (GdkContentProvider) content = NULL;

  harness_settle (window);
  gtk_widget_queue_draw (harness_find (window, "board"));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DRAG_SOURCE (controller))
        g_signal_emit_by_name (controller, "prepare", 10.0, 10.0, &content);
    }
  g_assert_nonnull (content);
  g_clear_object (&controllers);
  harness_close (window);
}

/* The path that another program gets, by which time the file must be there. */
static char *
fetch_dragged_file (const NqSubject *subject)
{
  g_autoptr (GdkContentProvider) provider = nq_image_provider_new (subject, TRUE);
  g_autoptr (GdkContentFormats) formats = gdk_content_provider_ref_formats (provider);
  g_autofree char *uri = NULL;
  char *path;

  g_assert_true (gdk_content_formats_contain_gtype (formats, G_TYPE_FILE));
  g_assert_true (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST));
  gdk_clipboard_set_content (gdk_display_get_clipboard (gdk_display_get_default ()), provider);
  uri = harness_run ("xclip -o -selection clipboard -t text/uri-list");
  path = g_filename_from_uri (g_strchomp (uri), NULL, NULL);
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_REGULAR));
  return path;
}

static void
test_each_dragged_board_has_its_own_file (void)
{
  g_autoptr (NqSubject) subject = nq_board_subject_new (&(NqScene){ { 4 } });
  NqWindow *window = harness_open (4);
  g_autofree char *first = fetch_dragged_file (subject);
  g_autofree char *second = fetch_dragged_file (subject);

  g_assert_cmpstr (first, !=, second);
  harness_close (window);
}

/* The square in the middle of the widget, as it draws itself. */
static Picture *
capture_board (GtkWidget *board)
{
  int side = gtk_widget_get_height (board);
  Picture *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_t *cr = cairo_create (picture);
  GskRenderNode *node;

  GTK_WIDGET_GET_CLASS (board)->snapshot (board, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_translate (cr, (side - gtk_widget_get_width (board)) / 2.0, 0);
  gsk_render_node_draw (node, cr);
  gsk_render_node_unref (node);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

static void
test_all_formats_agree_with_the_widget (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (8);
  GtkWidget *board = harness_find (window, "board");
  g_autoptr (Picture) on_screen = NULL;

  WAIT_UNTIL (nq_board_view_get_scene (NQ_BOARD_VIEW (board))->position.queens[0] != 0);
  gtk_widget_set_margin_end (board,
                             (gtk_widget_get_width (board) - gtk_widget_get_height (board)) % 2);
  harness_settle (window);
  on_screen = capture_board (board);

  for (int number = 1; number <= 2; number++)
    for (const char *const *type = nq_file_type_names; type < nq_file_type_names + NQ_FILE_GIF;
         type++)
      {
        g_autofree char *name = g_strconcat ("a.", *type, NULL);
        g_autoptr (Picture) exported = NULL;

        scratch_run (scratch, "cli export 8 --from %d --limit 1 --pixels %d -o %s", number,
                     gtk_widget_get_height (board), name);
        exported = picture_load (scratch_path (scratch, name), 0, gtk_widget_get_height (board));
        /* The second solution shows that the comparison can tell boards apart. */
        if (number == 1)
          g_assert_cmpfloat (picture_compare (on_screen, exported), <, 0.005);
        else
          g_assert_cmpfloat (picture_compare (on_screen, exported), >, 0.02);
      }
  harness_close (window);
}

static void
save_as (NqWindow *window, GtkWidget *dialog, Scratch *scratch, const char *name)
{
  harness_press (dialog, "Save…");
  harness_choose_file (scratch_path (scratch, name));
  WAIT_FOR_TEXT (nq_toast_get_text (window), name);
  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
}

static void
test_steps_equal_the_command_lines (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (4);
  GtkWidget *dialog;

  harness_keys ("alt+2");
  dialog = open_dialog ("1 file");
  choose (dialog, "format", "Animation");
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "about");
  save_as (window, dialog, scratch, "a.gif");
  g_assert_nonnull (harness_find_control (window, "Show in Folder"));
  dialog = open_dialog ("1 file");
  choose (dialog, "format", "Slides");
  save_as (window, dialog, scratch, "a.pdf");

  scratch_expect (scratch, "cli export 4 --steps --method arrays -o b.gif && cmp a.gif b.gif", "");
  scratch_expect (scratch,
                  "cli export 4 --steps --method arrays --slide --limit 39 -o b.pdf && "
                  "for f in a b; do grep -av CreationDate $f.pdf >$f; done; cmp a b",
                  "");
  harness_close (window);
}

static void
test_the_tree_on_show_is_the_one_exported (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open_learn ();
  GtkWidget *learn = harness_find (window, "learn");
  GtkWidget *dialog;

  harness_activate (learn, "learn.method::forward-checking");
  harness_keys ("Right Right Right");
  dialog = open_dialog ("1 file");
  choose (dialog, "topic", "Search Tree");
  adw_combo_row_set_selected (harness_find (dialog, "top"), 1);
  adw_combo_row_set_selected (harness_find (dialog, "extent"), 2);
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "1 file");
  save_as (window, dialog, scratch, "a.png");
  scratch_expect (scratch,
                  "cli export 4 --tree --method forward-checking --under 0 --depth 1 -o b.png && "
                  "cmp a.png b.png",
                  "");
  harness_close (window);
}

static void
test_only_saved_options_are_remembered (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (4);
  GtkWidget *dialog = open_dialog ("1 file");

  choose (dialog, "background", "Dark");
  harness_keys ("Escape");
  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  g_assert_false (g_settings_get_boolean (nq_settings_get_export (), "dark"));

  g_settings_set_string (nq_settings_get_export (), "caption", "From 1.0");
  dialog = open_dialog ("1 file");
  g_assert_cmpstr (harness_text (dialog, "caption"), ==, "From 1.0");
  gtk_editable_set_text (harness_find (dialog, "title_row"), "Week 3");
  gtk_editable_set_text (harness_find (dialog, "caption"), "Mine");
  adw_combo_row_set_selected (harness_find (dialog, "scope"), 2);
  adw_combo_row_set_selected (harness_find (dialog, "layout"), NQ_LAYOUT_STRIP);
  save_as (window, dialog, scratch, "a.png");
  g_assert_false (g_settings_get_boolean (nq_settings_get_export (), "captions"));

  harness_keys ("alt+2");
  dialog = open_dialog ("1 file");
  g_assert_cmpstr (harness_text (dialog, "title_row"), ==, "");
  g_assert_cmpstr (harness_text (dialog, "caption"), ==, "");
  adw_combo_row_set_selected (harness_find (dialog, "scope"), 1);
  g_assert_cmpuint (adw_combo_row_get_selected (harness_find (dialog, "layout")), ==,
                    NQ_LAYOUT_SHEET);
  harness_close (window);
}

static void
test_steps_follow_step_by_queen (void)
{
  NqWindow *window = harness_open (4);
  GtkWidget *dialog;

  harness_keys ("alt+2");
  harness_activate (window, "app.learn-by-queen");
  dialog = open_dialog ("1 file");
  choose (dialog, "format", "Animation");

  /* Eight queens are placed and four taken back before the solution is announced. */
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "13 frames");
  harness_close (window);
}

static void
test_copy_gives_the_figure_as_it_is_previewed (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *line = g_strdup_printf ("xclip -o -selection clipboard -t image/png >%s",
                                           scratch_path (scratch, "a.png"));
  NqWindow *window = harness_open (6);
  GtkWidget *dialog = open_dialog ("1 file");

  harness_press (dialog, "More Options");
  gtk_editable_set_text (harness_find (dialog, "title_row"), "Six");
  adw_combo_row_set_selected (harness_find (dialog, "scope"), 2);
  choose (dialog, "lines", "Queen in Row 3");
  choose (dialog, "layout", "One Sheet, 2 Across");
  WAIT_UNTIL (g_regex_match_simple ("1920 × 2\\d{3} ", harness_text (dialog, "summary"), 0, 0));
  harness_press (dialog, "Copy");
  g_free (harness_run (line));
  scratch_expect (scratch,
                  "cli export 6 --across 2 --lines 3 --title Six -o b.png && cmp a.png b.png", "");
  harness_close (window);
}

static gboolean
is_choosing (const char *title)
{
  g_autofree char *front = harness_run ("xdotool getwindowfocus getwindowname 2>/dev/null || true");

  return strstr (front, title) != NULL;
}

static void
test_a_key_gets_a_file_of_its_own (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *folder = NULL;
  g_autofree char *answers = NULL;
  NqWindow *window = harness_open (6);
  GtkWidget *dialog;

  harness_keys ("alt+3");
  harness_activate (nq_window_get_page (window), "practice.worksheet");
  dialog = harness_wait_for_dialog ();
  adw_combo_row_set_selected (harness_find (dialog, "key"), 1);
  harness_press (dialog, "Save…");
  harness_choose_file (scratch_path (scratch, "a.pdf"));
  WAIT_UNTIL (is_choosing ("Answer Key"));
  harness_choose_file (scratch_path (scratch, "k.pdf"));
  WAIT_FOR_TEXT (nq_toast_get_text (window), "and its answer key");

  g_assert_cmpint (picture_count_pages (scratch_path (scratch, "a.pdf")), ==, 1);
  answers = picture_get_text (scratch_path (scratch, "k.pdf"), 0);
  assert_contains (answers, "Answer 1");
  folder = g_settings_get_string (nq_settings_get_export (), "folder");
  assert_contains (folder, scratch->folder);
  harness_close (window);
}

static void
test_the_toast_opens_the_file_and_its_folder (void)
{
  static const char *const buttons[][2] = { { "Open", "/a.png\n" }, { "Show in Folder", "\n" } };
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *command = g_strdup_printf (
      "sh %s", scratch_write (scratch, "viewer", "echo \"$1\" >\"${0%/*}/opened\""));
  g_autoptr (GAppInfo) viewer = g_app_info_create_from_commandline (command, "Viewer", 0, NULL);
  NqWindow *window;

  if (GTK_CHECK_VERSION (4, 10, 0))
    {
      g_test_skip ("this GTK opens files through the desktop portal, which the display lacks");
      return;
    }
  window = harness_open (4);

  /* The display has settings folders of its own. */
  g_assert_true (g_app_info_set_as_default_for_type (viewer, "image/png", NULL));
  g_assert_true (g_app_info_set_as_default_for_type (viewer, "inode/directory", NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      g_autofree char *expected = g_strconcat (scratch->folder, buttons[i][1], NULL);

      save_as (window, open_dialog ("1 file"), scratch, i == 0 ? "a.png" : "b.png");
      /* The toast moves down as the job bar goes. */
      WAIT_UNTIL (harness_find_control (window, "Stop") == NULL);
      harness_press (window, buttons[i][0]);
      WAIT_UNTIL (g_str_equal (scratch_run (scratch, "cat opened").out, expected));
    }
  harness_close (window);
}

static void
test_copy_gives_the_whole_animation_and_says_so (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *line = g_strdup_printf ("xclip -o -selection clipboard -t image/gif >%s",
                                           scratch_path (scratch, "a.gif"));
  g_autofree char *labels = NULL;
  NqWindow *window = harness_open (4);
  GtkWidget *dialog;

  harness_keys ("alt+2");
  dialog = open_dialog ("1 file");
  labels = list_names (dialog, "coordinates");
  g_assert_cmpstr (labels, ==, "None|Shown");
  choose (dialog, "format", "Animation");
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "about");
  harness_press (dialog, "Copy");
  WAIT_FOR_TEXT (nq_toast_get_text (dialog), "Animation copied");
  g_free (harness_run (line));
  scratch_expect (scratch, "cli export 4 --steps --method arrays -o b.gif && cmp a.gif b.gif", "");
  harness_close (window);
}

static gboolean
shows_lesson (NqWindow *window)
{
  return nq_lesson_player_get_lesson (nq_learn_get_lesson_player (nq_window_get_learn (window))) !=
         NULL;
}

static GtkWidget *
choose_web_page (const char *summary)
{
  GtkWidget *dialog = harness_wait_for_dialog ();

  choose (dialog, "format", "Web Page");
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), summary);
  g_assert_false (gtk_widget_get_visible (harness_find (dialog, "copy")));
  return dialog;
}

static void
assert_page_equals (NqWindow *window, GtkWidget *dialog, const char *command)
{
  static int n_pages;
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *name = g_strdup_printf ("a%d.html", n_pages++);
  g_autofree char *line = g_strdup_printf ("cli %s -o b.html && cmp %s b.html", command, name);

  save_as (window, dialog, scratch, name);
  scratch_expect (scratch, line, "");
}

static void
test_web_pages_equal_the_command_lines (void)
{
  NqWindow *window = harness_open (5);
  g_autoptr (NqSubject) worksheet = nq_worksheet_subject_new (5);
  GtkWidget *dialog;

  /* What was remembered for images has no say. */
  g_settings_set_boolean (nq_settings_get_export (), "dark", TRUE);
  g_settings_set_boolean (nq_settings_get_export (), "transparent", TRUE);
  g_settings_set_string (nq_settings_get_export (), "unit", "millimeters");
  harness_keys ("ctrl+e");
  assert_page_equals (window, choose_web_page ("10 solutions"), "export 5");
  harness_keys ("alt+2 ctrl+e");
  assert_page_equals (window, choose_web_page ("39 steps"), "export 4 --steps");
  harness_activate (harness_find (window, "learn"), "learn.tour::bits");
  WAIT_UNTIL (shows_lesson (window));
  harness_keys ("Right ctrl+e");
  assert_page_equals (window, choose_web_page ("whole lesson"), "export --lesson bits");

  nq_export_dialog_show (GTK_WIDGET (window), worksheet);
  dialog = choose_web_page ("puzzle");
  gtk_spin_button_set_value (harness_find (dialog, "puzzles"), 2);
  gtk_spin_button_set_value (harness_find (dialog, "seed"), 7);
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "2 puzzles to solve");
  assert_page_equals (window, dialog, "worksheet 5 --puzzles 2 --seed 7");
  harness_close (window);
}

static void
test_remembered_coordinates_can_be_changed_wherever_they_apply (void)
{
  static const char *const topics[][2] = { { "alt+2", "Search Tree" },
                                           { "alt+2", "Blank Tree" },
                                           { "alt+3", "Worksheet" } };
  NqWindow *window = harness_open (4);

  g_settings_set_string (nq_settings_get_export (), "coordinates", "none");
  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    {
      GtkWidget *dialog;

      harness_keys (topics[i][0]);
      dialog = open_dialog ("1 file");
      choose (dialog, "topic", topics[i][1]);
      g_assert_cmpuint (adw_combo_row_get_selected (harness_find (dialog, "coordinates")), ==, 0);
      g_assert_true (gtk_widget_get_visible (harness_find (dialog, "coordinates")));
      harness_press (dialog, "Cancel");
    }
  harness_close (window);
}

static void
test_a_web_puzzle_has_just_its_pins (void)
{
  NqWindow *window = harness_open (6);
  NqScene *scene = g_new0 (NqScene, 1);
  g_autoptr (NqCatalog) catalog = nq_catalog_new (&(NqQuery){ nq_puzzle_new (6) });
  g_autoptr (NqSubject) board = NULL;
  g_autoptr (NqSubject) solutions = NULL;
  GtkWidget *dialog;

  scene->position = (NqPosition){ 6, { nq_bit (1) } };
  nq_scene_show_attacked (scene);
  board = nq_board_subject_new (scene);
  solutions = nq_solutions_subject_new (catalog, &scene->position, 1);
  g_free (scene);

  nq_export_dialog_show (GTK_WIDGET (window), board);
  assert_page_equals (window, choose_web_page ("1 puzzle"), "export 6 --pin 0,1 --unsolved");
  nq_export_dialog_show (GTK_WIDGET (window), solutions);
  dialog = choose_web_page ("solutions");
  choose (dialog, "format", "Web Puzzle");
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "1 puzzle");
  assert_page_equals (window, dialog, "export 6 --pin 0,1 --unsolved");
  harness_close (window);
}

static void
assert_offers (NqWindow *window, const char *keys, const char *topics)
{
  g_autofree char *names = NULL;

  harness_keys (keys);
  names = list_names (harness_wait_for_dialog (), "topic");
  g_assert_cmpstr (names, ==, topics);
  harness_keys ("Escape");
  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
}

static void
test_export_leads_to_all_that_a_page_has (void)
{
  NqWindow *window = harness_open (5);
  GtkWidget *learn = harness_find (window, "learn");

  assert_offers (window, "ctrl+e", "Boards|All Solutions as Text");
  assert_offers (window, "ctrl+p", "Boards");
  assert_offers (window, "alt+3 ctrl+p", "Board|Worksheet");
  assert_offers (window, "alt+2 ctrl+e", "Steps|Search Tree|Blank Tree as Homework");
  harness_activate (learn, "learn.method::hill-climbing");
  assert_offers (window, "ctrl+e", "Steps");
  harness_activate (learn, "learn.tour::bits");
  WAIT_UNTIL (shows_lesson (window));
  assert_offers (window, "ctrl+e", "Whole Lesson|This Screen");

  harness_activate (window, "win.new-lesson");
  assert_offers (window, "alt+3 ctrl+e", "Board|Worksheet");
  assert_offers (window, "ctrl+m ctrl+e", "Whole Lesson|Board|Worksheet");
  g_object_set (nq_window_get_draft (window), "editing", FALSE, NULL);
  assert_offers (window, "ctrl+e", "Board|Worksheet|Whole Lesson");
  harness_close (window);
}

static void
test_text_is_previewed_and_saved (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *answer = oracle_leetcode_all (4);
  NqWindow *window = harness_open (4);
  GtkWidget *dialog;

  nq_window_show_solutions_of (window, &(NqPosition){ 4, { nq_bit (2) } });
  dialog = open_dialog ("1 file");
  choose (dialog, "topic", "This List as Text");
  WAIT_FOR_TEXT (harness_text (dialog, "sample"), "[[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]");

  /* A picture that cannot be made does not stand in the way of text. */
  choose (dialog, "topic", "Boards");
  choose (dialog, "scope", "A Range");
  gtk_editable_set_text (harness_find (dialog, "first"), "x");
  choose (dialog, "topic", "All Solutions as Text");
  WAIT_FOR_TEXT (harness_text (dialog, "sample"), answer);
  save_as (window, dialog, scratch, "a.json");
  g_assert_true (g_str_has_prefix (scratch_read (scratch, "a.json"), answer));
  harness_close (window);
}

static void
test_a_worksheet_is_reached_by_keys_and_has_its_level (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *text = NULL;
  NqWindow *window = harness_open (8);
  GtkWidget *dialog;

  /* There are no rows to undo these with. */
  g_settings_set_boolean (nq_settings_get_export (), "shared-captions", FALSE);
  g_settings_set_string (nq_settings_get_export (), "caption", "From 1.0");
  harness_keys ("alt+3");
  dialog = open_dialog ("1 file");
  harness_keys ("alt+x");
  WAIT_UNTIL (gtk_widget_get_ancestor (gtk_root_get_focus (GTK_ROOT (dialog)), GTK_TYPE_POPOVER) !=
              NULL);
  harness_keys ("Down Return");
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "The answers are at the end");
  choose (dialog, "level", "Hard");
  gtk_spin_button_set_value (harness_find (dialog, "seed"), 7);
  save_as (window, dialog, scratch, "a.pdf");

  text = picture_get_text (scratch_path (scratch, "a.pdf"), 0);
  assert_contains (text, "Worksheet 7 · Hard");
  scratch_expect (scratch, "cli worksheet 8 --seed 7 --level hard -o b.pdf && cmp a.pdf b.pdf", "");
  harness_close (window);
}

static void
test_a_stored_grid_stays_on_offer (void)
{
  NqWindow *window = harness_open (8);
  GtkWidget *dialog;

  g_settings_set_int (nq_settings_get_export (), "columns", 7);
  g_settings_set_int (nq_settings_get_export (), "rows", 2);
  dialog = open_dialog ("1 file");
  choose (dialog, "format", "Handout");
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "7 pages");
  choose (dialog, "grid", "2 Across, 3 Down");
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "16 pages");
  choose (dialog, "grid", "7 Across, 2 Down");
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "7 pages");
  harness_close (window);
}

static void
test_an_svg_equals_the_command_lines (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (6);
  GtkWidget *dialog = open_dialog ("1 file");

  /* Another type of image keeps the boards that were chosen. */
  choose (dialog, "scope", "All");
  choose (dialog, "format", "Image (SVG)");
  save_as (window, dialog, scratch, "a.svg");
  scratch_expect (scratch, "cli export 6 --sheet -o b.svg && cmp a.svg b.svg", "");
  harness_close (window);
}

static void
test_a_local_search_offers_no_tree_beside_its_steps (void)
{
  NqWindow *window = harness_open_learn ();
  GtkWidget *dialog;

  harness_activate (harness_find (window, "learn"), "learn.method::hill-climbing");
  dialog = open_dialog ("1 file");
  harness_press (dialog, "More Options");
  WAIT_UNTIL (gtk_widget_get_mapped (harness_find (dialog, "code_pane")));
  g_assert_false (gtk_widget_get_mapped (harness_find (dialog, "tree_pane")));
  harness_close (window);
}

static void
test_a_web_worksheet_can_have_its_key_at_the_end (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (6);
  GtkWidget *dialog;

  harness_keys ("alt+3");
  dialog = open_dialog ("1 file");
  choose (dialog, "topic", "Worksheet");
  choose_web_page ("6 puzzles to solve");
  choose (dialog, "key", "At the End");
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "6 puzzles and their answers");
  save_as (window, dialog, scratch, "a.html");
  assert_contains (scratch_read (scratch, "a.html"), "Answer 6");
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/export-dialog/bad-ranges-are-explained-at-once",
                   test_bad_ranges_are_explained_at_once);
  g_test_add_func ("/export-dialog/a-batch-asks-before-it-replaces",
                   test_a_batch_asks_before_it_replaces);
  g_test_add_func ("/export-dialog/the-image-goes-to-the-clipboard",
                   test_the_image_goes_to_the_clipboard);
  g_test_add_func ("/export-dialog/the-board-drags-out-as-a-file",
                   test_the_board_drags_out_as_a_file);
  g_test_add_func ("/export-dialog/each-dragged-board-has-its-own-file",
                   test_each_dragged_board_has_its_own_file);
  g_test_add_func ("/export-dialog/all-formats-agree-with-the-widget",
                   test_all_formats_agree_with_the_widget);
  g_test_add_func ("/export-dialog/the-file-is-its-preview", test_the_file_is_its_preview);

  g_test_add_func ("/export-dialog/steps-equal-the-command-lines",
                   test_steps_equal_the_command_lines);
  g_test_add_func ("/export-dialog/the-tree-on-show-is-the-one-exported",
                   test_the_tree_on_show_is_the_one_exported);
  g_test_add_func ("/export-dialog/only-saved-options-are-remembered",
                   test_only_saved_options_are_remembered);
  g_test_add_func ("/export-dialog/steps-follow-step-by-queen", test_steps_follow_step_by_queen);
  g_test_add_func ("/export-dialog/copy-gives-the-figure-as-it-is-previewed",
                   test_copy_gives_the_figure_as_it_is_previewed);
  g_test_add_func ("/export-dialog/a-key-gets-a-file-of-its-own",
                   test_a_key_gets_a_file_of_its_own);
  g_test_add_func ("/export-dialog/the-toast-opens-the-file-and-its-folder",
                   test_the_toast_opens_the_file_and_its_folder);
  g_test_add_func ("/export-dialog/copy-gives-the-whole-animation-and-says-so",
                   test_copy_gives_the_whole_animation_and_says_so);
  g_test_add_func ("/export-dialog/web-pages-equal-the-command-lines",
                   test_web_pages_equal_the_command_lines);
  g_test_add_func ("/export-dialog/a-web-puzzle-has-just-its-pins",
                   test_a_web_puzzle_has_just_its_pins);
  g_test_add_func ("/export-dialog/export-leads-to-all-that-a-page-has",
                   test_export_leads_to_all_that_a_page_has);
  g_test_add_func ("/export-dialog/text-is-previewed-and-saved", test_text_is_previewed_and_saved);
  g_test_add_func ("/export-dialog/a-worksheet-is-reached-by-keys-and-has-its-level",
                   test_a_worksheet_is_reached_by_keys_and_has_its_level);
  g_test_add_func ("/export-dialog/a-stored-grid-stays-on-offer",
                   test_a_stored_grid_stays_on_offer);
  g_test_add_func ("/export-dialog/an-svg-equals-the-command-lines",
                   test_an_svg_equals_the_command_lines);
  g_test_add_func ("/export-dialog/a-local-search-offers-no-tree-beside-its-steps",
                   test_a_local_search_offers_no_tree_beside_its_steps);
  g_test_add_func ("/export-dialog/a-web-worksheet-can-have-its-key-at-the-end",
                   test_a_web_worksheet_can_have_its_key_at_the_end);
  g_test_add_func ("/export-dialog/remembered-coordinates-can-be-changed",
                   test_remembered_coordinates_can_be_changed_wherever_they_apply);
  g_test_add_func ("/export-dialog/a-drag-can-start-before-the-board-is-redrawn",
                   test_a_drag_can_start_before_the_board_is_redrawn);
  return g_test_run ();
}
