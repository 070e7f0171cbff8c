/* Writes a board of any size as nq_answer_write() would write an answer that has just that one. */
#pragma once

#include "core/nq-long-board.h"
#include "io/nq-output.h"
#include "text/nq-format.h"

/* The limit for every format but columns. */
#define NQ_MAX_FORMATTED_SIZE 1000

gboolean nq_long_format_write (const NqLongBoard *board,
                               NqFormat format,
                               NqOutput *output,
                               GError **error);
