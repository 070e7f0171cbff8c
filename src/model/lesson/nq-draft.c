#include "model/lesson/nq-draft.h"

#define MAX_UNDO 1000

typedef struct
{
  NqLesson *lesson;
  guint index;
} Version;

struct _NqDraft
{
  NqModel parent_instance;

  GArray *versions;
  guint now;
  const char *run; /* interned */
  NqLesson *saved;
  gboolean is_editing;
};

G_DEFINE_FINAL_TYPE (NqDraft, nq_draft, NQ_TYPE_MODEL)

static guint opened_signal;

static Version *
get_version (NqDraft *self, guint number)
{
  return &g_array_index (self->versions, Version, number);
}

const NqLesson *
nq_draft_get_lesson (NqDraft *self)
{
  return self->versions->len > 0 ? get_version (self, self->now)->lesson : NULL;
}

static void
move_to (NqDraft *self, guint number, const char *run)
{
  self->now = number;
  self->run = g_intern_string (run);
  nq_model_update_with (NQ_MODEL (self), "lesson");
}

static void
keep_as_saved (NqDraft *self, const NqLesson *lesson)
{
  NqLesson *last = self->saved;

  self->saved = lesson != NULL ? nq_lesson_ref (lesson) : NULL;
  g_clear_pointer (&last, nq_lesson_unref);
}

void
nq_draft_open (NqDraft *self, const NqLesson *lesson, gboolean is_editing)
{
  keep_as_saved (self, lesson);
  g_array_set_size (self->versions, 0);
  if (lesson != NULL)
    g_array_append_vals (self->versions, &(Version){ nq_lesson_ref (lesson) }, 1);
  self->is_editing = is_editing;
  self->now = 0;
  g_signal_emit (self, opened_signal, 0);
  move_to (self, 0, NULL);
}

void
nq_draft_edit (NqDraft *self, NqLesson *lesson, guint index, const char *run)
{
  gboolean goes_on = run != NULL && g_strcmp0 (run, self->run) == 0 &&
                     get_version (self, self->now)->index == index;

  g_array_set_size (self->versions, self->now + !goes_on);
  g_array_append_vals (self->versions, &(Version){ lesson, index }, 1);
  if (self->versions->len > MAX_UNDO + 1)
    g_array_remove_index (self->versions, 0);
  move_to (self, self->versions->len - 1, run);
}

void
nq_draft_end_run (NqDraft *self)
{
  self->run = NULL;
}

static gboolean
can_undo (NqDraft *self)
{
  return self->now > 0;
}

static gboolean
can_redo (NqDraft *self)
{
  return self->now + 1 < self->versions->len;
}

guint
nq_draft_undo (NqDraft *self)
{
  g_return_val_if_fail (can_undo (self), 0);
  move_to (self, self->now - 1, NULL);
  return get_version (self, self->now + 1)->index;
}

guint
nq_draft_redo (NqDraft *self)
{
  g_return_val_if_fail (can_redo (self), 0);
  move_to (self, self->now + 1, NULL);
  return get_version (self, self->now)->index;
}

void
nq_draft_set_saved (NqDraft *self, const NqLesson *lesson)
{
  keep_as_saved (self, lesson);
  self->run = NULL;
  nq_model_update (NQ_MODEL (self));
}

gboolean
nq_draft_is_modified (NqDraft *self)
{
  return nq_draft_get_lesson (self) != self->saved;
}

static gboolean
is_open (NqDraft *self)
{
  return self->versions->len > 0;
}

gboolean
nq_draft_is_editing (NqDraft *self)
{
  return is_open (self) && self->is_editing;
}

static void
set_editing (NqDraft *self, gboolean editing)
{
  self->is_editing = editing;
  nq_model_update (NQ_MODEL (self));
}

static char *
get_title (NqDraft *self)
{
  return g_strdup (is_open (self) ? nq_draft_get_lesson (self)->title : "");
}

static void
clear_version (gpointer version)
{
  nq_lesson_unref (((Version *) version)->lesson);
}

static void
nq_draft_finalize (GObject *object)
{
  keep_as_saved (NQ_DRAFT (object), NULL);
  g_array_unref (NQ_DRAFT (object)->versions);
  G_OBJECT_CLASS (nq_draft_parent_class)->finalize (object);
}

static void
nq_draft_class_init (NqDraftClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("lesson", G_TYPE_POINTER, nq_draft_get_lesson, NULL),
    NQ_PROPERTY ("title", G_TYPE_STRING, get_title, NULL),
    NQ_PROPERTY ("open", G_TYPE_BOOLEAN, is_open, NULL),
    NQ_PROPERTY ("editing", G_TYPE_BOOLEAN, nq_draft_is_editing, set_editing),
    NQ_PROPERTY ("modified", G_TYPE_BOOLEAN, nq_draft_is_modified, NULL),
    NQ_PROPERTY ("can-undo", G_TYPE_BOOLEAN, can_undo, NULL),
    NQ_PROPERTY ("can-redo", G_TYPE_BOOLEAN, can_redo, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_draft_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
  opened_signal = g_signal_new ("opened", NQ_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
nq_draft_init (NqDraft *self)
{
  self->versions = g_array_new (FALSE, FALSE, sizeof (Version));
  g_array_set_clear_func (self->versions, clear_version);
}
