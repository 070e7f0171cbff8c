/* Asks the user for files, saves short texts, and hands files to other applications. A toast over
 * @widget tells of any failure. */
#pragma once

#include <gtk/gtk.h>

/* Each is called with the user's choice. It is not called on Cancel, nor once @widget is gone.
 * @files are GFile. */
typedef void (*NqPathFunc) (gpointer widget, const char *path);
typedef void (*NqFilesFunc) (gpointer widget, const GSList *files);

/* Each asks where to save, starting in the folder that was last saved in. The dialog itself asks
 * before one file is replaced. */
void nq_files_choose_save_path (gpointer widget,
                                const char *title,
                                const char *name,
                                NqPathFunc func);
void nq_files_choose_save_folder (gpointer widget, const char *title, NqPathFunc func);

void nq_files_choose_open_path (gpointer widget, const char *title, NqPathFunc func);
void nq_files_choose_several (gpointer widget,
                              const char *title,
                              gboolean are_folders,
                              NqFilesFunc func);

/* Takes @text, writes it in the window's job bar, and says how that went. */
void nq_files_save_text (gpointer widget, char *text, const char *path);

void nq_files_open (gpointer widget, const char *path);
void nq_files_show_in_folder (gpointer widget, const char *path);
