#include "teach/nq-teachings.h"

#include "core/nq-refuse.h"
#include "trace/nq-bug.h"

#include <glib/gi18n.h>

extern const NqTeaching nq_teach_scan, nq_teach_columns, nq_teach_arrays, nq_teach_bits;
extern const NqTeaching nq_teach_forward_checking, nq_teach_mrv;
extern const NqTeaching nq_teach_hill_climbing, nq_teach_min_conflicts, nq_teach_annealing;
extern const NqTeaching nq_teach_replay;

const NqTeaching *const nq_teachings[] = {
  &nq_teach_scan,
  &nq_teach_columns,
  &nq_teach_arrays,
  &nq_teach_bits,
  &nq_teach_forward_checking,
  &nq_teach_mrv,
  &nq_teach_hill_climbing,
  &nq_teach_min_conflicts,
  &nq_teach_annealing,
  NULL,
};

G_STATIC_ASSERT (G_N_ELEMENTS (nq_teachings) - 1 <= NQ_MAX_TEACHINGS);

const NqTeaching *const nq_usual_teaching = &nq_teach_arrays;
const NqTeaching *const nq_usual_local_teaching = &nq_teach_hill_climbing;

const NqTeaching *
nq_teachings_find (const char *name)
{
  NQ_FOR_EACH_TEACHING (teaching)
    if (g_str_equal (teaching->method->name, name))
      return teaching;
  return NULL;
}

GStrv
nq_teachings_list_names (void)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  NQ_FOR_EACH_TEACHING (teaching)
    g_strv_builder_add (names, teaching->method->name);
  return g_strv_builder_end (names);
}

gboolean
nq_teachings_choose (int index, NqBug bug, int size, NqProgram *program, GError **error)
{
  const NqTeaching *chosen = index >= 0 ? nq_teachings[index] : nq_usual_teaching;

  *program =
      bug != NQ_BUG_NONE ? nq_bug_get_program (bug, size) : nq_teaching_make_program (chosen, size);
  return index < 0 || chosen->method == program->method ||
         nq_refuse (error, _ ("The bug %s belongs to the method %s, not %s"), nq_bug_names[bug],
                    program->method->name, chosen->method->name);
}

const NqTeaching *
nq_program_get_teaching (const NqProgram *program)
{
  NQ_FOR_EACH_TEACHING (teaching)
    if (teaching->method == program->method)
      return teaching;
  g_assert (program->method == nq_teach_replay.method);
  return &nq_teach_replay;
}

const NqTeaching *
nq_step_get_teaching (const NqStep *step)
{
  return nq_program_get_teaching (&step->program);
}
