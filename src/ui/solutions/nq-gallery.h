/* The list of solutions as a grid of boards, of which several can be selected, over a bar that
 * zooms it and copies them. It has the "gallery." actions.
 *
 * Signals: "opened" (NqGallery *), when the user opens the solution that the list has selected. */
#pragma once

#include "ui/solutions/nq-solutions-part.h"

#define NQ_TYPE_GALLERY (nq_gallery_get_type ())
G_DECLARE_FINAL_TYPE (NqGallery, nq_gallery, NQ, GALLERY, NqSolutionsPart)

/* A new subject for the selected boards, or for the cursor's if there are none. */
NqSubject *nq_gallery_dup_subject (NqGallery *self);
