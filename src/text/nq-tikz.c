#include "text/nq-tikz.h"

#include "text/nq-queen-shape.h"

/* A board is never wider than this, so that it fits a page. */
#define MAX_BOARD_MM 120
#define MAX_SQUARE_MM 8

#define WRAP_COLUMN 50

static void
append_point (GString *text, const char *before, const double *point)
{
  char x[G_ASCII_DTOSTR_BUF_SIZE];
  char y[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (text, "%s(%s,%s)", before,
                          g_ascii_formatd (x, sizeof x, "%g", point[0] / NQ_QUEEN_GRID),
                          g_ascii_formatd (y, sizeof y, "%g", point[1] / NQ_QUEEN_GRID));
}

static void
append_path (GString *text, const char *command, const NqPathStep *step)
{
  gsize line_start = text->len;
  char radius[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (radius, sizeof radius, "%g", NQ_QUEEN_PEARL_RADIUS / NQ_QUEEN_GRID);
  g_string_append_printf (text, "      %s", command);
  for (; step->op != NQ_PATH_END; step++)
    {
      if (text->len - line_start > WRAP_COLUMN)
        {
          line_start = text->len;
          g_string_append (text, "\n       ");
        }

      if (step->op == NQ_PATH_CLOSE)
        g_string_append (text, " -- cycle");
      else if (step->op == NQ_PATH_CURVE)
        {
          append_point (text, " .. controls ", step->at);
          append_point (text, " and ", step->at + 2);
          append_point (text, " .. ", step->at + 4);
        }
      else
        append_point (text, step->op == NQ_PATH_LINE ? " -- " : " ", step->at);

      if (step->op == NQ_PATH_PEARL)
        g_string_append_printf (text, " circle[radius=%s]", radius);
    }
  g_string_append (text, ";\n");
}

static void
append_squares (GString *text, const char *macro, int size, const guint32 *masks)
{
  const char *separator = "";

  g_string_append_printf (text, "  \\def\\%s{", macro);
  for (int row = 0; row < size; row++)
    for (guint32 rest = masks[row]; rest != 0; rest &= rest - 1, separator = ",")
      g_string_append_printf (text, "%s%d/%d", separator, row, nq_first_column (rest));
  g_string_append (text, "} % row/column\n");
}

static void
append_opening (GString *text, int size)
{
  int whole_mm = MIN (MAX_SQUARE_MM, MAX_BOARD_MM / size);
  double mm = whole_mm > 0 ? whole_mm : (double) MAX_BOARD_MM / size;
  char square[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (square, sizeof square, "%.3g", mm);
  g_string_append_printf (text,
                          "\\begin{tikzpicture}[x=%smm, y=-%smm, line join=round, line cap=round,\n"
                          "    line width=0.%02dmm]\n"
                          "  \\def\\boardsize{%d}\n",
                          square, square, (int) (mm * NQ_QUEEN_EDGE_WIDTH), size);
}

static void
append_board (GString *text)
{
  g_string_append (
      text, "  \\foreach \\row in {1,...,\\boardsize} \\foreach \\column in {1,...,\\boardsize} {\n"
            "    \\ifodd\\numexpr\\row+\\column\\relax\n"
            "      \\fill[black!15] (\\column,\\row) rectangle +(-1,-1);\n"
            "    \\fi\n"
            "  }\n"
            "  \\draw (0,0) rectangle (\\boardsize,\\boardsize);\n");
}

static void
append_queens_and_close (GString *text)
{
  g_string_append (text, "  \\foreach \\row/\\column in \\queens {\n"
                         "    \\begin{scope}[shift={(\\column,\\row)}]\n");
  append_path (text, "\\filldraw", nq_queen_body);
  append_path (text, "\\filldraw", nq_queen_pearls);
  append_path (text, "\\draw[white]", nq_queen_engraving);
  g_string_append (text, "    \\end{scope}\n"
                         "  }\n"
                         "\\end{tikzpicture}");
}

void
nq_tikz_append (GString *text, const NqPosition *position)
{
  int size = position->size;

  append_opening (text, size);
  append_squares (text, "queens", size, position->queens);
  append_board (text);
  if (nq_count_squares (position->blocks, size) > 0)
    {
      append_squares (text, "blocks", size, position->blocks);
      g_string_append (text,
                       "  \\foreach \\row/\\column in \\blocks\n"
                       "    \\fill[black!60] (\\column,\\row) +(0.1,0.1) rectangle +(0.9,0.9);\n");
    }
  append_queens_and_close (text);
}

void
nq_tikz_append_long (GString *text, const NqLongBoard *board)
{
  append_opening (text, board->size);
  g_string_append (text, "  \\def\\queens{");
  for (int row = 0; row < board->size; row++)
    g_string_append_printf (text, "%s%d/%d", row > 0 ? "," : "", row, board->columns[row]);
  g_string_append (text, "} % row/column\n");
  append_board (text);
  append_queens_and_close (text);
}
