/* Actions that call one function of a model or a widget, or stand for one of its properties. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *name;
  GCallback func;      /* takes the target alone */
  const char *enabled; /* a boolean property of the target, or NULL for always */
} NqAction;

#define NQ_ACTION(name, func, enabled)                                                             \
  {                                                                                                \
    name, G_CALLBACK (func), enabled                                                               \
  }

/* A new group of actions called @prefix, which @widget owns. */
GActionMap *nq_actions_new_group (GtkWidget *widget, const char *prefix);

/* @actions ends with an empty one. */
void nq_actions_add (GActionMap *group, gpointer target, const NqAction *actions);

/* Adds an action whose state is the @property of @model. */
void nq_actions_add_property (GActionMap *group,
                              const char *name,
                              gpointer model,
                              const char *property);

/* Keeps the action called @name enabled while the boolean @property of @model is true. */
void nq_actions_enable_by (GActionMap *group,
                           const char *name,
                           gpointer model,
                           const char *property);
