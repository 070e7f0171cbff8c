#include "config.h"

#include "model/solutions/nq-answer-request.h"

#include "export/nq-list-name.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

/* The user is asked before a larger answer is saved. That starts at n = 15. */
#define LARGE_ANSWER_BYTES 1e8

static NqCatalog *
get_catalog (NqSolutions *model)
{
  return nq_counter_get_catalog (nq_solutions_get_counter (model));
}

static NqAnswerRequest *
request_new (NqSolutions *model, gboolean whole, NqAnswerStage stage)
{
  const NqQuery *listed = nq_catalog_get_query (get_catalog (model));
  int size = listed->puzzle.size;
  NqAnswerRequest request = { stage,
                              whole ? (NqQuery){ nq_puzzle_new (size) } : *listed,
                              { size } };

  if (!nq_answer_request_is_whole (&request))
    request.squares = nq_solutions_get_scope (model)->puzzle;
  return g_rc_box_dup (sizeof request, &request);
}

NqAnswerRequest *
nq_answer_request_new_copy (NqSolutions *model, gboolean whole)
{
  NqCatalog *catalog = get_catalog (model);
  gboolean may_fit = nq_answer_fits_clipboard (nq_catalog_get_query (catalog)->puzzle.size,
                                               nq_catalog_get_tally (catalog).count);

  return request_new (model, whole, may_fit ? NQ_ANSWER_GATHERING : NQ_ANSWER_TOO_LARGE);
}

NqAnswerRequest *
nq_answer_request_new_save (NqSolutions *model, gboolean whole)
{
  return request_new (model, whole, NQ_ANSWER_MEASURING);
}

NqAnswerRequest *
nq_answer_request_ref (NqAnswerRequest *self)
{
  return g_rc_box_acquire (self);
}

static void
request_clear (gpointer data)
{
  NqAnswerRequest *self = data;

  g_free (self->text);
  g_free (self->path);
}

void
nq_answer_request_unref (NqAnswerRequest *self)
{
  g_rc_box_release_full (self, request_clear);
}

gboolean
nq_answer_request_is_whole (const NqAnswerRequest *self)
{
  return nq_puzzle_is_plain (&self->query.puzzle) && !self->query.unique && !self->query.symmetric;
}

static gboolean
gather (NqAnswerRequest *self, const NqJob *job, GError **error)
{
  g_autoptr (GError) failure = NULL;

  self->text = nq_answer_for_clipboard (&self->query, &self->count, job, &failure);
  if (failure != NULL && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  self->stage = self->text != NULL ? NQ_ANSWER_GATHERED : NQ_ANSWER_TOO_LARGE;
  return TRUE;
}

static gboolean
measure (NqAnswerRequest *self, const NqJob *job, GError **error)
{
  if (!nq_answer_measure (&self->query, &self->size, job, error))
    return FALSE;
  self->stage = self->size.most < LARGE_ANSWER_BYTES ? NQ_ANSWER_CHOOSING : NQ_ANSWER_CONFIRMING;
  return TRUE;
}

static gboolean
save (NqAnswerRequest *self, const NqJob *job, GError **error)
{
  if (!nq_answer_save (&self->query, self->path, job, error))
    return FALSE;
  self->stage = NQ_ANSWER_SAVED;
  return TRUE;
}

gboolean
nq_answer_request_run (NqAnswerRequest *self, const NqJob *job, GError **error)
{
  g_return_val_if_fail (self->stage <= NQ_ANSWER_SAVING, FALSE);

  if (self->stage == NQ_ANSWER_GATHERING)
    return gather (self, job, error);
  return self->stage == NQ_ANSWER_MEASURING ? measure (self, job, error) : save (self, job, error);
}

void
nq_answer_request_confirm (NqAnswerRequest *self)
{
  g_return_if_fail (self->stage == NQ_ANSWER_CONFIRMING);

  self->stage = NQ_ANSWER_CHOOSING;
}

void
nq_answer_request_set_path (NqAnswerRequest *self, const char *path)
{
  g_return_if_fail (self->stage == NQ_ANSWER_CHOOSING);

  self->path = g_strdup (path);
  self->stage = NQ_ANSWER_SAVING;
}

static char *
describe_copied (const NqAnswerRequest *self)
{
  NqNumber number = nq_number (self->count);
  gulong plural = nq_plural (self->count);

  if (nq_answer_request_is_whole (self))
    return g_strdup_printf (ngettext ("The whole answer is copied: %s solution",
                                      "The whole answer is copied: %s solutions", plural),
                            number.text);
  if (self->query.unique)
    return g_strdup_printf (ngettext ("%s fundamental solution copied, not the whole answer",
                                      "%s fundamental solutions copied, not the whole answer",
                                      plural),
                            number.text);
  if (self->query.symmetric)
    return g_strdup_printf (ngettext ("%s symmetric solution copied, not the whole answer",
                                      "%s symmetric solutions copied, not the whole answer",
                                      plural),
                            number.text);
  return g_strdup_printf (ngettext ("%s matching solution copied, not the whole answer",
                                    "%s matching solutions copied, not the whole answer", plural),
                          number.text);
}

char *
nq_answer_request_describe (const NqAnswerRequest *self)
{
  gboolean whole = nq_answer_request_is_whole (self);
  g_autofree char *amount = nq_answer_describe_size (self->size);
  g_autofree char *name = self->path != NULL ? g_filename_display_basename (self->path) : NULL;

  switch (self->stage)
    {
    case NQ_ANSWER_GATHERING:
      return g_strdup (_ ("Copying solutions"));
    case NQ_ANSWER_GATHERED:
      return describe_copied (self);
    case NQ_ANSWER_TOO_LARGE:
      return g_strdup (whole ? _ ("The answer is over 4 MB, the most that the clipboard holds")
                             : _ ("This list is over 4 MB, the most that the clipboard holds"));
    case NQ_ANSWER_CONFIRMING:
      /* Translators: %s is a size, such as “8.3 kB” or “about 253.1 GB”. */
      return g_strdup_printf (whole ? _ ("The whole answer takes %s.") : _ ("This list takes %s."),
                              amount);
    case NQ_ANSWER_CHOOSING:
      /* Translators: %s is a size, such as “8.3 kB” or “about 253.1 GB”. */
      return g_strdup_printf (whole ? _ ("Save All Solutions (%s)") : _ ("Save This List (%s)"),
                              amount);
    case NQ_ANSWER_SAVED:
      return g_strdup_printf (_ ("Saved “%s”"), name);
    default:
      return g_strdup (_ ("Saving solutions"));
    }
}

char *
nq_answer_request_suggest_name (const NqAnswerRequest *self)
{
  g_autofree char *stem = nq_list_name_get_stem ((NqListName){ &self->query, &self->squares });

  return g_strconcat (stem, "-solutions.json", NULL);
}
