#include "model/solutions/nq-slide-show.h"

#define SLIDE_MS 1500

struct _NqSlideShow
{
  NqModel parent_instance;

  NqSolutions *solutions;
  guint source;
};

G_DEFINE_FINAL_TYPE (NqSlideShow, nq_slide_show, NQ_TYPE_MODEL)

static gboolean
is_running (NqSlideShow *self)
{
  return self->source != 0;
}

static gboolean
show_next (gpointer solutions)
{
  if (nq_solution_list_get_selected_solution (nq_solutions_get_list (solutions)) != NULL)
    {
      if (nq_solutions_can_go_forward (solutions))
        nq_solutions_move_by (solutions, 1);
      else
        nq_solutions_go_to (solutions, 1);
    }
  return G_SOURCE_CONTINUE;
}

void
nq_slide_show_end (NqSlideShow *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  nq_model_update (NQ_MODEL (self));
}

void
nq_slide_show_toggle (NqSlideShow *self)
{
  if (is_running (self))
    g_clear_handle_id (&self->source, g_source_remove);
  else
    {
      self->source = g_timeout_add (SLIDE_MS, show_next, self->solutions);
      show_next (self->solutions);
    }
  nq_model_update (NQ_MODEL (self));
}

static NqSolutions *
get_solutions (NqSlideShow *self)
{
  return self->solutions;
}

static void
set_solutions (NqSlideShow *self, NqSolutions *solutions)
{
  g_return_if_fail (self->solutions == NULL);

  self->solutions = g_object_ref (solutions);
  g_signal_connect_object (solutions, "notify::view", G_CALLBACK (nq_slide_show_end), self,
                           G_CONNECT_SWAPPED);
}

static void
nq_slide_show_finalize (GObject *object)
{
  NqSlideShow *self = NQ_SLIDE_SHOW (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_object_unref (self->solutions);
  G_OBJECT_CLASS (nq_slide_show_parent_class)->finalize (object);
}

static void
nq_slide_show_class_init (NqSlideShowClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("solutions", NQ_TYPE_SOLUTIONS, get_solutions, set_solutions),
    NQ_PROPERTY ("running", G_TYPE_BOOLEAN, is_running, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_slide_show_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_slide_show_init (NqSlideShow *self)
{
}
