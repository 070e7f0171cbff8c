/* One screen, step, solution or puzzle of a web page: its pictures, and what the script is told of
 * it. page.js describes the same fields. */
#pragma once

#include "export/nq-document.h"

#include <json-glib/json-glib.h>

/* In the order in which an album has them. */
typedef enum
{
  NQ_WEB_BOARD,
  NQ_WEB_MEMORY,
  NQ_WEB_TREE,
  NQ_WEB_QUEEN, /* by itself, for the student to place */
  NQ_N_WEB_PARTS
} NqWebPart;

typedef struct
{
  NqCard card;
  NqScreen *screen; /* NULL for a solution or a puzzle */
  NqPanes panes;
  gboolean is_screen; /* of a lesson */
  gboolean is_puzzle;
} NqWebCard;

void nq_web_card_deal (NqWebCard *self, const NqDocument *document, guint index);
void nq_web_card_clear (NqWebCard *self);

/* As nq_album_finish() gives them: every card's board, then every card's memory, and so on. Like
 * then follows like, which packs far smaller. */
GStrv nq_web_cards_draw (const NqWebCard *cards,
                         guint count,
                         const NqLook *look,
                         const char *prefix,
                         const NqJob *job,
                         GError **error);

/* Its sentence, as HTML. */
char *nq_web_card_write_words (const NqWebCard *self, const NqDocument *document);

/* Its listing as the lines of a <pre>, or NULL. With @marks_running, those that run have a class.
 */
char *nq_web_card_write_code (const NqWebCard *self, gboolean marks_running);

JsonObject *nq_web_card_describe (const NqWebCard *self, const NqDocument *document);
