#include "config.h"

#include "model/check/nq-report.h"

#include "check/nq-log-words.h"
#include "check/nq-verdict.h"
#include "draw/nq-fault-scene.h"
#include "text/nq-describe.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

struct _NqReport
{
  NqModel parent_instance;

  NqSubmission *checked;
  const NqCheck *check; /* one of its parts, or NULL */
  gboolean shows_search;
  NqBoardList list;
  NqBoardListModel *boards;
  guint selected;
  NqListedBoard shown; /* the selected board, or all zeros */
  NqScene *scene;
};

G_DEFINE_FINAL_TYPE (NqReport, nq_report, NQ_TYPE_MODEL)

static gboolean
has_long_list (NqReport *self)
{
  return self->check != NULL && nq_reading_is_long (self->check->reading);
}

static gboolean
has_result (NqReport *self)
{
  return self->check != NULL && !has_long_list (self);
}

const NqCheck *
nq_report_get_check (NqReport *self)
{
  return has_result (self) ? self->check : NULL;
}

NqBoardListModel *
nq_report_get_boards (NqReport *self)
{
  return self->boards;
}

static guint
count_listed (NqReport *self)
{
  return has_result (self) ? g_list_model_get_n_items (G_LIST_MODEL (self->boards)) : 0;
}

const NqLog *
nq_report_get_log (NqReport *self)
{
  return has_result (self) ? self->check->reading->log : NULL;
}

static gboolean
has_log (NqReport *self)
{
  return nq_report_get_log (self) != NULL;
}

static gboolean
shows_departure (NqReport *self)
{
  return self->shows_search && nq_report_get_log (self)->departure.kind != NQ_DEPARTS_NOWHERE;
}

static gboolean
shows_listed (NqReport *self)
{
  return !shows_departure (self);
}

static gboolean
has_board (NqReport *self)
{
  return count_listed (self) > 0 || shows_departure (self);
}

static guint
get_selected (NqReport *self)
{
  return self->selected;
}

static void
set_selected (NqReport *self, guint position)
{
  nq_listed_board_clear (&self->shown);
  self->selected = 0;
  *self->scene = (NqScene){ { has_result (self) ? self->check->reading->size : 1 } };
  if (count_listed (self) > 0)
    {
      self->selected = MIN (position, count_listed (self) - 1);
      self->shown = nq_board_list_model_get (self->boards, self->selected);
      nq_fault_scene_fill (self->scene, &self->shown.board, self->check->reading->size);
    }
  if (shows_departure (self))
    nq_fault_scene_fill_departure (self->scene, nq_report_get_log (self));
  nq_model_update_with (NQ_MODEL (self), "scene");
}

static char *
name_side (NqReport *self)
{
  return g_strdup (self->shows_search ? "search" : "boards");
}

static void
set_side (NqReport *self, const char *name)
{
  self->shows_search = has_log (self) && g_strcmp0 (name, "search") == 0;
  set_selected (self, self->selected);
}

gboolean
nq_report_move (NqReport *self, int steps)
{
  if (count_listed (self) == 0)
    return FALSE;
  steps = shows_departure (self) ? 0 : steps;
  self->shows_search = FALSE;
  set_selected (self, (guint) MAX ((gint64) self->selected + steps, 0));
  return TRUE;
}

NqBoardList
nq_report_get_list (NqReport *self)
{
  return self->list;
}

void
nq_report_set_list (NqReport *self, NqBoardList list)
{
  if (!has_result (self))
    return;
  self->list = list;
  g_clear_object (&self->boards);
  self->boards = nq_board_list_model_new (self->checked, self->check, list);
  set_selected (self, 0);
}

GStrv
nq_report_name_lists (NqReport *self)
{
  const NqCheck *check = self->check;
  GStrv names = g_new0 (char *, NQ_N_BOARD_LISTS + 1);

  names[NQ_BOARD_LIST_ALL] =
      g_strdup_printf (_ ("All Boards (%s)"), nq_number (check->n_read).text);
  names[NQ_BOARD_LIST_WRONG] =
      g_strdup_printf (_ ("Wrong (%s)"), nq_number (check->wrong->len).text);
  names[NQ_BOARD_LIST_REPEATS] =
      g_strdup_printf (_ ("Repeats (%s)"), nq_number (check->repeats->len).text);
  if (check->knows_total)
    names[NQ_BOARD_LIST_MISSING] =
        g_strdup_printf (_ ("Missing (%s)"), nq_number (check->n_missing).text);
  return names;
}

static NqBoardList
choose_first_list (const NqCheck *check)
{
  if (check->wrong->len > 0)
    return NQ_BOARD_LIST_WRONG;
  if (check->repeats->len > 0)
    return NQ_BOARD_LIST_REPEATS;
  return check->n_read > 0 || !check->knows_total ? NQ_BOARD_LIST_ALL : NQ_BOARD_LIST_MISSING;
}

void
nq_report_show (NqReport *self, NqSubmission *checked, const NqCheck *check)
{
  g_clear_object (&self->boards);
  g_clear_pointer (&self->checked, nq_submission_unref);
  self->checked = checked != NULL ? nq_submission_ref (checked) : NULL;
  self->check = check;
  self->shows_search = has_log (self);
  if (has_result (self))
    nq_report_set_list (self, choose_first_list (check));
  else
    set_selected (self, 0);
}

gboolean
nq_report_approves (const NqSubmission *checked, const NqCheck *check)
{
  return check != NULL && (nq_check_passes (check, nq_submission_requires_all (checked, check)) ||
                           (check->lone_number > 1 && !checked->is_of_class));
}

static char *
write_verdict (NqReport *self)
{
  const NqCheck *check = self->check;

  if (has_long_list (self) && check->n_valid > 0)
    return g_strdup (_ ("A Solution"));
  if (has_result (self) && check->lone_number > 0)
    return g_strdup_printf (_ ("Solution %s of %s"), nq_number (check->lone_number).text,
                            nq_number (check->total).text);
  return check != NULL ? g_strdup (nq_verdict_get_title (nq_verdict_get (
                             check, nq_submission_requires_all (self->checked, check))))
                       : NULL;
}

NqReportState
nq_report_get_state (NqReport *self)
{
  const NqCheck *check = self->check;

  if (nq_report_approves (self->checked, check))
    return NQ_REPORT_APPROVED;
  return check != NULL && (check->wrong->len + check->repeats->len > 0 ||
                           nq_verdict_get (check, FALSE) == NQ_VERDICT_WRONG)
             ? NQ_REPORT_FAULTY
             : NQ_REPORT_LACKING;
}

static char *
write_counts (NqReport *self)
{
  return has_result (self) ? nq_verdict_summarize (self->check) : NULL;
}

static char *
write_how (NqReport *self)
{
  g_autofree char *reading = NULL;
  g_autofree char *remark = NULL;

  if (has_long_list (self))
    return nq_verdict_describe_reading (self->check->reading);
  if (!has_result (self))
    return NULL;
  reading = nq_verdict_describe_reading (self->check->reading);
  if (!self->shows_search || self->check->reading->trouble == NULL)
    remark = nq_verdict_describe_remark (self->check->reading);
  return g_strjoin ("\n", reading, remark, NULL);
}

/* The stars of a single board were read as queens, but may have been meant as blocks. */
static gboolean
may_be_puzzle (NqReport *self)
{
  const NqCheck *check = nq_report_get_check (self);

  return check != NULL && check->n_read == 1 && check->reading->queen == '*';
}

static gboolean
is_list_cut (NqReport *self)
{
  return has_result (self) && count_listed (self) < nq_board_list_count (self->check, self->list);
}

static char *
write_list_note (NqReport *self)
{
  return g_strdup_printf (_ ("The first %s are listed"), nq_number (count_listed (self)).text);
}

/* No line may break before a number, or inside a difference. */
static char *
keep_together (const char *text)
{
  g_autoptr (GRegex) gap = g_regex_new (" (?=-?\\d|−)|(?<=−) ", 0, 0, NULL);

  return g_regex_replace_literal (gap, text, -1, 0, "\u00a0", 0, NULL);
}

static char *
write_event (NqReport *self)
{
  g_autofree char *event = has_log (self) ? nq_log_summarize (self->check) : NULL;

  return event != NULL ? keep_together (event) : NULL;
}

/* Each sentence is a paragraph, and a crash is the first. */
static char *
write_clues (NqReport *self)
{
  g_autofree char *lines =
      has_log (self)
          ? nq_log_explain (self->check, nq_submission_requires_all (self->checked, self->check))
          : NULL;
  g_autoptr (GString) text = g_string_new (lines);

  if (has_log (self) && self->check->reading->trouble != NULL)
    {
      g_string_prepend (text, text->len > 0 ? "\n" : "");
      g_string_prepend (text, self->check->reading->trouble->message);
    }
  g_string_replace (text, "\n", "\n\n", 0);
  return keep_together (text->str);
}

static char *
write_sentence (NqReport *self)
{
  if (shows_departure (self))
    return write_event (self);
  if (has_long_list (self))
    return nq_verdict_describe_long_list (self->check);
  return g_strdup (has_board (self) ? self->shown.sentence : _ ("There are none."));
}

const NqScene *
nq_report_get_scene (NqReport *self)
{
  return self->scene;
}

char *
nq_report_describe_scene (NqReport *self)
{
  g_autofree char *position =
      nq_describe_position_from (&self->scene->position, self->scene->first);
  g_autofree char *sentence = has_board (self) ? write_sentence (self) : NULL;

  return g_strjoin (" ", position, sentence, NULL);
}

static void
nq_report_finalize (GObject *object)
{
  NqReport *self = NQ_REPORT (object);

  g_clear_pointer (&self->checked, nq_submission_unref);
  g_clear_object (&self->boards);
  nq_listed_board_clear (&self->shown);
  g_free (self->scene);
  G_OBJECT_CLASS (nq_report_parent_class)->finalize (object);
}

static void
nq_report_class_init (NqReportClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("check", G_TYPE_POINTER, nq_report_get_check, NULL),
    NQ_PROPERTY ("verdict", G_TYPE_STRING, write_verdict, NULL),
    NQ_PROPERTY ("counts", G_TYPE_STRING, write_counts, NULL),
    NQ_PROPERTY ("how", G_TYPE_STRING, write_how, NULL),
    NQ_PROPERTY ("may-be-puzzle", G_TYPE_BOOLEAN, may_be_puzzle, NULL),
    NQ_PROPERTY ("has-log", G_TYPE_BOOLEAN, has_log, NULL),
    /* "search" or "boards". */
    NQ_PROPERTY ("side", G_TYPE_STRING, name_side, set_side),
    NQ_PROPERTY ("event", G_TYPE_STRING, write_event, NULL),
    NQ_PROPERTY ("clues", G_TYPE_STRING, write_clues, NULL),
    NQ_PROPERTY ("shows-listed", G_TYPE_BOOLEAN, shows_listed, NULL),
    NQ_PROPERTY ("boards", NQ_TYPE_BOARD_LIST_MODEL, nq_report_get_boards, NULL),
    NQ_PROPERTY ("list-is-cut", G_TYPE_BOOLEAN, is_list_cut, NULL),
    NQ_PROPERTY ("list-note", G_TYPE_STRING, write_list_note, NULL),
    NQ_PROPERTY ("selected", G_TYPE_UINT, get_selected, set_selected),
    NQ_PROPERTY ("has-board", G_TYPE_BOOLEAN, has_board, NULL),
    NQ_PROPERTY ("scene", G_TYPE_POINTER, nq_report_get_scene, NULL),
    NQ_PROPERTY ("sentence", G_TYPE_STRING, write_sentence, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_report_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_report_init (NqReport *self)
{
  self->scene = g_new0 (NqScene, 1);
  set_selected (self, 0);
}
