/* The options that make a puzzle of the plain board: --pin, --block and --board. */
#pragma once

#include "core/nq-position.h"

/* The options as they were typed. */
typedef struct
{
  GStrv pins;
  GStrv blocks;
  char *board;
} NqCliPuzzle;

void nq_cli_puzzle_add_options (NqCliPuzzle *self, GOptionContext *context);

/* @size may be 0 if there is a board, which then gives it. */
gboolean nq_cli_puzzle_read (const NqCliPuzzle *self,
                             int size,
                             NqPosition *position,
                             GError **error);

void nq_cli_puzzle_clear (NqCliPuzzle *self);
