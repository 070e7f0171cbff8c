/* What a user draws on a board: small values that name squares, never pixels. */
#pragma once

#include "core/nq-symmetry.h"

#define NQ_MAX_ANNOTATIONS 1024
#define NQ_MAX_LABEL 12 /* characters */

typedef enum
{
  NQ_ANNOTATION_ARROW,
  NQ_ANNOTATION_RING,
  NQ_ANNOTATION_CROSS,
  NQ_ANNOTATION_SHADE,
  NQ_ANNOTATION_LABEL,
} NqAnnotationKind;

typedef enum
{
  NQ_PEN_BLUE,
  NQ_PEN_RED,
  NQ_PEN_GREEN,
  NQ_PEN_YELLOW,
  NQ_N_PENS
} NqPenColor;

/* For scripts and files. */
extern const char *const nq_annotation_names[];
extern const char *const nq_pen_names[];

typedef struct
{
  NqAnnotationKind kind;
  NqPenColor pen; /* labels have one colour */
  NqSquare square;
  NqSquare to; /* of an arrow */
  char text[4 * NQ_MAX_LABEL + 1];
} NqAnnotation;

typedef struct
{
  int length;
  int n_fixed; /* how many come first as the program's own, which the pen leaves alone */
  NqAnnotation items[NQ_MAX_ANNOTATIONS];
} NqAnnotations;

/* Reads a square such as “2,3”, for a board of @size. */
gboolean nq_square_parse (NqSquare *square, const char *text, int size, GError **error);

/* Reads one such as “arrow 0,0 3,3 red”, for a board of @size. */
gboolean nq_annotation_parse (NqAnnotation *self, const char *text, int size, GError **error);
char *nq_annotation_format (const NqAnnotation *self);

gboolean nq_annotation_set_text (NqAnnotation *self, const char *text, GError **error);

/* It takes the place of one of its kind on the same squares. Fails when the board is full. */
gboolean nq_annotations_add (NqAnnotations *self, NqAnnotation annotation, GError **error);

/* The same, but drawing the very same thing again takes it away, and so does an empty label. */
gboolean nq_annotations_toggle (NqAnnotations *self, NqAnnotation annotation, GError **error);

/* The one of that @kind on @square, which is no arrow; or NULL. */
const NqAnnotation *nq_annotations_find (const NqAnnotations *self,
                                         NqAnnotationKind kind,
                                         NqSquare square);

void nq_annotations_turn (NqAnnotations *self, NqSymmetry symmetry, int size);

/* Adds an arrow to each of the @columns of @row that is attacked, from the nearest queen who
 * attacks it. Fails, and says so, if none is. */
gboolean nq_annotations_explain (NqAnnotations *self,
                                 const NqPosition *position,
                                 int row,
                                 guint32 columns,
                                 GError **error);

/* For a screen reader: a sentence for each, or "". The top left square is called @first. */
char *nq_annotations_describe (const NqAnnotations *self, NqSquare first);

/* The same for those that are on @square, or end there. */
char *nq_annotations_describe_square (const NqAnnotations *self, NqSquare square, NqSquare first);
