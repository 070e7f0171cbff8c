#include "config.h"

#include "model/solutions/nq-symmetry-images.h"

#include "model/nq-task.h"

#include <glib/gi18n.h>

struct _NqSymmetryImages
{
  NqModel parent_instance;

  NqCounter *counter;
  NqSolution solution;
  guint64 numbers[NQ_N_SYMMETRIES];
  guint64 looked_among; /* the count when the numbers were last looked up */
  gboolean on_show;
  NqTask *task;
};

G_DEFINE_FINAL_TYPE (NqSymmetryImages, nq_symmetry_images, NQ_TYPE_MODEL)

typedef struct
{
  NqCatalog *catalog;
  NqSolution solution;
  guint64 numbers[NQ_N_SYMMETRIES];
} LookUp;

static void
look_up_free (gpointer data)
{
  nq_catalog_unref (((LookUp *) data)->catalog);
  g_free (data);
}

static gboolean
find_numbers (gpointer data, const NqJob *job, GError **error)
{
  LookUp *look_up = data;

  for (NqSymmetry symmetry = 0; symmetry < NQ_N_SYMMETRIES; symmetry++)
    {
      NqSolution image = nq_symmetry_map_solution (symmetry, &look_up->solution);

      if (!nq_catalog_find (look_up->catalog, &image, &look_up->numbers[symmetry], job, error))
        return FALSE;
    }
  return TRUE;
}

static void refresh_numbers (NqSymmetryImages *self);

static void
on_numbers_found (gpointer owner, gpointer look_up, const GError *error)
{
  NqSymmetryImages *self = owner;

  memcpy (self->numbers, ((LookUp *) look_up)->numbers, sizeof self->numbers);
  nq_model_update_with (NQ_MODEL (self), "numbers");
  refresh_numbers (self);
}

/* More of the numbers become known as the count goes on. */
static void
refresh_numbers (NqSymmetryImages *self)
{
  static const NqTaskKind kind = { "number images", find_numbers, on_numbers_found, look_up_free };
  guint64 count = nq_counter_get_tally (self->counter)->count;
  LookUp look_up = { .solution = self->solution };

  if (self->task != NULL || self->solution.rows == 0 || count == self->looked_among ||
      !self->on_show)
    return;
  self->looked_among = count;
  look_up.catalog = nq_catalog_ref (nq_counter_get_catalog (self->counter));
  nq_task_start (&self->task, &kind, self, g_memdup2 (&look_up, sizeof look_up));
}

void
nq_symmetry_images_set_solution (NqSymmetryImages *self, NqSolution solution)
{
  nq_task_abandon (&self->task);
  self->solution = solution;
  self->looked_among = 0;
  memset (self->numbers, 0, sizeof self->numbers);
  g_object_notify (G_OBJECT (self), "solution");
  nq_model_update_with (NQ_MODEL (self), "numbers");
  refresh_numbers (self);
}

const NqSolution *
nq_symmetry_images_get_solution (NqSymmetryImages *self)
{
  return &self->solution;
}

const guint64 *
nq_symmetry_images_get_numbers (NqSymmetryImages *self)
{
  return self->numbers;
}

void
nq_symmetry_images_set_on_show (NqSymmetryImages *self, gboolean on_show)
{
  self->on_show = on_show;
  refresh_numbers (self);
}

static char *
write_remark (NqSymmetryImages *self)
{
  if (self->solution.rows == 0)
    return g_strdup ("");
  switch (nq_solution_find_symmetry (&self->solution))
    {
    case NQ_SYMMETRY_TURN_RIGHT:
      return g_strdup (_ ("Symmetric: a quarter turn leaves this solution as it is."));
    case NQ_SYMMETRY_HALF_TURN:
      return g_strdup (_ ("Symmetric: a half turn leaves this solution as it is."));
    default:
      return g_strdup (_ ("Its turns and mirror images are eight different solutions."));
    }
}

static void
nq_symmetry_images_finalize (GObject *object)
{
  nq_task_abandon (&NQ_SYMMETRY_IMAGES (object)->task);
  g_object_unref (NQ_SYMMETRY_IMAGES (object)->counter);
  G_OBJECT_CLASS (nq_symmetry_images_parent_class)->finalize (object);
}

static void
nq_symmetry_images_class_init (NqSymmetryImagesClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("solution", G_TYPE_POINTER, nq_symmetry_images_get_solution, NULL),
    NQ_PROPERTY ("numbers", G_TYPE_POINTER, nq_symmetry_images_get_numbers, NULL),
    NQ_PROPERTY ("remark", G_TYPE_STRING, write_remark, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_symmetry_images_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_symmetry_images_init (NqSymmetryImages *self)
{
}

NqSymmetryImages *
nq_symmetry_images_new (NqCounter *counter)
{
  NqSymmetryImages *self = g_object_new (NQ_TYPE_SYMMETRY_IMAGES, NULL);

  self->counter = g_object_ref (counter);
  g_signal_connect_object (counter, "notify::tally", G_CALLBACK (refresh_numbers), self,
                           G_CONNECT_SWAPPED);
  return self;
}
