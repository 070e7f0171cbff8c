#include "config.h"

#include "core/nq-clash.h"
#include "core/nq-refuse.h"
#include "export/nq-subjects.h"
#include "text/nq-describe.h"

#include <glib/gi18n.h>

typedef struct
{
  NqSubject subject;
  NqScene scene;
} Board;

static char *
suggest_name (const NqSubject *subject)
{
  return g_strdup_printf ("queens-%d", ((const Board *) subject)->scene.position.size);
}

static gboolean
is_to_be_solved (const NqSubject *subject)
{
  const NqPosition *position = &((const Board *) subject)->scene.position;

  return subject->options->type == NQ_FILE_HTML &&
         nq_position_count_queens (position) < position->size;
}

static gboolean
gather (NqSubject *subject, const GArray *ranges, const NqJob *job, GError **error)
{
  NqClash clash;

  if (!is_to_be_solved (subject) ||
      nq_clashes_find (&((Board *) subject)->scene.position, &clash, 1) == 0)
    return TRUE;
  return nq_refuse (
      error, _ ("These queens attack each other, so no one could solve the page. Take one away."));
}

static void
deal (const NqSubject *subject, guint index, NqCard *card)
{
  const NqScene *scene = &((const Board *) subject)->scene;

  /* Hints and shading would give the puzzle away, and be wrong after the student's first move. */
  if (is_to_be_solved (subject))
    {
      card->scene.position = scene->position;
      card->scene.annotations = scene->annotations;
      card->scene.identity = scene->identity;
      nq_scene_show_puzzle (&card->scene, &scene->position);
    }
  else
    card->scene = *scene;
  card->caption =
      g_strdup_printf (_ ("%d × %d board"), card->scene.position.size, card->scene.position.size);
  card->description = nq_describe_position (&card->scene.position);
}

NqSubject *
nq_board_subject_new (const NqScene *scene)
{
  static const NqSubjectKind kind = { sizeof (Board),
                                      NQ_OFFERS_ALL,
                                      N_ ("Board"),
                                      .web_form = NQ_WEB_PUZZLES,
                                      .suggest_name = suggest_name,
                                      .deal = deal,
                                      .gather = gather };
  Board self = { { &kind, { 1, 1 }, .counts_from_0 = scene->counts_from_0 }, *scene };

  return nq_subject_copy (&self.subject);
}
