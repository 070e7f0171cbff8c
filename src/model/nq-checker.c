#include "config.h"

#include "model/nq-checker.h"

#include "check/nq-verdict.h"
#include "draw/nq-fault-scene.h"
#include "text/nq-describe.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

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
  const NqCheck *check; /* of that part, or NULL */
  NqFindings filter;
  NqFindingModel *findings;
  guint selected;
  NqFinding finding; /* the selected one, or all zeros */
  NqScene scene;
};

G_DEFINE_FINAL_TYPE (NqChecker, nq_checker, NQ_TYPE_MODEL)

static gboolean
has_long_list (NqChecker *self)
{
  return self->check != NULL && nq_reading_is_long (self->check->reading);
}

static gboolean
has_result (NqChecker *self)
{
  return self->check != NULL && !has_long_list (self);
}

const NqCheck *
nq_checker_get_check (NqChecker *self)
{
  return has_result (self) ? self->check : NULL;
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

NqFindingModel *
nq_checker_get_findings (NqChecker *self)
{
  return self->findings;
}

static guint
count_listed (NqChecker *self)
{
  return has_result (self) ? g_list_model_get_n_items (G_LIST_MODEL (self->findings)) : 0;
}

static gboolean
has_board (NqChecker *self)
{
  return count_listed (self) > 0;
}

static guint
get_selected (NqChecker *self)
{
  return self->selected;
}

static void
set_selected (NqChecker *self, guint position)
{
  nq_finding_clear (&self->finding);
  self->selected = 0;
  self->scene = (NqScene){ { self->size } };
  if (has_board (self))
    {
      self->selected = MIN (position, count_listed (self) - 1);
      self->finding = nq_finding_model_get (self->findings, self->selected);
      nq_fault_scene_fill (&self->scene, &self->finding.board, self->check->reading->size);
    }
  nq_model_update_with (NQ_MODEL (self), "scene");
}

gboolean
nq_checker_move (NqChecker *self, int steps)
{
  set_selected (self, (guint) MAX ((gint64) self->selected + steps, 0));
  return has_board (self);
}

NqFindings
nq_checker_get_filter (NqChecker *self)
{
  return self->filter;
}

void
nq_checker_set_filter (NqChecker *self, NqFindings filter)
{
  if (!has_result (self))
    return;
  self->filter = filter;
  g_clear_object (&self->findings);
  self->findings = nq_finding_model_new (self->checked, self->check, filter);
  set_selected (self, 0);
}

GStrv
nq_checker_name_filters (NqChecker *self)
{
  const NqCheck *check = self->check;
  GStrv names = g_new0 (char *, NQ_N_FINDINGS + 1);

  names[NQ_FINDINGS_ALL] = g_strdup_printf (_ ("All Boards (%s)"), nq_number (check->n_read).text);
  names[NQ_FINDINGS_WRONG] = g_strdup_printf (_ ("Wrong (%s)"), nq_number (check->wrong->len).text);
  names[NQ_FINDINGS_REPEATS] =
      g_strdup_printf (_ ("Repeats (%s)"), nq_number (check->repeats->len).text);
  if (check->knows_total)
    names[NQ_FINDINGS_MISSING] =
        g_strdup_printf (_ ("Missing (%s)"), nq_number (check->n_missing).text);
  return names;
}

static NqFindings
choose_first_filter (const NqCheck *check)
{
  if (check->wrong->len > 0)
    return NQ_FINDINGS_WRONG;
  if (check->repeats->len > 0)
    return NQ_FINDINGS_REPEATS;
  return check->n_read > 0 || !check->knows_total ? NQ_FINDINGS_ALL : NQ_FINDINGS_MISSING;
}

static gboolean
passes (const NqCheck *check)
{
  return check != NULL && (nq_check_passes (check, check->knows_total) || check->lone_number > 1);
}

static guint
get_part (NqChecker *self)
{
  return self->part;
}

void
nq_checker_set_part (NqChecker *self, guint part)
{
  if (!has_result (self) || part >= self->checked->parts->len)
    return;
  self->part = part;
  self->check = self->checked->parts->pdata[part];
  self->size = self->check->reading->size;
  nq_checker_set_filter (self, choose_first_filter (self->check));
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
      names[i] =
          g_strdup_printf (_ ("n = %d: %s"), check->reading->size,
                           nq_verdict_get_title (nq_verdict_get (check, check->knows_total)));
    }
  return names;
}

static void
forget_answer (NqChecker *self)
{
  g_clear_error (&self->problem);
  g_clear_object (&self->findings);
  g_clear_pointer (&self->checked, nq_submission_unref);
  self->part = 0;
  self->check = NULL;
}

static void
show_table (NqChecker *self)
{
  int size = nq_class_get_size (self->marked->class_files);

  self->size = size > 0 ? size : self->size;
  set_selected (self, 0);
}

/* It opens on the first size that fails, or else on the last. */
static void
show_answer (NqChecker *self, NqSubmission *submission)
{
  self->checked = nq_submission_ref (submission);
  while (self->part + 1 < submission->parts->len && passes (submission->parts->pdata[self->part]))
    self->part++;
  self->check = submission->parts->pdata[self->part];
  if (has_result (self))
    nq_checker_set_part (self, self->part);
  else
    set_selected (self, 0);
}

void
nq_checker_accept (NqChecker *self, NqSubmission *submission, const GError *error)
{
  g_clear_pointer (&self->last, nq_submission_unref);
  self->last = nq_submission_ref (submission);
  if (error == NULL && submission->parts == NULL && submission->class_files == NULL)
    return;

  forget_answer (self);
  if (!submission->is_of_class)
    {
      g_clear_pointer (&self->marked, nq_submission_unref);
      self->marked = submission->class_files != NULL ? nq_submission_ref (submission) : NULL;
      nq_class_table_set_files (self->table, submission->class_files);
    }

  if (error != NULL)
    {
      self->problem = g_error_copy (error);
      set_selected (self, 0);
    }
  else if (submission->parts != NULL)
    show_answer (self, submission);
  else
    show_table (self);
}

gboolean
nq_checker_go_back (NqChecker *self)
{
  if (self->marked == NULL || nq_checker_shows_table (self))
    return FALSE;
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
  set_selected (self, self->selected);
  if (nq_checker_shows_table (self))
    return nq_submission_new_again (self->marked, NQ_PURPOSE_ANSWER, size);
  return has_result (self) ? nq_submission_new_again (self->checked, NQ_PURPOSE_ANSWER, size)
                           : NULL;
}

void
nq_checker_forget_problem (NqChecker *self)
{
  g_clear_error (&self->problem);
  nq_model_update (NQ_MODEL (self));
}

gboolean
nq_checker_is_asking (NqChecker *self)
{
  return g_error_matches (self->problem, NQ_READ_ERROR, NQ_READ_ERROR_NEEDS_SIZE);
}

static gboolean
has_crashed (NqChecker *self)
{
  return g_error_matches (self->problem, NQ_READ_ERROR, NQ_READ_ERROR_NEGATIVE_INDEX);
}

static char *
name_stage (NqChecker *self)
{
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
  return g_strdup (has_crashed (self) ? _ ("The Program Crashed") : _ ("This Cannot Be Read"));
}

static char *
write_problem (NqChecker *self)
{
  return self->problem != NULL ? g_strdup (self->problem->message) : NULL;
}

static gboolean
is_lone (NqChecker *self)
{
  return has_result (self) && self->check->lone_number > 0;
}

static char *
write_verdict (NqChecker *self)
{
  const NqCheck *check = self->check;

  if (has_long_list (self) && check->n_valid > 0)
    return g_strdup (_ ("A Solution"));
  if (is_lone (self))
    return g_strdup_printf (_ ("Solution %s of %s"), nq_number (check->lone_number).text,
                            nq_number (check->total).text);
  return check != NULL
             ? g_strdup (nq_verdict_get_title (nq_verdict_get (check, check->knows_total)))
             : NULL;
}

static char *
choose_icon (NqChecker *self)
{
  return g_strdup (passes (self->check) ? "object-select-symbolic" : "dialog-warning-symbolic");
}

static char *
choose_icon_style (NqChecker *self)
{
  const NqCheck *check = self->check;

  if (passes (check))
    return g_strdup ("success");
  return g_strdup (check != NULL && check->wrong->len + check->repeats->len > 0 ? "error"
                                                                                : "warning");
}

static char *
write_counts (NqChecker *self)
{
  return has_result (self) ? nq_verdict_summarize (self->check) : NULL;
}

static char *
write_how (NqChecker *self)
{
  g_autofree char *reading = NULL;
  g_autofree char *remark = NULL;

  if (has_long_list (self))
    return nq_verdict_describe_reading (self->check->reading);
  if (!has_result (self))
    return NULL;
  reading = nq_verdict_describe_reading (self->check->reading);
  remark = nq_verdict_describe_remark (self->check->reading);
  return g_strjoin ("\n", reading, remark, NULL);
}

NqDiagnosis
nq_checker_get_diagnosis (NqChecker *self)
{
  g_auto (NqGrade) grade = { 0 };

  if (self->problem != NULL)
    grade = nq_grade_error (self->problem);
  return has_result (self) ? self->check->diagnosis : grade.diagnosis;
}

static gboolean
has_causes (NqChecker *self)
{
  return nq_checker_get_diagnosis (self).causes != 0;
}

static gboolean
has_advice (NqChecker *self)
{
  return has_causes (self) || is_lone (self);
}

static char *
write_causes (NqChecker *self)
{
  if (is_lone (self) && !has_causes (self))
    return g_strdup (_ ("This board is right. LeetCode asks for all of the solutions."));
  return nq_diagnosis_describe (nq_checker_get_diagnosis (self));
}

/* The stars of a single board were read as queens, but may have been meant as blocks. */
static gboolean
may_be_puzzle (NqChecker *self)
{
  const NqCheck *check = nq_checker_get_check (self);

  return check != NULL && check->n_read == 1 && check->reading->queen == '*';
}

static gboolean
is_list_cut (NqChecker *self)
{
  return has_result (self) && count_listed (self) < nq_findings_count (self->check, self->filter);
}

static char *
write_list_note (NqChecker *self)
{
  return g_strdup_printf (_ ("The first %s are listed"), nq_number (count_listed (self)).text);
}

static char *
write_sentence (NqChecker *self)
{
  if (has_long_list (self))
    return nq_verdict_describe_long_list (self->check);
  return g_strdup (has_board (self) ? self->finding.sentence : _ ("There are none."));
}

const NqScene *
nq_checker_get_scene (NqChecker *self)
{
  return &self->scene;
}

char *
nq_checker_describe_scene (NqChecker *self)
{
  g_autofree char *position = nq_describe_position (&self->scene.position);

  return g_strjoin (" ", position, self->finding.sentence, NULL);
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
  g_clear_object (&self->findings);
  nq_finding_clear (&self->finding);
  G_OBJECT_CLASS (nq_checker_parent_class)->finalize (object);
}

static void
nq_checker_class_init (NqCheckerClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("size", G_TYPE_INT, get_size, NULL),
    /* "welcome", "problem", "question", "result", "long-list" or "table". */
    NQ_PROPERTY ("stage", G_TYPE_STRING, name_stage, NULL),
    NQ_PROPERTY ("name", G_TYPE_STRING, write_name, NULL),
    NQ_PROPERTY ("has-name", G_TYPE_BOOLEAN, has_name, NULL),
    NQ_PROPERTY ("table", NQ_TYPE_CLASS_TABLE, nq_checker_get_table, NULL),
    NQ_PROPERTY ("shows-table", G_TYPE_BOOLEAN, nq_checker_shows_table, NULL),
    NQ_PROPERTY ("has-parts", G_TYPE_BOOLEAN, has_parts, NULL),
    NQ_PROPERTY ("part", G_TYPE_UINT, get_part, NULL),
    NQ_PROPERTY ("problem-title", G_TYPE_STRING, write_problem_title, NULL),
    NQ_PROPERTY ("problem", G_TYPE_STRING, write_problem, NULL),
    NQ_PROPERTY ("check", G_TYPE_POINTER, nq_checker_get_check, NULL),
    NQ_PROPERTY ("has-result", G_TYPE_BOOLEAN, has_result, NULL),
    NQ_PROPERTY ("verdict", G_TYPE_STRING, write_verdict, NULL),
    NQ_PROPERTY ("icon", G_TYPE_STRING, choose_icon, NULL),
    NQ_PROPERTY ("icon-style", G_TYPE_STRING, choose_icon_style, NULL),
    NQ_PROPERTY ("counts", G_TYPE_STRING, write_counts, NULL),
    NQ_PROPERTY ("how", G_TYPE_STRING, write_how, NULL),
    NQ_PROPERTY ("has-advice", G_TYPE_BOOLEAN, has_advice, NULL),
    NQ_PROPERTY ("lone", G_TYPE_BOOLEAN, is_lone, NULL),
    NQ_PROPERTY ("has-causes", G_TYPE_BOOLEAN, has_causes, NULL),
    NQ_PROPERTY ("causes", G_TYPE_STRING, write_causes, NULL),
    NQ_PROPERTY ("may-be-puzzle", G_TYPE_BOOLEAN, may_be_puzzle, NULL),
    NQ_PROPERTY ("findings", NQ_TYPE_FINDING_MODEL, nq_checker_get_findings, NULL),
    NQ_PROPERTY ("list-is-cut", G_TYPE_BOOLEAN, is_list_cut, NULL),
    NQ_PROPERTY ("list-note", G_TYPE_STRING, write_list_note, NULL),
    NQ_PROPERTY ("selected", G_TYPE_UINT, get_selected, set_selected),
    NQ_PROPERTY ("has-board", G_TYPE_BOOLEAN, has_board, NULL),
    NQ_PROPERTY ("scene", G_TYPE_POINTER, nq_checker_get_scene, NULL),
    NQ_PROPERTY ("sentence", G_TYPE_STRING, write_sentence, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_checker_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_checker_init (NqChecker *self)
{
  self->table = g_object_new (NQ_TYPE_CLASS_TABLE, NULL);
  nq_model_update (NQ_MODEL (self));
}
