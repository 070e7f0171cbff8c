#include "check/nq-log-words.h"
#include "support/contains.h"
#include "support/oracle.h"
#include "teach/nq-bug-effect.h"
#include "teach/nq-narration.h"
#include "teach/nq-step-scene.h"
#include "teach/nq-subtree.h"
#include "trace/methods/nq-replay.h"

/* A student's program, which slips once in @odds times. */
typedef struct
{
  GRand *rand;
  int size;
  int odds;
  NqFilling filling;
  int base;
  int columns[NQ_MAX_SIZE];
  GArray *printed;
} Student;

static gboolean
slips (Student *self)
{
  return self->printed->len > 0 && g_rand_int_range (self->rand, 0, self->odds) == 0;
}

static void
print (Student *self, int row, int column)
{
  int line = (self->filling >= NQ_FILLS_UPWARDS ? self->size - 1 - row : row) + self->base;
  NqPlacement down = { (gint16) line, (gint16) (column + self->base) };
  NqPlacement across = { down.column, down.row };

  g_array_append_vals (self->printed, self->filling % 2 == 0 ? &down : &across, 1);
}

static void
solve (Student *self, int row)
{
  int offset = g_rand_int_range (self->rand, 0, self->size);

  for (int i = 0; i < self->size && row < self->size; i++)
    {
      int column = (i + offset) % self->size;
      gboolean is_safe = TRUE;

      for (int above = 0; above < row; above++)
        is_safe &=
            self->columns[above] != column && ABS (self->columns[above] - column) != row - above;
      if (is_safe == slips (self))
        continue;
      self->columns[row] = column;
      print (self, row, column);
      solve (self, row + 1);
      i -= slips (self);
    }
}

static NqLog *
make_random_log (GRand *rand)
{
  Student student = { rand };

  student.size = g_rand_int_range (rand, 1, 7);
  student.odds = 1 << g_rand_int_range (rand, 5, 12);
  student.filling = g_rand_int_range (rand, 0, NQ_N_FILLINGS);
  student.base = g_rand_int_range (rand, 0, 2);
  student.printed = g_array_new (FALSE, FALSE, sizeof (NqPlacement));
  solve (&student, 0);
  if (g_rand_int_range (rand, 0, 3) == 0)
    g_array_set_size (student.printed, g_rand_int_range (rand, 1, (int) student.printed->len + 1));
  if (g_rand_int_range (rand, 0, 4) == 0)
    print (&student, g_rand_int_range (rand, -1, student.size + 1), student.size - 1);
  return nq_log_new (student.size, student.printed, g_rand_int_range (rand, 0, 5) == 0,
                     &(NqJob){ 0 }, NULL);
}

static void
assert_shows_placement (const NqStep *step)
{
  NqPlacement printed =
      g_array_index (step->program.log->placements, NqPlacement, step->costs.placements - 1);
  g_autofree char *name = g_strdup_printf ("a queen on (%d, %d)", printed.row, printed.column);
  g_autofree char *sentence = nq_narrate_step (step);
  g_autofree NqScene *scene = g_new0 (NqScene, 1);

  assert_contains (sentence, name);
  nq_step_scene_fill (scene, step, (NqStepView){ 0 });
  g_assert_true (
      nq_position_has_queen (&scene->position, (NqSquare){ printed.row - scene->first.row,
                                                           printed.column - scene->first.column }));
  g_assert_cmpint (scene->memory.n_grids, ==, 0);
}

static void
test_the_steps_are_the_log_both_ways (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 60; round++)
    {
      g_autoptr (NqLog) log = make_random_log (rand);
      g_autoptr (NqTimeline) timeline = nq_timeline_new (nq_replay_get_program (log));
      g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
      const NqStep *step = nq_timeline_get_step (timeline);

      do
        {
          g_ptr_array_add (sentences, nq_narrate_step (step));
          if (step->kind == NQ_STEP_PLACE)
            assert_shows_placement (step);
        }
      while (nq_timeline_forward (timeline, NQ_BY_STEP));
      g_assert_true (step->kind == NQ_STEP_STRAY || step->costs.placements == log->placements->len);

      for (guint i = sentences->len - 1; nq_timeline_back (timeline, NQ_BY_QUEEN); i--)
        {
          g_autofree char *sentence = nq_narrate_step (step);

          g_assert_cmpstr (sentence, ==, sentences->pdata[i - 1]);
        }
    }
}

static void
test_the_departure_is_the_judges (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  guint kinds = 0;

  for (int round = 0; round < 600; round++)
    {
      g_autoptr (NqLog) log = make_random_log (rand);
      g_autoptr (NqTimeline) timeline = nq_timeline_new (nq_replay_get_program (log));
      g_autofree char *verdict = nq_log_describe (log);
      g_autofree char *sentence = NULL;

      kinds |= 1 << log->departure.kind;
      nq_timeline_seek (timeline, NQ_GOAL_END, &(NqJob){ 0 }, NULL);
      nq_timeline_seek (timeline, nq_replay_get_departure (log), &(NqJob){ 0 }, NULL);
      sentence = nq_narrate_step (nq_timeline_get_step (timeline));
      assert_contains (sentence,
                       log->departure.kind != NQ_DEPARTS_NOWHERE ? verdict : "The board is empty");
    }
  g_assert_cmphex (kinds, ==, (2 << NQ_DEPARTS_ENDS_EARLY) - 1);
}

static int
count_starting_with (int size, const NqPrefix *queens)
{
  g_autoptr (GArray) all = oracle_solve_size (size);
  int count = 0;

  for (guint i = 0; i < all->len; i++)
    count +=
        memcmp (g_array_index (all, NqSolution, i).columns, queens->columns, queens->rows) == 0;
  return count;
}

static void
assert_leads_to_node (const NqTimeline *from, const NqNode *node)
{
  g_autoptr (NqTimeline) timeline = nq_timeline_copy (from);
  const NqStep *step = nq_timeline_get_step (timeline);

  nq_timeline_seek (timeline, (NqGoal){ NQ_GOAL_NODE, .node = node->queens }, &(NqJob){ 0 }, NULL);
  g_assert_cmpint (step->kind, ==, NQ_STEP_PLACE);
  g_assert_cmpmem (step->path.columns, step->path.rows, node->queens.columns, node->queens.rows);
}

static void
test_the_tree_has_what_is_lost_and_leads_to_each_node (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  int n_lost = 0;

  for (int round = 0; round < 150; round++)
    {
      g_autoptr (NqLog) log = make_random_log (rand);
      g_autoptr (NqTimeline) timeline = nq_timeline_new (nq_replay_get_program (log));
      g_autoptr (NqSubtree) figure = nq_subtree_new (
          (NqTreePart){ nq_replay_get_program (log), .fits_page = TRUE }, &(NqJob){ 0 }, NULL);
      g_autoptr (NqTree) tree = NULL;
      NqDepartureKind kind = log->departure.kind;
      const NqNode *nodes;

      g_assert_nonnull (figure);
      nq_timeline_seek (timeline, nq_replay_get_departure (log), &(NqJob){ 0 }, NULL);
      tree = nq_step_scene_make_tree (timeline);
      nodes = (const NqNode *) tree->nodes->data;
      if (kind >= NQ_DEPARTS_REPEATED)
        g_assert_cmpint (nodes[tree->current].kind, ==,
                         kind >= NQ_DEPARTS_SKIPPED ? NQ_NODE_SKIPPED : NQ_NODE_WRONG);
      for (guint i = 1; i < tree->nodes->len; i++)
        if (nodes[i].kind == NQ_NODE_SKIPPED)
          {
            g_assert_cmpint (nodes[i].n_lost, ==,
                             count_starting_with (log->size, &nodes[i].queens));
            n_lost += nodes[i].n_lost;
          }
        else if (nodes[i].kind < NQ_NODE_SKIPPED)
          assert_leads_to_node (timeline, &nodes[i]);
    }
  g_assert_cmpint (n_lost, >, 0);
}

static void
test_every_solution_is_reached_or_missed (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  g_autofree NqBugEffect *effect = g_new0 (NqBugEffect, 1);

  for (int round = 0; round < 100; round++)
    {
      g_autoptr (NqLog) log = make_random_log (rand);
      NqDepartureKind kind = log->departure.kind;

      g_assert_true (
          nq_bug_effect_study (effect, nq_replay_get_program (log), &(NqJob){ 0 }, NULL));
      if (kind == NQ_DEPARTS_NOWHERE || kind >= NQ_DEPARTS_SKIPPED)
        g_assert_cmpuint (effect->broken.count + effect->right.count, ==, oracle_totals[log->size]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/replay/the-steps-are-the-log-both-ways", test_the_steps_are_the_log_both_ways);
  g_test_add_func ("/replay/the-departure-is-the-judges", test_the_departure_is_the_judges);
  g_test_add_func ("/replay/the-tree-has-what-is-lost-and-leads-to-each-node",
                   test_the_tree_has_what_is_lost_and_leads_to_each_node);
  g_test_add_func ("/replay/every-solution-is-reached-or-missed",
                   test_every_solution_is_reached_or_missed);
  return g_test_run ();
}
