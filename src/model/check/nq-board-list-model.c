#include "model/check/nq-board-list-model.h"

/* GtkListView keeps its height in an int. */
#define MAX_ROWS 1000000

struct _NqBoardListModel
{
  GObject parent_instance;

  NqSubmission *checked;
  const NqCheck *check;
  NqBoardList list;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  NqBoardListModel *self = NQ_BOARD_LIST_MODEL (model);

  return MIN (nq_board_list_count_kept (self->check, self->list), MAX_ROWS);
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (NqBoardListModel,
                               nq_board_list_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
nq_board_list_model_finalize (GObject *object)
{
  nq_submission_unref (NQ_BOARD_LIST_MODEL (object)->checked);
  G_OBJECT_CLASS (nq_board_list_model_parent_class)->finalize (object);
}

static void
nq_board_list_model_class_init (NqBoardListModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_board_list_model_finalize;
}

static void
nq_board_list_model_init (NqBoardListModel *self)
{
}

NqBoardListModel *
nq_board_list_model_new (NqSubmission *checked, const NqCheck *check, NqBoardList list)
{
  NqBoardListModel *self = g_object_new (NQ_TYPE_BOARD_LIST_MODEL, NULL);

  self->checked = nq_submission_ref (checked);
  self->check = check;
  self->list = list;
  return self;
}

NqListedBoard
nq_board_list_model_get (NqBoardListModel *self, guint position)
{
  return nq_board_list_get (self->check, self->list, position);
}
