/* How a method is taught. Its NqMethod says how it searches, and this says all the rest. Shared
 * code asks these fields, and never which method it has. Each is a file in methods/, and those that
 * are alike share functions. */
#pragma once

#include "scene/nq-scene.h"

/* What is written on every square. */
typedef enum
{
  NQ_SUMS_NONE,
  NQ_SUMS_RISING,
  NQ_SUMS_FALLING
} NqSums;

/* How a step is to be shown. */
typedef struct
{
  NqSums sums;
  gboolean spoils_nothing; /* a class is to guess the next move */
} NqStepView;

/* What a search counts. */
typedef enum
{
  NQ_COST_TESTS,
  NQ_COST_READS,
  NQ_COST_CHECKS,
  NQ_COST_PLACEMENTS,
  NQ_COST_MOVES,
  NQ_N_COSTS
} NqCost;

typedef enum
{
  NQ_LANGUAGE_JAVA,
  NQ_LANGUAGE_PYTHON,
  NQ_LANGUAGE_C,
  NQ_LANGUAGE_CPP,
  NQ_N_LANGUAGES
} NqLanguage;

/* A number that a program of the method has, in the same place among its parameters. */
typedef struct
{
  const char *name; /* of its option; NULL past the last */
  const char *letter;
  const char *help; /* to be translated */
  double min, max, usual;
  gboolean is_whole;
} NqParameter;

typedef struct
{
  const NqMethod *method;
  const char *title; /* to be translated, as the group is */
  const char *group; /* its heading in the menu */
  NqLine color;      /* of its group in a chart */
  NqParameter parameters[NQ_MAX_PARAMETERS];

  /* What happens at a step and why, with its real numbers. */
  char *(*describe) (const NqStep *step);

  /* The same for Predict, if that would tell what comes next; otherwise NULL. */
  char *(*describe_for_guessing) (const NqStep *step);

  /* The step's picture starts as its board. These add the rest, in this order. */
  void (*fill_memory) (NqMemory *memory, const NqStep *step);
  void (*mark) (NqScene *scene, const NqStep *step, NqStepView view);

  /* An open call with its variables, or NULL for one that has yet to be made. */
  char *(*describe_call) (const NqStep *step, int depth);

  gboolean has_tree;   /* and so a call stack */
  gboolean picks_rows; /* so the nodes of one level may be in different rows */
  gboolean finds_all;
  gboolean is_foreign; /* a student's own: it has no memory or listing, and tells its own ends */
  gboolean is_random;  /* it takes a seed and a start, and can be run many times */

  /* For Predict, why the next queen goes in row %d. NULL if it cannot be predicted. */
  const char *row_rule;

  gboolean is_only_python; /* otherwise it has a listing in each language */

  guint totals; /* a bit for each NqCost that means something here */

  /* Where it has no tests: the values that it reads to judge a whole row at once. */
  int reads_for_row;

  gboolean has_slow_steps; /* each looks at many squares */
} NqTeaching;

/* With the usual parameters, and the first seed. */
NqProgram nq_teaching_make_program (const NqTeaching *self, int size);

/* Its place among the parameters, or −1. */
int nq_teaching_find_parameter (const NqTeaching *self, const char *name);

gboolean nq_parameter_allows (const NqParameter *self, double value);

guint64 nq_costs_get (const NqCosts *costs, NqCost cost);
