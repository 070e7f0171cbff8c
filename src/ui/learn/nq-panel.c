#include "ui/learn/nq-panel.h"

typedef struct
{
  NqPlayer *player;
} NqPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NqPanel, nq_panel, ADW_TYPE_BIN)

NqPlayer *
nq_panel_get_player (NqPanel *self)
{
  NqPanelPrivate *priv = nq_panel_get_instance_private (self);

  return priv->player;
}

void
nq_panel_update (NqPanel *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    NQ_PANEL_GET_CLASS (self)->update (self, nq_panel_get_player (self));
}

static void
nq_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, nq_panel_get_player (NQ_PANEL (object)));
}

static void
nq_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqPanelPrivate *priv = nq_panel_get_instance_private (NQ_PANEL (object));

  if (!g_set_object (&priv->player, g_value_get_object (value)))
    return;
  g_signal_connect_object (priv->player, "notify::step", G_CALLBACK (nq_panel_update), object,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (priv->player, "notify::overview", G_CALLBACK (nq_panel_update), object,
                           G_CONNECT_SWAPPED);
}

static void
nq_panel_finalize (GObject *object)
{
  NqPanelPrivate *priv = nq_panel_get_instance_private (NQ_PANEL (object));

  g_clear_object (&priv->player);
  G_OBJECT_CLASS (nq_panel_parent_class)->finalize (object);
}

static void
nq_panel_class_init (NqPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nq_panel_get_property;
  object_class->set_property = nq_panel_set_property;
  object_class->finalize = nq_panel_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_object ("player", NULL, NULL, NQ_TYPE_PLAYER,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
nq_panel_init (NqPanel *self)
{
  g_signal_connect_after (self, "map", G_CALLBACK (nq_panel_update), NULL);
}
