#include "model/solutions/nq-solution-list.h"

#include "model/nq-task.h"

#define PAGE_ROWS 256
#define MAX_PAGES 64
#define MAX_WATCHED (PAGE_ROWS * MAX_PAGES / 2)
#define SPAN_MARGIN 10000

/* The view builds a widget for each of the first 200 rows, so those are added a few at a time. */
#define COSTLY_ROWS 200
#define ROWS_AT_ONCE 25

/* The solutions from number @first on: PAGE_ROWS of them, or as many as had been counted. */
typedef struct
{
  NqCatalog *catalog;
  guint64 first;
  GArray *solutions;
} Page;

struct _NqSolutionList
{
  NqModel parent_instance;

  NqCounter *counter;
  NqCatalog *catalog; /* the one that the items belong to */
  guint64 count;
  guint64 offset;
  guint n_items;
  guint grow_source;
  GHashTable *items; /* position → the item that someone holds for it */

  guint64 selected;
  NqSolution selected_solution;

  NqRange watched;
  GQueue pages; /* newest first */
  NqTask *fetch;
  guint fetch_source;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NqSolutionList,
                               nq_solution_list,
                               NQ_TYPE_MODEL,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint fetched_signal;

static void
page_free (gpointer data)
{
  Page *page = data;

  nq_catalog_unref (page->catalog);
  g_clear_pointer (&page->solutions, g_array_unref);
  g_free (page);
}

const NqSolution *
nq_solution_list_look_up (NqSolutionList *self, guint64 number)
{
  for (GList *link = self->pages.head; link != NULL; link = link->next)
    {
      const Page *page = link->data;

      if (number >= page->first && number - page->first < page->solutions->len)
        return &g_array_index (page->solutions, NqSolution, number - page->first);
    }
  return NULL;
}

static gboolean fetch_next_page (gpointer data);

static void
queue_fetch (NqSolutionList *self)
{
  if (self->fetch == NULL && self->fetch_source == 0)
    self->fetch_source = g_idle_add_full (G_PRIORITY_DEFAULT, fetch_next_page, self, NULL);
}

static void
fill_item (gpointer position, gpointer item, gpointer data)
{
  NqSolutionList *self = data;
  guint64 number = self->offset + GPOINTER_TO_UINT (position) + 1;
  const NqSolution *solution =
      number == nq_solution_item_get_number (item) ? nq_solution_item_get_solution (item) : NULL;

  if (solution == NULL)
    solution = nq_solution_list_look_up (self, number);
  if (solution == NULL)
    queue_fetch (self);
  nq_solution_item_set (item, number, solution);
}

static void
fill_selection (NqSolutionList *self)
{
  const NqSolution *solution = nq_solution_list_look_up (self, self->selected);

  if (solution != NULL)
    self->selected_solution = *solution;
  else
    queue_fetch (self);
}

static gboolean
fetch_page (gpointer data, const NqJob *job, GError **error)
{
  Page *page = data;

  page->solutions =
      nq_catalog_fetch (page->catalog, (NqRange){ page->first, PAGE_ROWS }, job, error);
  return page->solutions != NULL;
}

static void
on_page_fetched (gpointer owner, gpointer data, const GError *error)
{
  NqSolutionList *self = owner;
  Page *fetched = data;
  Page page = { nq_catalog_ref (fetched->catalog), fetched->first,
                g_steal_pointer (&fetched->solutions) };

  g_queue_push_head (&self->pages, g_memdup2 (&page, sizeof page));
  if (self->pages.length > MAX_PAGES)
    page_free (g_queue_pop_tail (&self->pages));

  g_hash_table_foreach (self->items, fill_item, self);
  if (self->selected_solution.rows == 0)
    {
      fill_selection (self);
      if (self->selected_solution.rows > 0)
        nq_model_update_with (NQ_MODEL (self), "selected-solution");
    }
  g_signal_emit (self, fetched_signal, 0);
  queue_fetch (self);
}

/* A number whose board is still to be fetched, or 0. The selected one goes first. */
static guint64
find_missing (NqSolutionList *self)
{
  GHashTableIter iter;
  gpointer item;

  if (self->selected_solution.rows == 0 && self->selected <= self->count)
    return self->selected;

  for (guint64 number = self->watched.first;
       number - self->watched.first < self->watched.limit && number <= self->count; number++)
    if (nq_solution_list_look_up (self, number) == NULL)
      return number;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, NULL, &item))
    if (nq_solution_item_get_solution (item) == NULL)
      return nq_solution_item_get_number (item);
  return 0;
}

static gboolean
fetch_next_page (gpointer data)
{
  static const NqTaskKind kind = { "fetch solutions", fetch_page, on_page_fetched, page_free };
  NqSolutionList *self = data;
  guint64 number = find_missing (self);

  self->fetch_source = 0;
  if (number > 0)
    {
      Page page = { nq_catalog_ref (self->catalog), number - (number - 1) % PAGE_ROWS };

      nq_task_start (&self->fetch, &kind, self, g_memdup2 (&page, sizeof page));
    }
  return G_SOURCE_REMOVE;
}

void
nq_solution_list_watch (NqSolutionList *self, NqRange range)
{
  self->watched = (NqRange){ range.first, MIN (range.limit, MAX_WATCHED) };
  queue_fetch (self);
}

void
nq_solution_list_select (NqSolutionList *self, guint64 number)
{
  if (number == self->selected)
    return;
  self->selected = number;
  self->selected_solution.rows = 0;
  fill_selection (self);
  nq_model_update_with (NQ_MODEL (self), "selected-solution");
}

void
nq_solution_list_go_to (NqSolutionList *self, guint64 number)
{
  guint64 last = nq_counter_may_grow (self->counter) ? G_MAXUINT64 : MAX (self->count, 1);

  nq_solution_list_select (self, CLAMP (number, 1, last));
  nq_counter_want (self->counter, self->selected);
}

guint64
nq_solution_list_get_selected (NqSolutionList *self)
{
  return self->selected;
}

const NqSolution *
nq_solution_list_get_selected_solution (NqSolutionList *self)
{
  return self->selected_solution.rows > 0 ? &self->selected_solution : NULL;
}

guint64
nq_solution_list_get_offset (NqSolutionList *self)
{
  return self->offset;
}

gboolean
nq_solution_list_is_growing (NqSolutionList *self)
{
  return self->n_items < MIN (self->count, NQ_LIST_SPAN);
}

static gboolean
grow (gpointer data)
{
  NqSolutionList *self = data;
  guint old_length = self->n_items;

  self->n_items =
      MIN (self->count, old_length < COSTLY_ROWS ? old_length + ROWS_AT_ONCE : NQ_LIST_SPAN);
  if (self->n_items > old_length)
    g_list_model_items_changed (G_LIST_MODEL (self), old_length, 0, self->n_items - old_length);
  self->grow_source = nq_solution_list_is_growing (self)
                          ? g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, 20, grow, self, NULL)
                          : 0;
  return G_SOURCE_REMOVE;
}

void
nq_solution_list_reach (NqSolutionList *self, guint64 number)
{
  guint64 offset = MIN (number - MIN (number, NQ_LIST_SPAN / 2), self->count - self->n_items);

  if (offset == self->offset || nq_solution_list_is_growing (self) ||
      (number > self->offset + SPAN_MARGIN && number < self->offset + NQ_LIST_SPAN - SPAN_MARGIN))
    return;

  self->offset = offset;
  g_hash_table_foreach (self->items, fill_item, self);
  nq_model_update (NQ_MODEL (self));
}

static gboolean
is_item (gpointer position, gpointer item, gpointer wanted)
{
  return item == wanted;
}

static void
forget_item (gpointer data, GObject *item)
{
  NqSolutionList *self = data;

  g_hash_table_foreach_remove (self->items, is_item, item);
}

static gboolean
disown_item (gpointer position, gpointer item, gpointer data)
{
  g_object_weak_unref (item, forget_item, data);
  return TRUE;
}

static void
clear (NqSolutionList *self)
{
  nq_task_abandon (&self->fetch);
  g_clear_handle_id (&self->fetch_source, g_source_remove);
  g_clear_handle_id (&self->grow_source, g_source_remove);
  g_queue_clear_full (&self->pages, page_free);
  g_hash_table_foreach_remove (self->items, disown_item, self);
  g_clear_pointer (&self->catalog, nq_catalog_unref);
}

/* Replacing the rows in one change would make the view fetch them all, so they go first. */
static void
start_over (NqSolutionList *self)
{
  guint removed = self->n_items;

  clear (self);
  self->catalog = nq_catalog_ref (nq_counter_get_catalog (self->counter));
  self->count = self->offset = self->n_items = 0;
  self->watched = (NqRange){ 0 };
  self->selected = 1;
  self->selected_solution.rows = 0;
  if (removed > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, removed, 0);
  nq_model_update_with (NQ_MODEL (self), "selected-solution");
}

static void
follow_counter (NqSolutionList *self)
{
  NqCounterState state = nq_counter_get_state (self->counter);

  if (self->catalog != nq_counter_get_catalog (self->counter))
    start_over (self);

  self->count = nq_counter_get_tally (self->counter)->count;
  if (self->grow_source == 0)
    grow (self);

  if ((state == NQ_COUNTER_COMPLETE || state == NQ_COUNTER_STOPPED) && self->selected > self->count)
    nq_solution_list_select (self, MAX (self->count, 1));
  queue_fetch (self);
}

static GType
get_item_type (GListModel *model)
{
  return NQ_TYPE_SOLUTION_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return NQ_SOLUTION_LIST (model)->n_items;
}

static gpointer
get_item (GListModel *model, guint position)
{
  NqSolutionList *self = NQ_SOLUTION_LIST (model);
  gpointer item = g_hash_table_lookup (self->items, GUINT_TO_POINTER (position));

  if (position >= self->n_items)
    return NULL;
  if (item != NULL)
    return g_object_ref (item);

  item = g_object_new (NQ_TYPE_SOLUTION_ITEM, NULL);
  g_object_weak_ref (item, forget_item, self);
  g_hash_table_insert (self->items, GUINT_TO_POINTER (position), item);
  fill_item (GUINT_TO_POINTER (position), item, self);
  return item;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
nq_solution_list_finalize (GObject *object)
{
  NqSolutionList *self = NQ_SOLUTION_LIST (object);

  clear (self);
  g_hash_table_unref (self->items);
  g_object_unref (self->counter);
  G_OBJECT_CLASS (nq_solution_list_parent_class)->finalize (object);
}

static void
nq_solution_list_class_init (NqSolutionListClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("offset", G_TYPE_UINT64, nq_solution_list_get_offset, NULL),
    NQ_PROPERTY ("selected", G_TYPE_UINT64, nq_solution_list_get_selected, NULL),
    NQ_PROPERTY ("selected-solution", G_TYPE_POINTER, nq_solution_list_get_selected_solution, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_solution_list_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
  fetched_signal = g_signal_new ("fetched", NQ_TYPE_SOLUTION_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
nq_solution_list_init (NqSolutionList *self)
{
  self->items = g_hash_table_new (NULL, NULL);
}

NqSolutionList *
nq_solution_list_new (NqCounter *counter)
{
  NqSolutionList *self = g_object_new (NQ_TYPE_SOLUTION_LIST, NULL);

  self->counter = g_object_ref (counter);
  g_signal_connect_object (counter, "notify::tally", G_CALLBACK (follow_counter), self,
                           G_CONNECT_SWAPPED);
  return self;
}
