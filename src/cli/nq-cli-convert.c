#include "cli/nq-cli-arguments.h"
#include "cli/nq-cli-input.h"
#include "cli/nq-cli-job.h"
#include "text/nq-answer.h"

#include <glib/gi18n.h>

/* Why @format cannot hold all of @board, or NULL. */
static char *
find_obstacle (const NqReading *reading, const NqReadBoard *board, NqFormat format)
{
  NqSolution columns;

  if (!nq_shape_is_whole (&board->shape, board->position.size))
    return nq_shape_describe (&board->shape, reading->size, reading->base);
  if (format != NQ_FORMAT_GRID && format != NQ_FORMAT_TIKZ &&
      nq_count_squares (board->position.blocks, NQ_MAX_SIZE) > 0)
    return g_strdup (_ ("Only the formats grid and tikz can show blocked squares"));
  if ((format == NQ_FORMAT_COLUMNS && !nq_position_to_columns (&board->position, &columns)) ||
      (format == NQ_FORMAT_ALGEBRAIC && nq_position_is_empty (&board->position)))
    return g_strdup (_ ("This format needs one queen in every row. Use grid or fen."));
  return NULL;
}

static gboolean
print_boards (const char *name, const NqReading *reading, NqFormat format, GError **error)
{
  g_autoptr (NqOutput) output = nq_output_open_stdout ();

  /* Nothing is printed unless everything can be. */
  for (guint i = 0; i < nq_read_boards_get_length (reading->boards); i++)
    {
      NqReadBoard board = nq_read_boards_get (reading->boards, i);
      g_autofree char *obstacle = find_obstacle (reading, &board, format);

      if (obstacle != NULL)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s:%u: %s", name,
                       board.shape.line, obstacle);
          return FALSE;
        }
    }
  if (reading->cut_off_line > 0)
    g_printerr ("nqueens-cli: %s:%u: %s\n", name, reading->cut_off_line,
                _ ("The text is cut off in the middle of a board"));
  return nq_answer_write_boards (reading->boards, format, output, error);
}

NqExit
nq_cli_convert (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *format_name = NULL;
  g_autofree char *name = NULL;
  g_autoptr (NqReading) reading = NULL;
  g_auto (NqCliJob) job = { 0 };
  g_auto (GStrv) files = NULL;
  NqReadOptions options = { .purpose = NQ_PURPOSE_EITHER };
  int format = NQ_FORMAT_LEETCODE;

  nq_cli_add_format_option (context, &format_name);
  files = nq_cli_parse_files (context, arguments, &options, error);
  if (files == NULL ||
      !nq_cli_parse_choice (format_name, "--format", nq_format_names, &format, error))
    return NQ_EXIT_TROUBLE;
  if (files[1] != NULL)
    {
      nq_refuse (error, _ ("Give one file only"));
      return NQ_EXIT_TROUBLE;
    }

  nq_cli_job_start (&job, 1, FALSE);
  reading = nq_cli_read (files[0], &options, "--size", &job.job, error);
  nq_cli_job_finish (&job);
  name = g_filename_display_name (files[0]);
  return reading != NULL && print_boards (name, reading, format, error) ? NQ_EXIT_DONE
                                                                        : NQ_EXIT_TROUBLE;
}
