#include "text/read/nq-reading.h"

G_DEFINE_QUARK (nq_read_error, nq_read_error)

void
nq_reading_free (NqReading *self)
{
  nq_read_boards_free (self->boards);
  g_free (self->taken);
  g_free (self);
}
