/* A solution's eight turns and mirror images, each with its number where that is known. */
#pragma once

#include "core/nq-symmetry.h"
#include "model/solutions/nq-counter.h"

#define NQ_TYPE_SYMMETRY_IMAGES (nq_symmetry_images_get_type ())
G_DECLARE_FINAL_TYPE (NqSymmetryImages, nq_symmetry_images, NQ, SYMMETRY_IMAGES, NqModel)

NqSymmetryImages *nq_symmetry_images_new (NqCounter *counter);

/* A solution with no rows stands for none. */
void nq_symmetry_images_set_solution (NqSymmetryImages *self, NqSolution solution);
const NqSolution *nq_symmetry_images_get_solution (NqSymmetryImages *self);

/* The "numbers" property: for each symmetry, the image's number in the counter's catalog, or 0. */
const guint64 *nq_symmetry_images_get_numbers (NqSymmetryImages *self);

/* The numbers are looked up only while the images are on show. */
void nq_symmetry_images_set_on_show (NqSymmetryImages *self, gboolean on_show);
