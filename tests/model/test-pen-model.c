#include "model/nq-pen.h"
#include "properties.h"
#include "support/oracle.h"

typedef struct
{
  NqPen *pen;
  NqScene board;
  char *refusal;
} Fixture;

static void
on_refused (Fixture *fixture, const char *why)
{
  g_free (fixture->refusal);
  fixture->refusal = g_strdup (why);
}

static void
show (Fixture *fixture, NqPosition position)
{
  fixture->board = (NqScene){ position };
  nq_pen_set_board (fixture->pen, &fixture->board);
}

/* Row 2 is a dead end. */
static const NqPosition dead_end = { 4, { 1 << 0, 1 << 2 } };

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->pen = g_object_new (NQ_TYPE_PEN, "in-hand", TRUE, NULL);
  g_signal_connect_swapped (fixture->pen, "refused", G_CALLBACK (on_refused), fixture);
  show (fixture, dead_end);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->pen);
  g_free (fixture->refusal);
}

static void
use (Fixture *fixture, const char *tool, int row, int column)
{
  if (tool != NULL)
    nq_pen_set_tool (fixture->pen, tool);
  nq_pen_press (fixture->pen, (NqSquare){ row, column });
}

static char *
list_drawn (Fixture *fixture)
{
  const NqAnnotations *annotations = &nq_pen_get_scene (fixture->pen)->annotations;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < annotations->length; i++)
    {
      g_autofree char *one = nq_annotation_format (&annotations->items[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? ";" : "", one);
    }
  return g_string_free (text, FALSE);
}

static void
assert_drawn (Fixture *fixture, const char *expected)
{
  g_autofree char *drawn = list_drawn (fixture);

  g_assert_cmpstr (drawn, ==, expected);
}

static void
test_a_shape_drawn_again_goes (Fixture *fixture, gconstpointer data)
{
  int n_notices = 0;

  g_signal_connect_swapped (fixture->pen, "notify::revision", G_CALLBACK (count_notice),
                            &n_notices);
  use (fixture, "ring", 1, 1);
  nq_pen_choose_next_color (fixture->pen);
  use (fixture, "shade", 3, 0);
  use (fixture, NULL, 4, 0);
  assert_drawn (fixture, "ring 1,1;shade 3,0 red");
  use (fixture, NULL, 3, 0);
  assert_drawn (fixture, "ring 1,1");
  g_assert_cmpint (n_notices, ==, 3);

  /* A pencilled cross is rubbed out in any colour. */
  nq_pen_toggle_cross (fixture->pen, (NqSquare){ 2, 2 });
  assert_drawn (fixture, "ring 1,1;cross 2,2 red");
  nq_pen_choose_next_color (fixture->pen);
  nq_pen_toggle_cross (fixture->pen, (NqSquare){ 2, 2 });
  assert_drawn (fixture, "ring 1,1");
}

static void
test_an_arrow_is_its_two_ends (Fixture *fixture, gconstpointer data)
{
  NqScene preview = { dead_end };

  use (fixture, "arrow", 0, 0);
  nq_pen_preview (fixture->pen, &preview, (NqSquare){ 2, 2 });
  g_assert_cmpint (preview.annotations.length, ==, 1);
  assert_drawn (fixture, "");
  use (fixture, NULL, 3, 3);
  assert_drawn (fixture, "arrow 0,0 3,3");

  /* Escape and another board each forget a first end. */
  use (fixture, NULL, 1, 1);
  g_assert_true (nq_pen_escape (fixture->pen));
  use (fixture, NULL, 1, 2);
  show (fixture, (NqPosition){ 4 });
  use (fixture, NULL, 1, 3);
  use (fixture, NULL, 1, 3);
  assert_drawn (fixture, "");

  g_assert_true (nq_pen_escape (fixture->pen));
  g_assert_false (nq_pen_is_in_hand (fixture->pen));
  g_assert_false (nq_pen_escape (fixture->pen));
}

static void
write_label (Fixture *fixture, const char *text)
{
  use (fixture, "label", 3, 1);
  g_assert_true (get_number (fixture->pen, "writing"));
  nq_pen_write (fixture->pen, text);
  g_assert_false (get_number (fixture->pen, "writing"));
}

static void
test_a_label_is_written_and_changed (Fixture *fixture, gconstpointer data)
{
  write_label (fixture, "safe");
  write_label (fixture, "safe ");
  write_label (fixture, NULL);
  write_label (fixture, "thirteen long");
  assert_contains (fixture->refusal, "at most 12");
  assert_drawn (fixture, "label 3,1 safe");
  write_label (fixture, "");
  assert_drawn (fixture, "");
}

static void
test_a_square_and_a_row_are_explained (Fixture *fixture, gconstpointer data)
{
  static const char row[] =
      "arrow 0,0 2,0 red;arrow 1,2 2,1 red;arrow 1,2 2,2 red;arrow 1,2 2,3 red";

  use (fixture, "explain", 3, 1);
  assert_contains (fixture->refusal, "No queen attacks this square");
  use (fixture, NULL, 2, 0);
  assert_drawn (fixture, "arrow 0,0 2,0 red");
  use (fixture, NULL, 2, 0);
  assert_drawn (fixture, row);

  nq_pen_clear (fixture->pen);
  use (fixture, NULL, 2, -1);
  use (fixture, NULL, 2, -1);
  assert_drawn (fixture, row);
  nq_pen_undo (fixture->pen);
  assert_drawn (fixture, "");
}

static void
test_annotations_turn_with_the_board (Fixture *fixture, gconstpointer data)
{
  use (fixture, "arrow", 0, 0);
  use (fixture, NULL, 2, 0);
  nq_pen_turn (fixture->pen, NQ_SYMMETRY_TURN_RIGHT);
  assert_drawn (fixture, "arrow 0,0 2,0");
  show (fixture, (NqPosition){ 4, { 1 << 3, 0, 1 << 2 } });
  assert_drawn (fixture, "arrow 0,3 0,1");

  /* A bare board wipes nothing. */
  nq_pen_clear (fixture->pen);
  nq_pen_turn (fixture->pen, NQ_SYMMETRY_TURN_LEFT);
  show (fixture, dead_end);
  assert_drawn (fixture, "arrow 0,0 2,0");
}

static void
test_a_chart_takes_no_drawing (Fixture *fixture, gconstpointer data)
{
  fixture->board.is_chart = TRUE;
  nq_pen_set_board (fixture->pen, &fixture->board);
  use (fixture, "ring", 0, 0);
  g_assert_null (nq_pen_get_scene (fixture->pen));
  g_assert_false (get_number (fixture->pen, "in-use"));
  g_assert_cmpuint (nq_pen_get_revision (fixture->pen), ==, 0);
}

static void
test_each_board_undoes_its_own_past (Fixture *fixture, gconstpointer data)
{
  static const char *const tools[] = { "arrow", "ring", "cross", "shade", "explain" };
  const NqPosition boards[] = { dead_end, { 4 }, { 5, { 1 << 0, 1 << 2 } } };
  GQueue pasts[G_N_ELEMENTS (boards)] = { 0 };
  g_autoptr (GRand) rand = oracle_rand ();

  for (int i = 0; i < 300; i++)
    {
      int board = g_rand_int_range (rand, 0, G_N_ELEMENTS (boards));
      guint revision = nq_pen_get_revision (fixture->pen);
      g_autofree char *before = NULL;

      show (fixture, boards[board]);
      before = list_drawn (fixture);
      nq_pen_set_tool (fixture->pen, tools[g_rand_int_range (rand, 0, G_N_ELEMENTS (tools))]);
      for (int press = 0; press < 2 && nq_pen_get_revision (fixture->pen) == revision; press++)
        use (fixture, NULL, g_rand_int_range (rand, -1, 6), g_rand_int_range (rand, -1, 6));
      if (nq_pen_get_revision (fixture->pen) != revision)
        g_queue_push_head (&pasts[board], g_steal_pointer (&before));
    }

  for (gsize board = 0; board < G_N_ELEMENTS (boards); board++)
    {
      show (fixture, boards[board]);
      g_assert_true (get_number (fixture->pen, "can-undo"));
      while (!g_queue_is_empty (&pasts[board]))
        {
          g_autofree char *before = g_queue_pop_head (&pasts[board]);

          nq_pen_undo (fixture->pen);
          assert_drawn (fixture, before);
        }
      g_assert_false (get_number (fixture->pen, "can-undo"));
    }
}

#define ADD(path, test) g_test_add ("/pen-model/" path, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("a-shape-drawn-again-goes", test_a_shape_drawn_again_goes);
  ADD ("an-arrow-is-its-two-ends", test_an_arrow_is_its_two_ends);
  ADD ("a-label-is-written-and-changed", test_a_label_is_written_and_changed);
  ADD ("a-square-and-a-row-are-explained", test_a_square_and_a_row_are_explained);
  ADD ("annotations-turn-with-the-board", test_annotations_turn_with_the_board);
  ADD ("a-chart-takes-no-drawing", test_a_chart_takes_no_drawing);
  ADD ("each-board-undoes-its-own-past", test_each_board_undoes_its_own_past);
  return g_test_run ();
}
