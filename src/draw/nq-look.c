#include "draw/nq-look.h"

const char *const nq_style_names[] = { "modern", "wood", "contrast", "print", NULL };

static const NqPalette palettes[] = {
  [NQ_STYLE_MODERN] = {
    .light_square = 0xeef2f7, .dark_square = 0xb0c3da, .frame = 0x8299b5,
    .queen = 0x232c3d, .queen_edge = 0x232c3d, .queen_detail = 0xeef2f7,
    .on_square = 0x232c3d, .accent = 0x1c64c8, .good = 0x187a48, .bad = 0xc01c28,
  },
  [NQ_STYLE_WOOD] = {
    .light_square = 0xefd8b2, .dark_square = 0xbd8d60, .frame = 0x6b4423,
    .queen = 0xfffaf0, .queen_edge = 0x33200f, .queen_detail = 0x33200f,
    .on_square = 0x33200f, .accent = 0x144f9c, .good = 0x11603a, .bad = 0xa51d2d,
  },
  [NQ_STYLE_CONTRAST] = {
    .light_square = 0xffffff, .dark_square = 0x8c8c8c, .frame = 0x000000,
    .queen = 0xffd60a, .queen_edge = 0x000000, .queen_detail = 0x000000,
    .on_square = 0x000000, .accent = 0x0026b3, .good = 0x004d1f, .bad = 0x9e0000,
  },
  [NQ_STYLE_PRINT] = {
    .light_square = 0xffffff, .dark_square = 0xd9d9d9, .frame = 0x000000,
    .queen = 0x000000, .queen_edge = 0x000000, .queen_detail = 0xffffff,
    .on_square = 0x000000, .accent = 0x000000, .good = 0x000000, .bad = 0x000000,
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
};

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
  return palette;
}
