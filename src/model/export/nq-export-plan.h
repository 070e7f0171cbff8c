/* Works out an export from a preset, the remembered options and what was chosen this time. */
#pragma once

#include "export/nq-subject.h"

typedef enum
{
  NQ_PRESET_IMAGE,
  NQ_PRESET_SLIDE,
  NQ_PRESET_HANDOUT,
  NQ_PRESET_ANIMATION,
  NQ_PRESET_WEB
} NqPreset;

typedef enum
{
  NQ_EXPORT_SCOPE_SHOWN, /* the board on show, or the selection */
  NQ_EXPORT_SCOPE_RANGE,
  NQ_EXPORT_SCOPE_ALL,
  NQ_EXPORT_SCOPE_TO_SOLUTION /* for steps */
} NqExportScope;

typedef enum
{
  NQ_ANSWERS_AT_END,
  NQ_ANSWERS_APART, /* in a file of their own */
  NQ_ANSWERS_NOWHERE
} NqAnswers;

/* How far a tree goes. Each value after these is one level more. */
enum
{
  NQ_EXTENT_PAGE,
  NQ_EXTENT_TO_SOLUTION
};

/* The keys that remember the options which differ from one kind of figure to another. */
typedef struct
{
  const char *layout;
  const char *style;
  const char *captions;
  const char *columns;
  const char *rows;
  const char *pixels;
  const char *millimeters;
} NqExportKeys;

typedef struct
{
  NqSubject *shown;
  int board_size; /* 0 until a picture is found, and if no row of it can be chosen */
  GSettings *stored;
  GSettings *settings; /* the same, with what is chosen but not yet remembered */
  NqPreset preset;
  NqExportScope scope;

  /* What is never remembered, since it belongs to one figure. */
  NqLayout slide_layout;
  NqFileType slide_type;
  int pixels; /* of a slide or an animation; 0 for the usual */
  int across;
  guint32 lines; /* a bit for the row whose queen alone has them */
  guint top;     /* how many queens of the node on show stand at the top of a tree */
  guint extent;
  gboolean by_queen;
  gboolean unsolved; /* a web page has the pins and blocks to solve, in place of their solutions */
  NqAnswers answers;
  char *first; /* of a range, as typed */
  char *last;
  char *title;
  char *caption;
} NqExportPlan;

gboolean nq_export_plan_offers (const NqExportPlan *self, NqOffers option);

/* It has a heading of its own, and is in black and white, to be drawn on. */
gboolean nq_export_plan_is_blank_tree (const NqExportPlan *self);

/* A worksheet and a web page have their own. */
gboolean nq_export_plan_takes_caption (const NqExportPlan *self);

/* Whether it makes images that stand still: no paper, animation or web page. */
gboolean nq_export_plan_is_still (const NqExportPlan *self);

/* Whether the page has several boards selected, and whether several are exported. */
gboolean nq_export_plan_has_selection (const NqExportPlan *self);
gboolean nq_export_plan_has_many (const NqExportPlan *self);

/* Also chooses the scope, the range and the answers that suit @preset. For a lesson or homework,
 * NQ_PRESET_IMAGE is the usual PDF. */
void nq_export_plan_choose (NqExportPlan *self, NqPreset preset);

NqExportKeys nq_export_plan_get_keys (const NqExportPlan *self);
NqExportOptions nq_export_plan_get_options (const NqExportPlan *self);
