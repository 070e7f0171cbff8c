#include "export/nq-subject.h"

NqSubject *
nq_subject_copy (const NqSubject *self)
{
  NqSubject *copy = g_memdup2 (self, self->kind->size);

  copy->items = NULL;
  if (self->kind->acquire != NULL)
    self->kind->acquire (copy);
  return copy;
}

void
nq_subject_free (NqSubject *self)
{
  if (self->kind->release != NULL)
    self->kind->release (self);
  g_clear_pointer (&self->items, g_array_unref);
  g_free (self);
}

NqExportOptions
nq_subject_get_defaults (const NqSubject *self, NqLayout layout)
{
  NqExportOptions options = nq_export_options_new ();

  options.layout = self->kind->offers & NQ_OFFERS_IMAGES ? layout : NQ_LAYOUT_PAGES;
  options.captions = options.layout != NQ_LAYOUT_SEPARATE;
  if (options.layout == NQ_LAYOUT_PAGES)
    options.type = NQ_FILE_PDF;
  else if (options.layout != NQ_LAYOUT_SEPARATE)
    options.width = NQ_SHEET_PIXELS;
  if (self->kind->set_defaults != NULL)
    self->kind->set_defaults (&options);
  return options;
}

char *
nq_subject_suggest_name (const NqSubject *self)
{
  return self->kind->suggest_name (self);
}

NqSubject *
nq_subject_gather (const NqSubject *self, guint max_length, const NqJob *job, GError **error)
{
  g_autoptr (NqSubject) copy = nq_subject_copy (self);
  NqRange range = { self->range.first, MIN (self->range.limit, max_length) };

  copy->length = 1;
  if (self->kind->gather != NULL && !self->kind->gather (copy, range, job, error))
    return NULL;
  return g_steal_pointer (&copy);
}

void
nq_subject_deal (const NqSubject *self, guint index, NqCard *card)
{
  *card = (NqCard){ .number = self->range.first + index };
  self->kind->deal (self, index, card);
}

NqHeading
nq_subject_get_heading (const NqSubject *self, guint index)
{
  return self->kind->get_heading != NULL ? self->kind->get_heading (self, index)
                                         : (NqHeading){ NULL };
}

char *
nq_subject_describe_shortfall (const NqSubject *self)
{
  return self->kind->describe_shortfall != NULL ? self->kind->describe_shortfall (self) : NULL;
}

void
nq_card_clear (NqCard *card)
{
  g_clear_pointer (&card->caption, g_free);
  g_clear_pointer (&card->description, g_free);
}

void
nq_heading_clear (NqHeading *heading)
{
  g_free (heading->title);
  g_free (heading->task);
}
