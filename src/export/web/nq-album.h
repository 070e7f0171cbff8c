/* SVG pictures for a web page, which share one set of definitions: letters, the queen, the board.
 */
#pragma once

#include "draw/nq-canvas.h"

/* The width of every picture, in its own units. */
#define NQ_ALBUM_WIDTH 400

typedef struct _NqAlbum NqAlbum;

NqAlbum *nq_album_new (const NqLook *look);

/* Adds a picture, to be drawn on the canvas from its top left corner. With no @height, which is
 * otherwise at most the width, it only takes a place. */
NqCanvas *nq_album_add (NqAlbum *self, int height);

/* Frees it. Returns the definitions, and then each picture as an <svg> element, or "" for a place.
 * An id is global to a web page, so these all start with @prefix. */
GStrv nq_album_finish (NqAlbum *self, const char *prefix, GError **error);
