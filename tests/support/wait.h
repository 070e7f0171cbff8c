/* Every wait in a test is for a condition, and fails the test by name when patience runs out. */
#pragma once

#include "support/contains.h"

#include <gio/gio.h>

/* In seconds: NQ_TEST_PATIENCE, or else one minute, and three under a sanitizer. */
int wait_get_patience (void);

/* Turns the main loop until @condition holds. */
#define WAIT_UNTIL(condition) WAIT_BY_ (wait_turn, condition, #condition)
#define WAIT_FOR_TEXT(text, part) WAIT_UNTIL (contains (text, part))

/* Waits for another thread or the clock, while nothing on the main loop may run. */
#define WAIT_AT_REST_UNTIL(condition) WAIT_BY_ (wait_rest, condition, #condition)

/* nq_task_wait_for_all(), with a deadline. */
#define WAIT_FOR_TASKS() wait_for_call (nq_task_wait_for_all, G_STRLOC ": the end of every task")

/* Turns the main loop until @process has ended. */
void wait_for_exit (GSubprocess *process);

/* The parts of the macros, for a wait that must word its own failure. */
gint64 wait_get_deadline (void);
void wait_turn (gint64 deadline, const char *what);
void wait_rest (gint64 deadline, const char *what);
void wait_for_call (void (*turn_the_loop) (void), const char *what);

/* g_main_context_iteration(). While it runs, wait_get_loop_caller() is where it will return to. */
gboolean wait_iterate (gboolean may_block);
void *wait_get_loop_caller (void);

#define WAIT_BY_(pass_time, condition, text)                                                       \
  for (gint64 deadline_ = wait_get_deadline ();; pass_time (deadline_, G_STRLOC ": " text))        \
    if (condition)                                                                                 \
  break
