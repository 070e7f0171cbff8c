/* The kinds of subject. */
#pragma once

#include "core/nq-catalog.h"
#include "export/nq-subject.h"
#include "lesson/nq-lesson.h"
#include "lesson/nq-reason.h"
#include "teach/nq-comparison.h"
#include "teach/nq-step-scene.h"
#include "teach/nq-subtree.h"
#include "trace/nq-timeline.h"

#define NQ_MAX_PUZZLES 10000

NqSubject *nq_board_subject_new (const NqScene *scene);

/* Solution @number, until the range is changed. It shows the pins and blocks of @puzzle. */
NqSubject *nq_solutions_subject_new (NqCatalog *catalog, const NqPosition *puzzle, guint64 number);

/* The same for the numbers in @ranges, a sorted array of NqRange. */
NqSubject *nq_chosen_solutions_subject_new (NqCatalog *catalog,
                                            const NqPosition *puzzle,
                                            const GArray *ranges);

/* The pins and blocks that its solutions have. NULL if there are none, and for any other kind. */
const NqPosition *nq_subject_get_puzzle (const NqSubject *subject);

/* The timeline's present step, until the range is changed. */
NqSubject *nq_steps_subject_new (const NqTimeline *timeline, NqSums sums);

/* A search tree; or for @homework, the same with empty boards and then its answers. */
NqSubject *nq_tree_subject_new (NqTreePart part, gboolean homework);

/* The part of its tree that is wanted, to read or change. NULL for any other kind. */
NqTreePart *nq_subject_get_tree_part (NqSubject *subject);

/* The charts, once @comparison has been carried on to its end. */
NqSubject *nq_comparison_subject_new (const NqComparison *comparison);

/* A lesson as slides, with one more for the answer to each question; or just one of its screens. */
NqSubject *nq_lesson_subject_new (const NqLesson *lesson);
NqSubject *nq_screen_subject_new (const NqLesson *lesson, guint index, gboolean shows_answers);

/* NULL for any other kind. */
const NqLesson *nq_subject_get_lesson (const NqSubject *subject);

/* Puzzles and then their answers. The range's limit is the number of puzzles. */
typedef struct
{
  NqSubject subject;
  int size;
  guint32 seed;
  NqLevel level;
} NqWorksheetSubject;

/* A page of puzzles, from a seed chosen at random. */
NqSubject *nq_worksheet_subject_new (int size);

/* NULL for any other kind. */
NqWorksheetSubject *nq_subject_as_worksheet (NqSubject *subject);
