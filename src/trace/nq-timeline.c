#include "trace/nq-timeline.h"

#include "trace/methods/nq-replay.h"
#include "trace/nq-textbook.h"

#define STEPS_PER_CHECKPOINT 2048
#define PLACEMENTS_PER_SKIP 4096

/* When there are this many checkpoints, they are thinned until each gap is about this fraction of
 * its distance from the present step. That leaves under half of them, in a search of any length. */
#define MAX_CHECKPOINTS 2048
#define THINNING 8

struct _NqTimeline
{
  NqCheckpoint now;
  gboolean has_short_cuts; /* those of nq-textbook.h */
  GPtrArray *checkpoints;  /* in order, from step 0; shared between copies, and never changed */
  guint64 next_checkpoint; /* the step from which another may be due */
};

static const NqCheckpoint *
get_checkpoint (const NqTimeline *self, guint index)
{
  return g_ptr_array_index (self->checkpoints, index);
}

static NqCheckpoint *
share (NqCheckpoint checkpoint)
{
  return g_atomic_rc_box_dup (sizeof checkpoint, &checkpoint);
}

static GPtrArray *
new_checkpoints (void)
{
  return g_ptr_array_new_with_free_func (g_atomic_rc_box_release);
}

static void
replace_checkpoints (NqTimeline *self, GPtrArray *checkpoints)
{
  g_clear_pointer (&self->checkpoints, g_ptr_array_unref);
  self->checkpoints = checkpoints;
  self->next_checkpoint = 0;
}

static void
start (NqTimeline *self, NqProgram program)
{
  nq_program_hold (&program);
  nq_program_release (&self->now.step.program);
  self->now = (NqCheckpoint){ nq_step_start (program) };
  self->has_short_cuts = nq_textbook_covers (&program);
  replace_checkpoints (self, new_checkpoints ());
  g_ptr_array_add (self->checkpoints, share (self->now));
}

NqTimeline *
nq_timeline_new (NqProgram program)
{
  NqTimeline *self = g_new0 (NqTimeline, 1);

  start (self, program);
  return self;
}

NqTimeline *
nq_timeline_copy (const NqTimeline *self)
{
  NqTimeline *copy = g_memdup2 (self, sizeof *self);

  nq_program_hold (&self->now.step.program);
  copy->checkpoints = new_checkpoints ();
  for (guint i = 0; i < self->checkpoints->len; i++)
    g_ptr_array_add (copy->checkpoints, g_atomic_rc_box_acquire (self->checkpoints->pdata[i]));
  return copy;
}

void
nq_timeline_free (NqTimeline *self)
{
  nq_program_release (&self->now.step.program);
  g_ptr_array_unref (self->checkpoints);
  g_free (self);
}

const NqStep *
nq_timeline_get_step (const NqTimeline *self)
{
  return &self->now.step;
}

/* The last checkpoint that is not past @goal. */
static guint
find_checkpoint (const NqTimeline *self, const NqGoal *goal)
{
  guint low = 0;
  guint high = self->checkpoints->len;

  while (high - low > 1)
    {
      guint middle = (low + high) / 2;

      if (nq_goal_compare (goal, &get_checkpoint (self, middle)->step) <= 0)
        low = middle;
      else
        high = middle;
    }
  return low;
}

static void
thin_checkpoints (NqTimeline *self)
{
  GPtrArray *kept = new_checkpoints ();
  guint64 now = self->now.step.number;
  guint64 last = 0;

  for (guint i = 0; i < self->checkpoints->len; i++)
    {
      guint64 number = get_checkpoint (self, i)->step.number;

      if (i > 0 && number - last < (MAX (number, now) - MIN (number, now)) / THINNING)
        continue;
      g_ptr_array_add (kept, g_atomic_rc_box_acquire (self->checkpoints->pdata[i]));
      last = number;
    }
  replace_checkpoints (self, kept);
}

/* Tests are passed over, so that any checkpoint can be converted to a method with no tests. */
static void
remember (NqTimeline *self)
{
  guint64 now = self->now.step.number;
  guint64 last;
  guint index;

  if (now < self->next_checkpoint || self->now.step.kind == NQ_STEP_TEST)
    return;

  index = find_checkpoint (self, &(NqGoal){ NQ_GOAL_STEP, now });
  last = get_checkpoint (self, index)->step.number;
  if (now - last >= STEPS_PER_CHECKPOINT)
    {
      g_ptr_array_insert (self->checkpoints, (int) index + 1, share (self->now));
      last = now;
    }
  self->next_checkpoint = last + STEPS_PER_CHECKPOINT;
  if (self->checkpoints->len >= MAX_CHECKPOINTS)
    thin_checkpoints (self);
}

gboolean
nq_timeline_forward (NqTimeline *self, NqStride stride)
{
  NqStep *step = &self->now.step;

  if (step->is_last)
    return FALSE;
  do
    nq_step_advance (step);
  while (stride == NQ_BY_QUEEN && step->kind == NQ_STEP_TEST && !step->is_last);

  if (self->has_short_cuts)
    nq_textbook_account (&self->now);
  remember (self);
  return TRUE;
}

static double
guess_fraction (const NqStep *step, const NqGoal *goal)
{
  int size = step->program.size;
  double by_column = (step->path.columns[0] + (double) step->path.columns[1] / size) / size;

  return goal->kind == NQ_GOAL_STEP ? MAX ((double) step->number / (double) goal->number, by_column)
                                    : 0;
}

static void
jump_to_checkpoint (NqTimeline *self, guint index)
{
  self->now = *get_checkpoint (self, index);
  self->next_checkpoint = 0;
}

static gboolean
replay (NqTimeline *self, const NqGoal *goal, const NqJob *job, GError **error)
{
  const NqStep *step = &self->now.step;
  guint64 reported = step->number;

  while (nq_goal_compare (goal, step) < 0 && !step->is_last)
    {
      if (self->has_short_cuts && nq_textbook_skip (&self->now, goal, PLACEMENTS_PER_SKIP))
        remember (self);
      else
        nq_timeline_forward (self, NQ_BY_STEP);

      if (step->number - reported < STEPS_PER_CHECKPOINT)
        continue;
      reported = step->number;
      if (!nq_job_advance (job, guess_fraction (step, goal), error))
        return FALSE;
    }
  return TRUE;
}

gboolean
nq_timeline_back (NqTimeline *self, NqStride stride)
{
  const NqStep *step = &self->now.step;
  NqGoal goal = { NQ_GOAL_STEP, step->number - 1 };

  if (step->kind == NQ_STEP_START)
    return FALSE;
  if (stride == NQ_BY_QUEEN)
    goal =
        (NqGoal){ NQ_GOAL_BY_QUEEN, nq_step_count_by_queen (step) - (step->kind != NQ_STEP_TEST) };
  jump_to_checkpoint (self, find_checkpoint (self, &goal));
  return replay (self, &goal, &(NqJob){ 0 }, NULL);
}

gboolean
nq_timeline_seek (NqTimeline *self, NqGoal goal, const NqJob *job, GError **error)
{
  if (goal.kind == NQ_GOAL_NODE && self->now.step.program.log != NULL)
    goal = nq_replay_find_node (&self->now.step, &goal.node);
  if (goal.kind != NQ_GOAL_DEPTH && goal.kind != NQ_GOAL_DEAD_END)
    {
      /* Starting one checkpoint early fills the gap that stepping back would soon come to. */
      guint index = MAX (find_checkpoint (self, &goal), 1) - 1;

      if (nq_goal_compare (&goal, &self->now.step) > 0 ||
          get_checkpoint (self, index)->step.number > self->now.step.number)
        jump_to_checkpoint (self, index);
    }
  return replay (self, &goal, job, error);
}

NqGoal
nq_timeline_switch (NqTimeline *self, NqProgram program)
{
  const NqStep *step = &self->now.step;
  const NqMethod *method = program.method;
  NqGoal goal = { NQ_GOAL_BY_QUEEN, nq_step_count_by_queen (step) };
  GPtrArray *converted;

  if (!nq_program_is_textbook (&step->program) || !nq_program_is_textbook (&program))
    goal.number = 0;
  else if (step->kind == NQ_STEP_TEST && method->test != NULL)
    goal = (NqGoal){ NQ_GOAL_STEP, step->number };

  if (!self->has_short_cuts || !nq_textbook_covers (&program))
    {
      start (self, program);
      return goal;
    }

  if (step->kind == NQ_STEP_TEST && method->test == NULL)
    nq_timeline_back (self, NQ_BY_QUEEN);
  nq_textbook_convert (&self->now, method);
  converted = new_checkpoints ();
  for (guint i = 0; i < self->checkpoints->len; i++)
    {
      g_ptr_array_add (converted, share (*get_checkpoint (self, i)));
      nq_textbook_convert (g_ptr_array_index (converted, i), method);
    }
  replace_checkpoints (self, converted);
  return goal;
}
