subdir('batch')

core_lib = static_library(
  'nq-core',
  'nq-catalog.c',
  'nq-clash.c',
  'nq-classes.c',
  'nq-completion.c',
  'nq-deadlock.c',
  'nq-estimate.c',
  'nq-half-turn.c',
  'nq-job.c',
  'nq-log.c',
  'nq-kernel.c',
  'nq-long-board.c',
  'nq-pieces.c',
  'nq-plan.c',
  'nq-position.c',
  'nq-puzzle.c',
  'nq-refuse.c',
  'nq-search.c',
  'nq-shortage.c',
  'nq-solve.c',
  'nq-symmetry.c',
  'nq-total.c',
  link_with: batch_libs,
  include_directories: includes,
  dependencies: [gio_dep, math_dep],
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: includes,
  dependencies: [gio_dep, math_dep],
)
