#include "model/nq-resume.h"

#define MAX_SET_ASIDE 10

/* Writing a key wakes the settings service, even if its value is the same. */
void
nq_resume_store (GSettings *settings, const char *key, GVariant *value)
{
  g_autoptr (GVariant) wanted = g_variant_ref_sink (value);
  g_autoptr (GVariant) stored = g_settings_get_value (settings, key);

  if (!g_variant_equal (wanted, stored))
    g_settings_set_value (settings, key, wanted);
}

/* A bug is off at the next launch, so a place in a broken search is not kept. Nor is a log. */
static void
store_step (GSettings *settings, GParamSpec *pspec, NqPlayer *player)
{
  static gint64 last_time;
  const NqStep *step = nq_player_get_step (player);
  const NqProgram *program = &step->program;
  int sideways = nq_teaching_find_parameter (nq_step_get_teaching (step), "sideways");

  if (program->log != NULL)
    return;
  /* While it plays, the place would be written many times a second. */
  if (nq_player_is_playing (player) && g_get_monotonic_time () < last_time + G_TIME_SPAN_SECOND)
    return;
  last_time = g_get_monotonic_time ();
  nq_resume_store (settings, "learn-size", g_variant_new_int32 (program->size));
  nq_resume_store (settings, "learn-place",
                   g_variant_new ("(sit)", program->method->name, program->size,
                                  program->bug == NQ_BUG_NONE ? step->number : 0));
  nq_resume_store (
      settings, "learn-run",
      g_variant_new ("(uu@ay)", program->seed,
                     sideways >= 0 ? (guint) program->parameters[sideways] : 0,
                     g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, program->start.columns,
                                                program->start.rows, 1)));
}

static void
resume_run (NqPlayer *player, GSettings *settings)
{
  NqProgram program = nq_player_get_step (player)->program;
  const NqTeaching *teaching = nq_program_get_teaching (&program);
  int index = nq_teaching_find_parameter (teaching, "sideways");
  g_autoptr (GVariant) start = NULL;
  guint sideways;

  g_settings_get (settings, "learn-run", "(uu@ay)", &program.seed, &sideways, &start);
  for (int row = 0; row < program.size && g_variant_n_children (start) == (gsize) program.size;
       row++)
    {
      g_variant_get_child (start, row, "y", &program.start.columns[row]);
      program.start.rows += program.start.columns[row] < program.size;
    }
  if (index >= 0 && nq_parameter_allows (&teaching->parameters[index], sideways))
    program.parameters[index] = sideways;
  if (teaching->is_random)
    nq_player_restart (player, program);
}

void
nq_resume_player (NqPlayer *player, GSettings *settings)
{
  g_autofree char *name = NULL;
  guint64 number;
  const NqTeaching *teaching;
  int size;

  g_settings_get (settings, "learn-place", "(sit)", &name, &size, &number);
  teaching = nq_teachings_find (name);
  if (teaching != NULL)
    nq_player_set_method (player, teaching);
  resume_run (player, settings);
  if (teaching != NULL && size == nq_player_get_step (player)->program.size)
    nq_player_resume (player, number);
  g_signal_connect_object (player, "notify::step", G_CALLBACK (store_step), settings,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "notify::playing", G_CALLBACK (store_step), settings,
                           G_CONNECT_SWAPPED);
}

static GVariant *
pack_exercise (const NqExercise *exercise)
{
  GVariantBuilder rows = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(uuu)"));

  for (int row = 0; row < exercise->position.size; row++)
    g_variant_builder_add (&rows, "(uuu)", exercise->position.queens[row], exercise->given[row],
                           exercise->position.blocks[row]);
  return g_variant_builder_end (&rows);
}

/* What is set aside goes first, so that the old board is stored at every moment. */
static void
store_exercises (GSettings *settings, GParamSpec *pspec, NqPractice *practice)
{
  const NqExercise *exercise = nq_practice_get_exercise (practice);
  g_autoptr (GArray) set_aside = nq_practice_list_set_aside (practice, MAX_SET_ASIDE);
  GVariantBuilder boards = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa(uuu)"));

  for (guint i = 0; i < set_aside->len; i++)
    g_variant_builder_add_value (&boards,
                                 pack_exercise (&g_array_index (set_aside, NqExercise, i)));
  nq_resume_store (settings, "practice-set-aside", g_variant_builder_end (&boards));
  nq_resume_store (settings, "practice-size", g_variant_new_int32 (exercise->position.size));
  nq_resume_store (settings, "practice-board", pack_exercise (exercise));
}

static gboolean
read_exercise (GVariant *rows, NqExercise *exercise)
{
  NqPosition *position = &exercise->position;

  if (g_variant_n_children (rows) > NQ_MAX_SIZE)
    return FALSE;
  *exercise = (NqExercise){ { (int) g_variant_n_children (rows) } };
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

static void
add_exercise (GArray *exercises, GVariant *rows)
{
  NqExercise exercise;

  if (read_exercise (rows, &exercise) && !nq_position_is_empty (&exercise.position))
    g_array_append_val (exercises, exercise);
}

void
nq_resume_practice (NqPractice *practice, GSettings *settings)
{
  g_autoptr (GVariant) set_aside = g_settings_get_value (settings, "practice-set-aside");
  g_autoptr (GVariant) board = g_settings_get_value (settings, "practice-board");
  g_autoptr (GArray) exercises = g_array_new (FALSE, FALSE, sizeof (NqExercise));
  NqExercise empty = { { nq_practice_get_exercise (practice)->position.size } };
  guint n_set_aside;

  for (gsize i = 0; i < g_variant_n_children (set_aside); i++)
    {
      g_autoptr (GVariant) rows = g_variant_get_child_value (set_aside, i);

      add_exercise (exercises, rows);
    }
  n_set_aside = exercises->len;
  add_exercise (exercises, board);

  /* A board that is not of the stored size is set aside as well. */
  if (exercises->len == n_set_aside || g_variant_n_children (board) != (gsize) empty.position.size)
    g_array_append_val (exercises, empty);
  nq_practice_start_with (practice, &g_array_index (exercises, NqExercise, 0), exercises->len);
  g_signal_connect_object (practice, "notify::exercise", G_CALLBACK (store_exercises), settings,
                           G_CONNECT_SWAPPED);
}
