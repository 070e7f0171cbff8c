#include "config.h"

#include "model/solutions/nq-solutions.h"

#include "model/solutions/nq-locator.h"
#include "text/nq-describe.h"
#include "text/nq-format.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

typedef struct
{
  NqUseFunc func;
  gpointer data;
  GDestroyNotify free_data;
} Use;

struct _NqSolutions
{
  NqModel parent_instance;

  NqCounter *counter;
  NqSolutionList *list;
  NqSymmetryImages *images; /* of the solution on the board */
  NqScope scope;
  gboolean wants_gallery;

  NqLocator *locator;
  NqSolution sought; /* a board that is on show before its number is known, or no rows */
  guint64 expected;  /* its likely number */
  int pending_move;  /* from that board, to be made once it has a number */

  NqScene *scene;
  char *description;
  NqSymmetry turn; /* the identity, unless the board shows an image that is not selected */

  Use next_use;  /* that waits for the selected solution */
  guint64 typed; /* a number that was asked for before the count had reached it */
};

G_DEFINE_FINAL_TYPE (NqSolutions, nq_solutions, NQ_TYPE_MODEL)

static guint refused_signal;

NqCounter *
nq_solutions_get_counter (NqSolutions *self)
{
  return self->counter;
}

NqSolutionList *
nq_solutions_get_list (NqSolutions *self)
{
  return self->list;
}

NqSymmetryImages *
nq_solutions_get_images (NqSolutions *self)
{
  return self->images;
}

const NqScene *
nq_solutions_get_scene (NqSolutions *self)
{
  return self->scene;
}

const char *
nq_solutions_get_description (NqSolutions *self)
{
  return self->description;
}

NqSymmetry
nq_solutions_get_turn (NqSolutions *self)
{
  return self->turn;
}

static guint64
get_count (NqSolutions *self)
{
  return nq_counter_get_tally (self->counter)->count;
}

static guint64
get_selected (NqSolutions *self)
{
  return nq_solution_list_get_selected (self->list);
}

gboolean
nq_solutions_is_empty (NqSolutions *self)
{
  return nq_counter_get_tally (self->counter)->complete && get_count (self) == 0;
}

static gboolean
has_puzzle (NqSolutions *self)
{
  return nq_scope_has_puzzle (&self->scope);
}

static gboolean
is_turned (NqSolutions *self)
{
  return self->turn != NQ_SYMMETRY_IDENTITY;
}

static gboolean
is_locating (NqSolutions *self)
{
  return self->sought.rows > 0;
}

guint64
nq_solutions_get_number (NqSolutions *self)
{
  return is_locating (self) ? 0 : get_selected (self);
}

guint64
nq_solutions_guess_number (NqSolutions *self)
{
  return is_locating (self) ? self->expected : get_selected (self);
}

const NqSolution *
nq_solutions_get_board (NqSolutions *self)
{
  return nq_symmetry_images_get_solution (self->images);
}

/* NULL while the selected solution is on its way. */
static const NqSolution *
get_solution (NqSolutions *self)
{
  return is_turned (self) || is_locating (self)
             ? nq_solutions_get_board (self)
             : nq_solution_list_get_selected_solution (self->list);
}

/* Whether the selection is far enough ahead of the count for the user to notice. */
static gboolean
is_waiting (NqSolutions *self)
{
  return nq_solutions_get_number (self) > get_count (self) &&
         nq_counter_has_status (self->counter) && nq_counter_may_grow (self->counter);
}

/* Takes @description. @solution has no rows if the scene shows none. */
static void
announce_scene (NqSolutions *self, NqSolution solution, char *description)
{
  g_free (self->description);
  self->description = description;
  nq_symmetry_images_set_solution (self->images, solution);
  nq_model_update_with (NQ_MODEL (self), "scene");
}

static void
show_why_none (NqSolutions *self)
{
  announce_scene (self, (NqSolution){ 0 }, nq_scope_show_why_empty (&self->scope, self->scene));
}

static void
show_empty_board (NqSolutions *self)
{
  *self->scene = (NqScene){ self->scope.puzzle };
  nq_scene_show_puzzle (self->scene, &self->scope.puzzle);
  announce_scene (self, (NqSolution){ 0 },
                  g_strdup (_ ("An empty board. The search has not reached this solution yet.")));
}

static void
show_selection (NqSolutions *self)
{
  const NqSolution *solution =
      is_locating (self) ? &self->sought : nq_solution_list_get_selected_solution (self->list);

  self->turn = NQ_SYMMETRY_IDENTITY;
  if (solution != NULL)
    {
      *self->scene = (NqScene){ nq_position_from_solution (solution) };
      nq_scene_show_puzzle (self->scene, &self->scope.puzzle);
      announce_scene (self, *solution,
                      is_locating (self) ? nq_describe_position (&self->scene->position)
                                         : nq_describe_solution (solution, get_selected (self)));
    }
  else if (is_waiting (self) || nq_solutions_get_board (self)->rows != self->scope.puzzle.size)
    show_empty_board (self);
  else
    /* The board is only a frame or two away, so the old one stays for the queens to glide from. */
    nq_model_update (NQ_MODEL (self));
}

static void
end_use (Use *use)
{
  if (use->free_data != NULL)
    use->free_data (use->data);
  *use = (Use){ 0 };
}

void
nq_solutions_use (NqSolutions *self, NqUseFunc func, gpointer data, GDestroyNotify free_data)
{
  const NqSolution *solution = get_solution (self);
  Use use = { func, data, free_data };

  end_use (&self->next_use);
  if (solution != NULL)
    func (solution, is_turned (self) ? 0 : nq_solutions_get_number (self), data);
  else if (get_count (self) == 0 && !nq_counter_may_grow (self->counter))
    g_signal_emit (self, refused_signal, 0, _ ("There is no solution to use"));
  else
    {
      self->next_use = use;
      return;
    }
  end_use (&use);
}

static void
stop_locating (NqSolutions *self)
{
  nq_locator_give_up (self->locator);
  self->sought.rows = 0;
  self->pending_move = 0;
}

static void
follow_selection (NqSolutions *self)
{
  guint64 count = get_count (self);
  Use use = self->next_use;

  if (nq_counter_get_tally (self->counter)->complete && count > 0 && self->typed > count)
    {
      g_autofree char *why =
          g_strdup_printf (_ ("There is no solution %s. The numbers run from 1 to %s."),
                           nq_number (self->typed).text, nq_number (count).text);

      g_signal_emit (self, refused_signal, 0, why);
    }
  self->typed = 0;
  self->next_use = (Use){ 0 };

  /* A new list rests on its first row until someone moves it. */
  if (get_selected (self) != 1)
    stop_locating (self);
  show_selection (self);
  if (use.func != NULL && get_solution (self) != NULL)
    use.func (get_solution (self), nq_solutions_get_number (self), use.data);
  end_use (&use);
}

static void
follow_counter (NqSolutions *self)
{
  if (nq_solutions_is_empty (self))
    show_why_none (self);
  else if (nq_solutions_get_board (self)->rows > 0 && nq_counter_has_status (self->counter) &&
           nq_solutions_get_number (self) > get_count (self))
    show_empty_board (self);
  else
    nq_model_update (NQ_MODEL (self));
}

void
nq_solutions_open (NqSolutions *self,
                   const NqScope *scope,
                   const NqSolution *board,
                   guint64 expected)
{
  NqQuery query = nq_scope_get_query (scope);
  NqSolution stand_in = nq_scope_find_stand_in (scope, board);
  gboolean is_fresh = board->rows == 0;

  stop_locating (self);
  self->scope = *scope;
  self->sought = stand_in;
  self->expected = expected;
  self->typed = 0;
  nq_counter_start (self->counter, &query);
  if (is_locating (self))
    nq_locator_seek (self->locator, &self->sought, expected);
  else if (is_fresh && !nq_solutions_is_empty (self))
    show_empty_board (self);
  nq_model_update_with (NQ_MODEL (self), "scope");
}

const NqScope *
nq_solutions_get_scope (NqSolutions *self)
{
  return &self->scope;
}

void
nq_solutions_set_scope (NqSolutions *self, const NqScope *scope)
{
  nq_solutions_open (self, scope, nq_solutions_get_board (self), nq_solutions_guess_number (self));
}

void
nq_solutions_set_puzzle (NqSolutions *self, const NqPosition *puzzle)
{
  nq_solutions_open (self, &(NqScope){ *puzzle, self->scope.filter }, &(NqSolution){ 0 }, 0);
}

static guint
get_filter (NqSolutions *self)
{
  return self->scope.filter;
}

static void
set_filter (NqSolutions *self, guint filter)
{
  if (filter != self->scope.filter && filter < NQ_N_FILTERS)
    nq_solutions_set_scope (self, &(NqScope){ self->scope.puzzle, filter });
}

static gboolean
is_narrowed (NqSolutions *self)
{
  return has_puzzle (self) || self->scope.filter != NQ_FILTER_ALL;
}

static char *
name_view (NqSolutions *self)
{
  return g_strdup (self->wants_gallery ? "gallery" : "list");
}

static gboolean
wants_gallery (NqSolutions *self)
{
  return self->wants_gallery;
}

static void
want_gallery (NqSolutions *self, gboolean is_wanted)
{
  self->wants_gallery = is_wanted;
  nq_model_update (NQ_MODEL (self));
}

void
nq_solutions_set_view (NqSolutions *self, const char *name)
{
  want_gallery (self, g_strcmp0 (name, "gallery") == 0);
}

gboolean
nq_solutions_shows_gallery (NqSolutions *self)
{
  return self->wants_gallery && !nq_solutions_is_empty (self);
}

static gboolean
shows_list (NqSolutions *self)
{
  return !self->wants_gallery && !nq_solutions_is_empty (self);
}

NqSubject *
nq_solutions_dup_subject (NqSolutions *self)
{
  if (nq_solutions_is_empty (self) || is_turned (self) || is_locating (self))
    return nq_board_subject_new (self->scene);
  return nq_solutions_subject_new (nq_counter_get_catalog (self->counter), &self->scope.puzzle,
                                   get_selected (self));
}

void
nq_solutions_go_to (NqSolutions *self, guint64 number)
{
  gboolean was_locating = is_locating (self);

  stop_locating (self);
  nq_solution_list_go_to (self->list, number);
  if (was_locating)
    show_selection (self);
}

static guint64
add_rows (guint64 number, int rows)
{
  return rows < 0 && number < (guint) -rows ? 1 : number + rows;
}

static void
on_number_found (NqSolutions *self, guint64 number)
{
  nq_solutions_go_to (self, add_rows (number, self->pending_move));
}

void
nq_solutions_move_by (NqSolutions *self, int rows)
{
  if (is_locating (self) && nq_counter_get_state (self->counter) != NQ_COUNTER_STOPPED &&
      !nq_counter_get_tally (self->counter)->is_long)
    self->pending_move += rows;
  else
    nq_solutions_go_to (self, add_rows (nq_solutions_get_number (self), rows));
}

void
nq_solutions_go_to_random (NqSolutions *self)
{
  guint64 count = get_count (self);
  guint64 bits = ((guint64) g_random_int () << 32) | g_random_int ();

  if (count > 1)
    nq_solutions_go_to (self, (get_selected (self) + bits % (count - 1)) % count + 1);
}

void
nq_solutions_go_to_typed (NqSolutions *self, const char *number)
{
  guint64 total = nq_counter_get_total (self->counter);
  g_autoptr (GError) error = NULL;
  guint64 typed;

  if (!nq_number_parse (number, _ ("The solution’s number"), 1, total > 0 ? total : G_MAXUINT64,
                        &typed, &error))
    {
      g_signal_emit (self, refused_signal, 0, error->message);
      return;
    }
  if (typed > get_count (self))
    nq_counter_resume (self->counter);
  nq_solutions_go_to (self, typed);
  self->typed = typed;
}

void
nq_solutions_choose_image (NqSolutions *self, NqSymmetry symmetry)
{
  guint64 number = nq_symmetry_images_get_numbers (self->images)[symmetry];
  NqSolution image;

  if (symmetry == NQ_SYMMETRY_IDENTITY || get_solution (self) == NULL)
    return;
  image = nq_symmetry_map_solution (symmetry, get_solution (self));
  self->turn = symmetry;
  *self->scene = (NqScene){ nq_position_from_solution (&image) };
  announce_scene (self, image, nq_describe_position (&self->scene->position));

  if (number > 0 && number == nq_solutions_get_number (self))
    show_selection (self);
  else if (number > 0)
    nq_solutions_go_to (self, number);
}

static gboolean
can_go_back (NqSolutions *self)
{
  return nq_solutions_get_number (self) != 1;
}

gboolean
nq_solutions_can_go_forward (NqSolutions *self)
{
  return nq_solutions_get_number (self) < get_count (self) || nq_counter_may_grow (self->counter);
}

static gboolean
can_go_to_last (NqSolutions *self)
{
  return get_count (self) > 0 && nq_solutions_get_number (self) != get_count (self);
}

static gboolean
has_several (NqSolutions *self)
{
  return get_count (self) > 1 || nq_counter_may_grow (self->counter);
}

static char *
write_answer (NqSolutions *self)
{
  NqPosition position = nq_position_from_solution (nq_solutions_get_board (self));

  return position.size > 0 ? nq_format_position (NQ_FORMAT_LEETCODE, &position) : g_strdup ("");
}

static char *
write_waiting_title (NqSolutions *self)
{
  return g_strdup_printf (_ ("Counting to Solution %s"), nq_number (get_selected (self)).text);
}

static char *
write_waiting_status (NqSolutions *self)
{
  return nq_counter_describe_way_to (self->counter, get_selected (self));
}

static double
get_waiting_fraction (NqSolutions *self)
{
  return nq_counter_get_fraction_to (self->counter, get_selected (self));
}

static void
nq_solutions_finalize (GObject *object)
{
  NqSolutions *self = NQ_SOLUTIONS (object);

  end_use (&self->next_use);
  g_free (self->description);
  g_object_unref (self->locator);
  g_object_unref (self->images);
  g_object_unref (self->list);
  g_object_unref (self->counter);
  g_free (self->scene);
  G_OBJECT_CLASS (nq_solutions_parent_class)->finalize (object);
}

static void
nq_solutions_class_init (NqSolutionsClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("counter", NQ_TYPE_COUNTER, nq_solutions_get_counter, NULL),
    NQ_PROPERTY ("images", NQ_TYPE_SYMMETRY_IMAGES, nq_solutions_get_images, NULL),
    NQ_PROPERTY ("scope", G_TYPE_POINTER, nq_solutions_get_scope, NULL),
    NQ_PROPERTY ("filter", G_TYPE_UINT, get_filter, set_filter),
    NQ_PROPERTY ("narrowed", G_TYPE_BOOLEAN, is_narrowed, NULL),
    NQ_PROPERTY ("view", G_TYPE_STRING, name_view, nq_solutions_set_view),
    NQ_PROPERTY ("wants-gallery", G_TYPE_BOOLEAN, wants_gallery, want_gallery),
    NQ_PROPERTY ("shows-list", G_TYPE_BOOLEAN, shows_list, NULL),
    NQ_PROPERTY ("shows-gallery", G_TYPE_BOOLEAN, nq_solutions_shows_gallery, NULL),
    NQ_PROPERTY ("number", G_TYPE_UINT64, nq_solutions_get_number, NULL),
    NQ_PROPERTY ("waiting", G_TYPE_BOOLEAN, is_waiting, NULL),
    NQ_PROPERTY ("waiting-title", G_TYPE_STRING, write_waiting_title, NULL),
    NQ_PROPERTY ("waiting-status", G_TYPE_STRING, write_waiting_status, NULL),
    NQ_PROPERTY ("waiting-fraction", G_TYPE_DOUBLE, get_waiting_fraction, NULL),
    NQ_PROPERTY ("has-puzzle", G_TYPE_BOOLEAN, has_puzzle, NULL),
    NQ_PROPERTY ("scene", G_TYPE_POINTER, nq_solutions_get_scene, NULL),
    NQ_PROPERTY ("answer", G_TYPE_STRING, write_answer, NULL),
    NQ_PROPERTY ("empty", G_TYPE_BOOLEAN, nq_solutions_is_empty, NULL),
    NQ_PROPERTY ("has-several", G_TYPE_BOOLEAN, has_several, NULL),
    NQ_PROPERTY ("can-go-back", G_TYPE_BOOLEAN, can_go_back, NULL),
    NQ_PROPERTY ("can-go-forward", G_TYPE_BOOLEAN, nq_solutions_can_go_forward, NULL),
    NQ_PROPERTY ("can-go-to-last", G_TYPE_BOOLEAN, can_go_to_last, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_solutions_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
  refused_signal = g_signal_new ("refused", NQ_TYPE_SOLUTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
nq_solutions_init (NqSolutions *self)
{
  self->scene = g_new0 (NqScene, 1);
  self->counter = g_object_new (NQ_TYPE_COUNTER, NULL);
  self->list = nq_solution_list_new (self->counter);
  self->images = nq_symmetry_images_new (self->counter);
  self->locator = nq_locator_new (self->counter);
  g_signal_connect_swapped (self->locator, "found", G_CALLBACK (on_number_found), self);
  g_signal_connect_object (self->counter, "notify::tally", G_CALLBACK (follow_counter), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "notify::selected-solution", G_CALLBACK (follow_selection),
                           self, G_CONNECT_SWAPPED);
}
