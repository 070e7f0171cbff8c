#include "config.h"

#include "model/export/nq-export-choices.h"

#include "export/nq-subjects.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

typedef enum
{
  LINES_NONE,
  LINES_ALL,
  LINES_ONE
} Lines;

/* How far a tree goes. Each choice after these is one level more. */
enum
{
  EXTENT_PAGE,
  EXTENT_TO_SOLUTION
};

struct _NqExportChoices
{
  NqModel parent_instance;

  NqExportPlan plan;
  gboolean for_printer;
  char *first;
  char *last;
  guint puzzles;
  guint seed;
  guint level;
  int last_row;
  guint top; /* how many queens of the node on show stand at the top of a tree */
  guint extent;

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
choose_preset (NqExportChoices *self, NqPreset preset)
{
  NqRange range = nq_export_plan_choose (&self->plan, preset);

  replace_text (&self->first, nq_number (range.first).text);
  replace_text (&self->last, nq_number (range.first + range.limit - 1).text);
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
store_layout (NqExportChoices *self, NqLayout layout)
{
  if (self->plan.preset == NQ_PRESET_SLIDE)
    self->plan.slide_layout = layout;
  else
    store_choice (self, self->keys.layout, nq_layout_names, layout);
}

static void
store_type (NqExportChoices *self, NqFileType type)
{
  if (self->plan.preset == NQ_PRESET_SLIDE)
    self->plan.slide_type = type;
  else
    store_choice (self, "type", nq_file_type_names, type);
}

static void
store_pixels (NqExportChoices *self, int pixels)
{
  if (self->plan.preset == NQ_PRESET_IMAGE)
    store_number (self, self->keys.pixels, pixels);
  else
    self->plan.pixels = pixels;
}

static void
store_lines (NqExportChoices *self, Lines lines)
{
  self->plan.one_queen = lines == LINES_ONE;
  store_flag (self, "attacks", lines == LINES_ALL);
}

static const NqTreePart *
get_tree_part (NqExportChoices *self)
{
  return self->plan.shown != NULL ? nq_subject_get_tree_part (self->plan.shown) : NULL;
}

static int
count_top_queens (NqExportChoices *self)
{
  const NqTreePart *part = get_tree_part (self);

  return part != NULL ? part->under.rows : 0;
}

#define OFFERS(option) nq_export_plan_offers (&self->plan, option)
#define MANY nq_export_plan_has_many (&self->plan)
#define WEB (self->plan.preset == NQ_PRESET_WEB)
#define ON_PAPER (self->options.layout == NQ_LAYOUT_PAGES && !WEB)
#define ANIMATED (self->plan.preset == NQ_PRESET_ANIMATION)
#define STILL (!ON_PAPER && !ANIMATED && !WEB)
#define IN_MM (self->options.unit == NQ_UNIT_MILLIMETERS)

/* clang-format off */

/* A property's name, function and types; its value; and how a new @value is taken. */
#define FLAG(X, name, id, get, set) X (name, id, G_TYPE_BOOLEAN, gboolean, get, set)
#define NUMBER(X, name, id, get, set) X (name, id, G_TYPE_INT, int, get, set)
#define CHOICE(X, name, id, get, set) X (name, id, G_TYPE_UINT, guint, get, set)
#define PRESET(X, name, id, which) \
  FLAG (X, name, id, self->plan.preset == (which), if (value) choose_preset (self, which))
#define PANE(X, name, id, pane) \
  FLAG (X, name, id, (self->options.panes & (pane)) != 0, store_pane (self, pane, value))

#define OPTIONS(X) \
  PRESET (X, "image", image, NQ_PRESET_IMAGE) \
  PRESET (X, "slide", slide, NQ_PRESET_SLIDE) \
  PRESET (X, "handout", handout, NQ_PRESET_HANDOUT) \
  PRESET (X, "animation", animation, NQ_PRESET_ANIMATION) \
  PRESET (X, "web", web, NQ_PRESET_WEB) \
  PANE (X, "board", board, NQ_PANE_BOARD) \
  PANE (X, "memory", memory, NQ_PANE_MEMORY) \
  PANE (X, "code", code, NQ_PANE_CODE) \
  PANE (X, "tree", tree, NQ_PANE_TREE) \
  CHOICE (X, "puzzles", puzzles, self->puzzles, self->puzzles = value) \
  CHOICE (X, "seed", seed, self->seed, self->seed = value) \
  CHOICE (X, "level", level, self->level, self->level = MIN (value, NQ_LEVEL_HARD)) \
  CHOICE (X, "top", top, self->top, self->top = value) \
  CHOICE (X, "extent", extent, self->extent, self->extent = value) \
  CHOICE (X, "key", key, self->plan.answers, self->plan.answers = value) \
  CHOICE (X, "scope", scope, self->plan.scope, self->plan.scope = value) \
  CHOICE (X, "layout", layout, MIN (self->options.layout, NQ_LAYOUT_STRIP), \
          store_layout (self, value)) \
  CHOICE (X, "file-type", file_type, MIN (self->options.type, NQ_FILE_PDF), \
          store_type (self, value)) \
  CHOICE (X, "unit", unit, self->options.unit, store_choice (self, "unit", nq_unit_names, value)) \
  CHOICE (X, "paper", paper, self->options.paper, \
          store_choice (self, "paper", nq_paper_names, value)) \
  CHOICE (X, "style", style, self->options.look.style, \
          store_choice (self, self->keys.style, nq_style_names, value)) \
  CHOICE (X, "coordinates", coordinates, self->options.look.coordinates, \
          store_choice (self, "coordinates", nq_coordinates_names, value)) \
  CHOICE (X, "lines", lines, self->plan.one_queen ? LINES_ONE : (guint) self->options.attacks, \
          store_lines (self, value)) \
  NUMBER (X, "queen-row", queen_row, self->plan.queen_row, self->plan.queen_row = value) \
  NUMBER (X, "across", across, self->plan.across, self->plan.across = value) \
  NUMBER (X, "pixels", pixels, IN_MM ? NQ_MIN_PIXELS : self->options.width, \
          store_pixels (self, value)) \
  NUMBER (X, "millimeters", millimeters, IN_MM ? self->options.width : NQ_MIN_MILLIMETERS, \
          store_number (self, self->keys.millimeters, value)) \
  NUMBER (X, "columns", columns, self->options.columns, \
          store_number (self, self->keys.columns, value)) \
  NUMBER (X, "rows", rows, self->options.rows, store_number (self, self->keys.rows, value)) \
  NUMBER (X, "delay", delay, self->options.delay, \
          store_number (self, "delay", (value + 5) / 10 * 10)) \
  FLAG (X, "widescreen", widescreen, self->options.slide, \
        store_flag (self, "animation-slide", value)) \
  FLAG (X, "by-queen", by_queen, self->plan.by_queen, self->plan.by_queen = value) \
  FLAG (X, "unsolved", unsolved, self->plan.unsolved, self->plan.unsolved = value) \
  FLAG (X, "captions", captions, self->options.captions, \
        store_flag (self, self->keys.captions, value)) \
  FLAG (X, "dark", dark, self->options.look.dark, store_flag (self, "dark", value)) \
  FLAG (X, "transparent", transparent, self->options.transparent, \
        store_flag (self, "transparent", value))

#define TEXTS(X) \
  X ("title", title, self->plan.title) \
  X ("caption", caption, self->plan.caption) \
  X ("first", first, self->first) \
  X ("last", last, self->last)

/* Where each option applies. */
#define CONDITIONS(X) \
  X ("has-presets", has_presets, \
     !self->for_printer && nq_export_plan_offers_preset (&self->plan, NQ_PRESET_IMAGE)) \
  X ("has-slide", has_slide, nq_export_plan_offers_preset (&self->plan, NQ_PRESET_SLIDE)) \
  X ("has-handout", has_handout, nq_export_plan_offers_preset (&self->plan, NQ_PRESET_HANDOUT)) \
  X ("has-web", has_web, nq_export_plan_offers_preset (&self->plan, NQ_PRESET_WEB)) \
  X ("has-copy", has_copy, !self->for_printer && !WEB) \
  X ("has-animation", has_animation, \
     nq_export_plan_offers_preset (&self->plan, NQ_PRESET_ANIMATION)) \
  X ("has-puzzles", has_puzzles, \
     self->plan.shown != NULL && nq_subject_as_worksheet (self->plan.shown) != NULL) \
  X ("has-top", has_top, count_top_queens (self) > 0) \
  X ("has-extent", has_extent, get_tree_part (self) != NULL) \
  X ("has-key", has_key, OFFERS (NQ_OFFERS_KEY) && !self->for_printer) \
  X ("has-unsolved", has_unsolved, WEB && nq_subject_get_puzzle (self->plan.shown) != NULL) \
  X ("has-fields", has_fields, has_extent (self) || has_key (self) || has_unsolved (self)) \
  X ("has-scope", has_scope, \
     self->plan.shown != NULL && self->plan.shown->kind->series != NULL && !self->plan.unsolved) \
  X ("has-range", has_range, self->plan.scope == NQ_EXPORT_SCOPE_RANGE && !self->plan.unsolved) \
  X ("has-delay", has_delay, ANIMATED || (WEB && OFFERS (NQ_OFFERS_PANES))) \
  X ("has-width", has_width, !ON_PAPER && !WEB) \
  X ("has-panes", has_panes, OFFERS (NQ_OFFERS_PANES)) \
  X ("has-insides", has_insides, OFFERS (NQ_OFFERS_PANES) && !self->plan.shown->is_foreign) \
  X ("has-by-queen", has_by_queen, has_insides (self) && MANY) \
  X ("has-layout", has_layout, MANY && STILL) \
  X ("has-across", has_across, self->options.layout == NQ_LAYOUT_SHEET) \
  X ("has-file-type", has_file_type, OFFERS (NQ_OFFERS_FILE_TYPE) && STILL) \
  X ("has-unit", has_unit, self->plan.preset == NQ_PRESET_IMAGE) \
  X ("has-millimeters", has_millimeters, IN_MM) \
  X ("has-paper", has_paper, ON_PAPER) \
  X ("has-grid", has_grid, ON_PAPER && MANY) \
  X ("has-coordinates", has_coordinates, OFFERS (NQ_OFFERS_COORDINATES)) \
  X ("has-lines", has_lines, OFFERS (NQ_OFFERS_ATTACKS)) \
  X ("has-queen-row", has_queen_row, self->plan.one_queen) \
  X ("has-captions", has_captions, OFFERS (NQ_OFFERS_CAPTIONS) && !WEB) \
  X ("has-dark", has_dark, OFFERS (NQ_OFFERS_DARK) && !WEB) \
  X ("has-transparent", has_transparent, STILL)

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
  static gboolean id (NqExportChoices *self) { return holds; }

#define LIST_OPTION(name, id, gtype, type, get, set) NQ_PROPERTY (name, gtype, get_##id, set_##id),
#define LIST_TEXT(name, id, field) NQ_PROPERTY (name, G_TYPE_STRING, dup_##id, set_##id),
#define LIST_CONDITION(name, id, holds) NQ_PROPERTY (name, G_TYPE_BOOLEAN, id, NULL),

OPTIONS (DEFINE_OPTION)
TEXTS (DEFINE_TEXT)
CONDITIONS (DEFINE_CONDITION)

/* clang-format on */

static int
get_last_row (NqExportChoices *self)
{
  return self->last_row;
}

void
nq_export_choices_set_board_size (NqExportChoices *self, int size)
{
  self->last_row = size - 1;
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

GStrv
nq_export_choices_list_tops (const NqTreePart *part)
{
  GStrv names = g_new0 (char *, part->under.rows + 2);

  names[0] = g_strdup (_ ("The Empty Board"));
  for (int count = 1; count <= part->under.rows; count++)
    {
      g_autofree char *columns = nq_columns_join (&part->under, count, ",");

      /* Translators: a node of the search tree. %s is the columns of its queens, such as 1,3. */
      names[count] = g_strdup_printf (
          count == part->under.rows ? _ ("This Node: %s") : _ ("Node %s"), columns);
    }
  return names;
}

GStrv
nq_export_choices_list_extents (const NqTreePart *part)
{
  GStrv names = g_new0 (char *, EXTENT_TO_SOLUTION + part->program.size + 2);

  names[EXTENT_PAGE] = g_strdup (_ ("As Much as Fits"));
  names[EXTENT_TO_SOLUTION] = g_strdup (_ ("To the First Solution"));
  for (int depth = 1; depth <= part->program.size; depth++)
    names[EXTENT_TO_SOLUTION + depth] =
        g_strdup_printf (ngettext ("%d Row", "%d Rows", depth), depth);
  return names;
}

static void
choose_tree_part (NqExportChoices *self, NqTreePart *part)
{
  part->under.rows = MIN (self->top, part->under.rows);
  part->fits_page = self->extent == EXTENT_PAGE;
  part->program.stops_at_first = self->extent == EXTENT_TO_SOLUTION;
  part->depth = MAX ((int) self->extent - EXTENT_TO_SOLUTION, 0);
}

static gboolean
read_range (NqExportChoices *self, NqRange *range, GError **error)
{
  guint64 last;

  if (!nq_number_parse (self->first, _ ("The first number"), 1, G_MAXUINT64, &range->first,
                        error) ||
      !nq_number_parse (self->last, _ ("The last number"), range->first, G_MAXUINT64, &last, error))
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
nq_export_choices_start (NqExportChoices *self,
                         const NqSubject *subject,
                         GSettings *settings,
                         NqLanguage language,
                         gboolean for_printer)
{
  g_autofree char *layout = g_settings_get_string (settings, "layout");
  const NqWorksheetSubject *worksheet;
  const NqTreePart *tree;
  gboolean on_paper;

  self->plan = (NqExportPlan){ .shown = nq_subject_copy (subject),
                               .settings = make_draft (settings),
                               .by_queen = subject->prefers_by_queen,
                               .language = language };
  self->for_printer = for_printer;
  tree = get_tree_part (self);
  if (tree != NULL && has_extent (self) && tree->program.stops_at_first)
    self->extent = EXTENT_TO_SOLUTION;

  /* Version 1.0 stored a caption. It is offered until an export has been made. */
  self->plan.caption = g_settings_get_string (settings, "caption");
  g_settings_reset (self->plan.settings, "caption");

  worksheet = nq_subject_as_worksheet (self->plan.shown);
  if (worksheet != NULL)
    {
      self->puzzles = (guint) subject->range.limit;
      self->seed = worksheet->seed;
    }

  on_paper = for_printer || (nq_export_plan_has_selection (&self->plan) &&
                             g_str_equal (layout, nq_layout_names[NQ_LAYOUT_PAGES]));
  choose_preset (self, NQ_PRESET_IMAGE);
  if (on_paper)
    self->plan.preset = NQ_PRESET_HANDOUT;
  replan (self);
}

void
nq_export_choices_remember (NqExportChoices *self)
{
  /* Boards that were saved as an image are no longer wanted on pages. */
  if (self->plan.preset == NQ_PRESET_IMAGE && has_layout (self))
    store_layout (self, self->options.layout);
  g_settings_apply (self->plan.settings);
}

static void
nq_export_choices_finalize (GObject *object)
{
  NqExportChoices *self = NQ_EXPORT_CHOICES (object);

  g_clear_pointer (&self->plan.shown, nq_subject_free);
  g_clear_object (&self->plan.settings);
  g_free (self->plan.title);
  g_free (self->plan.caption);
  g_free (self->first);
  g_free (self->last);
  G_OBJECT_CLASS (nq_export_choices_parent_class)->finalize (object);
}

static void
nq_export_choices_class_init (NqExportChoicesClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("options", G_TYPE_POINTER, nq_export_choices_get_options, NULL),
    NQ_PROPERTY ("last-row", G_TYPE_INT, get_last_row, NULL),
    OPTIONS (LIST_OPTION) TEXTS (LIST_TEXT) CONDITIONS (LIST_CONDITION)
  };

  G_OBJECT_CLASS (klass)->finalize = nq_export_choices_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_export_choices_init (NqExportChoices *self)
{
  self->last_row = NQ_MAX_SIZE - 1;
}
