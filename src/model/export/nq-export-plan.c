#include "model/export/nq-export-plan.h"

#include "export/nq-subjects.h"
#include "text/nq-choice.h"
#include "text/nq-number.h"

/* How many pictures a range starts with. The longer is ten pages, and holds all of n = 8. */
#define SHORT_RANGE 8
#define LONG_RANGE 120

gboolean
nq_export_plan_offers (const NqExportPlan *self, NqOffers option)
{
  return (self->shown->kind->offers & option) == option;
}

gboolean
nq_export_plan_is_blank_tree (const NqExportPlan *self)
{
  return nq_export_plan_offers (self, NQ_OFFERS_KEY) &&
         nq_subject_get_tree_part (self->shown) != NULL;
}

gboolean
nq_export_plan_takes_caption (const NqExportPlan *self)
{
  return nq_export_plan_offers (self, NQ_OFFERS_CAPTIONS) &&
         !nq_export_plan_offers (self, NQ_OFFERS_KEY) && self->preset != NQ_PRESET_WEB;
}

static gboolean
is_steps (const NqExportPlan *self)
{
  return nq_export_plan_offers (self, NQ_OFFERS_PANES);
}

gboolean
nq_export_plan_has_selection (const NqExportPlan *self)
{
  return self->shown->chosen != NULL && self->shown->range.limit > 1;
}

gboolean
nq_export_plan_has_many (const NqExportPlan *self)
{
  return self->scope != NQ_EXPORT_SCOPE_SHOWN || nq_export_plan_has_selection (self) ||
         nq_subject_as_worksheet (self->shown) != NULL;
}

void
nq_export_plan_choose (NqExportPlan *self, NqPreset preset)
{
  guint64 number = MAX (self->shown->range.first, 1);
  guint64 length = preset == NQ_PRESET_WEB ? NQ_MAX_WEB_PAGES : LONG_RANGE;
  NqRange range = { number, SHORT_RANGE };

  /* Paper's last sheet can be kept back, but a web page is handed out whole. */
  if (preset == NQ_PRESET_WEB && self->answers == NQ_ANSWERS_AT_END)
    self->answers = NQ_ANSWERS_NOWHERE;
  else if (self->preset == NQ_PRESET_WEB && self->answers == NQ_ANSWERS_NOWHERE)
    self->answers = NQ_ANSWERS_AT_END;

  self->preset = preset;
  self->unsolved = FALSE;
  self->scope = NQ_EXPORT_SCOPE_SHOWN;
  self->pixels = 0;
  self->slide_layout = is_steps (self) ? NQ_LAYOUT_SEPARATE : NQ_LAYOUT_SHEET;
  self->slide_type = is_steps (self) ? NQ_FILE_PDF : NQ_FILE_PNG;

  if (is_steps (self) && preset != NQ_PRESET_IMAGE)
    self->scope = NQ_EXPORT_SCOPE_TO_SOLUTION;
  else if (self->shown->kind->series != NULL && preset >= NQ_PRESET_HANDOUT &&
           !nq_export_plan_has_selection (self))
    {
      self->scope = NQ_EXPORT_SCOPE_RANGE;
      range = (NqRange){ number <= length ? 1 : number, length };
    }

  g_free (self->first);
  g_free (self->last);
  self->first = g_strdup (nq_number (range.first).text);
  self->last = g_strdup (nq_number (range.first + range.limit - 1).text);
}

static int
get_choice (const NqExportPlan *self, const char *key, const char *const *names, int fallback)
{
  g_autofree char *name = g_settings_get_string (self->settings, key);
  int choice = nq_choice_find (names, name);

  return choice >= 0 ? choice : fallback;
}

static const char *
get_layout_key (const NqExportPlan *self)
{
  return is_steps (self) ? "steps-layout" : "layout";
}

static NqLayout
get_layout (const NqExportPlan *self)
{
  NqLayout layout;

  if (self->preset == NQ_PRESET_HANDOUT)
    return NQ_LAYOUT_PAGES;
  if (!nq_export_plan_offers (self, NQ_OFFERS_FILE_TYPE))
    return self->shown->kind->fixed_layout;
  if (self->preset >= NQ_PRESET_ANIMATION || !nq_export_plan_has_many (self))
    return NQ_LAYOUT_SEPARATE;
  if (self->preset == NQ_PRESET_SLIDE)
    return self->slide_layout;

  layout = get_choice (self, get_layout_key (self), nq_layout_names, NQ_LAYOUT_SHEET);
  return layout == NQ_LAYOUT_PAGES ? NQ_LAYOUT_SHEET : layout;
}

gboolean
nq_export_plan_is_still (const NqExportPlan *self)
{
  return self->preset <= NQ_PRESET_SLIDE && get_layout (self) != NQ_LAYOUT_PAGES;
}

NqExportKeys
nq_export_plan_get_keys (const NqExportPlan *self)
{
  NqExportOptions usual = nq_subject_get_defaults (self->shown, get_layout (self));
  gboolean is_wide = usual.width == NQ_SHEET_PIXELS;
  NqExportKeys keys = {
    .layout = get_layout_key (self),
    .style = usual.look.style == NQ_STYLE_PRINT && self->preset != NQ_PRESET_WEB ? "worksheet-style"
                                                                                 : "board-style",
    .captions = usual.captions ? "shared-captions" : "captions",
    .columns = "columns",
    .rows = "rows",
    .pixels = is_wide ? "sheet-pixels" : "pixels",
    .millimeters = is_wide ? "sheet-millimeters" : "millimeters",
  };

  if (is_steps (self))
    {
      keys.captions = "steps-captions";
      keys.columns = "steps-columns";
      keys.rows = "steps-rows";
    }
  else if (nq_subject_as_worksheet (self->shown) != NULL)
    {
      keys.columns = "worksheet-columns";
      keys.rows = "worksheet-rows";
    }
  if (self->preset == NQ_PRESET_ANIMATION)
    keys.captions = "animation-captions";
  return keys;
}

static void
plan_paper (const NqExportPlan *self, const NqExportKeys *keys, NqExportOptions *options)
{
  gboolean many = nq_export_plan_has_many (self);

  options->type = NQ_FILE_PDF;
  options->paper = get_choice (self, "paper", nq_paper_names, options->paper);
  options->columns = many ? g_settings_get_int (self->settings, keys->columns) : 1;
  options->rows = many ? g_settings_get_int (self->settings, keys->rows) : 1;
}

static void
plan_image (const NqExportPlan *self, const NqExportKeys *keys, NqExportOptions *options)
{
  g_autoptr (GVariant) pixels = g_settings_get_user_value (self->settings, keys->pixels);

  options->type = nq_export_plan_offers (self, NQ_OFFERS_FILE_TYPE)
                      ? get_choice (self, "type", nq_file_type_names, NQ_FILE_PNG)
                      : NQ_FILE_PDF;
  options->unit = get_choice (self, "unit", nq_unit_names, NQ_UNIT_PIXELS);
  if (options->unit == NQ_UNIT_MILLIMETERS)
    options->width = g_settings_get_int (self->settings, keys->millimeters);
  else if (pixels != NULL)
    options->width = g_variant_get_int32 (pixels);
}

static void
plan_for_a_screen (const NqExportPlan *self, NqExportOptions *options)
{
  gboolean animated = self->preset == NQ_PRESET_ANIMATION;

  options->type = self->slide_type;
  nq_export_options_adapt (
      options, !animated || g_settings_get_boolean (self->settings, "animation-slide"), animated);
  if (animated)
    options->delay = g_settings_get_int (self->settings, "delay");
  if (self->pixels > 0)
    options->width = self->pixels;
}

static void
plan_board (const NqExportPlan *self, const NqExportKeys *keys, NqExportOptions *options)
{
  if (!nq_export_plan_is_blank_tree (self))
    options->look.style = get_choice (self, keys->style, nq_style_names, 0);
  options->look.coordinates = nq_subject_fit_coordinates (
      self->shown, get_choice (self, "coordinates", nq_coordinates_names, 0));
  options->look.dark = nq_export_plan_offers (self, NQ_OFFERS_DARK) &&
                       g_settings_get_boolean (self->settings, "dark");
  options->captions = nq_export_plan_offers (self, NQ_OFFERS_CAPTIONS) &&
                      g_settings_get_boolean (self->settings, keys->captions);

  /* Homework is written on, and its key goes by the puzzles' numbers. */
  if (nq_export_plan_offers (self, NQ_OFFERS_KEY))
    {
      options->look.dark = FALSE;
      options->captions = nq_export_plan_offers (self, NQ_OFFERS_CAPTIONS);
    }

  if (self->lines != 0)
    options->lines = self->lines;
  else if (nq_export_plan_offers (self, NQ_OFFERS_ATTACKS))
    options->attacks = g_settings_get_boolean (self->settings, "attacks");

  if (is_steps (self))
    {
      options->panes = g_settings_get_uint (self->settings, "panes");
      options->language = self->shown->language;
      options->by_queen = self->by_queen && nq_export_plan_has_many (self);
    }
}

/* A page always has its captions, and its reader chooses light or dark. */
static void
plan_web_page (const NqExportPlan *self, NqExportOptions *options)
{
  options->type = NQ_FILE_HTML;
  options->look.dark = FALSE;
  options->captions = nq_export_plan_offers (self, NQ_OFFERS_CAPTIONS);
  if (is_steps (self))
    options->delay = g_settings_get_int (self->settings, "delay");
}

NqExportOptions
nq_export_plan_get_options (const NqExportPlan *self)
{
  NqExportKeys keys = nq_export_plan_get_keys (self);
  NqExportOptions options = nq_subject_get_defaults (self->shown, get_layout (self));

  if (options.layout == NQ_LAYOUT_PAGES)
    plan_paper (self, &keys, &options);
  else if (self->preset == NQ_PRESET_IMAGE)
    plan_image (self, &keys, &options);
  else if (self->preset != NQ_PRESET_WEB)
    plan_for_a_screen (self, &options);
  plan_board (self, &keys, &options);

  options.transparent =
      nq_export_plan_is_still (self) && g_settings_get_boolean (self->settings, "transparent");
  options.across = options.layout == NQ_LAYOUT_SHEET ? self->across : 0;
  options.key = self->answers == NQ_ANSWERS_AT_END ? NQ_KEY_AT_END : NQ_KEY_LEFT_OUT;

  /* The fields take no more than these may hold. */
  if (!nq_export_plan_is_blank_tree (self) && self->title != NULL)
    nq_export_options_set_title (&options, self->title, NULL);
  if (nq_export_plan_takes_caption (self) && self->caption != NULL)
    nq_export_options_set_caption (&options, self->caption, NULL);

  if (self->preset == NQ_PRESET_WEB)
    plan_web_page (self, &options);
  return options;
}
