model_lib = static_library(
  'nq-model',
  'nq-advice.c',
  'nq-adviser.c',
  'nq-checker.c',
  'nq-counter.c',
  'nq-finding-model.c',
  'nq-learn.c',
  'nq-model.c',
  'nq-player.c',
  'nq-practice.c',
  'nq-submission.c',
  'nq-task.c',
  dependencies: export_dep,
)
model_dep = declare_dependency(link_with: model_lib, dependencies: export_dep)
