/* The style and colours of boards, on the screen and in files alike. */
#pragma once

#include "scene/nq-annotation.h"
#include "text/nq-coordinates.h"
#include "trace/nq-step.h"

typedef enum
{
  NQ_STYLE_MODERN,
  NQ_STYLE_WOOD,
  NQ_STYLE_CONTRAST,
  NQ_STYLE_PRINT
} NqStyle;

extern const char *const nq_style_names[];

typedef struct
{
  NqStyle style;
  gboolean dark; /* for a dark background */
  NqCoordinates coordinates;
} NqLook;

/* 0xRRGGBB */
typedef guint32 NqColor;

typedef struct
{
  NqColor paper;     /* behind the board */
  NqColor ink;       /* text on the paper */
  NqColor highlight; /* the same, where it matters now */
  NqColor light_square;
  NqColor dark_square;
  NqColor frame;
  NqColor queen;
  NqColor queen_edge;
  NqColor queen_detail;
  NqColor on_square; /* text and signs on the squares */
  NqColor accent;
  NqColor good;
  NqColor bad;

  /* These replace the light and the dark square's colour, since a tint would mix into mud. */
  NqColor fault[2];
  NqColor lit[2];

  /* An annotation is filled with its pen's colour inside an edge, and a shade is paler. In black
   * and white the pens are four greys. */
  NqColor pens[NQ_N_PENS];
  NqColor pen_edges[NQ_N_PENS];
  NqColor shades[NQ_N_PENS];

  /* A column and each kind of diagonal have a colour of their own, wherever they show. */
  NqColor lines[NQ_N_LINES];
  NqColor line_inks[NQ_N_LINES]; /* the same, on the paper */
  NqColor strong_ink;
  NqColor good_ink;
  NqColor bad_ink;
} NqPalette;

NqPalette nq_look_get_palette (const NqLook *look);
