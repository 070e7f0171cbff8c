#include "config.h"

#include "cli/nq-cli-picture.h"

#include "cli/nq-cli-arguments.h"
#include "cli/nq-cli-job.h"
#include "text/nq-choice.h"

#include <glib/gi18n.h>

void
nq_cli_picture_add_options (NqCliPicture *self, GOptionContext *context, gboolean for_images)
{
  const GOptionEntry common[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output,
      N_ ("The file to write; its ending gives the type, and .html a web page"), "FILE" },
    { "style", 0, 0, G_OPTION_ARG_STRING, &self->style, N_ ("modern, wood, contrast or print"),
      "S" },
    { "coordinates", 0, 0, G_OPTION_ARG_STRING, &self->coordinates,
      N_ ("zero (default), one, algebraic or none"), "C" },
    { "per-page", 0, 0, G_OPTION_ARG_STRING, &self->per_page,
      N_ ("Boards across and down each page of a PDF, as in 3x4"), "CxR" },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &self->paper, N_ ("a4 or letter (default: the locale’s)"),
      "P" },
    { "title", 0, 0, G_OPTION_ARG_STRING, &self->title, N_ ("Write TEXT over each image or page"),
      "TEXT" },
    { "key", 0, 0, G_OPTION_ARG_FILENAME, &self->key, N_ ("Put the answers in a file of their own"),
      "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry images[] = {
    { "pixels", 0, 0, G_OPTION_ARG_STRING, &self->pixels,
      N_ ("The image’s width in pixels (default: 800, or 1920 for a sheet)"), "P" },
    { "mm", 0, 0, G_OPTION_ARG_STRING, &self->millimeters, N_ ("The image’s width in millimetres"),
      "W" },
    { "sheet", 0, 0, G_OPTION_ARG_NONE, &self->sheet,
      N_ ("Put all the boards in one image, to suit a slide") },
    { "strip", 0, 0, G_OPTION_ARG_NONE, &self->strip,
      N_ ("Put all the boards in one image, in a row") },
    { "across", 0, 0, G_OPTION_ARG_STRING, &self->across,
      N_ ("Make a sheet with C boards in a row"), "C" },
    { "slide", 0, 0, G_OPTION_ARG_NONE, &self->slide, N_ ("Lay the picture out for a 16:9 slide") },
    { "delay", 0, 0, G_OPTION_ARG_STRING, &self->delay,
      N_ ("The time of a GIF’s frame or a web page’s step, in milliseconds (default: 700)"), "MS" },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &self->dark, N_ ("Use colours for a dark background") },
    { "transparent", 0, 0, G_OPTION_ARG_NONE, &self->transparent,
      N_ ("Leave the background transparent") },
    { "attacks", 0, 0, G_OPTION_ARG_NONE, &self->attacks, N_ ("Draw the queens’ lines of attack") },
    { "captions", 0, 0, G_OPTION_ARG_NONE, &self->captions,
      N_ ("Name each board under it (default where boards share a page)") },
    { "no-captions", 0, 0, G_OPTION_ARG_NONE, &self->no_captions,
      N_ ("Write nothing under the boards") },
    { "caption", 0, 0, G_OPTION_ARG_STRING, &self->caption,
      N_ ("Write TEXT under each board; {number} becomes its number"), "TEXT" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);
  if (for_images)
    g_option_context_add_main_entries (context, images, GETTEXT_PACKAGE);
}

static gboolean
is_web_page (const char *path)
{
  NqExportOptions options = nq_export_options_new ();

  return nq_export_options_take_type (&options, path, NULL) && options.type == NQ_FILE_HTML;
}

static gboolean
check_web_page (const NqCliPicture *self, const NqSubject *subject, GError **error)
{
  gboolean has_paper = self->key != NULL && !is_web_page (self->key);
  const char *layout = _ ("it fits the reader’s screen");
  const char *colors = _ ("it follows the reader’s light or dark");
  const struct
  {
    gboolean is_given;
    const char *option;
    const char *reason;
  } idle[] = {
    { self->pixels != NULL, "--pixels", layout },
    { self->millimeters != NULL, "--mm", layout },
    { self->per_page != NULL && !has_paper, "--per-page", layout },
    { self->paper != NULL && !has_paper, "--paper", layout },
    { self->sheet, "--sheet", layout },
    { self->strip, "--strip", layout },
    { self->across != NULL, "--across", layout },
    { self->slide, "--slide", layout },
    { self->dark, "--dark", colors },
    { self->transparent, "--transparent", colors },
    { self->no_captions, "--no-captions", _ ("it always has its captions") },
    { self->caption != NULL && subject->kind->web_form == NQ_WEB_LESSON, "--caption",
      _ ("a lesson has its own words") },
    { self->delay != NULL && subject->kind->web_form != NQ_WEB_STEPS, "--delay",
      _ ("only steps are played") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (idle); i++)
    if (idle[i].is_given)
      /* Translators: an option, and a reason such as “it fits the reader’s screen”. */
      return nq_refuse (error, _ ("This web page takes no %s: %s"), idle[i].option, idle[i].reason);
  return TRUE;
}

/* A worksheet is black and white only for the photocopier. */
static NqStyle
get_usual_style (const NqSubject *subject, const NqExportOptions *options)
{
  return options->type == NQ_FILE_HTML
             ? NQ_STYLE_MODERN
             : nq_subject_get_defaults (subject, options->layout).look.style;
}

static gboolean
apply_layout (const NqCliPicture *self,
              const NqSubject *subject,
              NqExportOptions *options,
              GError **error)
{
  gboolean on_paper = self->per_page != NULL || self->paper != NULL;
  NqLayout layout = on_paper ? NQ_LAYOUT_PAGES : NQ_LAYOUT_SEPARATE;
  gboolean sheet = self->sheet || self->across != NULL;
  int paper;

  if (sheet || self->strip)
    layout = sheet ? NQ_LAYOUT_SHEET : NQ_LAYOUT_STRIP;
  *options = nq_subject_get_defaults (subject, layout);
  paper = options->paper;

  if (!nq_cli_check_exclusive (sheet + self->strip + on_paper,
                               self->across != NULL ? "--across, --strip, --per-page"
                                                    : "--sheet, --strip, --per-page",
                               error) ||
      !nq_cli_check_exclusive (self->slide + on_paper, "--slide, --per-page", error) ||
      !nq_cli_check_exclusive ((self->pixels != NULL) + (self->millimeters != NULL),
                               "--pixels, --mm", error) ||
      !nq_cli_parse_choice (self->paper, "--paper", nq_paper_names, &paper, error))
    return FALSE;

  if (self->per_page != NULL &&
      (!nq_cli_split_pair (self->per_page, "[xX×]", &options->columns, &options->rows) ||
       MIN (options->columns, options->rows) < 1 ||
       MAX (options->columns, options->rows) > NQ_MAX_PER_PAGE))
    return nq_refuse (error,
                      _ ("--per-page must be like 3x4, with both numbers from 1 to %d, not “%s”"),
                      NQ_MAX_PER_PAGE, self->per_page);

  options->paper = paper;
  return TRUE;
}

static gboolean
apply_figure (const NqCliPicture *self,
              const NqSubject *subject,
              NqExportOptions *options,
              GError **error)
{
  gboolean is_web = options->type == NQ_FILE_HTML;
  guint64 across = 0;
  guint64 delay = options->delay;

  if (!nq_cli_check_needs (self->delay != NULL, options->type == NQ_FILE_GIF || is_web, "--delay",
                           "-o FILE.gif", error) ||
      !nq_cli_check_needs (self->key != NULL, subject->kind->offers & NQ_OFFERS_KEY, "--key",
                           "--blank", error) ||
      !nq_cli_parse_number (self->across, "--across", 1, NQ_MAX_ACROSS, &across, error) ||
      !nq_cli_parse_number (self->delay, "--delay", 0, NQ_MAX_DELAY, &delay, error) ||
      (self->title != NULL && !nq_export_options_set_title (options, self->title, error)))
    return FALSE;
  options->across = (int) across;
  options->delay = (int) delay;
  options->key = self->key != NULL || is_web ? NQ_KEY_LEFT_OUT : NQ_KEY_AT_END;
  nq_export_options_adapt (options, self->slide, options->type == NQ_FILE_GIF);
  return TRUE;
}

gboolean
nq_cli_picture_apply (const NqCliPicture *self,
                      const NqSubject *subject,
                      NqExportOptions *options,
                      GError **error)
{
  int style;
  int coordinates;
  guint64 width;

  if (self->output == NULL)
    return nq_refuse (error, _ ("Name the file to write with -o FILE"));
  if ((is_web_page (self->output) && !check_web_page (self, subject, error)) ||
      !apply_layout (self, subject, options, error) ||
      !nq_export_options_take_type (options, self->output, error) ||
      !apply_figure (self, subject, options, error))
    return FALSE;

  style = get_usual_style (subject, options);
  coordinates = options->look.coordinates;
  width = options->width;
  if (!nq_cli_parse_number (self->pixels, "--pixels", NQ_MIN_PIXELS, NQ_MAX_PIXELS, &width,
                            error) ||
      !nq_cli_parse_number (self->millimeters, "--mm", NQ_MIN_MILLIMETERS, NQ_MAX_MILLIMETERS,
                            &width, error) ||
      !nq_cli_parse_choice (self->style, "--style", nq_style_names, &style, error) ||
      !nq_cli_parse_choice (self->coordinates, "--coordinates", nq_coordinates_names, &coordinates,
                            error) ||
      (self->caption != NULL && !nq_export_options_set_caption (options, self->caption, error)))
    return FALSE;

  options->width = (int) width;
  options->unit = self->millimeters != NULL ? NQ_UNIT_MILLIMETERS : NQ_UNIT_PIXELS;
  options->look = (NqLook){ style, self->dark, nq_subject_fit_coordinates (subject, coordinates) };
  options->transparent = self->transparent;
  options->attacks = self->attacks;
  options->captions =
      !self->no_captions && (options->captions || self->captions || self->caption != NULL);
  return TRUE;
}

static gboolean
check_key_path (const NqCliPicture *self, NqExportOptions *options, GError **error)
{
  g_autofree char *output = g_canonicalize_filename (self->output, NULL);
  g_autofree char *key = g_canonicalize_filename (self->key, NULL);

  if (!g_str_equal (output, key))
    return nq_export_options_take_type (options, self->key, error);
  return nq_refuse (error, _ ("--key must name another file than -o"));
}

gboolean
nq_cli_picture_save (const NqCliPicture *self,
                     const NqSubject *subject,
                     const NqExportOptions *options,
                     int threads,
                     GError **error)
{
  g_auto (NqCliJob) job = { 0 };
  g_autoptr (NqDocument) document = NULL;
  g_autoptr (NqDocument) key = NULL;
  g_autofree char *shortfall = NULL;
  NqExportOptions of_key = *options;

  of_key.key = NQ_KEY_ALONE;
  if (self->key != NULL && !check_key_path (self, &of_key, error))
    return FALSE;
  if (self->style == NULL)
    of_key.look.style = get_usual_style (subject, &of_key);
  nq_cli_job_start (&job, threads, FALSE);
  document = nq_document_new (subject, options, &job.job, error);
  if (document == NULL)
    return FALSE;
  if (self->key != NULL && (key = nq_document_new (subject, &of_key, &job.job, error)) == NULL)
    return FALSE;
  if (!nq_cli_job_export (&job,
                          (NqExportTarget[]){ { document, self->output }, { key, self->key } },
                          key != NULL ? 2 : 1, error))
    return FALSE;

  shortfall = nq_subject_describe_shortfall (document->subject);
  if (shortfall != NULL)
    nq_cli_complain (shortfall);
  if (self->coordinates != NULL &&
      nq_choice_find (nq_coordinates_names, self->coordinates) != (int) options->look.coordinates)
    nq_cli_complain (_ (
        "A search counts rows and columns from 0, so its labels do too. Only --coordinates none changes them."));
  return TRUE;
}

void
nq_cli_picture_clear (NqCliPicture *self)
{
  char *strings[] = { self->output, self->style,  self->coordinates, self->per_page,
                      self->paper,  self->pixels, self->millimeters, self->caption,
                      self->title,  self->across, self->delay,       self->key };

  for (gsize i = 0; i < G_N_ELEMENTS (strings); i++)
    g_free (strings[i]);
}
