#include "config.h"

#include "ui/export/nq-export-dialog.h"

#include "export/nq-export.h"
#include "export/nq-subjects.h"
#include "text/nq-choice.h"
#include "text/nq-number.h"
#include "ui/export/nq-export-job.h"
#include "ui/export/nq-export-preview.h"
#include "ui/nq-compat.h"
#include "ui/nq-number-field.h"
#include "ui/nq-settings.h"

#include <glib/gi18n.h>

/* How many pictures a range holds when the dialog opens. */
#define FIRST_RANGE_LENGTH 8

typedef enum
{
  SCOPE_ONE,
  SCOPE_RANGE,
  SCOPE_ALL
} Scope;

struct _NqExportDialog
{
  AdwWindow parent_instance;

  GtkButton *confirm;
  NqExportPreview *preview;
  GtkWidget *worksheet_group;
  GtkSpinButton *puzzles;
  GtkSpinButton *seed;
  GtkWidget *scope_group;
  AdwComboRow *scope;
  GtkWidget *range_row;
  GtkEditable *first;
  GtkEditable *last;
  AdwComboRow *layout;
  AdwComboRow *type;
  GtkWidget *width_row;
  GtkSpinButton *width;
  GtkDropDown *unit;
  GtkWidget *grid_row;
  GtkSpinButton *columns;
  GtkSpinButton *rows;
  AdwComboRow *paper;
  AdwComboRow *style;
  AdwComboRow *coordinates;
  GtkWidget *attacks_row;
  GtkSwitch *attacks;
  GtkSwitch *captions;
  GtkEditable *caption;
  GtkWidget *dark_row;
  GtkSwitch *dark;
  GtkWidget *transparent_row;
  GtkSwitch *transparent;

  NqSubject *shown; /* the board that the page shows; NULL until the dialog is ready */
  NqRange shown_range;
  NqTarget target;
  const char *width_key;
  const char *captions_key;
};

G_DEFINE_FINAL_TYPE (NqExportDialog, nq_export_dialog, ADW_TYPE_WINDOW)

static GtkWidget *
get_parent (NqExportDialog *self)
{
  return GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

static gboolean
is_worksheet (NqExportDialog *self)
{
  return nq_subject_as_worksheet (self->shown) != NULL;
}

static gboolean
has_many (NqExportDialog *self)
{
  return is_worksheet (self) || (self->shown->chosen != NULL && self->shown_range.limit > 1) ||
         adw_combo_row_get_selected (self->scope) != SCOPE_ONE;
}

static gboolean
offers (NqExportDialog *self, NqOffers option)
{
  return (self->shown->kind->offers & option) != 0;
}

static NqLayout
get_layout (NqExportDialog *self)
{
  if (self->target == NQ_TARGET_PRINTER)
    return NQ_LAYOUT_PAGES;
  if (!offers (self, NQ_OFFERS_FILE_TYPE))
    return self->shown->kind->fixed_layout;
  return has_many (self) ? adw_combo_row_get_selected (self->layout) : NQ_LAYOUT_SEPARATE;
}

static NqExportOptions
read_options (NqExportDialog *self)
{
  NqLayout layout = get_layout (self);
  NqExportOptions options = {
    .type = layout == NQ_LAYOUT_PAGES || !offers (self, NQ_OFFERS_FILE_TYPE)
                ? NQ_FILE_PDF
                : adw_combo_row_get_selected (self->type),
    .layout = layout,
    .look = { adw_combo_row_get_selected (self->style),
              offers (self, NQ_OFFERS_DARK) && gtk_switch_get_active (self->dark),
              adw_combo_row_get_selected (self->coordinates) },
    .transparent = layout != NQ_LAYOUT_PAGES && gtk_switch_get_active (self->transparent),
    .attacks = offers (self, NQ_OFFERS_ATTACKS) && gtk_switch_get_active (self->attacks),
    .width = gtk_spin_button_get_value_as_int (self->width),
    .unit = gtk_drop_down_get_selected (self->unit),
    .paper = adw_combo_row_get_selected (self->paper),
    .columns = has_many (self) ? gtk_spin_button_get_value_as_int (self->columns) : 1,
    .rows = has_many (self) ? gtk_spin_button_get_value_as_int (self->rows) : 1,
    .captions = offers (self, NQ_OFFERS_CAPTIONS) && gtk_switch_get_active (self->captions),
  };

  /* The field takes no more than a caption may hold. */
  nq_export_options_set_caption (&options, gtk_editable_get_text (self->caption), NULL);
  return options;
}

/* Brings the subject's range up to date with the fields. */
static gboolean
read_subject (NqExportDialog *self, GError **error)
{
  Scope scope = adw_combo_row_get_selected (self->scope);
  NqWorksheetSubject *worksheet = nq_subject_as_worksheet (self->shown);
  NqRange *range = &self->shown->range;
  guint64 last;

  *range = scope == SCOPE_ALL ? NQ_RANGE_ALL : self->shown_range;
  if (worksheet != NULL)
    {
      range->limit = gtk_spin_button_get_value_as_int (self->puzzles);
      worksheet->seed = (guint32) gtk_spin_button_get_value (self->seed);
    }
  if (scope != SCOPE_RANGE)
    return TRUE;

  if (!nq_number_parse (gtk_editable_get_text (self->first), _ ("The first number"), 1, G_MAXUINT64,
                        &range->first, error) ||
      !nq_number_parse (gtk_editable_get_text (self->last), _ ("The last number"), range->first,
                        G_MAXUINT64, &last, error))
    return FALSE;
  range->limit = last - range->first + 1;
  return TRUE;
}

/* One board and a sheet of them each remember their own width and captions. */
static void
bind_layout_keys (NqExportDialog *self)
{
  static const char *const width_keys[2][2] = { { "pixels", "millimeters" },
                                                { "sheet-pixels", "sheet-millimeters" } };
  NqExportOptions defaults = nq_subject_get_defaults (self->shown, get_layout (self));
  gboolean shared = defaults.width == NQ_SHEET_PIXELS;
  gboolean in_mm = gtk_drop_down_get_selected (self->unit) == NQ_UNIT_MILLIMETERS;
  const char *captions_key = defaults.captions ? "shared-captions" : "captions";

  if (self->width_key != width_keys[shared][in_mm])
    {
      if (self->width_key != NULL)
        g_settings_unbind (self->width, "value");
      self->width_key = width_keys[shared][in_mm];
      gtk_spin_button_set_range (self->width, in_mm ? NQ_MIN_MILLIMETERS : NQ_MIN_PIXELS,
                                 in_mm ? NQ_MAX_MILLIMETERS : NQ_MAX_PIXELS);
      gtk_spin_button_set_increments (self->width, in_mm ? 5 : 100, in_mm ? 50 : 1000);
      g_settings_bind (nq_settings_get_export (), self->width_key, self->width, "value",
                       G_SETTINGS_BIND_DEFAULT);
    }

  if (g_strcmp0 (self->captions_key, captions_key) != 0)
    {
      self->captions_key = captions_key;
      g_settings_bind (nq_settings_get_export (), captions_key, self->captions, "active",
                       G_SETTINGS_BIND_DEFAULT);
    }
}

static void
update_rows (NqExportDialog *self)
{
  gboolean on_paper = get_layout (self) == NQ_LAYOUT_PAGES;

  gtk_widget_set_visible (self->range_row, adw_combo_row_get_selected (self->scope) == SCOPE_RANGE);
  gtk_widget_set_visible (GTK_WIDGET (self->layout),
                          has_many (self) && self->target == NQ_TARGET_FILE);
  gtk_widget_set_visible (GTK_WIDGET (self->type), !on_paper && offers (self, NQ_OFFERS_FILE_TYPE));
  gtk_widget_set_visible (self->width_row, !on_paper);
  gtk_widget_set_visible (self->transparent_row, !on_paper);
  gtk_widget_set_visible (self->grid_row, on_paper && has_many (self));
  gtk_widget_set_visible (GTK_WIDGET (self->paper), on_paper);
}

static void
on_changed (NqExportDialog *self)
{
  g_autoptr (GError) error = NULL;
  NqExportOptions options;

  if (self->shown == NULL)
    return;
  bind_layout_keys (self);
  update_rows (self);

  options = read_options (self);
  if (read_subject (self, &error))
    nq_export_preview_update (self->preview, self->shown, &options);
  else
    nq_export_preview_show_error (self->preview, error->message);
}

static void
on_paper_chosen (NqExportDialog *self)
{
  if (self->shown != NULL)
    g_settings_set_string (nq_settings_get_export (), "paper",
                           nq_paper_names[adw_combo_row_get_selected (self->paper)]);
  on_changed (self);
}

static void
save_to (gpointer widget, const char *path)
{
  NqExportDialog *self = widget;
  GtkWidget *window = get_parent (self);
  NqExportOptions options = read_options (self);

  if (!read_subject (self, NULL))
    return;
  if (nq_export_is_batch (self->shown, &options))
    nq_export_job_save_batch (window, self->shown, &options, path);
  else
    nq_export_job_save (window, self->shown, &options, path);
  gtk_window_close (GTK_WINDOW (self));

  /* The chooser has just closed too. A window manager that is still handing its focus to this
   * dialog would leave no window with the keyboard. */
  gtk_window_present (GTK_WINDOW (window));
}

static void
on_confirm (NqExportDialog *self)
{
  NqExportOptions options;
  g_autofree char *stem = NULL;
  g_autofree char *name = NULL;

  /* A field that still has the focus has not handed in its number. */
  gtk_widget_grab_focus (GTK_WIDGET (self->confirm));
  options = read_options (self);
  if (!read_subject (self, NULL))
    return;

  if (self->target == NQ_TARGET_PRINTER)
    {
      nq_export_job_print (get_parent (self), self->shown, &options);
      gtk_window_close (GTK_WINDOW (self));
      return;
    }

  if (nq_export_is_batch (self->shown, &options))
    {
      nq_compat_choose_folder (self, _ ("Choose a Folder for the Files"), save_to);
      return;
    }

  stem = nq_subject_suggest_name (self->shown);
  name = g_strconcat (stem, ".", nq_file_type_names[options.type], NULL);
  nq_compat_choose_save_path (self, _ ("Export"), name, save_to);
}

static void
nq_export_dialog_dispose (GObject *object)
{
  g_clear_pointer (&NQ_EXPORT_DIALOG (object)->shown, nq_subject_free);
  G_OBJECT_CLASS (nq_export_dialog_parent_class)->dispose (object);
}

static void
nq_export_dialog_class_init (NqExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_export_dialog_dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (NQ_TYPE_EXPORT_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/export/nq-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, worksheet_group);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, puzzles);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, attacks_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, scope_group);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, scope);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, range_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, first);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, last);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, layout);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, type);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, width_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, width);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, unit);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, grid_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, paper);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, style);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, coordinates);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, attacks);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, captions);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, caption);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, dark_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, dark);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, transparent_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, transparent);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_paper_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
}

static void
nq_export_dialog_init (NqExportDialog *self)
{
  GSettings *settings = nq_settings_get_export ();
  g_autofree char *paper_name = g_settings_get_string (settings, "paper");
  int paper = nq_choice_find (nq_paper_names, paper_name);

  gtk_widget_init_template (GTK_WIDGET (self));
  nq_compat_name_inner_buttons (GTK_WIDGET (self));
  nq_export_preview_set_button (self->preview, GTK_WIDGET (self->confirm));
  nq_number_field_guard (self->puzzles, _ ("The number of boards"));
  nq_number_field_guard (self->seed, _ ("The worksheet’s number"));
  nq_number_field_guard (self->width, _ ("The width"));
  nq_number_field_guard (self->columns, _ ("The number of boards"));
  nq_number_field_guard (self->rows, _ ("The number of boards"));
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->caption)), NQ_MAX_CAPTION);

  adw_combo_row_set_selected (self->paper,
                              paper >= 0 ? (NqPaper) paper : nq_export_options_new ().paper);
  nq_settings_bind_choice (settings, "layout", nq_layout_names, self->layout);
  nq_settings_bind_choice (settings, "type", nq_file_type_names, self->type);
  nq_settings_bind_choice (settings, "unit", nq_unit_names, self->unit);

  nq_settings_bind_choice (settings, "coordinates", nq_coordinates_names, self->coordinates);

  g_settings_bind (settings, "attacks", self->attacks, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "dark", self->dark, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "transparent", self->transparent, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "caption", self->caption, "text", G_SETTINGS_BIND_DEFAULT);
}

/* A worksheet remembers its own style and grid. */
static void
set_up_for (NqExportDialog *self, NqSubject *subject)
{
  GSettings *settings = nq_settings_get_export ();
  const NqWorksheetSubject *worksheet = nq_subject_as_worksheet (subject);
  NqOffers offered = subject->kind->offers;

  nq_settings_bind_choice (settings,
                           nq_subject_get_defaults (subject, NQ_LAYOUT_SEPARATE).look.style ==
                                   NQ_STYLE_PRINT
                               ? "worksheet-style"
                               : "board-style",
                           nq_style_names, self->style);
  g_settings_bind (settings, worksheet ? "worksheet-columns" : "columns", self->columns, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, worksheet ? "worksheet-rows" : "rows", self->rows, "value",
                   G_SETTINGS_BIND_DEFAULT);

  if (worksheet != NULL)
    {
      gtk_window_set_title (GTK_WINDOW (self), _ ("Worksheet"));
      gtk_spin_button_set_value (self->puzzles, (double) subject->range.limit);
      gtk_spin_button_set_value (self->seed, worksheet->seed);
    }
  gtk_widget_set_visible (self->worksheet_group, worksheet != NULL);
  gtk_widget_set_visible (self->attacks_row, (offered & NQ_OFFERS_ATTACKS) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->coordinates), (offered & NQ_OFFERS_COORDINATES) != 0);
  gtk_widget_set_visible (
      gtk_widget_get_ancestor (GTK_WIDGET (self->captions), GTK_TYPE_LIST_BOX_ROW),
      (offered & NQ_OFFERS_CAPTIONS) != 0);
  if ((offered & NQ_OFFERS_CAPTIONS) == 0)
    gtk_widget_set_visible (GTK_WIDGET (self->caption), FALSE);
  gtk_widget_set_visible (self->dark_row, (offered & NQ_OFFERS_DARK) != 0);

  if (subject->kind->series != NULL)
    adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->scope), _ (subject->kind->series));
  gtk_widget_set_visible (GTK_WIDGET (self->scope), subject->chosen == NULL);
  gtk_widget_set_visible (self->scope_group,
                          (subject->chosen == NULL || subject->range.limit > 1) &&
                              subject->kind->series != NULL);
  gtk_editable_set_text (self->first, nq_number (MAX (subject->range.first, 1)).text);
  gtk_editable_set_text (self->last,
                         nq_number (subject->range.first + FIRST_RANGE_LENGTH - 1).text);
}

void
nq_export_dialog_show (GtkWidget *widget, const NqSubject *subject, NqTarget target)
{
  GtkRoot *window = gtk_widget_get_root (widget);
  NqSubject *shown = nq_subject_copy (subject);
  NqExportDialog *self = g_object_new (NQ_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);

  if (target == NQ_TARGET_PRINTER)
    {
      gtk_window_set_title (GTK_WINDOW (self), _ ("Print"));
      gtk_button_set_label (self->confirm, _ ("_Print…"));
    }
  set_up_for (self, shown);

  self->target = target;
  self->shown = shown;
  self->shown_range = shown->range;
  on_changed (self);

  gtk_window_set_default_size (GTK_WINDOW (self),
                               CLAMP (gtk_widget_get_width (GTK_WIDGET (window)) - 40, 680, 900),
                               CLAMP (gtk_widget_get_height (GTK_WIDGET (window)) - 40, 480, 680));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->confirm));
}
