#include "config.h"

#include "ui/export/nq-export-dialog.h"

#include "export/nq-subjects.h"
#include "model/export/nq-export-choices.h"
#include "model/export/nq-export-request.h"
#include "ui/export/nq-export-job.h"
#include "ui/export/nq-export-preview.h"
#include "ui/export/nq-image-provider.h"
#include "ui/nq-compat.h"
#include "ui/nq-files.h"
#include "ui/nq-number-field.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

struct _NqExportDialog
{
  AdwWindow parent_instance;

  NqExportChoices *model;
  GtkButton *confirm;
  GtkWidget *copy;
  NqExportPreview *preview;
  GtkToggleButton *more;
  GtkWidget *panel;
  GtkWidget *fields; /* those that are on show without More Options */
  GtkButton *image;
  GtkButton *slide;
  AdwPreferencesRow *scope;
  GtkStringList *scopes;
  GtkStringList *tops;
  GtkStringList *extents;
  AdwComboRow *coordinates;
  GtkEditable *title_row;
  GtkEditable *caption;
  GtkSpinButton *puzzles;
  GtkSpinButton *seed;
  GtkSpinButton *delay;
  GtkSpinButton *across;
  GtkSpinButton *columns;
  GtkSpinButton *rows;
  GtkSpinButton *pixels;
  GtkSpinButton *millimeters;
  GtkSpinButton *queen_row;

  NqTarget target;
  char *path; /* of the puzzles, while the chooser asks about their key */
};

G_DEFINE_FINAL_TYPE (NqExportDialog, nq_export_dialog, ADW_TYPE_WINDOW)

static GtkWidget *
get_parent (NqExportDialog *self)
{
  return GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

static void
update_panel (NqExportDialog *self)
{
  gtk_widget_set_visible (self->panel, gtk_toggle_button_get_active (self->more) ||
                                           gtk_widget_get_visible (self->fields));
}

static void
finish (NqExportDialog *self)
{
  GtkWidget *window = get_parent (self);

  nq_export_choices_remember (self->model);
  gtk_window_close (GTK_WINDOW (self));

  /* The chooser has just closed too. A window manager that is still handing its focus to this
   * dialog would leave no window with the keyboard. */
  gtk_window_present (GTK_WINDOW (window));
}

static void
save_key_to (gpointer widget, const char *path)
{
  NqExportDialog *self = widget;
  g_autoptr (NqSubject) subject = nq_export_choices_dup_subject (self->model, NULL);
  g_autoptr (GError) error = NULL;

  if (!nq_export_check_key_path (self->path, path, &error))
    {
      nq_toast (self, "%s", error->message);
      return;
    }
  nq_export_job_save_with_key (get_parent (self), subject,
                               nq_export_choices_get_options (self->model), self->path, path);
  finish (self);
}

static void
ask_about_key (NqExportDialog *self, const NqSubject *subject, const char *path)
{
  g_autofree char *name =
      nq_export_suggest_key_name (subject, nq_export_choices_get_options (self->model));

  g_free (self->path);
  self->path = g_strdup (path);
  nq_files_choose_save_path (self, _ ("Save the Answer Key"), name, save_key_to);
}

static void
save_to (gpointer widget, const char *path)
{
  NqExportDialog *self = widget;
  const NqExportOptions *options = nq_export_choices_get_options (self->model);
  g_autoptr (NqSubject) subject = nq_export_choices_dup_subject (self->model, NULL);

  if (subject == NULL)
    return;
  if (nq_export_choices_wants_key_file (self->model))
    {
      ask_about_key (self, subject, path);
      return;
    }

  if (nq_export_is_batch (subject, options))
    nq_export_job_save_batch (get_parent (self), subject, options, path);
  else
    nq_export_job_save (get_parent (self), subject, options, path);
  finish (self);
}

/* A field that still has the focus has not handed in its number, so @button takes it. */
static NqSubject *
dup_subject_for (NqExportDialog *self, gpointer button)
{
  gtk_widget_grab_focus (button);
  return nq_export_choices_dup_subject (self->model, NULL);
}

static void
on_confirm (NqExportDialog *self)
{
  g_autoptr (NqSubject) subject = dup_subject_for (self, self->confirm);
  const NqExportOptions *options = nq_export_choices_get_options (self->model);

  if (subject == NULL)
    return;

  if (self->target == NQ_TARGET_PRINTER)
    {
      nq_export_job_print (get_parent (self), subject, options);
      finish (self);
    }
  else if (nq_export_is_batch (subject, options))
    nq_files_choose_save_folder (self, _ ("Choose a Folder for the Files"), save_to);
  else
    {
      g_autofree char *name = nq_export_suggest_file_name (subject, options);

      nq_files_choose_save_path (self, _ ("Export"), name, save_to);
    }
}

static void
on_copy (NqExportDialog *self)
{
  g_autoptr (NqSubject) subject = dup_subject_for (self, self->copy);
  g_autoptr (GdkContentProvider) image = NULL;

  if (subject == NULL)
    return;
  image = nq_image_provider_new_for_page (subject, nq_export_choices_get_options (self->model),
                                          nq_export_preview_get_page (self->preview));
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), image);
  nq_export_choices_remember (self->model);
  if (nq_export_choices_get_options (self->model)->type == NQ_FILE_GIF)
    nq_toast (self, _ ("Animation copied. A program that takes no GIF gets one frame."));
  else
    nq_toast (self, _ ("Image copied"));
}

static void
nq_export_dialog_finalize (GObject *object)
{
  g_free (NQ_EXPORT_DIALOG (object)->path);
  G_OBJECT_CLASS (nq_export_dialog_parent_class)->finalize (object);
}

static void
nq_export_dialog_class_init (NqExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_export_dialog_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (NQ_TYPE_EXPORT_CHOICES);
  g_type_ensure (NQ_TYPE_EXPORT_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/export/nq-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, model);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, copy);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, more);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, panel);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, fields);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, image);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, slide);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, scope);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, scopes);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, tops);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, extents);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, coordinates);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, caption);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, puzzles);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, delay);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, across);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, pixels);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, millimeters);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, queen_row);
  gtk_widget_class_bind_template_callback (widget_class, update_panel);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

static void
nq_export_dialog_init (NqExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_compat_name_inner_buttons (GTK_WIDGET (self));
  nq_number_field_guard (self->puzzles, _ ("The number of boards"));
  nq_number_field_guard (self->seed, _ ("The worksheet’s number"));
  nq_number_field_guard (self->delay, _ ("The time"));
  nq_number_field_guard (self->across, _ ("The number of boards"));
  nq_number_field_guard (self->columns, _ ("The number of boards"));
  nq_number_field_guard (self->rows, _ ("The number of boards"));
  nq_number_field_guard (self->pixels, _ ("The width"));
  nq_number_field_guard (self->millimeters, _ ("The width"));
  nq_number_field_guard (self->queen_row, _ ("The row"));
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->title_row)), NQ_MAX_CAPTION);
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->caption)), NQ_MAX_CAPTION);
}

static void
word_for (NqExportDialog *self, const NqSubject *subject)
{
  if (nq_subject_as_worksheet ((NqSubject *) subject) != NULL)
    {
      gtk_window_set_title (GTK_WINDOW (self), _ ("Worksheet"));
      gtk_button_set_label (self->image, _ ("_Handout"));
    }
  if (nq_subject_get_lesson (subject) != NULL && !(subject->kind->offers & NQ_OFFERS_FILE_TYPE))
    gtk_button_set_label (self->image, _ ("Slides"));
  if (self->target == NQ_TARGET_PRINTER)
    {
      gtk_window_set_title (GTK_WINDOW (self), _ ("Print"));
      gtk_button_set_label (self->confirm, _ ("_Print…"));
    }

  if (subject->kind->series != NULL)
    adw_preferences_row_set_title (self->scope, _ (subject->kind->series));
  if (subject->chosen != NULL && subject->range.limit > 1)
    gtk_string_list_splice (self->scopes, NQ_EXPORT_SCOPE_SHOWN, 1,
                            (const char *[]){ _ ("The Selection"), NULL });
  if (subject->kind->offers & NQ_OFFERS_PANES)
    {
      gtk_string_list_append (self->scopes, _ ("To the First Solution"));
      gtk_button_set_label (self->slide, _ ("Slides"));
    }
  if (subject->counts_from_0)
    gtk_string_list_splice (GTK_STRING_LIST (adw_combo_row_get_model (self->coordinates)),
                            NQ_COORDINATES_FROM_1, NQ_COORDINATES_ALGEBRAIC - NQ_COORDINATES_FROM_0,
                            NULL);
  g_object_set (self->scope, "selected", NQ_EXPORT_SCOPE_SHOWN, NULL);
}

static void
list_tree_parts (NqExportDialog *self, const NqTreePart *part)
{
  g_auto (GStrv) tops = nq_export_choices_list_tops (part);
  g_auto (GStrv) extents = nq_export_choices_list_extents (part);

  gtk_string_list_splice (self->tops, 0, 0, (const char *const *) tops);
  gtk_string_list_splice (self->extents, 0, 0, (const char *const *) extents);
}

void
nq_export_dialog_show (GtkWidget *widget, const NqSubject *subject, NqTarget target)
{
  GtkRoot *window = gtk_widget_get_root (widget);
  NqExportDialog *self = g_object_new (NQ_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
  const NqTreePart *tree = nq_subject_get_tree_part ((NqSubject *) subject);

  self->target = target;
  word_for (self, subject);
  if (tree != NULL)
    list_tree_parts (self, tree);
  nq_export_choices_start (self->model, subject, nq_settings_get_export (),
                           nq_settings_get_choice ("learn-language", nq_language_names),
                           target == NQ_TARGET_PRINTER);
  nq_export_preview_follow (self->preview, self->model);

  /* With no presets for the printer, what to print is the first question. */
  gtk_toggle_button_set_active (self->more, target == NQ_TARGET_PRINTER);
  update_panel (self);

  gtk_window_set_default_size (GTK_WINDOW (self),
                               CLAMP (gtk_widget_get_width (GTK_WIDGET (window)) - 40, 580, 900),
                               CLAMP (gtk_widget_get_height (GTK_WIDGET (window)) - 40, 440, 680));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->confirm));
}
