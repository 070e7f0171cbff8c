#include "core/nq-total.h"
#include "lesson/nq-generator.h"
#include "lesson/nq-reason-scene.h"
#include "scene/nq-sketchbook.h"
#include "support/contains.h"
#include "support/oracle.h"

static const NqJob job;

static guint
count_solutions (const NqPuzzle *puzzle)
{
  g_autoptr (GArray) solutions = oracle_solve (puzzle, FALSE);

  return solutions->len;
}

static NqPosition
block_the_rest (const NqPuzzle *puzzle)
{
  NqPosition position = { puzzle->size };

  for (int row = 0; row < puzzle->size; row++)
    position.blocks[row] = ~puzzle->allowed[row] & G_MAXUINT32 >> (32 - puzzle->size);
  return position;
}

/* The squares that are neither blocked nor attacked; a queen's row has just hers. */
static NqPuzzle
find_safe (const NqPosition *position)
{
  NqPuzzle safe = { position->size };

  for (int i = 0; i < safe.size * safe.size; i++)
    {
      NqSquare square = { i / safe.size, i % safe.size };
      gboolean is_safe = !nq_position_has_block (position, square);

      NQ_FOR_EACH_SQUARE (queen, position->queens, safe.size)
        is_safe &= nq_square_equal (queen, square) ||
                   (queen.row != square.row && queen.column != square.column &&
                    abs (queen.row - square.row) != abs (queen.column - square.column));
      safe.allowed[square.row] |= (guint32) is_safe << square.column;
    }
  return safe;
}

static void
test_what_people_draw_has_a_reason (void)
{
  static const struct
  {
    OracleShape shape;
    int size;
    int width;
    const char *reason;
  } cases[] = {
    { ORACLE_BAND, 24, 11, "These 24 queens have only 23 " },
    { ORACLE_COLOR, 32, 0, "diagonals between them" },
    { ORACLE_QUARTER, 32, 0, "leave those out" },
    { ORACLE_FRAME, 32, 7, "have only 14 columns between them" },
  };

  for (gsize i = 0; i < 8 * G_N_ELEMENTS (cases); i++)
    {
      NqPuzzle drawn =
          oracle_draw_puzzle (cases[i / 8].shape, cases[i / 8].size, cases[i / 8].width);
      NqPuzzle puzzle = oracle_orient (&drawn, (int) i % 8);
      NqPosition position = block_the_rest (&puzzle);
      g_autofree char *reason = nq_shortage_describe (&position);
      guint64 total = 1;

      assert_contains (reason, cases[i / 8].reason);
      g_assert_true (nq_total_count (&(NqQuery){ puzzle }, &total, &job, NULL));
      g_assert_cmpuint (total, ==, 0);
    }
}

static void
assert_shortage_is_true (const NqShortage *shortage)
{
  gboolean is_cover = shortage->families[0] > NQ_COLUMNS;

  NQ_FOR_EACH_SQUARE (square, shortage->left.allowed, shortage->left.size)
    if ((shortage->lines[0] >> nq_family_find_line (shortage->families[0], square) & 1) !=
        (guint) is_cover)
      g_assert_true (shortage->lines[1] >> nq_family_find_line (shortage->families[1], square) & 1);
  g_assert_cmpint (__builtin_popcountll (shortage->lines[1]), <,
                   is_cover ? shortage->left.size - __builtin_popcountll (shortage->lines[0])
                            : __builtin_popcountll (shortage->lines[0]));
}

static void
test_counting_agrees_with_the_plain_solver (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  int n_narrowed = 0;

  for (int round = 0; round < 4000; round++)
    {
      int size = g_rand_int_range (rand, 1, 10);
      NqPuzzle puzzle =
          oracle_draw_puzzle (round % ORACLE_N_SHAPES, size, g_rand_int_range (rand, 1, size + 1));
      NqShortage shortage;
      guint64 total;

      for (int left = g_rand_int_range (rand, 0, size * size / 2 + 1); left > 0; left--)
        puzzle.allowed[left % size] ^= nq_bit (g_rand_int_range (rand, 0, size));
      g_assert_true (nq_total_count (&(NqQuery){ puzzle }, &total, &(NqJob){ .threads = 1 }, NULL));
      g_assert_cmpuint (total, ==, count_solutions (&puzzle));
      if (!nq_shortage_find (&puzzle, &shortage))
        continue;
      g_assert_cmpuint (count_solutions (&puzzle), ==, 0);
      assert_shortage_is_true (&shortage);
      n_narrowed += memcmp (&puzzle, &shortage.left, sizeof puzzle) != 0;
    }
  g_assert_cmpint (n_narrowed, >, 0);
}

/* Of the lines across the reason's own, those that have a safe square on them. */
static guint32
find_across (const NqPosition *position, const NqReason *reason)
{
  NqPuzzle safe = find_safe (position);
  guint32 across = 0;

  NQ_FOR_EACH_SQUARE (square, safe.allowed, safe.size)
    if (reason->lines & nq_bit (reason->family == NQ_ROWS ? square.row : square.column))
      across |= nq_bit (reason->family == NQ_ROWS ? square.column : square.row);
  return across;
}

/* It must be true of the board with only the earlier reasons' squares crossed out. */
static void
assert_reason_is_true (NqPosition *position, const NqReason *reason)
{
  NqPosition with = *position;
  NqPuzzle before = find_safe (position);
  NqPuzzle after;

  with.queens[reason->square.row] |= nq_bit (reason->square.column);
  after = find_safe (&with);
  g_assert_true (before.allowed[reason->square.row] & nq_bit (reason->square.column));
  g_assert_cmpuint (count_solutions (&after), ==,
                    reason->kind == NQ_REASON_LAST_SQUARE ? count_solutions (&before) : 0);
  if (reason->kind == NQ_REASON_LAST_SQUARE)
    g_assert_cmpuint (
        find_across (position, reason), ==,
        nq_bit (reason->family == NQ_ROWS ? reason->square.column : reason->square.row));
  else
    {
      g_assert_cmpuint (find_across (&with, reason) & ~reason->across, ==, 0);
      g_assert_cmpint (nq_count_columns (reason->across), <, nq_count_columns (reason->lines));
      position->blocks[reason->square.row] |= nq_bit (reason->square.column);
    }
}

static void
test_every_reason_is_true (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  int n_needing[NQ_REASON_SEARCH + 1] = { 0 };

  for (int round = 0; round < 3000; round++)
    {
      NqPosition position = { g_rand_int_range (rand, 4, 10) };
      NqPuzzle safe;
      NqReasons reasons;

      for (int left = g_rand_int_range (rand, 0, position.size * position.size); left > 0; left--)
        position.blocks[left % position.size] |= nq_bit (g_rand_int_range (rand, 0, position.size));
      position.queens[round % position.size] =
          round % 3 == 0
              ? nq_bit (round / 9 % position.size) & ~position.blocks[round % position.size]
              : 0;
      safe = find_safe (&position);
      if (count_solutions (&safe) == 0)
        continue;
      n_needing[nq_reasons_find (&position, &reasons)]++;
      for (int i = 0; i < reasons.length; i++)
        assert_reason_is_true (&position, &reasons.items[i]);
    }
  for (NqReasonKind kind = 0; kind <= NQ_REASON_SEARCH; kind++)
    g_assert_cmpint (n_needing[kind], >, 0);
}

/* Whether taking last squares alone fills the board. */
static gboolean
falls_to_last_squares (NqPosition position)
{
  for (int pass = 0; pass < position.size * 2 * position.size; pass++)
    {
      NqReason line = { .family = pass % 2, .lines = nq_bit (pass / 2 % position.size) };
      guint32 across = find_across (&position, &line);

      if (nq_count_columns (across) == 1)
        position.queens[nq_first_column (line.family == NQ_ROWS ? line.lines : across)] =
            line.family == NQ_ROWS ? across : line.lines;
    }
  return nq_position_count_queens (&position) == position.size;
}

static void
test_puzzles_have_their_level (void)
{
  for (NqLevel level = NQ_LEVEL_EASY; level <= NQ_LEVEL_HARD; level++)
    {
      g_autoptr (GArray) exercises = nq_exercises_generate (10, level, 8, 1, &job, NULL);

      g_assert_cmpuint (exercises->len, ==, 8);
      for (guint i = 0; i < exercises->len; i++)
        {
          NqPosition start = nq_exercise_get_start (&g_array_index (exercises, NqExercise, i));
          NqPuzzle safe = find_safe (&start);

          g_assert_cmpuint (count_solutions (&safe), ==, 1);
          g_assert_cmpint (falls_to_last_squares (start), ==, level == NQ_LEVEL_EASY);
          g_assert_cmpint (nq_level_find (start), ==, level);
        }
    }
}

/* The generator gives up after a thousand tries. Here every part of every solution is tried. */
static void
test_a_missing_level_really_is_missing (void)
{
  for (int size = 4; size <= 8; size++)
    {
      g_autoptr (GArray) solutions = oracle_solve_size (size);
      gboolean exists[NQ_LEVEL_HARD + 1] = { FALSE };

      for (guint i = 0; i < solutions->len << size; i++)
        {
          NqPosition position =
              nq_position_from_solution (&g_array_index (solutions, NqSolution, i >> size));
          NqPuzzle safe;

          for (int row = 0; row < size; row++)
            position.queens[row] *= i >> row & 1;
          safe = find_safe (&position);
          if (nq_position_count_queens (&position) <= 4 && count_solutions (&safe) == 1)
            exists[nq_level_find (position)] = TRUE;
        }
      for (NqLevel level = NQ_LEVEL_EASY; level <= NQ_LEVEL_HARD; level++)
        {
          g_autoptr (GArray) exercises = nq_exercises_generate (size, level, 1, 1, &job, NULL);

          g_test_message ("n = %d, %s: %d", size, nq_level_names[level], exists[level]);
          g_assert_cmpint (exercises != NULL, ==, exists[level]);
        }
    }
}

static void
test_the_pen_and_a_reason_leave_each_other_alone (void)
{
  g_autoptr (NqSketchbook) sketchbook = nq_sketchbook_new ();
  g_autofree NqScene *scene = g_new0 (NqScene, 1);
  NqPosition dead_end = { 4, { 1 << 0, 1 << 2 } };

  scene->position = dead_end;
  nq_shortage_draw (scene);
  g_assert_cmpint (scene->annotations.length, ==, 4);
  nq_annotations_toggle (&scene->annotations, scene->annotations.items[0], NULL);
  nq_sketchbook_keep (sketchbook, scene);
  nq_sketchbook_apply (sketchbook, scene);
  g_assert_cmpint (scene->annotations.length, ==, 5);

  *scene = (NqScene){ dead_end };
  nq_sketchbook_apply (sketchbook, scene);
  g_assert_cmpint (scene->annotations.length, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reasons/what-people-draw-has-a-reason", test_what_people_draw_has_a_reason);
  g_test_add_func ("/reasons/counting-agrees-with-the-plain-solver",
                   test_counting_agrees_with_the_plain_solver);
  g_test_add_func ("/reasons/every-reason-is-true", test_every_reason_is_true);
  g_test_add_func ("/reasons/puzzles-have-their-level", test_puzzles_have_their_level);
  g_test_add_func ("/reasons/a-missing-level-really-is-missing",
                   test_a_missing_level_really_is_missing);
  g_test_add_func ("/reasons/the-pen-and-a-reason-leave-each-other-alone",
                   test_the_pen_and_a_reason_leave_each_other_alone);
  return g_test_run ();
}
