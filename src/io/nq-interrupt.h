/* Lets a program remove its temporary files before SIGINT, SIGTERM or SIGHUP ends it. */
#pragma once

#include <glib.h>

typedef void (*NqInterruptFunc) (gpointer data);

/* From now on those signals call @func in @context instead. One that the program was started to
 * ignore, as under nohup, stays ignored. A program has one such watch at a time. */
void nq_interrupt_watch (GMainContext *context, NqInterruptFunc func, gpointer data);

/* If one of them came, ends the program by it. */
void nq_interrupt_raise (void);
