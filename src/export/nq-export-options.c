#include "config.h"

#include "export/nq-export-options.h"

#include "core/nq-refuse.h"
#include "text/nq-choice.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#define LETTER_WIDTH_MM 216

const char *const nq_file_type_names[] = { "png", "svg", "pdf", "gif", "html", NULL };
const char *const nq_unit_names[] = { "pixels", "millimeters", NULL };
const char *const nq_layout_names[] = { "separate", "sheet", "strip", "pages", NULL };
const char *const nq_paper_names[] = { "a4", "letter", NULL };

static NqPaper
get_locale_paper (void)
{
#ifdef __GLIBC__
  /* glibc returns this item's number in place of a string. */
  union
  {
    char *string;
    guint word;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.word == LETTER_WIDTH_MM)
    return NQ_PAPER_LETTER;
#endif
  return NQ_PAPER_A4;
}

NqExportOptions
nq_export_options_new (void)
{
  return (NqExportOptions){ .look.coordinates = NQ_COORDINATES_FROM_0,
                            .width = 800,
                            .paper = get_locale_paper (),
                            .columns = 3,
                            .rows = 4,
                            .delay = 700,
                            .panes = NQ_PANE_BOARD | NQ_PANE_MEMORY };
}

void
nq_export_options_adapt (NqExportOptions *options, gboolean slide, gboolean animated)
{
  options->slide = slide;
  if (slide)
    options->width = animated ? NQ_SLIDE_GIF_PIXELS : NQ_SHEET_PIXELS;
  if (animated)
    {
      options->type = NQ_FILE_GIF;
      options->captions = TRUE;
    }
}

gboolean
nq_export_options_take_type (NqExportOptions *self, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  const char *dot = strrchr (path, '.');
  int type = dot != NULL ? nq_choice_find (nq_file_type_names, dot + 1) : -1;

  if (type < 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                 _ ("“%s” must end in .png, .svg, .pdf, .gif or .html"), name);
  else if (self->layout == NQ_LAYOUT_PAGES && type != NQ_FILE_PDF && type != NQ_FILE_HTML)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                 _ ("Only a PDF has pages, so “%s” must end in .pdf"), name);
  else
    {
      self->type = type;
      return TRUE;
    }
  return FALSE;
}

static gboolean
set_text (char *field, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (g_utf8_strlen (valid, -1) > NQ_MAX_CAPTION)
    return FALSE;

  /* XML, and so SVG, has no place for control characters. */
  for (char *next = valid; *next != '\0'; next++)
    if (g_ascii_iscntrl (*next) && *next != '\n')
      *next = ' ';
  g_strlcpy (field, valid, 4 * NQ_MAX_CAPTION + 1);
  return TRUE;
}

gboolean
nq_export_options_set_caption (NqExportOptions *self, const char *text, GError **error)
{
  return set_text (self->caption, text) ||
         nq_refuse (error, _ ("A caption may have %d characters at most"), NQ_MAX_CAPTION);
}

gboolean
nq_export_options_set_title (NqExportOptions *self, const char *text, GError **error)
{
  return set_text (self->title, text) ||
         nq_refuse (error, _ ("A title may have %d characters at most"), NQ_MAX_CAPTION);
}
