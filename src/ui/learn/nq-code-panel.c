#include "config.h"

#include "ui/learn/nq-code-panel.h"

#include "teach/nq-formula.h"
#include "teach/nq-listing.h"
#include "ui/nq-compat.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

/* In em, for a monospace font. */
#define LETTER_WIDTH 0.615
#define LINE_HEIGHT 1.32

/* In pixels. */
#define MIN_TYPE_SIZE 10
#define MARGINS 22

struct _NqCodePanel
{
  NqPanel parent_instance;

  GtkDropDown *language;
  GtkWidget *copy_button;
  GtkTextView *code;

  GArray *lines;
  NqProgram shown;
  NqLanguage shown_language;
  int borrowed_language;

  /* The lines that must be in view together, and the longest that runs or is wrong, in letters. */
  int first_of_loop;
  int last_of_loop;
  int longest;
  double scale;
  int first_running;
  int last_running;
  guint fit_source;
};

G_DEFINE_FINAL_TYPE (NqCodePanel, nq_code_panel, NQ_TYPE_PANEL)

/* Gives each array's name the colour of its line. */
static void
insert_code (GtkTextBuffer *buffer, GtkTextIter *end, const char *code)
{
  g_auto (GStrv) pieces = g_regex_split_simple ("\\b(columns|rising|falling)\\b", code, 0, 0);

  /* The names are the odd pieces. */
  for (int i = 0; pieces[i] != NULL; i++)
    gtk_text_buffer_insert_with_tags_by_name (buffer, end, pieces[i], -1,
                                              i % 2 == 1 ? pieces[i] : NULL, NULL);
}

/* A line that belongs to just one kind of line, as in a scan, is labelled in its colour. */
static const char *
choose_label_tag (const NqListingLine *line)
{
  for (NqLine kind = 0; kind < NQ_N_LINES; kind++)
    if (line->parts == 1U << kind)
      return nq_line_names[kind];
  return NULL;
}

static void
load (NqCodePanel *self, GtkTextBuffer *buffer, const NqProgram *program, NqLanguage language)
{
  GtkTextIter start;
  GtkTextIter end;

  g_clear_pointer (&self->lines, g_array_unref);
  self->lines = nq_listing_load (program, language);
  self->shown = *program;
  self->shown_language = language;
  self->longest = 0;
  gtk_widget_set_visible (GTK_WIDGET (self->language),
                          !nq_program_get_teaching (program)->is_only_python);

  gtk_text_buffer_set_text (buffer, "", 0);
  gtk_text_buffer_get_end_iter (buffer, &end);
  for (int i = 0; i < (int) self->lines->len; i++)
    {
      const NqListingLine *line = &g_array_index (self->lines, NqListingLine, i);
      int indent = (int) strspn (line->code, " ");

      /* Narrow indentation leaves more of a narrow panel to the code. */
      insert_code (buffer, &end, line->code + indent / 2);
      gtk_text_buffer_insert_with_tags_by_name (buffer, &end, line->label, -1, "label",
                                                choose_label_tag (line), NULL);
      if (line->parts != 0 || line->is_changed)
        self->longest = MAX (self->longest, gtk_text_iter_get_line_offset (&end));
      gtk_text_buffer_insert (buffer, &end, "\n", 1);

      gtk_text_buffer_get_iter_at_line (buffer, &start, i);
      if (line->is_changed)
        gtk_text_buffer_apply_tag_by_name (buffer, "changed", &start, &end);
      if (line->parts & NQ_PART_LOOP)
        self->first_of_loop = i;
      if (line->parts & (NQ_PART_UNDO | NQ_PART_DONE))
        self->last_of_loop = i;
    }
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_apply_tag_by_name (buffer, "all", &start, &end);
}

/* Follows any change to the text or its style. The view would otherwise measure its lines as it is
 * drawn, too late for the scroll bar. */
static void
measure_before_drawing (NqCodePanel *self)
{
  gtk_widget_queue_resize (GTK_WIDGET (self->code));
}

/* Sets the type as large as lets every line that runs, and the whole loop, be seen. */
static void
fit_type (NqCodePanel *self)
{
  GtkWidget *view = GTK_WIDGET (self->code);
  PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (view));
  double own = pango_units_to_double (pango_font_description_get_size (font)) *
               (pango_font_description_get_size_is_absolute (font) ? 1 : 96.0 / 72);
  /* A letter takes a whole number of pixels. */
  int letter = (gtk_widget_get_width (view) - MARGINS) / MAX (self->longest, 1);
  double fitting = MIN (letter / LETTER_WIDTH,
                        gtk_widget_get_height (view) /
                            (LINE_HEIGHT * (self->last_of_loop - self->first_of_loop + 1.5)));
  GtkTextTag *all = gtk_text_tag_table_lookup (
      gtk_text_buffer_get_tag_table (gtk_text_view_get_buffer (self->code)), "all");
  double scale = MIN (MAX (fitting, MIN_TYPE_SIZE) / own, 1.0);

  /* Setting it lays the text out again, which would lead back here. */
  if (scale == self->scale)
    return;
  self->scale = scale;
  g_object_set (all, "scale", scale, NULL);
  measure_before_drawing (self);
}

/* Keeps the whole loop in view, unless a line outside it runs. All lines are equally high. */
static void
scroll_to_running_line (NqCodePanel *self)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->code));
  double line_height = MAX (gtk_adjustment_get_upper (scroll), 1) / (self->lines->len + 1);
  double room = gtk_adjustment_get_page_size (scroll) / line_height;
  double top = (self->first_of_loop + self->last_of_loop + 1 - room) / 2;

  top = MIN (MAX (top, self->last_running + 1.5 - room), self->first_running - 1);
  gtk_adjustment_set_value (scroll, top * line_height);
}

static gboolean
on_laid_out (gpointer data)
{
  NqCodePanel *self = data;

  self->fit_source = 0;
  if (self->lines != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      fit_type (self);
      scroll_to_running_line (self);
    }
  return G_SOURCE_REMOVE;
}

/* The view cannot fit or scroll its text until it knows its own size. */
static void
fit_later (NqCodePanel *self)
{
  if (self->fit_source == 0)
    self->fit_source = g_idle_add (on_laid_out, self);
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

  /* A log has no listing, and its first step comes just before the panel is hidden. */
  if (nq_step_get_teaching (step)->is_foreign)
    return;
  if (self->lines == NULL || step->program.method != self->shown.method ||
      step->program.bug != self->shown.bug || language != self->shown_language)
    {
      load (self, buffer, &step->program, language);
      fit_later (self);
    }

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_tag_by_name (buffer, "running", &start, &end);
  self->first_running = G_MAXINT;
  for (int i = 0; i < (int) self->lines->len; i++)
    {
      const NqListingLine *line = &g_array_index (self->lines, NqListingLine, i);
      gboolean runs = nq_listing_line_runs (line, step);

      /* A bug above the loop would otherwise stay out of sight. */
      if (runs || line->is_changed)
        self->first_running = MIN (self->first_running, i);
      if (!runs)
        continue;
      self->last_running = i;
      gtk_text_buffer_get_iter_at_line (buffer, &start, i);
      gtk_text_buffer_get_iter_at_line (buffer, &end, i + 1);
      gtk_text_buffer_apply_tag_by_name (buffer, "running", &start, &end);
    }
  measure_before_drawing (self);
  scroll_to_running_line (self);
}

NqLanguage
nq_code_panel_get_language (NqCodePanel *self)
{
  return gtk_drop_down_get_selected (self->language);
}

void
nq_code_panel_borrow_language (NqCodePanel *self, int language)
{
  if (language == self->borrowed_language)
    return;
  self->borrowed_language = language;
  g_settings_unbind (self->language, "selected");
  if (language >= 0)
    gtk_drop_down_set_selected (self->language, language);
  else
    nq_settings_bind_choice ("learn-language", nq_language_names, self->language);
}

void
nq_code_panel_offer_copy (NqCodePanel *self, gboolean is_offered)
{
  gtk_widget_set_visible (self->copy_button, is_offered);
}

static void
on_copy (NqCodePanel *self)
{
  g_autofree char *text = nq_listing_get_text (&self->shown, self->shown_language);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  nq_toast (self, "%s",
            !nq_program_get_teaching (&self->shown)->finds_all
                ? _ ("Code copied")
                : _ ("Code copied, ready for LeetCode"));
}

static void
set_tag_color (NqCodePanel *self, const char *tag, const char *property, NqColor color)
{
  GtkTextTagTable *tags = gtk_text_buffer_get_tag_table (gtk_text_view_get_buffer (self->code));
  g_autofree char *name = g_strdup_printf ("#%06x", color);

  g_object_set (gtk_text_tag_table_lookup (tags, tag), property, name, NULL);
}

static void
update_colors (NqCodePanel *self)
{
  NqLook look = nq_settings_get_look ();
  NqPalette palette = nq_look_get_palette (&look);

  set_tag_color (self, "label", "foreground", palette.ink);
  set_tag_color (self, "running", "paragraph-background", look.dark ? 0x2b4463 : 0xd6e6fa);
  set_tag_color (self, "changed", "background", look.dark ? 0x7a2029 : 0xffc9c6);
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    set_tag_color (self, nq_line_names[line], "foreground", palette.line_inks[line]);
}

static void
nq_code_panel_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (nq_code_panel_parent_class)->css_changed (widget, change);
  if (gtk_widget_get_mapped (widget))
    measure_before_drawing (NQ_CODE_PANEL (widget));
}

static void
nq_code_panel_unmap (GtkWidget *widget)
{
  nq_compat_stop_scrolling (NQ_CODE_PANEL (widget)->code);
  GTK_WIDGET_CLASS (nq_code_panel_parent_class)->unmap (widget);
}

static void
nq_code_panel_finalize (GObject *object)
{
  g_clear_handle_id (&NQ_CODE_PANEL (object)->fit_source, g_source_remove);
  g_clear_pointer (&NQ_CODE_PANEL (object)->lines, g_array_unref);
  G_OBJECT_CLASS (nq_code_panel_parent_class)->finalize (object);
}

static void
nq_code_panel_class_init (NqCodePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_code_panel_finalize;
  widget_class->css_changed = nq_code_panel_css_changed;
  widget_class->unmap = nq_code_panel_unmap;
  NQ_PANEL_CLASS (klass)->update = nq_code_panel_update;

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/learn/nq-code-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NqCodePanel, language);
  gtk_widget_class_bind_template_child (widget_class, NqCodePanel, copy_button);
  gtk_widget_class_bind_template_child (widget_class, NqCodePanel, code);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, nq_panel_update);
}

static void
nq_code_panel_init (NqCodePanel *self)
{
  GtkTextBuffer *buffer;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->code), GTK_TEXT_DIR_LTR);
  buffer = gtk_text_view_get_buffer (self->code);

  gtk_text_buffer_create_tag (buffer, "all", NULL);
  gtk_text_buffer_create_tag (buffer, "label", "style", PANGO_STYLE_ITALIC, NULL);
  gtk_text_buffer_create_tag (buffer, "running", "weight", PANGO_WEIGHT_BOLD, NULL);
  gtk_text_buffer_create_tag (buffer, "changed", "underline", PANGO_UNDERLINE_ERROR, NULL);
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    gtk_text_buffer_create_tag (buffer, nq_line_names[line], "weight", PANGO_WEIGHT_BOLD, NULL);

  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->code)), "changed",
                           G_CALLBACK (fit_later), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (self->code)),
                           "notify::page-size", G_CALLBACK (fit_later), self, G_CONNECT_SWAPPED);

  nq_code_panel_borrow_language (self, -1);
  nq_settings_watch_look (G_CALLBACK (update_colors), self);
  update_colors (self);
}
