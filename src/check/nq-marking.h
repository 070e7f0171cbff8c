/* Marks one file of a class. In a student's subfolder, what is no answer is skipped. */

#pragma once

#include "check/nq-grade.h"
#include "io/nq-folder.h"

typedef struct
{
  NqGrade grade;
  GPtrArray *parts; /* an NqCheck for each size; NULL unless it was read */
  GError *error;    /* why it is unreadable, which may be that the job was stopped */
} NqMarking;

NqMarking nq_mark_file (const NqEntry *entry,
                        const NqReadOptions *options,
                        NqDemand demand,
                        const NqJob *job);
void nq_marking_clear (NqMarking *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqMarking, nq_marking_clear)
