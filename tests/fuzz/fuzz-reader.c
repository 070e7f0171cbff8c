/* A libFuzzer target: reads any bytes for each purpose, checks the result and puts it in words.
 * build-aux/fuzz runs it. The first byte chooses the options. */

#include "fuzz/fuzz-reader.h"

#include "check/nq-log-words.h"
#include "check/nq-verdict.h"
#include "text/nq-format.h"
#include "text/read/nq-log-reader.h"

/* Larger sizes spend their time in the search, which is not what is being tested. */
#define MAX_CHECKED_SIZE 8

static void
assert_is_text (char *text)
{
  g_assert_true (text == NULL || g_utf8_validate (text, -1, NULL));
  g_free (text);
}

static void
assert_puzzle_reads_back (const NqReading *reading)
{
  NqReadBoard board = nq_read_boards_get (reading->boards, 0);
  char *grid = nq_format_position (NQ_FORMAT_GRID, &board.position);
  g_autoptr (GBytes) bytes = g_bytes_new_take (grid, strlen (grid));
  g_autoptr (NqReading) again =
      nq_read (bytes, &(NqReadOptions){ .purpose = NQ_PURPOSE_PUZZLE }, &(NqJob){ 0 }, NULL);

  g_assert_cmpint (board.position.size, ==, reading->size);
  g_assert_nonnull (again);
  g_assert_cmpint (memcmp (nq_read_boards_get (again->boards, 0).position.queens,
                           board.position.queens, sizeof board.position.queens),
                   ==, 0);
}

/* Takes @reading. */
static void
check_and_describe (NqReading *reading)
{
  g_autoptr (NqCheck) check = NULL;

  g_assert_true (reading->size >= 1 &&
                 (reading->size <= NQ_MAX_SIZE || nq_reading_is_long (reading)));
  assert_is_text (nq_verdict_describe_reading (reading));
  if (reading->is_puzzle)
    assert_puzzle_reads_back (reading);
  if (reading->size > MAX_CHECKED_SIZE && reading->size <= NQ_MAX_COMPLETE_SIZE)
    {
      nq_reading_free (reading);
      return;
    }

  check = nq_check_new (reading, &(NqJob){ .threads = 1 }, NULL);
  g_assert_cmpuint (check->n_valid + check->wrong->len, ==, check->n_read);
  assert_is_text (nq_diagnosis_describe (check->diagnosis));
  if (reading->log != NULL)
    {
      assert_is_text (nq_log_describe (reading->log));
      assert_is_text (nq_log_explain (check, TRUE));
    }
  if (nq_reading_is_long (reading))
    assert_is_text (nq_verdict_describe_long_list (check));
  for (guint i = 0; i < check->n_read; i++)
    assert_is_text (nq_verdict_describe_board (check, i));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize length)
{
  guint8 choice = length > 0 ? *data : 0;
  NqReadOptions options = { "text", choice % 3, choice >= 128 ? choice / 3 % NQ_MAX_SIZE + 1 : 0,
                            choice % 2 == 0 };
  g_autoptr (GBytes) bytes = g_bytes_new (data + (length > 0), length - (length > 0));
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) parts = nq_read_with_logs (bytes, &options, &(NqJob){ 0 }, &error);

  g_assert_true ((parts == NULL) != (error == NULL));
  if (parts == NULL)
    assert_is_text (g_strdup (error->message));
  while (parts != NULL && parts->len > 0)
    check_and_describe (g_ptr_array_steal_index (parts, 0));
  return 0;
}
