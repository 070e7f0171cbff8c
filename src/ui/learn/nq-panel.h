/* A part of the Learn page that follows the player, but only while it is on show. */
#pragma once

#include "model/learn/nq-player.h"

#include <adwaita.h>

#define NQ_TYPE_PANEL (nq_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (NqPanel, nq_panel, NQ, PANEL, AdwBin)

struct _NqPanelClass
{
  AdwBinClass parent_class;

  void (*update) (NqPanel *self, NqPlayer *player);
};

/* The "player" property, which is set once. */
NqPlayer *nq_panel_get_player (NqPanel *self);

void nq_panel_update (NqPanel *self);
