/* What the symbols of a text's grids mean, and which of its rows are only rulers. */

#pragma once

#include "text/read/nq-votes.h"

typedef enum
{
  NQ_MEANS_NOTHING, /* it is not seen among the squares */
  NQ_MEANS_EMPTY,
  NQ_MEANS_QUEEN,
  NQ_MEANS_BLOCK,
} NqMeaning;

typedef struct
{
  guint8 meanings[256];
  guint8 queen;        /* 0 if there is none */
  int width;           /* of most rows, without their labels */
  int flat_size;       /* if each row is a whole board; otherwise 0 */
  gboolean has_labels; /* at the start of each row */
  gboolean has_frame;  /* at both ends */
  gboolean is_matrix;
  gboolean is_quoted;
  gboolean has_other_symbols; /* than . and Q */
  gboolean dashes_are_rulers; /* even where they are as long as a row */
} NqLegend;

gboolean nq_legend_infer (NqLegend *self, NqSource *source, GError **error);

/* Whether @record is a row of a board. */
gboolean nq_legend_accepts (const NqLegend *self, const NqRecord *record);

/* With each ellipsis as three dots. */
int nq_row_get_width (const guint8 *cells, int length);
