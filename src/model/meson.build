model_lib = static_library(
  'nq-model',
  'nq-learn.c',
  'nq-model.c',
  'nq-player.c',
  'nq-task.c',
  dependencies: draw_dep,
)
model_dep = declare_dependency(link_with: model_lib, dependencies: draw_dep)
