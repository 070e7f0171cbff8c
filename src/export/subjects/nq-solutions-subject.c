#include "config.h"

#include "export/nq-headroom.h"
#include "export/nq-list-name.h"
#include "export/nq-subjects.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

typedef struct
{
  NqSubject subject;
  NqCatalog *catalog;
  NqPosition puzzle;
} Solutions;

static NqListName
get_list (const NqSubject *subject)
{
  const Solutions *self = (const Solutions *) subject;

  return (NqListName){ nq_catalog_get_query (self->catalog), &self->puzzle };
}

static char *
suggest_name (const NqSubject *subject)
{
  g_autofree char *stem = nq_list_name_get_stem (get_list (subject));

  if (subject->range.limit > 1)
    return g_strdup_printf ("%s-solutions", stem);
  return g_strdup_printf ("%s-solution-%" G_GUINT64_FORMAT, stem, subject->range.first);
}

static void
explain_missing_solution (const Solutions *self, guint64 number, const NqJob *job, GError **error)
{
  NqTally tally = nq_catalog_get_tally (self->catalog);

  if (!tally.complete && !nq_search_count (nq_catalog_get_query (self->catalog), &(NqStretch){ 0 },
                                           &tally.count, job, error))
    return;

  if (tally.count == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("This puzzle has no solution to export"));
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("There is no solution %s. The numbers run from 1 to %s."),
                 nq_number (number).text, nq_number (tally.count).text);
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

static gboolean
gather (NqSubject *subject, const GArray *ranges, const NqJob *job, GError **error)
{
  const Solutions *self = (const Solutions *) subject;
  const NqRange *last = &g_array_index (ranges, NqRange, ranges->len - 1);
  NqTally tally = nq_catalog_get_tally (self->catalog);
  gboolean is_counted = tally.complete || (last->first <= tally.count &&
                                           last->limit <= tally.count - last->first + 1);

  subject->items = g_array_new (FALSE, FALSE, sizeof (NqSolution));
  for (guint i = 0; is_counted && i < ranges->len; i++)
    {
      g_autoptr (GArray) found =
          nq_catalog_fetch (self->catalog, g_array_index (ranges, NqRange, i), job, error);

      if (found == NULL ||
          !keep_solutions ((NqSolution *) found->data, found->len, subject->items, error))
        return FALSE;
    }
  if (!is_counted && !nq_search_list_ranges (nq_catalog_get_query (self->catalog), ranges,
                                             keep_solutions, subject->items, job, error))
    return FALSE;

  /* A range may run past the end, as long as it starts before it. */
  subject->length = subject->items->len;
  if (subject->length > 0 && nq_subject_get_number (subject, subject->length - 1) >= last->first)
    return TRUE;
  explain_missing_solution (self, last->first, job, error);
  return FALSE;
}

static void
deal (const NqSubject *subject, guint index, NqCard *card)
{
  const NqSolution *solution = &g_array_index (subject->items, NqSolution, index);
  NqListName list = get_list (subject);
  g_autofree char *title =
      nq_list_name_get_title (list, (NqRange){ card->number, 1 }, NQ_COORDINATES_FROM_0);
  g_autofree char *columns = nq_coordinates_name_queens (NQ_COORDINATES_FROM_0, solution, ", ");

  card->scene.position = nq_position_from_solution (solution);
  nq_scene_show_puzzle (&card->scene, list.squares);
  card->caption = nq_list_name_get_caption (list, card->number);
  /* Translators: the first %s is such as “Solution 2 of the 8-queens puzzle”. */
  card->description = g_strdup_printf (
      _ ("%s. From the top row down, the queens are in columns %s."), title, columns);
}

static char *
describe (const NqSubject *subject)
{
  gboolean is_scattered = subject->chosen != NULL && subject->chosen->len > 1;

  return nq_list_name_get_title (
      get_list (subject), (NqRange){ subject->range.first, is_scattered ? 0 : subject->length },
      subject->options->look.coordinates);
}

/* Paper outlives its file's name, so it says which list its solutions come from. */
static NqHeading
get_heading (const NqSubject *subject, guint index)
{
  if (!nq_list_name_is_narrowed (get_list (subject)))
    return (NqHeading){ NULL };
  return subject->options->title[0] != '\0' ? (NqHeading){ .task = describe (subject) }
                                            : (NqHeading){ describe (subject) };
}

static void
acquire (NqSubject *copy)
{
  nq_catalog_ref (((Solutions *) copy)->catalog);
}

static void
release (NqSubject *subject)
{
  nq_catalog_unref (((Solutions *) subject)->catalog);
}

NqSubject *
nq_solutions_subject_new (NqCatalog *catalog, const NqPosition *puzzle, guint64 number)
{
  static const NqSubjectKind kind = { sizeof (Solutions),
                                      NQ_OFFERS_ALL,
                                      N_ ("Boards"),
                                      N_ ("_Boards"),
                                      .web_form = NQ_WEB_SOLUTIONS,
                                      .suggest_name = suggest_name,
                                      .deal = deal,
                                      .gather = gather,
                                      .describe = describe,
                                      .get_heading = get_heading,
                                      .acquire = acquire,
                                      .release = release };
  Solutions self = { { &kind, { number, 1 } }, catalog, *puzzle };

  return nq_subject_copy (&self.subject);
}

NqSubject *
nq_chosen_solutions_subject_new (NqCatalog *catalog, const NqPosition *puzzle, const GArray *ranges)
{
  NqSubject *self = nq_solutions_subject_new (catalog, puzzle, 1);

  nq_subject_choose (self, ranges);
  return self;
}

const NqPosition *
nq_subject_get_puzzle (const NqSubject *subject)
{
  const NqPosition *puzzle = subject->kind->deal == deal ? get_list (subject).squares : NULL;

  return puzzle != NULL && !nq_position_is_empty (puzzle) ? puzzle : NULL;
}
