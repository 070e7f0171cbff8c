/* The export dialog's lists whose entries depend on what is exported. Each has three functions: its
 * entries' names, a line each; the place of the one in force; and choosing another. */
#pragma once

#include "model/export/nq-export-plan.h"

#define NQ_EXPORT_LISTS(X)                                                                         \
  X (format)      /* the preset, and an image's file type */                                       \
  X (scope)       /* which of the boards or steps */                                               \
  X (top)         /* of a tree: any node on the way to the one on show */                          \
  X (extent)      /* of a tree */                                                                  \
  X (layout)      /* of several pictures in images */                                              \
  X (grid)        /* of several pictures on paper */                                               \
  X (coordinates) /* as far as the subject's words allow */                                        \
  X (lines)       /* of attack */                                                                  \
  X (background)

#define NQ_DECLARE_EXPORT_LIST(id)                                                                 \
  char *nq_export_list_##id##_names (const NqExportPlan *plan);                                    \
  guint nq_export_get_##id (const NqExportPlan *plan);                                             \
  void nq_export_set_##id (NqExportPlan *plan, guint place);

NQ_EXPORT_LISTS (NQ_DECLARE_EXPORT_LIST)

guint nq_export_count_formats (const NqExportPlan *plan);
