/* The base of every model. A model lists its properties with their getters, and calls
 * nq_model_update() after a change. That notifies just the properties that have a new value. */
#pragma once

#include <glib-object.h>

typedef struct
{
  const char *name;

  /* Boolean, int, uint, uint64, double, string, pointer or an object's type. The getter of a
   * string returns a new one. A pointer is to a value that the model owns. */
  GType type;
  GCallback get;
  GCallback set; /* NULL if it is read-only */
} NqProperty;

#define NQ_PROPERTY(name, type, get, set)                                                          \
  {                                                                                                \
    name, type, G_CALLBACK (get), G_CALLBACK (set)                                                 \
  }

#define NQ_TYPE_MODEL (nq_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (NqModel, nq_model, NQ, MODEL, GObject)

struct _NqModelClass
{
  GObjectClass parent_class;

  /*< private >*/
  NqProperty *properties;
  guint n_properties;
};

void nq_model_class_install (NqModelClass *klass, const NqProperty *properties, guint n_properties);

void nq_model_update (NqModel *self);

/* The same, and notifies the pointer property @name, whose value has changed in place. */
void nq_model_update_with (NqModel *self, const char *name);
