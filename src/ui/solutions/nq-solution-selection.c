#include "ui/solutions/nq-solution-selection.h"

struct _NqSolutionSelection
{
  GObject parent_instance;

  NqSolutions *solutions;
  NqSolutionList *list; /* which that owns */
  guint64 announced;    /* the number that the view last heard was selected */
};

static GType
get_item_type (GListModel *model)
{
  return NQ_TYPE_SOLUTION_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (NQ_SOLUTION_SELECTION (model)->list));
}

static gpointer
get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (NQ_SOLUTION_SELECTION (model)->list), position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

/* GTK_INVALID_LIST_POSITION if @number is outside the span. */
static guint
find_position (NqSolutionSelection *self, guint64 number)
{
  guint64 position = number - nq_solution_list_get_offset (self->list) - 1;

  return position < get_n_items (G_LIST_MODEL (self)) ? position : GTK_INVALID_LIST_POSITION;
}

static GtkBitset *
get_selection_in_range (GtkSelectionModel *model, guint first, guint n_items)
{
  NqSolutionSelection *self = NQ_SOLUTION_SELECTION (model);
  guint position = find_position (self, nq_solutions_get_number (self->solutions));

  return position != GTK_INVALID_LIST_POSITION ? gtk_bitset_new_range (position, 1)
                                               : gtk_bitset_new_empty ();
}

static gboolean
select_item (GtkSelectionModel *model, guint position, gboolean unselect_rest)
{
  NqSolutionSelection *self = NQ_SOLUTION_SELECTION (model);

  nq_solutions_go_to (self->solutions, nq_solution_list_get_offset (self->list) + position + 1);
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->get_selection_in_range = get_selection_in_range;
  iface->select_item = select_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (NqSolutionSelection,
                               nq_solution_selection,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                          selection_model_init))

static void
announce (NqSolutionSelection *self, guint64 number)
{
  guint position = find_position (self, number);

  if (position != GTK_INVALID_LIST_POSITION)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), position, 1);
}

static void
on_selected (NqSolutionSelection *self)
{
  announce (self, self->announced);
  self->announced = nq_solutions_get_number (self->solutions);
  announce (self, self->announced);
}

static void
on_span_moved (NqSolutionSelection *self)
{
  guint n_items = get_n_items (G_LIST_MODEL (self));

  if (n_items > 0)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), 0, n_items);
}

static void
nq_solution_selection_finalize (GObject *object)
{
  g_object_unref (NQ_SOLUTION_SELECTION (object)->solutions);
  G_OBJECT_CLASS (nq_solution_selection_parent_class)->finalize (object);
}

static void
nq_solution_selection_class_init (NqSolutionSelectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_solution_selection_finalize;
}

static void
nq_solution_selection_init (NqSolutionSelection *self)
{
}

GtkSelectionModel *
nq_solution_selection_new (NqSolutions *solutions)
{
  NqSolutionSelection *self = g_object_new (NQ_TYPE_SOLUTION_SELECTION, NULL);
  NqSolutionList *list = nq_solutions_get_list (solutions);

  self->solutions = g_object_ref (solutions);
  self->list = list;
  g_signal_connect_object (list, "items-changed", G_CALLBACK (g_list_model_items_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (solutions, "notify::number", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (list, "notify::offset", G_CALLBACK (on_span_moved), self,
                           G_CONNECT_SWAPPED);
  return GTK_SELECTION_MODEL (self);
}
