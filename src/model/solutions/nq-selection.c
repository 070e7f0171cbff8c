#include "config.h"

#include "model/solutions/nq-selection.h"

#include "text/nq-number.h"

#include <glib/gi18n.h>

/* The numbers from @first up to, but not including, @end. */
typedef struct
{
  guint64 first;
  guint64 end;
} Run;

struct _NqSelection
{
  NqModel parent_instance;

  NqCounter *counter;
  NqSolutionList *list;
  NqCatalog *catalog; /* the one that the numbers belong to */
  GArray *runs;       /* in order, with a gap between any two */
  guint64 cursor;
  guint64 anchor;
};

G_DEFINE_FINAL_TYPE (NqSelection, nq_selection, NQ_TYPE_MODEL)

static guint64
get_counted (NqSelection *self)
{
  return nq_counter_get_tally (self->counter)->count;
}

static Run *
get_run (NqSelection *self, guint index)
{
  return &g_array_index (self->runs, Run, index);
}

static GArray *
get_runs (NqSelection *self)
{
  return self->runs;
}

guint64
nq_selection_get_cursor (NqSelection *self)
{
  return self->cursor;
}

GArray *
nq_selection_dup_ranges (NqSelection *self)
{
  GArray *ranges = g_array_new (FALSE, FALSE, sizeof (NqRange));
  guint64 end = get_counted (self) + 1;

  for (guint i = 0; i < self->runs->len && get_run (self, i)->first < end; i++)
    {
      const Run *run = get_run (self, i);
      NqRange range = { run->first, MIN (run->end, end) - run->first };

      g_array_append_val (ranges, range);
    }
  return ranges;
}

guint64
nq_selection_get_count (NqSelection *self)
{
  g_autoptr (GArray) ranges = nq_selection_dup_ranges (self);
  guint64 count = 0;

  for (guint i = 0; i < ranges->len; i++)
    count += g_array_index (ranges, NqRange, i).limit;
  return count;
}

gboolean
nq_selection_contains (NqSelection *self, guint64 number)
{
  for (guint i = 0; i < self->runs->len && get_run (self, i)->first <= number; i++)
    if (number < get_run (self, i)->end)
      return number <= get_counted (self);
  return FALSE;
}

static void
add_run (NqSelection *self, Run added)
{
  guint i = 0;

  while (i < self->runs->len && get_run (self, i)->end < added.first)
    i++;
  while (i < self->runs->len && get_run (self, i)->first <= added.end)
    {
      added.first = MIN (added.first, get_run (self, i)->first);
      added.end = MAX (added.end, get_run (self, i)->end);
      g_array_remove_index (self->runs, i);
    }
  g_array_insert_val (self->runs, i, added);
}

/* @number must be selected. */
static void
remove_number (NqSelection *self, guint64 number)
{
  guint i = 0;
  Run split;

  while (get_run (self, i)->end <= number)
    i++;
  split = *get_run (self, i);
  g_array_remove_index (self->runs, i);
  if (split.first < number)
    add_run (self, (Run){ split.first, number });
  if (number + 1 < split.end)
    add_run (self, (Run){ number + 1, split.end });
}

static void
apply_pick (NqSelection *self, guint64 number, NqPick pick)
{
  if (pick == NQ_PICK_ONLY || pick == NQ_PICK_TOGGLE)
    self->anchor = number;
  if (pick == NQ_PICK_ONLY || pick == NQ_PICK_EXTEND)
    g_array_set_size (self->runs, 0);

  if (pick == NQ_PICK_TOGGLE && nq_selection_contains (self, number))
    remove_number (self, number);
  else if (pick != NQ_PICK_PASS)
    add_run (self, (Run){ MIN (self->anchor, number), MAX (self->anchor, number) + 1 });
  self->cursor = number;
  nq_model_update_with (NQ_MODEL (self), "ranges");
}

void
nq_selection_pick (NqSelection *self, guint64 number, NqPick pick)
{
  if (get_counted (self) == 0)
    return;
  apply_pick (self, CLAMP (number, 1, get_counted (self)), pick);
  nq_solution_list_go_to (self->list, self->cursor);
}

void
nq_selection_move_rows (NqSelection *self, int rows, int columns, NqPick pick)
{
  guint64 last = MAX (get_counted (self), 1) - 1;
  guint64 place = MIN (self->cursor - 1, last);
  guint64 row = place / columns;

  row = rows < 0 ? row - MIN (row, (guint64) -rows) : MIN (row + rows, last / columns);
  nq_selection_pick (self, row * columns + place % columns + 1, pick);
}

void
nq_selection_select_all (NqSelection *self)
{
  add_run (self, (Run){ 1, G_MAXUINT64 });
  nq_model_update_with (NQ_MODEL (self), "ranges");
}

void
nq_selection_select_none (NqSelection *self)
{
  g_array_set_size (self->runs, 0);
  nq_model_update_with (NQ_MODEL (self), "ranges");
}

static void
follow_list (NqSelection *self)
{
  NqCatalog *catalog = nq_counter_get_catalog (self->counter);
  guint64 selected = MAX (nq_solution_list_get_selected (self->list), 1);
  gboolean is_new = catalog != self->catalog;

  if (is_new)
    {
      g_clear_pointer (&self->catalog, nq_catalog_unref);
      self->catalog = nq_catalog_ref (catalog);
    }
  if (is_new || selected != self->cursor)
    apply_pick (self, selected, NQ_PICK_ONLY);
  else
    nq_model_update (NQ_MODEL (self));
}

static gboolean
has_any (NqSelection *self)
{
  return nq_selection_get_count (self) > 0;
}

static char *
write_summary (NqSelection *self)
{
  guint64 count = nq_selection_get_count (self);

  if (count == 0)
    return g_strdup (_ ("None selected"));
  /* Translators: %s is a number of solutions. */
  return g_strdup_printf (ngettext ("%s selected", "%s selected", nq_plural (count)),
                          nq_number (count).text);
}

static void
nq_selection_finalize (GObject *object)
{
  NqSelection *self = NQ_SELECTION (object);

  g_clear_pointer (&self->catalog, nq_catalog_unref);
  g_array_unref (self->runs);
  g_object_unref (self->list);
  g_object_unref (self->counter);
  G_OBJECT_CLASS (nq_selection_parent_class)->finalize (object);
}

static void
nq_selection_class_init (NqSelectionClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("cursor", G_TYPE_UINT64, nq_selection_get_cursor, NULL),
    NQ_PROPERTY ("ranges", G_TYPE_POINTER, get_runs, NULL),
    NQ_PROPERTY ("has-any", G_TYPE_BOOLEAN, has_any, NULL),
    NQ_PROPERTY ("summary", G_TYPE_STRING, write_summary, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_selection_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_selection_init (NqSelection *self)
{
  self->runs = g_array_new (FALSE, FALSE, sizeof (Run));
}

NqSelection *
nq_selection_new (NqCounter *counter, NqSolutionList *list)
{
  NqSelection *self = g_object_new (NQ_TYPE_SELECTION, NULL);

  self->counter = g_object_ref (counter);
  self->list = g_object_ref (list);
  g_signal_connect_object (counter, "notify::tally", G_CALLBACK (follow_list), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (list, "notify::selected", G_CALLBACK (follow_list), self,
                           G_CONNECT_SWAPPED);
  follow_list (self);
  return self;
}
