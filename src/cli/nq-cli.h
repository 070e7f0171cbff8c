/* The commands of nqueens-cli, each in a file of its own, and how they report. */
#pragma once

#include "core/nq-refuse.h"

typedef enum
{
  NQ_EXIT_DONE,
  NQ_EXIT_FAULT,   /* a checked answer is wrong */
  NQ_EXIT_TROUBLE, /* wrong usage, unreadable input or failed output */
} NqExit;

/* A command gets a context with its usage and summary, and the arguments from its own
 * name on. With NQ_EXIT_TROUBLE it sets @error, unless it has printed the causes itself. */
typedef NqExit NqCommand (GOptionContext *context, char **arguments, GError **error);

NqCommand nq_cli_check;
NqCommand nq_cli_convert;
NqCommand nq_cli_count;
NqCommand nq_cli_export;
NqCommand nq_cli_list;
NqCommand nq_cli_solve;
NqCommand nq_cli_trace;
NqCommand nq_cli_worksheet;

/* Prints @text on standard output as UTF-8, and notices if that fails. */
NqExit nq_cli_print (const char *text, GError **error);

/* Prints @message on standard error, after the program's name. */
void nq_cli_complain (const char *message);
