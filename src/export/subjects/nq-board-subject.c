#include "config.h"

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

static void
deal (const NqSubject *subject, guint index, NqCard *card)
{
  card->scene = ((const Board *) subject)->scene;
  card->caption =
      g_strdup_printf (_ ("%d × %d board"), card->scene.position.size, card->scene.position.size);
  card->description = nq_describe_position (&card->scene.position);
}

NqSubject *
nq_board_subject_new (const NqScene *scene)
{
  static const NqSubjectKind kind = { sizeof (Board), NQ_OFFERS_ALL, .web_form = NQ_WEB_PUZZLES,
                                      .suggest_name = suggest_name, .deal = deal };
  Board self = { { &kind, { 1, 1 }, .counts_from_0 = scene->counts_from_0 }, *scene };

  return nq_subject_copy (&self.subject);
}
