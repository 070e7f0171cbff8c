#include "teach/nq-bug-effect.h"

#include "core/nq-clash.h"
#include "teach/nq-formula.h"
#include "teach/nq-teachings.h"
#include "text/nq-number.h"
#include "trace/nq-bug.h"
#include "trace/nq-methods.h"

#include <glib/gi18n.h>

#define MIN_SIZE 4
#define MAX_SIZE 8
#define MAX_STEPS 20000000
#define STEPS_BETWEEN_REPORTS 0x10000

const char *
nq_bug_get_title (NqBug bug)
{
  static const char *const titles[NQ_N_BUGS] = {
    [NQ_BUG_NONE] = N_ ("No bug"),
    [NQ_BUG_NO_COLUMN_TEST] = N_ ("Forget to test the column"),
    [NQ_BUG_NO_RISING_TEST] = N_ ("Forget to test the rising diagonal"),
    [NQ_BUG_NO_FALLING_TEST] = N_ ("Forget to test the falling diagonal"),
    [NQ_BUG_NO_DIAGONAL_TEST] = N_ ("Forget to test both diagonals"),
    [NQ_BUG_FLAG_NEVER_CLEARED] = N_ ("Forget to undo the flags"),
    [NQ_BUG_ABSOLUTE_INDEX] = N_ ("Use abs(r - c) as the index"),
    [NQ_BUG_NEGATIVE_INDEX] = N_ ("Use r - c as the index"),
    [NQ_BUG_NOT_COPIED] = N_ ("Forget to copy the board"),
    [NQ_BUG_NEVER_REMOVED] = N_ ("Forget to take the queen off"),
    [NQ_BUG_NEIGHBOURS_ONLY] = N_ ("Look only one square along the diagonals"),
  };

  return _ (titles[bug]);
}

const char *
nq_bug_get_remark (NqBug bug)
{
  if (bug == NQ_BUG_NOT_COPIED)
    return _ ("In C++, push_back copies the board, so this bug needs a reference or a pointer.");
  if (bug != NQ_BUG_NEGATIVE_INDEX)
    return "";
  return _ (
      "Java crashes. C and C++ do not check the index, so they may crash or carry on with the wrong memory. Python gets away with it: a negative index counts from the end of the list, so each diagonal still has a cell of its own.");
}

/* Whether what the step leaves behind is already wrong, though it is the right step to take. */
static gboolean
leaves_damage (const NqStep *step)
{
  NqBug bug = step->program.bug;

  return step->kind == NQ_STEP_REMOVE &&
         (bug == NQ_BUG_FLAG_NEVER_CLEARED || bug == NQ_BUG_NEVER_REMOVED ||
          (bug == NQ_BUG_NOT_COPIED && step->costs.solutions > 0));
}

static gboolean
keep_going (const NqStep *step, const NqJob *job, GError **error)
{
  return step->number % STEPS_BETWEEN_REPORTS != 0 ||
         nq_job_advance (job, (double) step->number / MAX_STEPS, error);
}

static gboolean
find_parting (NqBugEffect *self, NqProgram broken, const NqJob *job, GError **error)
{
  self->broken_step = nq_step_start (broken);
  self->right_step = nq_step_start ((NqProgram){ broken.size, broken.method });
  self->has_parted = FALSE;
  while (!self->has_parted && self->broken_step.number < MAX_STEPS &&
         nq_step_advance (&self->broken_step))
    {
      nq_step_advance (&self->right_step);
      self->has_parted = self->broken_step.test.result != self->right_step.test.result ||
                         leaves_damage (&self->broken_step);
      if (!keep_going (&self->broken_step, job, error))
        return FALSE;
    }
  return TRUE;
}

int
nq_bug_choose_size (NqBug bug, int size)
{
  NqBugEffect effect;

  for (size = CLAMP (size, MIN_SIZE, MAX_SIZE); size < MAX_SIZE; size++)
    if (find_parting (&effect, nq_bug_get_program (bug, size), &(NqJob){ 0 }, NULL) &&
        effect.has_parted)
      break;
  return size;
}

static void
add_board (NqReturned *self, const NqPosition *board)
{
  gboolean is_wrong =
      nq_position_count_queens (board) != board->size || nq_clashes_get_kinds (board) != 0;
  guint64 place = is_wrong ? self->n_wrong++ : self->count;

  self->count++;
  if (place >= NQ_SAMPLE_BOARDS)
    return;
  memmove (&self->samples[place + 1], &self->samples[place],
           (NQ_SAMPLE_BOARDS - 1 - place) * sizeof *board);
  self->samples[place] = *board;
}

static GBytes *
make_key (const NqPosition *board)
{
  guint8 columns[NQ_MAX_SIZE] = { 0 };

  NQ_FOR_EACH_SQUARE (queen, board->queens, board->size)
    columns[queen.row] = queen.column + 1;
  return g_bytes_new (columns, board->size);
}

/* A log's solutions go into @reached. Another program's count only if they are not there. */
static gboolean
counts (const NqStep *step, GHashTable *reached)
{
  g_autoptr (GBytes) key = reached != NULL ? make_key (&step->board) : NULL;

  if (step->program.log == NULL)
    return reached == NULL || !g_hash_table_contains (reached, key);
  if (nq_clashes_get_kinds (&step->board) == 0)
    g_hash_table_add (reached, g_steal_pointer (&key));
  return TRUE;
}

static gboolean
run (NqReturned *self, NqProgram program, GHashTable *reached, const NqJob *job, GError **error)
{
  NqStep step = nq_step_start (program);

  *self = (NqReturned){ 0 };
  while (step.number < MAX_STEPS && nq_step_advance (&step))
    {
      /* A board that is stored and not copied ends up as the search leaves it. */
      if (step.kind == NQ_STEP_SOLUTION && counts (&step, reached))
        add_board (self,
                   program.bug == NQ_BUG_NOT_COPIED ? &(NqPosition){ program.size } : &step.board);
      if (!keep_going (&step, job, error))
        return FALSE;
    }
  self->is_whole = step.is_last;
  self->crashes = step.test.result == NQ_TEST_OUT_OF_RANGE;
  return TRUE;
}

/* Any right search gives the right answer, and this one in the fewest steps. */
gboolean
nq_bug_effect_study (NqBugEffect *self, NqProgram broken, const NqJob *job, GError **error)
{
  g_autoptr (GHashTable) reached =
      broken.log != NULL ? g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                  (GDestroyNotify) g_bytes_unref, NULL)
                         : NULL;

  return (broken.log != NULL || find_parting (self, broken, job, error)) &&
         run (&self->broken, broken, reached, job, error) &&
         run (&self->right, (NqProgram){ broken.size, &nq_method_bits }, reached, job, error);
}

char *
nq_bug_effect_explain (const NqBugEffect *self)
{
  const NqStep *step = &self->broken_step;
  NqSquare at = step->square;
  NqSquare queen = self->right_step.test.attacker;
  NqLine line = self->right_step.test.line;
  int falling = step->flags.indexes[NQ_LINE_FALLING];

  switch (step->program.bug)
    {
    case NQ_BUG_FLAG_NEVER_CLEARED:
      return g_strdup_printf (
          _ ("Here it goes wrong: the queen on (%d, %d) has gone, but her three flags stay true. They will turn safe squares away."),
          at.row, at.column);
    case NQ_BUG_NEVER_REMOVED:
      return g_strdup_printf (
          _ ("Here it goes wrong: the search backs up, but the queen stays on (%d, %d). She will turn safe squares away."),
          at.row, at.column);
    case NQ_BUG_NOT_COPIED:
      return g_strdup_printf (
          _ ("Here it goes wrong: the answer holds this very board, not a copy. Taking the queen off (%d, %d) takes her out of the answer too."),
          at.row, at.column);
    case NQ_BUG_NEGATIVE_INDEX:
      return g_strdup_printf (
          _ ("Here it goes wrong: (%d, %d) has r - c = %d, and there is no falling[%d]. In Java, the program crashes."),
          at.row, at.column, falling, falling);
    case NQ_BUG_ABSOLUTE_INDEX:
      return g_strdup_printf (
          _ ("Here it goes wrong: (%d, %d) is safe, but abs(r - c) gives two diagonals the same cell, and falling[%d] is true for the other one."),
          at.row, at.column, falling);
    case NQ_BUG_NEIGHBOURS_ONLY:
      return g_strdup_printf (
          _ ("Here it goes wrong: the queen on (%d, %d) attacks (%d, %d) from %d rows up, but the test looks along the diagonals only one row up."),
          queen.row, queen.column, at.row, at.column, at.row - queen.row);
    default:
      return g_strdup_printf (
          _ ("Here it goes wrong: the queen on (%d, %d) attacks (%d, %d), and %s[%d] is true, but the test never reads it."),
          queen.row, queen.column, at.row, at.column, nq_line_names[line],
          step->flags.indexes[line]);
    }
}

static gboolean
bears_on (const NqStep *step, NqCause cause)
{
  switch (cause)
    {
    case NQ_CAUSE_WRONG_INDEX:
      return step->test.result == NQ_TEST_ATTACKED && step->test.line == NQ_LINE_FALLING;
    case NQ_CAUSE_EVERY_ORDER:
      return step->kind == NQ_STEP_PLACE;
    case NQ_CAUSE_PILED_UP:
      return step->kind == NQ_STEP_REMOVE;
    case NQ_CAUSE_KEPT_ACROSS_CALLS:
      return step->kind == NQ_STEP_START;
    default:
      return step->kind == NQ_STEP_SOLUTION;
    }
}

NqStep
nq_cause_find_right_step (NqCause cause)
{
  NqStep step = nq_step_start (nq_teaching_make_program (nq_usual_teaching, MIN_SIZE));

  while (!bears_on (&step, cause) && nq_step_advance (&step))
    ;
  return step;
}

char *
nq_returned_describe (const NqReturned *self)
{
  gulong plural = nq_plural (self->count);
  g_autofree char *boards = NULL;

  if (self->crashes)
    return g_strdup (_ ("nothing: it crashes"));
  if (!self->is_whole)
    return g_strdup (_ ("too long a search to run here"));
  if (self->count == 0)
    return g_strdup (_ ("no board"));

  boards =
      g_strdup_printf (ngettext ("%s board", "%s boards", plural), nq_number (self->count).text);
  if (self->n_wrong == 0)
    return g_steal_pointer (&boards);
  /* Translators: as in “24 boards, 22 wrong”. */
  return g_strdup_printf (_ ("%s, %s wrong"), boards, nq_number (self->n_wrong).text);
}
