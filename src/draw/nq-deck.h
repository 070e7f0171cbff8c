/* A subject's pictures, searched for and ready to be drawn in any order. */
#pragma once

#include "draw/nq-subject.h"
#include "lesson/nq-tree.h"

/* One picture. */
typedef struct
{
  NqScene scene;
  const NqTree *tree; /* if set, the picture is of this instead */
  gboolean blank;
  guint64 number;
  char *caption;
  gboolean caption_is_long; /* a sentence or two, not a name */
  char *description;        /* for those who cannot see it */
} NqCard;

/* Any of these may be NULL. */
typedef struct
{
  char *title;
  char *task;
  const char *blank; /* for the student's name */
} NqHeading;

typedef struct _NqDeck NqDeck;

/* Takes no more than @max_length pictures. A range with none in it is an error. */
NqDeck *nq_deck_gather (const NqSubject *subject,
                        guint max_length,
                        const NqJob *job,
                        GError **error);
void nq_deck_free (NqDeck *self);

guint nq_deck_get_length (const NqDeck *self);
guint64 nq_deck_get_first_number (const NqDeck *self);

/* The index of the picture that must start a new page, as an answer key does; or the length. */
guint nq_deck_get_break (const NqDeck *self);

/* What stands at the top of the page that has this picture. */
NqHeading nq_deck_get_heading (const NqDeck *self, guint index);
void nq_heading_clear (NqHeading *heading);

/* Says so if a worksheet has fewer puzzles than were asked for. Otherwise NULL. */
char *nq_deck_describe_shortfall (const NqDeck *self);

/* What all of it shows, in a phrase. */
char *nq_deck_describe (const NqDeck *self);

void nq_deck_deal (const NqDeck *self, guint index, NqCard *card);
void nq_card_clear (NqCard *card);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqDeck, nq_deck_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqCard, nq_card_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqHeading, nq_heading_clear)
