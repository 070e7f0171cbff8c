/* A copy of a lesson with unsaved changes, in a folder of its own among the user's data.
 *
 * Its owner holds a lock, which the system lets go however the program ends. So a copy that can be
 * locked has been left behind, and no running window's is ever taken. The copy is a lesson file
 * whose first comment says which file it belongs in. All but the first two functions block. */
#pragma once

#include "model/lesson/nq-stored-lesson.h"

typedef struct _NqSpareCopy NqSpareCopy;

/* It has no file until it is written. Freeing it leaves any file behind. */
NqSpareCopy *nq_spare_copy_new (void);
void nq_spare_copy_free (NqSpareCopy *self);

gboolean nq_spare_copy_write (NqSpareCopy *self, const NqStoredLesson *stored, GError **error);
void nq_spare_copy_remove (NqSpareCopy *self);

/* Makes @self, which is new, the latest copy that was left behind, and reads that into @stored,
 * which stays NULL if there is none. One that cannot be read is set aside, so that it is not found
 * again, and the error says where it is. */
gboolean nq_spare_copy_take_over (NqSpareCopy *self,
                                  NqStoredLesson **stored,
                                  const NqJob *job,
                                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqSpareCopy, nq_spare_copy_free)
