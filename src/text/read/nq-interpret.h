/* Stage 5: the interpreters, one for each family of notations. Each scans the whole text,
 * decides what its records mean, and then adds the boards and the size to a reading. */

#pragma once

#include "text/read/nq-records.h"

typedef gboolean NqInterpreter (NqSource *source, NqReading *reading, GError **error);

NqInterpreter nq_read_grids;     /* strings, grids, matrices and FEN */
NqInterpreter nq_read_lists;     /* 1 3 0 2 */
NqInterpreter nq_read_digits;    /* 1302 */
NqInterpreter nq_read_pairs;     /* (0,1) (1,3) (2,0) (3,2) */
NqInterpreter nq_read_algebraic; /* b4 d3 a2 c1 */
NqInterpreter nq_read_named;     /* TikZ and CSPLib, which name their lists of squares */

/* Whether the text is in one of the named notations. It need not have its context taken. */
gboolean nq_source_has_names (const NqSource *source);

/* Whether @numbers are 0 to @length − 1, or 1 to @length, in any order. */
gboolean nq_is_permutation (const int *numbers, int length);

/* Whether @numbers go up one by one, as a row of labels does. */
gboolean nq_is_counting (const int *numbers, int length);

/* Whether @record has a title, and most of its numbers are too large to be its columns. */
gboolean nq_record_is_figures (const NqRecord *record);

/* Adds a queen, or else the fault that keeps her off. Both numbers count from @base. */
void nq_read_board_put_queen (NqReadBoard *board, int size, int base, int row, int column);

/* If @record is an empty list among boards, adds a board with no rows. */
gboolean nq_reading_take_empty (NqReading *reading, const NqRecord *record);

/* Notes that the words of @record went into a board. Stage 6 looks only at the other words. */
void nq_reading_mark_taken (NqReading *reading, const NqSource *source, const NqRecord *record);
gboolean nq_reading_has_taken (const NqReading *reading,
                               const NqSource *source,
                               const NqToken *word);
