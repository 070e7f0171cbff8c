#include "model/nq-pen.h"

#include "text/nq-choice.h"

/* The other tools are the kinds of annotation. */
#define EXPLAIN (NQ_ANNOTATION_LABEL + 1)
#define EXPLAIN_NAME "explain"

struct _NqPen
{
  NqModel parent_instance;

  NqSketchbook *sketchbook;
  guint revision;
  const NqScene *board;
  NqScene *scene; /* the same, with what is drawn on it */

  gboolean is_in_hand;
  int tool;
  NqPenColor color;
  NqSquare arrow_start;
  NqSquare label_square;
};

G_DEFINE_FINAL_TYPE (NqPen, nq_pen, NQ_TYPE_MODEL)

static guint drawn_signal;
static guint refused_signal;
static guint cursor_wanted_signal;

const NqSketchbook *
nq_pen_get_sketchbook (NqPen *self)
{
  return self->sketchbook;
}

guint
nq_pen_get_revision (NqPen *self)
{
  return self->revision;
}

static gboolean
has_board (NqPen *self)
{
  return self->board != NULL && nq_scene_has_board (self->board);
}

static gboolean
can_draw_on (NqPen *self, NqSquare square)
{
  return has_board (self) && nq_square_on_board (square, self->scene->position.size);
}

const NqScene *
nq_pen_get_scene (NqPen *self)
{
  return has_board (self) ? self->scene : NULL;
}

static void
refresh (NqPen *self)
{
  if (self->board != NULL)
    {
      *self->scene = *self->board;
      nq_sketchbook_apply (self->sketchbook, self->scene);
    }
  nq_model_update_with (NQ_MODEL (self), "scene");
}

/* Forgets whatever was half drawn. */
static void
lift (NqPen *self)
{
  self->arrow_start = self->label_square = NQ_NO_SQUARE;
  refresh (self);
}

void
nq_pen_set_board (NqPen *self, const NqScene *board)
{
  self->board = board;
  if (nq_scene_identify (board) == nq_scene_identify (self->scene))
    refresh (self);
  else
    lift (self);
}

void
nq_pen_leave_board (NqPen *self, const NqScene *board)
{
  if (self->board != board)
    return;
  self->board = NULL;
  lift (self);
}

gboolean
nq_pen_is_in_hand (NqPen *self)
{
  return self->is_in_hand;
}

static gboolean
is_in_use (NqPen *self)
{
  return self->is_in_hand && has_board (self);
}

void
nq_pen_set_in_hand (NqPen *self, gboolean is_in_hand)
{
  self->is_in_hand = is_in_hand;
  lift (self);
}

void
nq_pen_toggle_by_key (NqPen *self)
{
  nq_pen_set_in_hand (self, !self->is_in_hand);
  if (self->is_in_hand)
    g_signal_emit (self, cursor_wanted_signal, 0);
}

static gboolean
is_writing (NqPen *self)
{
  return self->label_square.row >= 0;
}

gboolean
nq_pen_escape (NqPen *self)
{
  if (self->arrow_start.row >= 0 || is_writing (self))
    lift (self);
  else if (is_in_use (self))
    nq_pen_set_in_hand (self, FALSE);
  else
    return FALSE;
  return TRUE;
}

static char *
name_tool (NqPen *self)
{
  return g_strdup (self->tool == EXPLAIN ? EXPLAIN_NAME : nq_annotation_names[self->tool]);
}

void
nq_pen_set_tool (NqPen *self, const char *name)
{
  self->tool = g_str_equal (name, EXPLAIN_NAME)
                   ? EXPLAIN
                   : MAX (nq_choice_find (nq_annotation_names, name), 0);
  lift (self);
}

static char *
name_color (NqPen *self)
{
  return g_strdup (nq_pen_names[self->color]);
}

static void
set_color (NqPen *self, const char *name)
{
  self->color = MAX (nq_choice_find (nq_pen_names, name), 0);
  refresh (self);
}

void
nq_pen_choose_next_color (NqPen *self)
{
  set_color (self, nq_pen_names[(self->color + 1) % NQ_N_PENS]);
}

static void
revise (NqPen *self)
{
  self->revision++;
  lift (self);
  g_signal_emit (self, drawn_signal, 0);
}

static void
keep (NqPen *self, const NqScene *scene)
{
  nq_sketchbook_keep (self->sketchbook, scene);
  revise (self);
}

/* The scene goes back to what was last kept. */
static void
refuse (NqPen *self, const GError *error)
{
  lift (self);
  g_signal_emit (self, refused_signal, 0, error->message);
}

static void
draw (NqPen *self, NqAnnotation annotation)
{
  g_autoptr (GError) error = NULL;

  if (nq_annotations_toggle (&self->scene->annotations, annotation, &error))
    keep (self, self->scene);
  else
    refuse (self, error);
}

void
nq_pen_begin_arrow (NqPen *self, NqSquare square)
{
  self->arrow_start = can_draw_on (self, square) ? square : NQ_NO_SQUARE;
  refresh (self);
}

static gboolean
can_end_arrow (NqPen *self, NqSquare square)
{
  return can_draw_on (self, self->arrow_start) && can_draw_on (self, square) &&
         !nq_square_equal (square, self->arrow_start);
}

static NqAnnotation
make_arrow (NqPen *self, NqSquare to)
{
  return (NqAnnotation){ NQ_ANNOTATION_ARROW, self->color, self->arrow_start, to };
}

void
nq_pen_end_arrow (NqPen *self, NqSquare square)
{
  if (can_end_arrow (self, square))
    draw (self, make_arrow (self, square));
  else
    lift (self);
}

void
nq_pen_toggle_cross (NqPen *self, NqSquare square)
{
  const NqAnnotation *old =
      nq_annotations_find (&self->scene->annotations, NQ_ANNOTATION_CROSS, square);

  if (can_draw_on (self, square))
    draw (self, old != NULL ? *old : (NqAnnotation){ NQ_ANNOTATION_CROSS, self->color, square });
}

static gboolean
is_beside_row (NqPen *self, NqSquare square)
{
  return square.column < 0 && can_draw_on (self, (NqSquare){ square.row, 0 });
}

/* Explaining only adds arrows, so their number tells whether anything was left to explain. */
static void
explain (NqPen *self, NqSquare square)
{
  NqAnnotations *annotations = &self->scene->annotations;
  const NqPosition *position = &self->scene->position;
  int had = annotations->length;
  g_autoptr (GError) error = NULL;

  if (square.column >= 0)
    nq_annotations_explain (annotations, position, square.row, nq_bit (square.column), &error);
  if (error == NULL && annotations->length == had)
    nq_annotations_explain (annotations, position, square.row, G_MAXUINT32, &error);

  if (error != NULL)
    refuse (self, error);
  else if (annotations->length > had)
    keep (self, self->scene);
  else
    refresh (self);
}

void
nq_pen_press (NqPen *self, NqSquare square)
{
  if (self->tool == EXPLAIN && (can_draw_on (self, square) || is_beside_row (self, square)))
    explain (self, square);
  else if (!can_draw_on (self, square) || self->arrow_start.row >= 0)
    nq_pen_end_arrow (self, square);
  else if (self->tool == NQ_ANNOTATION_ARROW)
    nq_pen_begin_arrow (self, square);
  else if (self->tool == NQ_ANNOTATION_LABEL)
    {
      self->label_square = square;
      refresh (self);
    }
  else
    draw (self, (NqAnnotation){ self->tool, self->color, square });
}

NqSquare
nq_pen_get_label_square (NqPen *self)
{
  return self->label_square;
}

const char *
nq_pen_get_label_text (NqPen *self)
{
  const NqAnnotation *label =
      nq_annotations_find (&self->scene->annotations, NQ_ANNOTATION_LABEL, self->label_square);

  return label != NULL ? label->text : "";
}

void
nq_pen_write (NqPen *self, const char *text)
{
  NqAnnotation label = { NQ_ANNOTATION_LABEL, .square = self->label_square };
  g_autoptr (GError) error = NULL;

  if (!is_writing (self))
    return;
  if (text != NULL && !nq_annotation_set_text (&label, text, &error))
    refuse (self, error);
  else if (text != NULL && !g_str_equal (label.text, nq_pen_get_label_text (self)))
    draw (self, label);
  else
    lift (self);
}

gboolean
nq_pen_preview (NqPen *self, NqScene *scene, NqSquare square)
{
  if (can_end_arrow (self, square))
    nq_annotations_add (&scene->annotations, make_arrow (self, square), NULL);
  else if (can_draw_on (self, self->arrow_start))
    nq_scene_mark (scene, NQ_MARK_FRAME, self->arrow_start);
  else if (is_in_use (self) && self->tool == EXPLAIN && is_beside_row (self, square))
    scene->marks[NQ_MARK_LIT][square.row] = nq_full_row (scene->position.size);
  return self->is_in_hand || self->arrow_start.row >= 0;
}

static gboolean
can_clear (NqPen *self)
{
  return has_board (self) && self->scene->annotations.length > self->scene->annotations.n_fixed;
}

void
nq_pen_turn (NqPen *self, NqSymmetry symmetry)
{
  int size = self->scene->position.size;
  g_autofree NqScene *image = NULL;

  if (!can_clear (self) || symmetry == NQ_SYMMETRY_IDENTITY)
    return;
  image = g_new0 (NqScene, 1);
  image->position.size = size;
  NQ_FOR_EACH_SQUARE (queen, self->scene->position.queens, size)
    {
      NqSquare square = nq_symmetry_map_square (symmetry, size, queen);

      image->position.queens[square.row] |= nq_bit (square.column);
    }
  image->annotations = self->scene->annotations;
  nq_annotations_turn (&image->annotations, symmetry, size);
  keep (self, image);
}

static gboolean
can_undo (NqPen *self)
{
  return has_board (self) && nq_sketchbook_can_undo (self->sketchbook, self->scene);
}

void
nq_pen_undo (NqPen *self)
{
  if (!can_undo (self))
    return;
  nq_sketchbook_undo (self->sketchbook, self->scene);
  revise (self);
}

void
nq_pen_clear (NqPen *self)
{
  if (!can_clear (self))
    return;
  self->scene->annotations.length = self->scene->annotations.n_fixed;
  keep (self, self->scene);
}

static void
nq_pen_finalize (GObject *object)
{
  NqPen *self = NQ_PEN (object);

  nq_sketchbook_free (self->sketchbook);
  g_free (self->scene);
  G_OBJECT_CLASS (nq_pen_parent_class)->finalize (object);
}

static void
nq_pen_class_init (NqPenClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("scene", G_TYPE_POINTER, nq_pen_get_scene, NULL),
    NQ_PROPERTY ("revision", G_TYPE_UINT, nq_pen_get_revision, NULL),
    NQ_PROPERTY ("has-board", G_TYPE_BOOLEAN, has_board, NULL),
    NQ_PROPERTY ("in-hand", G_TYPE_BOOLEAN, nq_pen_is_in_hand, nq_pen_set_in_hand),
    NQ_PROPERTY ("in-use", G_TYPE_BOOLEAN, is_in_use, NULL),
    NQ_PROPERTY ("tool", G_TYPE_STRING, name_tool, nq_pen_set_tool),
    NQ_PROPERTY ("color", G_TYPE_STRING, name_color, set_color),
    NQ_PROPERTY ("writing", G_TYPE_BOOLEAN, is_writing, NULL),
    NQ_PROPERTY ("can-undo", G_TYPE_BOOLEAN, can_undo, NULL),
    NQ_PROPERTY ("can-clear", G_TYPE_BOOLEAN, can_clear, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_pen_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
  drawn_signal =
      g_signal_new ("drawn", NQ_TYPE_PEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", NQ_TYPE_PEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  cursor_wanted_signal = g_signal_new ("cursor-wanted", NQ_TYPE_PEN, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
}

static void
nq_pen_init (NqPen *self)
{
  self->scene = g_new0 (NqScene, 1);
  self->sketchbook = nq_sketchbook_new ();
  lift (self);
}
