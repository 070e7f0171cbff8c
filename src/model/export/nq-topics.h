/* The things that one opening of the export dialog chooses among: what is on show, and what goes
 * with it, such as its search tree. It opens on the first. */
#pragma once

#include "export/nq-subject.h"

typedef struct
{
  const char *name;
  NqSubject *subject; /* NULL for text */

  /* Text is the solutions of a query in LeetCode's form, and an action of the window saves it. */
  NqQuery query;
  const char *action;
} NqTopic;

/* An array of NqTopic. It takes each subject that it is given. */
GArray *nq_topics_new (NqSubject *first);
void nq_topics_insert (GArray *topics, guint index, NqSubject *subject);
void nq_topics_add (GArray *topics, NqSubject *subject);
void nq_topics_add_text (GArray *topics,
                         const char *name,
                         const NqQuery *query,
                         const char *action);

/* How the text of @query starts. It blocks, so run it as a task. */
char *nq_topic_sample_text (const NqQuery *query, const NqJob *job, GError **error);
