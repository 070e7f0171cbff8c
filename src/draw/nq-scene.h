/* Everything that one picture of a board shows. A zeroed field shows nothing. */
#pragma once

#include "trace/nq-step.h"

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
  NQ_MARK_ATTACKED, /* hatching */
  NQ_MARK_FRAME,    /* the square that matters now */
  NQ_MARK_TICK,
  NQ_MARK_CROSS,
  NQ_MARK_GHOST, /* a faint queen */
  NQ_MARK_GIVEN, /* a disc under a queen that came with the puzzle */
  NQ_N_MARKS
} NqMark;

/* A line from a queen to a square that she attacks. */
typedef struct
{
  NqSquare from;
  NqSquare to;
} NqLink;

/* A method's variables, drawn around the board. */
typedef struct
{
  NqMemoryKind kind; /* a matrix or a list is the board itself */

  guint64 flags[NQ_N_LINES]; /* bit i is cell i of an array, or column i of a word */

  /* Arrays. */
  guint64 lit[NQ_N_LINES];
  gboolean has_focus; /* the labels work out the indexes of @focus */
  NqSquare focus;
  NqBug bug;
  int indexes[NQ_N_LINES];

  /* Words. */
  guint32 free;
  double slide; /* how much of their last shift is still to come, in squares */
} NqMemory;

typedef struct
{
  NqPosition position;
  NqPoint drift[NQ_MAX_SIZE]; /* how far a row's queens are from their squares, in squares */
  guint32 marks[NQ_N_MARKS][NQ_MAX_SIZE]; /* a mask for each row */
  char labels[NQ_MAX_SIZE][NQ_MAX_SIZE][12];
  NqLink links[NQ_MAX_LINKS];
  int n_links;
  NqMemory memory;
  gboolean counts_from_0; /* whatever coordinates the look has, if it has any */
} NqScene;

void nq_scene_mark (NqScene *scene, NqMark mark, NqSquare square);
gboolean nq_scene_has_mark (const NqScene *scene, NqMark mark, NqSquare square);
void nq_scene_show_all_rays (NqScene *scene);

/* Adds the blocks of @puzzle, and marks its queens as given. */
void nq_scene_show_puzzle (NqScene *scene, const NqPosition *puzzle);

/* Joins the queens that attack each other, and hatches their squares. */
void nq_scene_show_clashes (NqScene *scene);

/* Hatches every square that a queen attacks. */
void nq_scene_show_attacked (NqScene *scene);
