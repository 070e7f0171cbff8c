#include "config.h"

#include "model/export/nq-export-choices.h"

#include "export/nq-subjects.h"
#include "model/export/nq-export-lists.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

struct _NqExportChoices
{
  NqModel parent_instance;

  NqExportPlan plan;
  gboolean for_printer;
  guint puzzles;
  guint seed;
  guint level;

  /* These follow from the plan. */
  NqExportOptions options;
  NqExportKeys keys;
};

G_DEFINE_FINAL_TYPE (NqExportChoices, nq_export_choices, NQ_TYPE_MODEL)

static void
replan (NqExportChoices *self)
{
  self->keys = nq_export_plan_get_keys (&self->plan);
  self->options = nq_export_plan_get_options (&self->plan);
  nq_model_update_with (NQ_MODEL (self), "options");
}

static void
replace_text (char **field, const char *text)
{
  g_free (*field);
  *field = g_strdup (text);
}

static void
store_flag (NqExportChoices *self, const char *key, gboolean value)
{
  g_settings_set_boolean (self->plan.settings, key, value);
}

static void
store_number (NqExportChoices *self, const char *key, int value)
{
  g_settings_set_int (self->plan.settings, key, value);
}

static void
store_choice (NqExportChoices *self, const char *key, const char *const *names, guint value)
{
  if (value < g_strv_length ((char **) names))
    g_settings_set_string (self->plan.settings, key, names[value]);
}

static void
store_pane (NqExportChoices *self, NqPanes pane, gboolean shown)
{
  NqPanes panes = shown ? self->options.panes | pane : self->options.panes & ~pane;

  g_settings_set_uint (self->plan.settings, "panes", panes != 0 ? panes : NQ_PANE_BOARD);
}

static void
store_pixels (NqExportChoices *self, int pixels)
{
  if (self->plan.preset == NQ_PRESET_IMAGE)
    store_number (self, self->keys.pixels, pixels);
  else
    self->plan.pixels = pixels;
}

#define TREE nq_subject_get_tree_part (self->plan.shown)
#define OFFERS(option) nq_export_plan_offers (&self->plan, option)
#define MANY nq_export_plan_has_many (&self->plan)
#define WEB (self->plan.preset == NQ_PRESET_WEB)
#define ON_PAPER (self->options.layout == NQ_LAYOUT_PAGES && !WEB)
#define ANIMATED (self->plan.preset == NQ_PRESET_ANIMATION)
#define STILL nq_export_plan_is_still (&self->plan)
#define IN_MM (self->options.unit == NQ_UNIT_MILLIMETERS)

/* clang-format off */

/* A property's name, function and types; its value; and how a new @value is taken. */
#define FLAG(X, name, id, get, set) X (name, id, G_TYPE_BOOLEAN, gboolean, get, set)
#define NUMBER(X, name, id, get, set) X (name, id, G_TYPE_INT, int, get, set)
#define CHOICE(X, name, id, get, set) X (name, id, G_TYPE_UINT, guint, get, set)
#define PANE(X, name, id, pane) \
  FLAG (X, name, id, (self->options.panes & (pane)) != 0, store_pane (self, pane, value))

#define OPTIONS(X) \
  PANE (X, "board", board, NQ_PANE_BOARD) \
  PANE (X, "memory", memory, NQ_PANE_MEMORY) \
  PANE (X, "code", code, NQ_PANE_CODE) \
  PANE (X, "tree", tree, NQ_PANE_TREE) \
  CHOICE (X, "puzzles", puzzles, self->puzzles, self->puzzles = value) \
  CHOICE (X, "seed", seed, self->seed, self->seed = value) \
  CHOICE (X, "level", level, self->level, self->level = MIN (value, NQ_LEVEL_HARD)) \
  CHOICE (X, "key", key, self->plan.answers, self->plan.answers = value) \
  CHOICE (X, "file-type", file_type, self->plan.slide_type, \
          self->plan.slide_type = MIN (value, NQ_FILE_PDF)) \
  CHOICE (X, "unit", unit, self->options.unit, store_choice (self, "unit", nq_unit_names, value)) \
  CHOICE (X, "paper", paper, self->options.paper, \
          store_choice (self, "paper", nq_paper_names, value)) \
  CHOICE (X, "style", style, self->options.look.style, \
          store_choice (self, self->keys.style, nq_style_names, value)) \
  NUMBER (X, "pixels", pixels, IN_MM ? NQ_MIN_PIXELS : self->options.width, \
          store_pixels (self, value)) \
  NUMBER (X, "millimeters", millimeters, IN_MM ? self->options.width : NQ_MIN_MILLIMETERS, \
          store_number (self, self->keys.millimeters, value)) \
  NUMBER (X, "delay", delay, self->options.delay, \
          store_number (self, "delay", (value + 5) / 10 * 10)) \
  FLAG (X, "widescreen", widescreen, self->options.slide, \
        store_flag (self, "animation-slide", value)) \
  FLAG (X, "by-queen", by_queen, self->plan.by_queen, self->plan.by_queen = value) \
  FLAG (X, "captions", captions, self->options.captions, \
        store_flag (self, self->keys.captions, value))

#define TEXTS(X) \
  X ("title", title, self->plan.title) \
  X ("caption", caption, self->plan.caption) \
  X ("first", first, self->plan.first) \
  X ("last", last, self->plan.last)

/* Where each option applies. */
#define CONDITIONS(X) \
  X ("has-format", has_format, !self->for_printer && nq_export_count_formats (&self->plan) > 1) \
  X ("has-copy", has_copy, !self->for_printer && !WEB && OFFERS (NQ_OFFERS_FILE_TYPE)) \
  X ("has-puzzles", has_puzzles, nq_subject_as_worksheet (self->plan.shown) != NULL) \
  X ("has-bar", has_bar, !self->for_printer || has_puzzles (self)) \
  X ("has-extent", has_extent, TREE != NULL) \
  X ("has-top", has_top, TREE != NULL && TREE->under.rows > 0) \
  X ("has-key", has_key, OFFERS (NQ_OFFERS_KEY) && !self->for_printer) \
  X ("has-look", has_look, !nq_export_plan_is_blank_tree (&self->plan)) \
  X ("has-scope", has_scope, self->plan.shown->kind->series != NULL && !self->plan.unsolved) \
  X ("has-content", has_content, has_extent (self) || has_puzzles (self) || has_scope (self)) \
  X ("has-range", has_range, self->plan.scope == NQ_EXPORT_SCOPE_RANGE && !self->plan.unsolved) \
  X ("has-delay", has_delay, ANIMATED || (WEB && OFFERS (NQ_OFFERS_PANES))) \
  X ("has-widescreen", has_widescreen, ANIMATED) \
  X ("has-width", has_width, !ON_PAPER && !WEB) \
  X ("has-panes", has_panes, OFFERS (NQ_OFFERS_PANES)) \
  X ("has-insides", has_insides, OFFERS (NQ_OFFERS_PANES) && !self->plan.shown->is_foreign) \
  X ("has-tree", has_tree, self->plan.shown->has_tree) \
  X ("has-by-queen", has_by_queen, has_insides (self) && MANY) \
  X ("has-layout", has_layout, MANY && STILL) \
  X ("has-file-type", has_file_type, self->plan.preset == NQ_PRESET_SLIDE) \
  X ("has-unit", has_unit, self->plan.preset == NQ_PRESET_IMAGE) \
  X ("has-millimeters", has_millimeters, IN_MM) \
  X ("has-paper", has_paper, ON_PAPER) \
  X ("has-grid", has_grid, ON_PAPER && MANY) \
  X ("has-coordinates", has_coordinates, OFFERS (NQ_OFFERS_COORDINATES)) \
  X ("has-lines", has_lines, OFFERS (NQ_OFFERS_ATTACKS)) \
  X ("has-captions", has_captions, nq_export_plan_takes_caption (&self->plan)) \
  X ("has-caption", has_caption, has_captions (self) && self->options.captions) \
  X ("has-background", has_background, OFFERS (NQ_OFFERS_DARK) && !OFFERS (NQ_OFFERS_KEY) && !WEB)

/* A widget hands back the value that it was given, which must not count as a choice. */
#define DEFINE_OPTION(name, id, gtype, type, get, set) \
  static type get_##id (NqExportChoices *self) { return get; } \
  static void set_##id (NqExportChoices *self, type value) \
  { \
    if (self->plan.shown == NULL || value == get_##id (self)) \
      return; \
    set; \
    replan (self); \
  }
#define DEFINE_TEXT(name, id, field) \
  static char *dup_##id (NqExportChoices *self) { return g_strdup ((field) ? (field) : ""); } \
  static void set_##id (NqExportChoices *self, const char *text) \
  { \
    if (self->plan.shown == NULL || g_strcmp0 (text, field) == 0) \
      return; \
    replace_text (&(field), text); \
    replan (self); \
  }
#define DEFINE_CONDITION(name, id, holds) \
  static gboolean id (NqExportChoices *self) { return self->plan.shown != NULL && (holds); }
#define DEFINE_LIST(id) \
  static char *dup_##id##_names (NqExportChoices *self) \
  { \
    return self->plan.shown != NULL ? nq_export_list_##id##_names (&self->plan) : g_strdup (""); \
  } \
  DEFINE_OPTION (#id, id, G_TYPE_UINT, guint, \
                 self->plan.shown != NULL ? nq_export_get_##id (&self->plan) : 0, \
                 nq_export_set_##id (&self->plan, value))

#define LIST_OPTION(name, id, gtype, type, get, set) NQ_PROPERTY (name, gtype, get_##id, set_##id),
#define LIST_TEXT(name, id, field) NQ_PROPERTY (name, G_TYPE_STRING, dup_##id, set_##id),
#define LIST_CONDITION(name, id, holds) NQ_PROPERTY (name, G_TYPE_BOOLEAN, id, NULL),
#define LIST_LIST(id) \
  NQ_PROPERTY (#id, G_TYPE_UINT, get_##id, set_##id), \
  NQ_PROPERTY (#id "-names", G_TYPE_STRING, dup_##id##_names, NULL),

OPTIONS (DEFINE_OPTION)
TEXTS (DEFINE_TEXT)
CONDITIONS (DEFINE_CONDITION)
NQ_EXPORT_LISTS (DEFINE_LIST)

/* clang-format on */

void
nq_export_choices_set_board_size (NqExportChoices *self, int size)
{
  self->plan.board_size = size;
  nq_model_update (NQ_MODEL (self));
}

const NqExportOptions *
nq_export_choices_get_options (NqExportChoices *self)
{
  return &self->options;
}

gboolean
nq_export_choices_wants_key_file (NqExportChoices *self)
{
  return self->plan.answers == NQ_ANSWERS_APART;
}

static void
choose_tree_part (NqExportChoices *self, NqTreePart *part)
{
  part->under.rows = MIN (self->plan.top, part->under.rows);
  part->fits_page = self->plan.extent == NQ_EXTENT_PAGE;
  part->program.stops_at_first = self->plan.extent == NQ_EXTENT_TO_SOLUTION;
  part->depth = MAX ((int) self->plan.extent - NQ_EXTENT_TO_SOLUTION, 0);
}

static gboolean
read_range (NqExportChoices *self, NqRange *range, GError **error)
{
  guint64 last;

  if (!nq_number_parse (self->plan.first, _ ("The first number"), 1, G_MAXUINT64, &range->first,
                        error) ||
      !nq_number_parse (self->plan.last, _ ("The last number"), range->first, G_MAXUINT64, &last,
                        error))
    return FALSE;
  range->limit = last - range->first + 1;
  return TRUE;
}

static NqSubject *
with_sketches (NqExportChoices *self, NqSubject *subject)
{
  if (self->plan.shown->sketchbook != NULL)
    nq_subject_take_sketches (subject, self->plan.shown->sketchbook);
  return subject;
}

NqSubject *
nq_export_choices_dup_subject (NqExportChoices *self, GError **error)
{
  g_autoptr (NqSubject) subject = nq_subject_copy (self->plan.shown);
  NqWorksheetSubject *worksheet = nq_subject_as_worksheet (subject);

  if (WEB && nq_subject_get_lesson (subject) != NULL)
    return with_sketches (self, nq_lesson_subject_new (nq_subject_get_lesson (subject)));
  if (self->plan.unsolved)
    return with_sketches (self,
                          nq_board_subject_new (&(NqScene){ *nq_subject_get_puzzle (subject) }));

  if (has_extent (self))
    choose_tree_part (self, nq_subject_get_tree_part (subject));
  if (worksheet != NULL)
    {
      subject->range.limit = self->puzzles;
      worksheet->seed = self->seed;
      worksheet->level = self->level;
    }
  if (self->plan.scope != NQ_EXPORT_SCOPE_SHOWN)
    {
      g_clear_pointer (&subject->chosen, g_array_unref);
      subject->range = NQ_RANGE_ALL;
      subject->ends_at_solution = self->plan.scope == NQ_EXPORT_SCOPE_TO_SOLUTION;
    }
  if (self->plan.scope == NQ_EXPORT_SCOPE_RANGE && !read_range (self, &subject->range, error))
    return NULL;
  return g_steal_pointer (&subject);
}

/* g_settings_delay() cannot be undone, so the draft is an object of its own. */
static GSettings *
make_draft (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  GSettings *draft;

  g_object_get (settings, "settings-schema", &schema, NULL);
  draft = g_settings_new_full (schema, NULL, NULL);
  g_settings_delay (draft);
  return draft;
}

void
nq_export_choices_start (NqExportChoices *self, GSettings *settings, gboolean for_printer)
{
  self->plan =
      (NqExportPlan){ .stored = g_object_ref (settings), .settings = make_draft (settings) };
  self->for_printer = for_printer;

  /* Version 1.0 stored a caption. It is offered until an export has been made. */
  self->plan.caption = g_settings_get_string (settings, "caption");
  g_settings_reset (self->plan.settings, "caption");
}

void
nq_export_choices_set_subject (NqExportChoices *self, const NqSubject *subject)
{
  NqExportPlan *plan = &self->plan;
  g_autofree char *layout = g_settings_get_string (plan->stored, "layout");
  const NqWorksheetSubject *worksheet;

  g_clear_pointer (&plan->shown, nq_subject_free);
  plan->shown = nq_subject_copy (subject);
  plan->by_queen = subject->prefers_by_queen;
  plan->board_size = plan->across = 0;
  plan->lines = plan->top = 0;
  plan->answers = NQ_ANSWERS_AT_END;
  plan->extent =
      TREE != NULL && TREE->program.stops_at_first ? NQ_EXTENT_TO_SOLUTION : NQ_EXTENT_PAGE;

  worksheet = nq_subject_as_worksheet (plan->shown);
  if (worksheet != NULL)
    {
      self->puzzles = (guint) subject->range.limit;
      self->seed = worksheet->seed;
    }

  nq_export_plan_choose (plan, NQ_PRESET_IMAGE);
  if (self->for_printer || (nq_export_plan_has_selection (plan) &&
                            g_str_equal (layout, nq_layout_names[NQ_LAYOUT_PAGES])))
    plan->preset = NQ_PRESET_HANDOUT;
  replan (self);
}

void
nq_export_choices_remember (NqExportChoices *self)
{
  /* Boards that were saved as an image are no longer wanted on pages. */
  if (self->plan.preset == NQ_PRESET_IMAGE && has_layout (self))
    store_choice (self, self->keys.layout, nq_layout_names, self->options.layout);
  g_settings_apply (self->plan.settings);
}

static void
nq_export_choices_finalize (GObject *object)
{
  NqExportChoices *self = NQ_EXPORT_CHOICES (object);

  g_clear_pointer (&self->plan.shown, nq_subject_free);
  g_clear_object (&self->plan.stored);
  g_clear_object (&self->plan.settings);
  g_free (self->plan.title);
  g_free (self->plan.caption);
  g_free (self->plan.first);
  g_free (self->plan.last);
  G_OBJECT_CLASS (nq_export_choices_parent_class)->finalize (object);
}

static void
nq_export_choices_class_init (NqExportChoicesClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("options", G_TYPE_POINTER, nq_export_choices_get_options, NULL),
    OPTIONS (LIST_OPTION) TEXTS (LIST_TEXT) CONDITIONS (LIST_CONDITION) NQ_EXPORT_LISTS (LIST_LIST)
  };

  G_OBJECT_CLASS (klass)->finalize = nq_export_choices_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_export_choices_init (NqExportChoices *self)
{
}
