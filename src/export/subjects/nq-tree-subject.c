#include "config.h"

#include "draw/nq-tree-painter.h"
#include "export/nq-subjects.h"

#include <glib/gi18n.h>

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
  options->type = NQ_FILE_PDF;
}

static gboolean
gather (NqSubject *subject, NqRange range, const NqJob *job, GError **error)
{
  Tree *self = (Tree *) subject;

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
  card->caption =
      g_strdup (self->is_blank
                    ? _ ("Draw the queens on each board, and mark the dead ends and the solutions.")
                    : card->description);
}

static double
get_aspect (const NqSubject *subject)
{
  return nq_tree_figure_get_aspect (((const Tree *) subject)->tree);
}

static void
paint (const NqSubject *subject, const NqCard *card, NqCanvas *canvas, NqRect box)
{
  const Tree *self = (const Tree *) subject;

  nq_tree_figure_paint (canvas, self->tree, self->is_blank, box);
}

static void
release (NqSubject *subject)
{
  g_clear_pointer (&((Tree *) subject)->tree, nq_tree_free);
}

#define TREE_KIND(defaults)                                                                        \
  {                                                                                                \
    sizeof (Tree), NQ_OFFERS_DARK | NQ_OFFERS_IMAGES,                                              \
        .caption_size = 0.02, .suggest_name = suggest_name, .deal = deal,                          \
        .set_defaults = (defaults), .gather = gather, .get_aspect = get_aspect, .paint = paint,    \
        .release = release                                                                         \
  }

NqSubject *
nq_tree_subject_new (int size)
{
  static const NqSubjectKind kind = TREE_KIND (set_defaults);

  return nq_subject_copy (&(Tree){ { &kind, { 1, 1 } }, size }.subject);
}

NqSubject *
nq_homework_subject_new (int size)
{
  static const NqSubjectKind kind = TREE_KIND (set_homework_defaults);

  return nq_subject_copy (&(Tree){ { &kind, { 1, 1 } }, size, TRUE }.subject);
}
