#include "config.h"

#include "model/solutions/nq-copy-request.h"

#include "export/nq-list-name.h"
#include "model/solutions/nq-selection-text.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

static const char *
get_ending (NqFormat format)
{
  if (format == NQ_FORMAT_LEETCODE)
    return "json";
  return format == NQ_FORMAT_TIKZ ? "tex" : "txt";
}

static guint64
get_first (const NqCopyRequest *self)
{
  return g_array_index (self->ranges, NqRange, 0).first;
}

NqCopyRequest *
nq_copy_request_new (NqSolutions *model, NqSelection *selection, NqFormat format)
{
  NqCatalog *catalog = nq_counter_get_catalog (nq_solutions_get_counter (model));
  g_autofree char *stem = nq_list_name_get_stem (
      (NqListName){ nq_catalog_get_query (catalog), &nq_solutions_get_scope (model)->puzzle });
  NqCopyRequest *self = g_new (NqCopyRequest, 1);
  const NqSolution *only = NULL;

  *self =
      (NqCopyRequest){ nq_catalog_ref (catalog), nq_selection_dup_ranges (selection),
                       nq_selection_get_count (selection), format,
                       g_strdup_printf ("%s-selected-solutions.%s", stem, get_ending (format)) };
  if (self->count == 1)
    only = nq_solution_list_look_up (nq_solutions_get_list (model), get_first (self));
  if (only != NULL)
    {
      NqPosition position = nq_position_from_solution (only);

      self->text = nq_format_position (format, &position);
    }
  return self;
}

NqCopyRequest *
nq_copy_request_repeat (const NqCopyRequest *self, const char *path)
{
  NqCopyRequest other = { nq_catalog_ref (self->catalog),
                          g_array_ref (self->ranges),
                          self->count,
                          self->format,
                          g_strdup (self->name),
                          g_strdup (path) };

  return g_memdup2 (&other, sizeof other);
}

void
nq_copy_request_free (NqCopyRequest *self)
{
  nq_catalog_unref (self->catalog);
  g_array_unref (self->ranges);
  g_free (self->name);
  g_free (self->path);
  g_free (self->text);
  g_free (self);
}

gboolean
nq_copy_request_run (NqCopyRequest *self, const NqJob *job, GError **error)
{
  if (self->path != NULL)
    return nq_selection_save_text (self->catalog, self->ranges, self->format, self->path, job,
                                   error);
  self->text = nq_selection_write_text (self->catalog, self->ranges, self->format, job, error);
  return self->text != NULL;
}

char *
nq_copy_request_describe (const NqCopyRequest *self)
{
  if (self->text == NULL)
    return g_strdup (self->path != NULL ? _ ("Saving solutions")
                                        : _ ("Copying the selected solutions"));
  if (self->count == 1)
    return g_strdup_printf (_ ("Solution %s copied"), nq_number (get_first (self)).text);
  return g_strdup_printf (
      ngettext ("%s solution copied", "%s solutions copied", nq_plural (self->count)),
      nq_number (self->count).text);
}
