#include "ui/learn/nq-panel.h"

typedef struct
{
  NqPlayer *player;
} NqPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NqPanel, nq_panel, ADW_TYPE_BIN)

NqPlayer *
nq_panel_get_player (gpointer self)
{
  NqPanelPrivate *priv = nq_panel_get_instance_private (NQ_PANEL (self));

  return priv->player;
}

void
nq_panel_update (gpointer self)
{
  if (gtk_widget_get_mapped (self))
    NQ_PANEL_GET_CLASS (self)->update (self, nq_panel_get_player (self));
}

void
nq_panel_follow (NqPanel *self, NqPlayer *player)
{
  NqPanelPrivate *priv = nq_panel_get_instance_private (self);

  priv->player = g_object_ref (player);
  g_signal_connect_object (player, "changed", G_CALLBACK (nq_panel_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (nq_panel_update), NULL);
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
  G_OBJECT_CLASS (klass)->finalize = nq_panel_finalize;
}

static void
nq_panel_init (NqPanel *self)
{
}
