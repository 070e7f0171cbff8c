#include "config.h"

#include "export/nq-subjects.h"
#include "teach/nq-comparison-scene.h"

#include <glib/gi18n.h>

typedef struct
{
  NqSubject subject;
  NqComparison comparison;
} Chart;

static char *
suggest_name (const NqSubject *subject)
{
  return g_strdup (((const Chart *) subject)->comparison.to_first ? "queens-compare-first"
                                                                  : "queens-compare-all");
}

static void
set_defaults (NqExportOptions *options)
{
  options->width = NQ_SHEET_PIXELS;
  options->columns = options->rows = 1;
  options->captions = TRUE;
}

static gboolean
gather (NqSubject *subject, const GArray *ranges, const NqJob *job, GError **error)
{
  NqComparison *comparison = &((Chart *) subject)->comparison;
  NqJob quiet = nq_job_quiet (job);

  while (!nq_comparison_is_complete (comparison))
    if (!nq_job_advance (
            job, (double) comparison->n_sizes / nq_comparison_get_last_size (comparison), error) ||
        !nq_comparison_extend (comparison, &quiet, error))
      return FALSE;
  return TRUE;
}

static void
deal (const NqSubject *subject, guint index, NqCard *card)
{
  const NqComparison *comparison = &((const Chart *) subject)->comparison;

  nq_comparison_scene_fill (&card->scene, comparison);
  card->caption = nq_comparison_explain (comparison);
  card->description = g_strdup (card->scene.memory.chart.title);
}

NqSubject *
nq_comparison_subject_new (const NqComparison *comparison)
{
  static const NqSubjectKind kind = {
    sizeof (Chart),
    NQ_OFFERS_DARK | NQ_OFFERS_IMAGES | NQ_OFFERS_FILE_TYPE | NQ_OFFERS_CAPTIONS,
    N_ ("Chart"),
    .caption_size = 0.018,
    .caption_lines = 2,
    .suggest_name = suggest_name,
    .deal = deal,
    .set_defaults = set_defaults,
    .gather = gather
  };

  return nq_subject_copy (&(Chart){ { &kind, { 1, 1 } }, *comparison }.subject);
}
