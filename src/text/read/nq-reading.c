#include "text/read/nq-reading.h"

G_DEFINE_QUARK (nq_read_error, nq_read_error)

NqReading *
nq_reading_new (int size)
{
  return g_memdup2 (&(NqReading){ nq_read_boards_new (), size }, sizeof (NqReading));
}

void
nq_reading_free (NqReading *self)
{
  nq_read_boards_free (self->boards);
  nq_long_board_clear (&self->long_list);
  g_clear_pointer (&self->log, nq_log_unref);
  g_clear_error (&self->trouble);
  g_free (self->taken);
  g_free (self);
}

gboolean
nq_read_error_is_crash (const GError *error)
{
  return g_error_matches (error, NQ_READ_ERROR, NQ_READ_ERROR_CRASH) ||
         g_error_matches (error, NQ_READ_ERROR, NQ_READ_ERROR_NEGATIVE_INDEX);
}

gboolean
nq_reading_is_long (const NqReading *self)
{
  return self->long_list.size > 0;
}
