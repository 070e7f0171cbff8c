/* A list model of blank items, for a view whose rows need only their positions. */

#pragma once

#include <gio/gio.h>

#define NQ_TYPE_PLACES (nq_places_get_type ())
G_DECLARE_FINAL_TYPE (NqPlaces, nq_places, NQ, PLACES, GObject)

/* It never changes. */
GListModel *nq_places_new (guint length);
