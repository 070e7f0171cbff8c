#include "model/solutions/nq-square-filter.h"

#include "core/nq-completion.h"
#include "model/nq-task.h"

#define SLOW_MS 300

typedef struct
{
  NqSquare square;
  NqSquareRule rule;
  NqCoordinates coordinates;
} Request;

typedef struct
{
  Request request;
  NqScope scope; /* with the request granted */
  gboolean has_solution;
} Trial;

struct _NqSquareFilter
{
  NqModel parent_instance;

  NqSolutions *solutions;
  GArray *requests; /* that came during a trial, oldest first */
  NqTask *task;
  guint slow_source;
  gboolean is_slow;
};

G_DEFINE_FINAL_TYPE (NqSquareFilter, nq_square_filter, NQ_TYPE_MODEL)

static guint refused_signal;

static gboolean
look_for_solution (gpointer data, const NqJob *job, GError **error)
{
  Trial *trial = data;
  NqQuery query = nq_scope_get_query (&trial->scope);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (NqSolution));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  NqSolution any;

  if (!nq_completion_find (&query.puzzle, rand, &any, job, error))
    return FALSE;
  if (any.rows > 0 && query.symmetric &&
      !nq_search_list (&query, NULL, (NqRange){ 1, 1 }, nq_solutions_append, found, job, error))
    return FALSE;
  trial->has_solution = query.symmetric ? found->len > 0 : any.rows > 0;
  return TRUE;
}

static gboolean
admit_slowness (gpointer data)
{
  NqSquareFilter *self = data;

  self->slow_source = 0;
  self->is_slow = TRUE;
  nq_model_update (NQ_MODEL (self));
  return G_SOURCE_REMOVE;
}

static void
end_trial (NqSquareFilter *self)
{
  nq_task_abandon (&self->task);
  g_clear_handle_id (&self->slow_source, g_source_remove);
  self->is_slow = FALSE;
  nq_model_update (NQ_MODEL (self));
}

/* The requests are set aside meanwhile, because any other change of scope drops them. */
static void
grant (NqSquareFilter *self, const NqScope *scope)
{
  GArray *later = g_array_copy (self->requests);

  nq_solutions_set_scope (self->solutions, scope);
  g_array_unref (self->requests);
  self->requests = later;
}

static void take_requests (NqSquareFilter *self);

static void
on_tried (gpointer owner, gpointer data, const GError *error)
{
  NqSquareFilter *self = owner;
  const Trial *trial = data;

  end_trial (self);
  if (trial->has_solution)
    grant (self, &trial->scope);
  else
    {
      g_autofree char *why = nq_scope_describe_dead_end (&trial->scope, trial->request.square,
                                                         trial->request.coordinates);

      g_signal_emit (self, refused_signal, 0, why);
    }
  take_requests (self);
}

static void
take_requests (NqSquareFilter *self)
{
  static const NqTaskKind kind = { "try a square", look_for_solution, on_tried, g_free };

  while (self->task == NULL && self->requests->len > 0)
    {
      Request request = g_array_index (self->requests, Request, 0);
      Trial trial = { request, *nq_solutions_get_scope (self->solutions) };
      NqSquareRule old = nq_scope_get_rule (&trial.scope, request.square);
      NqSquareRule rule = request.rule == old ? NQ_SQUARE_OPEN : request.rule;

      g_array_remove_index (self->requests, 0);
      if (rule == old)
        continue;
      nq_scope_set_rule (&trial.scope, request.square, rule);
      if (rule == NQ_SQUARE_OPEN ||
          nq_scope_find_stand_in (&trial.scope, nq_solutions_get_board (self->solutions)).rows > 0)
        grant (self, &trial.scope);
      else
        {
          nq_task_start (&self->task, &kind, self, g_memdup2 (&trial, sizeof trial));
          self->slow_source = g_timeout_add (SLOW_MS, admit_slowness, self);
        }
    }
}

void
nq_square_filter_toggle (NqSquareFilter *self,
                         NqSquare square,
                         NqSquareRule rule,
                         NqCoordinates coordinates)
{
  Request request = { square, rule, coordinates };

  if (!nq_square_on_board (square, nq_solutions_get_scope (self->solutions)->puzzle.size))
    return;
  g_array_append_val (self->requests, request);
  take_requests (self);
}

gboolean
nq_square_filter_is_busy (NqSquareFilter *self)
{
  return self->task != NULL;
}

gboolean
nq_square_filter_stop (NqSquareFilter *self)
{
  gboolean was_busy = nq_square_filter_is_busy (self);

  g_array_set_size (self->requests, 0);
  end_trial (self);
  return was_busy;
}

static gboolean
is_slow (NqSquareFilter *self)
{
  return self->is_slow;
}

static void
nq_square_filter_finalize (GObject *object)
{
  NqSquareFilter *self = NQ_SQUARE_FILTER (object);

  nq_task_abandon (&self->task);
  g_clear_handle_id (&self->slow_source, g_source_remove);
  g_array_unref (self->requests);
  g_object_unref (self->solutions);
  G_OBJECT_CLASS (nq_square_filter_parent_class)->finalize (object);
}

static void
nq_square_filter_class_init (NqSquareFilterClass *klass)
{
  const NqProperty properties[] = { NQ_PROPERTY ("slow", G_TYPE_BOOLEAN, is_slow, NULL) };

  G_OBJECT_CLASS (klass)->finalize = nq_square_filter_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
  refused_signal = g_signal_new ("refused", NQ_TYPE_SQUARE_FILTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
nq_square_filter_init (NqSquareFilter *self)
{
  self->requests = g_array_new (FALSE, FALSE, sizeof (Request));
}

NqSquareFilter *
nq_square_filter_new (NqSolutions *solutions)
{
  NqSquareFilter *self = g_object_new (NQ_TYPE_SQUARE_FILTER, NULL);

  self->solutions = g_object_ref (solutions);
  g_signal_connect_object (solutions, "notify::scope", G_CALLBACK (nq_square_filter_stop), self,
                           G_CONNECT_SWAPPED);
  return self;
}
