/* Every choice that the export dialog and `nqueens-cli export` offer. */
#pragma once

#include "draw/nq-look.h"
#include "teach/nq-listing.h"
#include "teach/nq-step-scene.h"

#include <gio/gio.h>

#define NQ_MIN_PIXELS 16
#define NQ_MAX_PIXELS 16384
#define NQ_SHEET_PIXELS 1920 /* the default for many pictures in one image */
#define NQ_MIN_MILLIMETERS 5
#define NQ_MAX_MILLIMETERS 1200
#define NQ_MAX_PAGES 10000
#define NQ_MAX_WEB_PAGES 2000
#define NQ_MAX_PER_PAGE 20 /* across, and down */
#define NQ_MAX_CAPTION 200 /* characters; and of a title */
#define NQ_MAX_ACROSS 100
#define NQ_SLIDE_ASPECT (9.0 / 16)
#define NQ_MAX_GIF_PIXELS 4096
#define NQ_SLIDE_GIF_PIXELS 1280 /* the default for an animated slide */

/* In milliseconds. A GIF counts in tens of them. */
#define NQ_MIN_DELAY 20
#define NQ_MAX_DELAY 60000

/* A PNG whose width is given in millimetres has this resolution. */
#define NQ_PRINT_DPI 300

typedef enum
{
  NQ_FILE_PNG,
  NQ_FILE_SVG,
  NQ_FILE_PDF,
  NQ_FILE_GIF, /* animated: each page is a frame */
  NQ_FILE_HTML /* a web page that turns them, one picture at a time */
} NqFileType;

typedef enum
{
  NQ_UNIT_PIXELS,
  NQ_UNIT_MILLIMETERS
} NqUnit;

typedef enum
{
  NQ_LAYOUT_SEPARATE, /* each picture cropped: a file each, or in a PDF a page each */
  NQ_LAYOUT_SHEET,    /* all in one image, in a grid that suits a slide */
  NQ_LAYOUT_STRIP,    /* all in one image, in a row */
  NQ_LAYOUT_PAGES,    /* a PDF on paper, with a grid on each page */
} NqLayout;

typedef enum
{
  NQ_PAPER_A4,
  NQ_PAPER_LETTER
} NqPaper;

/* Which half of a worksheet, or of homework, is wanted. */
typedef enum
{
  NQ_KEY_AT_END,
  NQ_KEY_LEFT_OUT,
  NQ_KEY_ALONE
} NqKeyPlace;

extern const char *const nq_file_type_names[]; /* also their endings */
extern const char *const nq_unit_names[];
extern const char *const nq_layout_names[];
extern const char *const nq_paper_names[];

typedef struct
{
  NqFileType type;
  NqLayout layout;
  NqLook look;
  gboolean transparent;
  gboolean attacks;
  guint32 lines; /* a mask of the rows whose queens' lines are drawn, whatever @attacks says */

  gboolean slide; /* each image or page is 16:9; not on paper */
  int across;     /* on a sheet; 0 to suit a slide */
  int delay;      /* of a GIF's frame, or of a step that a web page plays */
  NqKeyPlace key;

  /* For steps. */
  NqPanes panes;
  NqLanguage language;
  gboolean by_queen; /* leaves the tests out of the range */

  /* Of the whole image; on paper, unused. */
  int width;
  NqUnit unit;

  /* On paper. */
  NqPaper paper;
  int columns;
  int rows;

  gboolean captions;
  /* If not empty, stands for the usual caption; "{number}" in it becomes the picture's. */
  char caption[4 * NQ_MAX_CAPTION + 1];
  char title[4 * NQ_MAX_CAPTION + 1]; /* over each image or page */
} NqExportOptions;

/* One light PNG of 800 pixels; for pages, the locale's paper. */
NqExportOptions nq_export_options_new (void);

/* Makes @options, which are still the defaults, those of a slide or of a GIF, or of both. */
void nq_export_options_adapt (NqExportOptions *options, gboolean slide, gboolean animated);

/* Sets the type from the ending of @path, and checks that it suits the layout. */
gboolean nq_export_options_take_type (NqExportOptions *self, const char *path, GError **error);

gboolean nq_export_options_set_caption (NqExportOptions *self, const char *text, GError **error);
gboolean nq_export_options_set_title (NqExportOptions *self, const char *text, GError **error);
