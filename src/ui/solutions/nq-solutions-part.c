#include "ui/solutions/nq-solutions-part.h"

typedef struct
{
  NqSolutions *model;
} NqSolutionsPartPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NqSolutionsPart, nq_solutions_part, ADW_TYPE_BIN)

NqSolutions *
nq_solutions_part_get_model (NqSolutionsPart *self)
{
  NqSolutionsPartPrivate *priv = nq_solutions_part_get_instance_private (self);

  return priv->model;
}

static void
nq_solutions_part_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, nq_solutions_part_get_model (NQ_SOLUTIONS_PART (object)));
}

static void
nq_solutions_part_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqSolutionsPart *self = NQ_SOLUTIONS_PART (object);
  NqSolutionsPartPrivate *priv = nq_solutions_part_get_instance_private (self);

  g_return_if_fail (priv->model == NULL);
  priv->model = g_value_dup_object (value);
  if (NQ_SOLUTIONS_PART_GET_CLASS (self)->set_up != NULL)
    NQ_SOLUTIONS_PART_GET_CLASS (self)->set_up (self, priv->model);
}

static void
nq_solutions_part_finalize (GObject *object)
{
  g_object_unref (nq_solutions_part_get_model (NQ_SOLUTIONS_PART (object)));
  G_OBJECT_CLASS (nq_solutions_part_parent_class)->finalize (object);
}

static void
nq_solutions_part_class_init (NqSolutionsPartClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nq_solutions_part_get_property;
  object_class->set_property = nq_solutions_part_set_property;
  object_class->finalize = nq_solutions_part_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_object ("model", NULL, NULL, NQ_TYPE_SOLUTIONS,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
nq_solutions_part_init (NqSolutionsPart *self)
{
}
