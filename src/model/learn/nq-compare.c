#include "model/learn/nq-compare.h"

#include "model/nq-task.h"

struct _NqCompare
{
  NqModel parent_instance;

  gboolean to_first;
  NqComparison comparisons[2]; /* by @to_first */
  NqTask *task;
};

G_DEFINE_FINAL_TYPE (NqCompare, nq_compare, NQ_TYPE_MODEL)

const NqComparison *
nq_compare_get_comparison (NqCompare *self)
{
  return &self->comparisons[self->to_first];
}

static gboolean
extend (gpointer comparison, const NqJob *job, GError **error)
{
  return nq_comparison_extend (comparison, job, error);
}

static void
on_extended (gpointer owner, gpointer data, const GError *error)
{
  NqComparison *comparison = data;

  NQ_COMPARE (owner)->comparisons[comparison->to_first] = *comparison;
  nq_compare_start (owner);
}

void
nq_compare_start (NqCompare *self)
{
  static const NqTaskKind kind = { "compare", extend, on_extended, g_free, .is_long = TRUE };
  const NqComparison *comparison = nq_compare_get_comparison (self);

  nq_task_abandon (&self->task);
  if (!nq_comparison_is_complete (comparison))
    nq_task_start (&self->task, &kind, self, g_memdup2 (comparison, sizeof *comparison));
  nq_model_update_with (NQ_MODEL (self), "comparison");
}

static gboolean
is_working (NqCompare *self)
{
  return self->task != NULL;
}

void
nq_compare_stop (NqCompare *self)
{
  nq_task_abandon (&self->task);
  nq_model_update (NQ_MODEL (self));
}

static char *
name_goal (NqCompare *self)
{
  return g_strdup (self->to_first ? "first" : "all");
}

static void
set_goal (NqCompare *self, const char *goal)
{
  self->to_first = g_strcmp0 (goal, "all") != 0;
  nq_compare_start (self);
}

static void
nq_compare_finalize (GObject *object)
{
  nq_task_abandon (&NQ_COMPARE (object)->task);
  G_OBJECT_CLASS (nq_compare_parent_class)->finalize (object);
}

static void
nq_compare_class_init (NqCompareClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("comparison", G_TYPE_POINTER, nq_compare_get_comparison, NULL),
    NQ_PROPERTY ("goal", G_TYPE_STRING, name_goal, set_goal),
    NQ_PROPERTY ("working", G_TYPE_BOOLEAN, is_working, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_compare_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_compare_init (NqCompare *self)
{
  self->to_first = TRUE;
  self->comparisons[FALSE] = (NqComparison){ FALSE, NQ_MAX_SIZE };
  self->comparisons[TRUE] = (NqComparison){ TRUE, NQ_MAX_SIZE };
}
