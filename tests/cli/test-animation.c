/* GIFs, read back by gdk-pixbuf, which has a decoder of its own; and the figures that they show. */
#include "support/oracle.h"
#include "support/picture.h"
#include "support/scratch.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define PAUSE 2000

typedef struct
{
  GdkPixbuf *pixels;
  int delay;
} Frame;

static void
frame_clear (gpointer frame)
{
  g_object_unref (((Frame *) frame)->pixels);
}

/* The frames up to the one that stays longer, after which the first must come again. */
static GArray *
load_frames (const char *path)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  g_autoptr (GdkPixbufAnimation) animation = gdk_pixbuf_animation_new_from_file (path, NULL);
  GTimeVal now = { 0 };
  g_autoptr (GdkPixbufAnimationIter) iter = gdk_pixbuf_animation_get_iter (animation, &now);
  Frame frame = { 0 };

  g_array_set_clear_func (frames, frame_clear);
  while (frame.delay < PAUSE)
    {
      frame = (Frame){ gdk_pixbuf_copy (gdk_pixbuf_animation_iter_get_pixbuf (iter)),
                       gdk_pixbuf_animation_iter_get_delay_time (iter) };
      g_assert_cmpint (frame.delay, >, 0);
      g_array_append_val (frames, frame);
      g_time_val_add (&now, 1000L * frame.delay);
      gdk_pixbuf_animation_iter_advance (iter, &now);
    }
  g_assert_cmpint (gdk_pixbuf_animation_iter_get_delay_time (iter), ==,
                   g_array_index (frames, Frame, 0).delay);
  return frames;
  G_GNUC_END_IGNORE_DEPRECATIONS
}

static const guint8 *
get_pixel (GdkPixbuf *image, int x, int y)
{
  return gdk_pixbuf_read_pixels (image) + (gsize) y * gdk_pixbuf_get_rowstride (image) +
         (gsize) x * gdk_pixbuf_get_n_channels (image);
}

static gboolean
is_flat (GdkPixbuf *image, int x, int y)
{
  for (int i = -8; i <= 8; i++)
    if (memcmp (get_pixel (image, CLAMP (x + i, 0, gdk_pixbuf_get_width (image) - 1), y),
                get_pixel (image, x, y), 3) != 0)
      return FALSE;
  return TRUE;
}

static void
assert_frame_is (const Frame *frame, const char *path)
{
  g_autoptr (GdkPixbuf) still = gdk_pixbuf_new_from_file (path, NULL);
  int n_flat = 0;
  int n_inexact = 0;
  int worst = 0;

  g_assert_cmpint (gdk_pixbuf_get_width (frame->pixels), ==, gdk_pixbuf_get_width (still));
  g_assert_cmpint (gdk_pixbuf_get_height (frame->pixels), ==, gdk_pixbuf_get_height (still));
  for (int y = 0; y < gdk_pixbuf_get_height (still); y++)
    for (int x = 0; x < gdk_pixbuf_get_width (still); x++)
      {
        const guint8 *expected = get_pixel (still, x, y);
        const guint8 *actual = get_pixel (frame->pixels, x, y);

        for (int i = 0; i < 3; i++)
          worst = MAX (worst, ABS (expected[i] - actual[i]));
        n_flat += x == y && is_flat (still, x, y);
        n_inexact += memcmp (expected, actual, 3) != 0 && is_flat (still, x, y);
      }
  g_assert_cmpint (worst, <=, 24);
  g_assert_cmpint (n_flat, >, 0);
  g_assert_cmpint (n_inexact, ==, 0);
}

static void
test_frames_are_the_stills (void)
{
  static const char *const methods[] = { "--method scan", "--method columns", "--method bits",
                                         "--bug flag-never-cleared", "--bug never-removed" };
  static const char *const shows[] = { "board,memory,code,tree", "board", "memory,tree",
                                       "code,board", "board,memory" };
  g_autoptr (GRand) rand = oracle_rand ();

  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++)
    {
      g_autoptr (Scratch) scratch = scratch_new ();
      g_autoptr (GArray) frames = NULL;
      int first = g_rand_int_range (rand, 10, 20);
      g_autofree char *command =
          g_strdup_printf ("cli export %d %s --show %s --from %d --limit 4 --pixels 640 %s",
                           g_rand_int_range (rand, 5, 12), methods[i], shows[i], first,
                           i % 2 == 1 ? "--dark" : "--slide");

      g_assert_cmpint (scratch_run (scratch, "%s -o a.gif && %s -o s.png", command, command).status,
                       ==, 0);
      frames = load_frames (scratch_path (scratch, "a.gif"));
      g_assert_cmpuint (frames->len, ==, 4);
      for (int k = 0; k < 4; k++)
        {
          g_autofree char *name = g_strdup_printf ("s-%d.png", first + k);

          assert_frame_is (&g_array_index (frames, Frame, k), scratch_path (scratch, name));
        }
    }
}

/* For n = 4 the first solution is step 39, after 8 placements and 4 removals. Size 3 has 18 tests
 * and 5 placements. */
static void
test_there_is_a_frame_for_each_step_or_solution (void)
{
  static const struct
  {
    const char *arguments;
    guint n_frames;
    int delay;
  } cases[] = {
    { "4 --steps", 39, 700 },
    { "4 --by-queen --delay 254", 13, 250 },
    { "3 --steps --delay 1", 28, 20 },
    { "4 --steps --limit 999 --show code", 94, 700 },
    { "4 --steps --only 1,5-6", 3, 700 },
    { "4 --method mrv --show tree", 20, 700 },
    { "4 --method hill-climbing --start 1,3,0,0 --show board,code,tree", 3, 700 },
    { "5 --delay 255", 10, 260 },
    { "8 --only 3,90-92", 4, 700 },
  };
  g_autoptr (Scratch) scratch = scratch_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) frames = NULL;

      g_assert_cmpint (
          scratch_run (scratch, "cli export %s --pixels 100 -o a.gif", cases[i].arguments).status,
          ==, 0);
      frames = load_frames (scratch_path (scratch, "a.gif"));
      g_assert_cmpuint (frames->len, ==, cases[i].n_frames);
      g_assert_cmpint (g_array_index (frames, Frame, 0).delay, ==, cases[i].delay);
    }
  g_assert_cmpstr (scratch_list (scratch), ==, "a.gif");
}

static void
test_refusals_name_the_cause_and_change_nothing (void)
{
  static const char *const cases[][2] = {
    { "cli export 8 --sheet -o a.gif", "one at a time" },
    { "cli export 4 --tree -o a.gif", "one at a time" },
    { "cli export 8 --transparent -o a.gif", "transparent" },
    { "cli export 8 --pixels 4097 -o a.gif", "4,096" },
    { "cli export 12 -o a.gif", "frames at most" },
    { "cli export 30 --by-queen -o a.gif", "frames at most" },
    { "cli export 4 --by-queen --limit 1 -o a.gif", "only test" },
    { "cli export 4 --show board,cake -o a.gif", "cake" },
    { "cli export 4 --show '' -o a.gif", "at least one" },
    { "cli export 4 --delay 50 -o a.png", "FILE.gif" },
    { "cli export 4 --seed 2 -o a.gif", "hill-climbing" },
    { "cli export 4 --method min-conflicts --sideways 2 -o a.gif", "hill-climbing" },
    { "cli export 4 --method min-conflicts --start 1,2 -o a.gif", "each of the 4 rows" },
    { "cli export 4 --lines 4 -o a.gif", "0 to 3" },
    { "cli export 4 --key k.pdf -o a.pdf", "--blank" },
    { "cli worksheet 6 --key ./a.pdf -o a.pdf", "another file" },
    { "ulimit -f 8; cli export 8 -o a.gif", "too large" },
  };
  g_autoptr (Scratch) scratch = scratch_new ();
  Outcome stopped;

  scratch_write (scratch, "a.gif", "old");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    scratch_expect_refusal (scratch, cases[i][0], cases[i][1]);
  stopped =
      scratch_run (scratch, "\"$NQUEENS_CLI\" export 11 -o a.gif & await_file $!; kill $!; wait");
  assert_contains (stopped.err, "Stopped");
  scratch_expect (scratch, "ls -A; cat *", "a.gif\nold");
}

static void
assert_page_says (Scratch *scratch, const char *name, int page, const char *part)
{
  g_autofree char *text = picture_get_text (scratch_path (scratch, name), page);

  assert_contains (text, part);
}

static void
test_slides_have_a_page_a_step (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Picture) slide = NULL;

  scratch_expect (
      scratch, "cli export 4 --show board,code --language python --slide --title '<b>&' -o a.pdf",
      "");
  g_assert_cmpint (picture_count_pages (scratch_path (scratch, "a.pdf")), ==, 94);
  assert_page_says (scratch, "a.pdf", 38, "Step 39");
  assert_page_says (scratch, "a.pdf", 38, "for c in range(n):");
  assert_page_says (scratch, "a.pdf", 93, "<b>&");
  slide = picture_load (scratch_path (scratch, "a.pdf"), 0, 1600);
  g_assert_cmpint (cairo_image_surface_get_height (slide), ==, 900);
}

static void
test_a_sheet_has_the_boards_across_that_were_asked_for (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GArray) solutions = oracle_solve_size (5);
  g_autoptr (Picture) sheet = NULL;

  scratch_expect (scratch, "cli export 5 --across 2 --style print --no-captions -o a.png", "");
  sheet = picture_load (scratch_path (scratch, "a.png"), 0, 800);
  for (int i = 0; i < 10; i++)
    picture_assert_queens (sheet, 2, 5, i, &g_array_index (solutions, NqSolution, i));
}

static void
test_the_lines_of_one_queen_cross_only_her_squares (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GdkPixbuf) plain = NULL;
  g_autoptr (GdkPixbuf) lined = NULL;

  /* Solution 1 of 8 has a queen on (3, 5). */
  scratch_expect (
      scratch,
      "cli export 8 --coordinates none -o a.png; cli export 8 --coordinates none --lines 3 -o b.png",
      "");
  plain = gdk_pixbuf_new_from_file (scratch_path (scratch, "a.png"), NULL);
  lined = gdk_pixbuf_new_from_file (scratch_path (scratch, "b.png"), NULL);
  for (int i = 0; i < 64; i++)
    {
      int down = i / 8 - 3;
      int right = i % 8 - 5;
      int x = (int) (9.4 + (i % 8 + 0.5) * 97.66);
      int y = (int) (9.4 + (down + 3.5) * 97.66);

      g_assert_cmpint (memcmp (get_pixel (plain, x, y), get_pixel (lined, x, y), 3) != 0, ==,
                       (down == 0) != (right == 0) || (down != 0 && ABS (down) == ABS (right)));
    }
}

static void
test_a_key_can_have_its_own_file (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch, "cli worksheet 8 --puzzles 7 --seed 5 --title Quiz -o a.pdf --key k.pdf",
                  "");
  g_assert_cmpint (picture_count_pages (scratch_path (scratch, "a.pdf")), ==, 2);
  g_assert_cmpint (picture_count_pages (scratch_path (scratch, "k.pdf")), ==, 2);
  assert_page_says (scratch, "a.pdf", 1, "Puzzle 7");
  assert_page_says (scratch, "a.pdf", 0, "Quiz · Worksheet 5");
  assert_page_says (scratch, "k.pdf", 0, "Answer 1");
  assert_page_says (scratch, "k.pdf", 1, "Answer 7");

  /* Neither changes without the other. */
  scratch_expect_refusal (scratch, "cli worksheet 8 --seed 6 -o a.pdf --key absent/k.pdf",
                          "absent");
  assert_page_says (scratch, "a.pdf", 0, "Quiz · Worksheet 5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/animation/frames-are-the-stills", test_frames_are_the_stills);
  g_test_add_func ("/animation/there-is-a-frame-for-each-step-or-solution",
                   test_there_is_a_frame_for_each_step_or_solution);
  g_test_add_func ("/animation/refusals-name-the-cause-and-change-nothing",
                   test_refusals_name_the_cause_and_change_nothing);
  g_test_add_func ("/animation/slides-have-a-page-a-step", test_slides_have_a_page_a_step);
  g_test_add_func ("/animation/a-sheet-has-the-boards-across-that-were-asked-for",
                   test_a_sheet_has_the_boards_across_that_were_asked_for);
  g_test_add_func ("/animation/the-lines-of-one-queen-cross-only-her-squares",
                   test_the_lines_of_one_queen_cross_only_her_squares);
  g_test_add_func ("/animation/a-key-can-have-its-own-file", test_a_key_can_have_its_own_file);
  return g_test_run ();
}
