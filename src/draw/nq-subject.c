#include "draw/nq-subject.h"

NqSubject
nq_subject_new_worksheet (int size)
{
  return (NqSubject){ NQ_SUBJECT_WORKSHEET,
                      { 1, 6 },
                      .query.puzzle = nq_puzzle_new (size),
                      .seed = g_random_int_range (1000, 10000) };
}

NqSubject *
nq_subject_copy (const NqSubject *self)
{
  NqSubject *copy = g_memdup2 (self, sizeof *self);

  if (self->catalog != NULL)
    nq_catalog_ref (self->catalog);
  if (self->timeline != NULL)
    copy->timeline = nq_timeline_copy (self->timeline);
  return copy;
}

void
nq_subject_free (NqSubject *self)
{
  g_clear_pointer (&self->catalog, nq_catalog_unref);
  g_clear_pointer ((NqTimeline **) &self->timeline, nq_timeline_free);
  g_free (self);
}

gboolean
nq_subject_is_series (const NqSubject *self)
{
  return self->kind == NQ_SUBJECT_SOLUTIONS || self->kind == NQ_SUBJECT_STEPS;
}

char *
nq_subject_suggest_name (const NqSubject *self)
{
  const char *item = self->kind == NQ_SUBJECT_STEPS ? "step" : "solution";
  int size = self->kind == NQ_SUBJECT_SOLUTIONS ? self->query.puzzle.size : self->program.size;

  if (self->kind == NQ_SUBJECT_BOARD)
    return g_strdup_printf ("queens-%d", self->scene.position.size);
  if (self->kind == NQ_SUBJECT_WORKSHEET)
    return g_strdup_printf ("queens-%d-worksheet-%u", self->query.puzzle.size, self->seed);
  if (self->kind == NQ_SUBJECT_TREE)
    return g_strdup_printf ("queens-%d-tree%s", size, self->blank ? "-blank" : "");
  if (self->range.limit > 1)
    return g_strdup_printf ("queens-%d-%ss", size, item);
  return g_strdup_printf ("queens-%d-%s-%" G_GUINT64_FORMAT, size, item, self->range.first);
}
