#include "config.h"

#include "export/nq-step-figure.h"
#include "export/nq-subjects.h"
#include "teach/nq-bug-effect.h"
#include "teach/nq-narration.h"
#include "teach/nq-teachings.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

/* A step is large, so only one in this many is kept. */
#define STEPS_PER_KEYFRAME 256

typedef struct
{
  NqSubject subject;
  NqTimeline *timeline;
  NqSums sums;
} Steps;

static int
get_size (const NqSubject *subject)
{
  return nq_timeline_get_step (((const Steps *) subject)->timeline)->program.size;
}

static char *
suggest_name (const NqSubject *subject)
{
  if (subject->range.limit > 1)
    return g_strdup_printf ("queens-%d-steps", get_size (subject));
  return g_strdup_printf ("queens-%d-step-%" G_GUINT64_FORMAT, get_size (subject),
                          subject->range.first);
}

static void
set_defaults (NqExportOptions *options)
{
  options->captions = TRUE;
}

static void
keep (NqSubject *subject, guint64 number, GArray *kept)
{
  NqRange *last = kept->len > 0 ? &g_array_index (kept, NqRange, kept->len - 1) : NULL;

  if (last != NULL && last->first + last->limit == number)
    last->limit++;
  else
    g_array_append_vals (kept, &(NqRange){ number, 1 }, 1);
  subject->length++;
}

static gboolean
gather_range (NqSubject *subject, NqRange range, GArray *kept, const NqJob *job, GError **error)
{
  NqTimeline *timeline = ((Steps *) subject)->timeline;
  guint64 n_taken = 0;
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

  do
    {
      if (n_taken++ % STEPS_PER_KEYFRAME == 0)
        g_array_append_val (subject->items, step);
      if (step.kind != NQ_STEP_TEST || !subject->options->by_queen)
        keep (subject, step.number, kept);
    }
  while (n_taken < range.limit && subject->length < subject->max_length &&
         !(subject->ends_at_solution && step.kind == NQ_STEP_SOLUTION) && nq_step_advance (&step));
  return TRUE;
}

static gboolean
gather (NqSubject *subject, const GArray *ranges, const NqJob *job, GError **error)
{
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (NqRange));

  subject->items = g_array_new (FALSE, FALSE, sizeof (NqStep));
  subject->length = 0;
  for (guint i = 0; i < ranges->len && subject->length < subject->max_length; i++)
    if (!gather_range (subject, g_array_index (ranges, NqRange, i), kept, job, error))
      return FALSE;
  if (kept->len == 0)
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
          _ ("These steps only test squares, so going by queen leaves none of them"));
      return FALSE;
    }
  nq_subject_choose (subject, kept);
  return TRUE;
}

static NqStep
find_step (const NqSubject *subject, guint64 number)
{
  const NqStep *keyframe = &g_array_index (subject->items, NqStep, subject->items->len - 1);
  NqStep step;

  while (keyframe->number > number)
    keyframe--;
  for (step = *keyframe; step.number < number;)
    nq_step_advance (&step);
  return step;
}

static void
deal (const NqSubject *subject, guint index, NqCard *card)
{
  NqStep step = find_step (subject, card->number);
  g_autofree char *sentence = NULL;

  nq_step_scene_fill (&card->scene, &step, (NqStepView){ ((const Steps *) subject)->sums });
  sentence = nq_narrate_step (&step);
  /* Translators: a step's number, and the sentence that explains it. */
  card->caption = g_strdup_printf (_ ("Step %s. %s"), nq_number (card->number).text, sentence);
  if (step.program.bug != NQ_BUG_NONE)
    {
      g_autofree char *plain = card->caption;

      /* Translators: a bug, such as “Forget to test the column”, and a step's caption. */
      card->caption =
          g_strdup_printf (_ ("Bug: %s. %s"), nq_bug_get_title (step.program.bug), plain);
    }
  card->description = g_strdup (card->caption);
}

static NqPanes
get_panes (const NqSubject *subject)
{
  NqPanes panes = subject->options->panes;

  if (!subject->is_foreign)
    return panes;
  panes &= NQ_PANE_BOARD | NQ_PANE_TREE;
  return panes != 0 ? panes : NQ_PANE_BOARD;
}

static double
get_aspect (const NqSubject *subject)
{
  NqExportOptions options = *subject->options;

  options.panes = get_panes (subject);
  return nq_step_figure_get_aspect (&options);
}

static NqScreen *
dup_screen (const NqSubject *subject, const NqCard *card)
{
  NqStep step = find_step (subject, card->number);
  NqScreen *screen = nq_screen_new (step.program.size);

  screen->program = step.program;
  screen->step = g_memdup2 (&step, sizeof step);
  screen->panes = get_panes (subject);
  screen->language = subject->options->language;
  if (screen->panes & NQ_PANE_TREE)
    {
      g_autoptr (NqTimeline) timeline = nq_timeline_copy (((const Steps *) subject)->timeline);

      nq_timeline_seek (timeline, (NqGoal){ NQ_GOAL_STEP, card->number }, &(NqJob){ 0 }, NULL);
      screen->tree = nq_step_scene_make_tree (timeline);
    }
  return screen;
}

static void
paint (const NqSubject *subject, const NqCard *card, NqCanvas *canvas, NqRect box)
{
  g_autoptr (NqScreen) screen = dup_screen (subject, card);

  nq_step_figure_paint (
      canvas,
      &(NqStepFigure){ screen->panes, screen->language, &card->scene, screen->step, screen->tree },
      box);
}

static char *
describe (const NqSubject *subject)
{
  if (subject->length == 1)
    return g_strdup_printf (_ ("Step %s of the search for %d queens"),
                            nq_number (subject->range.first).text, get_size (subject));
  return g_strdup_printf (
      _ ("Steps %s to %s of the search for %d queens"), nq_number (subject->range.first).text,
      nq_number (nq_subject_get_number (subject, subject->length - 1)).text, get_size (subject));
}

static void
acquire (NqSubject *copy)
{
  ((Steps *) copy)->timeline = nq_timeline_copy (((Steps *) copy)->timeline);
}

static void
release (NqSubject *subject)
{
  nq_timeline_free (((Steps *) subject)->timeline);
}

NqSubject *
nq_steps_subject_new (const NqTimeline *timeline, NqSums sums)
{
  static const NqSubjectKind kind = { sizeof (Steps),
                                      NQ_OFFERS_ALL | NQ_OFFERS_PANES,
                                      N_ ("Steps"),
                                      N_ ("S_teps"),
                                      .web_form = NQ_WEB_STEPS,
                                      .caption_size = 0.027,
                                      .caption_lines = 2,
                                      .suggest_name = suggest_name,
                                      .deal = deal,
                                      .set_defaults = set_defaults,
                                      .gather = gather,
                                      .describe = describe,
                                      .get_aspect = get_aspect,
                                      .paint = paint,
                                      .dup_screen = dup_screen,
                                      .acquire = acquire,
                                      .release = release };
  const NqTeaching *teaching = nq_step_get_teaching (nq_timeline_get_step (timeline));
  Steps self = { { &kind, { nq_timeline_get_step (timeline)->number, 1 }, .counts_from_0 = TRUE },
                 nq_timeline_copy (timeline),
                 sums };

  self.subject.is_foreign = teaching->is_foreign;
  self.subject.has_tree = teaching->has_tree;
  return g_memdup2 (&self, sizeof self);
}
