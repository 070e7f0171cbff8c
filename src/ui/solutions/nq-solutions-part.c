#include "ui/solutions/nq-solutions-part.h"

typedef struct
{
  NqSolutions *model;
  gboolean is_presenting;
} NqSolutionsPartPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NqSolutionsPart, nq_solutions_part, ADW_TYPE_BIN)

enum
{
  PROP_MODEL = 1,
  PROP_PRESENTING,
};

NqSolutions *
nq_solutions_part_get_model (NqSolutionsPart *self)
{
  NqSolutionsPartPrivate *priv = nq_solutions_part_get_instance_private (self);

  return priv->model;
}

static void
nq_solutions_part_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NqSolutionsPartPrivate *priv =
      nq_solutions_part_get_instance_private (NQ_SOLUTIONS_PART (object));

  if (id == PROP_MODEL)
    g_value_set_object (value, priv->model);
  else
    g_value_set_boolean (value, priv->is_presenting);
}

static void
nq_solutions_part_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqSolutionsPart *self = NQ_SOLUTIONS_PART (object);
  NqSolutionsPartPrivate *priv = nq_solutions_part_get_instance_private (self);

  if (id == PROP_PRESENTING)
    {
      priv->is_presenting = g_value_get_boolean (value);
      return;
    }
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
      object_class, PROP_MODEL,
      g_param_spec_object ("model", NULL, NULL, NQ_TYPE_SOLUTIONS,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_PRESENTING,
      g_param_spec_boolean ("presenting", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
nq_solutions_part_init (NqSolutionsPart *self)
{
}
