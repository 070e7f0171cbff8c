/* What saving must know of the document portal, through which a Flatpak gets its files. */
#pragma once

#include <glib.h>

/* Whether @path is a file that the portal granted by itself, without its folder. Any other name
 * beside it can be written without an error, and is thrown away. */
gboolean nq_portal_grants_alone (const char *path);
