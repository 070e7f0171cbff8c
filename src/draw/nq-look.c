#include "draw/nq-look.h"

const char *const nq_style_names[] = { "modern", "wood", "contrast", "print", NULL };

static const NqPalette palettes[] = {
  [NQ_STYLE_MODERN] = {
    .light_square = 0xeef2f7, .dark_square = 0xb0c3da, .frame = 0x8299b5,
    .queen = 0x232c3d, .queen_edge = 0x232c3d, .queen_detail = 0xeef2f7,
    .on_square = 0x232c3d, .accent = 0x1c64c8, .good = 0x187a48, .bad = 0xc01c28,
    .fault = { 0xfbdedc, 0xf0b2ae }, .lit = { 0xfdf1b8, 0xf3d66b },
    .lines = { 0x7a36b1, 0xb84e00, 0x00727d },
  },
  [NQ_STYLE_WOOD] = {
    .light_square = 0xefd8b2, .dark_square = 0xbd8d60, .frame = 0x6b4423,
    .queen = 0x2a1a0c, .queen_edge = 0x2a1a0c, .queen_detail = 0xf6e7cc,
    .on_square = 0x33200f, .accent = 0x144f9c, .good = 0x11603a, .bad = 0xa51d2d,
    .fault = { 0xf29c94, 0xdb6e68 }, .lit = { 0xfff59e, 0xf0d83c },
    .lines = { 0x7a36b1, 0xb84e00, 0x00727d },
  },
  [NQ_STYLE_CONTRAST] = {
    .light_square = 0xffffff, .dark_square = 0x8c8c8c, .frame = 0x000000,
    .queen = 0xffd60a, .queen_edge = 0x000000, .queen_detail = 0x000000,
    .on_square = 0x000000, .accent = 0x0026b3, .good = 0x004d1f, .bad = 0x9e0000,
    .fault = { 0xffc2c2, 0xf07c7c }, .lit = { 0xfff59e, 0xe6cc2e },
    .lines = { 0x5c1a94, 0x943c00, 0x005660 },
  },
  [NQ_STYLE_PRINT] = {
    .light_square = 0xffffff, .dark_square = 0xd9d9d9, .frame = 0x000000,
    .queen = 0x000000, .queen_edge = 0x000000, .queen_detail = 0xffffff,
    .on_square = 0x000000, .accent = 0x000000, .good = 0x000000, .bad = 0x000000,
    .fault = { 0xffffff, 0xd9d9d9 }, .lit = { 0xb8b8b8, 0xa0a0a0 },
  },
};

static const NqPalette modern_dark = {
  .light_square = 0x55657e,
  .dark_square = 0x39455a,
  .frame = 0x6f809b,
  .queen = 0xf6f3ea,
  .queen_edge = 0x171c26,
  .queen_detail = 0x171c26,
  .on_square = 0xf6f3ea,
  .accent = 0x99c9ff,
  .good = 0x8ff0a4,
  .bad = 0xff9c94,
  .fault = { 0x8a4149, 0x6b2d36 },
  .lit = { 0x857224, 0x6b5a14 },
  .lines = { 0xdcb4ff, 0xffb066, 0x6fe0e0 },
};

static void
choose_pens (NqPalette *palette, const NqLook *look)
{
  typedef NqColor Pens[NQ_N_PENS];
  static const Pens on_light[] = { { 0x1a5fd0, 0xd11f2b, 0x12803f, 0xf7c600 },
                                   { 0xffffff, 0xffffff, 0xffffff, 0x3d3000 },
                                   { 0x8fbfff, 0xffa9a3, 0x94e0a6, 0xffe566 } };
  static const Pens on_dark[] = { { 0x7ab8ff, 0xff8078, 0x62dd8a, 0xffdc4a },
                                  { 0x171c26, 0x171c26, 0x171c26, 0x171c26 },
                                  { 0x2160b8, 0xa3343a, 0x1f7443, 0x8a7410 } };
  static const Pens in_grey[] = { { 0x000000, 0x555555, 0xaaaaaa, 0xffffff },
                                  { 0xffffff, 0x000000, 0x000000, 0x000000 },
                                  { 0x8c8c8c, 0xa6a6a6, 0xc0c0c0, 0xf0f0f0 } };
  const Pens *pens = look->style == NQ_STYLE_PRINT                  ? in_grey
                     : look->dark && look->style == NQ_STYLE_MODERN ? on_dark
                                                                    : on_light;

  memcpy (palette->pens, pens[0], sizeof (Pens));
  memcpy (palette->pen_edges, pens[1], sizeof (Pens));
  memcpy (palette->shades, pens[2], sizeof (Pens));
}

NqPalette
nq_look_get_palette (const NqLook *look)
{
  NqPalette palette =
      look->dark && look->style == NQ_STYLE_MODERN ? modern_dark : palettes[look->style];
  gboolean stark = look->style == NQ_STYLE_CONTRAST || look->style == NQ_STYLE_PRINT;

  if (look->dark)
    {
      palette.paper = stark ? 0x000000 : 0x242424;
      palette.ink = stark ? 0xffffff : 0xc8ccd4;
      palette.highlight = look->style == NQ_STYLE_PRINT ? 0xffffff : modern_dark.accent;
      palette.frame = stark ? 0xffffff : palette.frame;
    }
  else
    {
      palette.paper = 0xffffff;
      palette.ink = stark ? 0x000000 : 0x4a5260;
      palette.highlight = palette.accent;
    }

  choose_pens (&palette, look);
  palette.strong_ink = look->dark ? 0xffffff : 0x1d2430;
  palette.good_ink = look->dark ? modern_dark.good : palette.good;
  palette.bad_ink = look->dark ? modern_dark.bad : palette.bad;
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    palette.line_inks[line] = look->dark ? modern_dark.lines[line] : palette.lines[line];
  if (look->style == NQ_STYLE_PRINT)
    palette.strong_ink = palette.good_ink = palette.bad_ink = palette.line_inks[0] =
        palette.line_inks[1] = palette.line_inks[2] = palette.ink;
  return palette;
}
