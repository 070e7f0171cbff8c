#include "model/nq-model.h"

typedef struct
{
  GArray *values; /* of GValue, as at the last update */
} NqModelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NqModel, nq_model, G_TYPE_OBJECT)

#define GET(type) ((type (*) (GObject *)) property->get) (object)
#define SET(type, value) ((void (*) (GObject *, type)) property->set) (object, value)

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const NqProperty *property = &NQ_MODEL_GET_CLASS (object)->properties[id - 1];

  switch (property->type)
    {
    case G_TYPE_BOOLEAN:
      g_value_set_boolean (value, GET (gboolean));
      break;
    case G_TYPE_INT:
      g_value_set_int (value, GET (int));
      break;
    case G_TYPE_UINT:
      g_value_set_uint (value, GET (guint));
      break;
    case G_TYPE_UINT64:
      g_value_set_uint64 (value, GET (guint64));
      break;
    case G_TYPE_DOUBLE:
      g_value_set_double (value, GET (double));
      break;
    case G_TYPE_STRING:
      g_value_take_string (value, GET (char *));
      break;
    case G_TYPE_POINTER:
      g_value_set_pointer (value, GET (gpointer));
      break;
    default:
      g_value_set_object (value, GET (GObject *));
    }
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const NqProperty *property = &NQ_MODEL_GET_CLASS (object)->properties[id - 1];

  if (property->type == G_TYPE_BOOLEAN)
    SET (gboolean, g_value_get_boolean (value));
  else if (property->type == G_TYPE_INT)
    SET (int, g_value_get_int (value));
  else if (property->type == G_TYPE_UINT)
    SET (guint, g_value_get_uint (value));
  else if (property->type == G_TYPE_UINT64)
    SET (guint64, g_value_get_uint64 (value));
  else if (property->type == G_TYPE_DOUBLE)
    SET (double, g_value_get_double (value));
  else
    SET (gpointer, g_value_peek_pointer (value));
}

static GParamSpec *
make_spec (const NqProperty *property)
{
  const char *name = property->name;
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS |
                      (property->set != NULL ? G_PARAM_WRITABLE : 0);

  switch (property->type)
    {
    case G_TYPE_BOOLEAN:
      return g_param_spec_boolean (name, NULL, NULL, FALSE, flags);
    case G_TYPE_INT:
      return g_param_spec_int (name, NULL, NULL, G_MININT, G_MAXINT, 0, flags);
    case G_TYPE_UINT:
      return g_param_spec_uint (name, NULL, NULL, 0, G_MAXUINT, 0, flags);
    case G_TYPE_UINT64:
      return g_param_spec_uint64 (name, NULL, NULL, 0, G_MAXUINT64, 0, flags);
    case G_TYPE_DOUBLE:
      return g_param_spec_double (name, NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, flags);
    case G_TYPE_STRING:
      return g_param_spec_string (name, NULL, NULL, NULL, flags);
    case G_TYPE_POINTER:
      return g_param_spec_pointer (name, NULL, NULL, flags);
    default:
      return g_param_spec_object (name, NULL, NULL, property->type, flags);
    }
}

void
nq_model_class_install (NqModelClass *klass, const NqProperty *properties, guint n_properties)
{
  klass->properties = g_memdup2 (properties, n_properties * sizeof *properties);
  klass->n_properties = n_properties;
  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->set_property = set_property;
  for (guint i = 0; i < n_properties; i++)
    g_object_class_install_property (G_OBJECT_CLASS (klass), i + 1, make_spec (&properties[i]));
}

void
nq_model_update_with (NqModel *self, const char *name)
{
  NqModelPrivate *priv = nq_model_get_instance_private (self);
  NqModelClass *klass = NQ_MODEL_GET_CLASS (self);
  GObject *object = G_OBJECT (self);

  g_array_set_size (priv->values, klass->n_properties);
  g_object_freeze_notify (object);
  if (name != NULL)
    g_object_notify (object, name);

  for (guint i = 0; i < klass->n_properties; i++)
    {
      GParamSpec *pspec =
          g_object_class_find_property (G_OBJECT_CLASS (klass), klass->properties[i].name);
      GValue *old = &g_array_index (priv->values, GValue, i);
      GValue value = G_VALUE_INIT;

      get_property (object, i + 1, g_value_init (&value, pspec->value_type), pspec);
      if (!G_IS_VALUE (old) || g_param_values_cmp (pspec, old, &value) != 0)
        g_object_notify_by_pspec (object, pspec);
      g_value_unset (old);
      *old = value;
    }
  g_object_thaw_notify (object);
}

void
nq_model_update (NqModel *self)
{
  nq_model_update_with (self, NULL);
}

static void
nq_model_finalize (GObject *object)
{
  NqModelPrivate *priv = nq_model_get_instance_private (NQ_MODEL (object));

  g_array_unref (priv->values);
  G_OBJECT_CLASS (nq_model_parent_class)->finalize (object);
}

static void
nq_model_class_init (NqModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_model_finalize;
}

static void
nq_model_init (NqModel *self)
{
  NqModelPrivate *priv = nq_model_get_instance_private (self);

  priv->values = g_array_new (FALSE, TRUE, sizeof (GValue));
  g_array_set_clear_func (priv->values, (GDestroyNotify) g_value_unset);
}
