#include "model/lesson/nq-recovery.h"

#include "model/nq-task.h"

struct _NqRecovery
{
  NqModel parent_instance;

  NqDraftFile *file;
  NqSpareCopy *copy;    /* the task's, while there is one */
  NqStoredLesson *kept; /* what the copy has or is getting; it has no lesson if there is none */
  NqTask *task;
  char *trouble;
};

G_DEFINE_FINAL_TYPE (NqRecovery, nq_recovery, NQ_TYPE_MODEL)

static void catch_up (NqRecovery *self);

static gboolean
update_copy (NqRecovery *self, const NqJob *job, GError **error)
{
  if (self->kept->lesson != NULL)
    return nq_spare_copy_write (self->copy, self->kept, error);
  nq_spare_copy_remove (self->copy);
  return TRUE;
}

static void
on_copy_updated (NqRecovery *self, gpointer data, const GError *error)
{
  g_free (self->trouble);
  self->trouble = error != NULL ? g_strdup (error->message) : NULL;
  nq_model_update (NQ_MODEL (self));
  catch_up (self);
}

/* One write runs at a time, and the next has all the changes that were made meanwhile. */
static void
catch_up (NqRecovery *self)
{
  static const NqTaskKind kind = { "keep spare copy", (NqWorkFunc) update_copy,
                                   (NqDoneFunc) on_copy_updated, g_object_unref };
  g_autoptr (NqStoredLesson) unsaved = nq_draft_is_modified (nq_draft_file_get_draft (self->file))
                                           ? nq_draft_file_dup_stored (self->file)
                                           : nq_stored_lesson_new (NULL, NULL, NULL);

  if (self->task != NULL ||
      (unsaved->lesson == self->kept->lesson && g_strcmp0 (unsaved->path, self->kept->path) == 0 &&
       g_strcmp0 (unsaved->checksum, self->kept->checksum) == 0))
    return;
  nq_stored_lesson_free (self->kept);
  self->kept = g_steal_pointer (&unsaved);
  nq_task_start (&self->task, &kind, self, g_object_ref (self));
}

NqLeftover *
nq_leftover_new (void)
{
  return g_memdup2 (&(NqLeftover){ nq_spare_copy_new () }, sizeof (NqLeftover));
}

void
nq_leftover_free (NqLeftover *self)
{
  g_clear_pointer (&self->copy, nq_spare_copy_free);
  g_clear_pointer (&self->stored, nq_stored_lesson_free);
  g_free (self);
}

gboolean
nq_leftover_find (NqLeftover *self, const NqJob *job, GError **error)
{
  return nq_spare_copy_take_over (self->copy, &self->stored, job, error);
}

gboolean
nq_recovery_restore (NqRecovery *self, NqLeftover *leftover)
{
  if (leftover->stored == NULL || self->task != NULL ||
      nq_draft_get_lesson (nq_draft_file_get_draft (self->file)) != NULL)
    return FALSE;

  nq_spare_copy_free (self->copy);
  self->copy = g_steal_pointer (&leftover->copy);
  nq_draft_file_open_unsaved (self->file, leftover->stored);
  return TRUE;
}

static char *
get_trouble (NqRecovery *self)
{
  return g_strdup (self->trouble);
}

static void
nq_recovery_finalize (GObject *object)
{
  NqRecovery *self = NQ_RECOVERY (object);

  g_object_unref (self->file);
  nq_spare_copy_free (self->copy);
  nq_stored_lesson_free (self->kept);
  g_free (self->trouble);
  G_OBJECT_CLASS (nq_recovery_parent_class)->finalize (object);
}

static void
nq_recovery_class_init (NqRecoveryClass *klass)
{
  const NqProperty properties[] = { NQ_PROPERTY ("trouble", G_TYPE_STRING, get_trouble, NULL) };

  G_OBJECT_CLASS (klass)->finalize = nq_recovery_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_recovery_init (NqRecovery *self)
{
  self->copy = nq_spare_copy_new ();
  self->kept = nq_stored_lesson_new (NULL, NULL, NULL);
}

NqRecovery *
nq_recovery_new (NqDraftFile *file)
{
  NqRecovery *self = g_object_new (NQ_TYPE_RECOVERY, NULL);

  self->file = g_object_ref (file);
  g_signal_connect_object (file, "unsaved-changed", G_CALLBACK (catch_up), self, G_CONNECT_SWAPPED);
  return self;
}
