#include "config.h"

#include "model/solutions/nq-captions.h"

#include "export/nq-list-name.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

struct _NqCaptions
{
  NqModel parent_instance;

  NqSolutions *solutions;
};

G_DEFINE_FINAL_TYPE (NqCaptions, nq_captions, NQ_TYPE_MODEL)

static const NqScope *
get_scope (NqCaptions *self)
{
  return nq_solutions_get_scope (self->solutions);
}

static NqCounter *
get_counter (NqCaptions *self)
{
  return nq_solutions_get_counter (self->solutions);
}

/* NULL unless the board on show is without a number for long enough to be noticed. */
static char *
describe_unnumbered (NqCaptions *self)
{
  guint64 number = nq_solutions_get_number (self->solutions);

  if (number == 0 && nq_counter_has_status (get_counter (self)))
    return g_strdup (_ ("This solution gets its number when the count reaches it."));
  if (number > 0 && nq_solutions_get_turn (self->solutions) != NQ_SYMMETRY_IDENTITY)
    return g_strdup_printf (_ ("A turn or mirror image of solution %s"), nq_number (number).text);
  return NULL;
}

static char *
write_caption (NqCaptions *self)
{
  char *unnumbered = describe_unnumbered (self);

  if (unnumbered != NULL)
    return unnumbered;
  if (nq_scope_has_puzzle (get_scope (self)))
    return g_strdup (_ ("Click again to let go. Right-click to keep a square free."));
  if (get_scope (self)->filter == NQ_FILTER_FUNDAMENTAL)
    return g_strdup (_ ("Every other solution is a turn or a mirror image of one of these."));
  return g_strdup (_ ("No queen attacks another. Click a square to ask for a queen there."));
}

/* A presentation hides the filter, so this names it. */
static char *
name_list (NqCaptions *self)
{
  guint64 total = nq_counter_get_total (get_counter (self));
  char *heading;

  if (total > 0 && get_scope (self)->filter == NQ_FILTER_FUNDAMENTAL)
    return g_strdup_printf (
        ngettext ("%s fundamental solution", "%s fundamental solutions", nq_plural (total)),
        nq_number (total).text);
  if (total > 0 && get_scope (self)->filter == NQ_FILTER_SYMMETRIC)
    return g_strdup_printf (
        ngettext ("%s symmetric solution", "%s symmetric solutions", nq_plural (total)),
        nq_number (total).text);
  g_object_get (get_counter (self), "heading", &heading, NULL);
  return heading;
}

static char *
name_solution (NqCaptions *self, guint64 number)
{
  guint64 total = nq_counter_get_total (get_counter (self));
  NqQuery query = nq_scope_get_query (get_scope (self));
  g_autofree char *name =
      nq_list_name_get_caption ((NqListName){ &query, &get_scope (self)->puzzle }, number);

  if (total == 0)
    return g_steal_pointer (&name);
  /* Translators: “Solution 3” or “Fundamental solution 3”, and how many are listed. */
  return g_strdup_printf (C_ ("solution", "%s of %s"), name, nq_number (total).text);
}

static char *
write_title (NqCaptions *self)
{
  guint64 number = nq_solutions_get_number (self->solutions);
  char *unnumbered;

  if (nq_solutions_shows_gallery (self->solutions))
    return name_list (self);
  if (get_scope (self)->puzzle.size == 0 || nq_solutions_is_empty (self->solutions))
    return g_strdup ("");
  unnumbered = describe_unnumbered (self);
  if (unnumbered != NULL)
    return unnumbered;
  return number > 0 ? name_solution (self, number) : g_strdup ("");
}

static char *
write_empty_title (NqCaptions *self)
{
  return nq_scope_write_empty_title (get_scope (self));
}

static char *
write_empty_reason (NqCaptions *self)
{
  return nq_solutions_is_empty (self->solutions) ? nq_scope_write_empty_reason (get_scope (self))
                                                 : g_strdup ("");
}

static NqSolutions *
get_solutions (NqCaptions *self)
{
  return self->solutions;
}

static void
set_solutions (NqCaptions *self, NqSolutions *solutions)
{
  g_return_if_fail (self->solutions == NULL);

  self->solutions = g_object_ref (solutions);
  g_signal_connect_object (solutions, "notify", G_CALLBACK (nq_model_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_counter (self), "notify", G_CALLBACK (nq_model_update), self,
                           G_CONNECT_SWAPPED);
}

static void
nq_captions_finalize (GObject *object)
{
  g_object_unref (NQ_CAPTIONS (object)->solutions);
  G_OBJECT_CLASS (nq_captions_parent_class)->finalize (object);
}

static void
nq_captions_class_init (NqCaptionsClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("solutions", NQ_TYPE_SOLUTIONS, get_solutions, set_solutions),
    NQ_PROPERTY ("caption", G_TYPE_STRING, write_caption, NULL),
    NQ_PROPERTY ("title", G_TYPE_STRING, write_title, NULL),
    NQ_PROPERTY ("empty-title", G_TYPE_STRING, write_empty_title, NULL),
    NQ_PROPERTY ("empty-reason", G_TYPE_STRING, write_empty_reason, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_captions_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_captions_init (NqCaptions *self)
{
}
