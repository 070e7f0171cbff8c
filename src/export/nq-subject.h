/* What an export or a print is of.
 *
 * Each kind of subject is a file in subjects/, with its own data and its own defaults. Making a
 * subject is cheap: nothing is searched until it is gathered. */
#pragma once

#include "core/nq-search.h"
#include "draw/nq-canvas.h"
#include "export/nq-export-options.h"
#include "lesson/nq-screen.h"
#include "scene/nq-sketchbook.h"

typedef struct _NqSubjectKind NqSubjectKind;

/* Each kind's own struct starts with this. */
typedef struct
{
  const NqSubjectKind *kind;

  /* The numbers of the pictures that are wanted. Where they are scattered, @chosen is an array of
   * NqRange, and @range has the first of them and how many there are. */
  NqRange range;
  GArray *chosen;

  /* For steps: whether the range ends at its first solution, and how Learn shows them. */
  gboolean ends_at_solution;
  gboolean prefers_by_queen;
  NqLanguage language;
  gboolean has_tree;
  gboolean is_foreign; /* they are a log's, with no memory, code or tests to show */

  /* Its words name squares from 0, so its labels do too, or are left out. */
  gboolean counts_from_0;

  NqSketchbook *sketchbook; /* what is drawn on each of its boards; or NULL */
  GArray *annotations;      /* to add to every one of them; or NULL */

  /* Once it is gathered. */
  const NqExportOptions *options;
  guint max_length;
  GArray *items;
  guint length;
  guint page_break; /* the picture that must start a new page, as an answer key does; or 0 */
} NqSubject;

/* One picture. */
typedef struct
{
  NqScene scene;
  guint64 number;
  gboolean is_answer; /* to the question or the puzzle that has the same number */
  char *caption;
  char *description; /* for those who cannot see it */
} NqCard;

/* What stands at the top of a page. Any of these may be NULL. */
typedef struct
{
  char *title;
  char *task;
  const char *blank; /* for the student's name */
} NqHeading;

/* The options that not every kind offers. */
typedef enum
{
  NQ_OFFERS_ATTACKS = 1 << 0,
  NQ_OFFERS_COORDINATES = 1 << 1,
  NQ_OFFERS_DARK = 1 << 2,
  NQ_OFFERS_IMAGES = 1 << 3,    /* and not only paper */
  NQ_OFFERS_FILE_TYPE = 1 << 4, /* in the dialog, which otherwise makes a PDF of the fixed layout */
  NQ_OFFERS_CAPTIONS = 1 << 5,
  NQ_OFFERS_ALL = (1 << 6) - 1, /* all of the above, as for a board */
  NQ_OFFERS_PANES = 1 << 6,     /* and the other options for steps */
  NQ_OFFERS_KEY = 1 << 7,
} NqOffers;

/* What a student can do with it in a web page. */
typedef enum
{
  NQ_WEB_NOTHING,
  NQ_WEB_LESSON,
  NQ_WEB_STEPS,
  NQ_WEB_SOLUTIONS,
  NQ_WEB_PUZZLES,
} NqWebForm;

struct _NqSubjectKind
{
  gsize size;
  NqOffers offers;
  const char *name;   /* to be translated */
  const char *series; /* what its range counts, to be translated; NULL if it cannot be chosen */
  NqLayout fixed_layout;
  NqWebForm web_form;

  /* The caption's type size as a fraction of the picture's width, or 0 for a board's name; and
   * how many lines it may take, or 0 for one. */
  double caption_size;
  int caption_lines;

  char *(*suggest_name) (const NqSubject *self);
  void (*deal) (const NqSubject *self, guint index, NqCard *card);

  /* The rest may be NULL. */
  void (*set_defaults) (NqExportOptions *options);
  gboolean (*gather) (NqSubject *self, const GArray *ranges, const NqJob *job, GError **error);
  char *(*describe) (const NqSubject *self);
  char *(*describe_shortfall) (const NqSubject *self);
  NqHeading (*get_heading) (const NqSubject *self, guint index);

  /* For a picture that is not just the card's scene. */
  double (*get_aspect) (const NqSubject *self);
  void (*paint) (const NqSubject *self, const NqCard *card, NqCanvas *canvas, NqRect box);

  /* The parts of such a picture, and its question, for a web page to lay out. */
  NqScreen *(*dup_screen) (const NqSubject *self, const NqCard *card);

  /* For what its struct points to: a copy takes its own, and freeing lets go. */
  void (*acquire) (NqSubject *copy);
  void (*release) (NqSubject *self);
};

NqSubject *nq_subject_copy (const NqSubject *self);
void nq_subject_free (NqSubject *self);

/* Its boards get what is drawn on them in @sketchbook now. */
void nq_subject_take_sketches (NqSubject *self, const NqSketchbook *sketchbook);

/* Wants just the numbers in @ranges, which rise and do not overlap. */
void nq_subject_choose (NqSubject *self, const GArray *ranges);

/* The number of the picture at @index among those that are wanted. */
guint64 nq_subject_get_number (const NqSubject *self, guint64 index);

/* What the command line uses unless told otherwise, and the dialog until the user chooses. */
NqExportOptions nq_subject_get_defaults (const NqSubject *self, NqLayout layout);

/* The labels that it gets when @wanted are asked for. */
NqCoordinates nq_subject_fit_coordinates (const NqSubject *self, NqCoordinates wanted);

/* A file name without an ending, such as "queens-8-solution-5". */
char *nq_subject_suggest_name (const NqSubject *self);

/* A copy with up to @max_length pictures, ready to be dealt in any order. A range with none in
 * it is an error. @options must outlive it. The rest of these functions take such a copy. */
NqSubject *nq_subject_gather (const NqSubject *self,
                              const NqExportOptions *options,
                              guint max_length,
                              const NqJob *job,
                              GError **error);

void nq_subject_deal (const NqSubject *self, guint index, NqCard *card);
NqHeading nq_subject_get_heading (const NqSubject *self, guint index);

/* Says so if there are fewer pictures than were asked for. Otherwise NULL. */
char *nq_subject_describe_shortfall (const NqSubject *self);

void nq_card_clear (NqCard *card);
void nq_heading_clear (NqHeading *heading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqSubject, nq_subject_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqCard, nq_card_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqHeading, nq_heading_clear)
