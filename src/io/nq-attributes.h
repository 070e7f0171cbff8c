/* All that a file has besides its name, its bytes and its times. */
#pragma once

#include <glib.h>

/* Gives the new, empty file @fd the owner, group, permissions, access list, extended attributes and
 * chattr flags of the file at @path, and no others. Returns FALSE if one cannot be given. */
gboolean nq_attributes_copy (const char *path, int fd);
