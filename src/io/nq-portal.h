/* The document portal, through which a Flatpak gets its files. */
#pragma once

#include <glib.h>

/* Whether @path is a file that the portal granted by itself, without its folder. Any other name
 * beside it can be written without an error, and is thrown away. */
gboolean nq_portal_grants_alone (const char *path);

/* Where the user knows @path to be. The portal gives each grant a numbered folder of its own, and
 * only a newer one tells the real path; with an older one this is NULL. */
char *nq_portal_find_real_path (const char *path);
