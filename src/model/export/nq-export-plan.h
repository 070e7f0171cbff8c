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
  GSettings *settings;
  NqPreset preset;
  NqExportScope scope;

  /* What is never remembered, since it belongs to one figure. */
  NqLayout slide_layout;
  NqFileType slide_type;
  int pixels; /* of a slide or an animation; 0 for the usual */
  int across;
  gboolean one_queen;
  int queen_row;
  gboolean by_queen;
  gboolean unsolved; /* a web page has the pins and blocks to solve, in place of their solutions */
  NqAnswers answers;
  NqLanguage language;
  char *title;
  char *caption;
} NqExportPlan;

gboolean nq_export_plan_offers (const NqExportPlan *self, NqOffers option);

/* A lesson and a worksheet have just the web page and NQ_PRESET_IMAGE, which is their usual file.
 */
gboolean nq_export_plan_offers_preset (const NqExportPlan *self, NqPreset preset);

/* Whether the page has several boards selected, and whether several are exported. */
gboolean nq_export_plan_has_selection (const NqExportPlan *self);
gboolean nq_export_plan_has_many (const NqExportPlan *self);

/* Also chooses the scope and the answers that suit @preset. Returns the numbers to propose for a
 * range. */
NqRange nq_export_plan_choose (NqExportPlan *self, NqPreset preset);

NqExportKeys nq_export_plan_get_keys (const NqExportPlan *self);
NqExportOptions nq_export_plan_get_options (const NqExportPlan *self);
