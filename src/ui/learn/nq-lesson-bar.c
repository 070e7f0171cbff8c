#include "config.h"

#include "ui/learn/nq-lesson-bar.h"

#include "model/learn/nq-lesson-player.h"
#include "ui/learn/nq-reply-style.h"
#include "ui/nq-fit-label.h"

#include <glib/gi18n.h>

struct _NqLessonBar
{
  AdwBin parent_instance;

  NqLessonPlayer *player;
  gboolean can_edit;
};

G_DEFINE_FINAL_TYPE (NqLessonBar, nq_lesson_bar, ADW_TYPE_BIN)

enum
{
  PROP_PLAYER = 1,
  PROP_CAN_EDIT
};

static char *
name_edit (NqLessonBar *self, gboolean is_tour)
{
  return g_strdup (is_tour ? _ ("Ed_it a Copy") : _ ("Ed_it"));
}

static void
nq_lesson_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PLAYER)
    g_value_set_object (value, NQ_LESSON_BAR (object)->player);
  else
    g_value_set_boolean (value, NQ_LESSON_BAR (object)->can_edit);
}

static void
nq_lesson_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PLAYER)
    g_set_object (&NQ_LESSON_BAR (object)->player, g_value_get_object (value));
  else
    NQ_LESSON_BAR (object)->can_edit = g_value_get_boolean (value);
}

static void
nq_lesson_bar_finalize (GObject *object)
{
  g_clear_object (&NQ_LESSON_BAR (object)->player);
  G_OBJECT_CLASS (nq_lesson_bar_parent_class)->finalize (object);
}

static void
nq_lesson_bar_class_init (NqLessonBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = nq_lesson_bar_get_property;
  object_class->set_property = nq_lesson_bar_set_property;
  object_class->finalize = nq_lesson_bar_finalize;
  g_object_class_install_property (
      object_class, PROP_PLAYER,
      g_param_spec_object ("player", NULL, NULL, NQ_TYPE_LESSON_PLAYER,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_CAN_EDIT,
      g_param_spec_boolean ("can-edit", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (NQ_TYPE_FIT_LABEL);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/learn/nq-lesson-bar.ui");
  gtk_widget_class_bind_template_callback (widget_class, name_edit);
  gtk_widget_class_bind_template_callback (widget_class, nq_reply_choose_style);
}

static void
nq_lesson_bar_init (NqLessonBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
