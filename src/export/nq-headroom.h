/* GLib aborts and Cairo crashes when memory runs out, so a large job asks before it needs more. */
#pragma once

#include <gio/gio.h>

/* Fails with a message unless @bytes more could be allocated now. */
gboolean nq_headroom_check (gsize bytes, GError **error);
