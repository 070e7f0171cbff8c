/* What the window needs of each of its pages. A page does not know the window: it activates
 * "win." actions. */
#pragma once

#include "export/nq-subjects.h"
#include "model/export/nq-topics.h"
#include "ui/nq-keys.h"

#include <adwaita.h>

#define NQ_TYPE_PAGE (nq_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (NqPage, nq_page, NQ, PAGE, AdwBin)

struct _NqPageClass
{
  AdwBinClass parent_class;

  /* The page's own keys, and its section of the shortcuts window. */
  const NqKey *keys;

  /* Starts afresh on a board of nq_page_get_size(). */
  void (*resize) (NqPage *self);

  /* Stops whatever is running. */
  void (*stop) (NqPage *self);

  /* A new subject for the board that is on show. */
  NqSubject *(*dup_subject) (NqPage *self);

  /* Optional: adds what else Export offers on this page. */
  void (*add_topics) (NqPage *self, GArray *topics);

  /* Moves the focus to the board or the list. */
  void (*focus_home) (NqPage *self);

  /* Optional: the bin whose child a presentation may take into its bar. */
  AdwBin *(*get_tools) (NqPage *self);
};

/* The "size" property. It is 0 until the window first sets it. */
int nq_page_get_size (NqPage *self);
void nq_page_set_size (NqPage *self, int size);

/* Copies it in LeetCode's form, and says so. */
void nq_page_copy_position (NqPage *self, const NqPosition *position);

/* Activates "win.practise" or "win.show-solutions", which take each row's queens and blocks. */
void nq_page_send_position (NqPage *self, const char *action, const NqPosition *position);

/* The parameter of such an action. Reading it returns FALSE if it is no board. */
GVariant *nq_position_to_variant (const NqPosition *position);
gboolean nq_position_from_variant (GVariant *rows, NqPosition *position);

/* The "presenting" property. A page then hides what a class does not need. Controls that the
 * lecturer still needs have the style class "chrome", and show only while the pointer moves. */
gboolean nq_page_is_presenting (NqPage *self);

/* Gives @subject what is drawn on its boards in this window, and returns it. */
NqSubject *nq_page_annotate (NqPage *self, NqSubject *subject);

/* It is annotated. */
NqSubject *nq_page_dup_subject (NqPage *self);

/* That subject and the page's other topics. The lesson on show comes before them, and so does
 * @lesson, which may be NULL, if it @is_editing; otherwise that comes last. */
GArray *nq_page_dup_topics (NqPage *self, const NqLesson *lesson, gboolean is_editing);

void nq_page_stop (NqPage *self);
void nq_page_focus_home (NqPage *self);
AdwBin *nq_page_get_tools (NqPage *self);
