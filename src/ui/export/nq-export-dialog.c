#include "config.h"

#include "ui/export/nq-export-dialog.h"

#include "model/export/nq-export-choices.h"
#include "model/export/nq-export-lists.h"
#include "model/export/nq-export-request.h"
#include "ui/export/nq-export-job.h"
#include "ui/export/nq-export-preview.h"
#include "ui/export/nq-image-provider.h"
#include "ui/export/nq-text-preview.h"
#include "ui/nq-compat.h"
#include "ui/nq-drop-down.h"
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
  GtkLabel *heading;
  GtkDropDown *topic;
  GtkStack *stack;
  GtkWidget *pictures;
  NqTextPreview *text;
  GtkEditable *title_row;
  GtkEditable *caption;
  GtkSpinButton *puzzles;
  GtkSpinButton *seed;
  GtkSpinButton *delay;
  GtkSpinButton *pixels;
  GtkSpinButton *millimeters;

  GArray *topics;
  const NqTopic *shown;
  NqTarget target;
  char *path; /* of the puzzles, while the chooser asks about their key */
};

G_DEFINE_FINAL_TYPE (NqExportDialog, nq_export_dialog, ADW_TYPE_WINDOW)

/* Each is the id of a widget, and the name of the model's property that it chooses. */
#define LIST_NAME(id) #id,
static const char *const lists[] = { NQ_EXPORT_LISTS (LIST_NAME) };

static GtkWidget *
get_parent (NqExportDialog *self)
{
  return GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

static gpointer
get_list (NqExportDialog *self, const char *id)
{
  return gtk_widget_get_template_child (GTK_WIDGET (self), NQ_TYPE_EXPORT_DIALOG, id);
}

static void
on_list_chosen (GObject *list, GParamSpec *pspec, NqExportDialog *self)
{
  guint place;

  g_object_get (list, "selected", &place, NULL);
  g_object_set (self->model, gtk_buildable_get_buildable_id (GTK_BUILDABLE (list)), place, NULL);
}

static void
refill_lists (NqExportDialog *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autofree char *property = g_strconcat (lists[i], "-names", NULL);
      g_autofree char *lines = NULL;
      g_auto (GStrv) names = NULL;
      guint place;

      g_object_get (self->model, property, &lines, lists[i], &place, NULL);
      names = g_strsplit (lines, "\n", -1);
      nq_drop_down_refill (get_list (self, lists[i]), (const char *const *) names, place,
                           G_CALLBACK (on_list_chosen), self);
    }
}

static void
update_buttons (NqExportDialog *self)
{
  gboolean is_text = self->shown != NULL && self->shown->subject == NULL;
  gboolean has_copy;
  gboolean can_export;

  g_object_get (self->model, "has-copy", &has_copy, NULL);
  g_object_get (self->preview, "can-export", &can_export, NULL);
  gtk_widget_set_visible (self->copy, has_copy && !is_text);
  gtk_widget_set_sensitive (GTK_WIDGET (self->confirm), can_export || is_text);
}

static void
on_topic_chosen (NqExportDialog *self)
{
  const NqSubject *subject;

  self->shown = &g_array_index (self->topics, NqTopic, gtk_drop_down_get_selected (self->topic));
  subject = self->shown->subject;
  if (subject != NULL)
    nq_export_choices_set_subject (self->model, subject);
  else
    nq_text_preview_show (self->text, &self->shown->query);
  if (subject != NULL && subject->kind->series != NULL)
    adw_preferences_row_set_title (get_list (self, "scope"), _ (subject->kind->series));
  gtk_stack_set_visible_child (self->stack,
                               subject != NULL ? self->pictures : GTK_WIDGET (self->text));
  update_buttons (self);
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
  nq_export_job_save (get_parent (self), subject, nq_export_choices_get_options (self->model),
                      self->path, path);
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
    nq_export_job_save (get_parent (self), subject, options, path, NULL);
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
confirm_pictures (NqExportDialog *self)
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
confirm_text (NqExportDialog *self)
{
  GtkWidget *window = get_parent (self);
  const char *action = self->shown->action;

  finish (self);
  gtk_widget_activate_action (window, action, NULL);
}

static void
on_confirm (NqExportDialog *self)
{
  if (self->shown->subject != NULL)
    confirm_pictures (self);
  else
    confirm_text (self);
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
  g_array_unref (NQ_EXPORT_DIALOG (object)->topics);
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
  g_type_ensure (NQ_TYPE_TEXT_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/export/nq-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, model);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, copy);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, more);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, topic);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, pictures);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, text);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, caption);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, puzzles);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, delay);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, pixels);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, millimeters);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    gtk_widget_class_bind_template_child_full (widget_class, lists[i], FALSE, 0);
  gtk_widget_class_bind_template_callback (widget_class, update_buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_topic_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

static void
nq_export_dialog_init (NqExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    g_signal_connect (get_list (self, lists[i]), "notify::selected", G_CALLBACK (on_list_chosen),
                      self);
  g_signal_connect_object (self->model, "notify::options", G_CALLBACK (refill_lists), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::lines-names", G_CALLBACK (refill_lists), self,
                           G_CONNECT_SWAPPED);
  nq_compat_name_inner_buttons (GTK_WIDGET (self));
  nq_number_field_guard (self->puzzles, _ ("The number of boards"));
  nq_number_field_guard (self->seed, _ ("The worksheet’s number"));
  nq_number_field_guard (self->delay, _ ("The time"));
  nq_number_field_guard (self->pixels, _ ("The width"));
  nq_number_field_guard (self->millimeters, _ ("The width"));
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->title_row)), NQ_MAX_CAPTION);
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->caption)), NQ_MAX_CAPTION);
}

static void
list_topics (NqExportDialog *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = self->topics->len; i-- > 0;)
    if (self->target == NQ_TARGET_PRINTER &&
        g_array_index (self->topics, NqTopic, i).subject == NULL)
      g_array_remove_index (self->topics, i);
  for (guint i = 0; i < self->topics->len; i++)
    g_ptr_array_add (names, (char *) g_array_index (self->topics, NqTopic, i).name);
  nq_drop_down_refill (self->topic, (const char *const *) names->pdata, 0,
                       G_CALLBACK (on_topic_chosen), self);
  gtk_widget_set_visible (GTK_WIDGET (self->topic), names->len > 1);
}

/* With no format to choose, the options are the first question. */
static void
turn_to_printing (NqExportDialog *self)
{
  gtk_window_set_title (GTK_WINDOW (self), _ ("Print"));
  gtk_label_set_label (self->heading, _ ("Pr_int"));
  gtk_button_set_label (self->confirm, _ ("_Print…"));
  gtk_toggle_button_set_active (self->more, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->more), FALSE);
}

void
nq_export_dialog_show_topics (GtkWidget *widget, GArray *topics, NqTarget target)
{
  GtkRoot *window = gtk_widget_get_root (widget);
  NqExportDialog *self = g_object_new (NQ_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);

  self->topics = g_array_ref (topics);
  self->target = target;
  if (target == NQ_TARGET_PRINTER)
    turn_to_printing (self);
  nq_export_choices_start (self->model, nq_settings_get_export (), target == NQ_TARGET_PRINTER);
  list_topics (self);
  on_topic_chosen (self);
  nq_export_preview_follow (self->preview, self->model);

  gtk_window_set_default_size (GTK_WINDOW (self),
                               CLAMP (gtk_widget_get_width (GTK_WIDGET (window)) - 40, 580, 900),
                               CLAMP (gtk_widget_get_height (GTK_WIDGET (window)) - 40, 440, 680));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->confirm));
}

void
nq_export_dialog_show (GtkWidget *widget, const NqSubject *subject)
{
  g_autoptr (GArray) topics = nq_topics_new (nq_subject_copy (subject));

  nq_export_dialog_show_topics (widget, topics, NQ_TARGET_FILE);
}
