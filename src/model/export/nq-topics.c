#include "config.h"

#include "model/export/nq-topics.h"

#include "text/nq-format.h"

#include <glib/gi18n.h>

/* A sample has about this many squares, which fill a preview. */
#define SAMPLE_SQUARES 2000

static void
topic_clear (gpointer topic)
{
  g_clear_pointer (&((NqTopic *) topic)->subject, nq_subject_free);
}

GArray *
nq_topics_new (NqSubject *first)
{
  GArray *topics = g_array_new (FALSE, FALSE, sizeof (NqTopic));

  g_array_set_clear_func (topics, topic_clear);
  nq_topics_add (topics, first);
  return topics;
}

void
nq_topics_insert (GArray *topics, guint index, NqSubject *subject)
{
  g_array_insert_vals (topics, index, &(NqTopic){ _ (subject->kind->name), subject }, 1);
}

void
nq_topics_add (GArray *topics, NqSubject *subject)
{
  nq_topics_insert (topics, topics->len, subject);
}

void
nq_topics_add_text (GArray *topics, const char *name, const NqQuery *query, const char *action)
{
  g_array_append_vals (topics, &(NqTopic){ name, NULL, *query, action }, 1);
}

char *
nq_topic_sample_text (const NqQuery *query, const NqJob *job, GError **error)
{
  guint most = SAMPLE_SQUARES / (query->puzzle.size * query->puzzle.size);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (NqSolution));
  GString *text;

  if (!nq_search_list (query, NULL, (NqRange){ 1, most + 1 }, nq_solutions_append, found, job,
                       error))
    return NULL;

  text = g_string_new ("[");
  for (guint i = 0; i < MIN (found->len, most); i++)
    {
      g_string_append (text, i > 0 ? "," : "");
      nq_format_append_solution (text, NQ_FORMAT_LEETCODE, &g_array_index (found, NqSolution, i));
    }
  g_string_append (text, found->len > most ? ",…" : "]");
  return g_string_free (text, FALSE);
}
