/* Keeps a spare copy of the draft for as long as it has unsaved changes, since the program may end
 * at any moment. It finishes writing even if its owner has dropped it.
 *
 * Properties: "trouble", why the last copy could not be written, or NULL. */
#pragma once

#include "model/lesson/nq-draft-file.h"
#include "model/lesson/nq-spare-copy.h"

#define NQ_TYPE_RECOVERY (nq_recovery_get_type ())
G_DECLARE_FINAL_TYPE (NqRecovery, nq_recovery, NQ, RECOVERY, NqModel)

NqRecovery *nq_recovery_new (NqDraftFile *file);

/* A search for what an earlier run left behind. */
typedef struct
{
  NqSpareCopy *copy;
  NqStoredLesson *stored; /* NULL if there is nothing */
} NqLeftover;

NqLeftover *nq_leftover_new (void);
void nq_leftover_free (NqLeftover *self);

/* It blocks. */
gboolean nq_leftover_find (NqLeftover *self, const NqJob *job, GError **error);

/* Makes what was found the draft, and returns TRUE. If a lesson has been opened meanwhile, the
 * leftover waits for the next start instead. */
gboolean nq_recovery_restore (NqRecovery *self, NqLeftover *leftover);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqLeftover, nq_leftover_free)
