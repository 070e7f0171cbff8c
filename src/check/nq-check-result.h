/* What a check found: the wrong boards, the repeats and the missing solutions. */

#pragma once

#include "check/nq-cause.h"
#include "check/nq-log-clues.h"
#include "check/nq-long-fault.h"
#include "text/read/nq-reader.h"

/* Above this size the whole answer is past the limit on a text, and nothing counts as missing. */
#define NQ_MAX_COMPLETE_SIZE 16

/* The rest of the missing solutions are counted but not kept. */
#define NQ_MAX_MISSING 10000

typedef struct
{
  guint64 number;
  NqSolution solution;
} NqMissing;

typedef struct
{
  NqReading *reading;
  guint n_read;
  guint n_valid; /* with the repeats */

  /* Indexes of boards, as guint, in order. */
  GArray *wrong;
  GArray *repeats;
  guint *originals; /* for each board, 1 + the index of the one that it repeats; or 0 */

  gboolean knows_total;
  guint64 total;
  guint64 n_missing;
  GArray *missing; /* the first of them, as NqMissing */

  /* If the text is just one of several solutions, with no log, its number; otherwise 0. */
  guint64 lone_number;

  NqLongFault long_fault; /* of a reading that is one long list */

  NqLog likeliest;  /* the reading's log, if any, in the direction that fits it best */
  NqLogClues clues; /* of @likeliest */
  NqDiagnosis diagnosis;
} NqCheck;

void nq_check_free (NqCheck *self);

NqFault nq_check_get_fault (const NqCheck *self, guint index);

/* The first board from @index on that is wrong or a repeat, or the number of boards. */
guint nq_check_find_fault (const NqCheck *self, guint index);

/* An answer that passes gets no diagnosis, unless that is firm or the answer is empty. */
NqDiagnosis nq_check_get_diagnosis (const NqCheck *self, gboolean complete);

/* To be @complete, an answer must have every solution, and otherwise one, if there is any. */
gboolean nq_check_lacks_solutions (const NqCheck *self, gboolean complete);

/* With no answer, the log's own departure counts. With one, this is NQ_DEPARTS_NOWHERE. */
NqDepartureKind nq_check_get_departure (const NqCheck *self);

gboolean nq_check_is_cut_off (const NqCheck *self);

/* A text that is cut off, or has a crash, never passes. */
gboolean nq_check_passes (const NqCheck *self, gboolean complete);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqCheck, nq_check_free)
