#include "ui/nq-page.h"

#include "text/nq-format.h"
#include "ui/nq-toast.h"
#include "ui/pen/nq-pen-holder.h"

#include <glib/gi18n.h>

typedef struct
{
  int size;
  gboolean has_board;
  gboolean is_presenting;
} NqPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NqPage, nq_page, ADW_TYPE_BIN)

enum
{
  PROP_SIZE = 1,
  PROP_HAS_BOARD,
  PROP_PRESENTING
};

static GParamSpec *size_property;

int
nq_page_get_size (NqPage *self)
{
  NqPagePrivate *priv = nq_page_get_instance_private (self);

  return priv->size;
}

void
nq_page_set_size (NqPage *self, int size)
{
  NqPagePrivate *priv = nq_page_get_instance_private (self);

  if (priv->size == size)
    return;
  priv->size = size;
  NQ_PAGE_GET_CLASS (self)->resize (self);
  g_object_notify_by_pspec (G_OBJECT (self), size_property);
}

void
nq_page_copy_position (NqPage *self, const NqPosition *position)
{
  g_autofree char *text = nq_format_position (NQ_FORMAT_LEETCODE, position);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  nq_toast (self, _ ("Board copied"));
}

GVariant *
nq_position_to_variant (const NqPosition *position)
{
  GVariantBuilder rows = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(uu)"));

  for (int row = 0; row < position->size; row++)
    g_variant_builder_add (&rows, "(uu)", position->queens[row], position->blocks[row]);
  return g_variant_builder_end (&rows);
}

void
nq_page_send_position (NqPage *self, const char *action, const NqPosition *position)
{
  gtk_widget_activate_action (GTK_WIDGET (self), action, "@a(uu)",
                              nq_position_to_variant (position));
}

gboolean
nq_position_from_variant (GVariant *rows, NqPosition *position)
{
  gsize size = g_variant_n_children (rows);

  if (size < 1 || size > NQ_MAX_SIZE)
    return FALSE;
  *position = (NqPosition){ (int) size };
  for (gsize row = 0; row < size; row++)
    {
      g_variant_get_child (rows, row, "(uu)", &position->queens[row], &position->blocks[row]);
      if ((position->queens[row] | position->blocks[row]) > nq_full_row (position->size))
        return FALSE;
    }
  return TRUE;
}

gboolean
nq_page_is_presenting (NqPage *self)
{
  NqPagePrivate *priv = nq_page_get_instance_private (self);

  return priv->is_presenting;
}

NqSubject *
nq_page_annotate (NqPage *self, NqSubject *subject)
{
  nq_subject_take_sketches (subject, nq_pen_get_sketchbook (nq_pen_find (self)));
  return subject;
}

NqSubject *
nq_page_dup_subject (NqPage *self)
{
  return nq_page_annotate (self, NQ_PAGE_GET_CLASS (self)->dup_subject (self));
}

GArray *
nq_page_dup_topics (NqPage *self, const NqLesson *lesson, gboolean is_editing)
{
  NqSubject *shown = nq_page_dup_subject (self);
  GArray *topics = nq_topics_new (shown);

  if (nq_subject_get_lesson (shown) != NULL)
    lesson = nq_subject_get_lesson (shown);
  else if (NQ_PAGE_GET_CLASS (self)->add_topics != NULL)
    NQ_PAGE_GET_CLASS (self)->add_topics (self, topics);
  if (lesson != NULL && lesson->screens->len > 0)
    nq_topics_insert (topics, is_editing || nq_subject_get_lesson (shown) != NULL ? 0 : topics->len,
                      nq_page_annotate (self, nq_lesson_subject_new (lesson)));
  return topics;
}

AdwBin *
nq_page_get_tools (NqPage *self)
{
  NqPageClass *klass = NQ_PAGE_GET_CLASS (self);

  return klass->get_tools != NULL ? klass->get_tools (self) : NULL;
}

void
nq_page_stop (NqPage *self)
{
  NQ_PAGE_GET_CLASS (self)->stop (self);
}

void
nq_page_focus_home (NqPage *self)
{
  NQ_PAGE_GET_CLASS (self)->focus_home (self);
}

static void
nq_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NqPagePrivate *priv = nq_page_get_instance_private (NQ_PAGE (object));

  if (id == PROP_SIZE)
    g_value_set_int (value, priv->size);
  else
    g_value_set_boolean (value, id == PROP_HAS_BOARD ? priv->has_board : priv->is_presenting);
}

static void
nq_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqPagePrivate *priv = nq_page_get_instance_private (NQ_PAGE (object));

  if (id == PROP_SIZE)
    nq_page_set_size (NQ_PAGE (object), g_value_get_int (value));
  else if (id == PROP_HAS_BOARD)
    priv->has_board = g_value_get_boolean (value);
  else
    priv->is_presenting = g_value_get_boolean (value);
}

static void
nq_page_class_init (NqPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nq_page_get_property;
  object_class->set_property = nq_page_set_property;

  size_property =
      g_param_spec_int ("size", NULL, NULL, 0, NQ_MAX_SIZE, 0,
                        G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_SIZE, size_property);

  /* Whether there is anything to export, print or copy as an image. */
  g_object_class_install_property (
      object_class, PROP_HAS_BOARD,
      g_param_spec_boolean ("has-board", NULL, NULL, TRUE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_PRESENTING,
      g_param_spec_boolean ("presenting", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
nq_page_init (NqPage *self)
{
  NqPagePrivate *priv = nq_page_get_instance_private (self);

  priv->has_board = TRUE;
}
