#include "scene/nq-sketchbook.h"

struct _NqSketchbook
{
  GHashTable *pages; /* an identity → its states as GBytes of NqAnnotation, the newest last */
};

NqSketchbook *
nq_sketchbook_new (void)
{
  NqSketchbook *self = g_new (NqSketchbook, 1);

  self->pages = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free,
                                       (GDestroyNotify) g_ptr_array_unref);
  return self;
}

void
nq_sketchbook_free (NqSketchbook *self)
{
  g_hash_table_unref (self->pages);
  g_free (self);
}

/* Takes @state. */
static void
add_state (NqSketchbook *self, guint64 identity, GBytes *state)
{
  GPtrArray *states = g_hash_table_lookup (self->pages, &identity);

  if (states == NULL)
    g_hash_table_insert (self->pages, g_memdup2 (&identity, sizeof identity),
                         states = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref));
  g_ptr_array_add (states, state);
}

NqSketchbook *
nq_sketchbook_copy (const NqSketchbook *self)
{
  NqSketchbook *copy = nq_sketchbook_new ();
  GHashTableIter iter;
  guint64 *identity;
  GPtrArray *states;

  g_hash_table_iter_init (&iter, self->pages);
  while (g_hash_table_iter_next (&iter, (gpointer *) &identity, (gpointer *) &states))
    add_state (copy, *identity, g_bytes_ref (states->pdata[states->len - 1]));
  return copy;
}

static GPtrArray *
find_states (const NqSketchbook *self, const NqScene *scene)
{
  return g_hash_table_lookup (self->pages, &(guint64){ nq_scene_identify (scene) });
}

void
nq_sketchbook_apply (const NqSketchbook *self, NqScene *scene)
{
  GPtrArray *states = find_states (self, scene);
  NqAnnotations *all = &scene->annotations;
  const NqAnnotation *items;
  gsize length;

  if (states == NULL)
    return;
  items = g_bytes_get_data (states->pdata[states->len - 1], &length);
  all->length = all->n_fixed;
  for (gsize i = 0; i < length / sizeof *items && all->length < NQ_MAX_ANNOTATIONS; i++)
    all->items[all->length++] = items[i];
}

void
nq_sketchbook_keep (NqSketchbook *self, const NqScene *scene)
{
  add_state (self, nq_scene_identify (scene),
             g_bytes_new (scene->annotations.items + scene->annotations.n_fixed,
                          (scene->annotations.length - scene->annotations.n_fixed) *
                              sizeof (NqAnnotation)));
}

gboolean
nq_sketchbook_can_undo (const NqSketchbook *self, const NqScene *scene)
{
  return find_states (self, scene) != NULL;
}

void
nq_sketchbook_undo (NqSketchbook *self, const NqScene *scene)
{
  GPtrArray *states = find_states (self, scene);

  if (states != NULL && states->len > 1)
    g_ptr_array_remove_index (states, states->len - 1);
  else
    g_hash_table_remove (self->pages, &(guint64){ nq_scene_identify (scene) });
}
