#include "draw/nq-subject.h"

NqSubject *
nq_subject_copy (const NqSubject *self)
{
  if (self->catalog != NULL)
    nq_catalog_ref (self->catalog);
  return g_memdup2 (self, sizeof *self);
}

void
nq_subject_free (NqSubject *self)
{
  g_clear_pointer (&self->catalog, nq_catalog_unref);
  g_free (self);
}

gboolean
nq_subject_is_series (const NqSubject *self)
{
  return self->kind == NQ_SUBJECT_SOLUTIONS;
}

char *
nq_subject_suggest_name (const NqSubject *self)
{
  int size = self->query.puzzle.size;

  if (self->kind == NQ_SUBJECT_BOARD)
    return g_strdup_printf ("queens-%d", self->scene.position.size);
  if (self->range.limit > 1)
    return g_strdup_printf ("queens-%d-solutions", size);
  return g_strdup_printf ("queens-%d-solution-%" G_GUINT64_FORMAT, size, self->range.first);
}
