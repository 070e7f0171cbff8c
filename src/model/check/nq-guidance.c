#include "config.h"

#include "model/check/nq-guidance.h"

#include <glib/gi18n.h>

struct _NqGuidance
{
  NqModel parent_instance;

  NqSnippetLanguage language;
  gboolean offers_main;
  int size;
};

G_DEFINE_FINAL_TYPE (NqGuidance, nq_guidance, NQ_TYPE_MODEL)

void
nq_guidance_aim (NqGuidance *self, NqOrigin origin, int size)
{
  if (origin.snippets != NULL)
    self->language = origin.snippets - nq_snippets;
  self->offers_main = origin.lacks_main;
  self->size = size;
  nq_model_update (NQ_MODEL (self));
}

const NqSnippets *
nq_guidance_get_snippets (NqGuidance *self)
{
  return &nq_snippets[self->language];
}

static guint
get_language (NqGuidance *self)
{
  return self->language;
}

static void
set_language (NqGuidance *self, guint language)
{
  self->language = MIN (language, NQ_N_SNIPPETS - 1);
  nq_model_update (NQ_MODEL (self));
}

static char *
mark_up_example (NqGuidance *self)
{
  const NqSnippets *snippets = nq_guidance_get_snippets (self);

  return g_markup_printf_escaped (
      "<span alpha='65%%'>%s</span>        <b>%s</b>\n<span alpha='65%%'>%s</span>",
      snippets->before, snippets->line, snippets->after);
}

static gboolean
offers_main (NqGuidance *self)
{
  return self->offers_main;
}

char *
nq_guidance_write_main (NqGuidance *self)
{
  return nq_snippets_write_main (nq_guidance_get_snippets (self), self->size);
}

static char *
write_listing (NqGuidance *self)
{
  return g_strchomp (nq_guidance_write_main (self));
}

static char *
write_last_step (NqGuidance *self)
{
  return g_strdup_printf (
      _ ("Then run it for n = %d, and paste all that it prints. On LeetCode, copy the whole result, from Input to Expected."),
      self->size);
}

static void
nq_guidance_class_init (NqGuidanceClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("language", G_TYPE_UINT, get_language, set_language),
    NQ_PROPERTY ("example", G_TYPE_STRING, mark_up_example, NULL),
    NQ_PROPERTY ("offers-main", G_TYPE_BOOLEAN, offers_main, NULL),
    NQ_PROPERTY ("main", G_TYPE_STRING, write_listing, NULL),
    NQ_PROPERTY ("last-step", G_TYPE_STRING, write_last_step, NULL),
  };

  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_guidance_init (NqGuidance *self)
{
  nq_model_update (NQ_MODEL (self));
}
