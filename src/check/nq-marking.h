/* Marks one file of a class, by itself: no other file has a say in its verdict. The window's table
 * and the command line's both come from here. In a student's subfolder, what is no answer is
 * skipped. */

#pragma once

#include "check/nq-grade.h"
#include "io/nq-folder.h"

typedef struct
{
  NqGrade grade;
  GPtrArray *parts; /* an NqCheck for each size; NULL unless it was read */
  GError *error;    /* why it is unreadable, which may be that the job was stopped */
} NqMarking;

/* @name is for messages. A @size of 0 goes by the text. */
NqMarking nq_mark_file (const NqEntry *entry,
                        const char *name,
                        int size,
                        gboolean complete,
                        const NqJob *job);

/* The grade that the same file gets if it is, or is not, to be @complete. */
NqGrade nq_marking_regrade (const NqMarking *self, gboolean complete);

/* As nq_read_with_logs(), but it refuses a table of marks, which may quote boards. */
GPtrArray *nq_marking_read (GBytes *bytes,
                            const NqReadOptions *options,
                            const NqJob *job,
                            GError **error);

void nq_marking_clear (NqMarking *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqMarking, nq_marking_clear)
