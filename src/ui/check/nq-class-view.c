#include "ui/check/nq-class-view.h"

#include "ui/nq-compat.h"
#include "ui/nq-settings.h"

#define MIN_TEXT_CHARS 9

struct _NqClassView
{
  AdwBin parent_instance;

  GtkColumnView *view;
  GtkWidget *complete;
  GtkExpander *skipped;
  GtkListView *skipped_view;

  GtkWidget *last_row; /* that was opened, to which the focus comes back */
  int next_reversed;   /* the column that nq_class_view_sort() would turn round, or −1 */
};

G_DEFINE_FINAL_TYPE (NqClassView, nq_class_view, ADW_TYPE_BIN)

static guint opened_signal;

static gboolean
is_number (NqClassColumn column)
{
  return column >= NQ_CLASS_COLUMN_SIZE && column <= NQ_CLASS_COLUMN_MISSING;
}

static void
on_cell_setup (gpointer data, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL));
}

static void
on_cell_bind (gpointer data, GtkListItem *item)
{
  static const char *const styles[NQ_N_VERDICTS] = { "success", "success", "warning",
                                                     "warning", "error",   "error" };
  NqClassColumn column = GPOINTER_TO_INT (data);
  NqClassRow *row = gtk_list_item_get_item (item);
  const NqGrade *grade = nq_class_row_get_grade (row);
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (item));
  g_autofree char *text = nq_class_row_write (row, column);

  gtk_label_set_text (label, text);
  if (is_number (column))
    {
      gtk_widget_set_css_classes (
          GTK_WIDGET (label),
          (const char *[]){ "numeric", g_str_equal (text, "0") ? "dimmed" : NULL, NULL });
    }
  else if (column == NQ_CLASS_COLUMN_VERDICT)
    {
      gtk_widget_set_css_classes (GTK_WIDGET (label),
                                  (const char *[]){ styles[grade->verdict], NULL });
      gtk_widget_set_tooltip_text (GTK_WIDGET (label), grade->message);
    }
  else
    {
      gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_END);
      gtk_label_set_width_chars (label, MIN_TEXT_CHARS);
      gtk_widget_set_tooltip_text (GTK_WIDGET (label), *text != '\0' ? text : NULL);
    }
}

static void
on_skipped_bind (NqClassView *self, GtkListItem *item)
{
  NqClassRow *row = gtk_list_item_get_item (item);
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (item));
  g_autofree char *name = nq_class_row_write (row, NQ_CLASS_COLUMN_FILE);
  g_autofree char *markup = g_markup_printf_escaped ("%s  <span alpha='60%%'>%s</span>", name,
                                                     nq_class_row_get_grade (row)->message);

  gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_START);
  gtk_label_set_markup (label, markup);
  gtk_list_item_set_activatable (item, FALSE);
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer column)
{
  return nq_class_row_compare ((NqClassRow *) a, (NqClassRow *) b, GPOINTER_TO_INT (column));
}

static void
on_activated (NqClassView *self, guint position)
{
  g_autoptr (NqClassRow) row =
      g_list_model_get_item (G_LIST_MODEL (gtk_column_view_get_model (self->view)), position);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  g_set_weak_pointer (&self->last_row,
                      focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)) ? focus
                                                                                         : NULL);
  g_signal_emit (self, opened_signal, 0, nq_class_row_get_file (row));
}

void
nq_class_view_sort (NqClassView *self, NqClassColumn column)
{
  g_autoptr (GtkColumnViewColumn) sorted =
      g_list_model_get_item (gtk_column_view_get_columns (self->view), column);
  gboolean is_reversed = self->next_reversed == (int) column;

  nq_compat_sort_by_column (self->view, sorted,
                            is_reversed ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
  self->next_reversed = is_reversed ? -1 : (int) column;
}

static void
stop_scrolling (NqClassView *self)
{
  /* The sorter also changes as the view is taken apart. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  nq_compat_stop_scrolling (self->view);
  nq_compat_stop_scrolling (self->skipped_view);
}

static void
on_rows_changed (NqClassView *self, GParamSpec *pspec, NqClassTable *table)
{
  g_autoptr (GtkSelectionModel) answers = NULL;
  g_autoptr (GtkSelectionModel) skipped = NULL;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  gboolean loses_focus =
      focus != NULL && (gtk_widget_is_ancestor (focus, GTK_WIDGET (self->view)) ||
                        gtk_widget_is_ancestor (focus, GTK_WIDGET (self->skipped_view)));
  GListModel *lists[2];

  g_object_get (table, "answers", &lists[0], "skipped", &lists[1], NULL);
  answers = GTK_SELECTION_MODEL (gtk_single_selection_new (G_LIST_MODEL (
      gtk_sort_list_model_new (lists[0], g_object_ref (gtk_column_view_get_sorter (self->view))))));
  skipped = GTK_SELECTION_MODEL (gtk_no_selection_new (lists[1]));
  stop_scrolling (self);
  nq_compat_set_rows (self->view, answers, loses_focus);
  gtk_list_view_set_model (self->skipped_view, skipped);
}

void
nq_class_view_follow (NqClassView *self, NqClassTable *table)
{
  g_signal_connect_object (table, "notify::answers", G_CALLBACK (on_rows_changed), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (table, "has-skipped", self->skipped, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (table, "can-be-complete", self->complete, "visible",
                          G_BINDING_SYNC_CREATE);
  g_settings_bind (nq_settings_get (), "check-complete", table, "complete",
                   G_SETTINGS_BIND_DEFAULT);
  g_object_bind_property (table, "complete", self->complete, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (table, "skipped-count", self->skipped, "label", G_BINDING_SYNC_CREATE);
  nq_class_view_sort (self, NQ_CLASS_COLUMN_FILE);
}

static gboolean
nq_class_view_grab_focus (GtkWidget *widget)
{
  NqClassView *self = NQ_CLASS_VIEW (widget);

  return gtk_widget_get_focus_child (widget) != NULL ||
         (self->last_row != NULL && gtk_widget_grab_focus (self->last_row)) ||
         gtk_widget_child_focus (GTK_WIDGET (self->view), GTK_DIR_TAB_FORWARD);
}

static void
nq_class_view_dispose (GObject *object)
{
  g_clear_weak_pointer (&NQ_CLASS_VIEW (object)->last_row);
  G_OBJECT_CLASS (nq_class_view_parent_class)->dispose (object);
}

static void
nq_class_view_class_init (NqClassViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_class_view_dispose;
  widget_class->grab_focus = nq_class_view_grab_focus;
  opened_signal = g_signal_new ("opened", NQ_TYPE_CLASS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/check/nq-class-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NqClassView, view);
  gtk_widget_class_bind_template_child (widget_class, NqClassView, complete);
  gtk_widget_class_bind_template_child (widget_class, NqClassView, skipped);
  gtk_widget_class_bind_template_child (widget_class, NqClassView, skipped_view);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_skipped_bind);
}

static void
nq_class_view_init (NqClassView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->next_reversed = -1;
  g_signal_connect_object (gtk_column_view_get_sorter (self->view), "changed",
                           G_CALLBACK (stop_scrolling), self, G_CONNECT_SWAPPED);
  for (NqClassColumn i = 0; i < NQ_N_CLASS_COLUMNS; i++)
    {
      g_autoptr (GtkColumnViewColumn) column =
          g_list_model_get_item (gtk_column_view_get_columns (self->view), i);
      g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
      g_autoptr (GtkSorter) sorter =
          GTK_SORTER (gtk_custom_sorter_new (compare_rows, GINT_TO_POINTER (i), NULL));

      g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_cell_setup), NULL);
      g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_cell_bind), GINT_TO_POINTER (i));
      gtk_column_view_column_set_factory (column, factory);
      gtk_column_view_column_set_sorter (column, sorter);
    }
}
