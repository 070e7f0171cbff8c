/* Learn's controls: stepping, playing, the scrubber with the solutions marked on it, and speed. */
#pragma once

#include "ui/learn/nq-panel.h"

#define NQ_TYPE_TRANSPORT (nq_transport_get_type ())
G_DECLARE_FINAL_TYPE (NqTransport, nq_transport, NQ, TRANSPORT, NqPanel)
