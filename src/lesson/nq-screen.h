/* One screen of a lesson: a board or a step, what is shown of it, its annotations, its words and
 * its question. It is a value. Whoever makes one may fill it in, but once it is in a lesson it
 * never changes, so threads and an editor's Undo can share it. docs/formats.md has its keys. */
#pragma once

#include "lesson/nq-descent.h"
#include "teach/nq-step-scene.h"

#define NQ_MAX_LESSON_STEP 1000000
#define NQ_MAX_BARS 6

/* What the picture has besides its queens. The sets of three are in the order of NqLine. */
typedef enum
{
  NQ_SHOWS_STEP = 1 << 0, /* its frame, ticks and crosses, and the cells that it points at */
  NQ_SHOWS_LINES = 1 << 1,
  NQ_SHOWS_NUMBERS = 1 << 2,
  NQ_SHOWS_CLASHES = 1 << 3,
  NQ_SHOWS_USUAL = (1 << 4) - 1,

  NQ_SHOWS_ATTACKED = 1 << 4,
  NQ_SHOWS_RAYS = 1 << 5,
  NQ_SHOWS_FRAME = 1 << 6,        /* round the screen's square */
  NQ_SHOWS_ROWS_BELOW = 1 << 7,   /* a ? on each square of the rows below it */
  NQ_SHOWS_LINE_OF = 1 << 8,      /* three: that line through it */
  NQ_SHOWS_INDEXES_OF = 1 << 11,  /* three: that index, on every square */
  NQ_SHOWS_DIFFERENCES = 1 << 14, /* r − c, on every square */
  NQ_SHOWS_LOWEST_BIT = 1 << 15,  /* free & -free, worked out in place of the memory */
} NqShows;

/* The figures of a whole search. */
typedef enum
{
  NQ_FIGURE_SOLUTIONS,
  NQ_FIGURE_TESTS,
  NQ_FIGURE_PLACEMENTS,
  NQ_FIGURE_OWN_PLACEMENTS,
  NQ_FIGURE_SHARE,
  NQ_N_FIGURES
} NqFigure;

typedef struct
{
  char *name; /* no other screen of its lesson has it */
  char *text;
  GHashTable *comments; /* of a typed file: a key, or "" for the heading → the lines above it */

  /* With no method it is a board, of the program's size. */
  NqProgram program;
  guint64 step_number;
  NqPosition board;
  guint32 given[NQ_MAX_SIZE];

  NqPanes panes;
  NqLanguage language;
  NqShows shows;
  guint hidden;    /* of the memory: a bit for the grid of each NqLine, and one for the rest */
  NqSquare square; /* that it is about; off the board for the step's own */
  GArray *annotations;

  /* A chart in place of the board: “name: number” for each bar, or a size to see solved. */
  GStrv bars;
  int descent_size;

  guint32 answers[NQ_MAX_SIZE];
  char *hint; /* for a wrong answer; or NULL */

  /* Worked out from the above, so that showing it takes no search. */
  NqStep *step;
  NqTree *tree;
  NqDescent *descent;
  gint64 figures[NQ_N_FIGURES]; /* each that its words name; the others are −1 */
} NqScreen;

/* An empty board with no words. */
NqScreen *nq_screen_new (int size);

/* The board of @scene with its annotations; or the step of @timeline, with the usual parts. Each
 * has a sentence, and is worked out already. */
NqScreen *nq_screen_new_for_board (const NqScene *scene);
NqScreen *nq_screen_new_for_step (const NqTimeline *timeline);

/* One that may be changed. Its step stays worked out, so its program and number must stay too. */
NqScreen *nq_screen_copy (const NqScreen *self);

NqScreen *nq_screen_ref (const NqScreen *self);
void nq_screen_unref (NqScreen *self);

/* Takes the step and its tree from a timeline that is there. */
void nq_screen_take_step (NqScreen *self, const NqTimeline *timeline);

void nq_screen_set_annotations (NqScreen *self, const NqAnnotations *annotations);

NqSquare nq_screen_get_square (const NqScreen *self);

/* Which of the code and the tree stand beside its scene. */
NqPanes nq_screen_get_side_panes (const NqScreen *self);

gboolean nq_screen_is_question (const NqScreen *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqScreen, nq_screen_unref)
