#include "config.h"

#include "export/nq-subjects.h"
#include "lesson/nq-generator.h"
#include "text/nq-describe.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

static char *
suggest_name (const NqSubject *subject)
{
  const NqWorksheetSubject *self = (const NqWorksheetSubject *) subject;

  if (self->level != NQ_LEVEL_ANY)
    return g_strdup_printf ("queens-%d-worksheet-%u-%s", self->size, self->seed,
                            nq_level_names[self->level]);
  return g_strdup_printf ("queens-%d-worksheet-%u", self->size, self->seed);
}

/* Pages for the photocopier, with boards that are large enough to write on. */
static void
set_defaults (NqExportOptions *options)
{
  options->look.style = NQ_STYLE_PRINT;
  options->columns = 2;
  options->rows = 3;
}

static gboolean
gather (NqSubject *subject, const GArray *ranges, const NqJob *job, GError **error)
{
  const NqWorksheetSubject *self = (const NqWorksheetSubject *) subject;

  subject->items = nq_exercises_generate (
      self->size, self->level, g_array_index (ranges, NqRange, 0).limit, self->seed, job, error);
  if (subject->items == NULL)
    return FALSE;
  subject->page_break = subject->items->len;
  subject->length = 2 * subject->items->len;
  return TRUE;
}

static void
deal (const NqSubject *subject, guint index, NqCard *card)
{
  const NqExercise *exercise =
      &g_array_index (subject->items, NqExercise, index % subject->page_break);
  gboolean is_answer = index >= subject->page_break;
  NqPosition given = nq_exercise_get_start (exercise);

  card->number = index % subject->page_break + 1;
  card->is_answer = is_answer;
  card->scene.position = is_answer ? exercise->position : given;
  if (is_answer)
    nq_scene_show_puzzle (&card->scene, &given);
  card->caption = g_strdup_printf (is_answer ? _ ("Answer %s") : _ ("Puzzle %s"),
                                   nq_number (card->number).text);
  card->description = nq_describe_position (&card->scene.position);
}

static char *
describe (const NqSubject *subject)
{
  return g_strdup_printf (_ ("A worksheet of %d-queens puzzles, with answers"),
                          ((const NqWorksheetSubject *) subject)->size);
}

static char *
describe_shortfall (const NqSubject *subject)
{
  guint found = subject->page_break;

  if (found == subject->range.limit)
    return NULL;
  return g_strdup_printf (ngettext ("Found only %s puzzle of this size, not %s.",
                                    "Found only %s different puzzles of this size, not %s.", found),
                          nq_number (found).text, nq_number (subject->range.limit).text);
}

/* The level is needed, with the number, to make the same sheet again. Takes @title. */
static char *
add_level (const NqWorksheetSubject *self, char *title)
{
  static const char *const levels[] = { NULL, N_ ("Easy"), N_ ("Medium"), N_ ("Hard") };
  g_autofree char *bare = title;

  return self->level != NQ_LEVEL_ANY ? g_strdup_printf ("%s · %s", bare, _ (levels[self->level]))
                                     : g_steal_pointer (&bare);
}

static NqHeading
get_heading (const NqSubject *subject, guint index)
{
  const NqWorksheetSubject *self = (const NqWorksheetSubject *) subject;

  if (index >= subject->page_break)
    return (
        NqHeading){ add_level (self, g_strdup_printf (_ ("Answers to Worksheet %u"), self->seed)) };
  return (NqHeading){
    add_level (self, g_strdup_printf (_ ("Worksheet %u"), self->seed)),
    g_strdup_printf (
        _ ("Add queens until there are %d, with no two on a row, column or diagonal. There is one way."),
        self->size),
    _ ("Name: ________________________")
  };
}

static const NqSubjectKind kind = { sizeof (NqWorksheetSubject),
                                    NQ_OFFERS_COORDINATES | NQ_OFFERS_CAPTIONS | NQ_OFFERS_KEY,
                                    N_ ("Worksheet"),
                                    .fixed_layout = NQ_LAYOUT_PAGES,
                                    .web_form = NQ_WEB_PUZZLES,
                                    .suggest_name = suggest_name,
                                    .deal = deal,
                                    .set_defaults = set_defaults,
                                    .gather = gather,
                                    .describe = describe,
                                    .describe_shortfall = describe_shortfall,
                                    .get_heading = get_heading };

NqSubject *
nq_worksheet_subject_new (int size)
{
  NqWorksheetSubject self = { { &kind, { 1, 6 } }, size, g_random_int_range (1000, 10000) };

  return nq_subject_copy (&self.subject);
}

NqWorksheetSubject *
nq_subject_as_worksheet (NqSubject *subject)
{
  return subject->kind == &kind ? (NqWorksheetSubject *) subject : NULL;
}
