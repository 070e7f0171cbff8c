#include "support/contains.h"
#include "support/oracle.h"
#include "teach/nq-subtree.h"
#include "teach/nq-teachings.h"
#include "trace/nq-bug.h"

/* A plain recursive search, which writes its tree as “row,column(children)”. After a leaf comes
 * x for a dead end, * for a full board, or … where the tree is cut. */
typedef struct
{
  NqTreePart part;
  gboolean looks_ahead;
  gboolean picks_rows;
  NqSquare queens[NQ_MAX_SIZE];
  gboolean is_over;
  int n_leaves;
  GString *text;
} Plain;

static guint32
find_safe (const Plain *plain, int count, int row)
{
  guint32 safe = 0;

  for (int column = 0; column < plain->part.program.size; column++)
    {
      gboolean is_safe = TRUE;

      for (const NqSquare *queen = plain->queens; queen < plain->queens + count; queen++)
        is_safe &=
            queen->column != column && ABS (queen->column - column) != ABS (queen->row - row);
      safe |= (guint32) is_safe << column;
    }
  return safe;
}

/* The squares to try next, and their @row. */
static guint32
find_choices (const Plain *plain, int count, int *row)
{
  guint32 filled = 0;
  guint32 choices = 0;

  for (int i = 0; i < count; i++)
    filled |= 1U << plain->queens[i].row;
  for (int other = 0; other < plain->part.program.size; other++)
    {
      guint32 safe = find_safe (plain, count, other);

      if (filled >> other & 1)
        continue;
      if (safe == 0 && (plain->looks_ahead || choices == 0))
        return 0;
      if (choices == 0 ||
          (plain->picks_rows && nq_count_columns (safe) < nq_count_columns (choices)))
        {
          choices = safe;
          *row = other;
        }
    }
  return choices;
}

static void
search (Plain *plain, int count)
{
  const NqTreePart *part = &plain->part;
  int level = count - part->under.rows;
  int last_level = part->depth > 0 ? part->depth : NQ_MAX_SIZE;
  int row = 0;
  guint32 choices = find_choices (plain, count, &row);
  gboolean is_full = count == part->program.size;

  if (level >= 0 && level <= last_level && (choices == 0 || level == last_level))
    {
      g_string_append (plain->text, is_full ? "*" : choices == 0 ? "x" : "…");
      plain->n_leaves++;
    }
  plain->is_over = is_full && part->program.stops_at_first;
  for (int column = 0; column < part->program.size && !plain->is_over; column++)
    if (choices >> column & 1 && (level >= 0 || column == part->under.columns[count]))
      {
        gboolean is_shown = level >= 0 && level < last_level;

        plain->queens[count] = (NqSquare){ row, column };
        if (is_shown)
          g_string_append_printf (plain->text, "%d,%d(", row, column);
        search (plain, count + 1);
        g_string_append (plain->text, is_shown ? ")" : "");
      }
}

static void
write_node (const NqSubtree *tree, int index, GString *text)
{
  static const char *const ends[NQ_N_ENDS] = { "", "x", "*", "!", "crash", "…" };
  const NqSubtreeNode *node = nq_subtree_get_node (tree, index);

  g_string_append (text, ends[node->end]);
  for (int i = index + 1; i < (int) tree->nodes->len; i++)
    {
      const NqSubtreeNode *child = nq_subtree_get_node (tree, i);

      if (child->parent != index)
        continue;
      g_assert_true (nq_position_has_queen (&child->board, child->square));
      g_string_append_printf (text, "%d,%d(", child->square.row, child->square.column);
      write_node (tree, i, text);
      g_string_append_c (text, ')');
    }
}

static NqSubtree *
find (NqTreePart part, GError **error)
{
  return nq_subtree_new (part, &(NqJob){ 0 }, error);
}

static void
assert_tree (NqTreePart part, const char *expected)
{
  g_autoptr (NqSubtree) tree = find (part, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_nonnull (tree);
  write_node (tree, 0, text);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
assert_refused (NqTreePart part, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (find (part, &error));
  assert_contains (error->message, cause);
}

static NqProgram
make_program (const char *method, int size)
{
  return nq_teaching_make_program (nq_teachings_find (method), size);
}

static void
test_any_part_is_the_plain_searchs (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  NQ_FOR_EACH_TEACHING (teaching)
    for (int i = 0; i < 150; i++)
      {
        int size = g_rand_int_range (rand, 1, 10);
        g_autoptr (GString) text = g_string_new (NULL);
        Plain plain = { { nq_teaching_make_program (teaching, size) },
                        !teaching->method->is_textbook,
                        teaching->picks_rows,
                        .text = text };

        plain.part.program.stops_at_first = g_rand_boolean (rand);
        plain.part.depth = g_rand_int_range (rand, 0, size + 1);
        plain.part.under.rows = g_rand_int_range (rand, 0, MIN (size, 3) + 1);
        for (int k = 0; k < plain.part.under.rows; k++)
          plain.part.under.columns[k] = g_rand_int_range (rand, 0, size);
        search (&plain, 0);

        if (!teaching->has_tree)
          assert_refused (plain.part, "has no search tree");
        else if (plain.n_leaves == 0)
          assert_refused (plain.part, "has no node");
        else if (plain.n_leaves > NQ_MAX_LEAVES)
          assert_refused (plain.part, "too large to read");
        else
          assert_tree (plain.part, text->str);
      }
}

/* Worked out on paper. */
static void
test_a_bug_has_its_own_tree (void)
{
  assert_tree ((NqTreePart){ nq_bug_get_program (NQ_BUG_NO_DIAGONAL_TEST, 2) },
               "0,0(1,1(!))0,1(1,0(!))");
  assert_tree ((NqTreePart){ nq_bug_get_program (NQ_BUG_NEGATIVE_INDEX, 4) }, "0,0(crash)");
  assert_tree ((NqTreePart){ nq_bug_get_program (NQ_BUG_FLAG_NEVER_CLEARED, 4) },
               "0,0(1,2(x)1,3(x))");
  assert_refused ((NqTreePart){ nq_bug_get_program (NQ_BUG_FLAG_NEVER_CLEARED, 4), { 1, { 1 } } },
                  "first queen never goes in column 1");
}

/* A subtree is found without the branches before it, which must change nothing. */
static void
test_a_bugs_subtrees_are_parts_of_its_whole_tree (void)
{
  for (NqBug bug = 1; bug < NQ_N_BUGS; bug++)
    for (int size = 4; size <= 5; size++)
      {
        NqProgram program = nq_bug_get_program (bug, size);
        g_autoptr (NqSubtree) whole = find ((NqTreePart){ program }, NULL);
        NqPrefix under = { 0 };

        for (int i = 1; i < (int) whole->nodes->len; i++)
          {
            const NqSubtreeNode *node = nq_subtree_get_node (whole, i);
            g_autoptr (GString) text = g_string_new (NULL);

            under.rows = node->level;
            under.columns[node->level - 1] = node->square.column;
            write_node (whole, i, text);
            assert_tree ((NqTreePart){ program, under }, text->str);
          }
      }
}

static void
test_a_page_holds_the_published_nodes (void)
{
  g_autoptr (NqSubtree) six =
      find ((NqTreePart){ make_program ("arrays", 6), .fits_page = TRUE }, NULL);
  g_autoptr (NqSubtree) eight =
      find ((NqTreePart){ make_program ("arrays", 8), .fits_page = TRUE }, NULL);
  guint n_nodes = eight->nodes->len;

  g_assert_cmpuint (six->nodes->len, ==, 153);
  for (int i = 0; i < (int) eight->nodes->len; i++)
    n_nodes += nq_subtree_get_node (eight, i)->n_folded;
  g_assert_cmpuint (n_nodes, ==, 114);
  g_assert_cmpint (nq_subtree_get_node (eight, (int) eight->nodes->len - 1)->end, ==,
                   NQ_END_SOLUTION);
}

static void
test_every_methods_tree_of_seven_or_eight_can_be_read (void)
{
  NQ_FOR_EACH_TEACHING (teaching)
    for (int size = 7; teaching->has_tree && size <= 8; size++)
      {
        g_autoptr (NqSubtree) tree = find (
            (NqTreePart){ nq_teaching_make_program (teaching, size), .fits_page = TRUE }, NULL);

        g_assert_cmpint (tree->n_leaves, <=, 12);
        g_assert_cmpint (tree->n_levels, ==, size);
        for (int i = 1; i < (int) tree->nodes->len; i++)
          {
            const NqSubtreeNode *node = nq_subtree_get_node (tree, i);
            const NqSubtreeNode *before = nq_subtree_get_node (tree, i - 1);

            g_assert_cmpint (nq_subtree_get_node (tree, node->parent)->level, ==, node->level - 1);
            if (before->level == node->level)
              g_assert_cmpfloat (node->x - before->x, >=, 1);
          }
      }
}

static void
test_the_largest_board_gets_an_answer (void)
{
  g_autoptr (GCancellable) stopped = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  NqTreePart far = { make_program ("arrays", 32), .depth = 1 };

  NQ_FOR_EACH_TEACHING (teaching)
    if (teaching->has_tree)
      {
        NqProgram program = nq_teaching_make_program (teaching, 32);
        g_autoptr (NqSubtree) last =
            find ((NqTreePart){ program, { 1, { 31 } }, .fits_page = TRUE }, NULL);

        g_assert_cmpint (last->n_leaves, ==, 30);
        assert_refused ((NqTreePart){ program }, "a depth of 1");
      }
  for (NqBug bug = 1; bug < NQ_N_BUGS; bug++)
    {
      g_autoptr (NqSubtree) tree =
          find ((NqTreePart){ nq_bug_get_program (bug, 32), .fits_page = TRUE }, NULL);

      g_assert_nonnull (tree);
    }

  far.program.stops_at_first = TRUE;
  g_cancellable_cancel (stopped);
  g_assert_null (nq_subtree_new (far, &(NqJob){ stopped }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/subtree/any-part-is-the-plain-searchs", test_any_part_is_the_plain_searchs);
  g_test_add_func ("/subtree/a-bug-has-its-own-tree", test_a_bug_has_its_own_tree);
  g_test_add_func ("/subtree/a-bugs-subtrees-are-parts-of-its-whole-tree",
                   test_a_bugs_subtrees_are_parts_of_its_whole_tree);
  g_test_add_func ("/subtree/a-page-holds-the-published-nodes",
                   test_a_page_holds_the_published_nodes);
  g_test_add_func ("/subtree/the-largest-board-gets-an-answer",
                   test_the_largest_board_gets_an_answer);
  g_test_add_func ("/subtree/every-methods-tree-of-seven-or-eight-can-be-read",
                   test_every_methods_tree_of_seven_or_eight_can_be_read);
  return g_test_run ();
}
