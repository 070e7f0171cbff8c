#include "ui/solutions/nq-bookmark.h"

#include "model/nq-resume.h"
#include "ui/nq-page.h"
#include "ui/nq-settings.h"

static void
store (const char *key, GVariant *value)
{
  nq_resume_store (nq_settings_get (), key, value);
}

void
nq_bookmark_save (NqSolutions *model)
{
  const NqScope *scope = nq_solutions_get_scope (model);
  const NqSolution *board = nq_solutions_get_board (model);
  g_autofree char *view = NULL;

  g_object_get (model, "view", &view, NULL);
  store ("size", g_variant_new_int32 (scope->puzzle.size));
  store ("solutions-view", g_variant_new_string (view));
  store ("solutions-filter", g_variant_new_string (nq_filter_names[scope->filter]));
  store (
      "solutions-squares",
      nq_position_to_variant (nq_scope_has_puzzle (scope) ? &scope->puzzle : &(NqPosition){ 0 }));
  store ("solutions-board",
         g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, board->columns, board->rows, 1));
  store ("solutions-number", g_variant_new_uint64 (nq_solutions_guess_number (model)));
}

static NqSolution
read_board (void)
{
  g_autoptr (GVariant) stored = g_settings_get_value (nq_settings_get (), "solutions-board");
  gsize length;
  const guint8 *columns = g_variant_get_fixed_array (stored, &length, 1);
  NqSolution board = { length <= NQ_MAX_SIZE ? length : 0 };

  for (int row = 0; row < board.rows; row++)
    board.columns[row] = columns[row];
  return board;
}

void
nq_bookmark_open (NqSolutions *model, int size)
{
  g_autoptr (GVariant) squares = g_settings_get_value (nq_settings_get (), "solutions-squares");
  g_autofree char *view = g_settings_get_string (nq_settings_get (), "solutions-view");
  NqScope scope = { .filter = nq_settings_get_choice ("solutions-filter", nq_filter_names) };
  NqSolution board = read_board ();

  if (!nq_position_from_variant (squares, &scope.puzzle) || scope.puzzle.size != size ||
      !nq_scope_is_plausible (&scope))
    scope.puzzle = (NqPosition){ size };
  nq_solutions_open (model, &scope, &board,
                     g_settings_get_uint64 (nq_settings_get (), "solutions-number"));
  nq_solutions_set_view (model, view);
}
