#include "config.h"

#include "model/lesson/nq-editor.h"

#include "lesson/nq-screen-scene.h"
#include "lesson/nq-screen-words.h"
#include "model/nq-task.h"
#include "teach/nq-listing.h"
#include "teach/nq-teachings.h"
#include "text/nq-choice.h"

#include <glib/gi18n.h>

#define TYPING "words"

struct _NqEditor
{
  NqModel parent_instance;

  NqDraft *draft;
  NqPen *pen;
  guint index;
  gboolean is_on_show;

  /* The pen keeps its strokes by a scene's identity. Each filling gets a new one, so that the pen
   * starts from the screen's own annotations, whatever it drew there before an Undo. */
  NqScene *scene;
  guint n_fillings;
  gboolean is_drawing;

  NqTask *figuring;
};

G_DEFINE_FINAL_TYPE (NqEditor, nq_editor, NQ_TYPE_MODEL)

static guint chosen_signal;
static guint added_signal;
static guint refused_signal;

NqDraft *
nq_editor_get_draft (NqEditor *self)
{
  return self->draft;
}

static const NqLesson *
get_lesson (NqEditor *self)
{
  return self->draft != NULL ? nq_draft_get_lesson (self->draft) : NULL;
}

guint
nq_editor_count_screens (NqEditor *self)
{
  const NqLesson *lesson = get_lesson (self);

  return lesson != NULL ? lesson->screens->len : 0;
}

const NqScreen *
nq_editor_get_screen (NqEditor *self)
{
  return self->index < nq_editor_count_screens (self)
             ? nq_lesson_get_screen (get_lesson (self), self->index)
             : NULL;
}

guint
nq_editor_get_index (NqEditor *self)
{
  return self->index;
}

const NqScene *
nq_editor_get_scene (NqEditor *self)
{
  return self->scene;
}

static void
refresh (NqEditor *self)
{
  self->index = MIN (self->index, MAX (nq_editor_count_screens (self), 1) - 1);
  if (nq_editor_get_screen (self) == NULL || self->is_drawing)
    {
      nq_model_update (NQ_MODEL (self));
      return;
    }
  nq_screen_scene_fill (self->scene, nq_editor_get_screen (self), (NqScreenView){ TRUE });
  self->n_fillings++;
  nq_scene_add_identity (self->scene, &self->n_fillings, sizeof self->n_fillings);
  nq_model_update_with (NQ_MODEL (self), "scene");
}

gboolean
nq_editor_is_on_show (NqEditor *self)
{
  return self->is_on_show;
}

void
nq_editor_set_on_show (NqEditor *self, gboolean is_on_show)
{
  self->is_on_show = is_on_show;
  nq_model_update (NQ_MODEL (self));
}

void
nq_editor_choose (NqEditor *self, guint index)
{
  self->index = index;
  refresh (self);
  if (nq_editor_get_screen (self) == NULL)
    return;
  nq_draft_end_run (self->draft);
  g_signal_emit (self, chosen_signal, 0);
}

/* Takes @lesson. */
static void
edit (NqEditor *self, NqLesson *lesson, guint index, const char *run)
{
  self->index = index;
  nq_draft_edit (self->draft, lesson, index, run);
}

/* Takes @screen. */
static void
replace (NqEditor *self, guint index, NqScreen *screen, const char *run)
{
  NqLesson *lesson = nq_lesson_copy (get_lesson (self));

  nq_screen_unref (lesson->screens->pdata[index]);
  lesson->screens->pdata[index] = screen;
  nq_draft_edit (self->draft, lesson, index, run);
}

/* Takes @screen. */
static gboolean
insert (NqEditor *self, guint index, NqScreen *screen)
{
  g_autoptr (NqLesson) lesson = nq_lesson_copy (get_lesson (self));
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&screen->comments, g_hash_table_unref);
  if (nq_lesson_insert (lesson, index, screen, &error))
    edit (self, g_steal_pointer (&lesson), index, NULL);
  else
    g_signal_emit (self, refused_signal, 0, error->message);
  return error == NULL;
}

void
nq_editor_add (NqEditor *self, NqScreen *screen)
{
  const NqScene *board = nq_pen_get_scene (self->pen);

  if (screen == NULL && board == NULL)
    {
      g_signal_emit (self, refused_signal, 0,
                     _ ("A screen is one board or one step. Show one, and then add it."));
      return;
    }
  if (screen == NULL)
    screen = nq_screen_new_for_board (board);
  if (insert (self, MIN (self->index + 1, nq_editor_count_screens (self)), screen))
    g_signal_emit (self, added_signal, 0);
}

void
nq_editor_move_to (NqEditor *self, guint index)
{
  NqLesson *lesson;

  if (index == self->index || index >= nq_editor_count_screens (self))
    return;
  lesson = nq_lesson_copy (get_lesson (self));
  g_ptr_array_insert (lesson->screens, (int) index,
                      g_ptr_array_steal_index (lesson->screens, self->index));
  edit (self, lesson, index, NULL);
}

void
nq_editor_duplicate (NqEditor *self)
{
  insert (self, self->index + 1, nq_screen_copy (nq_editor_get_screen (self)));
}

void
nq_editor_delete (NqEditor *self)
{
  NqLesson *lesson = nq_lesson_copy (get_lesson (self));

  g_ptr_array_remove_index (lesson->screens, self->index);
  edit (self, lesson, self->index, NULL);
}

typedef struct
{
  NqScreen *typed;
  NqScreen *figured;
} Figuring;

static gboolean
find_figures (gpointer data, const NqJob *job, GError **error)
{
  return nq_screen_find_figures (((Figuring *) data)->figured, job, error);
}

static void
on_figures_found (gpointer owner, gpointer data, const GError *error)
{
  Figuring *work = data;
  const NqLesson *lesson = get_lesson (owner);
  guint index;

  if (lesson != NULL && g_ptr_array_find (lesson->screens, work->typed, &index))
    replace (owner, index, g_steal_pointer (&work->figured), TYPING);
}

static void
figuring_free (gpointer data)
{
  nq_screen_unref (((Figuring *) data)->typed);
  g_clear_pointer (&((Figuring *) data)->figured, nq_screen_unref);
  g_free (data);
}

/* Takes @screen, whose words may name a figure, such as {solutions}, that takes a search. */
static void
change (NqEditor *self, NqScreen *screen, const char *run)
{
  static const NqTaskKind kind = { "figures", find_figures, on_figures_found, figuring_free };

  if (nq_screen_needs_figures (screen))
    nq_task_start (&self->figuring, &kind, self,
                   g_memdup2 (&(Figuring){ nq_screen_ref (screen), nq_screen_copy (screen) },
                              sizeof (Figuring)));
  replace (self, self->index, screen, run);
}

static gboolean
has_screen (NqEditor *self)
{
  return nq_editor_get_screen (self) != NULL;
}

static char *
get_words (NqEditor *self)
{
  return g_strdup (has_screen (self) ? nq_editor_get_screen (self)->text : "");
}

void
nq_editor_set_words (NqEditor *self, const char *words)
{
  NqScreen *screen;

  if (!has_screen (self) || g_str_equal (words, nq_editor_get_screen (self)->text))
    return;
  screen = nq_screen_copy (nq_editor_get_screen (self));
  g_free (screen->text);
  screen->text = g_strdup (words);
  change (self, screen, TYPING);
}

static gboolean
has_board (NqEditor *self)
{
  return has_screen (self) && nq_scene_has_board (self->scene);
}

void
nq_editor_toggle_answer (NqEditor *self, NqSquare square)
{
  NqScreen *screen;

  if (!has_board (self) || !nq_square_on_board (square, self->scene->position.size))
    return;
  screen = nq_screen_copy (nq_editor_get_screen (self));
  screen->answers[square.row] ^= nq_bit (square.column);
  change (self, screen, NULL);
}

static void
on_drawn (NqEditor *self)
{
  NqScreen *screen;

  if (!self->is_on_show || !has_board (self) || nq_pen_get_scene (self->pen) == NULL)
    return;
  screen = nq_screen_copy (nq_editor_get_screen (self));
  nq_screen_set_annotations (screen, &nq_pen_get_scene (self->pen)->annotations);
  self->is_drawing = TRUE;
  change (self, screen, NULL);
  self->is_drawing = FALSE;
}

/* The strip shows a screen come or go. Any other change has to be brought on show. */
static void
travel (NqEditor *self, guint (*step) (NqDraft *draft))
{
  guint n_screens = nq_editor_count_screens (self);

  self->index = step (self->draft);
  if (self->index > 0 && nq_editor_count_screens (self) < n_screens)
    self->index--;
  if (self->is_on_show || n_screens == nq_editor_count_screens (self))
    nq_editor_choose (self, self->index);
  else
    refresh (self);
}

void
nq_editor_undo (NqEditor *self)
{
  travel (self, nq_draft_undo);
}

void
nq_editor_redo (NqEditor *self)
{
  travel (self, nq_draft_redo);
}

static char *
get_title (NqEditor *self)
{
  const NqLesson *lesson = get_lesson (self);

  return g_strdup (lesson != NULL ? lesson->title : "");
}

static void
set_title (NqEditor *self, const char *title)
{
  const NqLesson *old = get_lesson (self);
  NqLesson *lesson;

  if (old == NULL || g_str_equal (title, old->title))
    return;
  lesson = nq_lesson_copy (old);
  g_free (lesson->title);
  lesson->title = g_strdup (title);
  edit (self, lesson, self->index, "title");
}

static gboolean
has_step (NqEditor *self)
{
  return has_screen (self) && nq_editor_get_screen (self)->step != NULL && !self->scene->is_chart;
}

static gboolean
has_tree (NqEditor *self)
{
  return has_step (self) && nq_editor_get_screen (self)->tree != NULL;
}

static gboolean
shows (NqEditor *self, NqPanes pane)
{
  return has_step (self) && (nq_editor_get_screen (self)->panes & pane) != 0;
}

/* A screen always shows something. */
static void
set_shown (NqEditor *self, NqPanes pane, gboolean is_shown)
{
  NqScreen *screen;

  if (!has_step (self) || is_shown == shows (self, pane))
    return;
  screen = nq_screen_copy (nq_editor_get_screen (self));
  screen->panes = screen->panes == pane ? NQ_PANE_BOARD : screen->panes ^ pane;
  change (self, screen, NULL);
}

static gboolean
shows_memory (NqEditor *self)
{
  return shows (self, NQ_PANE_MEMORY);
}

static void
show_memory (NqEditor *self, gboolean is_shown)
{
  set_shown (self, NQ_PANE_MEMORY, is_shown);
}

static gboolean
shows_code (NqEditor *self)
{
  return shows (self, NQ_PANE_CODE);
}

static void
show_code (NqEditor *self, gboolean is_shown)
{
  set_shown (self, NQ_PANE_CODE, is_shown);
}

static gboolean
shows_tree (NqEditor *self)
{
  return has_tree (self) && shows (self, NQ_PANE_TREE);
}

static void
show_tree (NqEditor *self, gboolean is_shown)
{
  if (has_tree (self))
    set_shown (self, NQ_PANE_TREE, is_shown);
}

static gboolean
has_languages (NqEditor *self)
{
  return shows_code (self) &&
         !nq_step_get_teaching (nq_editor_get_screen (self)->step)->is_only_python;
}

static char *
name_language (NqEditor *self)
{
  return g_strdup (nq_language_names[has_step (self) ? nq_editor_get_screen (self)->language : 0]);
}

static void
set_language (NqEditor *self, const char *name)
{
  int language = nq_choice_find (nq_language_names, name);
  NqScreen *screen;

  if (!has_step (self) || language < 0 || language == (int) nq_editor_get_screen (self)->language)
    return;
  screen = nq_screen_copy (nq_editor_get_screen (self));
  screen->language = language;
  change (self, screen, NULL);
}

static gboolean
is_question (NqEditor *self)
{
  return has_screen (self) && nq_screen_is_question (nq_editor_get_screen (self));
}

static char *
write_prompt (NqEditor *self)
{
  int n_answers = 0;

  if (!has_board (self))
    return g_strdup ("");
  if (!is_question (self))
    return g_strdup (_ ("To make this a question, click its right squares."));
  for (int row = 0; row < self->scene->position.size; row++)
    n_answers += nq_count_columns (nq_editor_get_screen (self)->answers[row]);
  return g_strdup_printf (
      ngettext ("A question, with %d right square", "A question, with %d right squares", n_answers),
      n_answers);
}

static gboolean
has_earlier (NqEditor *self)
{
  return self->index > 0;
}

static gboolean
has_later (NqEditor *self)
{
  return self->index + 1 < nq_editor_count_screens (self);
}

void
nq_editor_follow (NqEditor *self, NqDraft *draft, NqPen *pen)
{
  self->draft = g_object_ref (draft);
  self->pen = g_object_ref (pen);
  g_signal_connect_object (draft, "notify::lesson", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pen, "drawn", G_CALLBACK (on_drawn), self, G_CONNECT_SWAPPED);
  refresh (self);
}

static void
nq_editor_finalize (GObject *object)
{
  NqEditor *self = NQ_EDITOR (object);

  nq_task_abandon (&self->figuring);
  g_clear_object (&self->draft);
  g_clear_object (&self->pen);
  g_free (self->scene);
  G_OBJECT_CLASS (nq_editor_parent_class)->finalize (object);
}

static void
nq_editor_class_init (NqEditorClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("title", G_TYPE_STRING, get_title, set_title),
    NQ_PROPERTY ("n-screens", G_TYPE_UINT, nq_editor_count_screens, NULL),
    NQ_PROPERTY ("on-show", G_TYPE_BOOLEAN, nq_editor_is_on_show, NULL),

    /* The rest are of the chosen screen. */
    NQ_PROPERTY ("index", G_TYPE_UINT, nq_editor_get_index, NULL),
    NQ_PROPERTY ("scene", G_TYPE_POINTER, nq_editor_get_scene, NULL),
    NQ_PROPERTY ("words", G_TYPE_STRING, get_words, nq_editor_set_words),
    NQ_PROPERTY ("question", G_TYPE_BOOLEAN, is_question, NULL),
    /* How to make it a question, or what its question has. */
    NQ_PROPERTY ("prompt", G_TYPE_STRING, write_prompt, NULL),
    NQ_PROPERTY ("shows-memory", G_TYPE_BOOLEAN, shows_memory, show_memory),
    NQ_PROPERTY ("shows-code", G_TYPE_BOOLEAN, shows_code, show_code),
    NQ_PROPERTY ("shows-tree", G_TYPE_BOOLEAN, shows_tree, show_tree),
    NQ_PROPERTY ("language", G_TYPE_STRING, name_language, set_language),
    NQ_PROPERTY ("has-screen", G_TYPE_BOOLEAN, has_screen, NULL),
    NQ_PROPERTY ("has-board", G_TYPE_BOOLEAN, has_board, NULL),
    NQ_PROPERTY ("has-step", G_TYPE_BOOLEAN, has_step, NULL),
    NQ_PROPERTY ("has-tree", G_TYPE_BOOLEAN, has_tree, NULL),
    NQ_PROPERTY ("has-languages", G_TYPE_BOOLEAN, has_languages, NULL),
    NQ_PROPERTY ("has-earlier", G_TYPE_BOOLEAN, has_earlier, NULL),
    NQ_PROPERTY ("has-later", G_TYPE_BOOLEAN, has_later, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_editor_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
  chosen_signal = g_signal_new ("chosen", NQ_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  added_signal = g_signal_new ("added", NQ_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", NQ_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
nq_editor_init (NqEditor *self)
{
  self->scene = g_new0 (NqScene, 1);
  self->scene->position.size = 1;
}
