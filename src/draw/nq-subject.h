/* What an export or a print is of. It is cheap to make: nothing is searched yet. */
#pragma once

#include "core/nq-catalog.h"
#include "draw/nq-step-scene.h"
#include "trace/nq-timeline.h"

typedef enum
{
  NQ_SUBJECT_BOARD,     /* @scene */
  NQ_SUBJECT_SOLUTIONS, /* @range of @query, with the pins and blocks of @scene’s position */
  NQ_SUBJECT_STEPS,     /* @range of the steps of @program's search; step 0 is its start */
  NQ_SUBJECT_TREE,      /* the search tree for @program's size */
  NQ_SUBJECT_WORKSHEET, /* @range.limit puzzles of @query's size from @seed, then their answers */
} NqSubjectKind;

typedef struct
{
  NqSubjectKind kind;
  NqRange range;
  NqScene scene;
  NqQuery query;
  NqCatalog *catalog; /* optional: a short cut to the solutions that it has counted */
  NqProgram program;
  const NqTimeline *timeline; /* optional: a short cut to the steps near its own */
  NqSums sums;
  gboolean blank; /* a tree for students to fill in */
  guint32 seed;
} NqSubject;

#define NQ_MAX_PUZZLES 10000

/* A page of puzzles, from a seed chosen at random. */
NqSubject nq_subject_new_worksheet (int size);

/* A subject on the stack borrows its catalog and timeline. A copy has its own. */
NqSubject *nq_subject_copy (const NqSubject *self);
void nq_subject_free (NqSubject *self);

/* Whether its range chooses among many pictures. */
gboolean nq_subject_is_series (const NqSubject *self);

/* A file name without an ending, such as "queens-8-solution-5". */
char *nq_subject_suggest_name (const NqSubject *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqSubject, nq_subject_free)
