#include "lesson/nq-generator.h"

#include "core/nq-completion.h"

#include <glib/gi18n.h>

/* After this many repeats in a row, there is taken to be nothing new. */
#define MAX_REPEATS 1000

/* A queen stays if it takes more nodes than this to show that she can go. */
#define PROOF_BUDGET 20000

/* Takes the queens away in a random order. One can go if, without her, no completion
 * leaves her square empty; or below the hard level, if that level's reasons still solve it. */
static void
thin_out (NqExercise *exercise, NqLevel level, GRand *rand)
{
  int size = exercise->position.size;
  int rows[NQ_MAX_SIZE] = { 0 };

  for (int i = 0; i < size; i++)
    {
      int place = g_rand_int_range (rand, 0, i + 1);

      rows[i] = rows[place];
      rows[place] = i;
    }

  memcpy (exercise->given, exercise->position.queens, sizeof exercise->given);
  for (int i = 0; i < size; i++)
    {
      NqPosition position = nq_exercise_get_start (exercise);
      NqPuzzle elsewhere;
      NqSolution other;

      position.queens[rows[i]] = 0;
      if (level == NQ_LEVEL_EASY || level == NQ_LEVEL_MEDIUM)
        {
          exercise->given[rows[i]] &= nq_level_find (position) <= level ? 0 : G_MAXUINT32;
          continue;
        }
      position.blocks[rows[i]] = exercise->position.queens[rows[i]];
      elsewhere = nq_puzzle_from_position (&position);
      if (nq_completion_try (&elsewhere, rand, PROOF_BUDGET, &other) && other.rows == 0)
        exercise->given[rows[i]] = 0;
    }
}

/* Returns whether the bytes were new. */
static gboolean
remember (GHashTable *seen, gconstpointer bytes, gsize length)
{
  return g_hash_table_add (seen, g_bytes_new (bytes, length));
}

GArray *
nq_exercises_generate (int size,
                       NqLevel level,
                       guint wanted,
                       guint32 seed,
                       const NqJob *job,
                       GError **error)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GArray) exercises = g_array_new (FALSE, FALSE, sizeof (NqExercise));
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  NqPuzzle plain = nq_puzzle_new (size);
  int stale_solutions = 0;

  for (int repeats = 0; exercises->len < wanted && repeats < MAX_REPEATS;)
    {
      NqPosition position;
      NqSolution solution;
      NqExercise exercise;

      if (!nq_job_advance (job, (double) exercises->len / wanted, error) ||
          !nq_completion_find (&plain, rand, &solution, job, error))
        return NULL;
      if (solution.rows == 0)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                       _ ("A %d × %d board has no solution, so there is no puzzle to set"), size,
                       size);
          return NULL;
        }

      if (stale_solutions < MAX_REPEATS)
        {
          stale_solutions = remember (seen, &solution, sizeof solution) ? 0 : stale_solutions + 1;
          if (stale_solutions > 0)
            continue;
        }

      exercise = (NqExercise){ nq_position_from_solution (&solution) };
      thin_out (&exercise, level, rand);
      position = nq_exercise_get_start (&exercise);
      repeats = remember (seen, &position, sizeof position) &&
                        (level == NQ_LEVEL_ANY || nq_level_find (position) == level)
                    ? 0
                    : repeats + 1;
      if (repeats == 0)
        g_array_append_val (exercises, exercise);
    }
  if (exercises->len > 0 || wanted == 0)
    return g_steal_pointer (&exercises);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               _ ("A %d × %d board has no puzzle of that level. Choose another level or size."),
               size, size);
  return NULL;
}
