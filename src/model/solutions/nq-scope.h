/* Which solutions are listed: those that fit some chosen squares and pass a filter. */
#pragma once

#include "core/nq-pieces.h"
#include "scene/nq-scene.h"
#include "text/nq-coordinates.h"

typedef enum
{
  NQ_FILTER_ALL,
  NQ_FILTER_FUNDAMENTAL,
  NQ_FILTER_SYMMETRIC,
  NQ_N_FILTERS
} NqFilter;

/* As the settings store them. */
extern const char *const nq_filter_names[];

typedef struct
{
  NqPosition puzzle; /* its queens are required, and its blocks are kept free */
  NqFilter filter;
} NqScope;

/* What is asked of a square. */
typedef enum
{
  NQ_SQUARE_OPEN,
  NQ_SQUARE_PINNED,
  NQ_SQUARE_BLOCKED,
} NqSquareRule;

NqQuery nq_scope_get_query (const NqScope *scope);

/* Whether any square is chosen. */
gboolean nq_scope_has_puzzle (const NqScope *scope);

NqSquareRule nq_scope_get_rule (const NqScope *scope, NqSquare square);
void nq_scope_set_rule (NqScope *scope, NqSquare square, NqSquareRule rule);

/* Whether no two of its queens attack each other, and they leave every row a square. */
gboolean nq_scope_is_plausible (const NqScope *scope);

/* The listed solution that stands for @board, which may be any columns at all: itself, or under
 * Fundamental the first of its images. It has no rows if there is none. */
NqSolution nq_scope_find_stand_in (const NqScope *scope, const NqSolution *board);

/* Says that no solution is left once @square is pinned or blocked, as in @scope. */
char *nq_scope_describe_dead_end (const NqScope *scope, NqSquare square, NqCoordinates coordinates);

/* For a scope that has no solution: says so, and says why. */
char *nq_scope_write_empty_title (const NqScope *scope);
char *nq_scope_write_empty_reason (const NqScope *scope);

/* Fills @scene with a board that shows why, and returns what a screen reader says for it. */
char *nq_scope_show_why_empty (const NqScope *scope, NqScene *scene);
