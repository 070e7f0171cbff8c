/* Reads exported files back with other people's readers: libpng, librsvg and Poppler. */
#pragma once

#include "core/nq-position.h"

#include <cairo.h>

typedef cairo_surface_t Picture;

/* The file, or a page of it, on white and @width pixels wide. */
Picture *picture_load (const char *path, int page, int width);

int picture_count_pages (const char *path);
char *picture_get_text (const char *path, int page);

/* The width of a PDF's first page, in points. */
double picture_get_page_width (const char *path);

/* Finds a black-and-white board by its frame in a cell of a grid, and checks every square. */
void picture_assert_queens (Picture *picture,
                            int columns,
                            int rows,
                            int cell,
                            const NqSolution *expected);

/* The share of pixels that clearly differ. */
double picture_compare (Picture *a, Picture *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, cairo_surface_destroy)
