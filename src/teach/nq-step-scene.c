#include "teach/nq-step-scene.h"

#include "teach/nq-teachings.h"

#define FOLDED_TREE_WIDTH 16

const char *const nq_pane_names[] = { "board", "memory", "code", "tree", NULL };
const char *const nq_sums_names[] = { "none", "rising", "falling", NULL };

static void
identify (NqScene *scene, const NqStep *step)
{
  const NqProgram *program = &step->program;

  nq_scene_add_identity (scene, program->method->name, strlen (program->method->name));
  nq_scene_add_identity (scene, &program->bug, sizeof program->bug);
  nq_scene_add_identity (scene, &step->number, sizeof step->number);
  if (!nq_step_get_teaching (step)->is_random)
    return;
  nq_scene_add_identity (scene, &program->seed, sizeof program->seed);
  nq_scene_add_identity (scene, program->start.columns, program->start.rows);
  nq_scene_add_identity (scene, program->parameters, sizeof program->parameters);
}

void
nq_step_scene_fill (NqScene *scene, const NqStep *step, NqStepView view)
{
  const NqTeaching *teaching = nq_step_get_teaching (step);

  *scene = (NqScene){ .position = step->board,
                      .memory.program = step->program,
                      .is_lesson = TRUE,
                      .counts_from_0 = TRUE };
  identify (scene, step);
  if (!teaching->is_foreign)
    teaching->fill_memory (&scene->memory, step);
  teaching->mark (scene, step, view);

  /* This judges the board that was reported, which a bug may have made wrong. */
  if (step->kind == NQ_STEP_SOLUTION)
    {
      memcpy (scene->marks[NQ_MARK_FRAME], step->board.queens, sizeof step->board.queens);
      nq_scene_show_clashes (scene);
    }
}

NqTree *
nq_step_scene_make_tree (const NqTimeline *timeline)
{
  const NqStep *step = nq_timeline_get_step (timeline);
  NqTree *tree;

  if (!nq_step_get_teaching (step)->has_tree)
    return NULL;
  tree = nq_step_get_teaching (step)->is_foreign ? NULL : nq_tree_new_growing (step);
  return tree != NULL ? tree : nq_tree_new_around (timeline, FOLDED_TREE_WIDTH);
}

void
nq_step_scene_show_missed_attack (NqScene *scene, const NqStep *right)
{
  if (right->test.result == NQ_TEST_ATTACKED)
    scene->links[scene->n_links++] = (NqLink){ right->test.attacker, right->square };
}
