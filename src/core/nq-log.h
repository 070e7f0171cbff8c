/* The queens that a student's program placed, in order, and where that first departs from a right
 * search. A log never changes once it is made, so threads can share it.
 *
 * A square has three forms. It is printed as the program counts. On the board it counts from 0. In
 * the search, its row is the depth, whichever way the program fills the board. */
#pragma once

#include "core/nq-job.h"
#include "core/nq-position.h"

#define NQ_MAX_PLACEMENTS 5000000

/* As printed. */
typedef struct
{
  gint16 row;
  gint16 column;
} NqPlacement;

typedef enum
{
  NQ_FILLS_DOWNWARDS,
  NQ_FILLS_RIGHTWARDS,
  NQ_FILLS_UPWARDS,
  NQ_FILLS_LEFTWARDS,
  NQ_N_FILLINGS
} NqFilling;

/* From off the board to attacked, a placement is wrong in itself. The last two leave one out. */
typedef enum
{
  NQ_DEPARTS_NOWHERE,
  NQ_DEPARTS_OFF_BOARD,
  NQ_DEPARTS_JUMPED,
  NQ_DEPARTS_REPEATED,
  NQ_DEPARTS_ATTACKED,
  NQ_DEPARTS_SKIPPED,
  NQ_DEPARTS_ENDS_EARLY,
} NqDepartureKind;

/* For scripts. */
extern const char *const nq_departure_names[];

/* Its squares are those of the search. */
typedef struct
{
  NqDepartureKind kind;
  guint placement; /* from 1; for a skip or an early end, how many were made by then */
  NqSquare square;
  NqPrefix above; /* the queens that stand before it */
} NqDeparture;

typedef struct
{
  int size;
  GArray *placements;
  gboolean is_cut; /* by a judge, so that its end means nothing */

  NqFilling filling;
  NqSquare first; /* the top left square as it is printed: each number is 0 or 1 */
  NqDeparture departure;
} NqLog;

/* Takes @placements, which is not empty, and works out the rest. Fails only if it is stopped. */
NqLog *nq_log_new (int size, GArray *placements, gboolean is_cut, const NqJob *job, GError **error);
NqLog *nq_log_ref (const NqLog *self);
void nq_log_unref (NqLog *self);

/* The square of the search that the placement at @index has. */
NqSquare nq_log_get_square (const NqLog *self, guint index);

/* These take a square of the search. */
NqSquare nq_log_to_board (const NqLog *self, NqSquare square);
NqSquare nq_log_to_printed (const NqLog *self, NqSquare square);

/* The queens of @path, on the board. */
NqPosition nq_log_get_position (const NqLog *self, const NqPrefix *path);

/* Is told of every placement, with the kind NQ_DEPARTS_NOWHERE if it is right, and of every square
 * that is skipped. Returns whether to go on. */
typedef gboolean (*NqLogFunc) (const NqDeparture *event, gpointer data);

/* Follows the search to its end, or to a queen that is off the board or has jumped. */
void nq_log_walk (const NqLog *self, NqLogFunc func, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqLog, nq_log_unref)
