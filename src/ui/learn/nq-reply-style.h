#pragma once

#include "model/learn/nq-reply.h"

#include <gtk/gtk.h>

/* For templates: the style class of the words that go with @reply. */
static inline char *
nq_reply_choose_style (GtkWidget *widget, NqReply reply)
{
  static const char *const styles[] = { [NQ_REPLY_NOT_ASKED] = "dimmed",
                                        [NQ_REPLY_AWAITED] = "accent",
                                        [NQ_REPLY_RIGHT] = "success",
                                        [NQ_REPLY_WRONG] = "error" };

  return g_strdup (styles[reply]);
}
