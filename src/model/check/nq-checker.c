#include "config.h"

#include "model/check/nq-checker.h"

#include "check/nq-verdict.h"
#include "text/nq-describe.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

/* A log for a larger board is more than a judge will show. */
#define MAX_LOG_SIZE 6

struct _NqChecker
{
  NqModel parent_instance;

  int size;
  NqSubmission *last;
  GError *problem; /* why the last text could not be read */

  NqSubmission *marked; /* the class that the table has */
  NqClassTable *table;

  NqSubmission *checked; /* the answer whose result is shown */
  guint part;
  NqReport *report; /* on that part */

  NqOrigin origin; /* of the answer or the problem */
  int log_size;
  NqGuidance *guidance;
  gboolean wants_guidance;
};

G_DEFINE_FINAL_TYPE (NqChecker, nq_checker, NQ_TYPE_MODEL)

NqReport *
nq_checker_get_report (NqChecker *self)
{
  return self->report;
}

/* NULL unless an answer with boards is shown. */
static const NqCheck *
get_check (NqChecker *self)
{
  return nq_report_get_check (self->report);
}

static gboolean
has_result (NqChecker *self)
{
  return get_check (self) != NULL;
}

NqClassTable *
nq_checker_get_table (NqChecker *self)
{
  return self->table;
}

gboolean
nq_checker_shows_table (NqChecker *self)
{
  return self->marked != NULL && self->checked == NULL && self->problem == NULL;
}

static guint
get_part (NqChecker *self)
{
  return self->part;
}

static void
show_part (NqChecker *self, guint part)
{
  const NqCheck *check = self->checked->parts->pdata[part];

  self->part = part;
  self->wants_guidance = FALSE;
  if (!nq_reading_is_long (check->reading))
    self->size = check->reading->size;
  nq_report_show (self->report, self->checked, check);
  nq_model_update (NQ_MODEL (self));
}

void
nq_checker_set_part (NqChecker *self, guint part)
{
  if (has_result (self) && part < self->checked->parts->len)
    show_part (self, part);
}

GStrv
nq_checker_name_parts (NqChecker *self)
{
  const GPtrArray *parts = self->checked->parts;
  GStrv names = g_new0 (char *, parts->len + 1);

  for (guint i = 0; i < parts->len; i++)
    {
      const NqCheck *check = parts->pdata[i];

      /* Translators: a size and its verdict, as in “n = 8: Correct”. */
      names[i] = g_strdup_printf (_ ("n = %d: %s"), check->reading->size,
                                  nq_verdict_get_title (nq_verdict_get (
                                      check, nq_submission_requires_all (self->checked, check))));
    }
  return names;
}

static void
forget_answer (NqChecker *self)
{
  g_clear_error (&self->problem);
  g_clear_pointer (&self->checked, nq_submission_unref);
  self->part = 0;
  self->wants_guidance = FALSE;
}

static void
show_no_answer (NqChecker *self)
{
  nq_report_show (self->report, NULL, NULL);
  nq_model_update (NQ_MODEL (self));
}

static void
show_table (NqChecker *self)
{
  int size = nq_class_get_size (self->marked->class_files);

  self->size = size > 0 ? size : self->size;
  show_no_answer (self);
}

/* It opens on the first size that fails, or else on the last. */
static void
show_answer (NqChecker *self, NqSubmission *submission)
{
  const GPtrArray *parts = submission->parts;
  guint part = 0;

  while (part + 1 < parts->len && nq_report_approves (submission, parts->pdata[part]))
    part++;
  self->checked = nq_submission_ref (submission);
  show_part (self, part);
}

gboolean
nq_checker_accept (NqChecker *self, NqSubmission *submission, const GError *error)
{
  g_clear_pointer (&self->last, nq_submission_unref);
  self->last = nq_submission_ref (submission);
  if (error == NULL && submission->parts == NULL && submission->class_files == NULL)
    return FALSE;

  forget_answer (self);
  self->origin = submission->origin;
  self->log_size = submission->log_size;
  nq_guidance_aim (self->guidance, self->origin, self->log_size);
  if (!submission->is_of_class)
    {
      g_clear_pointer (&self->marked, nq_submission_unref);
      self->marked = submission->class_files != NULL ? nq_submission_ref (submission) : NULL;
      nq_class_table_set_files (self->table, submission->class_files);
    }

  if (error != NULL)
    {
      self->problem = g_error_copy (error);
      show_no_answer (self);
    }
  else if (submission->parts != NULL)
    show_answer (self, submission);
  else
    show_table (self);
  return TRUE;
}

static gboolean
can_go_back (NqChecker *self)
{
  return self->wants_guidance || (self->marked != NULL && !nq_checker_shows_table (self));
}

gboolean
nq_checker_go_back (NqChecker *self)
{
  if (!can_go_back (self))
    return FALSE;
  if (self->wants_guidance)
    {
      self->wants_guidance = FALSE;
      nq_model_update (NQ_MODEL (self));
      return TRUE;
    }
  forget_answer (self);
  show_table (self);
  return TRUE;
}

NqSubmission *
nq_checker_read_as (NqChecker *self, NqPurpose purpose)
{
  return nq_submission_new_again (self->last, purpose, 0);
}

NqSubmission *
nq_checker_give_size (NqChecker *self, int size)
{
  return self->last != NULL ? nq_submission_new_again (self->last, self->last->purpose, size)
                            : NULL;
}

NqSubmission *
nq_checker_open_row (NqChecker *self, const NqClassFile *file)
{
  return nq_submission_new_for_row (file, self->marked->size,
                                    nq_class_table_requires_all (self->table));
}

NqSubmission *
nq_checker_size_class (NqChecker *self)
{
  return nq_submission_new_again (self->marked, NQ_PURPOSE_ANSWER, self->size);
}

static int
get_size (NqChecker *self)
{
  return self->size;
}

NqSubmission *
nq_checker_resize (NqChecker *self, int size)
{
  if (size == self->size)
    return NULL;
  for (guint i = 0; has_result (self) && i < self->checked->parts->len; i++)
    if (((NqCheck *) self->checked->parts->pdata[i])->reading->size == size)
      {
        nq_checker_set_part (self, i);
        return NULL;
      }

  self->size = size;
  nq_model_update (NQ_MODEL (self));
  if (nq_checker_shows_table (self))
    return nq_checker_size_class (self);
  return has_result (self) ? nq_submission_new_again (self->checked, NQ_PURPOSE_ANSWER, size)
                           : NULL;
}

void
nq_checker_forget_problem (NqChecker *self)
{
  self->wants_guidance = FALSE;
  g_clear_error (&self->problem);
  nq_model_update (NQ_MODEL (self));
}

gboolean
nq_checker_is_asking (NqChecker *self)
{
  return g_error_matches (self->problem, NQ_READ_ERROR, NQ_READ_ERROR_NEEDS_SIZE);
}

static gboolean
was_too_slow (NqChecker *self)
{
  return g_error_matches (self->problem, NQ_READ_ERROR, NQ_READ_ERROR_TIME_LIMIT);
}

/* The welcome has a button of its own for it, and a class is never pasted. */
static gboolean
offers_paste (NqChecker *self)
{
  return self->checked != NULL || self->problem != NULL;
}

const NqSnippets *
nq_checker_get_language (NqChecker *self)
{
  return self->origin.snippets;
}

NqGuidance *
nq_checker_get_guidance (NqChecker *self)
{
  return self->guidance;
}

static gboolean
has_source (NqChecker *self)
{
  return g_error_matches (self->problem, NQ_READ_ERROR, NQ_READ_ERROR_PROGRAM);
}

gboolean
nq_checker_is_guiding (NqChecker *self)
{
  return self->wants_guidance || has_source (self);
}

static gboolean
offers_guidance (NqChecker *self)
{
  if (nq_checker_is_guiding (self))
    return FALSE;
  if (!has_result (self))
    return nq_read_error_is_crash (self->problem) || was_too_slow (self);
  return nq_report_get_state (self->report) != NQ_REPORT_APPROVED &&
         nq_report_get_log (self->report) == NULL &&
         nq_checker_get_diagnosis (self).certainty != NQ_CERTAINTY_FIRM &&
         nq_verdict_get (get_check (self), FALSE) != NQ_VERDICT_CUT_OFF;
}

/* With no causes to tell apart, a size that is known to fail is the best, if its log is short. */
static int
choose_log_size (NqChecker *self)
{
  int telling_size = nq_checker_get_diagnosis (self).telling_size;

  if (telling_size > 0 && telling_size <= MAX_LOG_SIZE)
    return telling_size;
  return has_result (self) && self->size <= MAX_LOG_SIZE ? self->size : self->log_size;
}

void
nq_checker_guide (NqChecker *self)
{
  if (!offers_guidance (self))
    return;
  nq_guidance_aim (self->guidance, (NqOrigin){ 0 }, choose_log_size (self));
  self->wants_guidance = TRUE;
  nq_model_update (NQ_MODEL (self));
}

static char *
name_stage (NqChecker *self)
{
  if (nq_checker_is_guiding (self))
    return g_strdup ("guidance");
  if (self->problem != NULL)
    return g_strdup (nq_checker_is_asking (self) ? "question" : "problem");
  if (self->checked != NULL)
    return g_strdup (has_result (self) ? "result" : "long-list");
  return g_strdup (self->marked != NULL ? "table" : "welcome");
}

static char *
write_name (NqChecker *self)
{
  const NqSubmission *shown = nq_checker_shows_table (self) ? self->marked : self->checked;

  return shown != NULL && shown->name != NULL ? nq_describe_name (shown->name) : NULL;
}

static gboolean
has_name (NqChecker *self)
{
  g_autofree char *name = write_name (self);

  return name != NULL;
}

static gboolean
has_parts (NqChecker *self)
{
  return has_result (self) && self->checked->parts->len > 1;
}

static char *
write_problem_title (NqChecker *self)
{
  if (was_too_slow (self))
    return g_strdup (_ ("The Program Is Too Slow"));
  return g_strdup (nq_read_error_is_crash (self->problem) ? _ ("The Program Crashed")
                                                          : _ ("This Cannot Be Read"));
}

static char *
write_problem (NqChecker *self)
{
  return self->problem != NULL ? g_strdup (self->problem->message) : NULL;
}

static gboolean
needs_size (NqChecker *self)
{
  return nq_checker_shows_table (self) && nq_class_count_unsized (self->marked->class_files) > 0;
}

static char *
describe_unsized (NqChecker *self)
{
  guint count = self->marked != NULL ? nq_class_count_unsized (self->marked->class_files) : 0;

  return g_strdup_printf (ngettext ("%s answer cannot be marked without the board size.",
                                    "%s answers cannot be marked without the board size.", count),
                          nq_number (count).text);
}

static char *
offer_size (NqChecker *self)
{
  return g_strdup_printf (_ ("_Mark All as n = %d"), self->size);
}

/* Whether the answer is of a class in which some solutions will do. */
static gboolean
is_lenient (NqChecker *self)
{
  return self->checked->is_of_class && !self->checked->complete;
}

static gboolean
is_lone (NqChecker *self)
{
  return has_result (self) && get_check (self)->lone_number > 0 && !is_lenient (self);
}

NqDiagnosis
nq_checker_get_diagnosis (NqChecker *self)
{
  g_auto (NqGrade) grade = { 0 };

  if (self->problem != NULL)
    grade = nq_grade_error (self->problem);
  if (has_result (self) && is_lenient (self))
    return nq_check_get_diagnosis (get_check (self), FALSE);
  return has_result (self) ? get_check (self)->diagnosis : grade.diagnosis;
}

static gboolean
has_causes (NqChecker *self)
{
  return nq_checker_get_diagnosis (self).causes != 0;
}

static gboolean
has_diagnosis (NqChecker *self)
{
  g_autofree char *text = nq_diagnosis_describe (nq_checker_get_diagnosis (self));

  return !nq_checker_is_guiding (self) &&
         (*text != '\0' || is_lone (self) || offers_guidance (self));
}

static char *
write_causes (NqChecker *self)
{
  g_autofree char *text = nq_diagnosis_describe (nq_checker_get_diagnosis (self));

  if (is_lone (self) && !has_causes (self))
    return g_strdup (_ ("This board is right. LeetCode asks for all of the solutions."));
  if (*text == '\0' && offers_guidance (self))
    return g_strdup (_ ("One added line will show where the search goes wrong."));
  return g_steal_pointer (&text);
}

static void
nq_checker_finalize (GObject *object)
{
  NqChecker *self = NQ_CHECKER (object);

  g_clear_pointer (&self->last, nq_submission_unref);
  g_clear_pointer (&self->checked, nq_submission_unref);
  g_clear_pointer (&self->marked, nq_submission_unref);
  g_object_unref (self->table);
  g_clear_error (&self->problem);
  g_object_unref (self->report);
  g_object_unref (self->guidance);
  G_OBJECT_CLASS (nq_checker_parent_class)->finalize (object);
}

static void
nq_checker_class_init (NqCheckerClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("size", G_TYPE_INT, get_size, NULL),
    /* "welcome", "problem", "question", "guidance", "result", "long-list" or "table". */
    NQ_PROPERTY ("stage", G_TYPE_STRING, name_stage, NULL),
    NQ_PROPERTY ("name", G_TYPE_STRING, write_name, NULL),
    NQ_PROPERTY ("offers-paste", G_TYPE_BOOLEAN, offers_paste, NULL),
    NQ_PROPERTY ("can-go-back", G_TYPE_BOOLEAN, can_go_back, NULL),
    NQ_PROPERTY ("has-source", G_TYPE_BOOLEAN, has_source, NULL),
    NQ_PROPERTY ("offers-guidance", G_TYPE_BOOLEAN, offers_guidance, NULL),
    NQ_PROPERTY ("has-name", G_TYPE_BOOLEAN, has_name, NULL),
    NQ_PROPERTY ("table", NQ_TYPE_CLASS_TABLE, nq_checker_get_table, NULL),
    NQ_PROPERTY ("shows-table", G_TYPE_BOOLEAN, nq_checker_shows_table, NULL),
    NQ_PROPERTY ("needs-size", G_TYPE_BOOLEAN, needs_size, NULL),
    NQ_PROPERTY ("size-note", G_TYPE_STRING, describe_unsized, NULL),
    NQ_PROPERTY ("size-offer", G_TYPE_STRING, offer_size, NULL),
    NQ_PROPERTY ("has-parts", G_TYPE_BOOLEAN, has_parts, NULL),
    NQ_PROPERTY ("part", G_TYPE_UINT, get_part, NULL),
    NQ_PROPERTY ("problem-title", G_TYPE_STRING, write_problem_title, NULL),
    NQ_PROPERTY ("problem", G_TYPE_STRING, write_problem, NULL),
    NQ_PROPERTY ("report", NQ_TYPE_REPORT, nq_checker_get_report, NULL),
    NQ_PROPERTY ("has-result", G_TYPE_BOOLEAN, has_result, NULL),
    NQ_PROPERTY ("has-diagnosis", G_TYPE_BOOLEAN, has_diagnosis, NULL),
    NQ_PROPERTY ("lone", G_TYPE_BOOLEAN, is_lone, NULL),
    NQ_PROPERTY ("causes", G_TYPE_STRING, write_causes, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_checker_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_checker_init (NqChecker *self)
{
  self->table = g_object_new (NQ_TYPE_CLASS_TABLE, NULL);
  self->report = g_object_new (NQ_TYPE_REPORT, NULL);
  self->guidance = g_object_new (NQ_TYPE_GUIDANCE, NULL);
  nq_model_update (NQ_MODEL (self));
}
