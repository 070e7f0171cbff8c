#include "config.h"

#include "draw/nq-tree-figure.h"
#include "export/nq-subjects.h"
#include "teach/nq-teachings.h"
#include "trace/nq-bug.h"

#include <glib/gi18n.h>

/* As a fraction of the figure's width. */
#define HEADING_HEIGHT 0.075

typedef struct
{
  NqSubject subject;
  NqTreePart part;
  gboolean is_blank;
  NqSubtree *tree; /* once it is gathered */
} Tree;

static char *
suggest_name (const NqSubject *subject)
{
  const Tree *self = (const Tree *) subject;
  const NqProgram *program = &self->part.program;
  g_autofree char *under = nq_columns_join (&self->part.under, self->part.under.rows, "-");
  GString *name = g_string_new (NULL);

  g_string_printf (name, "queens-%d-tree", program->size);
  if (program->bug != NQ_BUG_NONE)
    g_string_append_printf (name, "-%s", nq_bug_names[program->bug]);
  else if (program->method != nq_usual_teaching->method)
    g_string_append_printf (name, "-%s", program->method->name);
  if (under[0] != '\0')
    g_string_append_printf (name, "-under-%s", under);
  if (self->is_blank)
    g_string_append (name, "-blank");
  return g_string_free (name, FALSE);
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
  self->tree = nq_subtree_new (self->part, job, error);
  return self->tree != NULL;
}

static void
deal (const NqSubject *subject, guint index, NqCard *card)
{
  const Tree *self = (const Tree *) subject;
  const NqTreePart *part = &self->tree->part;
  g_autofree char *details = nq_subtree_describe (self->tree);

  card->caption = g_strdup_printf (
      part->under.rows > 0 || part->depth > 0 ? _ ("Part of the search tree for %d queens")
      : part->program.stops_at_first ? _ ("The search tree for %d queens, up to the first solution")
                                     : _ ("The search tree for %d queens"),
      part->program.size);
  card->description = g_strconcat (card->caption, " · ", details, NULL);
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
      canvas, card->caption, (NqPoint){ box.x + unit, box.y + 2.2 * unit },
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
  nq_tree_figure_paint (canvas, self->tree, &card->scene.annotations,
                        self->is_blank && card->number == 1, box);
}

static void
acquire (NqSubject *copy)
{
  nq_program_hold (&((Tree *) copy)->part.program);
}

static void
release (NqSubject *subject)
{
  nq_program_release (&((Tree *) subject)->part.program);
  g_clear_pointer (&((Tree *) subject)->tree, nq_subtree_free);
}

#define TREE_KIND(name, more_offers, defaults)                                                     \
  {                                                                                                \
    sizeof (Tree), NQ_OFFERS_COORDINATES | NQ_OFFERS_DARK | NQ_OFFERS_IMAGES | (more_offers),      \
        name, .fixed_layout = NQ_LAYOUT_PAGES, .caption_size = 0.02, .suggest_name = suggest_name, \
              .deal = deal, .set_defaults = (defaults), .gather = gather,                          \
              .get_aspect = get_aspect, .paint = paint, .acquire = acquire, .release = release     \
  }

static const NqSubjectKind figure_kind =
    TREE_KIND (N_ ("Search Tree"), NQ_OFFERS_FILE_TYPE | NQ_OFFERS_CAPTIONS, set_defaults);
static const NqSubjectKind homework_kind =
    TREE_KIND (N_ ("Blank Tree as Homework"), NQ_OFFERS_KEY, set_homework_defaults);

NqSubject *
nq_tree_subject_new (NqTreePart part, gboolean homework)
{
  Tree self = { { homework ? &homework_kind : &figure_kind, { 1, 1 }, .counts_from_0 = TRUE },
                part,
                homework };

  return nq_subject_copy (&self.subject);
}

NqTreePart *
nq_subject_get_tree_part (NqSubject *subject)
{
  return subject->kind == &figure_kind || subject->kind == &homework_kind
             ? &((Tree *) subject)->part
             : NULL;
}
