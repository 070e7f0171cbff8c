#include "model/nq-finding-model.h"

/* GtkListView keeps its height in an int. */
#define MAX_ROWS 1000000

struct _NqFindingModel
{
  GObject parent_instance;

  NqSubmission *checked;
  const NqCheck *check;
  NqFindings filter;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  NqFindingModel *self = NQ_FINDING_MODEL (model);

  return MIN (nq_findings_count_kept (self->check, self->filter), MAX_ROWS);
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

G_DEFINE_FINAL_TYPE_WITH_CODE (NqFindingModel,
                               nq_finding_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
nq_finding_model_finalize (GObject *object)
{
  nq_submission_unref (NQ_FINDING_MODEL (object)->checked);
  G_OBJECT_CLASS (nq_finding_model_parent_class)->finalize (object);
}

static void
nq_finding_model_class_init (NqFindingModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_finding_model_finalize;
}

static void
nq_finding_model_init (NqFindingModel *self)
{
}

NqFindingModel *
nq_finding_model_new (NqSubmission *checked, const NqCheck *check, NqFindings filter)
{
  NqFindingModel *self = g_object_new (NQ_TYPE_FINDING_MODEL, NULL);

  self->checked = nq_submission_ref (checked);
  self->check = check;
  self->filter = filter;
  return self;
}

NqFinding
nq_finding_model_get (NqFindingModel *self, guint position)
{
  return nq_findings_get (self->check, self->filter, position);
}
