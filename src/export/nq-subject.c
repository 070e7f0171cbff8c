#include "export/nq-subject.h"

NqSubject *
nq_subject_copy (const NqSubject *self)
{
  NqSubject *copy = g_memdup2 (self, self->kind->size);

  copy->items = NULL;
  if (self->chosen != NULL)
    g_array_ref (self->chosen);
  if (self->sketchbook != NULL)
    copy->sketchbook = nq_sketchbook_copy (self->sketchbook);
  if (self->annotations != NULL)
    g_array_ref (self->annotations);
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
  g_clear_pointer (&self->chosen, g_array_unref);
  g_clear_pointer (&self->sketchbook, nq_sketchbook_free);
  g_clear_pointer (&self->annotations, g_array_unref);
  g_free (self);
}

void
nq_subject_take_sketches (NqSubject *self, const NqSketchbook *sketchbook)
{
  g_clear_pointer (&self->sketchbook, nq_sketchbook_free);
  self->sketchbook = nq_sketchbook_copy (sketchbook);
}

void
nq_subject_choose (NqSubject *self, const GArray *ranges)
{
  g_clear_pointer (&self->chosen, g_array_unref);
  self->chosen =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (NqRange)), ranges->data, ranges->len);
  self->range = (NqRange){ g_array_index (ranges, NqRange, 0).first, 0 };
  for (guint i = 0; i < ranges->len; i++)
    self->range.limit += g_array_index (ranges, NqRange, i).limit;
}

guint64
nq_subject_get_number (const NqSubject *self, guint64 index)
{
  const NqRange *range = self->chosen != NULL ? (const NqRange *) self->chosen->data : &self->range;
  const NqRange *last = self->chosen != NULL ? range + self->chosen->len - 1 : range;

  for (; index >= range->limit && range < last; range++)
    index -= range->limit;
  return range->first + index;
}

static GArray *
take_ranges (const NqSubject *self, guint64 max_length)
{
  GArray *ranges = self->chosen != NULL ? g_array_copy (self->chosen) : nq_ranges_new (self->range);

  for (guint i = 0; i < ranges->len; i++)
    {
      NqRange *range = &g_array_index (ranges, NqRange, i);

      range->limit = MIN (range->limit, max_length);
      max_length -= range->limit;
      if (max_length == 0)
        g_array_set_size (ranges, i + 1);
    }
  return ranges;
}

NqExportOptions
nq_subject_get_defaults (const NqSubject *self, NqLayout layout)
{
  NqExportOptions options = nq_export_options_new ();

  options.layout = self->kind->offers & NQ_OFFERS_IMAGES ? layout : NQ_LAYOUT_PAGES;
  options.by_queen = self->prefers_by_queen;
  options.captions = options.layout != NQ_LAYOUT_SEPARATE;
  if (options.layout == NQ_LAYOUT_PAGES)
    options.type = NQ_FILE_PDF;
  else if (options.layout != NQ_LAYOUT_SEPARATE)
    options.width = NQ_SHEET_PIXELS;
  if (self->kind->set_defaults != NULL)
    self->kind->set_defaults (&options);
  return options;
}

NqCoordinates
nq_subject_fit_coordinates (const NqSubject *self, NqCoordinates wanted)
{
  return self->counts_from_0 && wanted != NQ_COORDINATES_NONE ? NQ_COORDINATES_FROM_0 : wanted;
}

char *
nq_subject_suggest_name (const NqSubject *self)
{
  return self->kind->suggest_name (self);
}

NqSubject *
nq_subject_gather (const NqSubject *self,
                   const NqExportOptions *options,
                   guint max_length,
                   const NqJob *job,
                   GError **error)
{
  g_autoptr (NqSubject) copy = nq_subject_copy (self);
  /* Steps may be left out of their range, so they keep to the limit themselves. */
  g_autoptr (GArray) ranges =
      take_ranges (self, self->kind->offers & NQ_OFFERS_PANES ? NQ_NO_LIMIT : max_length);

  copy->options = options;
  copy->max_length = max_length;
  copy->length = 1;
  if (self->kind->gather != NULL && !self->kind->gather (copy, ranges, job, error))
    return NULL;
  return g_steal_pointer (&copy);
}

void
nq_subject_deal (const NqSubject *self, guint index, NqCard *card)
{
  *card = (NqCard){ .number = nq_subject_get_number (self, index) };
  self->kind->deal (self, index, card);
  if (self->sketchbook != NULL)
    nq_sketchbook_apply (self->sketchbook, &card->scene);
  for (guint i = 0; self->annotations != NULL && i < self->annotations->len; i++)
    nq_annotations_add (&card->scene.annotations,
                        g_array_index (self->annotations, NqAnnotation, i), NULL);
  if (self->options->attacks)
    nq_scene_show_all_rays (&card->scene);
  for (int row = 0; row < card->scene.position.size; row++)
    if (self->options->lines & nq_bit (row))
      card->scene.marks[NQ_MARK_RAYS][row] = card->scene.position.queens[row];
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
