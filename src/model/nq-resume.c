#include "model/nq-resume.h"

#include "text/nq-choice.h"
#include "trace/nq-local.h"
#include "trace/nq-methods.h"

/* A bug is off at the next launch, so a place in a broken search is not kept. */
static void
store_step (GSettings *settings, GParamSpec *pspec, NqPlayer *player)
{
  const NqStep *step = nq_player_get_step (player);

  const NqProgram *program = &step->program;

  /* While it plays, the place would be written many times a second. */
  if (nq_player_is_playing (player))
    return;
  g_settings_set (settings, "learn-place", "(sit)", step->program.method->name, step->program.size,
                  step->program.bug == NQ_BUG_NONE ? step->number : 0);
  g_settings_set (settings, "learn-run", "(uu@ay)", program->seed, program->sideways,
                  g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, program->start.columns,
                                             program->start.rows, 1));
}

static void
resume_run (NqPlayer *player, GSettings *settings)
{
  NqProgram program = nq_player_get_step (player)->program;
  g_autoptr (GVariant) start = NULL;

  g_settings_get (settings, "learn-run", "(uu@ay)", &program.seed, &program.sideways, &start);
  for (int row = 0; row < program.size && g_variant_n_children (start) == (gsize) program.size;
       row++)
    {
      g_variant_get_child (start, row, "y", &program.start.columns[row]);
      program.start.rows += program.start.columns[row] < program.size;
    }
  if (program.method->family == NQ_FAMILY_LOCAL && program.sideways <= NQ_MAX_SIDEWAYS)
    nq_player_restart (player, program);
}

void
nq_resume_player (NqPlayer *player, GSettings *settings)
{
  g_auto (GStrv) names = nq_methods_list_names ();
  g_autofree char *name = NULL;
  guint64 number;
  int method;
  int size;

  g_settings_get (settings, "learn-place", "(sit)", &name, &size, &number);
  method = nq_choice_find ((const char *const *) names, name);
  if (method >= 0)
    nq_player_set_method (player, method);
  resume_run (player, settings);
  if (method >= 0 && size == nq_player_get_step (player)->program.size)
    nq_player_resume (player, number);
  g_signal_connect_object (player, "notify::step", G_CALLBACK (store_step), settings,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "notify::playing", G_CALLBACK (store_step), settings,
                           G_CONNECT_SWAPPED);
}

static void
store_exercise (GSettings *settings, GParamSpec *pspec, NqPractice *practice)
{
  const NqExercise *exercise = nq_practice_get_exercise (practice);
  GVariantBuilder rows = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(uuu)"));

  for (int row = 0; row < exercise->position.size; row++)
    g_variant_builder_add (&rows, "(uuu)", exercise->position.queens[row], exercise->given[row],
                           exercise->position.blocks[row]);
  g_settings_set_value (settings, "practice-board", g_variant_builder_end (&rows));
}

static gboolean
read_exercise (GVariant *rows, NqExercise *exercise)
{
  NqPosition *position = &exercise->position;

  if (g_variant_n_children (rows) != (gsize) position->size)
    return FALSE;
  for (int row = 0; row < position->size; row++)
    {
      guint32 *queens = &position->queens[row];

      g_variant_get_child (rows, row, "(uuu)", queens, &exercise->given[row],
                           &position->blocks[row]);
      if ((*queens | position->blocks[row]) > nq_full_row (position->size) ||
          (exercise->given[row] & ~*queens) != 0 || (position->blocks[row] & *queens) != 0)
        return FALSE;
    }
  return TRUE;
}

void
nq_resume_practice (NqPractice *practice, GSettings *settings)
{
  g_autoptr (GVariant) rows = g_settings_get_value (settings, "practice-board");
  NqExercise exercise = { { nq_practice_get_exercise (practice)->position.size } };

  if (read_exercise (rows, &exercise))
    nq_practice_start_with (practice, &exercise);
  g_signal_connect_object (practice, "notify::exercise", G_CALLBACK (store_exercise), settings,
                           G_CONNECT_SWAPPED);
}
