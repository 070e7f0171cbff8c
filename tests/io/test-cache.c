#include "io/nq-cache.h"
#include "support/scratch.h"

static void
test_files_have_their_own_names_and_are_removed (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  g_setenv ("XDG_CACHE_HOME", scratch->folder, TRUE);
  scratch_expect (scratch,
                  "mkdir nqueens; touch nqueens/another-runs; touch -d '2 days ago' nqueens/stale",
                  "");
  first = nq_cache_reserve ("queens-8", "png");
  second = nq_cache_reserve ("queens-8", "png");
  g_assert_cmpstr (first, !=, second);
  g_assert_true (g_file_set_contents (first, "", 0, NULL));
  g_assert_true (g_file_set_contents (second, "", 0, NULL));

  nq_cache_clear ();
  scratch_expect (scratch, "ls -A nqueens", "another-runs\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cache/files-have-their-own-names-and-are-removed",
                   test_files_have_their_own_names_and_are_removed);
  return g_test_run ();
}
