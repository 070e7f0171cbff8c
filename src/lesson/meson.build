lesson_lib = static_library(
  'nq-lesson',
  'nq-descent.c',
  'nq-exercise.c',
  'nq-generator.c',
  'nq-tour-scene.c',
  'nq-tour.c',
  'nq-tours.c',
  'nq-ways.c',
  'tours/nq-tour-arrays.c',
  'tours/nq-tour-backtracking.c',
  'tours/nq-tour-bits.c',
  'tours/nq-tour-local.c',
  'tours/nq-tour-looking-ahead.c',
  dependencies: teach_dep,
)
lesson_dep = declare_dependency(link_with: lesson_lib, dependencies: teach_dep)
