#include "config.h"

#include "model/lesson/nq-draft-file.h"

#include "lesson/nq-lesson-file.h"

#include <glib/gi18n.h>

/* As a file's name, so many fit in 255 bytes in any script. */
#define MAX_TITLE_CHARACTERS 60

struct _NqDraftFile
{
  NqModel parent_instance;

  NqDraft *draft;
  NqStoredLesson *place; /* only its path and checksum */
  gboolean is_settling;  /* the draft and its place do not belong together yet */
};

G_DEFINE_FINAL_TYPE (NqDraftFile, nq_draft_file, NQ_TYPE_MODEL)

static guint unsaved_changed_signal;

NqDraft *
nq_draft_file_get_draft (NqDraftFile *self)
{
  return self->draft;
}

static void
on_draft_changed (NqDraftFile *self)
{
  if (self->is_settling)
    return;
  nq_model_update (NQ_MODEL (self));
  g_signal_emit (self, unsaved_changed_signal, 0);
}

static void
settle_at (NqDraftFile *self, const NqStoredLesson *stored)
{
  nq_stored_lesson_free (self->place);
  self->place = nq_stored_lesson_new (stored->path, stored->checksum, NULL);
  self->is_settling = FALSE;
  on_draft_changed (self);
}

void
nq_draft_file_open (NqDraftFile *self, const NqStoredLesson *stored, gboolean is_editing)
{
  self->is_settling = TRUE;
  nq_draft_open (self->draft, stored->lesson, is_editing);
  settle_at (self, stored);
}

void
nq_draft_file_open_unsaved (NqDraftFile *self, const NqStoredLesson *stored)
{
  self->is_settling = TRUE;
  nq_draft_open (self->draft, stored->lesson, TRUE);
  nq_draft_set_saved (self->draft, NULL);
  settle_at (self, stored);
}

void
nq_draft_file_set_saved (NqDraftFile *self, const NqStoredLesson *stored)
{
  self->is_settling = TRUE;
  nq_draft_set_saved (self->draft, stored->lesson);
  settle_at (self, stored);
}

gboolean
nq_draft_file_has_open (NqDraftFile *self, const NqStoredLesson *stored)
{
  return self->place->path != NULL && g_strcmp0 (self->place->path, stored->path) == 0 &&
         g_strcmp0 (self->place->checksum, stored->checksum) == 0;
}

NqStoredLesson *
nq_draft_file_dup_stored (NqDraftFile *self)
{
  NqStoredLesson *stored = nq_stored_lesson_new (self->place->path, self->place->checksum,
                                                 nq_draft_get_lesson (self->draft));

  stored->is_as_read = !nq_draft_is_modified (self->draft);
  return stored;
}

static char *
shorten_title (NqDraftFile *self)
{
  const char *title = nq_draft_get_lesson (self->draft)->title;
  char *start = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_TITLE_CHARACTERS));

  return g_strstrip (g_strdelimit (start, "\n\r\t", ' '));
}

char *
nq_draft_file_describe (NqDraftFile *self)
{
  g_autofree char *title = shorten_title (self);

  if (*title != '\0')
    return g_steal_pointer (&title);
  return self->place->path != NULL ? g_filename_display_basename (self->place->path)
                                   : g_strdup (_ ("Untitled Lesson"));
}

char *
nq_draft_file_propose_name (NqDraftFile *self)
{
  g_autofree char *title = NULL;

  if (self->place->path != NULL)
    return g_filename_display_basename (self->place->path);

  /* A memory stick refuses these, and a dot in front would hide the file. */
  title = g_strdelimit (nq_draft_file_describe (self), "/\\:*?\"<>|", '-');
  return g_strconcat (*title == '.' ? "_" : "", title, NQ_LESSON_ENDING, NULL);
}

static char *
write_window_title (NqDraftFile *self)
{
  g_autofree char *name = NULL;

  if (nq_draft_get_lesson (self->draft) == NULL)
    return g_strdup (_ ("N-Queens"));
  name = nq_draft_file_describe (self);
  return g_strdup_printf ("%s%s – %s", nq_draft_is_modified (self->draft) ? "• " : "", name,
                          _ ("N-Queens"));
}

static void
nq_draft_file_finalize (GObject *object)
{
  g_object_unref (NQ_DRAFT_FILE (object)->draft);
  nq_stored_lesson_free (NQ_DRAFT_FILE (object)->place);
  G_OBJECT_CLASS (nq_draft_file_parent_class)->finalize (object);
}

static void
nq_draft_file_class_init (NqDraftFileClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("window-title", G_TYPE_STRING, write_window_title, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_draft_file_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
  unsaved_changed_signal = g_signal_new ("unsaved-changed", NQ_TYPE_DRAFT_FILE, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
nq_draft_file_init (NqDraftFile *self)
{
  self->place = nq_stored_lesson_new (NULL, NULL, NULL);
}

NqDraftFile *
nq_draft_file_new (NqDraft *draft)
{
  NqDraftFile *self = g_object_new (NQ_TYPE_DRAFT_FILE, NULL);

  self->draft = g_object_ref (draft);
  g_signal_connect_object (draft, "notify", G_CALLBACK (on_draft_changed), self, G_CONNECT_SWAPPED);
  return self;
}
