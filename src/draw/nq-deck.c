#include "config.h"

#include "draw/nq-deck.h"

#include "text/nq-describe.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

struct _NqDeck
{
  NqSubject *subject;
  GArray *items; /* of a type that depends on the subject's kind; NULL for a single picture */
};

static void
explain_missing_solution (const NqSubject *subject, const NqJob *job, GError **error)
{
  NqTally tally =
      subject->catalog != NULL ? nq_catalog_get_tally (subject->catalog) : (NqTally){ 0 };

  if (!tally.complete &&
      !nq_search_count (&subject->query, &(NqStretch){ 0 }, &tally.count, job, error))
    return;

  if (tally.count == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("This puzzle has no solution to export"));
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("There is no solution %s. The numbers run from 1 to %s."),
                 nq_number (subject->range.first).text, nq_number (tally.count).text);
}

static GArray *
gather_solutions (const NqSubject *subject, NqRange range, const NqJob *job, GError **error)
{
  NqTally tally =
      subject->catalog != NULL ? nq_catalog_get_tally (subject->catalog) : (NqTally){ 0 };
  g_autoptr (GArray) solutions = NULL;

  if (tally.complete ||
      (range.first <= tally.count && range.limit <= tally.count - range.first + 1))
    solutions = nq_catalog_fetch (subject->catalog, range, job, error);
  else
    {
      solutions = g_array_new (FALSE, FALSE, sizeof (NqSolution));
      if (!nq_search_list (&subject->query, NULL, range, nq_solutions_append, solutions, job,
                           error))
        return NULL;
    }

  if (solutions == NULL || solutions->len > 0)
    return g_steal_pointer (&solutions);
  explain_missing_solution (subject, job, error);
  return NULL;
}

NqDeck *
nq_deck_gather (const NqSubject *subject, guint max_length, const NqJob *job, GError **error)
{
  g_autoptr (NqDeck) self = g_new0 (NqDeck, 1);
  NqRange range = { subject->range.first, MIN (subject->range.limit, max_length) };

  self->subject = nq_subject_copy (subject);
  switch (subject->kind)
    {
    case NQ_SUBJECT_SOLUTIONS:
      self->items = gather_solutions (subject, range, job, error);
      break;
    default:
      return g_steal_pointer (&self);
    }
  return self->items != NULL ? g_steal_pointer (&self) : NULL;
}

void
nq_deck_free (NqDeck *self)
{
  nq_subject_free (self->subject);
  g_clear_pointer (&self->items, g_array_unref);
  g_free (self);
}

guint
nq_deck_get_length (const NqDeck *self)
{
  return self->items != NULL ? self->items->len : 1;
}

guint64
nq_deck_get_first_number (const NqDeck *self)
{
  return self->subject->range.first;
}

char *
nq_deck_describe (const NqDeck *self)
{
  NqNumber first = nq_number (self->subject->range.first);
  NqNumber last = nq_number (self->subject->range.first + nq_deck_get_length (self) - 1);

  return g_strdup_printf (_ ("Solutions %s to %s of the %d-queens puzzle"), first.text, last.text,
                          self->subject->query.puzzle.size);
}

static void
deal_board (const NqDeck *self, NqCard *card)
{
  card->scene = self->subject->scene;
  card->caption =
      g_strdup_printf (_ ("%d × %d board"), card->scene.position.size, card->scene.position.size);
  card->description = nq_describe_position (&card->scene.position);
}

static void
deal_solution (const NqDeck *self, guint index, NqCard *card)
{
  const NqSolution *solution = &g_array_index (self->items, NqSolution, index);

  card->scene.position = nq_position_from_solution (solution);
  card->caption = g_strdup_printf (_ ("Solution %s"), nq_number (card->number).text);
  card->description = nq_describe_solution (solution, card->number);
}

void
nq_deck_deal (const NqDeck *self, guint index, NqCard *card)
{
  *card = (NqCard){ .number = self->subject->range.first + index };
  switch (self->subject->kind)
    {
    case NQ_SUBJECT_SOLUTIONS:
      deal_solution (self, index, card);
      break;
    default:
      deal_board (self, card);
    }
}

void
nq_card_clear (NqCard *card)
{
  g_clear_pointer (&card->caption, g_free);
  g_clear_pointer (&card->description, g_free);
}
