#include "config.h"

#include "cli/nq-cli-puzzle.h"

#include "cli/nq-cli-arguments.h"
#include "cli/nq-cli-input.h"

#include <glib/gi18n.h>

void
nq_cli_puzzle_add_options (NqCliPuzzle *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "pin", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->pins,
      N_ ("Require a queen there, counting from 0; may be repeated"), "ROW,COL" },
    { "block", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->blocks,
      N_ ("Keep queens off that square; may be repeated"), "ROW,COL" },
    { "board", 0, 0, G_OPTION_ARG_FILENAME, &self->board,
      N_ ("Take the size, pins and blocks from FILE, or - for standard input"), "FILE" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static gboolean
add_squares (GStrv texts, const char *option, int size, guint32 *masks, GError **error)
{
  for (; texts != NULL && *texts != NULL; texts++)
    {
      NqSquare square;

      if (!nq_cli_split_pair (*texts, "[,，]", &square.row, &square.column))
        return nq_refuse (error, _ ("%s must be a row and a column, like 2,3, not “%s”"), option,
                          *texts);
      if (!nq_square_on_board (square, size))
        return nq_refuse (error,
                          _ ("%s %s is off the board: its rows and columns run from 0 to %d"),
                          option, *texts, size - 1);
      masks[square.row] |= nq_bit (square.column);
    }
  return TRUE;
}

gboolean
nq_cli_puzzle_read (const NqCliPuzzle *self, int size, NqPosition *position, GError **error)
{
  *position = (NqPosition){ size };
  if (self->board != NULL)
    {
      g_autoptr (NqReading) reading =
          nq_cli_read (self->board, &(NqReadOptions){ .purpose = NQ_PURPOSE_PUZZLE, .size = size },
                       "N", &(NqJob){ 0 }, error);

      if (reading == NULL)
        return FALSE;
      *position = nq_read_boards_get (reading->boards, 0).position;
    }
  return add_squares (self->pins, "--pin", position->size, position->queens, error) &&
         add_squares (self->blocks, "--block", position->size, position->blocks, error);
}

void
nq_cli_puzzle_clear (NqCliPuzzle *self)
{
  g_strfreev (self->pins);
  g_strfreev (self->blocks);
  g_free (self->board);
}
