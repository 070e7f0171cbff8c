/* Everything that one picture of a board shows. A zeroed field shows nothing.
 * It is larger than a GObject may be, so an object keeps its scene behind a pointer. */
#pragma once

#include "scene/nq-annotation.h"
#include "scene/nq-memory.h"

#define NQ_MAX_LINKS 256

typedef struct
{
  double x;
  double y;
} NqPoint;

/* Each has a shape of its own, so that colour never carries a meaning alone. */
typedef enum
{
  NQ_MARK_RAYS,     /* a queen's lines of attack */
  NQ_MARK_LIT,      /* a tint, for a line that is pointed at */
  NQ_MARK_ATTACKED, /* a quiet dot */
  NQ_MARK_FAULT,    /* a queen in a clash, or a square that a wrong board lacks one on */
  NQ_MARK_FRAME,    /* the square that matters now */
  NQ_MARK_TICK,
  NQ_MARK_CROSS,
  NQ_MARK_ANSWER,   /* a frame with a tick in its corner, which hides nothing on the square */
  NQ_MARK_REJECTED, /* a small cross, for a square that was tried earlier */
  NQ_MARK_GHOST,    /* a faint queen */
  NQ_MARK_ARRIVING, /* a queen who comes down on her square as the step moves */
  NQ_MARK_GIVEN,    /* a disc under a queen that came with the puzzle */

  /* In the order of NqLine: a short stroke of that line, and a label on a disc of its colour. */
  NQ_MARK_STROKE,
  NQ_MARK_BADGE = NQ_MARK_STROKE + NQ_N_LINES,
  NQ_N_MARKS = NQ_MARK_BADGE + NQ_N_LINES
} NqMark;

/* A line from a queen to a square that she attacks. */
typedef struct
{
  NqSquare from;
  NqSquare to;
} NqLink;

/* A whole column or diagonal, in its own colour. */
typedef struct
{
  NqLine line;
  NqSquare through;
  gboolean is_dotted;
} NqSceneLine;

#define NQ_MAX_LINES (3 * NQ_N_LINES)

typedef struct
{
  NqPosition position;
  NqPoint drift[NQ_MAX_SIZE]; /* how far a row's queens are from their squares, in squares */
  guint32 marks[NQ_N_MARKS][NQ_MAX_SIZE]; /* a mask for each row */
  char labels[NQ_MAX_SIZE][NQ_MAX_SIZE][12];
  NqLink links[NQ_MAX_LINKS];
  int n_links;
  gboolean has_faint_links; /* so that numbers can be read over them */
  NqSceneLine lines[NQ_MAX_LINES];
  int n_lines;
  NqMemory memory;
  NqChart second_chart; /* beside the memory's, if it has a series */
  double motion;        /* runs from 1, as a step begins, to 0 */
  gboolean is_chart;    /* only the charts are shown */
  gboolean hides_board; /* only the memory is */
  gboolean is_lesson;
  gboolean counts_from_0; /* whatever coordinates the look has, if it has any */
  NqSquare first;         /* added to those numbers, for a log that counts from 1 */

  NqAnnotations annotations;
  guint64 identity; /* of what annotations belong to, if that is not just the queens */
} NqScene;

static inline gboolean
nq_scene_has_board (const NqScene *scene)
{
  return !scene->is_chart && !scene->hides_board;
}

static inline gboolean
nq_scene_is_blank (const NqScene *scene)
{
  return scene->hides_board && scene->memory.n_grids == 0;
}

/* Mixes @length bytes into the scene's identity. */
void nq_scene_add_identity (NqScene *scene, gconstpointer data, gsize length);

/* Scenes of the same board, or of the same step, have the same. */
guint64 nq_scene_identify (const NqScene *scene);

void nq_scene_mark (NqScene *scene, NqMark mark, NqSquare square);
gboolean nq_scene_has_mark (const NqScene *scene, NqMark mark, NqSquare square);
void nq_scene_add_line (NqScene *scene, NqLine line, NqSquare through, gboolean is_dotted);
void nq_scene_write_number (NqScene *scene, NqSquare square, int number);

/* A number on a disc of the colour of @line, unless the board is too large to read it on. */
void nq_scene_add_badge (NqScene *scene, NqSquare square, NqLine line, int number);

void nq_scene_show_all_rays (NqScene *scene);

/* Adds the blocks of @puzzle, and marks its queens as given. */
void nq_scene_show_puzzle (NqScene *scene, const NqPosition *puzzle);

/* Joins the queens that attack each other, and shades their squares. */
void nq_scene_show_clashes (NqScene *scene);

/* Marks every square that a queen attacks. */
void nq_scene_show_attacked (NqScene *scene);
