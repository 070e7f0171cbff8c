#include "ui/check/nq-places.h"

struct _NqPlaces
{
  GObject parent_instance;

  guint length;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return NQ_PLACES (model)->length;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (NqPlaces,
                               nq_places,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
nq_places_class_init (NqPlacesClass *klass)
{
}

static void
nq_places_init (NqPlaces *self)
{
}

GListModel *
nq_places_new (guint length)
{
  NqPlaces *self = g_object_new (NQ_TYPE_PLACES, NULL);

  self->length = length;
  return G_LIST_MODEL (self);
}
