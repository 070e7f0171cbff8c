#include "config.h"

#include "model/nq-solutions.h"

#include "text/nq-describe.h"
#include "text/nq-format.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

#define SLIDE_MS 1500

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
  NqPosition puzzle;
  gboolean distinct;

  NqScene scene;
  char *description;
  NqSymmetry turn;

  guint slide_source;
  Use waiting;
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

const NqPosition *
nq_solutions_get_puzzle (NqSolutions *self)
{
  return &self->puzzle;
}

const NqScene *
nq_solutions_get_scene (NqSolutions *self)
{
  return &self->scene;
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
  return !nq_position_is_empty (&self->puzzle);
}

static gboolean
is_turned (NqSolutions *self)
{
  return self->turn != NQ_SYMMETRY_IDENTITY;
}

/* NULL while the selected solution is on its way. */
static const NqSolution *
get_solution (NqSolutions *self)
{
  return is_turned (self) ? nq_symmetry_images_get_solution (self->images)
                          : nq_solution_list_get_selected_solution (self->list);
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
  NqPrefix attempt = { .rows = self->puzzle.size == 2 ? 1 : 2, .columns = { 0, 2 } };

  if (has_puzzle (self))
    {
      self->scene = (NqScene){ self->puzzle };
      nq_scene_show_clashes (&self->scene);
      announce_scene (self, (NqSolution){ 0 }, nq_describe_position (&self->puzzle));
    }
  else
    {
      self->scene = (NqScene){ nq_position_from_prefix (self->puzzle.size, &attempt) };
      nq_scene_show_all_rays (&self->scene);
      announce_scene (self, (NqSolution){ 0 },
                      g_strdup (_ ("A board on which every free square is attacked")));
    }
}

static void
show_empty_board (NqSolutions *self)
{
  self->scene = (NqScene){ .position.size = self->puzzle.size };
  announce_scene (self, (NqSolution){ 0 },
                  g_strdup (_ ("An empty board. The search has not reached this solution yet.")));
}

static void
show_selection (NqSolutions *self)
{
  const NqSolution *solution = nq_solution_list_get_selected_solution (self->list);

  self->turn = NQ_SYMMETRY_IDENTITY;
  if (solution != NULL)
    {
      self->scene = (NqScene){ nq_position_from_solution (solution) };
      nq_scene_show_puzzle (&self->scene, &self->puzzle);
      announce_scene (self, *solution, nq_describe_solution (solution, get_selected (self)));
    }
  else if (get_selected (self) > get_count (self))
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

  end_use (&self->waiting);
  if (solution != NULL)
    func (solution, is_turned (self) ? 0 : get_selected (self), data);
  else if (get_count (self) == 0 && !nq_counter_may_grow (self->counter))
    g_signal_emit (self, refused_signal, 0, _ ("There is no solution to use"));
  else
    {
      self->waiting = use;
      return;
    }
  end_use (&use);
}

static void
follow_selection (NqSolutions *self)
{
  guint64 count = get_count (self);
  Use use = self->waiting;

  if (nq_counter_get_tally (self->counter)->complete && count > 0 && self->typed > count)
    {
      g_autofree char *why =
          g_strdup_printf (_ ("There is no solution %s. The numbers run from 1 to %s."),
                           nq_number (self->typed).text, nq_number (count).text);

      g_signal_emit (self, refused_signal, 0, why);
    }
  self->typed = 0;
  self->waiting = (Use){ 0 };

  show_selection (self);
  if (use.func != NULL && get_solution (self) != NULL)
    use.func (get_solution (self), get_selected (self), use.data);
  end_use (&use);
}

static void
follow_counter (NqSolutions *self)
{
  if (nq_solutions_is_empty (self))
    show_why_none (self);
  else
    nq_model_update (NQ_MODEL (self));
}

void
nq_solutions_set_puzzle (NqSolutions *self, const NqPosition *puzzle)
{
  self->puzzle = *puzzle;
  self->typed = 0;
  nq_counter_start (self->counter, &(NqQuery){ nq_puzzle_from_position (puzzle), self->distinct });
}

static gboolean
is_distinct (NqSolutions *self)
{
  return self->distinct;
}

static void
set_distinct (NqSolutions *self, gboolean distinct)
{
  if (distinct == self->distinct)
    return;
  self->distinct = distinct;
  nq_solutions_set_puzzle (self, &self->puzzle);
}

NqSubject *
nq_solutions_dup_subject (NqSolutions *self)
{
  if (nq_solutions_is_empty (self) || is_turned (self))
    return nq_board_subject_new (&self->scene);
  return nq_solutions_subject_new (nq_counter_get_catalog (self->counter), &self->puzzle,
                                   get_selected (self));
}

void
nq_solutions_move_by (NqSolutions *self, int rows)
{
  guint64 selected = get_selected (self);

  nq_solution_list_go_to (self->list, rows < 0 && selected < (guint) -rows ? 1 : selected + rows);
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
  nq_solution_list_go_to (self->list, typed);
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
  self->scene = (NqScene){ nq_position_from_solution (&image) };
  announce_scene (self, image, nq_describe_position (&self->scene.position));

  if (number == get_selected (self))
    show_selection (self);
  else if (number > 0)
    nq_solution_list_go_to (self->list, number);
}

static gboolean
can_go_back (NqSolutions *self)
{
  return get_selected (self) > 1;
}

static gboolean
can_go_forward (NqSolutions *self)
{
  return get_selected (self) < get_count (self) || nq_counter_may_grow (self->counter);
}

static gboolean
can_go_to_last (NqSolutions *self)
{
  return get_count (self) > 0 && get_selected (self) != get_count (self);
}

static gboolean
can_slide (NqSolutions *self)
{
  return get_count (self) > 1 || nq_counter_may_grow (self->counter);
}

static gboolean
is_sliding (NqSolutions *self)
{
  return self->slide_source != 0;
}

static gboolean
show_next_slide (gpointer data)
{
  NqSolutions *self = data;

  if (nq_solution_list_get_selected_solution (self->list) != NULL)
    nq_solution_list_go_to (self->list, can_go_forward (self) ? get_selected (self) + 1 : 1);
  return G_SOURCE_CONTINUE;
}

void
nq_solutions_end_slide_show (NqSolutions *self)
{
  g_clear_handle_id (&self->slide_source, g_source_remove);
  nq_model_update (NQ_MODEL (self));
}

void
nq_solutions_toggle_slide_show (NqSolutions *self)
{
  if (is_sliding (self))
    g_clear_handle_id (&self->slide_source, g_source_remove);
  else
    {
      self->slide_source = g_timeout_add (SLIDE_MS, show_next_slide, self);
      show_next_slide (self);
    }
  nq_model_update (NQ_MODEL (self));
}

gboolean
nq_solutions_stop (NqSolutions *self)
{
  gboolean was_running =
      is_sliding (self) || nq_counter_get_state (self->counter) == NQ_COUNTER_RUNNING;

  nq_solutions_end_slide_show (self);
  nq_counter_stop (self->counter);
  return was_running;
}

static char *
write_answer (NqSolutions *self)
{
  NqPosition position = nq_position_from_solution (nq_symmetry_images_get_solution (self->images));

  return position.size > 0 ? nq_format_position (NQ_FORMAT_LEETCODE, &position) : g_strdup ("");
}

static char *
write_caption (NqSolutions *self)
{
  if (is_turned (self))
    return g_strdup_printf (_ ("A turn or mirror image of solution %s"),
                            nq_number (get_selected (self)).text);
  return g_strdup (_ ("No two queens share a row, a column or a diagonal."));
}

static char *
write_empty_title (NqSolutions *self)
{
  if (has_puzzle (self))
    return g_strdup (_ ("This Puzzle Has No Solution"));
  return g_strdup_printf (_ ("No Solution on a %d × %d Board"), self->puzzle.size,
                          self->puzzle.size);
}

static char *
write_empty_reason (NqSolutions *self)
{
  if (has_puzzle (self))
    return g_strdup (self->scene.n_links > 0
                         ? _ ("Some of its queens attack each other.")
                         : _ ("However the rest are placed, a row is left with no safe square."));
  return g_strdup (
      self->puzzle.size == 2
          ? _ ("Wherever the first queen stands, she attacks all three other squares. Every size from 4 up has solutions.")
          : _ ("Two queens fit, but together they attack every square that is left. Every size from 4 up has solutions."));
}

static void
nq_solutions_finalize (GObject *object)
{
  NqSolutions *self = NQ_SOLUTIONS (object);

  g_clear_handle_id (&self->slide_source, g_source_remove);
  end_use (&self->waiting);
  g_free (self->description);
  g_object_unref (self->images);
  g_object_unref (self->list);
  g_object_unref (self->counter);
  G_OBJECT_CLASS (nq_solutions_parent_class)->finalize (object);
}

static void
nq_solutions_class_init (NqSolutionsClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("counter", NQ_TYPE_COUNTER, nq_solutions_get_counter, NULL),
    NQ_PROPERTY ("images", NQ_TYPE_SYMMETRY_IMAGES, nq_solutions_get_images, NULL),
    NQ_PROPERTY ("distinct", G_TYPE_BOOLEAN, is_distinct, set_distinct),
    NQ_PROPERTY ("has-puzzle", G_TYPE_BOOLEAN, has_puzzle, NULL),
    NQ_PROPERTY ("scene", G_TYPE_POINTER, nq_solutions_get_scene, NULL),
    NQ_PROPERTY ("caption", G_TYPE_STRING, write_caption, NULL),
    NQ_PROPERTY ("answer", G_TYPE_STRING, write_answer, NULL),
    NQ_PROPERTY ("empty", G_TYPE_BOOLEAN, nq_solutions_is_empty, NULL),
    NQ_PROPERTY ("empty-title", G_TYPE_STRING, write_empty_title, NULL),
    NQ_PROPERTY ("empty-reason", G_TYPE_STRING, write_empty_reason, NULL),
    NQ_PROPERTY ("sliding", G_TYPE_BOOLEAN, is_sliding, NULL),
    NQ_PROPERTY ("can-slide", G_TYPE_BOOLEAN, can_slide, NULL),
    NQ_PROPERTY ("can-go-back", G_TYPE_BOOLEAN, can_go_back, NULL),
    NQ_PROPERTY ("can-go-forward", G_TYPE_BOOLEAN, can_go_forward, NULL),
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
  self->counter = g_object_new (NQ_TYPE_COUNTER, NULL);
  self->list = nq_solution_list_new (self->counter);
  self->images = nq_symmetry_images_new (self->counter);
  g_signal_connect_object (self->counter, "notify::tally", G_CALLBACK (follow_counter), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "notify::selected-solution", G_CALLBACK (follow_selection),
                           self, G_CONNECT_SWAPPED);
}
