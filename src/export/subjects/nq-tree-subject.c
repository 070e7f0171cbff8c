#include "config.h"

#include "draw/nq-tree-figure.h"
#include "export/nq-subjects.h"

#include <glib/gi18n.h>

/* As a fraction of the figure's width. */
#define HEADING_HEIGHT 0.075

typedef struct
{
  NqSubject subject;
  int size;
  gboolean is_blank;
  NqTree *tree; /* once it is gathered */
} Tree;

static char *
suggest_name (const NqSubject *subject)
{
  const Tree *self = (const Tree *) subject;

  return g_strdup_printf ("queens-%d-tree%s", self->size, self->is_blank ? "-blank" : "");
}

static void
set_defaults (NqExportOptions *options)
{
  options->width = NQ_SHEET_PIXELS;
  options->columns = options->rows = 1;
}

static void
set_homework_defaults (NqExportOptions *options)
{
  set_defaults (options);
  options->look.style = NQ_STYLE_PRINT;
  options->captions = FALSE;
}

static gboolean
gather (NqSubject *subject, const GArray *ranges, const NqJob *job, GError **error)
{
  Tree *self = (Tree *) subject;

  /* Homework is followed by its answers. */
  subject->page_break = self->is_blank;
  subject->length += self->is_blank;
  self->tree = nq_tree_new_figure (self->size, error);
  return self->tree != NULL;
}

static void
deal (const NqSubject *subject, guint index, NqCard *card)
{
  const Tree *self = (const Tree *) subject;

  card->description = g_strdup_printf (
      self->tree->whole ? _ ("The search tree for %d queens")
                        : _ ("The search tree for %d queens, up to the first solution"),
      self->size);
  card->caption = g_strdup (card->description);
  card->number = index + 1;
}

static double
get_aspect (const NqSubject *subject)
{
  const Tree *self = (const Tree *) subject;

  return nq_tree_figure_get_aspect (self->tree) + (self->is_blank ? HEADING_HEIGHT : 0);
}

static void
paint_heading (const NqCard *card, NqCanvas *canvas, NqRect box)
{
  double unit = 0.01 * box.width;
  NqTextStyle style = { 1.6 * unit, canvas->palette.strong_ink, .align = -1,
                        .max_width = 96 * unit };
  gboolean is_task = card->number == 1;

  nq_canvas_draw_text (
      canvas,
      is_task ? _ ("Draw the queens on each board, and mark the dead ends and the solutions.")
              : _ ("Answers"),
      (NqPoint){ box.x + unit, box.y + 5.4 * unit }, style);
  nq_canvas_draw_text (
      canvas, card->description, (NqPoint){ box.x + unit, box.y + 2.2 * unit },
      (NqTextStyle){ 2.3 * unit, style.color, .bold = TRUE, .align = -1, .max_width = 68 * unit });
  style.align = 1;
  if (is_task)
    nq_canvas_draw_text (canvas, _ ("Name: ________________________"),
                         (NqPoint){ box.x + 99 * unit, box.y + 2.2 * unit }, style);
}

static void
paint (const NqSubject *subject, const NqCard *card, NqCanvas *canvas, NqRect box)
{
  const Tree *self = (const Tree *) subject;

  if (self->is_blank)
    {
      paint_heading (card, canvas, box);
      box.y += HEADING_HEIGHT * box.width;
      box.height -= HEADING_HEIGHT * box.width;
    }
  nq_tree_figure_paint (canvas, self->tree, self->is_blank && card->number == 1, box);
}

static void
release (NqSubject *subject)
{
  g_clear_pointer (&((Tree *) subject)->tree, nq_tree_free);
}

#define TREE_KIND(more_offers, defaults)                                                           \
  {                                                                                                \
    sizeof (Tree), NQ_OFFERS_COORDINATES | NQ_OFFERS_DARK | NQ_OFFERS_IMAGES | (more_offers),      \
        .fixed_layout = NQ_LAYOUT_PAGES, .caption_size = 0.02, .suggest_name = suggest_name,       \
        .deal = deal, .set_defaults = (defaults), .gather = gather, .get_aspect = get_aspect,      \
        .paint = paint, .release = release                                                         \
  }

NqSubject *
nq_tree_subject_new (int size)
{
  static const NqSubjectKind kind =
      TREE_KIND (NQ_OFFERS_FILE_TYPE | NQ_OFFERS_CAPTIONS, set_defaults);

  return nq_subject_copy (&(Tree){ { &kind, { 1, 1 }, .counts_from_0 = TRUE }, size }.subject);
}

NqSubject *
nq_homework_subject_new (int size)
{
  static const NqSubjectKind kind = TREE_KIND (NQ_OFFERS_KEY, set_homework_defaults);

  return nq_subject_copy (
      &(Tree){ { &kind, { 1, 1 }, .counts_from_0 = TRUE }, size, TRUE }.subject);
}
