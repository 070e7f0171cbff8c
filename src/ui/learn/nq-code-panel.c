#include "config.h"

#include "ui/learn/nq-code-panel.h"

#include "lesson/nq-listing.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

struct _NqCodePanel
{
  NqPanel parent_instance;

  GtkDropDown *language;
  GtkTextView *code;

  GArray *lines;
  NqProgram shown;
  NqLanguage shown_language;
};

G_DEFINE_FINAL_TYPE (NqCodePanel, nq_code_panel, NQ_TYPE_PANEL)

static void
load (NqCodePanel *self, GtkTextBuffer *buffer, const NqProgram *program, NqLanguage language)
{
  GtkTextIter end;

  g_clear_pointer (&self->lines, g_array_unref);
  self->lines = nq_listing_load (program, language);
  self->shown = *program;
  self->shown_language = language;

  gtk_text_buffer_set_text (buffer, "", 0);
  gtk_text_buffer_get_end_iter (buffer, &end);
  for (guint i = 0; i < self->lines->len; i++)
    {
      const NqListingLine *line = &g_array_index (self->lines, NqListingLine, i);
      int indent = (int) strspn (line->code, " ");

      /* Narrow indentation leaves more of a narrow panel to the code. */
      gtk_text_buffer_insert (buffer, &end, line->code + indent / 2, -1);
      gtk_text_buffer_insert_with_tags_by_name (buffer, &end, line->label, -1, "label", NULL);
      gtk_text_buffer_insert (buffer, &end, "\n", 1);
    }
}

static void
scroll_to_running_line (NqCodePanel *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->code);

  gtk_text_view_scroll_to_mark (self->code, gtk_text_buffer_get_mark (buffer, "running"), 0.2,
                                FALSE, 0, 0);
}

static gboolean
on_laid_out (GtkWidget *self, GdkFrameClock *clock, gpointer data)
{
  scroll_to_running_line (NQ_CODE_PANEL (self));
  return G_SOURCE_REMOVE;
}

/* The view cannot scroll to a line until it knows its own height. */
static void
on_height_changed (GtkWidget *self)
{
  gtk_widget_add_tick_callback (self, on_laid_out, NULL, NULL);
}

static void
nq_code_panel_update (NqPanel *panel, NqPlayer *player)
{
  NqCodePanel *self = NQ_CODE_PANEL (panel);
  const NqStep *step = nq_player_get_step (player);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->code);
  NqLanguage language = gtk_drop_down_get_selected (self->language);
  GtkTextIter start;
  GtkTextIter end;

  if (self->lines == NULL || step->program.method != self->shown.method ||
      step->program.bug != self->shown.bug || language != self->shown_language)
    load (self, buffer, &step->program, language);

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_tag_by_name (buffer, "running", &start, &end);
  for (guint i = 0; i < self->lines->len; i++)
    {
      if (!nq_listing_line_runs (&g_array_index (self->lines, NqListingLine, i), step))
        continue;
      gtk_text_buffer_get_iter_at_line (buffer, &start, (int) i);
      gtk_text_buffer_get_iter_at_line (buffer, &end, (int) i + 1);
      gtk_text_buffer_apply_tag_by_name (buffer, "running", &start, &end);
    }

  gtk_text_buffer_move_mark_by_name (buffer, "running", &start);
  scroll_to_running_line (self);
}

static void
on_copy (NqCodePanel *self)
{
  g_autofree char *text = nq_listing_get_text (&self->shown, self->shown_language);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  nq_toast (self, _ ("Code copied, ready for LeetCode"));
}

static void
update_colors (NqCodePanel *self)
{
  GtkTextTagTable *tags = gtk_text_buffer_get_tag_table (gtk_text_view_get_buffer (self->code));
  gboolean dark = nq_settings_get_look ().dark;

  g_object_set (gtk_text_tag_table_lookup (tags, "label"), "foreground",
                dark ? "#8ff0a4" : "#11603a", NULL);
  g_object_set (gtk_text_tag_table_lookup (tags, "running"), "paragraph-background",
                dark ? "#2b4463" : "#d6e6fa", NULL);
}

static void
nq_code_panel_finalize (GObject *object)
{
  g_clear_pointer (&NQ_CODE_PANEL (object)->lines, g_array_unref);
  G_OBJECT_CLASS (nq_code_panel_parent_class)->finalize (object);
}

static void
nq_code_panel_class_init (NqCodePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_code_panel_finalize;
  NQ_PANEL_CLASS (klass)->update = nq_code_panel_update;

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/learn/nq-code-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NqCodePanel, language);
  gtk_widget_class_bind_template_child (widget_class, NqCodePanel, code);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, nq_panel_update);
}

static void
nq_code_panel_init (NqCodePanel *self)
{
  GtkTextBuffer *buffer;
  GtkTextIter start;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->code), GTK_TEXT_DIR_LTR);
  buffer = gtk_text_view_get_buffer (self->code);

  gtk_text_buffer_create_tag (buffer, "label", "style", PANGO_STYLE_ITALIC, NULL);
  gtk_text_buffer_create_tag (buffer, "running", "weight", PANGO_WEIGHT_BOLD, NULL);
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_create_mark (buffer, "running", &start, TRUE);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->code)),
                           "notify::page-size", G_CALLBACK (on_height_changed), self,
                           G_CONNECT_SWAPPED);

  nq_settings_bind_choice (nq_settings_get (), "learn-language", nq_language_names, self->language);
  nq_settings_watch_look (G_CALLBACK (update_colors), self);
  update_colors (self);
}
