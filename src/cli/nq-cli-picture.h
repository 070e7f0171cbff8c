/* The options that say how pictures look and are laid out. */
#pragma once

#include "export/nq-subject.h"

/* The options as they were typed. */
typedef struct
{
  char *output;
  char *style;
  char *coordinates;
  char *per_page;
  char *paper;
  char *pixels;
  char *millimeters;
  char *caption;
  char *title;
  char *across;
  char *delay;
  char *key;
  gboolean captions;
  gboolean no_captions;
  gboolean dark;
  gboolean attacks;
  gboolean transparent;
  gboolean sheet;
  gboolean strip;
  gboolean slide;
} NqCliPicture;

/* Adds -o and the options for pages; with @for_images, those for single images too. */
void nq_cli_picture_add_options (NqCliPicture *self, GOptionContext *context, gboolean for_images);

/* Sets @options to the subject's defaults, and changes what was typed. */
gboolean nq_cli_picture_apply (const NqCliPicture *self,
                               const NqSubject *subject,
                               NqExportOptions *options,
                               GError **error);

/* Finds the pictures and writes them, and their key if it has a file of its own. */
gboolean nq_cli_picture_save (const NqCliPicture *self,
                              const NqSubject *subject,
                              const NqExportOptions *options,
                              int threads,
                              GError **error);

void nq_cli_picture_clear (NqCliPicture *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqCliPicture, nq_cli_picture_clear)
