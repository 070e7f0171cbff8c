#include "config.h"

#include "draw/nq-deck.h"

#include "draw/nq-headroom.h"
#include "lesson/nq-generator.h"
#include "lesson/nq-narration.h"
#include "text/nq-describe.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

/* A step is large, so only one step in this many is kept. */
#define STEPS_PER_KEYFRAME 256

struct _NqDeck
{
  NqSubject *subject;
  guint length;
  GArray *items; /* solutions, keyframes or riddles */
  NqTree *tree;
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

static gboolean
keep_solutions (const NqSolution *found, gsize length, gpointer solutions, GError **error)
{
  guint had = ((GArray *) solutions)->len;

  /* The array doubles as it grows. */
  if (g_bit_storage ((had + length) * sizeof *found) > g_bit_storage (had * sizeof *found) &&
      !nq_headroom_check (2 * (had + length) * sizeof *found, error))
    return FALSE;
  return nq_solutions_append (found, length, solutions, error);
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
      if (!nq_search_list (&subject->query, NULL, range, keep_solutions, solutions, job, error))
        return NULL;
    }

  if (solutions == NULL || solutions->len > 0)
    return g_steal_pointer (&solutions);
  explain_missing_solution (subject, job, error);
  return NULL;
}

static gboolean
gather_steps (NqDeck *self, NqRange range, const NqJob *job, GError **error)
{
  g_autoptr (NqTimeline) timeline = self->subject->timeline != NULL
                                        ? nq_timeline_copy (self->subject->timeline)
                                        : nq_timeline_new (self->subject->program);
  NqStep step;

  if (!nq_timeline_seek (timeline, (NqGoal){ NQ_GOAL_STEP, range.first }, job, error))
    return FALSE;
  step = *nq_timeline_get_step (timeline);
  if (step.number < range.first)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("There is no step %s. The numbers run from 1 to %s."),
                   nq_number (range.first).text, nq_number (step.number).text);
      return FALSE;
    }

  self->items = g_array_new (FALSE, FALSE, sizeof step);
  self->length = 0;
  do
    if (self->length++ % STEPS_PER_KEYFRAME == 0)
      g_array_append_val (self->items, step);
  while (self->length < range.limit && nq_step_advance (&step));
  return TRUE;
}

NqDeck *
nq_deck_gather (const NqSubject *subject, guint max_length, const NqJob *job, GError **error)
{
  g_autoptr (NqDeck) self = g_new0 (NqDeck, 1);
  NqRange range = { subject->range.first, MIN (subject->range.limit, max_length) };

  self->subject = nq_subject_copy (subject);
  self->length = 1;

  if (subject->kind == NQ_SUBJECT_SOLUTIONS)
    {
      self->items = gather_solutions (subject, range, job, error);
      if (self->items == NULL)
        return NULL;
      self->length = self->items->len;
    }
  else if (subject->kind == NQ_SUBJECT_WORKSHEET)
    {
      self->items =
          nq_riddles_generate (subject->query.puzzle.size, range.limit, subject->seed, job, error);
      if (self->items == NULL)
        return NULL;
      self->length = 2 * self->items->len;
    }
  else if (subject->kind == NQ_SUBJECT_TREE)
    {
      self->tree = nq_tree_new_figure (subject->program.size, error);
      if (self->tree == NULL)
        return NULL;
    }
  else if (subject->kind == NQ_SUBJECT_STEPS && !gather_steps (self, range, job, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
nq_deck_free (NqDeck *self)
{
  nq_subject_free (self->subject);
  g_clear_pointer (&self->items, g_array_unref);
  g_clear_pointer (&self->tree, nq_tree_free);
  g_free (self);
}

guint
nq_deck_get_length (const NqDeck *self)
{
  return self->length;
}

guint64
nq_deck_get_first_number (const NqDeck *self)
{
  return self->subject->range.first;
}

guint
nq_deck_get_break (const NqDeck *self)
{
  return self->subject->kind == NQ_SUBJECT_WORKSHEET ? self->items->len : self->length;
}

NqHeading
nq_deck_get_heading (const NqDeck *self, guint index)
{
  if (self->subject->kind != NQ_SUBJECT_WORKSHEET)
    return (NqHeading){ NULL };
  if (index >= self->items->len)
    return (NqHeading){ g_strdup_printf (_ ("Answers to Worksheet %u"), self->subject->seed) };
  return (NqHeading){
    g_strdup_printf (_ ("Worksheet %u"), self->subject->seed),
    g_strdup_printf (
        _ ("Add queens until there are %d, with no two on a row, column or diagonal. There is one way."),
        self->subject->query.puzzle.size),
    _ ("Name: ________________________")
  };
}

void
nq_heading_clear (NqHeading *heading)
{
  g_free (heading->title);
  g_free (heading->task);
}

char *
nq_deck_describe_shortfall (const NqDeck *self)
{
  guint found = nq_deck_get_break (self);

  if (self->subject->kind != NQ_SUBJECT_WORKSHEET || found == self->subject->range.limit)
    return NULL;
  return g_strdup_printf (ngettext ("Found only %s puzzle of this size, not %s.",
                                    "Found only %s different puzzles of this size, not %s.", found),
                          nq_number (found).text, nq_number (self->subject->range.limit).text);
}

char *
nq_deck_describe (const NqDeck *self)
{
  NqNumber first = nq_number (self->subject->range.first);
  NqNumber last = nq_number (self->subject->range.first + nq_deck_get_length (self) - 1);

  if (self->subject->kind == NQ_SUBJECT_WORKSHEET)
    return g_strdup_printf (_ ("A worksheet of %d-queens puzzles, with answers"),
                            self->subject->query.puzzle.size);
  if (self->subject->kind == NQ_SUBJECT_STEPS)
    return g_strdup_printf (_ ("Steps %s to %s of the search for %d queens"), first.text, last.text,
                            self->subject->program.size);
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
  nq_scene_show_puzzle (&card->scene, &self->subject->scene.position);
  card->caption = g_strdup_printf (_ ("Solution %s"), nq_number (card->number).text);
  card->description = nq_describe_solution (solution, card->number);
}

static void
deal_riddle (const NqDeck *self, guint index, NqCard *card)
{
  const NqRiddle *riddle = &g_array_index (self->items, NqRiddle, index % self->items->len);
  gboolean is_answer = index >= self->items->len;
  NqPosition given = nq_riddle_get_position (riddle);

  card->number = index % self->items->len + 1;
  card->scene.position = is_answer ? nq_position_from_solution (&riddle->solution) : given;
  if (is_answer)
    nq_scene_show_puzzle (&card->scene, &given);
  card->caption = g_strdup_printf (is_answer ? _ ("Answer %s") : _ ("Puzzle %s"),
                                   nq_number (card->number).text);
  card->description = nq_describe_position (&card->scene.position);
}

static void
deal_step (const NqDeck *self, guint index, NqCard *card)
{
  NqStep step = g_array_index (self->items, NqStep, index / STEPS_PER_KEYFRAME);
  g_autofree char *sentence = NULL;

  for (guint i = 0; i < index % STEPS_PER_KEYFRAME; i++)
    nq_step_advance (&step);
  nq_step_scene_fill (&card->scene, &step, self->subject->sums, FALSE);
  sentence = nq_narrate_step (&step);
  /* Translators: a step's number, and the sentence that explains it. */
  card->caption = g_strdup_printf (_ ("Step %s. %s"), nq_number (card->number).text, sentence);
  card->caption_is_long = TRUE;
  card->description = g_strdup (card->caption);
}

static void
deal_tree (const NqDeck *self, NqCard *card)
{
  card->tree = self->tree;
  card->blank = self->subject->blank;
  card->description = g_strdup_printf (
      self->tree->whole ? _ ("The search tree for %d queens")
                        : _ ("The search tree for %d queens, up to the first solution"),
      self->tree->size);
  card->caption = g_strdup (
      card->blank ? _ ("Draw the queens on each board, and mark the dead ends and the solutions.")
                  : card->description);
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
    case NQ_SUBJECT_STEPS:
      deal_step (self, index, card);
      break;
    case NQ_SUBJECT_WORKSHEET:
      deal_riddle (self, index, card);
      break;
    case NQ_SUBJECT_TREE:
      deal_tree (self, card);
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
