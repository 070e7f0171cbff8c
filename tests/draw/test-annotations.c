#include "draw/nq-painter.h"
#include "scene/nq-sketchbook.h"
#include "support/annotations.h"
#include "support/oracle.h"
#include "support/scratch.h"
#include "teach/nq-step-scene.h"
#include "teach/nq-teachings.h"

#define SIDE 800

static NqScene *
make_scene (int size, const char *annotations)
{
  NqScene *scene = g_new0 (NqScene, 1);
  g_auto (GStrv) texts = g_strsplit (annotations, ";", -1);

  scene->position.size = size;
  for (char **text = texts; *text != NULL; text++)
    {
      NqAnnotation annotation;

      g_assert_true (nq_annotation_parse (&annotation, *text, size, NULL));
      g_assert_true (nq_annotations_toggle (&scene->annotations, annotation, NULL));
    }
  return scene;
}

static void
test_drawing_a_shape_again_removes_it (void)
{
  static const char *const cases[][2] = {
    { " Arrow 0, 0  (3，3) RED ;label 1,2 八个字 ab ", "arrow 0,0 3,3 red;label 1,2 八个字 ab" },
    { "ring 1,1;cross 1,1;ring 1,1 blue", "cross 1,1" },
    { "shade 1,1;shade 1,1 green", "shade 1,1 green" },
    { "arrow 0,0 1,1;arrow 1,1 0,0;arrow 0,0 1,1", "arrow 1,1 0,0" },
    { "label 0,0 a;label 0,0 red;label 1,1 b;label 1,1 b", "label 0,0 red" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree NqScene *scene = make_scene (4, cases[i][0]);

      assert_annotations (scene, cases[i][1]);
    }
}

static void
test_the_command_line_draws_them_or_names_the_fault (void)
{
  static const char *const refusals[][2] = {
    { "'ring 4,0'", "4,0 is off the board" },
    { "'arrow 0,0 0,-1'", "0,-1 is off the board" },
    { "'arrow 1,1 1,1'", "two different" },
    { "'ring 1,1 pink'", "not “pink”" },
    { "'label 0,0 thirteen char'", "at most 12" },
    { "'circle 1,1'", "is no annotation" },
    { "'label 0,0'", "is no annotation" },
    { "\"$(printf 'ring \\377')\"", "is no annotation" },
  };
  g_autoptr (Scratch) scratch = scratch_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autofree char *line =
          g_strconcat ("cli export 4 -o a.png --annotate ", refusals[i][0], NULL);

      scratch_expect_refusal (scratch, line, refusals[i][1]);
    }
  scratch_expect_refusal (
      scratch,
      "cli export 32 --unsolved -o a.png --annotate='cross 0,0' $(for i in $(seq 0 1023); do "
      "printf -- '--annotate=ring\\v%d,%d ' $((i / 32)) $((i % 32)); done)",
      "at most 1,024");
  scratch_expect (
      scratch,
      "for type in png svg pdf gif; do for more in '' --steps; do "
      "cli export 4 $more --limit 1 -o a.$type && cli export 4 $more --limit 1 -o b.$type "
      "--annotate 'arrow 0,1 3,1' --annotate 'label 3,3 a<b & c'; "
      "[ $(wc -c <b.$type) -gt $(wc -c <a.$type) ] || echo $type $more; done; done",
      "");
}

static void
test_each_attacked_square_is_explained_by_an_attacker (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 300; round++)
    {
      int size = g_rand_int_range (rand, 1, 33);
      int row = g_rand_int_range (rand, 0, size);
      g_autofree NqScene *scene = make_scene (size, "");
      guint32 attacked = 0;
      guint32 explained = 0;

      for (int left = g_rand_int_range (rand, 0, 5); left > 0; left--)
        scene->position.queens[g_rand_int_range (rand, 0, size)] |=
            1U << g_rand_int_range (rand, 0, size);
      NQ_FOR_EACH_SQUARE (queen, scene->position.queens, size)
        for (int column = 0; column < size; column++)
          if (queen.row == row
                  ? queen.column != column
                  : queen.column == column || abs (queen.row - row) == abs (queen.column - column))
            attacked |= 1U << column;

      g_assert_cmpint (
          nq_annotations_explain (&scene->annotations, &scene->position, row, G_MAXUINT32, NULL),
          ==, attacked != 0);
      for (const NqAnnotation *arrow = scene->annotations.items;
           arrow < scene->annotations.items + scene->annotations.length; arrow++)
        {
          int down = abs (arrow->square.row - row);
          int across = abs (arrow->square.column - arrow->to.column);

          g_assert_true (nq_position_has_queen (&scene->position, arrow->square));
          g_assert_true (arrow->to.row == row && (down == 0 || across == 0 || down == across));
          explained ^= 1U << arrow->to.column;
        }
      g_assert_cmphex (explained, ==, attacked);
    }
}

static void
test_they_belong_to_their_step_and_turn_with_it (void)
{
  g_autoptr (NqSketchbook) book = nq_sketchbook_new ();
  g_autoptr (NqSketchbook) copy = NULL;
  g_autofree NqScene *drawn = make_scene (4, "arrow 0,1 2,3;ring 0,0");
  g_autofree NqScene *scene = g_new (NqScene, 1);
  NqStep step = nq_step_start (nq_teaching_make_program (nq_usual_teaching, 4));
  NqStep next = step;

  nq_step_advance (&next);
  nq_step_scene_fill (scene, &step, (NqStepView){ 0 });
  scene->annotations = drawn->annotations;
  nq_sketchbook_keep (book, scene);
  nq_annotations_turn (&scene->annotations, NQ_SYMMETRY_TURN_RIGHT, 4);
  nq_sketchbook_keep (book, scene);
  copy = nq_sketchbook_copy (book);

  /* The first test moves no queen, and is another step all the same. */
  nq_step_scene_fill (scene, &next, (NqStepView){ 0 });
  nq_sketchbook_apply (book, scene);
  assert_annotations (scene, "");
  nq_step_scene_fill (scene, &step, (NqStepView){ NQ_SUMS_RISING });
  nq_sketchbook_undo (book, scene);
  nq_sketchbook_apply (book, scene);
  assert_annotations (scene, "arrow 0,1 2,3;ring 0,0");
  nq_sketchbook_apply (copy, scene);
  assert_annotations (scene, "arrow 1,3 3,1;ring 0,3");
  nq_sketchbook_undo (book, scene);
  g_assert_false (nq_sketchbook_can_undo (book, scene));
}

static cairo_surface_t *
paint (const NqScene *scene, const NqLook *look)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);
  g_auto (NqCanvas) canvas = nq_canvas_begin (cr, look, 1);

  nq_paint_scene (&canvas, scene, (NqRect){ 0, 0, SIDE, SIDE });
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

/* How many separate stretches of the column of pixels at @x differ, and how many pixels in all. */
static int
count_stretches (cairo_surface_t *a, cairo_surface_t *b, double x, int *n_pixels)
{
  const guint32 *first = (const guint32 *) cairo_image_surface_get_data (a) + (int) x;
  const guint32 *second = (const guint32 *) cairo_image_surface_get_data (b) + (int) x;
  gboolean differed = FALSE;
  int count = 0;

  *n_pixels = 0;
  for (gsize y = 0; y < SIDE; y++)
    {
      gboolean differs = first[y * SIDE] != second[y * SIDE];

      count += differs && !differed;
      *n_pixels += differs;
      differed = differs;
    }
  return count;
}

static void
test_arrows_have_heads_and_keep_clear_in_every_style (void)
{
  for (int i = 0; i < 8; i++)
    {
      NqLook look = { i % 4, i / 4, NQ_COORDINATES_NONE };
      g_autofree NqScene *scene =
          make_scene (8, "arrow 3,0 3,7;arrow 3,1 3,4 red;arrow 3,3 3,1 yellow");
      NqGeometry geometry = nq_geometry_fit (scene, &look, (NqRect){ 0, 0, SIDE, SIDE });
      cairo_surface_t *with;
      cairo_surface_t *without;
      int shaft;
      int head;

      scene->position.queens[3] = 1 | 1 << 7;
      with = paint (scene, &look);
      scene->annotations.length = 0;
      without = paint (scene, &look);

      g_assert_cmpint (
          count_stretches (with, without, geometry.board.x + 2.7 * geometry.square, &shaft), ==, 3);
      g_assert_cmpint (
          count_stretches (with, without, geometry.board.x + 5.5 * geometry.square, &shaft), ==, 1);
      g_assert_cmpint (
          count_stretches (with, without, geometry.board.x + 6.75 * geometry.square, &head), ==, 1);
      g_assert_cmpint (head, >, 1.5 * shaft);
      g_assert_cmpint (
          count_stretches (with, without, geometry.board.x + 0.85 * geometry.square, &shaft), ==,
          0);
      g_assert_cmpint (
          count_stretches (with, without, geometry.board.x + 7.15 * geometry.square, &shaft), ==,
          0);
      cairo_surface_destroy (with);
      cairo_surface_destroy (without);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/annotations/drawing-a-shape-again-removes-it",
                   test_drawing_a_shape_again_removes_it);
  g_test_add_func ("/annotations/the-command-line-draws-them-or-names-the-fault",
                   test_the_command_line_draws_them_or_names_the_fault);
  g_test_add_func ("/annotations/each-attacked-square-is-explained-by-an-attacker",
                   test_each_attacked_square_is_explained_by_an_attacker);
  g_test_add_func ("/annotations/they-belong-to-their-step-and-turn-with-it",
                   test_they_belong_to_their_step_and_turn_with_it);
  g_test_add_func ("/annotations/arrows-have-heads-and-keep-clear-in-every-style",
                   test_arrows_have_heads_and_keep_clear_in_every_style);
  return g_test_run ();
}
