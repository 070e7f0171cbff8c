/* What has been drawn on each board or step, and what was there before, for Undo. A scene's
 * identity says which of them it shows. Until something is drawn on it, a scene keeps its own
 * annotations. */
#pragma once

#include "scene/nq-scene.h"

typedef struct _NqSketchbook NqSketchbook;

NqSketchbook *nq_sketchbook_new (void);

/* It has what is drawn now and no past, and another thread may use it. */
NqSketchbook *nq_sketchbook_copy (const NqSketchbook *self);
void nq_sketchbook_free (NqSketchbook *self);

/* Gives @scene the annotations that belong to it. */
void nq_sketchbook_apply (const NqSketchbook *self, NqScene *scene);

/* Makes the annotations that @scene has now those that belong to it. */
void nq_sketchbook_keep (NqSketchbook *self, const NqScene *scene);

gboolean nq_sketchbook_can_undo (const NqSketchbook *self, const NqScene *scene);
void nq_sketchbook_undo (NqSketchbook *self, const NqScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqSketchbook, nq_sketchbook_free)
