/* The lesson files that were last opened or saved, which the settings remember. */
#pragma once

#include <gio/gio.h>

/* Keeps a submenu of them in @section, while there are any. */
void nq_recent_lessons_list (GMenu *section);

void nq_recent_lessons_add (const char *path);
void nq_recent_lessons_remove (const char *path);
