/* Writes many solutions as one text. In LeetCode's format, that is the answer that
 * its judge expects. */
#pragma once

#include "core/nq-search.h"
#include "io/nq-output.h"
#include "text/nq-format.h"
#include "text/read/nq-boards.h"

/* GNOME keeps no more text than this once the owner of the clipboard has quit. */
#define NQ_MAX_CLIPBOARD_BYTES 4000000

/* Streams the solutions in @ranges, an array of NqRange, to @output. The last line is ended too. */
gboolean nq_answer_write (const NqQuery *query,
                          const GArray *ranges,
                          NqFormat format,
                          NqOutput *output,
                          const NqJob *job,
                          GError **error);

/* The same for boards that were read. */
gboolean nq_answer_write_boards (const NqReadBoards *boards,
                                 NqFormat format,
                                 NqOutput *output,
                                 GError **error);

/* The size of the file that nq_answer_save() makes. The two differ only where it is estimated. */
typedef struct
{
  double least;
  double most;
} NqAnswerSize;

/* It counts a small search and estimates a large one, so it takes a moment at most. */
gboolean nq_answer_measure (const NqQuery *query,
                            NqAnswerSize *size,
                            const NqJob *job,
                            GError **error);

/* Such as "8.3 kB" or "about 250 GB". */
char *nq_answer_describe_size (NqAnswerSize size);

/* Saves LeetCode's whole answer, unless the disk cannot hold it. A failure or a stop leaves any
 * old file as it was. */
gboolean nq_answer_save (const NqQuery *query, const char *path, const NqJob *job, GError **error);

/* Whether @count boards of @size fit on the clipboard in LeetCode's format. */
gboolean nq_answer_fits_clipboard (int size, guint64 count);

/* LeetCode's whole answer with no line end, and the @count of its solutions. It fails with
 * G_IO_ERROR_MESSAGE_TOO_LARGE as soon as it outgrows the clipboard. */
char *nq_answer_for_clipboard (const NqQuery *query,
                               guint64 *count,
                               const NqJob *job,
                               GError **error);
