#include "config.h"

#include "model/export/nq-export-lists.h"

#include "export/nq-subjects.h"

#include <glib/gi18n.h>

G_GNUC_PRINTF (2, 3)
static void
add_name (GString *names, const char *format, ...)
{
  va_list arguments;

  if (names->len > 0)
    g_string_append_c (names, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (names, format, arguments);
  va_end (arguments);
}

#define MAX_FORMATS 8

typedef struct
{
  const char *name;
  NqPreset preset;
  gboolean unsolved;
  const char *type; /* to store, if it is a choice */
} Format;

static guint
find_formats (const NqExportPlan *plan, Format *formats)
{
  const char *slides = _ ("Slides (16:9)");
  const char *handout = _ ("Handout (PDF)");
  guint count = 0;

  if (nq_export_plan_offers (plan, NQ_OFFERS_FILE_TYPE))
    {
      formats[count++] = (Format){ _ ("Image (PNG)"), NQ_PRESET_IMAGE, .type = "png" };
      formats[count++] = (Format){ _ ("Image (SVG)"), NQ_PRESET_IMAGE, .type = "svg" };
      formats[count++] = (Format){ _ ("Image (PDF, for LaTeX)"), NQ_PRESET_IMAGE, .type = "pdf" };
    }
  else
    formats[count++] =
        (Format){ plan->shown->kind->fixed_layout == NQ_LAYOUT_PAGES ? handout : slides,
                  NQ_PRESET_IMAGE };

  /* A lesson's screen, which takes no caption, is a slide as it stands. */
  if (nq_export_plan_offers (plan, NQ_OFFERS_FILE_TYPE | NQ_OFFERS_CAPTIONS))
    {
      formats[count++] =
          (Format){ nq_export_plan_offers (plan, NQ_OFFERS_PANES) ? slides : _ ("Slide (16:9)"),
                    NQ_PRESET_SLIDE };
      formats[count++] = (Format){ handout, NQ_PRESET_HANDOUT };
    }
  if (plan->shown->kind->series != NULL)
    formats[count++] = (Format){ _ ("Animation (GIF)"), NQ_PRESET_ANIMATION };
  if (plan->shown->kind->web_form != NQ_WEB_NOTHING)
    formats[count++] = (Format){ _ ("Web Page"), NQ_PRESET_WEB };
  if (nq_subject_get_puzzle (plan->shown) != NULL)
    formats[count++] = (Format){ _ ("Web Puzzle"), NQ_PRESET_WEB, .unsolved = TRUE };
  return count;
}

guint
nq_export_count_formats (const NqExportPlan *plan)
{
  Format formats[MAX_FORMATS];

  return find_formats (plan, formats);
}

char *
nq_export_list_format_names (const NqExportPlan *plan)
{
  Format formats[MAX_FORMATS];
  guint count = find_formats (plan, formats);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    add_name (names, "%s", formats[i].name);
  return g_string_free (names, FALSE);
}

guint
nq_export_get_format (const NqExportPlan *plan)
{
  const char *type = nq_file_type_names[nq_export_plan_get_options (plan).type];
  Format formats[MAX_FORMATS];
  guint count = find_formats (plan, formats);

  for (guint i = 0; i < count; i++)
    if (formats[i].preset == plan->preset && formats[i].unsolved == plan->unsolved &&
        (formats[i].type == NULL || g_str_equal (formats[i].type, type)))
      return i;
  return 0;
}

void
nq_export_set_format (NqExportPlan *plan, guint place)
{
  Format formats[MAX_FORMATS];

  if (place >= find_formats (plan, formats))
    return;

  /* Another type of image is still of the same boards. */
  if (formats[place].preset != plan->preset)
    nq_export_plan_choose (plan, formats[place].preset);
  if (formats[place].type != NULL)
    g_settings_set_string (plan->settings, "type", formats[place].type);
  plan->unsolved = formats[place].unsolved;
}

char *
nq_export_list_scope_names (const NqExportPlan *plan)
{
  const char *const names[] = {
    nq_export_plan_has_selection (plan) ? _ ("The Selection") : _ ("This One"), _ ("A Range"),
    _ ("All"), nq_export_plan_offers (plan, NQ_OFFERS_PANES) ? _ ("To the First Solution") : NULL,
    NULL
  };

  return g_strjoinv ("\n", (char **) names);
}

guint
nq_export_get_scope (const NqExportPlan *plan)
{
  return plan->scope;
}

void
nq_export_set_scope (NqExportPlan *plan, guint place)
{
  plan->scope = MIN (place, NQ_EXPORT_SCOPE_TO_SOLUTION);
}

char *
nq_export_list_top_names (const NqExportPlan *plan)
{
  const NqTreePart *part = nq_subject_get_tree_part (plan->shown);
  GString *names = g_string_new (_ ("The Empty Board"));

  for (int count = 1; part != NULL && count <= part->under.rows; count++)
    {
      g_autofree char *columns = nq_columns_join (&part->under, count, ",");

      /* Translators: a node of the search tree. %s is the columns of its queens, such as 1,3. */
      add_name (names, count == part->under.rows ? _ ("This Node: %s") : _ ("Node %s"), columns);
    }
  return g_string_free (names, FALSE);
}

guint
nq_export_get_top (const NqExportPlan *plan)
{
  return plan->top;
}

void
nq_export_set_top (NqExportPlan *plan, guint place)
{
  plan->top = place;
}

char *
nq_export_list_extent_names (const NqExportPlan *plan)
{
  const NqTreePart *part = nq_subject_get_tree_part (plan->shown);
  GString *names = g_string_new (_ ("As Much as Fits"));

  add_name (names, "%s", _ ("To the First Solution"));
  for (int depth = 1; part != NULL && depth <= part->program.size; depth++)
    add_name (names, ngettext ("%d Row", "%d Rows", depth), depth);
  return g_string_free (names, FALSE);
}

guint
nq_export_get_extent (const NqExportPlan *plan)
{
  return plan->extent;
}

void
nq_export_set_extent (NqExportPlan *plan, guint place)
{
  plan->extent = MIN (place, NQ_EXTENT_TO_SOLUTION + NQ_MAX_SIZE);
}

/* The places after a strip's are sheets with 1, 2, 3… boards across. */
#define MAX_LISTED_ACROSS 12

char *
nq_export_list_layout_names (const NqExportPlan *plan)
{
  GString *names = g_string_new (_ ("Each on Its Own"));

  add_name (names, "%s", _ ("One Sheet"));
  add_name (names, "%s", _ ("One Strip"));
  for (int across = 1; across <= MAX_LISTED_ACROSS; across++)
    add_name (names, _ ("One Sheet, %d Across"), across);
  return g_string_free (names, FALSE);
}

guint
nq_export_get_layout (const NqExportPlan *plan)
{
  NqExportOptions options = nq_export_plan_get_options (plan);

  return options.across > 0 ? NQ_LAYOUT_STRIP + (guint) options.across
                            : MIN (options.layout, NQ_LAYOUT_STRIP);
}

void
nq_export_set_layout (NqExportPlan *plan, guint place)
{
  NqLayout layout = place > NQ_LAYOUT_STRIP ? NQ_LAYOUT_SHEET : place;

  plan->across = place > NQ_LAYOUT_STRIP ? (int) MIN (place - NQ_LAYOUT_STRIP, NQ_MAX_ACROSS) : 0;
  if (plan->preset == NQ_PRESET_SLIDE)
    plan->slide_layout = layout;
  else
    g_settings_set_string (plan->settings, nq_export_plan_get_keys (plan).layout,
                           nq_layout_names[layout]);
}

typedef struct
{
  int columns;
  int rows;
} Grid;

static const Grid usual_grids[] = { { 1, 1 }, { 1, 2 }, { 1, 3 }, { 2, 2 }, { 2, 3 }, { 2, 4 },
                                    { 3, 4 }, { 4, 5 }, { 5, 7 }, { 6, 8 }, { 8, 12 } };

#define MAX_GRIDS (G_N_ELEMENTS (usual_grids) + 1)

static Grid
read_grid (const NqExportPlan *plan, GSettings *settings)
{
  NqExportKeys keys = nq_export_plan_get_keys (plan);

  return (Grid){ g_settings_get_int (settings, keys.columns),
                 g_settings_get_int (settings, keys.rows) };
}

/* Its place among the usual ones, or the place after them. */
static guint
place_grid (Grid grid)
{
  guint place = 0;

  while (place < G_N_ELEMENTS (usual_grids) &&
         (usual_grids[place].columns != grid.columns || usual_grids[place].rows != grid.rows))
    place++;
  return place;
}

/* Any other grid that was stored is offered too. */
static guint
find_grids (const NqExportPlan *plan, Grid *grids)
{
  Grid stored = read_grid (plan, plan->stored);

  memcpy (grids, usual_grids, sizeof usual_grids);
  grids[MAX_GRIDS - 1] = stored;
  return MAX (place_grid (stored) + 1, G_N_ELEMENTS (usual_grids));
}

char *
nq_export_list_grid_names (const NqExportPlan *plan)
{
  Grid grids[MAX_GRIDS];
  guint count = find_grids (plan, grids);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    add_name (names, _ ("%d Across, %d Down"), grids[i].columns, grids[i].rows);
  return g_string_free (names, FALSE);
}

guint
nq_export_get_grid (const NqExportPlan *plan)
{
  return place_grid (read_grid (plan, plan->settings));
}

void
nq_export_set_grid (NqExportPlan *plan, guint place)
{
  NqExportKeys keys = nq_export_plan_get_keys (plan);
  Grid grids[MAX_GRIDS];

  if (place >= find_grids (plan, grids))
    return;
  g_settings_set_int (plan->settings, keys.columns, grids[place].columns);
  g_settings_set_int (plan->settings, keys.rows, grids[place].rows);
}

char *
nq_export_list_coordinates_names (const NqExportPlan *plan)
{
  const char *const names[] = { _ ("None"), _ ("From 0"), _ ("From 1"), _ ("Algebraic"), NULL };

  /* Such labels go by the words, and those of a log may count from 1. */
  if (plan->shown->counts_from_0)
    return g_strjoin ("\n", names[0], _ ("Shown"), NULL);
  return g_strjoinv ("\n", (char **) names);
}

guint
nq_export_get_coordinates (const NqExportPlan *plan)
{
  return nq_export_plan_get_options (plan).look.coordinates;
}

void
nq_export_set_coordinates (NqExportPlan *plan, guint place)
{
  g_settings_set_string (plan->settings, "coordinates",
                         nq_coordinates_names[MIN (place, NQ_COORDINATES_ALGEBRAIC)]);
}

/* Each place from the last of these on is one row's queen. */
enum
{
  LINES_NONE,
  LINES_ALL,
  LINES_OF_TOP_ROW
};

char *
nq_export_list_lines_names (const NqExportPlan *plan)
{
  NqCoordinates coordinates = nq_export_get_coordinates (plan);
  GString *names = g_string_new (_ ("None"));

  add_name (names, "%s", _ ("All Queens"));
  for (int row = 0; row < plan->board_size; row++)
    add_name (names, _ ("Queen in Row %s"),
              nq_coordinates_name_row (coordinates, plan->board_size, row).text);
  return g_string_free (names, FALSE);
}

guint
nq_export_get_lines (const NqExportPlan *plan)
{
  if (plan->lines != 0)
    return LINES_OF_TOP_ROW + nq_first_column (plan->lines);
  return nq_export_plan_get_options (plan).attacks ? LINES_ALL : LINES_NONE;
}

void
nq_export_set_lines (NqExportPlan *plan, guint place)
{
  guint row = place - LINES_OF_TOP_ROW;

  plan->lines = row < (guint) plan->board_size ? nq_bit ((int) row) : 0;
  g_settings_set_boolean (plan->settings, "attacks", place == LINES_ALL);
}

/* A place is a set of these. */
enum
{
  BACKGROUND_DARK = 1 << 0,
  BACKGROUND_TRANSPARENT = 1 << 1
};

char *
nq_export_list_background_names (const NqExportPlan *plan)
{
  const char *const names[] = { _ ("White"), _ ("Dark"),
                                nq_export_plan_is_still (plan) ? _ ("Transparent") : NULL,
                                _ ("Transparent, on Dark"), NULL };

  return g_strjoinv ("\n", (char **) names);
}

guint
nq_export_get_background (const NqExportPlan *plan)
{
  NqExportOptions options = nq_export_plan_get_options (plan);

  return (options.look.dark ? BACKGROUND_DARK : 0) |
         (options.transparent ? BACKGROUND_TRANSPARENT : 0);
}

void
nq_export_set_background (NqExportPlan *plan, guint place)
{
  g_settings_set_boolean (plan->settings, "dark", (place & BACKGROUND_DARK) != 0);
  if (nq_export_plan_is_still (plan))
    g_settings_set_boolean (plan->settings, "transparent", (place & BACKGROUND_TRANSPARENT) != 0);
}
