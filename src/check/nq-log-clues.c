#include "check/nq-log-clues.h"

#define OF_ATTACKS (NQ_CLUE_STALE_LINE - 1)
#define OF_EDGES (NQ_CLUE_FIRST_ROW | NQ_CLUE_LAST_ROW | NQ_CLUE_FIRST_COLUMN | NQ_CLUE_LAST_COLUMN)
#define N_KINDS 3

typedef struct
{
  const NqLog *log;
  NqLogClues found;
  int first_wrong;              /* the row of the first attacked queen that stands; or the size */
  int solved_depth;             /* the calls down to here have led to a solution */
  guint placed_at[NQ_MAX_SIZE]; /* the placement of each queen that stands */
  guint32 ever[NQ_MAX_SIZE];    /* the squares that have had a queen */

  /* For columns and each kind of diagonal: the lines that have had a queen, and whether one of them
   * has had another. A skipped square notes which of its three had had one. */
  guint64 used[N_KINDS];
  guint reused;
  guint skipped_on; /* a bit for each such set of kinds */
} Study;

NqSquare
nq_log_find_attacker (const NqPrefix *above, NqSquare square)
{
  NqPosition position = nq_position_from_prefix (NQ_MAX_SIZE, above);

  return nq_position_find_attacker (&position, square);
}

NqClue
nq_log_find_line (const NqLog *log, NqSquare a, NqSquare b)
{
  NqSquare one = nq_log_to_board (log, a);
  NqSquare other = nq_log_to_board (log, b);

  if (a.column == b.column)
    return NQ_CLUE_ALONG_LINE;
  return one.row + one.column == other.row + other.column ? NQ_CLUE_ALONG_RISING
                                                          : NQ_CLUE_ALONG_FALLING;
}

static NqClue
find_edges (const NqLog *log, NqSquare square)
{
  NqSquare at = nq_log_to_board (log, square);

  return (at.row == 0) * NQ_CLUE_FIRST_ROW | (at.row == log->size - 1) * NQ_CLUE_LAST_ROW |
         (at.column == 0) * NQ_CLUE_FIRST_COLUMN |
         (at.column == log->size - 1) * NQ_CLUE_LAST_COLUMN;
}

/* Returns the kinds of line through @square that have had a queen. */
static guint
use_lines (Study *self, NqSquare square, gboolean places)
{
  int lines[N_KINDS] = { square.column, square.row + square.column,
                         NQ_MAX_SIZE - 1 + square.row - square.column };
  guint kinds = 0;

  for (int kind = 0; kind < N_KINDS; kind++)
    {
      kinds |= (self->used[kind] >> lines[kind] & 1) << kind;
      self->used[kind] |= (guint64) places << lines[kind];
    }
  return kinds;
}

/* What holds of the attack by @queen on the square of @event. */
static NqClue
study_attack (const Study *self, const NqDeparture *event, NqSquare queen)
{
  int distance = event->square.row - queen.row;
  int slope = CLAMP (event->square.column - queen.column, -1, 1);
  NqClue line = nq_log_find_line (self->log, queen, event->square);
  NqClue clues = line | (line != NQ_CLUE_ALONG_LINE) * NQ_CLUE_ALONG_DIAGONAL |
                 find_edges (self->log, queen) | NQ_CLUE_NOT_FOLLOWED |
                 (distance == 1 ? NQ_CLUE_FROM_NEXT_TO : NQ_CLUE_FROM_AFAR);

  if (!nq_square_on_board ((NqSquare){ queen.row - 1, queen.column - slope }, self->log->size))
    clues |= NQ_CLUE_FROM_END;
  if (event->placement - self->placed_at[queen.row] > (guint) distance)
    clues |= NQ_CLUE_AFTER_UNDO | NQ_CLUE_AFTER_PASSING;
  for (int step = 1; step < distance; step++)
    if (queen.column + step * slope < event->above.columns[queen.row + step])
      clues |= NQ_CLUE_AFTER_PASSING;
  return clues;
}

static void
study_attacks (Study *self, const NqDeparture *event)
{
  self->found.count++;
  for (int row = 0; row < event->above.rows; row++)
    {
      NqSquare queen = { row, event->above.columns[row] };

      if (nq_square_attacks_in_row (queen, event->square.row) & nq_bit (event->square.column))
        self->found.clues &= study_attack (self, event, queen);
    }
}

/* What might keep a broken search from the square of @event. It is a clue if it holds for every
 * square that was skipped, and for none that got a queen. */
static NqClue
find_obstacles (const Study *self, const NqDeparture *event)
{
  NqSquare square = event->square;
  guint32 by_standing = 0;
  guint32 by_any = event->kind >= NQ_DEPARTS_SKIPPED ? self->ever[square.row] : 0;

  for (int row = 0; row < square.row; row++)
    {
      guint32 queens = self->ever[row];

      by_standing |=
          nq_square_attacks_in_row ((NqSquare){ row, event->above.columns[row] }, square.row);
      by_any |= queens | queens << (square.row - row) | queens >> (square.row - row);
    }
  return ((by_standing & nq_full_row (square.column)) != 0) * NQ_CLUE_PAST_ATTACKED |
         (by_any >> square.column & 1) * NQ_CLUE_STALE_QUEEN;
}

static void
study_skip (Study *self, const NqDeparture *event)
{
  NqSquare square = event->square;
  NqSquare at = nq_log_to_board (self->log, square);
  NqClue clues = find_edges (self->log, square) | NQ_CLUE_NEVER_BACKS_UP |
                 find_obstacles (self, event) |
                 (square.row <= self->solved_depth) * NQ_CLUE_AFTER_SOLUTION;

  for (int row = 0; row < event->above.rows; row++)
    {
      NqSquare queen = nq_log_to_board (self->log, (NqSquare){ row, event->above.columns[row] });

      clues |= (abs (queen.row - queen.column) == abs (at.row - at.column)) * NQ_CLUE_MIRRORED;
    }
  if (square.row > 0 && square.column < event->above.columns[square.row - 1])
    clues |= NQ_CLUE_BEFORE_LAST_QUEEN;
  self->found.count++;
  self->found.clues &= clues;
  self->skipped_on |= 1U << use_lines (self, square, FALSE);
}

static gboolean
study_event (const NqDeparture *event, gpointer data)
{
  Study *self = data;
  int size = self->log->size;
  int row = event->square.row;

  if (event->kind >= NQ_DEPARTS_SKIPPED && self->log->departure.kind >= NQ_DEPARTS_SKIPPED)
    study_skip (self, event);
  else if (event->kind == NQ_DEPARTS_SKIPPED && event->above.rows <= self->first_wrong)
    self->found.also_skips = TRUE;
  if (event->kind != NQ_DEPARTS_NOWHERE && event->kind != NQ_DEPARTS_ATTACKED)
    return event->kind >= NQ_DEPARTS_SKIPPED;

  self->placed_at[row] = event->placement;
  if (row > self->first_wrong)
    self->found.clues &= ~NQ_CLUE_NOT_FOLLOWED;
  else
    self->first_wrong = event->kind == NQ_DEPARTS_ATTACKED ? row : size;
  if (event->kind == NQ_DEPARTS_ATTACKED)
    study_attacks (self, event);
  if ((guint) row + 1 != event->placement)
    self->found.clues &= ~NQ_CLUE_NEVER_BACKS_UP;
  if (self->found.clues & (NQ_CLUE_PAST_ATTACKED | NQ_CLUE_STALE_QUEEN))
    self->found.clues &= ~find_obstacles (self, event);
  self->ever[row] |= nq_bit (event->square.column);
  self->reused |= use_lines (self, event->square, TRUE);
  self->solved_depth = row == size - 1 ? row : MIN (self->solved_depth, row);
  self->found.n_solutions += row == size - 1 && self->first_wrong == size;
  return TRUE;
}

/* Whether every skipped square is on a used line of one of these @kinds, none of which was used
 * twice. */
static gboolean
is_stale (const Study *self, guint kinds)
{
  for (guint on = 0; on < 1 << N_KINDS; on++)
    if ((self->skipped_on >> on & 1) != 0 && (on & kinds & ~self->reused) == 0)
      return FALSE;
  return TRUE;
}

NqLogClues
nq_log_find_clues (const NqLog *log)
{
  gboolean skips = log->departure.kind >= NQ_DEPARTS_SKIPPED;
  Study self = { log, { .clues = OF_EDGES | (skips ? ~OF_ATTACKS : OF_ATTACKS) }, log->size, -1 };

  if (!skips && log->departure.kind != NQ_DEPARTS_ATTACKED)
    return (NqLogClues){ 0 };
  nq_log_walk (log, study_event, &self);
  if (skips && is_stale (&self, 6))
    self.found.clues |= NQ_CLUE_STALE_DIAGONAL;
  else if (skips && is_stale (&self, 7))
    self.found.clues |= NQ_CLUE_STALE_LINE;
  return self.found;
}

/* From the worst. */
typedef enum
{
  FITS_NO_SEARCH,
  FITS_A_WRONG_TEST,
  FITS_THE_RULES,
} Fit;

typedef struct
{
  NqLog log;
  Fit fit;
} Trial;

static gboolean
try_event (const NqDeparture *event, gpointer data)
{
  Trial *trial = data;
  Fit fit = event->kind == NQ_DEPARTS_ATTACKED ? FITS_A_WRONG_TEST
            : event->kind == NQ_DEPARTS_NOWHERE || event->kind >= NQ_DEPARTS_SKIPPED
                ? FITS_THE_RULES
                : FITS_NO_SEARCH;

  if (fit < trial->fit || trial->log.departure.kind == NQ_DEPARTS_NOWHERE)
    trial->log.departure = *event;
  trial->fit = MIN (trial->fit, fit);
  return fit != FITS_NO_SEARCH;
}

NqLog
nq_log_find_likeliest (const NqLog *log)
{
  Trial best = { *log, FITS_NO_SEARCH };

  if (log->departure.kind == NQ_DEPARTS_NOWHERE || log->departure.kind >= NQ_DEPARTS_SKIPPED)
    return *log;
  for (int turn = 0; turn < NQ_N_FILLINGS && best.fit < FITS_THE_RULES; turn++)
    {
      Trial trial = { *log, FITS_THE_RULES };

      trial.log.filling = (log->filling + turn) % NQ_N_FILLINGS;
      trial.log.departure.kind = NQ_DEPARTS_NOWHERE;
      nq_log_walk (&trial.log, try_event, &trial);
      best = trial.fit > best.fit ? trial : best;
    }
  return best.log;
}
